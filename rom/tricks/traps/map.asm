; Three ways to misread the angle map. These are faulty on purpose. They keep
; dx and dy in a0 and a1 for their signs, and share one ending.

ANGLE_ROW_BYTES equ 2*(ANGLE_RANGE_X>>ANGLE_CELL_SHIFT)

; ------------------------------------------------------------------------------
; MapAngleShiftFirst
;
; Faulty: shifts before it folds. A signed shift rounds down, not towards zero:
; 1 lands in cell 0 but -1 lands in cell -1, so left is no mirror of right.
;
; In:      d0.w = dx, d1.w = dy
; Out:     as MapAngle
; Changes: a0, a1
; ------------------------------------------------------------------------------
MapAngleShiftFirst:
.shift:
        asr.w   #ANGLE_CELL_SHIFT,d0    ; the fault: these may be negative
        asr.w   #ANGLE_CELL_SHIFT,d1
.fold:
        bsr.w   MapTrapFold
.check:
        cmpi.w  #ANGLE_RANGE_X>>ANGLE_CELL_SHIFT,d0
        bhs.w   MapTrapOutOfRange
        cmpi.w  #ANGLE_RANGE_Y>>ANGLE_CELL_SHIFT,d1
        bhs.w   MapTrapOutOfRange
.index:
        bsr.w   MapTrapIndex
.lookup:
        bra.w   MapTrapLookup

; ------------------------------------------------------------------------------
; MapAngleUnchecked
;
; Faulty: trusts its offsets. Too far to the side reads the start of the next
; row, so a distant enemy seems close; too far down reads past the table.
;
; In:      d0.w = dx, d1.w = dy
; Out:     d0.w = byte angle, d1.w = distance
; Changes: a0, a1
; ------------------------------------------------------------------------------
MapAngleUnchecked:
.fold:
        bsr.w   MapTrapFold
.shift:
        lsr.w   #ANGLE_CELL_SHIFT,d0    ; the fault: no range check first
        lsr.w   #ANGLE_CELL_SHIFT,d1
.index:
        bsr.w   MapTrapIndex
.lookup:
        bra.w   MapTrapLookup

; ------------------------------------------------------------------------------
; MapAngleSignedIndex
;
; Faulty with 4-pixel cells: keeps its index in a word. The 68000 takes a word
; index as signed, so from byte 32,768 on it reads from before the table.
;
; In:      d0.w = dx, d1.w = dy
; Out:     as MapAngle
; Changes: a0, a1
; ------------------------------------------------------------------------------
MapAngleSignedIndex:
.fold:
        bsr.w   MapTrapFold
.check:
        cmpi.w  #ANGLE_RANGE_X,d0
        bhs.w   MapTrapOutOfRange
        cmpi.w  #ANGLE_RANGE_Y,d1
        bhs.w   MapTrapOutOfRange
.shift:
        lsr.w   #ANGLE_CELL_SHIFT,d0
        lsr.w   #ANGLE_CELL_SHIFT,d1
.index:
        bsr.w   MapTrapIndex
        ext.l   d1                      ; the fault: what (a0,d1.w) does unasked
.lookup:
        bra.w   MapTrapLookup

; In: d0.w, d1.w = offsets. Out: both made positive; a0, a1 = as they were.
MapTrapFold:
        move.w  d0,a0
        move.w  d1,a1
        tst.w   d0
        bpl.s   .foldY
        neg.w   d0
.foldY:
        tst.w   d1
        bpl.s   .done
        neg.w   d1
.done:
        rts

; In: d0.w = column, d1.w = row. Out: d1.l = bytes from the start of the map.
MapTrapIndex:
        mulu.w  #ANGLE_ROW_BYTES,d1
        ext.l   d0
        add.l   d0,d1
        add.l   d0,d1
        rts

; In: d1.l = index; a0, a1 = signed offsets. Out: d0.w = angle, d1.w = distance.
MapTrapLookup:
        addi.l  #AngleMap,d1
        exg     d1,a0
        move.w  (a0),d0
        exg     d1,a0
.unpack:
        move.w  d0,d1
        andi.w  #(1<<ANGLE_BITS)-1,d0
        lsr.w   #ANGLE_BITS,d1
        if ANGLE_BITS<6
        lsl.w   #6-ANGLE_BITS,d0
        endif
        if ANGLE_BITS>6
        addq.w  #1<<(ANGLE_BITS-7),d0
        lsr.w   #ANGLE_BITS-6,d0
        lsl.w   #ANGLE_BITS-6,d1
        endif
.unfold:
        cmpa.w  #0,a0
        bge.s   .unfoldY
        neg.b   d0
        addi.b  #128,d0
.unfoldY:
        cmpa.w  #0,a1
        bge.s   .done
        neg.b   d0
.done:
        rts

MapTrapOutOfRange:
        moveq   #-1,d0
        moveq   #-1,d1
        rts
