; Hitting enemies, destroying them, and the score.

ENEMY_FLASH_TICKS equ 3
CHAIN_TICKS     equ 150                 ; a kill this soon after the last counts for more
CHAIN_MOST      equ 5
KILLS_A_PICKUP  equ 4                   ; a power of two; a target always leaves one

; In: a2 = the enemy, a3 = its kind, d5.w = the damage.
HurtEnemy:
        move.w  (GameTick).w,ENEMY_FLASH(a2)
        sub.w   d5,ENEMY_HEALTH(a2)
        ble.s   DestroyEnemy
        rts

; ------------------------------------------------------------------------------
; DestroyEnemy
;
; The first two instructions are the whole of "destroyed enemies stay dead".
;
; In:      a2 = the enemy, a3 = its kind
; ------------------------------------------------------------------------------
DestroyEnemy:
        bsr     FindDestroyedBit
        bset    d0,(a0)
        bsr.s   RetireEnemy
        bsr.s   ScoreKill
        bsr     ExplodeEnemy
        addq.w  #1,(Kills).w
        cmpi.w  #ROLE_TARGET,ENEMY_ROLE(a2)
        bhs     DropPickup
        moveq   #KILLS_A_PICKUP-1,d0
        and.w   (Kills).w,d0
        beq     DropPickup
        rts

; In: a2 = an enemy, a3 = its kind. Takes it out of play. A turret leaves its wreck.
RetireEnemy:
        clr.w   ENEMY_STATE(a2)
        tst.w   KIND_SPEED(a3)
        bne.s   .gone
        move.w  #ENEMY_WRECKED,ENEMY_STATE(a2)
.gone:
        cmpi.w  #ROLE_TARGET,ENEMY_ROLE(a2)
        blo.s   .done
        subq.w  #1,(TargetsLeft).w
.done:
        rts

ScoreKill:
        move.w  #CHAIN_TICKS,(ChainTicks).w
        cmpi.w  #CHAIN_MOST,(Chain).w
        bhs.s   .longest
        addq.w  #1,(Chain).w
.longest:
        move.w  KIND_POINTS(a3),d0
        mulu.w  (Chain).w,d0            ; and fall through

; In: d0.w = points. The attract mode sets no records.
AddScore:
        add.w   (Score).w,d0
        bcc.s   .fits
        moveq   #-1,d0
.fits:
        move.w  d0,(Score).w
        tst.w   (Attract).w
        bne.s   .done
        cmp.w   (HighScore).w,d0
        bls.s   .done
        move.w  d0,(HighScore).w
.done:
        rts

RunDownChain:
        subq.w  #1,(ChainTicks).w
        bgt.s   .done
        clr.w   (ChainTicks).w
        clr.w   (Chain).w
.done:
        rts

; ------------------------------------------------------------------------------
; ExplodeEnemy
;
; The fireball keeps half the enemy's speed. The tougher the enemy was, the more
; bursts follow it, one after another, and the harder the screen shakes.
;
; In:      a2 = the enemy, a3 = its kind
; ------------------------------------------------------------------------------
ExplodeEnemy:
        move.w  ENEMY_DX(a2),d0
        move.w  ENEMY_DY(a2),d1
        bsr     AddExplosion
        bmi.s   .bursts
        movem.l BODY_VX(a2),d0-d1
        asr.l   #1,d0
        asr.l   #1,d1
        movem.l d0-d1,BODY_VX(a0)
.bursts:
        move.w  KIND_HEALTH(a3),d4
        lsr.w   #3,d4
        beq.s   .done
        cmpi.w  #EFFECT_LIMIT-2,d4
        bls.s   .few
        moveq   #EFFECT_LIMIT-2,d4
.few:
        move.w  d4,d0
        add.w   d0,d0
        addi.w  #10,d0
        move.w  d0,(Shake).w
.burst:
        move.w  ENEMY_DX(a2),d0
        move.w  ENEMY_DY(a2),d1
        bsr     AddStrayExplosion
        bmi.s   .done
        moveq   #6,d0
        mulu.w  d4,d0
        add.w   d0,PARTICLE_LIFE(a0)    ; life to spare is a delay
        dbra    d4,.burst
.done:
        rts
