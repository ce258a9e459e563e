; Two ways to unfold a quadrant wrongly. These are faulty on purpose.

; ------------------------------------------------------------------------------
; SinCosNegateOnly
;
; Faulty: gives the row the signs of its quadrant, and nothing else. That is a
; reflection, so in the second and fourth quadrants the vector runs backwards.
;
; In:      d0.w = angle, 0 to SINE_TURN - 1
; Out:     d0.w = x, d1.w = y
; Changes: a0, a1
; ------------------------------------------------------------------------------
SinCosNegateOnly:
        move.w  d0,a1
.fold:
        cmpi.w  #SINE_ENTRIES,d0
        blo.s   .lookup
        subi.w  #SINE_ENTRIES,d0        ; take off quarter turns
        bra.s   .fold
.lookup:
        lea     SineTable(pc),a0
        lsl.w   #2,d0
        adda.w  d0,a0
        move.w  (a0)+,d0                ; the fault: x is always the cosine
        move.w  (a0),d1
.signs:
        cmpa.w  #SINE_ENTRIES,a1
        blo.s   .done
        cmpa.w  #3*SINE_ENTRIES,a1
        bhs.s   .up
        neg.w   d0                      ; the left half
        cmpa.w  #2*SINE_ENTRIES,a1
        blo.s   .done
.up:
        neg.w   d1                      ; the upper half
.done:
        rts

; ------------------------------------------------------------------------------
; SinCosMirror
;
; Faulty: mirrors the angle as well as the signs, which is right at every angle
; but two. Straight down and straight up need the row after the table's last,
; and get whatever is stored there.
;
; In:      d0.w = angle, 0 to SINE_TURN - 1
; Out:     d0.w = x, d1.w = y
; Changes: a0, a1
; ------------------------------------------------------------------------------
SinCosMirror:
        move.w  d0,a1
.fold:
        cmpi.w  #2*SINE_ENTRIES,d0
        blo.s   .mirror
        neg.w   d0
        addi.w  #SINE_TURN,d0           ; top to bottom
.mirror:
        cmpi.w  #SINE_ENTRIES,d0
        blo.s   .lookup
        neg.w   d0
        addi.w  #2*SINE_ENTRIES,d0      ; left to right
.lookup:
        lea     SineTable(pc),a0
        lsl.w   #2,d0                   ; the fault: this can be row SINE_ENTRIES
        adda.w  d0,a0
        move.w  (a0)+,d0
        move.w  (a0),d1
.signs:
        cmpa.w  #SINE_ENTRIES,a1
        bls.s   .done
        cmpa.w  #3*SINE_ENTRIES,a1
        bhs.s   .up
        neg.w   d0                      ; the left half
        cmpa.w  #2*SINE_ENTRIES,a1
        blo.s   .done
.up:
        neg.w   d1                      ; the upper half
.done:
        rts
