; The player's plane. Left and right turn it, up or C boosts, and down brakes.

PLAYER_CRUISE   equ SPEED_ONE*7/4
PLAYER_BOOST    equ SPEED_ONE*13/4
PLAYER_BRAKE    equ SPEED_ONE*3/4
PLAYER_THRUST   equ SPEED_ONE/8         ; change of speed in a tick; it divides all three
PLAYER_TAP_TICKS equ 4                  ; a turn starts gently, so that a tap can aim
PLAYER_ARMOUR   equ 6
PLAYER_MISSILES equ 6
PLAYER_ARRIVAL_TICKS equ 2*TICKS_A_SECOND ; safe at the start of a level
PLAYER_HURT_TICKS equ 70                ; and after a hit
PLAYER_SMOKES_AT equ 2                  ; armour

; In: a4 = the level. A plane with no armour is a dead one, and is replaced.
PlacePlayer:
        move.w  LEVEL_PLAYER_X(a4),(PlayerX).w
        move.w  LEVEL_PLAYER_Y(a4),(PlayerY).w
        move.w  #224,(PlayerHeading).w  ; up and to the right
        move.w  #PLAYER_CRUISE,(PlayerSpeed).w
        move.w  #PLAYER_ARRIVAL_TICKS,(PlayerShield).w
        tst.w   (Armour).w
        beq.s   RefitPlayer
        rts

RefitPlayer:
        move.w  #PLAYER_ARMOUR,(Armour).w
        cmpi.w  #PLAYER_MISSILES,(MissileAmmo).w
        bhs.s   .stocked
        move.w  #PLAYER_MISSILES,(MissileAmmo).w
.stocked:
        rts

; ------------------------------------------------------------------------------
; UpdatePlayer
;
; A plane goes where it points: heading and speed give its velocity on every tick.
; ------------------------------------------------------------------------------
UpdatePlayer:
        lea     (PlayerBody).w,a2
        cmpi.w  #MODE_DYING,(GameMode).w
        bhs.s   .falling
        tst.w   (PlayerShield).w
        beq.s   .fly
        subq.w  #1,(PlayerShield).w
.fly:
        bsr.s   SteerPlayer
        bsr     ThrottlePlayer
        bsr     TrailPlayer
        bra.s   .move
.falling:
        bsr     BurnPlayer
.move:
        move.w  (PlayerSpeed).w,d1
        bsr     SetCourse
        add.l   (WindX).w,d0
        move.l  d0,(PlayerVX).w
        add.l   d0,(PlayerX).w
        add.l   d1,(PlayerY).w
        andi.w  #WORLD_SIZE-1,(PlayerX).w
        andi.w  #WORLD_SIZE-1,(PlayerY).w
        rts

SteerPlayer:
        moveq   #(1<<BUTTON_LEFT)|(1<<BUTTON_RIGHT),d1
        and.b   (GameHeld).w,d1
        bne.s   .turning
        clr.w   (PlayerTurning).w
        rts
.turning:
        moveq   #3,d0
        cmpi.w  #PLAYER_TAP_TICKS,(PlayerTurning).w
        bhs.s   .held
        addq.w  #1,(PlayerTurning).w
        moveq   #1,d0
.held:
        btst    #BUTTON_DOWN,(GameHeld).w
        beq.s   .direction
        addq.w  #1,d0                   ; braking tightens a turn
.direction:
        btst    #BUTTON_LEFT,d1
        beq.s   .turn
        neg.w   d0
.turn:
        add.b   d0,(PlayerHeading+1).w
        rts

ThrottlePlayer:
        move.w  #PLAYER_BRAKE,d0
        btst    #BUTTON_DOWN,(GameHeld).w
        bne.s   EasePlayerSpeed
        move.w  #PLAYER_BOOST,d0
        moveq   #(1<<BUTTON_UP)|(1<<BUTTON_C),d1
        and.b   (GameHeld).w,d1
        bne.s   EasePlayerSpeed
        move.w  #PLAYER_CRUISE,d0       ; and fall through

; In: d0.w = the speed wanted.
EasePlayerSpeed:
        moveq   #PLAYER_THRUST,d1
        cmp.w   (PlayerSpeed).w,d0
        beq.s   .done
        bgt.s   .change
        neg.w   d1
.change:
        add.w   d1,(PlayerSpeed).w
.done:
        rts

; Leaves sparks behind a plane that is boosting, or nearly done for.
TrailPlayer:
        moveq   #3,d0
        cmpi.w  #PLAYER_CRUISE,(PlayerSpeed).w
        bgt.s   .due
        moveq   #7,d0
        cmpi.w  #PLAYER_SMOKES_AT,(Armour).w
        bhi.s   .done
.due:
        and.w   (GameTick).w,d0
        bne.s   .done
        move.w  (PlayerHeading).w,d0
        move.w  #-14*SPEED_ONE,d1       ; at the tail
        bsr     Velocity
        swap    d0
        swap    d1
        bra     AddSpark
.done:
        rts

; The wreck slides to a halt, bursting as it goes.
BurnPlayer:
        moveq   #3,d0
        and.w   (GameTick).w,d0
        bne.s   .done
        tst.w   (PlayerSpeed).w
        beq.s   .done
        moveq   #0,d0
        bsr.s   EasePlayerSpeed
        moveq   #0,d0
        moveq   #0,d1
        bra     AddStrayExplosion
.done:
        rts

; ------------------------------------------------------------------------------
; HurtPlayer
;
; Takes one plate of armour, and gives a moment's safety, so that one burst of
; fire cannot take them all.
; ------------------------------------------------------------------------------
HurtPlayer:
        move.w  (PlayerShield).w,d0
        or.w    (GameMode).w,d0
        or.w    (Invincible).w,d0
        bne.s   .done
        move.w  #PLAYER_HURT_TICKS,(PlayerShield).w
        move.w  #18,(Shake).w
        clr.w   (Chain).w
        moveq   #0,d1
        bsr     AddExplosion
        subq.w  #1,(Armour).w
        bgt.s   .done
        clr.w   (Armour).w
        move.w  #30,(Shake).w
        bra     LoseLife
.done:
        rts
