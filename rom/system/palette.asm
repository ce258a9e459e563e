; The four palettes of 16 colours. Scenes change the copy in RAM, and it goes to the
; VDP between pictures: a write to CRAM at any other time leaves a dot on the screen.

PALETTE_BYTES   equ 16*2

        variables
Palettes        rs.b 4*PALETTE_BYTES    ; each colour is %0000BBB0GGG0RRR0
FadedPalettes   rs.b 4*PALETTE_BYTES
Fade            rs.w 1                  ; 0 = full colour ... 7 = black
        endVariables

; ------------------------------------------------------------------------------
; LoadPalette
;
; In:      a0 = 16 colours, d0.w = which palette, 0 to 3
; Changes: d0, a0, a1
; ------------------------------------------------------------------------------
LoadPalette:
        lsl.w   #5,d0
        lea     (Palettes).w,a1
        adda.w  d0,a1
        moveq   #PALETTE_BYTES/4-1,d0
.copy:
        move.l  (a0)+,(a1)+
        dbra    d0,.copy
        rts

; ------------------------------------------------------------------------------
; FadePalettes
;
; Takes Fade from every channel of every colour, stopping at 0. A spare bit above
; each channel catches its borrow, so one subtraction does six channels.
;
; Changes: d0, d1, a0, a1
; ------------------------------------------------------------------------------
FadePalettes:
        move.w  (Fade).w,d0
        beq.s   .done
        movem.l d2-d4,-(sp)
        mulu.w  #$0222,d0
        move.w  d0,d2
        swap    d2
        move.w  d0,d2                   ; the grey to take away, twice over
        lea     (Palettes).w,a0
        lea     (FadedPalettes).w,a1
        moveq   #4*PALETTE_BYTES/4-1,d4
.pair:
        move.l  #$11101110,d1
        move.l  (a0)+,d0
        or.l    d1,d0
        sub.l   d2,d0
        and.l   d0,d1                   ; the spare bits that were not borrowed
        move.l  d1,d3
        lsr.l   #3,d3
        sub.l   d3,d1                   ; each becomes a mask for its channel
        and.l   d1,d0
        move.l  d0,(a1)+
        dbra    d4,.pair
        movem.l (sp)+,d2-d4
.done:
        rts

; Changes d0, d1, a0 and a1.
SendPalettes:
        lea     (Palettes).w,a0
        tst.w   (Fade).w
        beq.s   .send
        lea     (FadedPalettes).w,a0
.send:
        move.l  #CRAM_WRITE,d0
        move.w  #4*PALETTE_BYTES,d1
        bra     DmaStart
