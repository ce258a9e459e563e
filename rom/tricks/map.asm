; The angle map: the angle and distance to every cell of a quadrant, worked out
; in advance. The idea is from a Mega Drive plane shooter, youtu.be/5kYjLdKqWHo.
;
; Settings: a cell is 2 to the power ANGLE_CELL_SHIFT pixels wide, and its word
; has ANGLE_BITS of angle. Offsets stay below ANGLE_RANGE_X and ANGLE_RANGE_Y.

; ------------------------------------------------------------------------------
; MapAngle
;
; Looks up the angle and distance of an offset with one read. Only the lower
; right quadrant is stored, so the offset is mirrored into it and the angle is
; mirrored back. Every pixel of a cell gets the same answer, which is good at a
; distance and poor close up.
;
; In:      d0.w = dx, d1.w = dy
; Out:     d0.w = byte angle, 0 to 255; d1.w = distance in pixels;
;          both -1 if an offset is out of range
; Changes: a1
; ------------------------------------------------------------------------------
MapAngle:
.fold:                                  ; a1 remembers the way back
        tst.w   d0
        bmi.s   .left
        lea     .lowerRight(pc),a1
        tst.w   d1
        bpl.s   .check
        lea     .upperRight(pc),a1
        bra.s   .up
.left:
        neg.w   d0
        lea     .lowerLeft(pc),a1
        tst.w   d1
        bpl.s   .check
        lea     .upperLeft(pc),a1
.up:
        neg.w   d1
.check:
        cmpi.w  #ANGLE_RANGE_X,d0       ; unsigned: -32768 stays negative when
        bhs.s   .outOfRange             ; negated, and is caught here as 32768
        cmpi.w  #ANGLE_RANGE_Y,d1
        bhs.s   .outOfRange
.shift:
        lsr.w   #ANGLE_CELL_SHIFT,d0    ; pixels to a column
        lsr.w   #ANGLE_CELL_SHIFT,d1    ; and a row
.index:
        add.w   d0,d0                   ; two bytes a cell
        add.w   d1,d1
        add.w   AngleMapRows(pc,d1.w),d0        ; quicker than a multiply
.lookup:
        if ANGLE_CELL_SHIFT>2
        move.w  AngleMapRows(pc,d0.w),d1
        else
        andi.l  #$FFFF,d0               ; a word index is signed, and this map
        move.w  AngleMapRows(pc,d0.l),d1        ; is past 32,767 bytes
        endif
.unpack:
        if ANGLE_BITS<8
        moveq   #(1<<ANGLE_BITS)-1,d0
        else
        move.w  #$FF,d0
        endif
        and.w   d1,d0                   ; the low bits are the angle
        lsr.w   #ANGLE_BITS,d1          ; and the rest are the distance
.unpacked:
        if ANGLE_BITS<6
        lsl.w   #6-ANGLE_BITS,d0        ; to 64 steps a quadrant
        endif
        if ANGLE_BITS>6
        addq.w  #1<<(ANGLE_BITS-7),d0   ; to the nearest of 64 steps
        lsr.w   #ANGLE_BITS-6,d0
        lsl.w   #ANGLE_BITS-6,d1        ; the distance gave up its low bits
        endif
.unfold:
        jmp     (a1)
.lowerLeft:
        neg.b   d0                      ; 128 - angle
.upperLeft:
        addi.b  #128,d0                 ; 128 + angle
.lowerRight:
        rts
.upperRight:
        neg.b   d0                      ; 256 - angle, and 256 wraps to 0
        rts

.outOfRange:
        moveq   #-1,d0
        moveq   #-1,d1
        rts

; ------------------------------------------------------------------------------
; AngleMapRows
;
; A word for each row of the map: how many bytes from here it starts. An indexed
; read reaches only 127 bytes ahead, so this must follow the routine, and the
; map must follow this.
; ------------------------------------------------------------------------------
AngleMapRows:
        incbin  "generated/map-rows.bin"

; ------------------------------------------------------------------------------
; AngleMap
;
; A word for each cell, row by row: the distance, then ANGLE_BITS of angle.
; ------------------------------------------------------------------------------
AngleMap:
        incbin  "generated/map.bin"
