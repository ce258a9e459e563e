; The quadrant sine table, after Scott Cartier's Decaying Orbit.
;
; Settings: SINE_ENTRIES rows make a quarter turn, and SINE_TURN is four times
; that. With 90 rows, an angle is in degrees; with 64, it is a byte angle.

; ------------------------------------------------------------------------------
; SinCos
;
; Turns an angle into a vector of length 1, from a table of one quadrant.
; A quarter turn takes (x, y) to (-y, x), so the other three quadrants are the
; same rows with the columns swapped or negated. Each axis lands on row 0,
; which is exact.
;
; In:      d0.w = angle, clockwise from the right: 0 to SINE_TURN - 1
; Out:     d0.w = cosine, d1.w = sine, where SINE_ONE is 1.0;
;          both 0 if the angle is out of range
; Changes: a0
; ------------------------------------------------------------------------------
SinCos:
        lea     SineTable(pc),a0
.fold:
        cmpi.w  #2*SINE_ENTRIES,d0      ; unsigned, so a negative angle is huge
        bhs.s   .pastHalf
        cmpi.w  #SINE_ENTRIES,d0
        bhs.s   .pastQuarter
.first:                                 ; the angle is the row
        add.w   d0,d0
        add.w   d0,d0                   ; four bytes a row
        adda.w  d0,a0
        move.w  (a0)+,d0                ; x = cos
        move.w  (a0),d1                 ; y = sin
        rts

.pastQuarter:
        subi.w  #SINE_ENTRIES,d0
.second:                                ; that row, turned a quarter
        add.w   d0,d0
        add.w   d0,d0
        adda.w  d0,a0
        move.w  (a0)+,d1                ; y = cos
        move.w  (a0),d0
        neg.w   d0                      ; x = -sin
        rts

.pastHalf:
        subi.w  #3*SINE_ENTRIES,d0
        bhs.s   .fourth
        addi.w  #SINE_ENTRIES,d0        ; took a quarter too much
.third:                                 ; turned a half
        add.w   d0,d0
        add.w   d0,d0
        adda.w  d0,a0
        move.w  (a0)+,d0
        move.w  (a0),d1
        neg.w   d0                      ; x = -cos
        neg.w   d1                      ; y = -sin
        rts

.fourth:                                ; turned three quarters
        cmpi.w  #SINE_ENTRIES,d0        ; every bad angle ends up here
        bhs.s   .outOfRange
        add.w   d0,d0
        add.w   d0,d0
        adda.w  d0,a0
        move.w  (a0)+,d1
        move.w  (a0),d0                 ; x = sin
        neg.w   d1                      ; y = -cos
        rts

.outOfRange:
        moveq   #0,d0
        moveq   #0,d1
        rts

; ------------------------------------------------------------------------------
; SineTable
;
; A row for each angle from 0 up to, but not including, a quarter turn: a word
; of cosine, then a word of sine, each times SINE_ONE and rounded.
; ------------------------------------------------------------------------------
SineTable:
        incbin  "generated/sine.bin"
