; Pacing an animation with a fraction.

; The record is laid out as an animation record is, so either can drive it.
ANIM_SUM        equ 0                   ; progress to the next picture, in 65536ths
ANIM_SUM_RATE   equ 2                   ; pictures a video frame, in 65536ths
ANIM_SUM_FRAME  equ 4                   ; the picture on show, from 0
ANIM_SUM_FRAMES equ 6                   ; how many pictures the loop has

; ------------------------------------------------------------------------------
; AnimStepAccumulator
;
; Adds a fraction of a picture every frame, and moves on when the sum passes 1.
; What is left over stays in the word, so any rate below 1 comes out evenly.
;
; In:      a0   = accumulator record
; Out:     d0.w = the picture to show
; Changes: d1, the record
; ------------------------------------------------------------------------------
AnimStepAccumulator:
        move.w  ANIM_SUM_FRAME(a0),d0
.add:
        move.w  ANIM_SUM_RATE(a0),d1
        add.w   d1,ANIM_SUM(a0)
        bcc.s   .done                   ; the carry is the whole picture
.advance:
        addq.w  #1,d0
        cmp.w   ANIM_SUM_FRAMES(a0),d0
        blo.s   .store
        moveq   #0,d0                   ; round to the first picture
.store:
        move.w  d0,ANIM_SUM_FRAME(a0)
.done:
        rts
