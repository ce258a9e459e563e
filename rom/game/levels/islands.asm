; Level 1: the islands. Turrets and gunboats, and fighters that come when one is sunk.

IslandsLevel:
        dc.l    .name,.orders,IslandsCode,IslandsSpawns,IslandsTileList
        dc.l    ArtEnemyPalette,ArtIslandsPalette,ArtIslandsSkyPalette
        dc.l    ArtIslandsBlocks,ArtIslandsMap,ArtIslandsSkyMap
        dc.w    470,300                 ; where the player starts
        dc.w    SPEED_ONE*7/4           ; bullets
.name:
        dc.b    "ISLANDS",0
.orders:
        dc.b    " FOLLOW THE ARROW TO TARGETS ",0
        even

IslandsTileList:
        tileEntry ArtIslands,ART_ISLANDS_TILES,TerrainTile
        tileEntry ArtIslandsSky,ART_ISLANDS_SKY_TILES,SkyTile
        tileEntry ArtFighter,ART_FIGHTER_TILES,FighterTile
        tileEntry ArtTurretBase,ART_TURRET_BASE_TILES,TurretTile
        tileEntry ArtTurretGun,ART_TURRET_GUN_TILES,GunTile
        tileEntry ArtGunboat,ART_GUNBOAT_TILES,GunboatTile
        dc.w    0

IslandsSpawns:
        spawnAt TurretKind,ROLE_TARGET,ArtIslandsPads,3,0,0
        spawnAt TurretKind,ROLE_TARGET,ArtIslandsPads,5,0,0
        spawnAt GunboatKind,ROLE_TARGET,ArtIslandsLanes,1,0,0
        spawnAt TurretKind,ROLE_TARGET,ArtIslandsPads,6,TERRAIN_SPAN,0
        spawnAt TurretKind,ROLE_TARGET,ArtIslandsPads,11,TERRAIN_SPAN,0
        spawnAt GunboatKind,ROLE_TARGET,ArtIslandsLanes,8,TERRAIN_SPAN,0
        spawnAt TurretKind,ROLE_TARGET,ArtIslandsPads,16,0,0
        spawnAt TurretKind,ROLE_TARGET,ArtIslandsPads,1,0,TERRAIN_SPAN
        spawnAt GunboatKind,ROLE_TARGET,ArtIslandsLanes,3,0,TERRAIN_SPAN
        spawnAt TurretKind,ROLE_TARGET,ArtIslandsPads,7,0,TERRAIN_SPAN
        spawnAloft FighterKind,545,228
        spawnAloft FighterKind,600,290
        spawnAloft FighterKind,720,60
        spawnAloft FighterKind,1100,460
        spawnAloft FighterKind,1200,700
        spawnAloft FighterKind,900,900
        spawnAloft FighterKind,560,1200
        spawnAloft FighterKind,400,1480
        spawnReserves FighterKind,24
        endSpawns IslandsSpawns

; ------------------------------------------------------------------------------
; IslandsCode
;
; Each target that falls raises the alarm, and two fighters answer it.
; ------------------------------------------------------------------------------
IslandsCode:
        bsr     TargetJustFell
        beq.s   .patrol
        bsr     CallReserve
        bra     CallReserve
.patrol:
        moveq   #2,d0
        move.w  #255,d1
        bra     KeepSkyBusy
