; From power-on to the main loop, in under two frames.

        variables
IsPal           rs.w 1                  ; not 0 on a 50 Hz console
        endVariables

; ------------------------------------------------------------------------------
; Boot
;
; Nothing can be trusted at power-on: RAM and VRAM hold noise. Clearing either
; takes over a frame, so the VDP clears its memory while the 68000 clears its own.
; ------------------------------------------------------------------------------
Boot:
        move.w  #$2700,sr               ; no interrupts yet
        moveq   #$0F,d0
        and.b   VERSION,d0
        beq.s   .unlocked
        move.l  #'SEGA',TMSS            ; later consoles lock the VDP until they are told this
.unlocked:
        bsr     WaitForDma              ; the reset button does not stop the VDP
        bsr     ResetVdp
        moveq   #0,d0
        moveq   #0,d1                   ; a length of 0 is all 64 kB
        bsr     StartVramClear

        lea     ZeroRegisters(pc),a0
        movem.l (a0),d1-d7/a0-a6
        suba.l  sp,sp                   ; the stack is the fastest way to write: push zeros
        move.w  #$10000/256-1,d0
.clearRam:
        rept    4
        movem.l d1-d7/a0-a6,-(sp)       ; 56 bytes each
        endr
        movem.l d1-d7/a0,-(sp)          ; and 32 more make 256
        dbra    d0,.clearRam
        lea     (STACK_TOP).w,sp

        moveq   #1<<VERSION_PAL_BIT,d0
        and.b   VERSION,d0
        move.w  d0,(IsPal).w
        bsr.s   SilenceSound
        bsr     InitPad
        bsr     ReadPad                 ; a button held since before the reset is no press
        bsr     WaitForDma
        bsr     LoadFont
        move.w  #SCENE_MENU,(SceneRequest).w
        bra     MainLoop

ZeroRegisters:
        dcb.l   14,0

; ------------------------------------------------------------------------------
; SilenceSound
;
; The Z80 would run whatever noise is in its RAM. Borrow its bus, give it a
; program that does nothing, and turn down the four channels of the PSG.
;
; Changes: d0, a0
; ------------------------------------------------------------------------------
SilenceSound:
        move.w  #$100,Z80_BUS           ; ask for the bus
        move.w  #$100,Z80_RESET         ; a Z80 held in reset cannot answer
.waitForBus:
        btst    #0,Z80_BUS
        bne.s   .waitForBus
        lea     Z80_RAM,a0
        move.b  #$F3,(a0)+              ; di
        move.b  #$18,(a0)+              ; jr to itself
        move.b  #$FE,(a0)+
        move.w  #0,Z80_RESET
        move.w  #0,Z80_BUS
        moveq   #20,d0                  ; the FM chip shares this reset, and needs 192 cycles of it
.holdReset:
        dbra    d0,.holdReset
        move.w  #$100,Z80_RESET

        move.b  #$9F,d0                 ; channel 0, as quiet as can be
.nextChannel:
        move.b  d0,PSG
        addi.b  #$20,d0
        bcc.s   .nextChannel
        rts
