; How turrets, boats and tanks think. Each routine takes a2 = the enemy and a3 = its kind.

TURRET_ON_AIM   equ 8
TURRET_BURST    equ 3                   ; bullets
TURRET_BURST_GAP equ 4                  ; thoughts between them

; ------------------------------------------------------------------------------
; ThinkTurret
;
; Swings its gun toward the player at a limited rate, and fires a burst once it
; is on aim and the map says that the player is near enough.
; ------------------------------------------------------------------------------
ThinkTurret:
        bsr.s   TrackPlayer
        bsr     ReadyToFire
        bcc.s   PoseGun
        cmpi.w  #TURRET_ON_AIM,d2
        bhs.s   PoseGun
        move.w  ENEMY_AIM(a2),d0
        bsr     FireBullet
        subq.w  #1,ENEMY_TIMER(a2)      ; bullets left in this burst
        beq.s   PoseGun
        bpl.s   .again
        move.w  #TURRET_BURST-1,ENEMY_TIMER(a2)
.again:
        move.w  #TURRET_BURST_GAP,ENEMY_RELOAD(a2) ; and fall through

PoseGun:
        move.w  ENEMY_AIM(a2),d0
        moveq   #ART_TURRET_GUN_FRAME_TILES,d2
        move.w  (GunTile).w,d3
        bsr     PoseFor
        move.w  d0,ENEMY_EXTRA(a2)
        rts

; Out: d2.w = how far off the gun was.
TrackPlayer:
        bsr.s   AimAtPlayer
        lea     ENEMY_AIM(a2),a0
        move.w  KIND_TURN(a3),d1
        bra     TurnToward

; ------------------------------------------------------------------------------
; AimAtPlayer
;
; The map is good enough for steering, but a gun is used at close range, where
; 8-pixel cells are too coarse. So guns ask LogAngle.
;
; Out:     d0.w = the angle from the enemy to the player
; ------------------------------------------------------------------------------
AimAtPlayer:
        moveq   #0,d0
        moveq   #0,d1                   ; and fall through

; The same, to a point d0.w, d1.w from the player.
AimAtPoint:
        sub.w   ENEMY_DX(a2),d0
        sub.w   ENEMY_DY(a2),d1
        jmp     LogAngle

; A gunboat sails in a ring and fires three ways at once: dodge between them.
ThinkGunboat:
        bsr     ReadyToFire
        bcc.s   DriveInRing
        bsr.s   AimAtPlayer
        moveq   #3,d1
        moveq   #18,d2
        bsr     FireFan                 ; and fall through

DriveInRing:
        move.w  KIND_TURN(a3),d0
        add.b   d0,BODY_HEADING+1(a2)
        bra     FollowHeading

; ------------------------------------------------------------------------------
; ThinkTank
;
; Fires at where the player will be, so flying straight is no defence. The map's
; distance, over the bullet's speed, is how many ticks ahead to look.
; ------------------------------------------------------------------------------
ThinkTank:
        bsr     ReadyToFire
        bcc.s   DriveInRing
        moveq   #0,d2
        move.w  ENEMY_DISTANCE(a2),d2
        lsl.l   #8,d2
        movea.l (LevelData).w,a0
        divu.w  LEVEL_BULLET_SPEED(a0),d2
        lsr.w   #1,d2                   ; half as far: players mostly fly at what they attack
        move.l  (PlayerVX).w,d0
        move.l  (PlayerVY).w,d1
        asr.l   #8,d0
        asr.l   #8,d1
        muls.w  d2,d0
        muls.w  d2,d1
        asr.l   #8,d0
        asr.l   #8,d1
        bsr.s   AimAtPoint
        bsr     FireBullet
        bra.s   DriveInRing
