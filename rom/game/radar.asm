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

; The crosshair marks what a missile would chase. While the nearest target is out of
; sight, an arrow beside the plane points to it.
DrawSights:
        tst.w   (GameMode).w
        bne.s   .done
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
        bne.s   .done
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
.done:
        rts
