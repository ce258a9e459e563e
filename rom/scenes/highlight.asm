; The VDP's own shading. In shadow/highlight mode, two colours of PAL3 stop being colours:
; a sprite's pixel of 15 halves what the planes show there, and one of 14 brightens it.

LIGHT_STATION_X equ 240                 ; its centre: on whole cells, so a plane can hold it too
LIGHT_STATION_Y equ 112
LIGHT_DROP      equ 14                  ; how far the plane's shadow falls, right and down
SHADOW_OPERATOR equ 15
HIGHLIGHT_OPERATOR equ 14

        variables
LightMode       rs.w 1                  ; knob: 1 = shadow/highlight mode is on
LightBackdrop   rs.w 1                  ; knob: 0 black, 1 islands, 2 desert, 3 winter
LightAngle      rs.w 1                  ; knob: the byte angle that the station's light comes from
LightTurn       rs.w 1                  ; knob, once AutoPlay is 0: the station's byte angle
LightAsSprite   rs.w 1                  ; knob: 1 makes the station a sprite, not part of plane A
LightDusk       rs.w 1                  ; knob: columns, from the left, that are low priority
LightSpotKind   rs.w 1                  ; knob: the disc is 0 shadow, 1 highlight, 2 not there
LightSpot       rs.b 0
LightSpotX      rs.l 1                  ; knobs: the disc's centre; write whole pixels as words
LightSpotY      rs.l 1
LightSpotAngle  rs.w 1
LightPlane      rs.b 0
LightPlaneX     rs.l 1                  ; knobs, once AutoPlay is 0
LightPlaneY     rs.l 1
LightPlaneAngle rs.w 1
LightShown      rs.w 1                  ; the backdrop, dusk and station that are drawn now
LightCells      rs.l 1
LightTile       rs.w 1                  ; 16 tiles each: dark disc, bright disc, crescent, station
DropShadowTile  rs.w 1
        endVariables

LightStart:
        lea     LightLabels(pc),a0
        bsr     BeginTwoPanelLesson
        bsr     LoadPlayer
        usePalette ArtRampPalette,1
        move.w  #$0E0E,(Palettes+3*PALETTE_BYTES+SHADOW_OPERATOR*2).w ; seen with the mode off
        move.w  #$0EE0,(Palettes+3*PALETTE_BYTES+HIGHLIGHT_OPERATOR*2).w
        loadArt ArtShadow,ART_SHADOW_TILES,PAL3|HIGH_PRIORITY,DropShadowTile
        lea     ArtStation,a0
        moveq   #4*SHADOW_TILES,d0
        jsr     VramAlloc
        move.w  d0,(LightTile).w
        jsr     VramMarkCommon

        moveq   #0,d0
        bsr     SeekLightTiles
        moveq   #-1,d2
        lea     ArtBall,a0
        move.l  #SHADOW_OPERATOR*$11111111,d3
        bsr     SendOperator
        lea     ArtBall,a0
        move.l  #HIGHLIGHT_OPERATOR*$11111111,d3
        bsr     SendOperator

        move.w  #1,(LightMode).w
        move.w  #160,(LightAngle).w
        move.w  #1,(LightSpotKind).w
        move.w  #96,(LightSpotX).w
        move.w  #112,(LightSpotY).w
        move.w  #160,(LightPlaneX).w
        move.w  #72,(LightPlaneY).w
        move.w  #1,(LightBackdrop).w
        moveq   #-1,d0
        move.l  d0,(LightCells).w
        rts

LightUpdate:
        cycleOn LightSpotKind,3,BUTTON_A
        cycleOn LightMode,2,BUTTON_B
        lsl.w   #3,d1                   ; MODE4_SHADOW, or not
        addi.w  #VDP_MODE4+MODE4_H40,d1
        move.w  d1,VDP_CONTROL
        moveq   #3,d2
        and.w   (LightBackdrop).w,d2
        cmp.w   (LightShown).w,d2
        beq.s   .steer
        move.w  d2,(LightShown).w
        bsr     LoadBackdrop
.steer:
        lea     (LightSpot).w,a2
        bsr     SteerOnScreen
        tst.w   (AutoPlay).w
        beq.s   .draw
        addq.b  #1,(LightTurn+1).w
        lea     (LightPlane).w,a2
        move.w  #128,d2
        moveq   #56,d3
        bsr     FlyEight
.draw:
        bsr.s   DrawLightSprites
        lea     ArtStation,a0
        move.w  (LightTurn).w,d0
        bsr     FindTurnedFrame
        moveq   #3*SHADOW_TILES,d0
        add.w   (LightTile).w,d0
        lsl.w   #5,d0
        move.w  #SHADOW_BYTES,d1
        jsr     DmaQueueAdd
        bsr     ShowLesson

        moveq   #2*SHADOW_TILES,d0      ; the crescent: wherever the shadow's grey is 2 or more
        bsr     SeekLightTiles
        move.w  (LightAngle).w,d0
        bsr     FindMask
        move.l  #$66666666,d2
        moveq   #-1,d3
        bsr     SendOperator
        bra     DrawLightCells

; ------------------------------------------------------------------------------
; DrawLightSprites
;
; From front to back. The VDP keeps one sprite pixel for each place, the first it
; finds, and only then asks whether it is an operator. So the disc and the
; crescent cut holes in the sprites behind them, and cannot shade them.
; ------------------------------------------------------------------------------
DrawLightSprites:
        move.w  #SPRITE_32X32,d3
        move.w  (LightSpotKind).w,d4
        cmpi.w  #2,d4
        beq.s   .plane
        move.w  (LightSpotX).w,d0
        move.w  (LightSpotY).w,d1
        move.w  #PAL3|HIGH_PRIORITY,d2
        bsr.s   .part
.plane:
        lea     (LightPlane).w,a2
        bsr     DrawPlayer
        move.w  #PAL3|HIGH_PRIORITY,d2
        moveq   #2,d4
        bsr.s   .atStation
        tst.w   (LightAsSprite).w
        beq.s   .dropShadow
        move.w  #PAL1|HIGH_PRIORITY,d2
        moveq   #3,d4
        bsr.s   .atStation
.dropShadow:
        moveq   #LIGHT_DROP,d0
        moveq   #LIGHT_DROP,d1
        add.w   MOVER_X(a2),d0
        add.w   MOVER_Y(a2),d1
        move.w  (DropShadowTile).w,d2
        move.w  #SPRITE_24X24,d3
        move.w  MOVER_ANGLE(a2),d4
        bra     DrawTurned
.atStation:
        move.w  #LIGHT_STATION_X,d0
        moveq   #LIGHT_STATION_Y,d1
.part:
        add.w   (LightTile).w,d2
        bra     DrawFrame

; In: d0.w = how many tiles past LightTile to aim the data port.
SeekLightTiles:
        add.w   (LightTile).w,d0
        lsl.w   #5,d0
        jmp     VramSeek

; ------------------------------------------------------------------------------
; SendOperator
;
; Makes a one-colour silhouette of a 32 by 32 sprite, eight pixels at a time, and
; writes it to the data port.
;
; In:      a0 = tiles, d2.l = the bits of a pixel that put it in the silhouette
;          d3.l = the colour (both repeated for all eight pixels)
; Changes: d0, d1, d4, a0
; ------------------------------------------------------------------------------
SendOperator:
        moveq   #SHADOW_BYTES/4-1,d4
.row:
        move.l  (a0)+,d0
        and.l   d2,d0
        bsr     MarkOpaque              ; 1 for each pixel that had any of those bits
        move.l  d0,d1
        lsl.l   #4,d0
        sub.l   d1,d0                   ; times 15
        and.l   d3,d0
        move.l  d0,VDP_DATA
        dbra    d4,.row
        rts

; Redraws plane A between the lines of text, if LightDusk or LightAsSprite has changed.
DrawLightCells:
        move.l  (LightAsSprite).w,d0    ; and LightDusk
        cmp.l   (LightCells).w,d0
        beq.s   .done
        move.l  d0,(LightCells).w
        bsr.s   LightRows
        tst.w   (LightAsSprite).w
        bne.s   .done

        move.w  (LightTile).w,d3
        addi.w  #PAL1+HIGH_PRIORITY+3*SHADOW_TILES,d3
        move.w  #VRAM_PLANE_A+(LIGHT_STATION_Y/8-2)*PLANE_ROW_BYTES+(LIGHT_STATION_X/8-2)*2,d0
        moveq   #4,d1
        moveq   #4,d2
        lea     .spriteOrder(pc),a0
        jmp     DrawMap
.done:
        rts
.spriteOrder:                           ; a sprite's tiles run down its columns
        dc.w    0,4,8,12,1,5,9,13,2,6,10,14,3,7,11,15

; Blanks plane A between the panels. Where both planes are low priority the VDP shades
; everything. Plane B is low throughout, so these cells decide, though they show nothing.
LightRows:
        moveq   #TITLE_ROW+2,d2
.row:
        moveq   #0,d0
        move.w  d2,d1
        jsr     TextAt
        moveq   #0,d1
.cell:
        moveq   #0,d0
        cmp.w   (LightDusk).w,d1
        blo.s   .write
        move.w  #HIGH_PRIORITY,d0
.write:
        move.w  d0,VDP_DATA
        addq.w  #1,d1
        cmpi.w  #SCREEN_WIDTH/8,d1
        blo.s   .cell
        addq.w  #1,d2
        cmpi.w  #PANEL_ROW,d2
        blo.s   .row
        rts

LightLabels:
        dc.b    2,TITLE_ROW,"SHADOW/HIGHLIGHT",0,END_OF_LABELS
        dc.b    END_OF_LABELS
        dc.b    2,HINT_ROW,"PAD:MOVE A:DISC B:MODE ON/OFF C:MENU",0,END_OF_LABELS
        even
