; Random numbers that are the same on every run, so that a replay needs only the pad.

RANDOM_FIRST_SEED equ $2545F491

        variables
RandomSeed      rs.l 1                  ; anything but 0; set anew when a scene starts
        endVariables

; ------------------------------------------------------------------------------
; Random
;
; Marsaglia's xorshift, with shifts of 13, 17 and 5: it visits every long but 0.
;
; Out:     d0.l = 32 random bits
; Changes: d1
; ------------------------------------------------------------------------------
Random:
        move.l  (RandomSeed).w,d0
        move.l  d0,d1
        lsl.l   #8,d1
        lsl.l   #5,d1
        eor.l   d1,d0
        move.l  d0,d1
        swap    d1                      ; a shift by 16 for four cycles
        lsr.w   #1,d1
        eor.w   d1,d0
        move.l  d0,d1
        lsl.l   #5,d1
        eor.l   d1,d0
        move.l  d0,(RandomSeed).w
        rts

; ------------------------------------------------------------------------------
; RandomBelow
;
; Treats 16 random bits as a fraction of the limit: a multiply, not a divide.
;
; In:      d0.w = limit
; Out:     d0.w = 0 to limit - 1
; Changes: d1
; ------------------------------------------------------------------------------
RandomBelow:
        move.w  d0,-(sp)
        bsr.s   Random
        mulu.w  (sp)+,d0
        swap    d0
        rts
