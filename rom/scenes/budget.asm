; The frame's budget: do a chosen amount of work on every frame, and watch it run out.
; The backdrop turns red while the 68000 works, so the picture itself is the meter.

BUDGET_JOB_COUNT equ 4
BUDGET_JOB_LIMIT equ 9990
BUDGET_DMA_LIMIT equ 16384
BUDGET_COLOUR   equ 9                   ; dark red, in PAL0

        variables
BudgetJob       rs.w 1                  ; knob: 0 add, 1 shift, 2 multiply, 3 divide
BudgetCount     rs.w 1                  ; knob: how many of them on each update
BudgetDmaBytes  rs.w 1                  ; knob: bytes to send to VRAM, again and again
BudgetDmaFrames rs.w 1                  ; result: updates that the last such copy took
BudgetFrames    rs.w 1                  ; result: pictures that the last update lasted
BudgetDmaAge    rs.w 1
BudgetLateSeen  rs.w 1
BudgetSpareTile rs.w 1
BudgetPlane     rs.b MOVER_SIZE
        endVariables

BudgetStart:
        lea     BudgetLabels(pc),a0
        bsr     BeginLesson
        bsr     DrawStars
        bsr     LoadPlayer
        suba.l  a0,a0
        move.w  #BUDGET_DMA_LIMIT/TILE_BYTES,d0
        jsr     VramAlloc
        move.w  d0,(BudgetSpareTile).w
        move.w  #3,(BudgetJob).w
        move.w  #300,(BudgetCount).w
        rts

BudgetUpdate:
        move.w  (LateFrames).w,d0
        move.w  d0,d1
        sub.w   (BudgetLateSeen).w,d0
        move.w  d1,(BudgetLateSeen).w
        addq.w  #1,d0
        move.w  d0,(BudgetFrames).w

        bsr     BudgetReadPad
        bsr     BudgetCopy
        addq.w  #1,(ScrollBX).w
        lea     (BudgetPlane).w,a2
        moveq   #120,d2
        moveq   #56,d3
        bsr     FlyEight
        bsr     DrawPlayer
        bsr     ShowLesson
        showNumber 2,STATUS_ROW,(BudgetCount).w,4
        showChoice 7,STATUS_ROW,BudgetJobNames,BudgetJob
        showNumber 36,STATUS_ROW,(BudgetFrames).w,2      ; and fall through

; Shows how long a routine takes, as a band of colour behind the picture.
BudgetMeter:
        move.w  #VDP_BACKDROP+BUDGET_COLOUR,VDP_CONTROL
        bsr.s   BudgetWork              ; the code to be timed
        move.w  #VDP_BACKDROP+0,VDP_CONTROL
        rts

; ------------------------------------------------------------------------------
; BudgetWork
;
; Four loops that differ in one instruction. Each turn also pays for a move and
; for the dbra that counts it.
; ------------------------------------------------------------------------------
BudgetWork:
        move.l  #50000,d1
        moveq   #7,d2
        move.w  (BudgetCount).w,d3
        move.w  (BudgetJob).w,d0
        beq.s   .countAdds
        subq.w  #2,d0
        bmi.s   .countShifts
        beq.s   .countMultiplies
        bra.s   .countDivides
.add:
        move.l  d1,d0
        add.w   d2,d0
.countAdds:
        dbra    d3,.add
        rts
.shift:
        move.l  d1,d0
        lsr.w   #3,d0
.countShifts:
        dbra    d3,.shift
        rts
.multiply:
        move.l  d1,d0
        mulu.w  d2,d0
.countMultiplies:
        dbra    d3,.multiply
        rts
.divide:
        move.l  d1,d0
        divu.w  d2,d0
.countDivides:
        dbra    d3,.divide
        rts

; Starts another copy when the last has left the queue, and notes how long that took.
BudgetCopy:
        addq.w  #1,(BudgetDmaAge).w
        tst.w   (DmaCount).w
        bne.s   .done
        move.w  (BudgetDmaAge).w,(BudgetDmaFrames).w
        clr.w   (BudgetDmaAge).w
        move.w  (BudgetDmaBytes).w,d1
        andi.w  #-2,d1
        cmpi.w  #BUDGET_DMA_LIMIT,d1
        bls.s   .copy
        move.w  #BUDGET_DMA_LIMIT,d1
.copy:
        move.w  (BudgetSpareTile).w,d0
        lsl.w   #5,d0
        suba.l  a0,a0                   ; any bytes will do: the start of the ROM
        jmp     DmaQueueAdd
.done:
        rts

BudgetReadPad:
        cycleOn BudgetJob,BUDGET_JOB_COUNT,BUTTON_A
        moveq   #10,d0
        btst    #BUTTON_RIGHT,(PadHeld).w
        bne.s   .change
        moveq   #-10,d0
        btst    #BUTTON_LEFT,(PadHeld).w
        beq.s   .done
.change:
        add.w   (BudgetCount).w,d0
        cmpi.w  #BUDGET_JOB_LIMIT,d0
        bhi.s   .done                   ; unsigned, so below 0 is too high as well
        move.w  d0,(BudgetCount).w
.done:
        rts

BudgetJobNames:
        dc.b    "ADDS      ",0,"SHIFTS    ",0,"MULTIPLIES",0,"DIVIDES   ",0
BudgetLabels:
        dc.b    2,TITLE_ROW,"THE FRAME BUDGET",0,END_OF_LABELS
        dc.b    21,STATUS_ROW,"FRAMES A STEP:",0,END_OF_LABELS
        dc.b    2,HINT_ROW,"L/R:LESS/MORE  A:INSTRUCTION  C:MENU",0,END_OF_LABELS
        even
