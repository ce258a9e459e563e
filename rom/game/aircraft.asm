; How enemy aircraft think. Each routine takes a2 = the enemy and a3 = its kind.

AIRCRAFT_NOTICE equ 330                 ; farther off than this, they circle
AIRCRAFT_ON_AIM equ 12
FIGHTER_BREAK   equ 48                  ; closer than this, a fighter peels away
FIGHTER_BREAK_THOUGHTS equ 24
JET_BREAK       equ 64
JET_BREAK_THOUGHTS equ 36
ROCKET_THOUGHTS equ 110                 ; of fuel
CRASH_REACH     equ 13                  ; an aircraft this close has hit the player

; ------------------------------------------------------------------------------
; ThinkFighter
;
; Chases the player and fires along its nose. It turns at half the player's rate,
; so the way to shake one off is to turn.
; ------------------------------------------------------------------------------
ThinkFighter:
        moveq   #FIGHTER_BREAK,d3
        moveq   #FIGHTER_BREAK_THOUGHTS,d4
        bsr.s   AttackRun
        bcc.s   FlyOn
        move.w  BODY_HEADING(a2),d0
        bsr     FireBullet
        bra.s   FlyOn

; A jet is faster than the player's cruise: it makes one pass, firing both guns,
; and goes a long way before it comes round again.
ThinkJet:
        moveq   #JET_BREAK,d3
        moveq   #JET_BREAK_THOUGHTS,d4
        bsr.s   AttackRun
        bcc.s   FlyOn
        move.w  BODY_HEADING(a2),d0
        moveq   #2,d1
        moveq   #8,d2
        bsr     FireFan                 ; and fall through

; Ends a thought. Flying into the player hurts both of them.
FlyOn:
        bsr     FollowHeading
        cmpi.w  #MODE_DYING,(GameMode).w
        bhs.s   .clear
        move.w  ENEMY_DX(a2),d0
        move.w  ENEMY_DY(a2),d1
        branchIfFar CRASH_REACH,.clear
        tst.w   (PlayerShield).w
        bne.s   .clear
        bsr     HurtPlayer
        moveq   #MISSILE_DAMAGE,d5
        bra     HurtEnemy
.clear:
        rts

; ------------------------------------------------------------------------------
; AttackRun
;
; Turns toward the player until very near, and then breaks off for a while.
;
; In:      d3.w = how near, d4.w = for how many thoughts
; Out:     the C flag is set if it should fire now
; ------------------------------------------------------------------------------
AttackRun:
        tst.w   ENEMY_TIMER(a2)
        beq.s   .hunt
        subq.w  #1,ENEMY_TIMER(a2)
        move.w  ENEMY_BEARING(a2),d0    ; straight away from the player
        bsr.s   SteerEnemy
        bra.s   .hold
.hunt:
        cmpi.w  #AIRCRAFT_NOTICE,ENEMY_DISTANCE(a2)
        bhi.s   .circle
        cmp.w   ENEMY_DISTANCE(a2),d3
        blo.s   .chase
        move.w  d4,ENEMY_TIMER(a2)
.chase:
        bsr.s   SteerAtPlayer
        bsr     ReadyToFire
        bcc.s   .done
        cmpi.w  #AIRCRAFT_ON_AIM,d2
.done:
        rts
.circle:
        addq.b  #2,BODY_HEADING+1(a2)
.hold:
        moveq   #0,d0                   ; clears C
        rts

; ------------------------------------------------------------------------------
; SteerAtPlayer
;
; The map gave the angle from the player to the enemy. Half a turn more is the
; angle from the enemy to the player. SteerEnemy takes any angle, in d0.b.
;
; Out:     d2.w = how far off its heading was
; ------------------------------------------------------------------------------
SteerAtPlayer:
        moveq   #-128,d0
        add.w   ENEMY_BEARING(a2),d0
SteerEnemy:
        lea     BODY_HEADING(a2),a0
        move.w  KIND_TURN(a3),d1
        bra     TurnToward

; A bomber does not chase. It lumbers round in a wide ring, and its gunner does the work.
ThinkBomber:
        addq.w  #1,ENEMY_TIMER(a2)
        btst    #0,ENEMY_TIMER+1(a2)
        beq.s   .gunner
        addq.b  #1,BODY_HEADING+1(a2)
.gunner:
        bsr     ReadyToFire
        bcc     FlyOn
        bsr     AimAtPlayer
        moveq   #3,d1
        moveq   #14,d2
        bsr     FireFan
        bra     FlyOn

; A rocket follows the player until its fuel is gone. It can be outrun, or shot.
ThinkRocket:
        addq.w  #1,ENEMY_TIMER(a2)
        cmpi.w  #ROCKET_THOUGHTS,ENEMY_TIMER(a2)
        bhs.s   .spent
        bsr.s   SteerAtPlayer
        bra     FlyOn
.spent:
        bsr     ExplodeEnemy
        bra     RetireEnemy

; In: a0 = the enemy that launches it. Changes a2 and a3 as well.
LaunchRocket:
        lea     (Enemies+SPAWN_LIMIT*ENEMY_SIZE).w,a2
        moveq   #ROCKET_LIMIT-1,d0
.next:
        tst.w   ENEMY_STATE(a2)
        beq.s   .free
        lea     ENEMY_SIZE(a2),a2
        dbra    d0,.next
        rts
.free:
        move.l  BODY_X(a0),BODY_X(a2)
        move.l  BODY_Y(a0),BODY_Y(a2)
        move.w  ENEMY_AIM(a0),d0
        lea     RocketKind(pc),a3
        bra     WakeEnemy
