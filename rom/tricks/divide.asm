; The textbook arctangent: one division and a small table.
;
; Settings: the slope has DIVIDE_BITS fraction bits. Offsets stay below
; ANGLE_RANGE_X and ANGLE_RANGE_Y.

; ------------------------------------------------------------------------------
; DivideAngle
;
; Divides the smaller offset by the larger, which gives a slope from 0 to 1, and
; looks that up. The table need only cover an eighth of a turn.
;
; In:      d0.w = dx, d1.w = dy
; Out:     d0.w = byte angle, 0 to 255; 0 for the zero vector;
;          d0.w = d1.w = -1 if an offset is out of range
; Changes: d1, a0, a1
; ------------------------------------------------------------------------------
DivideAngle:
.fold:
        move.w  d0,a0                   ; kept for their signs
        move.w  d1,a1
        ext.l   d0                      ; divu divides a long
        bpl.s   .foldY
        neg.l   d0
.foldY:
        ext.l   d1
        bpl.s   .check
        neg.l   d1
.check:
        cmpi.w  #ANGLE_RANGE_X,d0
        bhs.s   .outOfRange
        cmpi.w  #ANGLE_RANGE_Y,d1
        bhs.s   .outOfRange
.octant:
        cmp.w   d0,d1
        bhi.s   .steep
        tst.w   d0
        beq.s   .done                   ; never divide by zero
.divide:
        lsl.l   #DIVIDE_BITS,d1
        divu.w  d0,d1
.lookup:
        moveq   #0,d0
        move.b  DivideTable(pc,d1.w),d0
        bra.s   .unfold
.steep:                                 ; measure back from the y axis
        lsl.l   #DIVIDE_BITS,d0
        divu.w  d1,d0
        move.w  d0,d1
.lookupSteep:
        moveq   #64,d0
        sub.b   DivideTable(pc,d1.w),d0
.unfold:
        move.w  a0,d1
        bpl.s   .unfoldY
        neg.b   d0
        addi.b  #128,d0                 ; 128 - angle
.unfoldY:
        move.w  a1,d1
        bpl.s   .done
        neg.b   d0                      ; 256 - angle
.done:
        rts

.outOfRange:
        moveq   #-1,d0
        moveq   #-1,d1
        rts

; ------------------------------------------------------------------------------
; DivideTable
;
; A byte for each slope from 0 to 1: its angle, 0 to 32. The division rounds
; down, so an entry is the angle of the middle of its step.
; ------------------------------------------------------------------------------
DivideTable:
        incbin  "generated/divide.bin"
        even
