; Shadow subtraction by the 68000: object - shadow = result, side by side. The object turns
; and the light stays where it is, so the sum is done afresh on every frame.

SHADOW_TILES    equ 16                  ; a 32 by 32 sprite
SHADOW_BYTES    equ SHADOW_TILES*TILE_BYTES
SHADOW_OBJECT_X equ 80                  ; centres on the screen
SHADOW_MASK_X   equ 160
SHADOW_RESULT_X equ 240
SHADOW_Y        equ 112

SHADOW_STATION  equ 0                   ; objects: one hue, through ShadowRoutine,
SHADOW_BALL     equ 1                   ; or many, through RemapTiles

        variables
ShadowKind      rs.w 1                  ; knob: which object
ShadowRoutine   rs.l 1                  ; knob: ShadeTiles, or one of its traps
ShadowTurn      rs.w 1                  ; knob, once AutoPlay is 0: the object's byte angle
ShadowLight     rs.w 1                  ; knob: the byte angle that the light comes from
ShadowBaked     rs.w 1                  ; knob: 1 turns the light with the object, as drawn-in shading would
ShadowBackdrop  rs.w 1                  ; knob: 0 black, 1 islands, 2 desert, 3 winter
ShadowMask      rs.b SHADOW_BYTES       ; knob: tiles of greys, 0 to 7; replaced when the light moves
ShadowResult    rs.b SHADOW_BYTES       ; result
ShadowObject    rs.l 1                  ; result: where in ROM the object's tiles are now
ShadowMaskFrame rs.w 1                  ; what is loaded now
ShadowShown     rs.w 1
ShadowTile      rs.w 1                  ; the first of the three sprites' tiles
        endVariables

ShadowStart:
        lea     ShadowLabels(pc),a0
        bsr     BeginTwoPanelLesson
        usePalette ArtRampPalette,1
        usePalette RemapPalette,3
        lea     (ShadowResult).w,a0
        moveq   #3*SHADOW_TILES,d0
        jsr     VramAlloc
        move.w  d0,(ShadowTile).w
        jsr     VramMarkCommon
        move.l  #ShadeTiles,(ShadowRoutine).w
        move.w  #160,(ShadowLight).w    ; from the top left
        move.w  #-1,(ShadowMaskFrame).w
        bra     PlaceLight

ShadowUpdate:
        bsr     ShadowReadPad
        bsr     ChangeBackdrop
        tst.w   (AutoPlay).w
        beq.s   .choose
        addq.b  #1,(ShadowTurn+1).w
.choose:
        bsr     PlaceLight
        bsr     FindTurnedObject
        bsr     DrawShadowSum
        bsr     DrawShadowSigns
        movem.l ShadeRamp,d0-d3         ; on every frame, so that a new ramp shows at once
        movem.l d0-d3,(Palettes+PALETTE_BYTES+8*2).w
        bsr     ShowLesson
        tst.w   (ShadowKind).w
        bne.s   RemapObject             ; or fall through

; ------------------------------------------------------------------------------
; ShadeObject
;
; Subtracts the shadow from the object and hands the result to the VDP. By now the
; picture has begun. A game would queue the tiles for the next gap, but these
; sprites are halfway down, so writing them at once gets there before the beam.
; ------------------------------------------------------------------------------
ShadeObject:
        movea.l (ShadowRoutine).w,a4    ; ShadeTiles
        bsr.s   CallShader
        jsr     VramSeek
        lea     VDP_DATA,a1
        moveq   #SHADOW_BYTES/4-1,d0
.send:
        move.l  (a2)+,(a1)
        dbra    d0,.send
        rts

; ------------------------------------------------------------------------------
; RemapObject
;
; Remapping is too slow to beat the beam, so its tiles go the usual way: by DMA,
; in the gap before the next picture.
; ------------------------------------------------------------------------------
RemapObject:
        lea     RemapTable,a3
        lea     RemapTiles,a4
        bsr.s   CallShader
        movea.l a2,a0
        move.w  #SHADOW_BYTES,d1
        jmp     DmaQueueAdd

; In: a4 = the routine. Out: a2 = the shaded tiles, d0.w = their place in VRAM.
CallShader:
        movea.l (ShadowObject).w,a0
        lea     (ShadowMask).w,a1
        lea     (ShadowResult).w,a2
        moveq   #SHADOW_TILES,d0
        jsr     (a4)
        moveq   #2*SHADOW_TILES,d0
        add.w   (ShadowTile).w,d0
        lsl.w   #5,d0
        rts

; ------------------------------------------------------------------------------
; PlaceLight
;
; The ROM has a shadow for each of 16 lights. Copy the nearest to RAM, unless it
; is there already: so a shadow that has been painted over stays painted.
; ------------------------------------------------------------------------------
PlaceLight:
        move.w  (ShadowLight).w,d0
        tst.w   (ShadowBaked).w
        beq.s   .fixed
        add.w   (ShadowTurn).w,d0
.fixed:
        bsr.s   FindMask
        cmp.w   (ShadowMaskFrame).w,d0
        beq.s   .done
        move.w  d0,(ShadowMaskFrame).w
        lea     (ShadowMask).w,a1
        moveq   #SHADOW_TILES-1,d0
.tile:
        movem.l (a0)+,d1-d7/a2
        movem.l d1-d7/a2,(a1)
        lea     TILE_BYTES(a1),a1
        dbra    d0,.tile
.done:
        rts

; In: d0.b = where the light comes from. Out: d0.w = its shadow's number, a0 = its tiles.
FindMask:
        addq.w  #8,d0
        lsr.w   #4,d0
        andi.w  #15,d0
        lea     ArtShadeMask,a0
        bra.s   SkipFrames

; Eight frames make a quarter turn of the station, whose quarters are alike, and a whole
; turn of the ball.
FindTurnedObject:
        lea     ArtStation,a0
        move.w  (ShadowTurn).w,d0
        tst.w   (ShadowKind).w
        beq.s   .turn
        lea     ArtBall,a0
        lsr.w   #2,d0
.turn:
        bsr.s   FindTurnedFrame
        move.l  a0,(ShadowObject).w
        rts

; In: a0 = an object's frames, d0.b = its angle. Out: a0 = the frame to show.
FindTurnedFrame:
        addq.w  #4,d0
        lsr.w   #3,d0
        andi.w  #7,d0
SkipFrames:
        move.w  d0,d1
        mulu.w  #SHADOW_BYTES,d1
        adda.l  d1,a0
        rts

; The three sprites, with the tiles of the first two.
DrawShadowSum:
        movea.l (ShadowObject).w,a0
        move.w  (ShadowTile).w,d5
        move.w  d5,d0
        bsr.s   .queue
        lea     (ShadowMask).w,a0
        moveq   #SHADOW_TILES,d0
        add.w   d5,d0
        bsr.s   .queue

        move.w  #PAL1,d6
        moveq   #1,d4
        bsr.s   .sprite
        tst.w   (ShadowKind).w
        beq.s   .object
        move.w  #PAL3,d6
.object:
        moveq   #0,d4
        bsr.s   .sprite
        moveq   #2,d4
.sprite:
        moveq   #SHADOW_MASK_X-SHADOW_OBJECT_X,d0
        mulu.w  d4,d0
        addi.w  #SHADOW_OBJECT_X,d0
        moveq   #SHADOW_Y,d1
        move.w  d5,d2
        or.w    d6,d2
        move.w  #SPRITE_32X32,d3
        bra     DrawFrame
.queue:
        lsl.w   #5,d0
        move.w  #SHADOW_BYTES,d1
        jmp     DmaQueueAdd

DrawShadowSigns:
        moveq   #SPRITE_8X8,d3
        moveq   #(SHADOW_OBJECT_X+SHADOW_MASK_X)/2-4,d0
        moveq   #'-'-' ',d2
        bsr.s   .sign
        move.w  #(SHADOW_MASK_X+SHADOW_RESULT_X)/2-4,d0
        moveq   #'='-' ',d2
.sign:
        moveq   #SHADOW_Y-4,d1
        jmp     SpriteAdd

ChangeBackdrop:
        move.w  (ShadowBackdrop).w,d2
        cmp.w   (ShadowShown).w,d2
        beq.s   .done
        move.w  d2,(ShadowShown).w
        bra.s   LoadBackdrop
.done:
        rts

; ------------------------------------------------------------------------------
; LoadBackdrop
;
; Replaces whatever has been loaded since VramMarkCommon.
;
; In:      d2.w = 0 for black, or 1 to 3 for a level's terrain
; ------------------------------------------------------------------------------
LoadBackdrop:
        jsr     HidePicture
        jsr     VramFreeLevel
        subq.w  #1,d2
        bmi.s   .black
        mulu.w  #GROUND_SIZE,d2
        lea     GroundIslands(pc),a2
        adda.w  d2,a2
        bra     LoadGround
.black:
        move.w  #VRAM_PLANE_B,d0
        move.w  #32*PLANE_ROW_BYTES,d1
        jsr     StartVramClear
        jmp     WaitForDma

ShadowReadPad:
        cycleOn ShadowBackdrop,4,BUTTON_A
        cycleOn ShadowKind,2,BUTTON_B
        btst    #BUTTON_RIGHT,(PadHeld).w
        beq.s   .left
        addq.b  #2,(ShadowLight+1).w
.left:
        btst    #BUTTON_LEFT,(PadHeld).w
        beq.s   .done
        subq.b  #2,(ShadowLight+1).w
.done:
        rts

ShadowLabels:
        dc.b    2,TITLE_ROW,"SHADOW SUBTRACTION",0,END_OF_LABELS
        dc.b    7,STATUS_ROW,"OBJECT    SHADOW    RESULT",0,END_OF_LABELS
        dc.b    2,HINT_ROW,"L/R:LIGHT A:BACKDROP B:OBJECT C:MENU",0,END_OF_LABELS
        even
