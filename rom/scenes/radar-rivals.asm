; What the radar's table and its byte angles are measured against: two ways to place a
; marker without an angle, and two everyday sums in degrees and in 256ths of a turn.

EDGE_X          equ SCREEN_WIDTH/2-8    ; from the screen's centre to a marker's
EDGE_Y          equ SCREEN_HEIGHT/2-8

; ------------------------------------------------------------------------------
; RadarByClamp
;
; Faulty: pulls each coordinate back on to the screen by itself, which changes
; the direction.
;
; In:      d0.w = dx, d1.w = dy, from the player to something off the screen
; Out:     as RadarPosition
; Changes: d2
; ------------------------------------------------------------------------------
RadarByClamp:
        exg     d0,d1
        moveq   #EDGE_Y,d2
        bsr.s   .clamp
        exg     d0,d1
        move.w  #EDGE_X,d2
        bsr.s   .clamp
        addi.w  #SCREEN_WIDTH/2,d0
        addi.w  #SCREEN_HEIGHT/2,d1
        rts
.clamp:                                 ; keeps d0 between -d2 and d2
        cmp.w   d2,d0
        bgt.s   .limit
        neg.w   d2
        cmp.w   d2,d0
        bge.s   .done
.limit:
        move.w  d2,d0
.done:
        rts

; ------------------------------------------------------------------------------
; RadarByDivide
;
; Shrinks both coordinates by the same ratio, until one of them is on the edge.
;
; In:      d0.w = dx, d1.w = dy, from the player to something off the screen
; Out:     as RadarPosition
; Changes: d2, d3, d4, d5
; ------------------------------------------------------------------------------
RadarByDivide:
        move.w  d0,d2
        move.w  d1,d3
        muls.w  #EDGE_Y,d0              ; these two compare its slope with a corner's
        muls.w  #EDGE_X,d1
        move.l  d0,d4
        bpl.s   .down
        neg.l   d4
.down:
        move.l  d1,d5
        bpl.s   .choose
        neg.l   d5
.choose:
        cmp.l   d5,d4
        blo.s   .topOrBottom
        tst.w   d2
        beq.s   .done                   ; no offset at all: nothing to divide by
        divs.w  d2,d1
        move.w  #EDGE_X,d0
        tst.w   d2
        bra.s   .sign
.topOrBottom:
        divs.w  d3,d0
        moveq   #EDGE_Y,d1
        tst.w   d3
.sign:
        bpl.s   .done                   ; that was the right or bottom edge; mirror it if need be
        neg.w   d0
        neg.w   d1
.done:
        addi.w  #SCREEN_WIDTH/2,d0
        addi.w  #SCREEN_HEIGHT/2,d1
        rts

; In: d0.w = 0 to 359, d1.w = -359 to 359. Out: d0.w = their sum.
AddDegrees:
        add.w   d1,d0
        bpl.s   .high
        addi.w  #360,d0                 ; it went back past 0
.high:
        cmpi.w  #360,d0
        blo.s   .done
        subi.w  #360,d0                 ; it went on past 359
.done:
        rts

; The same for byte angles.
AddSteps:
        add.b   d1,d0
        rts

; In: d0.w = degrees, d1.w = rows in a turn. Out: d0.w = its row.
RowOfDegrees:
        mulu.w  d1,d0
        divu.w  #360,d0
        rts

; In: d0.w = a byte angle, d1.w = bits to drop. Out: d0.w = its row.
RowOfSteps:
        lsr.w   d1,d0
        rts
