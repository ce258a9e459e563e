; What destroyed enemies leave behind: another barrel, armour or missiles.

PICKUP_POWER    equ 0                   ; in the order of their pictures
PICKUP_REPAIR   equ 1
PICKUP_MISSILES equ 2
PICKUP_TICKS    equ 8*TICKS_A_SECOND
PICKUP_BLINKS_AT equ 2*TICKS_A_SECOND
PICKUP_REACH    equ 14
PICKUP_PULL     equ 48                  ; from this close, it comes to the player
PICKUP_POINTS   equ 10
PICKUP_ARMOUR   equ 2
PICKUP_AMMO     equ 2
MISSILE_AMMO_MOST equ 9

; ------------------------------------------------------------------------------
; DropPickup
;
; Leaves what the player most needs: a repair when badly hurt, and otherwise
; missiles or, one time in three, a barrel.
;
; In:      a2 = the enemy
; ------------------------------------------------------------------------------
DropPickup:
        move.w  ENEMY_DX(a2),d0
        move.w  ENEMY_DY(a2),d1
        lea     (Pickups).w,a0
        moveq   #PICKUP_LIMIT,d2
        bsr     NewParticle
        bmi.s   .done
        move.w  #PICKUP_TICKS,PARTICLE_LIFE(a0)
        move.w  #PICKUP_REPAIR,PARTICLE_ART(a0)
        cmpi.w  #PLAYER_ARMOUR/2,(Armour).w
        bls.s   .done
        move.w  #PICKUP_MISSILES,PARTICLE_ART(a0)
        cmpi.w  #GUN_POWER_MOST,(GunPower).w
        bhs.s   .done
        moveq   #3,d0
        jsr     RandomBelow
        tst.w   d0
        bne.s   .done
        move.w  #PICKUP_POWER,PARTICLE_ART(a0)
.done:
        rts

UpdatePickups:
        eachParticle Pickups,PICKUP_LIMIT,UpdatePickup
        rts

UpdatePickup:
        bsr     MoveParticle
        cmpi.w  #MODE_DYING,(GameMode).w
        bhs.s   .done
        branchIfFar PICKUP_PULL,.done
        branchIfFar PICKUP_REACH,.pull
        bra.s   TakePickup
.pull:
        asr.w   #3,d0
        asr.w   #3,d1
        sub.w   d0,BODY_X(a2)
        sub.w   d1,BODY_Y(a2)
.done:
        rts

TakePickup:
        clr.w   PARTICLE_LIFE(a2)
        moveq   #PICKUP_POINTS,d0
        bsr     AddScore
        move.w  PARTICLE_ART(a2),d0
        lsl.w   #3,d0
        lea     .gifts(pc,d0.w),a1
        movea.w (a1)+,a0
        move.w  (a0),d0
        add.w   (a1)+,d0
        cmp.w   (a1),d0
        bls.s   .room
        move.w  (a1),d0
.room:
        move.w  d0,(a0)
        movea.w 2(a1),a1
        lea     PickupNames(pc,a1.w),a1
        bra     ShowNotice
.gifts:
        ;       the variable, what is added, its limit, its name
        dc.w    GunPower&$FFFF,1,GUN_POWER_MOST,0
        dc.w    Armour&$FFFF,PICKUP_ARMOUR,PLAYER_ARMOUR,PickupNames.armour-PickupNames
        dc.w    MissileAmmo&$FFFF,PICKUP_AMMO,MISSILE_AMMO_MOST,PickupNames.ammo-PickupNames

PickupNames:
        dc.b    " GUN UP ",0
.armour:
        dc.b    " REPAIRED ",0
.ammo:
        dc.b    " MISSILES ",0
        even

DrawPickups:
        move.w  #SPRITE_16X16,d3
        moveq   #8,d4
        eachParticle Pickups,PICKUP_LIMIT,DrawPickup
        rts

DrawPickup:
        cmpi.w  #PICKUP_BLINKS_AT,PARTICLE_LIFE(a2)
        bhs.s   .shown
        tst.w   (Flicker+ANIM_FRAME).w
        bne.s   .shown
        rts
.shown:
        moveq   #ART_PICKUP_FRAME_TILES,d2
        mulu.w  PARTICLE_ART(a2),d2
        add.w   (PickupTile).w,d2
        bra     DrawParticle
