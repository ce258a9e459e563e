; Aiming: the player points at the enemy by any of five methods, and a row of dots shows
; exactly where the answer leads.

AIM_SEARCH      equ 0
AIM_MAP         equ 1
AIM_LOG         equ 2
AIM_DIVIDE      equ 3
AIM_CORDIC      equ 4
AIM_METHOD_COUNT equ 5

AIM_DOTS        equ 16
AIM_DOT_PIXELS  equ 14

        variables
AimMethod       rs.w 1                  ; knob
AimRoutine      rs.l 1                  ; knob: if not 0, a trap to call in the method's place
AimZoom         rs.w 1                  ; knob: 1 draws positions halved, so 640 by 448 fits
AimPlayer       rs.b 0
AimPlayerX      rs.l 1                  ; knobs: write whole pixels as words
AimPlayerY      rs.l 1
AimAngle        rs.w 1                  ; result: the byte angle; it keeps the last good one
AimEnemy        rs.b 0
AimEnemyX       rs.l 1                  ; knobs, once AutoPlay is 0
AimEnemyY       rs.l 1
AimEnemyAngle   rs.w 1
AimDx           rs.w 1                  ; results: the enemy, seen from the player
AimDy           rs.w 1
AimAnswer       rs.w 1                  ; result: the routine's d0, which is -1 out of range
AimDistance     rs.w 1                  ; result: the map's d1, or -1 from the other methods
CrosshairTile   rs.w 1
        endVariables

AimRoutines:
        dc.l    SearchAngle,MapAngle,LogAngle,DivideAngle,CordicAngle

AimStart:
        lea     AimLabels(pc),a0
        bsr     BeginTwoPanelLesson
        bsr     LoadPlayer
        bsr     LoadFighter
        loadArt ArtCrosshair,ART_CROSSHAIR_TILES,PAL0|HIGH_PRIORITY,CrosshairTile
        move.w  #AIM_MAP,(AimMethod).w
        move.w  #112,(AimPlayerX).w
        move.w  #152,(AimPlayerY).w
        move.w  #240,(AimEnemyX).w
        move.w  #72,(AimEnemyY).w
        lea     GroundIslands(pc),a2
        bra     LoadGround

AimUpdate:
        cycleOn AimMethod,AIM_METHOD_COUNT,BUTTON_A
        lea     (AimEnemy).w,a2
        bsr     SteerOnScreen
        tst.w   (AutoPlay).w
        beq.s   .aim
        move.w  #136,d2
        moveq   #64,d3
        bsr     FlyEight
.aim:
        bsr.s   TakeAim
        bsr     DrawAim
        bsr     ShowLesson
        showChoice 30,TITLE_ROW,AimMethodNames,AimMethod
        showNumber 4,STATUS_ROW,(AimDx).w,4
        showNumber 12,STATUS_ROW,(AimDy).w,4
        showNumber 24,STATUS_ROW,(AimAnswer).w,4
        showNumber 34,STATUS_ROW,(AimDistance).w,4
        rts

; ------------------------------------------------------------------------------
; TakeAim
;
; Subtracting the player's position puts the player at the origin. Every method
; takes the offset that is left.
; ------------------------------------------------------------------------------
TakeAim:
        move.w  (AimEnemyX).w,d0
        move.w  (AimEnemyY).w,d1
        sub.w   (AimPlayerX).w,d0
        sub.w   (AimPlayerY).w,d1
        movem.w d0-d1,(AimDx).w

        move.w  (AimMethod).w,d2
        move.l  (AimRoutine).w,d3
        bne.s   .call
        move.w  d2,d3
        lsl.w   #2,d3
        lea     AimRoutines(pc),a0
        move.l  (a0,d3.w),d3
.call:
        movea.l d3,a0
        jsr     (a0)
        cmpi.w  #AIM_MAP,d2
        beq.s   .record
        moveq   #-1,d1                  ; only the map knows the distance
.record:
        movem.w d0-d1,(AimAnswer).w
        tst.w   d0
        bmi.s   .done
        cmpi.w  #AIM_SEARCH,d2
        bne.s   .byteAngle
        mulu.w  #256,d0                 ; the search answers in the sine table's steps
        addi.l  #SINE_TURN/2,d0
        divu.w  #SINE_TURN,d0
.byteAngle:
        andi.w  #$FF,d0
        move.w  d0,(AimAngle).w
.done:
        rts

DrawAim:
        move.w  (AimDistance).w,d1
        bmi.s   .planes
        move.w  (AimAngle).w,d0         ; the crosshair is where the map believes the enemy is
        bsr     Polar
        swap    d0
        swap    d1
        add.w   (AimPlayerX).w,d0
        add.w   (AimPlayerY).w,d1
        bsr.s   .zoom
        move.w  (CrosshairTile).w,d2
        move.w  #SPRITE_16X16,d3
        moveq   #0,d4
        bsr     DrawFrame
.planes:
        lea     (AimEnemy).w,a2
        move.w  (EnemyTile).w,d2
        move.w  #SPRITE_24X24,d3
        bsr.s   .plane
        lea     (AimPlayer).w,a2
        move.w  (PlayerTile).w,d2
        move.w  #SPRITE_32X32,d3
        bsr.s   .plane

        tst.w   (AimAnswer).w
        bmi.s   .done
        bsr.s   .place
        move.w  d0,d2
        move.w  d1,d3
        move.w  (AimAngle).w,d0
        moveq   #AIM_DOT_PIXELS,d1
        moveq   #AIM_DOTS,d4
        bra     DrawSightLine
.plane:
        bsr.s   .place
        move.w  MOVER_ANGLE(a2),d4
        bra     DrawTurned
.place:
        move.w  MOVER_X(a2),d0
        move.w  MOVER_Y(a2),d1
.zoom:
        move.w  (AimZoom).w,d4
        asr.w   d4,d0
        asr.w   d4,d1
.done:
        rts

AimMethodNames:
        dc.b    "  SEARCH",0,"     MAP",0,"    LOGS",0,"DIVISION",0,"  CORDIC",0
AimLabels:
        dc.b    2,TITLE_ROW,"AIMING",0,END_OF_LABELS
        dc.b    2,STATUS_ROW,"DX      DY       ANGLE      DIST",0,END_OF_LABELS
        dc.b    2,HINT_ROW,"PAD:MOVE THE ENEMY  A:METHOD  C:MENU",0,END_OF_LABELS
        even
