; The menu: up and down choose a scene, and A or Start goes there.

MENU_COLUMN     equ 4
MENU_ROW        equ 7
MENU_PITCH      equ 12                  ; pixels from one item to the next: a row and a half
MENU_BLURB_ROW  equ 24
MENU_PLANET_X   equ 256
MENU_PLANET_Y   equ 120

        rsreset
ITEM_SCENE      rs.w 1
ITEM_NAME       rs.b 19
ITEM_BLURB      rs.b 37
ITEM_SIZE       rs.b 0

        variables
MenuChoice      rs.w 1                  ; which item the cursor is on, from 0
MenuShip        rs.b MOVER_SIZE
MenuLowWhite    rs.w 1                  ; styles of the fonts that straddle two rows
MenuLowGold     rs.w 1
        endVariables

; menuItem SCENE, NAME, BLURB: pads the strings, so that each overwrites the last.
menuItem macro
MENU_ITEM       set *
        dc.w    \1
        dc.b    \2
        dcb.b   MENU_ITEM+ITEM_BLURB-*,0
        dc.b    \3
        dcb.b   MENU_ITEM+ITEM_SIZE-1-*,' '
        dc.b    0
        endm

MenuItems:
        menuItem SCENE_GAME,"PLAY RADAR ACE","A WHOLE GAME, BUILT ON THESE TRICKS"
        menuItem SCENE_BUDGET,"FRAME BUDGET","HOW MUCH WORK FITS IN ONE PICTURE?"
        menuItem SCENE_ANIMATION,"BIT PATTERNS","ONE WORD SETS AN ANIMATION'S SPEED"
        menuItem SCENE_ORBIT,"SINE TABLE","THRUST AND GRAVITY FROM 90 ENTRIES"
        menuItem SCENE_AIM,"AIMING","FIVE WAYS FROM A VECTOR TO AN ANGLE"
        menuItem SCENE_RADAR,"RADAR","MARKERS FOR WHAT YOU CANNOT SEE"
        menuItem SCENE_FACING,"FACING","A WHOLE TURN FROM A QUARTER OF IT"
        menuItem SCENE_SHADOW,"SHADOW SUBTRACTION","OBJECT MINUS SHADOW, ON THE 68000"
        menuItem SCENE_HIGHLIGHT,"SHADOW/HIGHLIGHT","THE SHADING THAT THE VDP DOES FREE"
        menuItem SCENE_LOADING,"LEVELS AND VRAM","FIXED ADDRESSES AGAINST AN ALLOCATOR"
        menuItem SCENE_CROWD,"A CROWD","200 ARCTANGENTS ON EVERY FRAME"

MENU_ITEM_COUNT equ (*-MenuItems)/ITEM_SIZE

MenuStart:
        lea     MenuLabels(pc),a0
        bsr     BeginLesson
        lea     ArtFont,a0
        bsr     LoadLowFont
        move.w  d2,(MenuLowWhite).w
        lea     ArtFontGold,a0
        bsr     LoadLowFont
        move.w  d2,(MenuLowGold).w
        bsr     DrawStars
        move.w  #VRAM_PLANE_A+(MENU_PLANET_Y/8-4)*PLANE_ROW_BYTES+(MENU_PLANET_X/8-4)*2,d2
        bsr     DrawPlanet
        loadArt ArtShipThrust,ART_SHIP_THRUST_TILES,PAL0,PlayerTile
        loadArt ArtLogo,ART_LOGO_TILES,PAL0,BackdropTile
        move.w  d0,d3
        move.w  #VRAM_PLANE_A+PLANE_ROW_BYTES+(40-ART_LOGO_COLUMNS)/2*2,d0
        moveq   #ART_LOGO_COLUMNS,d1
        moveq   #ART_LOGO_ROWS,d2
        lea     ArtLogoMap,a0
        jsr     DrawMap
        bra     PrintMenu

MenuUpdate:
        move.w  (SceneTicks+2).w,d0
        lsr.w   #2,d0
        move.w  d0,(ScrollBX).w
        bsr     MenuMoveCursor
        bsr     MenuDrawShip

        moveq   #8,d0                   ; the cursor nudges toward its item
        and.w   (SceneTicks+2).w,d0
        lsr.w   #2,d0
        addi.w  #MENU_COLUMN*8-14,d0
        moveq   #MENU_PITCH,d1
        mulu.w  (MenuChoice).w,d1
        addi.w  #MENU_ROW*8,d1
        moveq   #ICON_CURSOR,d2
        add.w   (IconTile).w,d2
        moveq   #SPRITE_8X8,d3
        jsr     SpriteAdd
        jsr     ShowEarly

        move.b  (PadPressed).w,d0
        beq.s   .done
        andi.b  #(1<<BUTTON_A)|(1<<BUTTON_START),d0
        beq     PrintMenu
        move.w  (MenuChoice).w,d0
        bsr.s   FindMenuItem
        move.w  ITEM_SCENE(a2),(SceneRequest).w
.done:
        rts

; In: d0.w = an item's number. Out: a2 = the item.
FindMenuItem:
        mulu.w  #ITEM_SIZE,d0
        lea     MenuItems(pc),a2
        adda.w  d0,a2
        rts

MenuMoveCursor:
        btst    #BUTTON_UP,(PadPressed).w
        beq.s   .down
        subq.w  #1,(MenuChoice).w
        bcc.s   .down
        move.w  #MENU_ITEM_COUNT-1,(MenuChoice).w
.down:
        cycleOn MenuChoice,MENU_ITEM_COUNT,BUTTON_DOWN
        rts

MenuDrawShip:
        lea     (MenuShip).w,a2
        move.w  (SceneTicks+2).w,d2
        move.w  d2,d0
        moveq   #46,d1
        bsr     Polar
        addi.l  #MENU_PLANET_X<<16,d0
        addi.l  #MENU_PLANET_Y<<16,d1
        movem.l d0-d1,MOVER_X(a2)
        addi.w  #64,d2                  ; along the circle is a quarter turn from outward
        move.w  d2,MOVER_ANGLE(a2)
        move.w  (PlayerTile).w,d2
        move.w  #SPRITE_24X24,d3
        bra     DrawMover

PrintMenu:
        move.w  (WhiteStyle).w,(TextStyle).w
        textAt  2,MENU_BLURB_ROW
        move.w  (MenuChoice).w,d0
        bsr     FindMenuItem
        lea     ITEM_BLURB(a2),a0
        jsr     PrintText

        moveq   #MENU_ITEM_COUNT-1,d2
.item:
        move.w  (WhiteStyle).w,(TextStyle).w
        move.w  (MenuLowWhite).w,d4
        cmp.w   (MenuChoice).w,d2
        bne.s   .name
        move.w  (GoldStyle).w,(TextStyle).w
        move.w  (MenuLowGold).w,d4
.name:
        move.w  d2,d0
        bsr     FindMenuItem
        moveq   #3,d3
        mulu.w  d2,d3
        lsr.w   #1,d3                   ; its row; the half left over goes to the carry
        bcs.s   .low
        bsr.s   .seek
        jsr     PrintText
        bra.s   .next
.low:
        bsr.s   .half
        addq.w  #1,d3
        addq.w  #1,d4
        bsr.s   .half
.next:
        dbra    d2,.item
        rts
.half:
        bsr.s   .seek
.letter:
        moveq   #0,d0
        move.b  (a0)+,d0
        beq.s   .done
        subi.w  #' ',d0
        add.w   d0,d0
        add.w   d4,d0
        move.w  d0,VDP_DATA
        bra.s   .letter
.seek:
        moveq   #MENU_COLUMN,d0
        moveq   #MENU_ROW,d1
        add.w   d3,d1
        jsr     TextAt
        lea     ITEM_NAME(a2),a0
.done:
        rts

; A plane has no half rows. So this loads a font with each letter four pixels down, in
; two tiles. In: a0 = the font. Out: d2.w = its style.
LoadLowFont:
        move.w  #2*FONT_TILE_COUNT,d0
        jsr     VramAlloc
        move.w  d0,d2
        ori.w   #PLAIN_STYLE,d2
        lsl.w   #5,d0
        jsr     VramSeek
        lea     VDP_DATA,a1
        moveq   #0,d1
        moveq   #FONT_TILE_COUNT-1,d0
.letter:
        bsr.s   .gap
        rept    8
        move.l  (a0)+,(a1)
        endr
        bsr.s   .gap
        dbra    d0,.letter
        rts
.gap:
        rept    4
        move.l  d1,(a1)
        endr
        rts

MenuLabels:
        dc.b    END_OF_LABELS,END_OF_LABELS
        dc.b    2,HINT_ROW,"UP/DOWN:CHOOSE  A:GO  C:COME BACK",0
        dc.b    END_OF_LABELS
        even
