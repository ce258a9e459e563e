; Shading for any 16-colour palette, by looking the answer up.

; ------------------------------------------------------------------------------
; RemapTiles
;
; Takes a grey shadow away from an object whose palette is no ramp. Colour minus
; grey is worked out in advance, to the nearest colour that the palette has.
; That suits any art, but it goes a pixel at a time.
;
; In:      a0   = the object's tiles
;          a1   = the shadow's tiles: each pixel is a grey, 0 to 7
;          a2   = room for the result; it may be the object's own tiles
;          a3   = the palette's table, such as RemapTable
;          d0.w = number of tiles, 0 to 2047
; Out:     the shaded tiles at a2
; Changes: d0, d1, a0, a1
; ------------------------------------------------------------------------------
RemapTiles:
        movem.l d2-d3/a2,-(sp)
        moveq   #0,d1                   ; bytes will be used as word indexes
        moveq   #0,d2
        lsl.w   #5,d0                   ; 32 pairs of pixels a tile
        bra.s   .count
.pair:
        move.b  (a0)+,d1                ; left colour, right colour
        move.b  (a1)+,d2                ; left grey, right grey
.trade:                                 ; exchange two nibbles by their difference
        move.b  d1,d3
        lsr.b   #4,d3
        eor.b   d2,d3
        andi.b  #$0F,d3
        eor.b   d3,d2                   ; left grey, left colour
        lsl.b   #4,d3
        eor.b   d3,d1                   ; right grey, right colour
.lookup:
        move.b  (a3,d2.w),d3
        lsl.b   #4,d3
        or.b    (a3,d1.w),d3
.store:
        move.b  d3,(a2)+
.count:
        dbra    d0,.pair
        movem.l (sp)+,d2-d3/a2
        rts

; ------------------------------------------------------------------------------
; RemapTable
;
; Sixteen bytes for each grey from 0 to 7: what each colour of RemapPalette
; becomes. Only transparent becomes transparent.
; ------------------------------------------------------------------------------
RemapTable:
        incbin  "generated/remap.bin"

; ------------------------------------------------------------------------------
; RemapPalette
;
; The sixteen colours that RemapTable was made for.
; ------------------------------------------------------------------------------
RemapPalette:
        incbin  "generated/remap-palette.bin"
