; The ground on plane B and the clouds on plane A.
;
; The ground is a map of 64 by 64 blocks, each 16 pixels square, laid twice each way
; over the world. The plane holds the 32 by 32 around the player. Its edges join, so
; a step to the right needs just one new column, drawn over the one left behind.

TERRAIN_MAP_BLOCKS equ 64
TERRAIN_PLANE_BLOCKS equ 32
TERRAIN_BLOCK_SHIFT equ 4

        variables
TerrainLeft     rs.w 1                  ; the map's first column and row that the plane holds
TerrainTop      rs.w 1
        endVariables

; In: d0.w = the player's x or y. Out: d0.w = what TerrainLeft or TerrainTop should be.
TerrainEdge:
        lsr.w   #TERRAIN_BLOCK_SHIFT,d0
        subi.w  #TERRAIN_PLANE_BLOCKS/2,d0
        rts

; In: a4 = the level. Draws both planes whole. Changes every register but a4.
DrawTerrain:
        move.w  (PlayerX).w,d0
        bsr.s   TerrainEdge
        move.w  d0,(TerrainLeft).w
        move.w  (PlayerY).w,d0
        bsr.s   TerrainEdge
        move.w  d0,(TerrainTop).w
        moveq   #TERRAIN_PLANE_BLOCKS-1,d7
.row:
        move.w  (TerrainTop).w,d2
        add.w   d7,d2
        bsr     DrawTerrainRow
        dbra    d7,.row

        ; The sky has high priority, or shadow mode would dim the whole picture.
        movea.l LEVEL_SKY_MAP(a4),a0
        move.w  #VRAM_PLANE_A,d0
        moveq   #64,d1
        moveq   #64,d2
        move.w  (SkyTile).w,d3
        ori.w   #PAL3|HIGH_PRIORITY,d3
        jmp     DrawMap

; ------------------------------------------------------------------------------
; StreamTerrain
;
; Draws one column or one row, if the player has crossed into a new block. That
; takes several ticks and happens far off screen, so the other axis can wait.
;
; Out:     the Z flag is clear if it drew
; Changes: every register
; ------------------------------------------------------------------------------
StreamTerrain:
        move.w  (PlayerX).w,d0
        lea     (TerrainLeft).w,a0
        bsr.s   .follow
        bne.s   .column
        move.w  (PlayerY).w,d0
        lea     (TerrainTop).w,a0
        bsr.s   .follow
        beq.s   .done
        bsr     DrawTerrainRow
        bra.s   .moved
.column:
        bsr.s   DrawTerrainColumn
        bra.s   .moved

; Moves the edge at a0 one block toward the player. Out: Z clear, and d2.w = the line to draw.
.follow:
        bsr.s   TerrainEdge
        sub.w   (a0),d0
        lsl.b   #2,d0                   ; the map wraps at 64, so bit 5 is the sign
        beq.s   .done
        bmi.s   .back
        moveq   #TERRAIN_PLANE_BLOCKS,d2
        add.w   (a0),d2
        addq.w  #1,(a0)
        bra.s   .moved
.back:
        subq.w  #1,(a0)
        move.w  (a0),d2
.moved:
        moveq   #1,d0
.done:
        rts

; In: d2.w = a column of the map. The VDP's address steps a whole row at each write.
DrawTerrainColumn:
        bsr     PrepareTerrain
        andi.w  #TERRAIN_MAP_BLOCKS-1,d2
        adda.w  d2,a2
        andi.w  #TERRAIN_PLANE_BLOCKS-1,d2
        lsl.w   #2,d2
        addi.w  #VRAM_PLANE_B,d2
        move.w  #VDP_INCREMENT+PLANE_ROW_BYTES,VDP_CONTROL
        bsr.s   .cells
        addq.w  #2,d2                   ; and the blocks' right halves
        addq.w  #2,a3
        bsr.s   .cells
        move.w  #VDP_INCREMENT+2,VDP_CONTROL
        rts
.cells:
        move.w  (TerrainTop).w,d0
        bsr     TerrainRuns
        move.w  d2,d0
        jsr     VramSeek
        lsl.w   #6,d4
        bsr.s   .run
        move.w  d6,d5
        eori.w  #TERRAIN_PLANE_BLOCKS*TERRAIN_MAP_BLOCKS,d4
        bra.s   .run
.block:
        moveq   #0,d0
        move.b  0(a2,d4.w),d0
        lsl.w   #3,d0
        move.w  0(a3,d0.w),d1
        swap    d1
        move.w  4(a3,d0.w),d1
        add.l   d3,d1
        move.l  d1,(a1)
        addi.w  #TERRAIN_MAP_BLOCKS,d4
.run:
        dbra    d5,.block
        rts

; In: d2.w = a row of the map. Changes d0-d6 and a0-a3.
DrawTerrainRow:
        bsr.s   PrepareTerrain
        andi.w  #TERRAIN_MAP_BLOCKS-1,d2
        lsl.w   #6,d2
        adda.w  d2,a2
        andi.w  #(TERRAIN_PLANE_BLOCKS-1)*TERRAIN_MAP_BLOCKS,d2
        lsl.w   #2,d2                   ; a row of blocks is 256 bytes of the plane
        move.w  #VRAM_PLANE_B,d0
        add.w   d2,d0
        jsr     VramSeek
        bsr.s   .cells
        addq.w  #4,a3                   ; and the blocks' lower halves
.cells:
        move.w  (TerrainLeft).w,d0
        bsr.s   TerrainRuns
        bsr.s   .run
        move.w  d6,d5
        eori.w  #TERRAIN_PLANE_BLOCKS,d4
        bra.s   .run
.block:
        moveq   #0,d0
        move.b  0(a2,d4.w),d0
        lsl.w   #3,d0                   ; a block is four cells
        move.l  0(a3,d0.w),d1
        add.l   d3,d1
        move.l  d1,(a1)
        addq.w  #1,d4
.run:
        dbra    d5,.block
        rts

; A line of the plane holds two runs of the map, one from each half, which meet at the edge.
; In: d0.w = the edge. Out: d4.w = the first run's first block; d5.w, d6.w = their lengths.
TerrainRuns:
        moveq   #TERRAIN_PLANE_BLOCKS-1,d5
        and.w   d0,d5
        moveq   #TERRAIN_PLANE_BLOCKS,d6
        move.w  d6,d4
        sub.w   d5,d6
        not.w   d0
        and.w   d0,d4
        rts

; Out: a1 = VDP_DATA, a2 = the map, a3 = the blocks, d3.l = what to add to two cells.
PrepareTerrain:
        movea.l (LevelData).w,a0
        movea.l LEVEL_MAP(a0),a2
        movea.l LEVEL_BLOCKS(a0),a3
        lea     VDP_DATA,a1
        move.w  (TerrainTile).w,d3
        swap    d3
        move.w  (TerrainTile).w,d3
        ori.l   #(PAL2<<16)|PAL2,d3
        rts

; ------------------------------------------------------------------------------
; MoveView
;
; Keeps the player in the middle, give or take a shake. The clouds move half as
; fast again as the ground, which is what makes them look nearer.
; ------------------------------------------------------------------------------
MoveView:
        move.w  #SCREEN_WIDTH/2,d2
        moveq   #SCREEN_HEIGHT/2,d3
        move.w  (Shake).w,d0
        beq.s   .steady
        subq.w  #1,(Shake).w
        lsr.w   #2,d0                   ; it dies away
        btst    #1,(GameTick+1).w
        beq.s   .shaken
        neg.w   d0
.shaken:
        add.w   d0,d2
        asr.w   #1,d0
        sub.w   d0,d3
.steady:
        move.w  d2,(ViewX).w
        move.w  d3,(ViewY).w
        move.w  (PlayerX).w,d0
        sub.w   d2,d0
        move.w  d0,(ScrollBX).w
        move.w  (PlayerY).w,d0
        sub.w   d3,d0
        move.w  d0,(ScrollBY).w

        move.l  (PlayerVX).w,d0
        lea     (SkyX).w,a0
        bsr.s   .drift
        sub.w   d2,d0
        move.w  d0,(ScrollAX).w
        move.l  (PlayerVY).w,d0
        lea     (SkyY).w,a0
        bsr.s   .drift
        sub.w   d3,d0
        move.w  d0,(ScrollAY).w
        rts
.drift:
        add.l   d0,(a0)
        asr.l   #1,d0
        add.l   d0,(a0)
        move.w  (a0),d0
        rts
