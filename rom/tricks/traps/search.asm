; Two ways to lose accuracy in a search. These are faulty on purpose.

; ------------------------------------------------------------------------------
; SearchAngleLarger
;
; Faulty: searches for the larger component. Near the axes that is the flat top
; of the sine, where many angles share one value.
;
; In:      d0.w = dx, d1.w = dy
; Out:     as SearchAngle
; Changes: d1, a0
; ------------------------------------------------------------------------------
SearchAngleLarger:
        movem.l d2-d6,-(sp)
.fold:
        bsr.w   SearchFold
        ble.s   .done
.octant:
        cmp.w   d0,d1
        sls     d6
        bls.s   .scale
        exg     d0,d1
.scale:
        bsr.w   SearchScale
        exg     d0,d1                   ; the fault: d1 is now the larger
.length:
        bsr.w   SearchLength
.divide:
        mulu.w  #SINE_ONE,d1
        divu.w  d2,d1
.search:
        bsr.w   SearchSine
.unfold:
        bsr.w   SearchUnfold
.done:
        movem.l (sp)+,d2-d6
        rts

; ------------------------------------------------------------------------------
; SearchAngleUnscaled
;
; Faulty: measures the vector as it comes. The length of (1, 1) rounds down to
; 1, so its sine seems to be 1.0.
;
; In:      d0.w = dx, d1.w = dy
; Out:     as SearchAngle
; Changes: d1, a0
; ------------------------------------------------------------------------------
SearchAngleUnscaled:
        movem.l d2-d6,-(sp)
.fold:
        bsr.w   SearchFold
        ble.s   .done
.octant:
        cmp.w   d0,d1
        shi     d6
        bls.s   .length
        exg     d0,d1
.length:
        bsr.w   SearchLength            ; the fault: no SearchScale first
.divide:
        mulu.w  #SINE_ONE,d1
        divu.w  d2,d1
.search:
        bsr.w   SearchSine
.unfold:
        bsr.w   SearchUnfold
.done:
        movem.l (sp)+,d2-d6
        rts

; ------------------------------------------------------------------------------
; SearchDivideUnguarded
;
; Faulty: trusts its division. A length of 0 raises an exception, and a quotient
; past 32,767 only sets the overflow flag and leaves d1 as it was.
;
; In:      d0.w, d1.w = components, 0 to 32767; d4.w = fraction bits
; Out:     d1.w = the sine; the V flag is set if it did not fit
; Changes: d0, d2, d3
; ------------------------------------------------------------------------------
SearchDivideUnguarded:
        bsr.w   SearchLength
        ext.l   d1
        asl.l   d4,d1                   ; times 1.0
        divs.w  d2,d1
        rts
