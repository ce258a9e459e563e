; Strips of text, made of sprites.
;
; Both planes are busy, so words are sprites. One sprite for each letter would be too
; many: letters are copied into a strip of tiles, which is shown four at a time. They are
; copied a few on each frame, which spreads the cost and looks like typing.

        rsreset
STRIP_TEXT      rs.l 1
STRIP_TICKS     rs.w 1                  ; until it goes; 0 = not shown
STRIP_TYPED     rs.w 1                  ; letters in VRAM so far
STRIP_X         rs.w 1
STRIP_Y         rs.w 1
STRIP_TILE      rs.w 1
STRIP_SCALE     rs.w 1                  ; 1, or 2 for double size
STRIP_SIZE      rs.b 0

; In: a0 = the strip, a1 = its text, d0.w = ticks, d1.w = y, d2.w = tile, d3.w = scale.
; Keeps d0.
StartStrip:
        move.l  a1,STRIP_TEXT(a0)
        move.w  d0,STRIP_TICKS(a0)
        clr.w   STRIP_TYPED(a0)
        movem.w d1-d3,STRIP_Y(a0)
        lsl.w   #2,d3                   ; half a letter's width
        move.w  #SCREEN_WIDTH/2,d1
        add.w   d3,d1
.centre:
        sub.w   d3,d1
        tst.b   (a1)+
        bne.s   .centre
        move.w  d1,STRIP_X(a0)
        rts

; In: a2 = a strip. Copies its next letter, if it has one, from the font to VRAM.
TypeLetter:
        movea.l STRIP_TEXT(a2),a0
        move.w  STRIP_TYPED(a2),d0
        moveq   #0,d2
        move.b  0(a0,d0.w),d2
        beq.s   .done
        addq.w  #1,STRIP_TYPED(a2)
        subi.w  #' ',d2
        lsl.w   #5,d2
        cmpi.w  #1,STRIP_SCALE(a2)
        bne.s   .large
        lea     ArtFont,a0
        bsr.s   .seek
.row:
        bsr     CopySolidRow            ; small letters need a dark ground, over snow
        dbra    d3,.row
.done:
        rts
.seek:
        adda.w  d2,a0
        add.w   STRIP_TILE(a2),d0
        lsl.w   #5,d0
        moveq   #8-1,d3
        jmp     VramSeek

; A sprite's tiles run down and then across: so, the letter's left half and then its right.
.large:
        lsl.w   #2,d0
        lea     ArtFontGold,a0
        bsr.s   .seek
        bsr.s   .half
        lea     2-TILE_BYTES(a0),a0
        moveq   #8-1,d3
.half:
        moveq   #0,d0
        move.w  (a0),d0                 ; pixels 0000ABCD
        addq.w  #4,a0
        lsl.l   #8,d0
        lsr.w   #8,d0                   ; 00AB00CD
        move.l  d0,d1
        lsl.l   #4,d1
        or.l    d1,d0
        andi.l  #$0F0F0F0F,d0           ; 0A0B0C0D
        move.l  d0,d1
        lsl.l   #4,d1
        or.l    d1,d0                   ; AABBCCDD
        move.l  d0,VDP_DATA
        move.l  d0,VDP_DATA
        dbra    d3,.half
        rts

; In: a2 = a strip. Every sprite is four tiles wide, but for the last.
DrawStrip:
        tst.w   STRIP_TICKS(a2)
        beq.s   .done
        move.w  STRIP_TYPED(a2),d4
        mulu.w  STRIP_SCALE(a2),d4      ; columns of tiles to show
        beq.s   .done
        move.w  STRIP_X(a2),d5
        move.w  STRIP_TILE(a2),d2
        ori.w   #HIGH_PRIORITY,d2
.sprite:
        moveq   #3,d3
        cmp.w   d3,d4
        bhi.s   .shape
        move.w  d4,d3
        subq.w  #1,d3
.shape:
        lsl.w   #2,d3
        add.w   STRIP_SCALE(a2),d3
        subq.w  #1,d3
        lsl.w   #8,d3
        move.w  d5,d0
        move.w  STRIP_Y(a2),d1
        jsr     SpriteAdd
        addi.w  #32,d5
        move.w  STRIP_SCALE(a2),d0
        lsl.w   #2,d0
        add.w   d0,d2
        subq.w  #4,d4
        bgt.s   .sprite
.done:
        rts
