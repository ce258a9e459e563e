; Radar: the camera follows the player, and each enemy that is off the screen but within
; range leaves a marker on the screen's edge. Positions are in the world's pixels.

BLIP_LIMIT      equ 6

BLIP_FAR        equ 0                   ; states: out of range,
BLIP_MARKED     equ 1                   ; on the radar,
BLIP_SEEN       equ 2                   ; or on the screen

; An enemy is a mover, whose position is a knob once AutoPlay is 0, and these results:
        rsset   MOVER_SIZE
BLIP_BEARING    rs.w 1                  ; its byte angle from the player; -1 beyond the map
BLIP_DISTANCE   rs.w 1
BLIP_STATE      rs.w 1
BLIP_MARKER_X   rs.w 1                  ; its marker's centre on the screen, while it has one
BLIP_MARKER_Y   rs.w 1
BLIP_MARKER     rs.w 1                  ; 0 near and large, to 2 far and small
BLIP_SIZE       rs.b 0

        variables
RadarRange      rs.w 1                  ; knob: pixels
RadarCount      rs.w 1                  ; knob: how many enemies, up to BLIP_LIMIT
RadarPlayer     rs.b 0
RadarPlayerX    rs.l 1                  ; knobs: write whole pixels as words
RadarPlayerY    rs.l 1
RadarPlayerAngle rs.w 1
RadarEnemies    rs.b BLIP_LIMIT*BLIP_SIZE
MarkerTile      rs.w 1
        endVariables

RadarStart:
        lea     RadarLabels(pc),a0
        moveq   #SCREEN_ROWS,d5         ; no panels: the screen's edge belongs to the markers
        moveq   #0,d6
        bsr     BeginPanelLesson
        bsr     LoadPlayer
        bsr     LoadFighter
        loadArt ArtMarker,ART_MARKER_TILES,PAL0|HIGH_PRIORITY,MarkerTile
        move.w  #520,(RadarRange).w
        move.w  #BLIP_LIMIT,(RadarCount).w

        lea     .places(pc),a0
        lea     (RadarPlayer).w,a2
        bsr.s   .place
        lea     (RadarEnemies).w,a2
        moveq   #BLIP_LIMIT-1,d7
.enemy:
        bsr.s   .place
        lea     BLIP_SIZE(a2),a2
        dbra    d7,.enemy
        bsr     CentreCamera
        lea     GroundIslands(pc),a2
        bra     LoadGround
.place:
        move.w  (a0)+,MOVER_X(a2)
        move.w  (a0)+,MOVER_Y(a2)
        move.w  (a0)+,MOVER_ANGLE(a2)
        rts
.places:                                ; x, y and heading: the player, then the enemies
        dc.w    1024,1024,0
        dc.w    1324,1204,96,1104,964,32,724,1104,200,1024,1300,128,804,1484,0,1424,1584,64

CentreCamera:
        move.w  (RadarPlayerX).w,d0
        move.w  (RadarPlayerY).w,d1
        subi.w  #SCREEN_WIDTH/2,d0
        subi.w  #SCREEN_HEIGHT/2,d1
        move.w  d0,(ScrollBX).w
        move.w  d1,(ScrollBY).w
        rts

RadarUpdate:
        cmpi.w  #BLIP_LIMIT,(RadarCount).w
        bls.s   .steer
        move.w  #BLIP_LIMIT,(RadarCount).w
.steer:
        lea     (RadarPlayer).w,a2
        bsr     SteerByPad
        bsr     RadarCircle
        bsr.s   CentreCamera
        move.w  #SCREEN_WIDTH/2,d0
        moveq   #SCREEN_HEIGHT/2,d1
        move.w  (PlayerTile).w,d2
        move.w  #SPRITE_32X32,d3
        move.w  (RadarPlayerAngle).w,d4
        bsr     DrawTurned

        lea     (RadarEnemies).w,a2
        move.w  (RadarCount).w,d7
        bra.s   .count
.enemy:
        bsr.s   TrackEnemy
        lea     BLIP_SIZE(a2),a2
.count:
        dbra    d7,.enemy
        bsr     ShowLesson
        bsr     FollowGround
        showNumber 34,TITLE_ROW+1,(RadarRange).w,3
        rts

; ------------------------------------------------------------------------------
; TrackEnemy
;
; One look in the angle map decides everything: the distance says whether there
; is a marker and how large, and the angle says where.
;
; In:      a2 = an enemy
; ------------------------------------------------------------------------------
TrackEnemy:
        move.w  MOVER_X(a2),d5
        move.w  MOVER_Y(a2),d6
        sub.w   (RadarPlayerX).w,d5
        sub.w   (RadarPlayerY).w,d6
        move.w  d5,d0
        move.w  d6,d1
        jsr     MapAngle
        movem.w d0-d1,BLIP_BEARING(a2)

        addi.w  #SCREEN_WIDTH/2+12,d5   ; is any of its 24 pixels on the screen?
        addi.w  #SCREEN_HEIGHT/2+12,d6
        cmpi.w  #SCREEN_WIDTH+24,d5
        bhs.s   .unseen
        cmpi.w  #SCREEN_HEIGHT+24,d6
        blo.s   .seen
.unseen:
        move.w  #BLIP_FAR,BLIP_STATE(a2)
        move.w  (RadarRange).w,d2
        cmp.w   d2,d1
        bhi.s   .done                   ; unsigned, so -1 is too far as well
        move.w  #BLIP_MARKED,BLIP_STATE(a2)

        moveq   #0,d4                   ; shrink at 1/2 and 3/4 of the range
        lsr.w   #1,d2
        sub.w   d2,d1
        bls.s   .mark
        moveq   #1,d4
        lsr.w   #1,d2
        cmp.w   d2,d1
        bls.s   .mark
        moveq   #2,d4
.mark:
        jsr     RadarPosition
        movem.w d0-d1/d4,BLIP_MARKER_X(a2)
        move.w  (MarkerTile).w,d2
        moveq   #SPRITE_8X8,d3
        bra     DrawFrame
.seen:
        move.w  #BLIP_SEEN,BLIP_STATE(a2)
        moveq   #-12,d0
        moveq   #-12,d1
        add.w   d5,d0
        add.w   d6,d1
        move.w  (EnemyTile).w,d2
        move.w  #SPRITE_24X24,d3
        move.w  MOVER_ANGLE(a2),d4
        bra     DrawTurned
.done:
        rts

; Left alone, everyone flies in a wide circle. To save time, each enemy moves on
; every other frame, by twice as much.
RadarCircle:
        tst.w   (AutoPlay).w
        beq.s   .done
        moveq   #3,d2
        and.w   (SceneTicks+2).w,d2
        bne.s   .fly
        addq.b  #1,MOVER_ANGLE+1(a2)
.fly:
        move.w  #320,d1
        bsr     MoveForward

        lea     (RadarEnemies).w,a2
        btst    #0,d2
        beq.s   .half
        lea     BLIP_SIZE(a2),a2
.half:
        moveq   #BLIP_LIMIT/2-1,d7
.enemy:
        subq.b  #1,MOVER_ANGLE+1(a2)
        move.w  #448,d1
        bsr     MoveForward
        lea     2*BLIP_SIZE(a2),a2
        dbra    d7,.enemy
.done:
        rts

RadarLabels:                            ; a row further in than usual, to clear the markers
        dc.b    3,TITLE_ROW+1,"RADAR",0,END_OF_LABELS
        dc.b    28,TITLE_ROW+1,"RANGE ",0
        dc.b    3,STATUS_ROW,"PAD:FLY  C:MENU",0,END_OF_LABELS
        dc.b    END_OF_LABELS
        even
