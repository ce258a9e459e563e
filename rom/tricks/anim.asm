; Bit-pattern animation, after Scott Cartier's Decaying Orbit.

; An animation record: four words for each object, at an even address.
ANIM_BITS       equ 0                   ; what is left of the pattern
ANIM_PATTERN    equ 2                   ; the whole pattern, to reload from
ANIM_FRAME      equ 4                   ; the picture on show, from 0
ANIM_FRAMES     equ 6                   ; how many pictures the loop has
ANIM_SIZE       equ 8

; ------------------------------------------------------------------------------
; AnimStep
;
; Runs an animation for one video frame. The pattern is a rhythm, played from
; bit 0 upwards: a 1 moves to the next picture and a 0 rests. Its highest 1 is
; also its end, so it needs no length and no counter.
;
; In:      a0   = animation record
; Out:     d0.w = the picture to show
; Changes: the record
; ------------------------------------------------------------------------------
AnimStep:
        move.w  ANIM_FRAME(a0),d0
.test:
        btst    #0,ANIM_BITS+1(a0)      ; a word's low byte comes second
        beq.s   .shift                  ; a 0 is a rest
.advance:
        addq.w  #1,d0                   ; a 1 is a beat
        cmp.w   ANIM_FRAMES(a0),d0
        blo.s   .store
        moveq   #0,d0                   ; round to the first picture
.store:
        move.w  d0,ANIM_FRAME(a0)
.shift:
        lsr.w   ANIM_BITS(a0)           ; that bit is spent
        bne.s   .done
.reload:
        move.w  ANIM_PATTERN(a0),ANIM_BITS(a0)
.done:
        rts

; ------------------------------------------------------------------------------
; AnimStart
;
; Starts an animation from its first picture. It loads the working bits too, or
; the old rhythm would play on until it ran out.
;
; In:      a0   = animation record
;          d0.w = pattern
;          d1.w = number of pictures
; Changes: the record
; ------------------------------------------------------------------------------
AnimStart:
        move.w  d0,ANIM_PATTERN(a0)
        move.w  d0,ANIM_BITS(a0)
        move.w  d1,ANIM_FRAMES(a0)
        clr.w   ANIM_FRAME(a0)
        rts
