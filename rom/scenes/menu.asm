; The menu: up and down choose a scene, and A or Start goes there.

MENU_COLUMN     equ 5
MENU_ROW        equ 11
MENU_BLURB_ROW  equ 23
MENU_PLANET_X   equ 256
MENU_PLANET_Y   equ 128

        rsreset
ITEM_SCENE      rs.w 1
ITEM_NAME       rs.b 19
ITEM_BLURB      rs.b 37
ITEM_SIZE       rs.b 0

        variables
MenuChoice      rs.w 1                  ; which item the cursor is on, from 0
MenuShip        rs.b MOVER_SIZE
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
        menuItem SCENE_BUDGET,"FRAME BUDGET","HOW MUCH WORK FITS IN ONE PICTURE?"
        menuItem SCENE_ANIMATION,"BIT PATTERNS","ONE WORD SETS AN ANIMATION'S SPEED"
        menuItem SCENE_ORBIT,"SINE TABLE","THRUST AND GRAVITY FROM 90 ENTRIES"
        menuItem SCENE_AIM,"AIMING","FIVE WAYS FROM A VECTOR TO AN ANGLE"
        menuItem SCENE_RADAR,"RADAR","MARKERS FOR WHAT YOU CANNOT SEE"
        menuItem SCENE_FACING,"FACING","A WHOLE TURN FROM A QUARTER OF IT"
        menuItem SCENE_SHADOW,"SHADOW SUBTRACTION","OBJECT MINUS SHADOW, ON THE 68000"
        menuItem SCENE_HIGHLIGHT,"SHADOW/HIGHLIGHT","THE SHADING THAT THE VDP DOES FREE"
        menuItem SCENE_LOADING,"LEVELS AND VRAM","FIXED ADDRESSES AGAINST AN ALLOCATOR"

MENU_ITEM_COUNT equ (*-MenuItems)/ITEM_SIZE

MenuStart:
        lea     MenuLabels(pc),a0
        bsr     BeginLesson
        bsr     DrawStars
        move.w  #VRAM_PLANE_A+(MENU_PLANET_Y/8-4)*PLANE_ROW_BYTES+(MENU_PLANET_X/8-4)*2,d2
        bsr     DrawPlanet
        loadArt ArtShipThrust,ART_SHIP_THRUST_TILES,PAL0,PlayerTile
        loadArt ArtLogo,ART_LOGO_TILES,PAL0,BackdropTile
        move.w  d0,d3
        move.w  #VRAM_PLANE_A+2*PLANE_ROW_BYTES+(40-ART_LOGO_COLUMNS)/2*2,d0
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
        moveq   #MENU_ROW,d1
        add.w   (MenuChoice).w,d1
        lsl.w   #3,d1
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
        moveq   #MENU_ITEM_COUNT-1,d2
.item:
        move.w  #PLAIN_STYLE,(TextStyle).w
        move.w  d2,d0
        bsr     FindMenuItem
        cmp.w   (MenuChoice).w,d2
        bne.s   .name
        textAt  3,MENU_BLURB_ROW
        lea     ITEM_BLURB(a2),a0
        jsr     PrintText
        move.w  (GoldStyle).w,(TextStyle).w
.name:
        moveq   #MENU_COLUMN,d0
        moveq   #MENU_ROW,d1
        add.w   d2,d1
        jsr     TextAt
        lea     ITEM_NAME(a2),a0
        jsr     PrintText
        dbra    d2,.item
        rts

MenuLabels:
        dc.b    END_OF_LABELS,END_OF_LABELS
        dc.b    3,8,"WHAT MADE THE 16-BIT GAMES SO FAST",0
        dc.b    3,HINT_ROW,"UP/DOWN:CHOOSE  A:GO  C:COME BACK",0
        dc.b    END_OF_LABELS
        even
