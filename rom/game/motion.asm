; Angles into motion and into pictures: the game's links to the book's routines.

ART_DIRECTIONS  equ 32

; ------------------------------------------------------------------------------
; Velocity
;
; The sine table counts in degrees and the game in byte angles, so this converts,
; looks up, and scales the result by the speed.
;
; In:      d0.b = byte angle, d1.w = speed
; Out:     d0.l, d1.l = pixels a tick across and down, with 16 fraction bits
; Changes: a0, a1
; ------------------------------------------------------------------------------
Velocity:
        move.w  d1,-(sp)
        andi.w  #$FF,d0
        mulu.w  #SINE_TURN,d0
        lsr.l   #8,d0
        jsr     SinCos
        muls.w  (sp),d0
        muls.w  (sp)+,d1
        if SINE_FRACTION_BITS>8
        asr.l   #SINE_FRACTION_BITS-8,d0
        asr.l   #SINE_FRACTION_BITS-8,d1
        endif
        if SINE_FRACTION_BITS<8
        asl.l   #8-SINE_FRACTION_BITS,d0
        asl.l   #8-SINE_FRACTION_BITS,d1
        endif
        rts

; In: a2 = a body, d1.w = speed. Sends it the way that it is heading.
SetCourse:
        move.w  BODY_HEADING(a2),d0
        bsr.s   Velocity
        movem.l d0-d1,BODY_VX(a2)
        rts

; ------------------------------------------------------------------------------
; TurnToward
;
; Turns the shorter way round, by no more than a limit. The difference of two byte
; angles, taken as a signed byte, is always the shorter way: no test is needed.
;
; In:      a0 = the angle to change (a word), d0.b = the angle wanted,
;          d1.w = the limit
; Out:     d2.w = how far off it was, 0 to 128
; Changes: d0, d1
; ------------------------------------------------------------------------------
TurnToward:
        sub.b   1(a0),d0
        ext.w   d0
        move.w  d0,d2
        bpl.s   .sized
        neg.w   d2
.sized:
        cmp.w   d1,d2
        bls.s   .turn                   ; near enough to get there at once
        tst.w   d0
        bpl.s   .limited
        neg.w   d1
.limited:
        move.w  d1,d0
.turn:
        add.b   d0,1(a0)
        rts

; ------------------------------------------------------------------------------
; ArtFacing
;
; FacingFrame, for art that has nine frames whatever FACING_FRAMES and
; FACING_FLIPS are.
;
; In:      d0.w = byte angle
; Out:     d0.w = frame, 0 to 8; d1.w = flips
; Changes: a0, a1
; ------------------------------------------------------------------------------
ArtFacing:
        if FACING_FRAMES*FACING_FLIPS=ART_DIRECTIONS    ; the table was made for this art
        jmp     FacingFrame
        else
        jsr     FacingFrame
        mulu.w  #ART_DIRECTIONS,d0
        divu.w  #FACING_FRAMES,d0
        cmpi.w  #ART_DIRECTIONS/2,d0    ; a table without flips names frames that the
        bls.s   .lowerHalf              ; art lacks, so mirror those into its quadrant
        neg.w   d0
        addi.w  #ART_DIRECTIONS,d0
        ori.w   #FLIP_Y,d1
.lowerHalf:
        cmpi.w  #ART_DIRECTIONS/4,d0
        bls.s   .done
        neg.w   d0
        addi.w  #ART_DIRECTIONS/2,d0
        ori.w   #FLIP_X,d1
.done:
        rts
        endif

; In: d0.w = byte angle, d2.w = tiles in a frame, d3.w = the first tile.
; Out: d0.w = the tile and flips that face that way. Changes d1, a0 and a1.
PoseFor:
        bsr.s   ArtFacing
        mulu.w  d2,d0
        add.w   d3,d0
        or.w    d1,d0
        rts

; In: a2 = an enemy. Out: d0.w = the angle from the player to it, however far it is.
CourseToEnemy:
        move.w  ENEMY_DX(a2),d0
        move.w  ENEMY_DY(a2),d1
        cmpi.w  #SCREEN_WIDTH,ENEMY_DISTANCE(a2) ; as unsigned, out of range is far too
        blo.s   .near
        asr.w   #2,d0                   ; a quarter of the way has the same angle
        asr.w   #2,d1
.near:
        jmp     LogAngle
