; From vector to angle by searching a sine table, after Scott Cartier's
; Decaying Orbit.
;
; Settings: SINE_ENTRIES rows make a quarter turn (90 gives degrees), and
; SINE_ONE is 1.0. Offsets stay below ANGLE_RANGE_X and ANGLE_RANGE_Y.

; ------------------------------------------------------------------------------
; SearchAngle
;
; A component divided by the vector's length is the sine of an angle, so the
; angle is the row of the table that holds that sine. It takes the smaller
; component, because near 1.0 the sine is flat and the rows all look alike.
;
; In:      d0.w = dx, d1.w = dy
; Out:     d0.w = angle, 0 to SINE_TURN - 1; 0 for the zero vector;
;          d0.w = d1.w = -1 if an offset is out of range
; Changes: d1, a0
; ------------------------------------------------------------------------------
SearchAngle:
        movem.l d2-d6,-(sp)
.fold:
        bsr.w   SearchFold
        ble.s   .done                   ; zero or out of range: answered already
.octant:
        cmp.w   d0,d1
        shi     d6                      ; steeper than the diagonal?
        bls.s   .scale
        exg     d0,d1                   ; then measure from the y axis instead
.scale:
        bsr.w   SearchScale
.length:
        bsr.w   SearchLength
.divide:
        mulu.w  #SINE_ONE,d1
        divu.w  d2,d1                   ; at most 1.0, so it cannot overflow
.search:
        bsr.w   SearchSine
.unfold:
        bsr.w   SearchUnfold
.done:
        movem.l (sp)+,d2-d6
        rts

; ------------------------------------------------------------------------------
; SearchFold
;
; Mirrors a vector into the quadrant where both offsets are positive.
;
; In:      d0.w = dx, d1.w = dy
; Out:     d0.w = |dx|, d1.w = |dy|, or both -1 if out of range
;          d4.w = dx, d5.w = dy, kept for their signs
;          flags: greater than zero if there is an angle to find
; Changes: d2
; ------------------------------------------------------------------------------
SearchFold:
        move.w  d0,d4
        bpl.s   .foldY
        neg.w   d0
.foldY:
        move.w  d1,d5
        bpl.s   .check
        neg.w   d1
.check:
        cmpi.w  #ANGLE_RANGE_X,d0       ; unsigned: -32768 stays negative when
        bhs.s   .outOfRange             ; negated, and is caught here as 32768
        cmpi.w  #ANGLE_RANGE_Y,d1
        bhs.s   .outOfRange
        move.w  d0,d2
        or.w    d1,d2
        rts
.outOfRange:
        moveq   #-1,d0
        moveq   #-1,d1
        rts

; ------------------------------------------------------------------------------
; SearchScale
;
; Doubles a vector until it fills a word. Its direction stays the same, and the
; fraction that a whole-number square root drops no longer matters.
;
; In:      d0.w = the larger component, above 0; d1.w = the smaller
; Out:     d0.w = 16384 to 32767, d1.w in proportion
; ------------------------------------------------------------------------------
SearchScale:
        add.w   d1,d1
        add.w   d0,d0
        cmpi.w  #$4000,d0
        blo.s   SearchScale
        rts

; ------------------------------------------------------------------------------
; SearchLength
;
; Pythagoras. The square root is found a bit at a time from the top, as in long
; division: try a 1, and keep it if the square still fits.
;
; In:      d0.w, d1.w = components, 0 to 32767
; Out:     d2.w = length, rounded down
; Changes: d0, d3
; ------------------------------------------------------------------------------
SearchLength:
        mulu.w  d0,d0
        move.w  d1,d2
        mulu.w  d2,d2
        add.l   d2,d0                   ; the length, squared
.root:
        moveq   #0,d2
        move.l  #$40000000,d3           ; the square of the bit on trial
.try:
        add.l   d3,d2                   ; what that bit would add to the square
        cmp.l   d2,d0
        blo.s   .tooBig
        sub.l   d2,d0
        add.l   d3,d2
        bra.s   .next
.tooBig:
        sub.l   d3,d2
.next:
        lsr.l   #1,d2
        lsr.l   #2,d3
        bne.s   .try
        rts

; ------------------------------------------------------------------------------
; SearchSine
;
; A binary search. The answer always lies between two rows; each probe looks
; half way between them and so rules out half of what is left.
;
; In:      d1.w = a sine, 0 to SINE_ONE
; Out:     d0.w = the nearest row, 0 to SINE_ENTRIES
; Changes: d1, d2, d3, a0
; ------------------------------------------------------------------------------
SearchSine:
        lea     SearchTable(pc),a0
        moveq   #0,d0                   ; the low row
        move.w  #SINE_ENTRIES,d2        ; the high row
.halve:
        move.w  d0,d3
        add.w   d2,d3
        andi.w  #$FFFE,d3               ; the middle row, times two bytes
.probe:
        cmp.w   (a0,d3.w),d1
        blo.s   .lower
.higher:
        lsr.w   #1,d3
        move.w  d3,d0
        bra.s   .narrowed
.lower:
        lsr.w   #1,d3
        move.w  d3,d2
.narrowed:
        move.w  d2,d3
        sub.w   d0,d3
        subq.w  #1,d3
        bne.s   .halve                  ; until the two rows are neighbours
.nearest:
        adda.w  d0,a0
        adda.w  d0,a0
        move.w  (a0)+,d3
        add.w   (a0),d3
        add.w   d1,d1
        cmp.w   d3,d1                   ; past half way from one to the other?
        bls.s   .done
        move.w  d2,d0
.done:
        rts

; ------------------------------------------------------------------------------
; SearchUnfold
;
; Undoes each mirroring, last first.
;
; In:      d0.w = folded angle; d4.w = dx, d5.w = dy
;          d6.b = not 0 if the angle was measured from the y axis
; Out:     d0.w = angle, 0 to SINE_TURN - 1
; ------------------------------------------------------------------------------
SearchUnfold:
        tst.b   d6
        beq.s   .unfoldX
        neg.w   d0
        addi.w  #SINE_ENTRIES,d0
.unfoldX:
        tst.w   d4
        bpl.s   .unfoldY
        neg.w   d0
        addi.w  #2*SINE_ENTRIES,d0
.unfoldY:
        tst.w   d5
        bpl.s   .done
        neg.w   d0
        beq.s   .done                   ; a whole turn is 0
        addi.w  #SINE_TURN,d0
.done:
        rts

; ------------------------------------------------------------------------------
; SearchTable
;
; A word of sine for each angle from 0 to a quarter turn, both included.
; ------------------------------------------------------------------------------
SearchTable:
        incbin  "generated/search.bin"
