; The usual way to pace an animation: count down.

; A timer record is laid out as an animation record is, so either can drive it.
ANIM_TIMER_LEFT   equ 0                 ; video frames until the next picture
ANIM_TIMER_PERIOD equ 2                 ; video frames for each picture
ANIM_TIMER_FRAME  equ 4                 ; the picture on show, from 0
ANIM_TIMER_FRAMES equ 6                 ; how many pictures the loop has

; ------------------------------------------------------------------------------
; AnimStepTimer
;
; Moves to the next picture once in every period. It can go as slowly as you
; like, but only at 1, 1/2, 1/3... pictures a frame, with nothing between.
;
; In:      a0   = timer record
; Out:     d0.w = the picture to show
; Changes: the record
; ------------------------------------------------------------------------------
AnimStepTimer:
        move.w  ANIM_TIMER_FRAME(a0),d0
.count:
        subq.w  #1,ANIM_TIMER_LEFT(a0)
        bhi.s   .done                   ; a count that was already 0 is due too
.reload:
        move.w  ANIM_TIMER_PERIOD(a0),ANIM_TIMER_LEFT(a0)
.advance:
        addq.w  #1,d0
        cmp.w   ANIM_TIMER_FRAMES(a0),d0
        blo.s   .store
        moveq   #0,d0                   ; round to the first picture
.store:
        move.w  d0,ANIM_TIMER_FRAME(a0)
.done:
        rts
