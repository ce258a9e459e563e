; The VRAM allocator. Nothing names a fixed tile: code asks for room, and is told where.
;
; Tiles are stacked from the bottom of VRAM. What every level needs is loaded first,
; and a mark is set above it. Leaving a level drops the top back to the mark, which
; frees all of that level's tiles at once and can leave no holes.

VRAM_BLOCK_LIMIT equ 48

        rsreset
BLOCK_FIRST     rs.w 1                  ; its first tile
BLOCK_TILES     rs.w 1
BLOCK_SOURCE    rs.l 1                  ; where its tiles came from, which names it
BLOCK_SIZE      rs.b 0

        variables
VramTop         rs.w 1                  ; the first free tile
VramBlockCount  rs.w 1
VramCommonTop   rs.w 1                  ; the same two, as they were at the mark
VramCommonCount rs.w 1
VramBlocks      rs.b VRAM_BLOCK_LIMIT*BLOCK_SIZE ; a record for debuggers to draw
        endVariables

; ------------------------------------------------------------------------------
; VramAlloc
;
; Reserves room for tiles. Running out is a bug in the level, and stops the
; program with a message: carrying on would overwrite the VDP's own tables.
;
; In:      d0.w = how many tiles, a0 = their source, for the record
; Out:     d0.w = the first tile
; Changes: d1, a1
; ------------------------------------------------------------------------------
VramAlloc:
        move.w  (VramBlockCount).w,d1
        cmpi.w  #VRAM_BLOCK_LIMIT,d1
        bhs.s   .full
        lsl.w   #3,d1                   ; records are 8 bytes
        lea     (VramBlocks).w,a1
        adda.w  d1,a1

        move.w  #VRAM_TILE_LIMIT,d1
        sub.w   (VramTop).w,d1          ; tiles still free
        cmp.w   d1,d0
        bhi.s   .full

        move.w  d0,BLOCK_TILES(a1)
        move.l  a0,BLOCK_SOURCE(a1)
        addq.w  #1,(VramBlockCount).w
        move.w  (VramTop).w,d1
        add.w   d0,(VramTop).w
        move.w  d1,BLOCK_FIRST(a1)
        move.w  d1,d0
        rts
.full:
        trap    #TRAP_VRAM_FULL

; ------------------------------------------------------------------------------
; VramLoad
;
; Reserves room for tiles and copies them there. Call it with the picture off.
;
; In:      a0 = tiles, d0.w = how many
; Out:     d0.w = the first tile
; Changes: d1, a0, a1
; ------------------------------------------------------------------------------
VramLoad:
        move.w  d0,-(sp)
        bsr.s   VramAlloc
        move.w  (sp),d1
        move.w  d0,(sp)
        lsl.w   #5,d0                   ; a tile is 32 bytes
        lsl.w   #5,d1
        bsr     DmaNow
        move.w  (sp)+,d0
        rts

; ------------------------------------------------------------------------------
; VramMarkCommon
;
; Everything loaded so far will outlast VramFreeLevel.
; ------------------------------------------------------------------------------
VramMarkCommon:
        move.w  (VramTop).w,(VramCommonTop).w
        move.w  (VramBlockCount).w,(VramCommonCount).w
        rts

; ------------------------------------------------------------------------------
; VramFreeLevel
;
; Frees everything loaded since the mark. No tile is erased: the next level
; simply loads over them.
; ------------------------------------------------------------------------------
VramFreeLevel:
        move.w  (VramCommonTop).w,(VramTop).w
        move.w  (VramCommonCount).w,(VramBlockCount).w
        rts

; Frees all but the font, which is the first block and stays for good.
VramFreeScene:
        move.w  #FONT_TILE_COUNT,(VramTop).w
        move.w  #1,(VramBlockCount).w
        bra.s   VramMarkCommon
