; Text and numbers, written straight into a plane. Call TextAt, then any Print routines.
;
; The font is ASCII 32 to 95 and the first thing in VRAM, so a character's tile is its
; code less 32, and tile 0, which a cleared plane shows everywhere, is the blank space.

FONT_TILE_COUNT equ 64
END_OF_LABELS   equ $FF

        variables
TextPlane       rs.w 1                  ; VRAM address; plane A when a scene starts
TextStyle       rs.w 1                  ; palette and priority; PAL0 and high at first
        endVariables

LoadFont:
        lea     ArtFont,a0
        moveq   #FONT_TILE_COUNT,d0
        bra     VramLoad

; ------------------------------------------------------------------------------
; TextAt
;
; In:      d0.w = column, d1.w = row
; Changes: d0, d1
; ------------------------------------------------------------------------------
TextAt:
        lsl.w   #6,d1                   ; 64 cells to a row
        add.w   d1,d0
        add.w   d0,d0
        add.w   (TextPlane).w,d0
        bra     VramSeek

; ------------------------------------------------------------------------------
; PrintChar
;
; In:      d0.b = a character from space to underscore
; Changes: d0
; ------------------------------------------------------------------------------
PrintChar:
        ext.w   d0
        subi.w  #' ',d0
        add.w   (TextStyle).w,d0
        move.w  d0,VDP_DATA
        rts

; ------------------------------------------------------------------------------
; PrintText
;
; In:      a0 = characters, ending with 0
; Out:     a0 = just past the 0
; Changes: d0
; ------------------------------------------------------------------------------
PrintText:
        move.b  (a0)+,d0
        beq.s   .done
        bsr.s   PrintChar
        bra.s   PrintText
.done:
        rts

; ------------------------------------------------------------------------------
; PrintLabels
;
; In:      a0 = any number of (column, row, characters, 0), then END_OF_LABELS
; Changes: d0, d1, a0
; ------------------------------------------------------------------------------
PrintLabels:
        moveq   #0,d0
        moveq   #0,d1
        move.b  (a0)+,d0
        bmi.s   .done
        move.b  (a0)+,d1
        bsr.s   TextAt
        bsr.s   PrintText
        bra.s   PrintLabels
.done:
        rts

; ------------------------------------------------------------------------------
; PrintNumber
;
; Prints in decimal, against the right of a field. PrintSigned does the same for
; a signed word, and PrintPadded fills the field with zeros, as a score wants.
; Division gives the digits last first, so they wait on the stack.
;
; In:      d0.w = the number, d1.w = the field's width, 1 or more
; Changes: d0, d1, a0, a1
; ------------------------------------------------------------------------------
PrintNumber:
        movea.w #' ',a0                 ; what goes before the first digit
        movea.w a0,a1                   ; and what goes before that
        bra.s   PrintDecimal
PrintPadded:
        movea.w #'0',a0
        movea.w a0,a1
        bra.s   PrintDecimal
PrintSigned:
        tst.w   d0
        bpl.s   PrintNumber
        neg.w   d0
        movea.w #'-',a0
        movea.w #' ',a1
PrintDecimal:
        andi.l  #$FFFF,d0
        clr.w   -(sp)                   ; marks the end
.digit:
        divu.w  #10,d0
        swap    d0
        addi.w  #'0',d0
        move.w  d0,-(sp)
        clr.w   d0
        subq.w  #1,d1
        beq.s   PrintStacked
        swap    d0
        bne.s   .digit
.fill:
        move.w  a0,-(sp)
        movea.w a1,a0
        subq.w  #1,d1
        bne.s   .fill
PrintStacked:
        move.w  (sp)+,d0
        beq.s   .done
        bsr     PrintChar
        bra.s   PrintStacked
.done:
        rts

; ------------------------------------------------------------------------------
; PrintHex
;
; In:      d0.l = the number, d1.w = how many of its low digits to print
; Changes: d0, d1
; ------------------------------------------------------------------------------
PrintHex:
        clr.w   -(sp)
.digit:
        move.w  d0,-(sp)
        andi.w  #$F,(sp)
        cmpi.w  #10,(sp)
        blo.s   .numeral
        addq.w  #'A'-'9'-1,(sp)
.numeral:
        addi.w  #'0',(sp)
        lsr.l   #4,d0
        subq.w  #1,d1
        bne.s   .digit
        bra.s   PrintStacked
