; What every lesson scene has: a title, a line of hints, and a way back to the menu.
; Text keeps to the top three rows and the bottom three, so a figure can crop it away.

TITLE_ROW       equ 1
STATUS_ROW      equ 25
HINT_ROW        equ 26

PLAIN_STYLE     equ PAL0|HIGH_PRIORITY

ICON_CURSOR     equ 5
ICON_DOT        equ 7

        variables
AutoPlay        rs.w 1                  ; knob: 1 = things move by themselves; steering clears it
GoldStyle       rs.w 1                  ; values for TextStyle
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
        move.w  #1,(AutoPlay).w
        usePalette ArtPlayerPalette,0
        loadArt ArtFontGold,FONT_TILE_COUNT,PLAIN_STYLE,GoldStyle
        loadArt ArtFontDim,FONT_TILE_COUNT,PLAIN_STYLE,DimStyle
        loadArt ArtIcon,ART_ICON_TILES,PAL0|HIGH_PRIORITY,IconTile
        movea.l (sp)+,a0
        move.w  (GoldStyle).w,(TextStyle).w
        jsr     PrintLabels
        move.w  #PLAIN_STYLE,(TextStyle).w
        jsr     PrintLabels
        move.w  (DimStyle).w,(TextStyle).w
        jsr     PrintLabels
        move.w  #PLAIN_STYLE,(TextStyle).w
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
