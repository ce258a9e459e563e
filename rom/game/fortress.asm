; The flying fortress that ends the winter level. It follows the player, low and slow.

FORTRESS_HEALTH equ 240
FORTRESS_KEEPS_OFF equ 80               ; pixels
FORTRESS_CATCH_UP equ 2*SPEED_ONE       ; its speed while off screen
FORTRESS_SOCKET equ 18                  ; its four guns, across and down from its middle

; ------------------------------------------------------------------------------
; ThinkFortress
;
; Its attacks go round a cycle of 128 thoughts: fans aimed at the player, then a
; rest, which starts with a pick-up. Once it is half destroyed, a spiral fills the rest.
;
; In:      a2 = the enemy, a3 = its kind
; ------------------------------------------------------------------------------
ThinkFortress:
        move.w  a2,(BossEnemy).w
        bsr     SteerAtPlayer
        move.w  #FORTRESS_CATCH_UP,d1
        tst.w   ENEMY_SEEN(a2)
        beq.s   .move
        move.w  KIND_SPEED(a3),d1
        cmpi.w  #FORTRESS_KEEPS_OFF,ENEMY_DISTANCE(a2)
        bhs.s   .move
        neg.w   d1
.move:
        bsr     SetCourse
        bsr     TrackPlayer
        bsr     PoseGun
        bsr     ReadyToFire
        bcc.s   .done
        addq.w  #1,ENEMY_TIMER(a2)
        move.w  ENEMY_TIMER(a2),d0
        btst    #6,d0
        bne.s   .rest
        andi.w  #31,d0
        cmpi.w  #16,d0
        bne.s   .done
        move.w  ENEMY_AIM(a2),d0
        moveq   #5,d1
        moveq   #16,d2
        bra     FireFan
.rest:
        moveq   #63,d1
        and.w   d0,d1
        beq     DropPickup
        cmpi.w  #FORTRESS_HEALTH/2,ENEMY_HEALTH(a2)
        bhi.s   .done
        moveq   #3,d1
        and.w   d0,d1
        bne.s   .done
        mulu.w  #5,d0
        moveq   #2,d1
        moveq   #-128,d2
        bra     FireFan
.done:
        rts

; In: a2 = the enemy, d2.w = palette. No sprite is wider than 32, so it takes four.
DrawFortress:
        move.w  d2,-(sp)
        or.w    ENEMY_EXTRA(a2),d2
        move.w  #SPRITE_24X24,d3
        moveq   #12,d4
        moveq   #FORTRESS_SOCKET,d5
        moveq   #FORTRESS_SOCKET,d6
        bsr.s   .guns
        neg.w   d6
        bsr.s   .guns
        move.w  (sp)+,d2

        or.w    (FortressTile).w,d2
        move.w  #SPRITE_32X32,d3
        moveq   #16,d4
        moveq   #-16,d6
        bsr.s   .half
        moveq   #16,d6
.half:
        moveq   #-16,d5
        bsr.s   .quarter
        moveq   #16,d5
.quarter:
        bsr.s   .part
        addi.w  #16,d2
        rts
.guns:
        bsr.s   .part
        neg.w   d5
.part:
        move.w  ENEMY_DX(a2),d0
        move.w  ENEMY_DY(a2),d1
        add.w   d5,d0
        add.w   d6,d1
        bra     DrawCentred
