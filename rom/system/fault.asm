; The exception screen: when the 68000 meets something it cannot do, say what and where.

TRAP_VRAM_FULL  equ 0
FIRST_TRAP      equ 32                  ; the vector of trap #0
ADDRESS_ERROR   equ 3

        variables
FaultVector     rs.w 1                  ; 0 for as long as all is well
FaultPc         rs.l 1                  ; at the instruction, or a little past it
FaultRegisters  rs.l 16
        endVariables

; The 68000 does not tell a handler which vector it came through. So each vector has
; its own call here, and the return address that the call pushes gives it away.
FaultEntries:
        rept    62
        bsr.w   Fault
        endr

; ------------------------------------------------------------------------------
; Fault
;
; Shows the exception's name, the program counter and the registers, until Start
; is pressed.
; ------------------------------------------------------------------------------
Fault:
        move.w  #$2700,sr
        movem.l d0-d7/a0-a7,(FaultRegisters).w
        move.l  (sp)+,d2
        subi.l  #FaultEntries-4,d2
        lsr.w   #2,d2
        move.w  d2,(FaultVector).w
        cmpi.w  #ADDRESS_ERROR,d2
        bhi.s   .shortFrame
        addq.w  #8,sp                   ; bus and address errors push four more words
.shortFrame:
        move.l  2(sp),(FaultPc).w
        addq.l  #6,sp
        move.l  sp,(FaultRegisters+15*4).w ; the stack as the program had it
        lea     (STACK_TOP).w,sp

        bsr     ResetScreen
        clr.l   (VramTop).w             ; the font itself may be what was damaged
        bsr     LoadFont
        lea     ArtPlayerPalette,a0
        moveq   #0,d0
        bsr     LoadPalette
        move.w  #$0004,(Palettes).w     ; on dark red
        bsr     SendPalettes
        bsr     SendScroll

        lea     FaultLabels(pc),a0
        bsr     PrintLabels
        move.l  (FaultPc).w,d0
        moveq   #6,d1
        bsr     PrintHex
        bsr.s   PrintFaultName
        bsr.s   PrintFaultRegisters
        move.w  #VDP_MODE2+MODE2_DISPLAY,VDP_CONTROL
        sf      (Waiting).w
.wait:
        stop    #$2500
        bsr     ReadPad
        btst    #BUTTON_START,(PadPressed).w
        beq.s   .wait
        bra     Boot

; In: d2.w = the vector.
PrintFaultName:
        moveq   #4,d0
        moveq   #7,d1
        bsr     TextAt
        lea     FaultNames(pc),a0
.search:
        move.b  (a0)+,d0
        beq     PrintText
        cmp.b   d0,d2
        beq     PrintText
.skip:
        tst.b   (a0)+
        bne.s   .skip
        bra.s   .search

PrintFaultRegisters:
        lea     (FaultRegisters).w,a2
        moveq   #4,d3
        moveq   #'D',d4
        bsr.s   .column
        moveq   #20,d3
        moveq   #'A',d4
.column:
        moveq   #0,d2
.register:
        move.w  d3,d0
        moveq   #12,d1
        add.w   d2,d1
        bsr     TextAt
        move.b  d4,d0
        bsr     PrintChar
        moveq   #'0',d0
        add.b   d2,d0
        bsr     PrintChar
        moveq   #' ',d0
        bsr     PrintChar
        move.l  (a2)+,d0
        moveq   #8,d1
        bsr     PrintHex
        addq.w  #1,d2
        cmpi.w  #8,d2
        blo.s   .register
        rts

FaultLabels:
        dc.b    4,4,"THE 68000 HAS STOPPED",0
        dc.b    4,23,"START:BEGIN AGAIN",0
        dc.b    4,9,"NEAR $",0
        dc.b    END_OF_LABELS
FaultNames:
        dc.b    2,"BUS ERROR",0
        dc.b    ADDRESS_ERROR,"A WORD AT AN ODD ADDRESS",0
        dc.b    4,"ILLEGAL INSTRUCTION",0
        dc.b    5,"DIVISION BY ZERO",0
        dc.b    8,"PRIVILEGE VIOLATION",0
        dc.b    10,"ILLEGAL INSTRUCTION",0
        dc.b    11,"ILLEGAL INSTRUCTION",0
        dc.b    FIRST_TRAP+TRAP_VRAM_FULL,"OUT OF VRAM",0
        dc.b    0,"UNEXPECTED EXCEPTION",0
        even
