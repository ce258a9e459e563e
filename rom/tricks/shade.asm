; Shading by subtraction, after Scott Cartier's Decaying Orbit. The PlayStation
; subtracts as it draws. The VDP cannot, so here the 68000 does.

; ------------------------------------------------------------------------------
; ShadeTiles
;
; Takes a grey shadow away from an object, eight pixels at a time. With
; ShadeRamp as colours 8 to 15, one colour lower is one step darker in red,
; green and blue, so subtracting pixels subtracts light. Bit 3 of a pixel does
; two jobs: it stops a borrow from reaching the next pixel, and it keeps black
; (8) apart from transparent (0).
;
; In:      a0   = the object's tiles: each pixel is 0, or 8 to 15
;          a1   = the shadow's tiles: each pixel is a grey, 0 to 7
;          a2   = room for the result; it may be the object's own tiles
;          d0.w = number of tiles, 0 to 8191
; Out:     the shaded tiles at a2
; Changes: d0, d1, a0, a1
; ------------------------------------------------------------------------------
ShadeTiles:
        movem.l d2-d5/a2,-(sp)
        move.l  #$88888888,d5           ; bit 3 of eight pixels
        lsl.w   #3,d0                   ; eight rows a tile
        bra.s   .count
.row:
        move.l  (a0)+,d1
        move.l  d1,d2
        and.l   d5,d2                   ; the object's shape
.guard:
        or.l    d5,d1                   ; every pixel has an 8 to borrow
.subtract:
        sub.l   (a1)+,d1
.mask:
        move.l  d1,d3
        and.l   d5,d3                   ; 8 where it did not need to, else 0
        move.l  d3,d4
        lsr.l   #3,d4
        sub.l   d4,d3                   ; 8 - 1 = 7 keeps a pixel; 0 clears it
.clamp:
        and.l   d3,d1                   ; darker than black is black
.shape:
        or.l    d2,d1                   ; opaque exactly where the object was
.store:
        move.l  d1,(a2)+
.count:
        dbra    d0,.row
        movem.l (sp)+,d2-d5/a2
        rts

; ------------------------------------------------------------------------------
; ShadeRamp
;
; Colours 8 to 15 for a shaded object, from black up. Take one from each channel
; of any of them, stopping at 0, and you get the one before.
; ------------------------------------------------------------------------------
ShadeRamp:
        incbin  "generated/shade-ramp.bin"
