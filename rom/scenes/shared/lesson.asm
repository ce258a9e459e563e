; What every lesson scene has: a title, a line of hints, and a way back to the menu.
; Text keeps to the top three rows and the bottom four, so a figure can crop it away.

TITLE_ROW       equ 1
STATUS_ROW      equ 25
HINT_ROW        equ 26

PANEL_ROW       equ 24
SCREEN_ROWS     equ SCREEN_HEIGHT/8

PLAIN_STYLE     equ PAL0|HIGH_PRIORITY

ICON_CURSOR     equ 5
ICON_DOT        equ 7

        variables
AutoPlay        rs.w 1                  ; knob: 1 = things move by themselves; steering clears it
WhiteStyle      rs.w 1                  ; values for TextStyle
GoldStyle       rs.w 1
DimStyle        rs.w 1
IconTile        rs.w 1
        endVariables

; loadArt LABEL, TILES, PALETTE, VARIABLE: loads tiles, and notes where they went.
loadArt macro
        lea     \1,a0
        move.w  #\2,d0
        jsr     VramLoad
        ori.w   #\3,d0
        move.w  d0,(\4).w
        endm

; usePalette LABEL, NUMBER
usePalette macro
        lea     \1,a0
        moveq   #\2,d0
        jsr     LoadPalette
        endm

; textAt COLUMN, ROW
textAt macro
        moveq   #\1,d0
        moveq   #\2,d1
        jsr     TextAt
        endm

; showNumber COLUMN, ROW, VALUE, WIDTH: prints a signed word.
showNumber macro
        textAt  \1,\2
        move.w  \3,d0
        moveq   #\4,d1
        jsr     PrintSigned
        endm

; ------------------------------------------------------------------------------
; BeginLesson
;
; Loads what all the lessons share, and prints three lists of labels that follow
; one another: in gold, in white and dimmed.
;
; In:      a0 = the labels
; ------------------------------------------------------------------------------
BeginLesson:
        move.l  a0,-(sp)
        move.w  #PLAIN_STYLE,(WhiteStyle).w
        loadArt ArtFontGold,FONT_TILE_COUNT,PLAIN_STYLE,GoldStyle
        loadArt ArtFontDim,FONT_TILE_COUNT,PLAIN_STYLE,DimStyle
FinishLessonStart:
        move.w  #1,(AutoPlay).w
        usePalette ArtPlayerPalette,0
        loadArt ArtIcon,ART_ICON_TILES,PAL0|HIGH_PRIORITY,IconTile
        movea.l (sp)+,a0
        move.w  (GoldStyle).w,(TextStyle).w
        jsr     PrintLabels
        move.w  (WhiteStyle).w,(TextStyle).w
        jsr     PrintLabels
        move.w  (DimStyle).w,(TextStyle).w
        jsr     PrintLabels
        move.w  (WhiteStyle).w,(TextStyle).w
        rts

; ------------------------------------------------------------------------------
; BeginPanelLesson
;
; The same for a scene with a busy backdrop: its text is on dark panels.
; BeginTwoPanelLesson puts them at the usual rows.
;
; In:      a0 = the labels, d5.w = the first row of the lower panel
;          d6.w = how many rows the upper one has
; ------------------------------------------------------------------------------
BeginTwoPanelLesson:
        moveq   #PANEL_ROW,d5
        moveq   #TITLE_ROW+2,d6
BeginPanelLesson:
        move.l  a0,-(sp)
        lea     ArtFontGold,a0
        bsr.s   LoadSolidFont
        move.w  d2,(GoldStyle).w
        lea     ArtFontDim,a0
        bsr.s   LoadSolidFont
        move.w  d2,(DimStyle).w
        lea     ArtFont,a0
        bsr.s   LoadSolidFont
        move.w  d2,(WhiteStyle).w       ; its first tile, the space, is now a dark square

        moveq   #SCREEN_ROWS-1,d3
.row:
        cmp.w   d5,d3
        bhs.s   .panel
        cmp.w   d6,d3
        bhs.s   .next
.panel:
        moveq   #0,d0
        move.w  d3,d1
        jsr     TextAt
        moveq   #SCREEN_WIDTH/8-1,d0
.cell:
        move.w  d2,VDP_DATA
        dbra    d0,.cell
.next:
        dbra    d3,.row
        bra     FinishLessonStart

; In: a0 = a font. Loads it with colour 1 in place of clear. Out: d2.w = its style.
LoadSolidFont:
        moveq   #FONT_TILE_COUNT,d0
        jsr     VramAlloc
        move.w  d0,d2
        ori.w   #PLAIN_STYLE,d2
        lsl.w   #5,d0
        jsr     VramSeek
        move.l  #$11111111,d4
        move.w  #FONT_TILE_COUNT*8-1,d3
.row:
        move.l  (a0),d0
        bsr.s   MarkOpaque
        eor.l   d4,d0
        or.l    (a0)+,d0
        move.l  d0,VDP_DATA
        dbra    d3,.row
        rts

; In: d0.l = eight pixels. Out: d0.l = 1 for each that is not 0. Changes d1.
MarkOpaque:
        move.l  d0,d1
        lsr.l   #2,d1
        or.l    d1,d0
        move.l  d0,d1
        lsr.l   #1,d1
        or.l    d1,d0
        andi.l  #$11111111,d0
        rts

; ------------------------------------------------------------------------------
; ShowLesson
;
; Call this after the last sprite and before any text, which can be written while
; the top of the picture is being drawn. C goes back to the menu.
; ------------------------------------------------------------------------------
ShowLesson:
        btst    #BUTTON_C,(PadPressed).w
        beq.s   .stay
        move.w  #SCENE_MENU,(SceneRequest).w
.stay:
        jmp     ShowEarly

; ------------------------------------------------------------------------------
; CycleKnob
;
; Steps a knob to its next value when a button goes down, and keeps it in range
; whatever has been written to it.
;
; In:      a0 = the knob, d0.w = how many values it has, d1.w = a BUTTON_ constant
; Out:     d1.w = its value
; ------------------------------------------------------------------------------
CycleKnob:
        btst    d1,(PadPressed).w
        beq.s   .check
        addq.w  #1,(a0)
.check:
        cmp.w   (a0),d0
        bhi.s   .done
        clr.w   (a0)
.done:
        move.w  (a0),d1
        rts

; cycleOn VARIABLE, COUNT, BUTTON
cycleOn macro
        lea     (\1).w,a0
        moveq   #\2,d0
        moveq   #\3,d1
        bsr     CycleKnob
        endm

; ------------------------------------------------------------------------------
; PrintChoice
;
; In:      a0 = strings of equal length, one after another; d0.w = which to print
; Changes: d0, a0
; ------------------------------------------------------------------------------
PrintChoice:
        subq.w  #1,d0
        bcs.s   .print
.skip:
        tst.b   (a0)+
        bne.s   .skip
        bra.s   PrintChoice
.print:
        jmp     PrintText

; showChoice COLUMN, ROW, STRINGS, VARIABLE
showChoice macro
        textAt  \1,\2
        lea     \3(pc),a0
        move.w  (\4).w,d0
        bsr     PrintChoice
        endm
