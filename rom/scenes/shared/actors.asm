; Drawing square sprites by their centres, turned to any heading.

ART_DIRECTIONS  equ 32                  ; the art stores a quarter of these, right to down

        variables
PlayerTile      rs.w 1                  ; first tile and palette of art that many scenes load
EnemyTile       rs.w 1
        endVariables

LoadPlayer:
        loadArt ArtPlayer,ART_PLAYER_TILES,PAL0|HIGH_PRIORITY,PlayerTile
        rts

LoadFighter:
        usePalette ArtEnemyPalette,1
        loadArt ArtFighter,ART_FIGHTER_TILES,PAL1|HIGH_PRIORITY,EnemyTile
        rts

; In: a2 = a mover, in screen pixels. Changes d0 to d4, a0 and a1.
DrawPlayer:
        move.w  (PlayerTile).w,d2
        move.w  #SPRITE_32X32,d3
DrawMover:
        move.w  MOVER_X(a2),d0
        move.w  MOVER_Y(a2),d1
        move.w  MOVER_ANGLE(a2),d4      ; and fall through

; ------------------------------------------------------------------------------
; DrawTurned
;
; In:      d0.w, d1.w = its centre on the screen, d4.b = its heading
;          d2.w = the art's first tile and palette, d3.w = its SPRITE_ size
; Changes: d0, d1, d2, d4, a0, a1
; ------------------------------------------------------------------------------
DrawTurned:
        movem.w d0-d1,-(sp)
        moveq   #0,d0
        move.b  d4,d0
        jsr     FacingFrame
        or.w    d1,d2
        move.w  d0,d4
        movem.w (sp)+,d0-d1             ; and fall through

; The same, with the flips already in d2 and an answer from FacingFrame in d4.w.
DrawFacing:
        if FACING_FRAMES<>ART_DIRECTIONS
        mulu.w  #ART_DIRECTIONS*256/FACING_FRAMES,d4
        lsr.l   #8,d4
        endif
        if FACING_FLIPS=0
        cmpi.w  #ART_DIRECTIONS/2,d4    ; the art is one quadrant whatever the table believes
        bls.s   .lowerHalf
        neg.w   d4
        addi.w  #ART_DIRECTIONS,d4
        ori.w   #FLIP_Y,d2
.lowerHalf:
        cmpi.w  #ART_DIRECTIONS/4,d4
        bls.s   DrawFrame
        neg.w   d4
        addi.w  #ART_DIRECTIONS/2,d4
        ori.w   #FLIP_X,d2
        endif

; The same, with the number of a frame of the art in d4.w.
DrawFrame:
        movea.w d3,a1
        lsr.w   #8,d3
        andi.w  #3,d3
        addq.w  #1,d3                   ; tiles along a side
        mulu.w  d3,d4
        mulu.w  d3,d4
        add.w   d4,d2
        lsl.w   #2,d3                   ; half a side, in pixels
        sub.w   d3,d0
        sub.w   d3,d1
        move.w  a1,d3
        jmp     SpriteAdd

; ------------------------------------------------------------------------------
; DrawSightLine
;
; A row of dots that shows exactly where an angle points.
;
; In:      d2.w, d3.w = where it starts, d0.b = byte angle
;          d1.w = pixels between dots, d4.w = how many dots
; Changes: d0 to d7, a0, a1
; ------------------------------------------------------------------------------
DrawSightLine:
        bsr     Polar
        move.l  d0,d7
        movea.l d1,a1
        subq.w  #4,d2                   ; a dot is in the middle of its tile
        subq.w  #4,d3
        move.w  d2,d5
        move.w  d3,d6
        swap    d5
        swap    d6
        move.w  #$8000,d5               ; half a pixel, to round to the nearest
        move.w  d5,d6
        moveq   #ICON_DOT,d2
        add.w   (IconTile).w,d2
        moveq   #SPRITE_8X8,d3
        bra.s   .count
.dot:
        add.l   d7,d5
        add.l   a1,d6
        move.l  d5,d0
        move.l  d6,d1
        swap    d0
        swap    d1
        jsr     SpriteAdd
.count:
        dbra    d4,.dot
        rts
