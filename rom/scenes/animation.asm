; Bit-pattern animation: four objects in a row, each following its own pattern word.

ANIM_OBJECT_COUNT equ 4
ANIM_FIRST_X    equ 64                  ; centres on the screen
ANIM_SPACING    equ 64
ANIM_CENTRE_Y   equ 72
ANIM_TABLE_ROW  equ 16
ANIM_LOOP_FRAMES equ 8

; An object is the record that AnimStep knows, and then:
        rsset   ANIM_SIZE
ANIM_ROUTINE    rs.l 1                  ; knob: AnimStep, or one of its rivals or traps
ANIM_ART        rs.w 1                  ; knob: 0 coin, 1 dish, 2 bird, 3 beacon
ANIM_CHANGE     rs.w 1                  ; knob: a pattern to change to, through AnimChanger
ANIM_ADVANCES   rs.w 1                  ; result: how often its frame has changed
ANIM_PRESET     rs.w 1                  ; where the pad has got to in AnimPresets
ANIM_OBJECT_SIZE rs.b 0

        variables
AnimObjects     rs.b ANIM_OBJECT_COUNT*ANIM_OBJECT_SIZE
AnimChanger     rs.l 1                  ; knob: AnimStart, or the trap AnimStartNoReload
AnimChosen      rs.w 1                  ; the object that the pad changes
AnimArtTiles    rs.w 4
        endVariables

AnimPresets:
        dc.w    $FFFF,%10,%100,%10000,%10101,%10000000,$8000,$8007
ANIM_PRESET_COUNT equ (*-AnimPresets)/2

AnimationStart:
        lea     AnimationLabels(pc),a0
        bsr     BeginLesson
        bsr     DrawStars
        usePalette ArtToyPalette,1
        loadArt ArtCoin,ART_COIN_TILES,PAL1,AnimArtTiles
        loadArt ArtDish,ART_DISH_TILES,PAL1,AnimArtTiles+2
        loadArt ArtBird,ART_BIRD_TILES,PAL1,AnimArtTiles+4
        loadArt ArtBeacon,ART_BEACON_TILES,PAL1,AnimArtTiles+6
        move.l  #AnimStart,(AnimChanger).w

        lea     (AnimObjects).w,a2
        moveq   #0,d7
.object:
        move.l  #AnimStep,ANIM_ROUTINE(a2)
        move.w  d7,ANIM_ART(a2)
        move.b  .presets(pc,d7.w),ANIM_PRESET+1(a2)
        bsr.s   ChoosePreset
        bsr     ChangePattern
        lea     ANIM_OBJECT_SIZE(a2),a2
        addq.w  #1,d7
        cmpi.w  #ANIM_OBJECT_COUNT,d7
        blo.s   .object
        rts
.presets:
        dc.b    1,2,3,5

; In: a2 = an object. Asks for the pattern that its ANIM_PRESET names.
ChoosePreset:
        moveq   #ANIM_PRESET_COUNT-1,d0
        and.w   ANIM_PRESET(a2),d0
        add.w   d0,d0
        lea     AnimPresets(pc),a0
        move.w  (a0,d0.w),ANIM_CHANGE(a2)
        rts

; ------------------------------------------------------------------------------
; AnimationUpdate
;
; Each object takes one step, and is drawn at whichever frame that leaves it on.
; ------------------------------------------------------------------------------
AnimationUpdate:
        bsr     AnimationReadPad
        lea     (AnimObjects).w,a2
        moveq   #ANIM_FIRST_X,d6
        moveq   #ANIM_OBJECT_COUNT-1,d7
.object:
        bsr.s   ChangePattern
        move.w  ANIM_FRAME(a2),d4
        movea.l a2,a0
        movea.l ANIM_ROUTINE(a2),a1
        jsr     (a1)
        cmp.w   ANIM_FRAME(a2),d4
        beq.s   .draw
        addq.w  #1,ANIM_ADVANCES(a2)
.draw:
        bsr.s   DrawAnimObject
        addi.w  #ANIM_SPACING,d6
        lea     ANIM_OBJECT_SIZE(a2),a2
        dbra    d7,.object
        bsr     ShowLesson
        bra     PrintAnimTable

; In: a2 = an object. Starts a new animation on it, if one has been asked for.
ChangePattern:
        move.w  ANIM_CHANGE(a2),d0
        beq.s   .done
        clr.w   ANIM_CHANGE(a2)
        moveq   #ANIM_LOOP_FRAMES,d1
        movea.l a2,a0
        movea.l (AnimChanger).w,a1
        jmp     (a1)
.done:
        rts

; In: a2 = an object, d6.w = its x.
DrawAnimObject:
        moveq   #3,d0
        and.w   ANIM_ART(a2),d0
        add.w   d0,d0
        lea     (AnimArtTiles).w,a0
        move.w  (a0,d0.w),d2
        move.w  #SPRITE_32X32,d3
        move.w  ANIM_FRAME(a2),d4
        move.w  d6,d0
        moveq   #ANIM_CENTRE_Y,d1
        bra     DrawFrame

AnimationReadPad:
        btst    #BUTTON_UP,(PadPressed).w
        beq.s   .down
        subq.w  #1,(AnimChosen).w
        andi.w  #ANIM_OBJECT_COUNT-1,(AnimChosen).w
.down:
        cycleOn AnimChosen,ANIM_OBJECT_COUNT,BUTTON_DOWN
        mulu.w  #ANIM_OBJECT_SIZE,d1
        lea     (AnimObjects).w,a2
        adda.w  d1,a2
        moveq   #1,d0
        btst    #BUTTON_RIGHT,(PadPressed).w
        bne.s   .change
        moveq   #-1,d0
        btst    #BUTTON_LEFT,(PadPressed).w
        bne.s   .change
        rts
.change:
        add.w   d0,ANIM_PRESET(a2)
        bra     ChoosePreset

; A row for each object: its number, its pattern, the bits still to come, and its frame.
PrintAnimTable:
        lea     (AnimObjects).w,a2
        moveq   #0,d7
.object:
        moveq   #ANIM_TABLE_ROW,d6
        add.w   d7,d6
        add.w   d7,d6
        moveq   #3,d0
        bsr.s   .column
        cmp.w   (AnimChosen).w,d7
        bne.s   .number
        move.w  (GoldStyle).w,(TextStyle).w
.number:
        moveq   #'1',d0
        add.w   d7,d0
        jsr     PrintChar
        moveq   #' ',d0
        jsr     PrintChar
        moveq   #'$',d0
        jsr     PrintChar
        move.w  ANIM_PATTERN(a2),d0
        moveq   #4,d1
        jsr     PrintHex
        moveq   #13,d0
        bsr.s   .column
        move.w  ANIM_BITS(a2),d2
        bsr.s   PrintBits
        moveq   #34,d0
        bsr.s   .column
        move.w  ANIM_FRAME(a2),d0
        moveq   #1,d1
        jsr     PrintHex
        lea     ANIM_OBJECT_SIZE(a2),a2
        addq.w  #1,d7
        cmpi.w  #ANIM_OBJECT_COUNT,d7
        blo.s   .object
        rts
.column:
        move.w  (WhiteStyle).w,(TextStyle).w
        move.w  d6,d1
        jmp     TextAt

; In: d2.w = sixteen bits. Ones are gold and zeros dim.
PrintBits:
        moveq   #16-1,d1
.bit:
        moveq   #'0'-' ',d0
        add.w   (DimStyle).w,d0
        add.w   d2,d2
        bcc.s   .print
        moveq   #'1'-' ',d0
        add.w   (GoldStyle).w,d0
.print:
        move.w  d0,VDP_DATA
        dbra    d1,.bit
        rts

AnimationLabels:
        dc.b    2,TITLE_ROW,"BIT-PATTERN ANIMATION",0,END_OF_LABELS
        dc.b    END_OF_LABELS
        dc.b    3,ANIM_TABLE_ROW-2,"PATTERN   WORKING BITS     PICTURE",0
        dc.b    2,HINT_ROW,"UP/DOWN:OBJECT  L/R:PATTERN  C:MENU",0,END_OF_LABELS
        even
