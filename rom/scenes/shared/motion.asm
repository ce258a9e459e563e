; Moving things about, with the sine table and with the pad.

; A position is a long with 16 bits of fraction. The 68000 stores the high word first,
; so the word at the same address is the position in whole pixels.
        rsreset
MOVER_X         rs.l 1
MOVER_Y         rs.l 1
MOVER_ANGLE     rs.w 1                  ; a byte angle: 0 is right, 64 is down
MOVER_SIZE      rs.b 0

STEER_PIXELS    equ 2

; ------------------------------------------------------------------------------
; Polar
;
; In:      d0.b = byte angle, d1.w = length
; Out:     d0.l, d1.l = x and y, with 16 bits of fraction
; Changes: a0, a1
; ------------------------------------------------------------------------------
Polar:
        move.w  d1,-(sp)
        andi.w  #$FF,d0
        mulu.w  #SINE_TURN,d0
        lsr.l   #8,d0                   ; from 256 steps to the table's
        jsr     SinCos
        muls.w  (sp),d0
        muls.w  (sp)+,d1
        rept    16-SINE_FRACTION_BITS
        add.l   d0,d0
        add.l   d1,d1
        endr
        rts

; ------------------------------------------------------------------------------
; MoveForward
;
; In:      a2 = a mover, d1.w = its speed in 256ths of a pixel
; Changes: d0, d1, a0, a1
; ------------------------------------------------------------------------------
MoveForward:
        move.w  MOVER_ANGLE(a2),d0
        bsr.s   Polar
        asr.l   #8,d0
        asr.l   #8,d1
        add.l   d0,MOVER_X(a2)
        add.l   d1,MOVER_Y(a2)
        rts

; ------------------------------------------------------------------------------
; FlyEight
;
; Flies a figure of eight about the middle of the screen: y swings twice for each
; swing of x. The heading is that of the path's slope, a cosine for each sine.
;
; In:      a2 = a mover, d2.w = half the width, d3.w = half the height
; Changes: d0, d1, a0, a1
; ------------------------------------------------------------------------------
FlyEight:
        move.w  (SceneTicks+2).w,d0
        lsr.w   #1,d0
        move.w  d2,d1
        bsr     Polar
        addi.l  #(SCREEN_WIDTH/2)<<16,d1
        move.l  d1,MOVER_X(a2)
        swap    d0
        move.w  d0,-(sp)

        move.w  (SceneTicks+2).w,d0
        move.w  d3,d1
        bsr     Polar
        addi.l  #(SCREEN_HEIGHT/2)<<16,d1
        move.l  d1,MOVER_Y(a2)
        swap    d0
        move.w  d0,d1
        add.w   d1,d1
        move.w  (sp)+,d0
        jsr     LogAngle
        move.w  d0,MOVER_ANGLE(a2)
        rts

; ------------------------------------------------------------------------------
; SteerByPad
;
; Moves something the way the pad points. Doing so ends AutoPlay.
;
; In:      a2 = a mover
; Changes: d0, d1, a0, a1
; ------------------------------------------------------------------------------
SteerByPad:
        moveq   #$0F,d0
        and.b   (PadHeld).w,d0
        add.w   d0,d0
        move.w  .angles(pc,d0.w),d0
        bmi.s   .done
        clr.w   (AutoPlay).w
        move.w  d0,MOVER_ANGLE(a2)
        move.w  #STEER_PIXELS*256,d1
        bra     MoveForward
.done:
        rts
.angles:                                ; by %RLDU; opposite directions cancel
        dc.w    -1,192,64,-1,128,160,96,128,0,224,32,0,-1,192,64,-1

; ------------------------------------------------------------------------------
; SteerOnScreen
;
; The same, but it does not let the pad take anything out of sight.
; ------------------------------------------------------------------------------
SteerOnScreen:
        move.l  MOVER_Y(a2),-(sp)
        move.l  MOVER_X(a2),-(sp)
        bsr.s   SteerByPad
        move.l  (sp)+,d0
        move.l  (sp)+,d1
        cmpi.w  #SCREEN_WIDTH,MOVER_X(a2)
        blo.s   .across
        move.l  d0,MOVER_X(a2)
.across:
        cmpi.w  #SCREEN_HEIGHT,MOVER_Y(a2)
        blo.s   .down
        move.l  d1,MOVER_Y(a2)
.down:
        rts
