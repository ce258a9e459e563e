; Two ways to subtract pixels wrongly. These are faulty on purpose.

; ------------------------------------------------------------------------------
; ShadeTilesNoClamp
;
; Faulty: just subtracts. A pixel that goes below black leaves the ramp, and a
; transparent one wraps round to a bright colour and borrows from its neighbour.
;
; In:      as ShadeTiles
; Changes: d0, d1, a0, a1
; ------------------------------------------------------------------------------
ShadeTilesNoClamp:
        move.l  a2,-(sp)
        lsl.w   #3,d0
        bra.s   .count
.row:
        move.l  (a0)+,d1
.subtract:
        sub.l   (a1)+,d1                ; the fault: nothing stops it at black
.store:
        move.l  d1,(a2)+
.count:
        dbra    d0,.row
        move.l  (sp)+,a2
        rts

; ------------------------------------------------------------------------------
; ShadeTilesHoles
;
; Faulty: uses colour 0 for black. That looks right against a black sky, but
; colour 0 is transparent, so anything else shows through the darkest parts.
;
; In:      as ShadeTiles
; Changes: d0, d1, a0, a1
; ------------------------------------------------------------------------------
ShadeTilesHoles:
        movem.l d2-d5/a2,-(sp)
        move.l  #$88888888,d5
        lsl.w   #3,d0
        bra.s   .count
.row:
        move.l  (a0)+,d1
.guard:
        or.l    d5,d1
.subtract:
        sub.l   (a1)+,d1
.mask:
        move.l  d1,d3
        subi.l  #$11111111,d3
        and.l   d5,d3                   ; 8 where it is still brighter than black
        move.l  d3,d2
        move.l  d3,d4
        lsr.l   #3,d4
        sub.l   d4,d3
        or.l    d2,d3
.clamp:
        and.l   d3,d1                   ; the fault: the rest become 0
.store:
        move.l  d1,(a2)+
.count:
        dbra    d0,.row
        movem.l (sp)+,d2-d5/a2
        rts
