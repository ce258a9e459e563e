; The player's weapons: A fires the gun, and B a missile that follows its prey.

GUN_POWER_MOST  equ 2
GUN_RELOAD_TICKS equ 7
SHOT_SPEED      equ 6*SPEED_ONE         ; faster than the plane by this much
SHOT_TICKS      equ 27
SHOT_REACH      equ 3                   ; added to half the enemy's width
MISSILE_SPEED   equ 5*SPEED_ONE
MISSILE_TURN    equ 7
MISSILE_TICKS   equ 70
MISSILE_DAMAGE  equ 6
STRIKE_ROUGHLY  equ 32                  ; half the width of the widest enemy

; For each GunPower, its barrels: the angle of the muzzle from the nose, and of the shot.
GunBarrels:
        dc.b    1,0,0,0,0,0,0,0
        dc.b    2,-20,-1,20,1,0,0,0
        dc.b    3,-28,-5,0,0,28,5,0

UpdateWeapons:
        eachParticle Shots,SHOT_LIMIT,UpdateShot
        eachParticle Missiles,MISSILE_LIMIT,UpdateMissile
        cmpi.w  #MODE_DYING,(GameMode).w
        bhs.s   .done
        btst    #BUTTON_B,(GamePressed).w
        beq.s   .gun
        bsr     FireMissile
.gun:
        subq.w  #1,(PlayerReload).w
        bgt.s   .done
        clr.w   (PlayerReload).w
        btst    #BUTTON_A,(GameHeld).w
        bne.s   FireGun
.done:
        rts

FireGun:
        move.w  #GUN_RELOAD_TICKS,(PlayerReload).w
        move.w  (GunPower).w,d0
        lsl.w   #3,d0
        lea     GunBarrels(pc),a3
        adda.w  d0,a3
        move.b  (a3)+,d7
.barrel:
        move.w  (PlayerHeading).w,d0
        add.b   (a3)+,d0
        move.w  #12*SPEED_ONE,d1        ; the muzzle is where 12 pixels a tick would get to
        bsr     Velocity
        swap    d0
        swap    d1
        lea     (Shots).w,a0
        moveq   #SHOT_LIMIT,d2
        bsr     NewParticle
        bmi.s   .done
        movea.l a0,a2
        move.w  #SHOT_TICKS,PARTICLE_LIFE(a2)
        move.w  (PlayerHeading).w,d0
        add.b   (a3)+,d0
        move.w  d0,BODY_HEADING(a2)
        move.w  (PlayerSpeed).w,d1
        addi.w  #SHOT_SPEED,d1
        bsr     SetCourse
        subq.b  #1,d7
        bne.s   .barrel
.done:
        rts

; A shot moves less in two ticks than an enemy is wide, so half are tested on each tick.
UpdateShot:
        bsr     MoveParticle
        move.w  (GameTick).w,d2
        add.w   d7,d2
        lsr.w   #1,d2
        bcs.s   .done
        moveq   #1,d5
        bra     StrikeEnemies
.done:
        rts

FireMissile:
        tst.w   (MissileAmmo).w
        beq.s   .done
        moveq   #0,d0
        moveq   #0,d1
        lea     (Missiles).w,a0
        moveq   #MISSILE_LIMIT,d2
        bsr     NewParticle
        bmi.s   .done
        subq.w  #1,(MissileAmmo).w
        movea.l a0,a2
        move.w  #MISSILE_TICKS,PARTICLE_LIFE(a2)
        move.w  (PlayerHeading).w,BODY_HEADING(a2)
        move.w  (LockedEnemy).w,PARTICLE_DATA(a2)
        bra.s   PointMissile
.done:
        rts

; ------------------------------------------------------------------------------
; UpdateMissile
;
; Steers by LogAngle: the last few pixels matter most, and there the map is at
; its worst. A missile whose prey has died takes whatever the sights hold now.
;
; In:      a2 = the missile
; ------------------------------------------------------------------------------
UpdateMissile:
        bsr     MoveParticle
        moveq   #MISSILE_DAMAGE,d5
        bsr.s   StrikeEnemies
        move.w  PARTICLE_DATA(a2),d0
        beq.s   .seek
        movea.w d0,a0
        cmpi.w  #ENEMY_ALIVE,ENEMY_STATE(a0)
        beq.s   .home
.seek:
        move.w  (LockedEnemy).w,PARTICLE_DATA(a2)
        rts
.home:
        move.w  ENEMY_DX(a0),d0
        move.w  ENEMY_DY(a0),d1
        sub.w   BODY_X(a2),d0
        sub.w   BODY_Y(a2),d1
        jsr     LogAngle
        lea     BODY_HEADING(a2),a0
        moveq   #MISSILE_TURN,d1
        bsr     TurnToward              ; and fall through

PointMissile:
        move.w  BODY_HEADING(a2),d0
        moveq   #ART_MISSILE_FRAME_TILES,d2
        move.w  (MissileTile).w,d3
        bsr     PoseFor
        move.w  d0,PARTICLE_ART(a2)
        move.w  #MISSILE_SPEED,d1
        bra     SetCourse

; ------------------------------------------------------------------------------
; StrikeEnemies
;
; Spends a shot on the first enemy that it touches. Only enemies on the screen are
; tried, and a rough test of x turns most of those away.
;
; In:      a2 = the shot, d0.w, d1.w = its place, d5.w = the damage that it does
; Changes: a3 as well
; ------------------------------------------------------------------------------
StrikeEnemies:
        addi.w  #STRIKE_ROUGHLY,d0
        lea     (AirList).w,a1
        bsr.s   .search
        bne.s   .hit
        lea     (GroundList).w,a1
        bsr.s   .search
        bne.s   .hit
        rts
.hit:
        clr.w   PARTICLE_LIFE(a2)
        move.w  BODY_X(a2),d0
        move.l  a2,-(sp)
        movea.l a0,a2
        bsr     AddSpark
        bsr     HurtEnemy
        movea.l (sp)+,a2
        rts

; Out: Z clear, a0 = the enemy and a3 = its kind, if one in the list at a1 is touched.
.search:
        move.w  (a1)+,d2
        beq.s   .searched
        movea.w d2,a0
        move.w  d0,d2
        sub.w   ENEMY_DX(a0),d2
        cmpi.w  #2*STRIKE_ROUGHLY,d2
        bhi.s   .search
        movea.l ENEMY_KIND(a0),a3
        move.w  KIND_HALF(a3),d3
        addq.w  #SHOT_REACH,d3
        move.w  d1,d4
        sub.w   ENEMY_DY(a0),d4
        add.w   d3,d4
        subi.w  #STRIKE_ROUGHLY,d2
        add.w   d3,d2
        add.w   d3,d3
        cmp.w   d3,d4
        bhi.s   .search
        cmp.w   d3,d2
        bhi.s   .search
        cmpi.w  #ENEMY_ALIVE,ENEMY_STATE(a0)
        bne.s   .search
        moveq   #1,d2
.searched:
        rts

DrawWeapons:
        moveq   #SPRITE_8X8,d3
        moveq   #4,d4
        eachParticle Shots,SHOT_LIMIT,DrawShot
        move.w  #SPRITE_16X16,d3
        moveq   #8,d4
        eachParticle Missiles,MISSILE_LIMIT,DrawMissile
        rts

DrawShot:
        move.w  (ShotTile).w,d2
        add.w   (Flicker+ANIM_FRAME).w,d2
        bra     DrawParticle

DrawMissile:
        move.w  PARTICLE_ART(a2),d2
        bra     DrawParticle
