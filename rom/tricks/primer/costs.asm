; An example for the first chapter. Nothing else in the ROM calls it.

; ------------------------------------------------------------------------------
; FourSums
;
; Does four kinds of arithmetic, each to its own copy of one number, so that
; they can be timed.
;
; In:      d0.l = a number, d1.w = another, not 0
; Changes: d2
; ------------------------------------------------------------------------------
FourSums:
        move.l  d0,d2
.add:   add.w   d1,d2
        move.l  d0,d2
.shift: lsr.w   #3,d2                   ; divides by 8
        move.l  d0,d2
.times: mulu.w  d1,d2
        move.l  d0,d2
.share: divu.w  d1,d2
        rts
