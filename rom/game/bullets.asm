; Enemy bullets. They are slow enough to be seen and dodged, and there are never many.

BULLET_TICKS    equ 90
BULLET_REACH    equ 7                   ; well inside the player's wings, to be kind
BULLET_MUZZLE   equ 2                   ; a new one starts 2 to the power of this ticks out

; ------------------------------------------------------------------------------
; FireBullet
;
; In:      a2 = the enemy, a3 = its kind, d0.b = the angle
; ------------------------------------------------------------------------------
FireBullet:
        move.w  KIND_RELOAD(a3),ENEMY_RELOAD(a2)
        movea.l (LevelData).w,a0
        move.w  LEVEL_BULLET_SPEED(a0),d1
        tst.w   KIND_LAYER(a3)
        beq.s   .speed
        move.w  KIND_SPEED(a3),d2       ; or an aircraft would catch up with its own
        lsr.w   #1,d2
        add.w   d2,d1
.speed:
        bsr     Velocity
        movem.l d0-d1,-(sp)
        asl.l   #BULLET_MUZZLE,d0
        asl.l   #BULLET_MUZZLE,d1
        swap    d0
        swap    d1
        add.w   ENEMY_DX(a2),d0
        add.w   ENEMY_DY(a2),d1
        lea     (Bullets).w,a0
        moveq   #BULLET_LIMIT,d2
        bsr     NewParticle
        movem.l (sp)+,d0-d1
        bmi.s   .done
        movem.l d0-d1,BODY_VX(a0)
        move.w  #BULLET_TICKS,PARTICLE_LIFE(a0)
.done:
        rts

; In: the same, with d1.w = how many bullets and d2.w = the angle between them. Changes d5 too.
FireFan:
        move.w  d1,d5
        subq.w  #1,d5
        move.w  d2,d4
        muls.w  d5,d2
        asr.w   #1,d2
        move.w  d0,d3
        sub.w   d2,d3
.next:
        move.w  d3,d0
        bsr.s   FireBullet
        add.w   d4,d3
        dbra    d5,.next
        rts

UpdateBullets:
        eachParticle Bullets,BULLET_LIMIT,UpdateBullet
        rts

UpdateBullet:
        bsr     MoveParticle
        branchIfFar BULLET_REACH,.done
        tst.w   (GameMode).w
        bne.s   .done
        clr.w   PARTICLE_LIFE(a2)
        bra     HurtPlayer
.done:
        rts

DrawBullets:
        move.w  (BulletTile).w,d2
        add.w   (Flicker+ANIM_FRAME).w,d2
        moveq   #SPRITE_8X8,d3
        moveq   #4,d4
        eachParticle Bullets,BULLET_LIMIT,DrawParticle
        rts
