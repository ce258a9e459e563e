; Three ways to get bit-pattern animation wrong. These are faulty on purpose.

; ------------------------------------------------------------------------------
; AnimStepShiftFirst
;
; Faulty: shifts before it looks. Bit 0 of the pattern is thrown away unseen, so
; a pattern that ends in 1 loses a beat every time round.
;
; In:      a0   = animation record
; Out:     d0.w = the picture to show
; Changes: the record
; ------------------------------------------------------------------------------
AnimStepShiftFirst:
        move.w  ANIM_FRAME(a0),d0
.shift:
        lsr.w   ANIM_BITS(a0)           ; the fault: too early
.test:
        btst    #0,ANIM_BITS+1(a0)
        beq.s   .check
.advance:
        addq.w  #1,d0
        cmp.w   ANIM_FRAMES(a0),d0
        blo.s   .store
        moveq   #0,d0
.store:
        move.w  d0,ANIM_FRAME(a0)
.check:
        tst.w   ANIM_BITS(a0)
        bne.s   .done
.reload:
        move.w  ANIM_PATTERN(a0),ANIM_BITS(a0)
.done:
        rts

; ------------------------------------------------------------------------------
; AnimStepAsr
;
; Faulty: shifts as C shifts a signed number. Bit 15 is copied, not cleared, so
; a pattern that has it set fills with ones and then runs at full speed for ever.
;
; In:      a0   = animation record
; Out:     d0.w = the picture to show
; Changes: the record
; ------------------------------------------------------------------------------
AnimStepAsr:
        move.w  ANIM_FRAME(a0),d0
.test:
        btst    #0,ANIM_BITS+1(a0)
        beq.s   .shift
.advance:
        addq.w  #1,d0
        cmp.w   ANIM_FRAMES(a0),d0
        blo.s   .store
        moveq   #0,d0
.store:
        move.w  d0,ANIM_FRAME(a0)
.shift:
        asr.w   ANIM_BITS(a0)           ; the fault: this should be lsr
        bne.s   .done
.reload:
        move.w  ANIM_PATTERN(a0),ANIM_BITS(a0)
.done:
        rts

; ------------------------------------------------------------------------------
; AnimStartNoReload
;
; Faulty: leaves the working bits alone. The new animation starts on what is
; left of the old rhythm, and its first picture may never be seen.
;
; In:      a0   = animation record
;          d0.w = pattern
;          d1.w = number of pictures
; Changes: the record
; ------------------------------------------------------------------------------
AnimStartNoReload:
        move.w  d0,ANIM_PATTERN(a0)     ; the fault: ANIM_BITS needs it too
        move.w  d1,ANIM_FRAMES(a0)
        clr.w   ANIM_FRAME(a0)
        rts
