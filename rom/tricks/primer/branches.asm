; Examples for the primer: flags and branches. Nothing else in the ROM calls them.

; Compares the bytes in d0 and d1, and answers in d2 and d3: $FF for yes, 0 for no.
CompareBytes:
        cmp.b   d1,d0                   ; works out d0 - d1
        slo     d2                      ; is d0 lower, as unsigned numbers?
        slt     d3                      ; is d0 less, as signed numbers?
        rts

TOP_SPEED       equ 20

; Turns a velocity in d0.w into a speed: never negative, and at most TOP_SPEED.
LimitSpeed:
        tst.w   d0
        bpl.s   .limit                  ; plus: leave the sign alone
        neg.w   d0
.limit:
        cmpi.w  #TOP_SPEED,d0
        bls.s   .done                   ; lower or the same: within the limit
        moveq   #TOP_SPEED,d0
.done:
        rts
