; Getting the game's art into VRAM. No tile number appears in the source: the allocator
; chooses each place, and the code that draws finds it in one of these variables.

        variables
HudTile         rs.w 1                  ; common to all levels
BannerTile      rs.w 1
PlaneTile       rs.w 1
ArrowTile       rs.w 1
SilhouetteTile  rs.w 1
ShotTile        rs.w 1
MissileTile     rs.w 1
BulletTile      rs.w 1
ExplosionTile   rs.w 1
SparkTile       rs.w 1
PickupTile      rs.w 1
EnemyMarkerTile rs.w 1
TargetMarkerTile rs.w 1
SightsTile      rs.w 1

TerrainTile     rs.w 1                  ; set by each level that has a use for them
SkyTile         rs.w 1
FighterTile     rs.w 1
JetTile         rs.w 1
BomberTile      rs.w 1
TurretTile      rs.w 1
GunTile         rs.w 1
GunboatTile     rs.w 1
TankTile        rs.w 1
FortressTile    rs.w 1
        endVariables

; tileEntry SOURCE, COUNT, VARIABLE: one line of a list, which ends with dc.w 0.
tileEntry macro
        dc.w    \2
        dc.l    \1
        dc.w    (\3)&$FFFF
        endm

; The first three are working space, which the HUD and the banner draw over.
CommonTileList:
        tileEntry ArtFont,HUD_TILES,HudTile
        tileEntry ArtGameLogo,ART_GAME_LOGO_TILES,BannerTile
        tileEntry ArtFontGold,CAPTION_TILES,CaptionTile
        tileEntry ArtPlayer,ART_PLAYER_TILES,PlaneTile
        tileEntry ArtArrow,ART_ARROW_TILES,ArrowTile
        tileEntry ArtShadow,ART_SHADOW_TILES,SilhouetteTile
        tileEntry ArtShot,ART_SHOT_TILES,ShotTile
        tileEntry ArtMissile,ART_MISSILE_TILES,MissileTile
        tileEntry ArtEnemyShot,ART_ENEMY_SHOT_TILES,BulletTile
        tileEntry ArtExplosion,ART_EXPLOSION_TILES,ExplosionTile
        tileEntry ArtSpark,ART_SPARK_TILES,SparkTile
        tileEntry ArtPickup,ART_PICKUP_TILES,PickupTile
        tileEntry ArtMarker,ART_MARKER_TILES,EnemyMarkerTile
        tileEntry ArtMarkerGround,ART_MARKER_GROUND_TILES,TargetMarkerTile
        tileEntry ArtCrosshair,ART_CROSSHAIR_TILES,SightsTile
        dc.w    0

; ------------------------------------------------------------------------------
; LoadCommonTiles
;
; Runs once. Whatever lies below the mark is safe from every level.
; ------------------------------------------------------------------------------
LoadCommonTiles:
        lea     CommonTileList(pc),a2
        bsr.s   LoadTileList
        jsr     VramMarkCommon
        lea     ArtPlayerPalette,a0
        moveq   #0,d0
        jmp     LoadPalette

; ------------------------------------------------------------------------------
; LoadTileList
;
; Loads each entry wherever there is room, and notes the place in its variable.
;
; In:      a2 = the list
; Changes: d0, d1, a0-a2
; ------------------------------------------------------------------------------
LoadTileList:
        move.w  (a2)+,d0                ; how many tiles
        beq.s   .done
        movea.l (a2)+,a0                ; where they are in ROM
        jsr     VramLoad
        movea.w (a2)+,a0                ; the variable that is to know their place
        move.w  d0,(a0)
        bra.s   LoadTileList
.done:
        rts

; ------------------------------------------------------------------------------
; LoadLevelArt
;
; Gives back the last level's tiles, loads this one's, and replaces palettes 1 to 3.
; Palette 0, like the common tiles, is never touched.
;
; In:      a4 = the level
; Changes: d0-d2, a0-a2
; ------------------------------------------------------------------------------
LoadLevelArt:
        jsr     VramFreeLevel
        movea.l LEVEL_ART(a4),a2
        bsr.s   LoadTileList

        lea     LEVEL_PALETTES(a4),a2
        moveq   #1,d2
.palette:
        movea.l (a2)+,a0
        move.w  d2,d0
        jsr     LoadPalette
        addq.w  #1,d2
        cmpi.w  #4,d2
        blo.s   .palette
        rts
