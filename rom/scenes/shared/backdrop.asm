; What the scenes stand in front of, on plane B and in PAL2: space, or a level's terrain.

BLOCK_PIXELS    equ 16
TERRAIN_BLOCKS  equ 64                  ; along each side of a map, which wraps
VIEW_MARGIN     equ 8                   ; pixels drawn beyond the screen, so there is no hurry
VIEW_COLUMNS    equ SCREEN_WIDTH/BLOCK_PIXELS+2
VIEW_ROWS       equ SCREEN_HEIGHT/BLOCK_PIXELS+2

        rsreset
GROUND_TILES    rs.l 1
GROUND_COUNT    rs.w 1
GROUND_BLOCKS   rs.l 1                  ; four cells for each block
GROUND_MAP      rs.l 1                  ; a byte for each block
GROUND_PALETTE  rs.l 1
GROUND_SIZE     rs.b 0

        variables
Ground          rs.l 1                  ; which of the three below
GroundTile      rs.w 1
GroundColumn    rs.w 1                  ; the block at the top left of what has been drawn
GroundRow       rs.w 1
BackdropTile    rs.w 1
        endVariables

GroundIslands:
        dc.l    ArtIslands
        dc.w    ART_ISLANDS_TILES
        dc.l    ArtIslandsBlocks,ArtIslandsMap,ArtIslandsPalette
GroundDesert:
        dc.l    ArtDesert
        dc.w    ART_DESERT_TILES
        dc.l    ArtDesertBlocks,ArtDesertMap,ArtDesertPalette
GroundWinter:
        dc.l    ArtWinter
        dc.w    ART_WINTER_TILES
        dc.l    ArtWinterBlocks,ArtWinterMap,ArtWinterPalette

; Fills plane B with stars. Changes d0 to d3, a0 and a1.
DrawStars:
        usePalette ArtSpacePalette,2
        loadArt ArtStars,ART_STARS_TILES,PAL2,BackdropTile
        move.w  d0,d3
        moveq   #ART_STARS_COLUMNS,d1
        moveq   #ART_STARS_ROWS,d2
        move.w  #VRAM_PLANE_B,d0
        bsr.s   .half
        move.w  #VRAM_PLANE_B+ART_STARS_COLUMNS*2,d0
.half:
        lea     ArtStarsMap,a0
        jmp     DrawMap

; In: d2.w = the VRAM address of its top left cell. Changes d0 to d3, a0 and a1.
DrawPlanet:
        loadArt ArtPlanet,ART_PLANET_TILES,PAL2,BackdropTile
        move.w  d0,d3
        move.w  d2,d0
        moveq   #ART_PLANET_COLUMNS,d1
        moveq   #ART_PLANET_ROWS,d2
        lea     ArtPlanetMap,a0
        jmp     DrawMap

; ------------------------------------------------------------------------------
; LoadGround
;
; Loads a terrain and draws the part of it that ScrollBX and ScrollBY point at.
; UseGround is for tiles that are already in VRAM, from tile d0.w.
;
; In:      a2 = GroundIslands, GroundDesert or GroundWinter
; Changes: d0 to d7, a0, a1
; ------------------------------------------------------------------------------
LoadGround:
        movea.l GROUND_TILES(a2),a0
        move.w  GROUND_COUNT(a2),d0
        jsr     VramLoad
UseGround:
        ori.w   #PAL2,d0
        move.w  d0,(GroundTile).w
        move.l  a2,(Ground).w
        movea.l GROUND_PALETTE(a2),a0
        moveq   #2,d0
        jsr     LoadPalette
        bsr.s   FindViewBlock
RedrawGround:
        movem.w d2-d3,(GroundColumn).w
        moveq   #VIEW_COLUMNS,d4
        moveq   #VIEW_ROWS,d5
        bra.s   DrawBlocks

; Out: d2.w, d3.w = the column and row of the block at the screen's top left.
FindViewBlock:
        move.w  (ScrollBX).w,d2
        move.w  (ScrollBY).w,d3
        subq.w  #VIEW_MARGIN,d2
        subq.w  #VIEW_MARGIN,d3
        asr.w   #4,d2
        asr.w   #4,d3
        rts

; ------------------------------------------------------------------------------
; FollowGround
;
; The map is larger than the plane, which wraps. So after ScrollBX or ScrollBY has
; changed, draw the column or row of blocks that has come into view.
;
; Changes: d0 to d7, a0, a1
; ------------------------------------------------------------------------------
FollowGround:
        bsr.s   FindViewBlock
        move.w  d2,d0
        move.w  d3,d1
        sub.w   (GroundColumn).w,d0
        sub.w   (GroundRow).w,d1
        addq.w  #1,d0                   ; 0, 1, 2 = back a block, still, on a block
        addq.w  #1,d1
        cmpi.w  #2,d0
        bhi.s   RedrawGround
        cmpi.w  #2,d1
        bhi.s   RedrawGround
        movem.w d2-d3,(GroundColumn).w

        move.w  d1,-(sp)
        subq.w  #1,d0
        beq.s   .rows
        bmi.s   .column
        addi.w  #VIEW_COLUMNS-1,d2
.column:
        moveq   #1,d4
        moveq   #VIEW_ROWS,d5
        bsr.s   DrawBlocks
.rows:
        movem.w (GroundColumn).w,d2-d3
        moveq   #VIEW_COLUMNS,d4
        moveq   #1,d5
        cmpi.w  #1,(sp)+
        blo.s   DrawBlocks
        beq.s   .done
        addi.w  #VIEW_ROWS-1,d3
        bra.s   DrawBlocks
.done:
        rts

; In: d2.w, d3.w = first column and row; d4.w, d5.w = how many of each.
DrawBlocks:
        movem.l a2-a4,-(sp)
        movea.l (Ground).w,a0
        movea.l GROUND_MAP(a0),a2
        movea.l GROUND_BLOCKS(a0),a3
        lea     VDP_DATA,a1
        movea.w d4,a4
        move.w  (GroundTile).w,d7
        swap    d7
        move.w  (GroundTile).w,d7       ; to add to two cells at once
.row:
        move.w  a4,d4
.block:
        moveq   #TERRAIN_BLOCKS-1,d0
        moveq   #TERRAIN_BLOCKS-1,d1
        and.w   d2,d0
        and.w   d3,d1
        lsl.w   #6,d1
        add.w   d0,d1
        moveq   #0,d6
        move.b  (a2,d1.w),d6
        lsl.w   #3,d6
        lea     (a3,d6.w),a0

        andi.w  #15<<6,d1               ; the plane holds 16 rows of 32 blocks
        andi.w  #31,d0
        add.w   d1,d0
        lsl.w   #2,d0
        addi.w  #(VRAM_WRITE>>16)+(VRAM_PLANE_B&$3FFF),d0
        swap    d0
        move.w  #VRAM_PLANE_B>>14,d0
        rept    2
        move.l  d0,VDP_CONTROL-VDP_DATA(a1)
        move.l  (a0)+,d1
        add.l   d7,d1
        move.l  d1,(a1)
        addi.l  #PLANE_ROW_BYTES<<16,d0
        endr

        addq.w  #1,d2
        subq.w  #1,d4
        bne.s   .block
        sub.w   a4,d2
        addq.w  #1,d3
        subq.w  #1,d5
        bne.s   .row
        movem.l (sp)+,a2-a4
        rts
