; Level 2: the desert. Tanks that aim ahead, turrets that launch rockets, jets, and wind.

DESERT_GUST_PERIOD equ 1024             ; ticks; a power of two
DESERT_GUST_TICKS equ 320               ; at the end of each period
DESERT_GUST_RISE equ $400               ; added to the wind on each tick
DESERT_GUST_MOST equ $E000              ; 7/8 of a pixel a tick
DESERT_LAUNCH_MASK equ 63
DESERT_LAUNCH_NEAR equ 110              ; no launch is closer than this
DESERT_LAUNCH_FAR equ 280

DesertLevel:
        dc.l    .name,.orders,DesertCode,DesertSpawns,DesertTileList
        dc.l    ArtDesertEnemyPalette,ArtDesertPalette,ArtDesertSkyPalette
        dc.l    ArtDesertBlocks,ArtDesertMap,ArtDesertSkyMap
        dc.w    470,500                 ; where the player starts
        dc.w    SPEED_ONE*2             ; bullets
.name:
        dc.b    "DESERT",0
.orders:
        dc.b    " TANKS, BOMBERS AND ROCKETS ",0
        even

DesertTileList:
        tileEntry ArtDesert,ART_DESERT_TILES,TerrainTile
        tileEntry ArtDesertSky,ART_DESERT_SKY_TILES,SkyTile
        tileEntry ArtJet,ART_JET_TILES,JetTile
        tileEntry ArtBomber,ART_BOMBER_TILES,BomberTile
        tileEntry ArtTank,ART_TANK_TILES,TankTile
        tileEntry ArtTurretBase,ART_TURRET_BASE_TILES,TurretTile
        tileEntry ArtTurretGun,ART_TURRET_GUN_TILES,GunTile
        dc.w    0

DesertSpawns:
        spawnAt TankKind,ROLE_TARGET,ArtDesertLanes,4,0,0
        spawnAt TurretKind,ROLE_TARGET,ArtDesertPads,2,0,0
        spawnAt TankKind,ROLE_TARGET,ArtDesertLanes,1,TERRAIN_SPAN,0
        spawnAt TurretKind,ROLE_TARGET,ArtDesertPads,8,TERRAIN_SPAN,0
        spawnAt BomberKind,ROLE_TARGET,SpawnOrigin,0,1500,760
        spawnAt TankKind,ROLE_TARGET,ArtDesertLanes,0,TERRAIN_SPAN,TERRAIN_SPAN
        spawnAt TurretKind,ROLE_TARGET,ArtDesertPads,5,0,TERRAIN_SPAN
        spawnAt TankKind,ROLE_TARGET,ArtDesertLanes,5,0,TERRAIN_SPAN
        spawnAt BomberKind,ROLE_TARGET,SpawnOrigin,0,500,1400
        spawnAt TurretKind,ROLE_TARGET,ArtDesertPads,17,0,0
        spawnAt TurretKind,ROLE_GUARD,ArtDesertPads,6,0,0
        spawnAt TurretKind,ROLE_GUARD,ArtDesertPads,4,TERRAIN_SPAN,0
        spawnAt TankKind,ROLE_GUARD,ArtDesertLanes,3,0,TERRAIN_SPAN
        spawnAt TankKind,ROLE_GUARD,ArtDesertLanes,7,0,0
        spawnAloft JetKind,700,420
        spawnAloft JetKind,1000,200
        spawnAloft JetKind,1460,700
        spawnAloft JetKind,1560,800
        spawnAloft JetKind,1200,1200
        spawnAloft JetKind,460,1340
        spawnAloft JetKind,560,1460
        spawnReserves JetKind,22
        endSpawns DesertSpawns

; ------------------------------------------------------------------------------
; DesertCode
;
; Now and then a sandstorm blows the player west. And the nearest target, if it
; is a turret, launches rockets from farther off than its gun can reach.
; ------------------------------------------------------------------------------
DesertCode:
        bsr.s   DesertWind
        bsr.s   DesertRockets
        moveq   #3,d0
        moveq   #127,d1
        bra     KeepSkyBusy

DesertWind:
        move.l  (WindX).w,d0
        asl.l   #2,d0                   ; the sand moves faster than the plane does
        sub.l   d0,(SkyX).w
        move.w  #DESERT_GUST_PERIOD-1,d0
        and.w   (LevelTick).w,d0
        cmpi.w  #DESERT_GUST_PERIOD-DESERT_GUST_TICKS,d0
        blo.s   .calm
        bhi.s   .blow
        lea     .warning(pc),a1
        bsr     ShowNotice
.blow:
        cmpi.l  #-DESERT_GUST_MOST,(WindX).w
        ble.s   .done
        subi.l  #DESERT_GUST_RISE,(WindX).w
        rts
.calm:
        tst.l   (WindX).w
        beq.s   .done
        addi.l  #DESERT_GUST_RISE,(WindX).w
.done:
        rts
.warning:
        dc.b    " SANDSTORM! ",0
        even

DesertRockets:
        moveq   #DESERT_LAUNCH_MASK,d0
        and.w   (LevelTick).w,d0
        or.w    (GameMode).w,d0
        bne.s   .done
        move.w  (NearestTarget).w,d0
        beq.s   .done
        movea.w d0,a0
        cmpi.w  #ENEMY_ALIVE,ENEMY_STATE(a0)
        bne.s   .done
        cmpi.l  #TurretKind,ENEMY_KIND(a0)
        bne.s   .done
        moveq   #-DESERT_LAUNCH_NEAR,d0
        add.w   ENEMY_DISTANCE(a0),d0
        cmpi.w  #DESERT_LAUNCH_FAR-DESERT_LAUNCH_NEAR,d0
        blo     LaunchRocket
.done:
        rts
