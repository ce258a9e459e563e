; The three-button pad in the first port.

        variables
PadHeld         rs.b 1                  ; %SACBRLDU, 1 = down: test with btst #BUTTON_A
PadPressed      rs.b 1                  ; the buttons that went down on this frame
        endVariables

PAD_SELECT      equ $40

InitPad:
        move.b  #PAD_SELECT,PAD_CONTROL ; we drive the select line, and the pad the other six
        move.b  #PAD_SELECT,PAD_DATA
        rts

; ------------------------------------------------------------------------------
; ReadPad
;
; Eight buttons share six wires, so the pad is read twice, with its select line
; low and then high. A button that is down reads as 0.
;
; Out:     PadHeld, PadPressed
; Changes: d0, d1, a0
; ------------------------------------------------------------------------------
ReadPad:
        lea     PAD_DATA,a0
        move.b  #0,(a0)
        nop                             ; give the pad time to switch
        nop
        moveq   #%00110000,d0
        and.b   (a0),d0                 ; Start and A
        move.b  #PAD_SELECT,(a0)
        lsl.b   #2,d0
        moveq   #%00111111,d1
        and.b   (a0),d1                 ; C, B and the four directions
        or.b    d1,d0
        not.b   d0

        move.b  (PadHeld).w,d1
        not.b   d1
        and.b   d0,d1                   ; down now, and up before
        move.b  d0,(PadHeld).w
        move.b  d1,(PadPressed).w
        rts
