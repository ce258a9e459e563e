; The kinds of enemy. Turns and reloads count in thoughts, which are two ticks each.

; kindLooks THINK, DRAW, TILE VARIABLE, WIDTH, LAYER
kindLooks macro
        dc.l    \1,\2
        dc.w    (\3)&$FFFF,((\4)/8-1)*SPRITE_16X16
        dc.w    (\4)/2,(\4)*(\4)/64,\5
        endm

FighterKind:
        kindLooks ThinkFighter,DrawEnemyBody,FighterTile,24,HIGH_PRIORITY
        ;       health, speed, turn, range, reload, points
        dc.w    2,SPEED_ONE*15/8,3,130,40,20
JetKind:
        kindLooks ThinkJet,DrawEnemyBody,JetTile,24,HIGH_PRIORITY
        dc.w    2,SPEED_ONE*11/4,3,160,30,30
BomberKind:
        kindLooks ThinkBomber,DrawEnemyBody,BomberTile,32,HIGH_PRIORITY
        dc.w    24,SPEED_ONE,1,140,40,80
RocketKind:
        kindLooks ThinkRocket,DrawEnemyBody,MissileTile,16,HIGH_PRIORITY
        dc.w    1,SPEED_ONE*9/4,4,0,0,5
TurretKind:
        kindLooks ThinkTurret,DrawTurret,TurretTile,24,0
        dc.w    9,0,4,150,40,50
GunboatKind:
        kindLooks ThinkGunboat,DrawEnemyBody,GunboatTile,32,0
        dc.w    16,SPEED_ONE/4,1,150,55,80
TankKind:
        kindLooks ThinkTank,DrawEnemyBody,TankTile,24,0
        dc.w    12,SPEED_ONE*3/8,2,160,38,60
FortressKind:
        kindLooks ThinkFortress,DrawFortress,FortressTile,64,0
        dc.w    FORTRESS_HEALTH,SPEED_ONE/2,3,200,0,500
