; Level 3: winter. Silence the turrets and the bombers, and the fortress comes for you.

WINTER_SNOW_FALL equ $C000              ; pixels a tick, with 16 fraction bits
WINTER_WARNING_TICKS equ 2*TICKS_A_SECOND
WINTER_FINALE_TICKS equ 80

WinterLevel:
        dc.l    .name,.orders,WinterCode,WinterSpawns,WinterTileList
        dc.l    ArtWinterEnemyPalette,ArtWinterPalette,ArtWinterSkyPalette
        dc.l    ArtWinterBlocks,ArtWinterMap,ArtWinterSkyMap
        dc.w    570,530                 ; where the player starts
        dc.w    SPEED_ONE*9/4           ; bullets
.name:
        dc.b    "WINTER",0
.orders:
        dc.b    " DRAW OUT THE FORTRESS ",0
        even

WinterTileList:
        tileEntry ArtWinter,ART_WINTER_TILES,TerrainTile
        tileEntry ArtWinterSky,ART_WINTER_SKY_TILES,SkyTile
        tileEntry ArtFighter,ART_FIGHTER_TILES,FighterTile
        tileEntry ArtJet,ART_JET_TILES,JetTile
        tileEntry ArtBomber,ART_BOMBER_TILES,BomberTile
        tileEntry ArtTurretBase,ART_TURRET_BASE_TILES,TurretTile
        tileEntry ArtTurretGun,ART_TURRET_GUN_TILES,GunTile
        tileEntry ArtFortress,ART_FORTRESS_TILES,FortressTile
        dc.w    0

WinterSpawns:
        spawnAt FortressKind,ROLE_BOSS,SpawnOrigin,0,0,0
        spawnAt TurretKind,ROLE_TARGET,ArtWinterPads,6,0,0
        spawnAt TurretKind,ROLE_TARGET,ArtWinterPads,5,0,0
        spawnAt TurretKind,ROLE_TARGET,ArtWinterPads,8,0,0
        spawnAt BomberKind,ROLE_TARGET,SpawnOrigin,0,1300,640
        spawnAt TurretKind,ROLE_TARGET,ArtWinterPads,15,TERRAIN_SPAN,0
        spawnAt TurretKind,ROLE_TARGET,ArtWinterPads,17,TERRAIN_SPAN,0
        spawnAt BomberKind,ROLE_TARGET,SpawnOrigin,0,1000,1400
        spawnAt TurretKind,ROLE_TARGET,ArtWinterPads,14,0,0
        spawnAt TurretKind,ROLE_TARGET,ArtWinterPads,0,0,TERRAIN_SPAN
        spawnAt TurretKind,ROLE_GUARD,ArtWinterPads,13,0,0
        spawnAt TurretKind,ROLE_GUARD,ArtWinterPads,16,TERRAIN_SPAN,0
        spawnAloft FighterKind,680,520
        spawnAloft FighterKind,800,300
        spawnAloft FighterKind,1260,600
        spawnAloft FighterKind,1340,700
        spawnAloft JetKind,1400,1040
        spawnAloft JetKind,960,1360
        spawnAloft JetKind,1060,1440
        spawnAloft FighterKind,560,1000
        rept    8
        spawnReserves FighterKind,2
        spawnReserves JetKind,1
        endr
        endSpawns WinterSpawns

; ------------------------------------------------------------------------------
; WinterCode
;
; The snow falls. When the fortress is the only target left, there is a warning,
; and then it arrives. It brings fewer fighters than came before it.
; ------------------------------------------------------------------------------
WinterCode:
        subi.l  #WINTER_SNOW_FALL,(SkyY).w
        moveq   #4,d0
        moveq   #127,d1
        cmpi.w  #1,(TargetsLeft).w
        bhi     KeepSkyBusy
        blo.s   WinterFinale
        tst.w   (GameMode).w
        bne.s   .done
        addq.w  #1,(LevelTimer).w
        cmpi.w  #1,(LevelTimer).w
        beq.s   .warn
        cmpi.w  #WINTER_WARNING_TICKS,(LevelTimer).w
        blo.s   .done
        move.w  #WINTER_WARNING_TICKS,(LevelTimer).w
        moveq   #ROLE_BOSS,d2
        tst.w   (BossEnemy).w
        beq     CallWaiting
        moveq   #1,d0
        move.w  #255,d1
        bra     KeepSkyBusy
.warn:
        lea     .headline(pc),a0
        lea     .caption(pc),a1
        moveq   #WINTER_WARNING_TICKS,d0
        bra     ShowBanner
.done:
        rts
.headline:
        dc.b    "WARNING",0
.caption:
        dc.b    " THE FORTRESS IS COMING ",0
        even

; The beaten fortress hangs in the air as a wreck, and burns before it goes.
WinterFinale:
        move.w  (BossEnemy).w,d0
        beq.s   .done
        movea.w d0,a2
        clr.w   ENEMY_STATE(a2)
        move.w  (GameTick).w,d0
        sub.w   ENEMY_FLASH(a2),d0      ; ticks since the last blow
        cmpi.w  #WINTER_FINALE_TICKS,d0
        bhs.s   .done
        move.w  #ENEMY_WRECKED,ENEMY_STATE(a2)
        move.w  #16,(Shake).w
        moveq   #3,d1
        and.w   d0,d1
        bne.s   .done
        mulu.w  #25,d0                  ; all round its rim
        move.w  #22*SPEED_ONE,d1
        bsr     Velocity
        swap    d0
        swap    d1
        add.w   ENEMY_DX(a2),d0
        add.w   ENEMY_DY(a2),d1
        bra     AddStrayExplosion
.done:
        rts
