; Examples for the primer: registers, arithmetic and calls. Nothing else in the ROM calls them.

; Multiplies d0.w by ten, using d1.
TimesTen:
        add.w   d0,d0                   ; two times
        move.w  d0,d1                   ; keep a copy of that
        add.w   d0,d0                   ; four times
        add.w   d0,d0                   ; eight times
        add.w   d1,d0                   ; and the two makes ten
        rts

; Multiplies d0.w by a hundred, and leaves d1 as it was.
TimesHundred:
        move.w  d1,-(sp)                ; push d1, which TimesTen spoils
        bsr     TimesTen
        bsr     TimesTen
        move.w  (sp)+,d1                ; pop it again
        rts

; Gives the byte in d0 the other sign.
NegateByte:
        neg.b   d0
        rts

; Shows how much of d0 each size changes.
ThreeSizes:
        move.l  #$12345678,d0           ; all 32 bits
        move.w  #$ABCD,d0               ; the low 16
        move.b  #$FE,d0                 ; the low 8: this byte is -2
        ext.w   d0                      ; now the word is -2
        swap    d0                      ; the halves change places
        moveq   #1,d0                   ; small number, whole register
        rts

; Splits d0.w frames into seconds, in d0.w, and frames left over, in d1.w.
ToSeconds:
        ext.l   d0                      ; a divide reads all 32 bits
        divu.w  #60,d0                  ; remainder above, quotient below
        move.l  d0,d1
        swap    d1                      ; bring the remainder down
        rts
