; CORDIC, Jack Volder's arctangent from shifts and additions.
;
; Settings: it makes CORDIC_STEPS turns. Offsets stay below ANGLE_RANGE_X and
; ANGLE_RANGE_Y.

; ------------------------------------------------------------------------------
; CordicAngle
;
; Turns the vector towards the x axis by ever smaller angles, and adds up how
; far it turned. The angles are those whose tangents are 1, 1/2, 1/4..., so a
; turn is two shifts and two additions. Each one gains about a bit of accuracy.
;
; In:      d0.w = dx, d1.w = dy
; Out:     d0.w = byte angle, 0 to 255; 0 for the zero vector;
;          d0.w = d1.w = -1 if an offset is out of range
; Changes: d1, a0, a1
; ------------------------------------------------------------------------------
CordicAngle:
        movem.l d2-d5,-(sp)
.fold:
        move.w  d1,a1                   ; kept for their signs
        move.w  d0,d5
        bpl.s   .foldY
        neg.w   d0
.foldY:
        swap    d5                      ; the low half is needed below
        tst.w   d1
        bpl.s   .check
        neg.w   d1
.check:
        cmpi.w  #ANGLE_RANGE_X,d0
        bhs.s   .outOfRange
        cmpi.w  #ANGLE_RANGE_Y,d1
        bhs.s   .outOfRange
        move.w  d0,d2
        or.w    d1,d2                   ; has the larger one's top bit
        beq.s   .done
.scale:                                 ; give the shifts some bits to lose
        add.w   d0,d0
        add.w   d1,d1
        add.w   d2,d2
        cmpi.w  #$1000,d2               ; and leave room: turning stretches it
        blo.s   .scale
.start:
        lea     CordicTable(pc),a0
        moveq   #0,d2                   ; the angle so far, 65536 to a turn
        moveq   #0,d3                   ; the step, which is also the shift
.turn:
        move.w  d0,d4
        asr.w   d3,d4
        move.w  d1,d5
        asr.w   d3,d5
        bmi.s   .above
.below:                                 ; turn it anticlockwise
        add.w   d5,d0
        sub.w   d4,d1
        add.w   (a0)+,d2
        bra.s   .turned
.above:                                 ; too far: turn it back
        sub.w   d5,d0
        add.w   d4,d1
        sub.w   (a0)+,d2
.turned:
        addq.w  #1,d3
        cmpi.w  #CORDIC_STEPS,d3
        blo.s   .turn
.round:
        move.w  #128,d0
        add.w   d2,d0
        lsr.w   #8,d0
.unfold:
        tst.l   d5
        bpl.s   .unfoldY
        neg.b   d0
        addi.b  #128,d0                 ; 128 - angle
.unfoldY:
        move.w  a1,d1
        bpl.s   .done
        neg.b   d0                      ; 256 - angle
.done:
        movem.l (sp)+,d2-d5
        rts

.outOfRange:
        moveq   #-1,d0
        moveq   #-1,d1
        bra.s   .done

; ------------------------------------------------------------------------------
; CordicTable
;
; A word for each step: the angle whose tangent is 1, 1/2, 1/4..., with 65536 to
; a turn.
; ------------------------------------------------------------------------------
CordicTable:
        incbin  "generated/cordic.bin"
