; The sine table at work: a ship under thrust and gravity. Angles here are in the table's
; own steps, SINE_TURN to the circle, which are degrees unless the table is resized.

ORBIT_GRAVITY   equ 0                   ; modes: falling round the planet,
ORBIT_STEER     equ 1                   ; flying at a steady speed and turning,
ORBIT_DIAL      equ 2                   ; or standing on a circle at ShipAngle
ORBIT_MODE_COUNT equ 3

PLANET_X        equ SCREEN_WIDTH/2
PLANET_Y        equ SCREEN_HEIGHT/2
PLANET_RADIUS   equ 28
ORBIT_RADIUS    equ 72
ORBIT_PULL      equ 256                 ; pixels a frame a frame, at a distance of one pixel
ORBIT_SPEED     equ 123576              ; sqrt(ORBIT_PULL / ORBIT_RADIUS): what a circle needs
SHIP_THRUST     equ 1200

        variables
OrbitMode       rs.w 1                  ; knob
OrbitRoutine    rs.l 1                  ; knob: SinCos, or one of its traps
OrbitPull       rs.w 1                  ; knob: the strength of gravity
OrbitSpeed      rs.w 1                  ; knob, when steering: 256ths of a pixel a frame
OrbitTurn       rs.w 1                  ; knob, when steering or dialling: steps in each turn,
OrbitTurnFrames rs.w 1                  ; knob: and frames between turns, while AutoPlay is on
OrbitRestart    rs.w 1                  ; knob: not 0 puts the ship back and wipes its trail
ShipEngine      rs.w 1                  ; knob: not 0 fires the engine, as B does
ShipAngle       rs.w 1                  ; knob: where it points
ShipX           rs.l 1                  ; knobs and results, all with 16 bits of fraction
ShipY           rs.l 1
ShipSpeedX      rs.l 1
ShipSpeedY      rs.l 1
ShipCos         rs.w 1                  ; results: what OrbitRoutine made of ShipAngle
ShipSin         rs.w 1
OrbitLosses     rs.w 1                  ; result: ships that hit the planet or left for good
OrbitTurnTimer  rs.w 1
ShipTiles       rs.w 2                  ; coasting, and with a flame
        endVariables

OrbitStart:
        lea     OrbitLabels(pc),a0
        bsr     BeginLesson
        bsr     DrawStars
        move.w  #VRAM_PLANE_B+(PLANET_Y/8-4)*PLANE_ROW_BYTES+(PLANET_X/8-4)*2,d2
        bsr     DrawPlanet
        loadArt ArtShip,ART_SHIP_TILES,PAL0,ShipTiles
        loadArt ArtShipThrust,ART_SHIP_THRUST_TILES,PAL0,ShipTiles+2
        bsr     StartTrail
        move.l  #SinCos,(OrbitRoutine).w
        move.w  #ORBIT_PULL,(OrbitPull).w
        move.w  #ORBIT_RADIUS*1608/SINE_TURN,(OrbitSpeed).w ; 1608 is 2 pi, in 256ths
        move.w  #1,(OrbitTurn).w
        move.w  #1,(OrbitTurnFrames).w
LaunchShip:
        move.l  #PLANET_X<<16,(ShipX).w
        move.l  #(PLANET_Y-ORBIT_RADIUS)<<16,(ShipY).w
        move.l  #ORBIT_SPEED,(ShipSpeedX).w
        clr.l   (ShipSpeedY).w
        clr.w   (ShipAngle).w
        clr.w   (OrbitTurnTimer).w
        rts

OrbitUpdate:
        bsr     OrbitReadPad
        tst.w   (OrbitRestart).w
        beq.s   .move
        clr.w   (OrbitRestart).w
        bsr.s   LaunchShip
        bsr     WipeTrail
.move:
        move.w  (OrbitMode).w,d0
        lsl.w   #2,d0
        movea.l .modes(pc,d0.w),a0
        jsr     (a0)
        bsr     DrawShip
        bsr     ShowLesson
        move.w  (ShipX).w,d0
        move.w  (ShipY).w,d1
        bsr     PlotTrail
        bra     PrintOrbit
.modes:
        dc.l    FallShip,SteerShip,DialShip

; ------------------------------------------------------------------------------
; Push
;
; Turns a strength and a direction into a change in x and a change in y. This is
; all that a game wants a sine table for.
;
; In:      d0.w = the angle, d2.w = the strength
; Out:     d0.l, d1.l = strength times cosine, and times sine
; Changes: d3, a0, a1
; ------------------------------------------------------------------------------
Push:
        movea.l (OrbitRoutine).w,a0
        jsr     (a0)                    ; SinCos, and fall through

; ------------------------------------------------------------------------------
; Stretch
;
; Makes a vector of length 1 as long as a strength.
;
; In:      d0.w = cosine, d1.w = sine, d2.w = the strength
; Out:     d0.l, d1.l = each times the strength, in the strength's own units
; Changes: d3
; ------------------------------------------------------------------------------
Stretch:
        muls.w  d2,d0
        muls.w  d2,d1
        moveq   #SINE_FRACTION_BITS,d3
        asr.l   d3,d0                   ; drop the table's fraction bits
        asr.l   d3,d1
        rts

; ------------------------------------------------------------------------------
; FallShip
;
; Gravity is a push toward the planet that weakens with the square of the
; distance. Thrust is a push the way the ship points. Both change its speed, and
; its speed changes its position.
; ------------------------------------------------------------------------------
FallShip:
        move.l  #PLANET_X<<16,d0
        move.l  #PLANET_Y<<16,d1
        sub.l   (ShipX).w,d0
        sub.l   (ShipY).w,d1
        add.l   d0,d0
        add.l   d1,d1
        swap    d0                      ; the way to the planet, in half pixels
        swap    d1
        move.w  d0,d4
        move.w  d1,d5
        muls.w  d4,d4
        muls.w  d5,d5
        add.l   d5,d4
        lsr.l   #2,d4                   ; the distance squared, in pixels
        cmpi.l  #PLANET_RADIUS*PLANET_RADIUS,d4
        blo.s   .lost
        cmpi.l  #220*220,d4
        bhi.s   .lost

        jsr     SearchAngle
        move.w  d0,d5
        moveq   #0,d2
        move.w  (OrbitPull).w,d2
        swap    d2
        divu.w  d4,d2
        bvs.s   .lost                   ; no ship could stand such a pull
        bmi.s   .lost
        bsr.s   .accelerate

        tst.w   (AutoPlay).w
        beq.s   .engine
        subi.w  #SINE_TURN/4,d5         ; left alone, it points along its orbit
        move.w  d5,(ShipAngle).w
.engine:
        bsr     PointShip
        bsr     IsEngineOn
        beq.s   MoveShip
        move.w  (ShipAngle).w,d0
        move.w  #SHIP_THRUST,d2
        bsr.s   .accelerate
        bra.s   MoveShip
.accelerate:
        bsr     Push
        add.l   d0,(ShipSpeedX).w
        add.l   d1,(ShipSpeedY).w
        rts
.lost:
        addq.w  #1,(OrbitLosses).w
        bra     LaunchShip

MoveShip:
        movem.l (ShipSpeedX).w,d0-d1
        add.l   d0,(ShipX).w
        add.l   d1,(ShipY).w
        rts

; With no gravity, a ship that turns evenly should come back to where it began.
SteerShip:
        bsr.s   TurnShip
        move.w  (OrbitSpeed).w,d2
        bsr.s   ScaleHeading
        asr.l   #8,d0
        asr.l   #8,d1
        movem.l d0-d1,(ShipSpeedX).w
        bra.s   MoveShip

DialShip:
        bsr.s   TurnShip
        moveq   #ORBIT_RADIUS,d2
        bsr.s   ScaleHeading
        addi.l  #PLANET_X<<16,d0
        addi.l  #PLANET_Y<<16,d1
        movem.l d0-d1,(ShipX).w
        rts

; In: d2.w = a length. Out: d0.l, d1.l = that far along the heading, with 16 bits of fraction.
ScaleHeading:
        movem.w (ShipCos).w,d0-d1
        muls.w  d2,d0
        muls.w  d2,d1
        moveq   #16-SINE_FRACTION_BITS,d3
        asl.l   d3,d0
        asl.l   d3,d1
        rts

TurnShip:
        tst.w   (AutoPlay).w
        beq.s   PointShip
        move.w  (OrbitTurnTimer).w,d0
        cmp.w   (OrbitTurnFrames).w,d0
        blo.s   .wait
        clr.w   (OrbitTurnTimer).w
        move.w  (OrbitTurn).w,d0
        add.w   d0,(ShipAngle).w
.wait:
        addq.w  #1,(OrbitTurnTimer).w   ; and fall through

; Brings ShipAngle within one turn, and looks it up.
PointShip:
        move.w  (ShipAngle).w,d0
        ext.l   d0
        divs.w  #SINE_TURN,d0
        swap    d0
        tst.w   d0
        bpl.s   .inRange
        addi.w  #SINE_TURN,d0
.inRange:
        move.w  d0,(ShipAngle).w
        movea.l (OrbitRoutine).w,a0
        jsr     (a0)
        movem.w d0-d1,(ShipCos).w
        rts

; Out: the zero flag, clear if it is on.
IsEngineOn:
        moveq   #1<<BUTTON_B,d0
        and.b   (PadHeld).w,d0
        or.w    (ShipEngine).w,d0
        rts

DrawShip:
        move.w  (ShipTiles).w,d2
        bsr.s   IsEngineOn
        beq.s   .draw
        move.w  (ShipTiles+2).w,d2
.draw:
        move.w  (ShipAngle).w,d4
        mulu.w  #$10000/SINE_TURN,d4
        lsr.l   #8,d4                   ; a byte angle
        move.w  (ShipX).w,d0
        move.w  (ShipY).w,d1
        move.w  #SPRITE_24X24,d3
        bra     DrawTurned

OrbitReadPad:
        cycleOn OrbitMode,ORBIT_MODE_COUNT,BUTTON_A
        btst    #BUTTON_A,(PadPressed).w
        beq.s   .turn
        move.w  #1,(OrbitRestart).w
        move.w  #1,(AutoPlay).w
.turn:
        moveq   #SINE_TURN/128+1,d0
        btst    #BUTTON_RIGHT,(PadHeld).w
        bne.s   .steer
        neg.w   d0
        btst    #BUTTON_LEFT,(PadHeld).w
        beq.s   .done
.steer:
        add.w   d0,(ShipAngle).w
        clr.w   (AutoPlay).w
.done:
        rts

PrintOrbit:
        showChoice 31,TITLE_ROW,OrbitModeNames,OrbitMode
        showNumber 8,STATUS_ROW,(ShipAngle).w,4
        showNumber 19,STATUS_ROW,(ShipCos).w,6
        showNumber 32,STATUS_ROW,(ShipSin).w,6
        rts

OrbitModeNames:
        dc.b    "GRAVITY",0,"  STEER",0,"   DIAL",0
OrbitLabels:
        dc.b    2,TITLE_ROW,"THE SINE TABLE",0,END_OF_LABELS
        dc.b    2,STATUS_ROW,"ANGLE        COS          SIN",0,END_OF_LABELS
        dc.b    2,HINT_ROW,"L/R:TURN  B:THRUST  A:MODE  C:MENU",0,END_OF_LABELS
        even
