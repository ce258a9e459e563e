; An arctangent from logarithms, as on a slide rule.
;
; Settings: LOG_DIAGONAL is the entry of LogArctangents for a slope of 1. Offsets
; stay below ANGLE_RANGE_X and ANGLE_RANGE_Y.

; ------------------------------------------------------------------------------
; LogAngle
;
; An angle depends only on the slope dy / dx, and log(dy / dx) is
; log dy - log dx. So two reads and a subtraction do the work of a division, and
; a third read turns the result into an angle. It is as good one pixel away as
; it is across the screen.
;
; In:      d0.w = dx, d1.w = dy
; Out:     d0.w = byte angle, 0 to 255; 0 for the zero vector;
;          d0.w = d1.w = -1 if an offset is out of range
; Changes: d1, a0, a1
; ------------------------------------------------------------------------------
LogAngle:
.fold:                                  ; a1 remembers the way back
        tst.w   d0
        bmi.s   .left
        tst.w   d1
        bmi.s   .rightAndUp
        lea     .lowerRight(pc),a1      ; lea leaves the flags alone
        bne.s   .check
        tst.w   d0
        bne.s   .check
        rts                             ; the zero vector
.rightAndUp:
        lea     .upperRight(pc),a1
        bra.s   .up
.left:
        neg.w   d0
        lea     .lowerLeft(pc),a1
        tst.w   d1
        bpl.s   .check
        lea     .upperLeft(pc),a1
.up:
        neg.w   d1
.check:
        cmpi.w  #ANGLE_RANGE_X,d0       ; unsigned: -32768 stays negative when
        bhs.s   .outOfRange             ; negated, and is caught here as 32768
        cmpi.w  #ANGLE_RANGE_Y,d1
        bhs.s   .outOfRange
.logs:
        add.w   d0,d0                   ; two bytes a logarithm
        add.w   d1,d1
        move.w  LogTable(pc,d1.w),d1
.subtract:
        sub.w   LogTable(pc,d0.w),d1    ; the logarithm of the slope
.lookup:
        lea     LogArctangents+LOG_DIAGONAL(pc),a0
        moveq   #0,d0
        move.b  (a0,d1.w),d0            ; a gentle slope has a negative index
.unfold:
        jmp     (a1)
.lowerLeft:
        neg.b   d0                      ; 128 - angle
.upperLeft:
        addi.b  #128,d0                 ; 128 + angle
.lowerRight:
        rts
.upperRight:
        neg.b   d0                      ; 256 - angle, and 256 wraps to 0
        rts

.outOfRange:
        moveq   #-1,d0
        moveq   #-1,d1
        rts

; ------------------------------------------------------------------------------
; LogTable
;
; A word for each offset: its logarithm to base 2, in fixed steps. Zero has no
; logarithm, so it gets a number low enough to land any slope on an axis. An
; indexed read reaches only 127 bytes ahead, so this must follow the routine.
; ------------------------------------------------------------------------------
LogTable:
        incbin  "generated/log.bin"

; ------------------------------------------------------------------------------
; LogArctangents
;
; A byte for each difference of two logarithms: the angle of that slope, 0 to 64.
; ------------------------------------------------------------------------------
LogArctangents:
        incbin  "generated/log-arctangent.bin"
        even
