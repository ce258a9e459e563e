; Facing the player: a turret that stands and a fighter that gives chase. Each turns
; toward the player as fast as it is allowed, and is drawn with the nearest frame.

FACE_DOTS       equ 8
FACE_DOT_PIXELS equ 12

; Each is a mover, whose position and angle are knobs, and these results:
        rsset   MOVER_SIZE
FACER_WANTED    rs.w 1                  ; the byte angle to the player
FACER_FRAME     rs.w 1                  ; what FaceRoutine made of MOVER_ANGLE
FACER_FLIPS     rs.w 1
FACER_SIZE      rs.b 0

        variables
FaceRoutine     rs.l 1                  ; knob: FacingFrame, or the trap FacingFrameNoBias
FaceTurnRate    rs.w 1                  ; knob: most steps a frame; 0 holds still, 128 is no limit
FaceLongWay     rs.w 1                  ; knob: 1 forgets that angles wrap, which is a trap
FaceNoFlips     rs.w 1                  ; knob: 1 draws the stored frames as they are
FaceNoFighter   rs.w 1                  ; knob: 1 leaves the turret alone with the player
FacePlayer      rs.b 0
FacePlayerX     rs.l 1                  ; knobs, once AutoPlay is 0: write whole pixels as words
FacePlayerY     rs.l 1
FacePlayerAngle rs.w 1
FaceTurret      rs.b FACER_SIZE
FaceFighter     rs.b FACER_SIZE
FaceGunTile     rs.w 1
FaceBaseTile    rs.w 1
        endVariables

FaceStart:
        lea     FaceLabels(pc),a0
        bsr     BeginTwoPanelLesson
        bsr     LoadPlayer
        bsr     LoadFighter
        loadArt ArtTurretGun,ART_TURRET_GUN_TILES,PAL1,FaceGunTile
        loadArt ArtTurretBase,ART_TURRET_BASE_TILES,PAL1,FaceBaseTile
        move.l  #FacingFrame,(FaceRoutine).w
        move.w  #2,(FaceTurnRate).w
        move.w  #240,(FacePlayerX).w
        move.w  #72,(FacePlayerY).w
        move.w  #SCREEN_WIDTH/2,(FaceTurret+MOVER_X).w
        move.w  #SCREEN_HEIGHT/2,(FaceTurret+MOVER_Y).w
        move.w  #56,(FaceFighter+MOVER_X).w
        move.w  #160,(FaceFighter+MOVER_Y).w

        move.w  ArtDesertPads,d0        ; look at a piece of ground that has room for a turret
        move.w  ArtDesertPads+2,d1
        subi.w  #SCREEN_WIDTH/2,d0
        subi.w  #SCREEN_HEIGHT/2,d1
        move.w  d0,(ScrollBX).w
        move.w  d1,(ScrollBY).w
        lea     GroundDesert(pc),a2
        bra     LoadGround

FaceUpdate:
        bsr     FaceReadPad
        tst.w   (AutoPlay).w
        beq.s   .player
        move.w  #128,d2
        moveq   #64,d3
        bsr     FlyEight
.player:
        bsr     DrawPlayer

        tst.w   (FaceNoFighter).w
        bne.s   .turret
        lea     (FaceFighter).w,a2
        bsr.s   TurnToPlayer
        tst.w   (AutoPlay).w
        beq.s   .fighter
        move.w  #256,d1
        bsr     MoveForward
.fighter:
        move.w  (EnemyTile).w,d2
        bsr     DrawFacer
.turret:
        lea     (FaceTurret).w,a2
        bsr.s   TurnToPlayer
        move.w  (FaceGunTile).w,d2
        bsr     DrawFacer
        bsr     DrawTurretBase
        bsr     ShowLesson
        showNumber 8,STATUS_ROW,(FaceTurret+MOVER_ANGLE).w,3
        showNumber 21,STATUS_ROW,(FaceTurret+FACER_FRAME).w,2
        showNumber 35,STATUS_ROW,(FaceTurnRate).w,3
        rts

; ------------------------------------------------------------------------------
; TurnToPlayer
;
; The turn that is needed is one angle less the other. Read as a signed byte, that
; difference is always the short way round: 250 steps right become 6 steps left.
;
; In:      a2 = a turret or fighter
; ------------------------------------------------------------------------------
TurnToPlayer:
        move.w  (FacePlayerX).w,d0
        move.w  (FacePlayerY).w,d1
        sub.w   MOVER_X(a2),d0
        sub.w   MOVER_Y(a2),d1
        jsr     LogAngle
        move.w  d0,FACER_WANTED(a2)
        bmi.s   .done                   ; out of range

        sub.w   MOVER_ANGLE(a2),d0
        tst.w   (FaceLongWay).w
        bne.s   .limit
        ext.w   d0                      ; the short way round
.limit:
        move.w  (FaceTurnRate).w,d1
        cmp.w   d1,d0
        bgt.s   .turn
        neg.w   d1
        cmp.w   d1,d0
        blt.s   .turn
        move.w  d0,d1                   ; near enough to get there in one go
.turn:
        add.b   d1,MOVER_ANGLE+1(a2)    ; a byte wraps by itself
.done:
        rts

; In: a2 = a turret or fighter, d2.w = its art's first tile and palette.
DrawFacer:
        move.w  MOVER_ANGLE(a2),d0
        movea.l (FaceRoutine).w,a0
        jsr     (a0)
        movem.w d0-d1,FACER_FRAME(a2)
        move.w  d0,d4
        tst.w   (FaceNoFlips).w
        bne.s   .draw
        or.w    d1,d2
.draw:
        move.w  MOVER_X(a2),d0
        move.w  MOVER_Y(a2),d1
        move.w  #SPRITE_24X24,d3
        bra     DrawFacing

; The base goes behind the gun, and behind both go dots along its true angle.
DrawTurretBase:
        move.w  MOVER_X(a2),d0
        move.w  MOVER_Y(a2),d1
        move.w  (FaceBaseTile).w,d2
        moveq   #0,d4
        bsr     DrawFrame
        move.w  MOVER_X(a2),d2
        move.w  MOVER_Y(a2),d3
        move.w  MOVER_ANGLE(a2),d0
        moveq   #FACE_DOT_PIXELS,d1
        moveq   #FACE_DOTS,d4
        bra     DrawSightLine

; Out: a2 = the player.
FaceReadPad:
        btst    #BUTTON_A,(PadPressed).w
        beq.s   .steer
        move.w  (FaceTurnRate).w,d0
        add.b   d0,d0                   ; 1, 2, 4 ... 128, and round again
        bne.s   .rate
        moveq   #1,d0
.rate:
        move.w  d0,(FaceTurnRate).w
.steer:
        lea     (FacePlayer).w,a2
        bra     SteerOnScreen

FaceLabels:
        dc.b    2,TITLE_ROW,"FACING THE PLAYER",0,END_OF_LABELS
        dc.b    2,STATUS_ROW,"ANGLE      PICTURE     TURN RATE",0,END_OF_LABELS
        dc.b    2,HINT_ROW,"PAD:FLY  A:TURN RATE  C:MENU",0,END_OF_LABELS
        even
