; The loop over all enemies. One look-up in the angle map tells each where the player is
; and how far, and that one answer serves its steering, its gun and its radar marker.

ENEMY_SIGHT_X   equ SCREEN_WIDTH/2+4    ; on screen, or nearly; half its width is added
ENEMY_SIGHT_Y   equ SCREEN_HEIGHT/2+4
LOCK_CONE       equ 28                  ; the sights hold what is this near the nose

; ------------------------------------------------------------------------------
; UpdateEnemies
;
; Moves and locates every enemy, and sorts those in range into three lists, so that
; drawing and hit tests need not look at the rest.
;
; Changes: every register
; ------------------------------------------------------------------------------
UpdateEnemies:
        clr.w   (EnemiesInRange).w
        clr.w   (EnemiesHunting).w
        clr.w   (NearestTarget).w
        clr.w   (LockedEnemy).w
        move.w  #-1,(NearestTargetGap).w
        move.w  #-1,(LockedDistance).w
        lea     (AirList).w,a4
        lea     (GroundList).w,a5
        lea     (RadarList).w,a6
        lea     (Enemies).w,a2
        move.w  (GameTick).w,d6
        moveq   #ENEMY_LIMIT-1,d7
.next:
        cmpi.w  #ENEMY_WRECKED,ENEMY_STATE(a2)
        blo.s   .absent
        bsr.s   UpdateEnemy
.absent:
        addq.w  #1,d6
        lea     ENEMY_SIZE(a2),a2
        dbra    d7,.next
        clr.w   (a4)
        clr.w   (a5)
        clr.w   (a6)
        rts

; ------------------------------------------------------------------------------
; UpdateEnemy
;
; Out of range, an enemy waits where it is. In range it moves on every tick and
; thinks on every other, half of them on the odd ticks and half on the even.
;
; In:      a2 = the enemy, d6.w = even if it is to think, a4-a6 = the ends of the lists
; ------------------------------------------------------------------------------
UpdateEnemy:
        movea.l ENEMY_KIND(a2),a3
        bsr.s   LocateEnemy
        cmpi.w  #ENEMY_ALIVE,ENEMY_STATE(a2)
        bne.s   .wreck
        cmpi.w  #ROLE_TARGET,ENEMY_ROLE(a2)
        blo.s   .ranged
        bsr     ConsiderTarget
.ranged:
        tst.w   ENEMY_BEARING(a2)
        bmi.s   .done
        addq.w  #1,(EnemiesInRange).w
        bsr     ListEnemy
        movem.l BODY_VX(a2),d0-d1
        add.l   d0,BODY_X(a2)
        add.l   d1,BODY_Y(a2)
        btst    #0,d6
        bne.s   .done
        movea.l KIND_THINK(a3),a0
        jmp     (a0)
.wreck:
        tst.w   ENEMY_SEEN(a2)
        beq.s   .done
        move.w  a2,(a5)+
.done:
        rts

; ------------------------------------------------------------------------------
; LocateEnemy
;
; The world is 2,048 pixels round, so an offset has 11 bits. Shifting them to the
; top of the word and back copies the eleventh into the sign: the short way round.
;
; In:      a2 = the enemy, a3 = its kind, d6.w = even if it is to think
; Out:     its DX, DY, SEEN, BEARING and DISTANCE
; ------------------------------------------------------------------------------
LocateEnemy:
        move.w  BODY_X(a2),d0
        move.w  BODY_Y(a2),d1
        sub.w   (PlayerX).w,d0
        sub.w   (PlayerY).w,d1
        lsl.w   #5,d0
        lsl.w   #5,d1
        asr.w   #5,d0
        asr.w   #5,d1
        move.w  d0,ENEMY_DX(a2)
        move.w  d1,ENEMY_DY(a2)

        btst    #0,d6                   ; one in range needs the rest only when it thinks
        beq.s   .survey
        tst.w   ENEMY_BEARING(a2)
        bpl.s   .done
.survey:
        move.w  KIND_HALF(a3),d3
        addi.w  #ENEMY_SIGHT_X,d3
        move.w  d3,d2
        add.w   d0,d2
        lsr.w   #1,d2
        cmp.w   d3,d2
        bhs.s   .known
        subi.w  #ENEMY_SIGHT_X-ENEMY_SIGHT_Y,d3
        move.w  d3,d2
        add.w   d1,d2
        lsr.w   #1,d2
        cmp.w   d3,d2
.known:
        slo     ENEMY_SEEN+1(a2)

        jsr     MapAngle
        move.w  d0,ENEMY_BEARING(a2)
        move.w  d1,ENEMY_DISTANCE(a2)
.done:
        rts

; Keeps the nearest target, for the arrow. It may be past the map's range, so
; the measure is the rough one of across plus down.
ConsiderTarget:
        move.w  ENEMY_DX(a2),d0
        bpl.s   .across
        neg.w   d0
.across:
        move.w  ENEMY_DY(a2),d1
        bpl.s   .down
        neg.w   d1
.down:
        add.w   d1,d0
        cmp.w   (NearestTargetGap).w,d0
        bhs.s   .done
        move.w  d0,(NearestTargetGap).w
        move.w  a2,(NearestTarget).w
.done:
        rts

; Puts a live enemy that is in range on its list. The sights take the nearest one ahead.
ListEnemy:
        move.w  KIND_LAYER(a3),d1
        beq.s   .counted
        addq.w  #1,(EnemiesHunting).w
.counted:
        tst.w   ENEMY_SEEN(a2)
        bne.s   .seen
        move.w  a2,(a6)+
        rts
.seen:
        tst.w   d1
        beq.s   .ground
        move.w  a2,(a4)+
        bra.s   .sights
.ground:
        move.w  a2,(a5)+
.sights:
        moveq   #LOCK_CONE,d0
        add.w   ENEMY_BEARING(a2),d0
        sub.w   (PlayerHeading).w,d0
        cmpi.b  #2*LOCK_CONE,d0
        bhi.s   .done
        move.w  ENEMY_DISTANCE(a2),d0
        cmp.w   (LockedDistance).w,d0
        bhs.s   .done
        move.w  d0,(LockedDistance).w
        move.w  a2,(LockedEnemy).w
.done:
        rts

; ------------------------------------------------------------------------------
; ReadyToFire
;
; Counts down the reload. An enemy fires only from on screen, and only when the
; distance stored in the map is inside its kind's range.
;
; In:      a2 = the enemy, a3 = its kind
; Out:     the C flag is set if it may fire
; Changes: d0
; ------------------------------------------------------------------------------
ReadyToFire:
        tst.w   ENEMY_RELOAD(a2)
        beq.s   .loaded
        subq.w  #1,ENEMY_RELOAD(a2)
        rts
.loaded:
        tst.w   ENEMY_SEEN(a2)
        beq.s   .done
        tst.w   (GameMode).w
        bne.s   .done
        move.w  ENEMY_DISTANCE(a2),d0
        cmp.w   KIND_RANGE(a3),d0
.done:
        rts

; Ends a thought. A heading changes slowly, so it is acted on at every other one.
FollowHeading:
        btst    #1,d6
        beq.s   MoveAsHeading
        rts

; In: a2 = an enemy, a3 = its kind. Sets its velocity and its picture from its heading.
MoveAsHeading:
        move.w  KIND_SPEED(a3),d1
        bsr     SetCourse
        move.w  BODY_HEADING(a2),d0
        bsr     ArtFacing
        move.w  d0,d2
        mulu.w  KIND_FRAME_TILES(a3),d0
        movea.w KIND_ART(a3),a0
        add.w   (a0),d0
        or.w    d1,d0
        move.w  d0,ENEMY_POSE(a2)
        add.w   d2,d1                   ; its shadow has the same frame, of nine tiles
        lsl.w   #3,d2
        add.w   d2,d1
        add.w   (SilhouetteTile).w,d1
        move.w  d1,ENEMY_EXTRA(a2)
        rts
