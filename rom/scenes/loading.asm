; Loading levels into VRAM, three ways. Each level brings its enemy, its ground and its sky,
; and palettes 1, 2 and 3 to go with them. The player's tiles and palette 0 stay throughout.

LOAD_ALLOCATE   equ 0                   ; modes: free the last level's tiles, then ask for room;
LOAD_FIXED      equ 1                   ; use addresses that were chosen for the first level;
LOAD_LEAK       equ 2                   ; or ask for room, and never give any back
LOAD_MODE_COUNT equ 3
LOAD_LEVEL_COUNT equ 3
LOAD_AUTO_FRAMES equ 240
LOAD_PANEL_ROW  equ 20

; The fixed addresses: the first level's tiles, packed tight. Nothing checks that the
; other levels fit, and the desert's bomber is larger than the fighter.
FIXED_ENEMY_TILE equ 512
FIXED_GROUND_TILE equ FIXED_ENEMY_TILE+ART_FIGHTER_TILES
FIXED_SKY_TILE  equ FIXED_GROUND_TILE+ART_ISLANDS_TILES

        rsreset
STAGE_GROUND    rs.l 1
STAGE_SKY       rs.l 1
STAGE_SKY_COUNT rs.w 1
STAGE_SKY_MAP   rs.l 1
STAGE_SKY_PALETTE rs.l 1
STAGE_ENEMY     rs.l 1
STAGE_ENEMY_COUNT rs.w 1
STAGE_ENEMY_SHAPE rs.w 1
STAGE_ENEMY_PALETTE rs.l 1
STAGE_SIZE      rs.b 0

        variables
LoadMode        rs.w 1                  ; knob
LoadLevel       rs.w 1                  ; knob: 0 islands, 1 desert, 2 winter; Start steps it
LoadedMode      rs.w 1                  ; results: what is in VRAM now
LoadedLevel     rs.w 1
LoadedGround    rs.b BLOCK_SIZE         ; results: where each part went, in the order loaded,
LoadedSky       rs.b BLOCK_SIZE         ; as the allocator would record it
LoadedEnemy     rs.b BLOCK_SIZE
LoadTimer       rs.w 1
LoadEnemyShape  rs.w 1
LoadPlane       rs.b MOVER_SIZE
        endVariables

LoadStages:
        dc.l    GroundIslands,ArtIslandsSky
        dc.w    ART_ISLANDS_SKY_TILES
        dc.l    ArtIslandsSkyMap,ArtIslandsSkyPalette,ArtFighter
        dc.w    ART_FIGHTER_TILES,SPRITE_24X24
        dc.l    ArtEnemyPalette

        dc.l    GroundDesert,ArtDesertSky
        dc.w    ART_DESERT_SKY_TILES
        dc.l    ArtDesertSkyMap,ArtDesertSkyPalette,ArtBomber
        dc.w    ART_BOMBER_TILES,SPRITE_32X32
        dc.l    ArtDesertEnemyPalette

        dc.l    GroundWinter,ArtWinterSky
        dc.w    ART_WINTER_SKY_TILES
        dc.l    ArtWinterSkyMap,ArtWinterSkyPalette,ArtJet
        dc.w    ART_JET_TILES,SPRITE_24X24
        dc.l    ArtWinterEnemyPalette

LoadingStart:
        move.w  #VDP_WINDOW_Y+$80+LOAD_PANEL_ROW,VDP_CONTROL ; the window, from that row down
        move.w  #VRAM_WINDOW,(TextPlane).w
        lea     LoadingLabels(pc),a0
        moveq   #LOAD_PANEL_ROW,d5
        moveq   #0,d6
        bsr     BeginPanelLesson
        bsr     LoadPlayer
        bsr     DrawSwatches
        move.w  #-1,(LoadedLevel).w
        jmp     VramMarkCommon

LoadingUpdate:
        tst.b   (PadPressed).w
        beq.s   .wait
        clr.w   (AutoPlay).w
.wait:
        move.w  (AutoPlay).w,d0
        add.w   d0,(LoadTimer).w
        cmpi.w  #LOAD_AUTO_FRAMES,(LoadTimer).w
        blo.s   .choose
        clr.w   (LoadTimer).w
        addq.w  #1,(LoadLevel).w
.choose:
        cycleOn LoadMode,LOAD_MODE_COUNT,BUTTON_A
        cycleOn LoadLevel,LOAD_LEVEL_COUNT,BUTTON_START
        move.l  (LoadMode).w,d0         ; and LoadLevel
        cmp.l   (LoadedMode).w,d0
        beq.s   .fly
        move.w  (LoadedMode).w,d1
        move.l  d0,(LoadedMode).w
        cmp.w   (LoadMode).w,d1
        beq.s   .load
        jsr     VramFreeLevel           ; each way of loading starts with the same room
.load:
        bsr.s   LoadStage
.fly:
        addq.w  #1,(ScrollBX).w
        addq.w  #2,(ScrollAX).w
        bsr     DrawFormation
        bsr     ShowLesson
        bra     FollowGround

; ------------------------------------------------------------------------------
; LoadStage
;
; The code that draws never learns an address in advance. It is told where each
; set of tiles went, and adds that to its tile numbers.
; ------------------------------------------------------------------------------
LoadStage:
        jsr     HidePicture
        cmpi.w  #LOAD_LEAK,(LoadMode).w
        beq.s   .find
        jsr     VramFreeLevel
.find:
        moveq   #STAGE_SIZE,d0
        mulu.w  (LoadLevel).w,d0
        lea     LoadStages(pc),a3
        adda.w  d0,a3
        lea     (LoadedGround).w,a4

        movea.l STAGE_GROUND(a3),a2
        movea.l GROUND_TILES(a2),a0
        move.w  GROUND_COUNT(a2),d0
        move.w  #FIXED_GROUND_TILE,d1
        bsr.s   PlaceTiles
        bsr     UseGround

        movea.l STAGE_SKY(a3),a0
        move.w  STAGE_SKY_COUNT(a3),d0
        move.w  #FIXED_SKY_TILE,d1
        bsr.s   PlaceTiles
        bsr     DrawStageSky

        movea.l STAGE_ENEMY(a3),a0
        move.w  STAGE_ENEMY_COUNT(a3),d0
        move.w  #FIXED_ENEMY_TILE,d1
        bsr.s   PlaceTiles
        ori.w   #PAL1,d0
        move.w  d0,(EnemyTile).w
        move.w  STAGE_ENEMY_SHAPE(a3),(LoadEnemyShape).w
        movea.l STAGE_ENEMY_PALETTE(a3),a0
        moveq   #1,d0
        jsr     LoadPalette
        bra     PrintLoaded

; ------------------------------------------------------------------------------
; PlaceTiles
;
; In:      a0 = tiles, d0.w = how many, d1.w = their fixed place
;          a4 = a record to fill in, and step past
; Out:     d0.w = the first tile
; ------------------------------------------------------------------------------
PlaceTiles:
        move.w  d0,BLOCK_TILES(a4)
        move.l  a0,BLOCK_SOURCE(a4)
        cmpi.w  #LOAD_FIXED,(LoadMode).w
        beq.s   .fixed
        jsr     VramLoad
        bra.s   .record
.fixed:
        move.w  d1,-(sp)
        exg     d0,d1
        lsl.w   #5,d0
        lsl.w   #5,d1
        jsr     DmaNow                  ; over whatever is there
        move.w  (sp)+,d0
.record:
        move.w  d0,BLOCK_FIRST(a4)
        addq.w  #BLOCK_SIZE,a4
        rts

; In: a3 = a stage, d0.w = its sky's first tile.
DrawStageSky:
        move.w  d0,d3
        ori.w   #PAL3|HIGH_PRIORITY,d3
        movea.l STAGE_SKY_MAP(a3),a0
        move.w  #VRAM_PLANE_A,d0
        moveq   #64,d1
        moveq   #LOAD_PANEL_ROW,d2
        jsr     DrawMap
        movea.l STAGE_SKY_PALETTE(a3),a0
        moveq   #3,d0
        jmp     LoadPalette

; The player, with three enemies in front. All bob a little.
DrawFormation:
        move.w  (SceneTicks+2).w,d0
        moveq   #12,d1
        bsr     Polar
        swap    d0
        swap    d1
        move.w  d0,d6
        lea     (LoadPlane).w,a2
        move.w  #72,MOVER_X(a2)
        addi.w  #84,d1
        move.w  d1,MOVER_Y(a2)
        bsr     DrawPlayer
        move.w  (LoadEnemyShape).w,d3
        lea     .places(pc),a2
        moveq   #3-1,d7
.enemy:
        movem.w (a2)+,d0-d1
        add.w   d6,d1
        move.w  (EnemyTile).w,d2
        moveq   #0,d4
        bsr     DrawFrame
        dbra    d7,.enemy
        rts
.places:
        dc.w    264,84,216,44,216,124

; Makes a solid tile of each colour, and shows all four palettes with them.
DrawSwatches:
        suba.l  a0,a0
        moveq   #16,d0
        jsr     VramAlloc
        move.w  d0,d2
        lsl.w   #5,d0
        jsr     VramSeek
        moveq   #0,d0
.tile:
        moveq   #8-1,d1
.pixels:
        move.l  d0,VDP_DATA
        dbra    d1,.pixels
        addi.l  #$11111111,d0
        bcc.s   .tile

        moveq   #LOAD_PANEL_ROW+1,d3
.palette:
        moveq   #22,d0
        move.w  d3,d1
        jsr     TextAt
        moveq   #16-1,d1
.swatch:
        move.w  d2,VDP_DATA
        addq.w  #1,d2
        dbra    d1,.swatch
        addq.w  #1,d3
        addi.w  #PAL1-16,d2
        bpl.s   .palette                ; after PAL3 the sum reaches the priority bit
        rts

PrintLoaded:
        showChoice 2,LOAD_PANEL_ROW+1,LoadModeNames,LoadMode
        lea     (LoadedGround).w,a2
        moveq   #LOAD_PANEL_ROW+2,d2
.part:
        moveq   #9,d0
        move.w  d2,d1
        jsr     TextAt
        move.w  BLOCK_FIRST(a2),d0
        moveq   #4,d1
        jsr     PrintNumber
        moveq   #'+',d0
        jsr     PrintChar
        move.w  BLOCK_TILES(a2),d0
        moveq   #3,d1
        jsr     PrintNumber
        addq.w  #BLOCK_SIZE,a2
        addq.w  #1,d2
        cmpi.w  #LOAD_PANEL_ROW+5,d2
        blo.s   .part
        rts

LoadModeNames:
        dc.b    "ALLOCATOR      ",0,"FIXED ADDRESSES",0,"NEVER FREEING  ",0
LoadingLabels:
        dc.b    2,LOAD_PANEL_ROW+2,"GROUND",0
        dc.b    2,LOAD_PANEL_ROW+3,"SKY",0
        dc.b    2,LOAD_PANEL_ROW+4,"ENEMY",0,END_OF_LABELS
        dc.b    END_OF_LABELS
        dc.b    2,HINT_ROW,"START:LEVEL  A:METHOD  C:MENU",0,END_OF_LABELS
        even
