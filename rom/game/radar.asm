; Finding what cannot be seen: markers round the screen's edge, an arrow, and the sights.

MARKER_NEAR     equ 280                 ; the map's distance picks one of three sizes
MARKER_FAR      equ 440
ARROW_DISTANCE  equ 36

; ------------------------------------------------------------------------------
; DrawRadar
;
; One marker for each enemy that is off the screen but in range. The angle from
; the map says where it goes, and the distance how large it is. Targets are amber.
; ------------------------------------------------------------------------------
DrawRadar:
        lea     (RadarList).w,a4
        moveq   #SPRITE_8X8,d3
.next:
        move.w  (a4)+,d0
        beq.s   .done
        movea.w d0,a2
        move.w  (EnemyMarkerTile).w,d2
        cmpi.w  #ROLE_TARGET,ENEMY_ROLE(a2)
        blo.s   .size
        move.w  (TargetMarkerTile).w,d2
.size:
        move.w  ENEMY_DISTANCE(a2),d0
        cmpi.w  #MARKER_NEAR,d0
        blo.s   .place
        addq.w  #1,d2
        cmpi.w  #MARKER_FAR,d0
        blo.s   .place
        addq.w  #1,d2
.place:
        move.w  ENEMY_BEARING(a2),d0
        jsr     RadarPosition
        subq.w  #4,d0                   ; from its middle to its corner
        subq.w  #4,d1
        cmpi.w  #HUD_HEIGHT+2,d1
        bge.s   .clear
        moveq   #HUD_HEIGHT+2,d1        ; the HUD covers the top of the screen
.clear:
        ori.w   #PAL0|HIGH_PRIORITY,d2
        jsr     SpriteAdd
        bra.s   .next
.done:
        rts

; The crosshair marks what a missile would chase. An arrow points to the nearest target:
; from beside the plane while it is out of sight, and then from just above it.
DrawSights:
        tst.w   (GameMode).w
        bne     .done
        move.w  (LockedEnemy).w,d0
        beq.s   .arrow
        tst.w   (MissileAmmo).w
        beq.s   .arrow
        movea.w d0,a2
        move.w  ENEMY_DX(a2),d0
        move.w  ENEMY_DY(a2),d1
        move.w  (SightsTile).w,d2
        bsr.s   .draw
.arrow:
        move.w  (NearestTarget).w,d0
        beq.s   .done
        movea.w d0,a2
        tst.w   ENEMY_SEEN(a2)
        bne.s   .above
        bsr     CourseToEnemy
        move.w  d0,d4
        moveq   #ART_ARROW_FRAME_TILES,d2
        move.w  (ArrowTile).w,d3
        bsr     PoseFor
        move.w  d0,d2
        move.w  d4,d0
        move.w  #ARROW_DISTANCE*SPEED_ONE,d1
        bsr     Velocity
        swap    d0
        swap    d1
.draw:
        ori.w   #HIGH_PRIORITY,d2
        move.w  #SPRITE_16X16,d3
        moveq   #8,d4
        bra     DrawCentred
.above:
        movea.l ENEMY_KIND(a2),a3
        move.w  KIND_HALF(a3),d1
        addq.w  #6,d1
        add.w   (Flicker+ANIM_FRAME).w,d1
        neg.w   d1
        add.w   ENEMY_DY(a2),d1
        move.w  ENEMY_DX(a2),d0
        moveq   #ART_ARROW_TILES-ART_ARROW_FRAME_TILES,d2 ; the last frame points down
        add.w   (ArrowTile).w,d2
        bra.s   .draw
.done:
        rts
