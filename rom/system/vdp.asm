; Setting up the VDP, and writing to its memory directly.
;
; The frame interrupt touches the VDP only while the program waits in WaitFrame,
; so any other code may set an address and write without being disturbed.

        variables
ScrollAX        rs.w 1                  ; the point of plane A at the screen's top left
ScrollBX        rs.w 1
ScrollAY        rs.w 1
ScrollBY        rs.w 1
        endVariables

; ------------------------------------------------------------------------------
; ResetVdp
;
; Turns the picture off and gives every register the value that a scene expects:
; 320 by 224 pixels, planes of 64 by 32 cells that scroll whole, and no window.
;
; Changes: d0, a0
; ------------------------------------------------------------------------------
ResetVdp:
        lea     .registers(pc),a0
.next:
        move.w  (a0)+,VDP_CONTROL
        tst.w   (a0)
        bne.s   .next
        rts
.registers:
        dc.w    VDP_MODE1+$04
        dc.w    VDP_MODE2+MODE2_BLANK
        dc.w    VDP_PLANE_A+(VRAM_PLANE_A>>10)
        dc.w    VDP_WINDOW+(VRAM_WINDOW>>10)
        dc.w    VDP_PLANE_B+(VRAM_PLANE_B>>13)
        dc.w    VDP_SPRITES+(VRAM_SPRITES>>9)
        dc.w    VDP_BACKDROP+0
        dc.w    VDP_LINE_COUNT+$FF
        dc.w    VDP_MODE3+0
        dc.w    VDP_MODE4+MODE4_H40
        dc.w    VDP_HSCROLL+(VRAM_HSCROLL>>10)
        dc.w    VDP_INCREMENT+2
        dc.w    VDP_PLANE_SIZE+PLANES_64X32
        dc.w    VDP_WINDOW_X+0
        dc.w    VDP_WINDOW_Y+0
        dc.w    0

; ------------------------------------------------------------------------------
; VramCommand
;
; Rearranges an address the way the control port wants it: the low 14 bits in
; the first word, and the top two in the second.
;
; In:      d0.w = VRAM address
; Out:     d0.l = the command to write there
; ------------------------------------------------------------------------------
VramCommand:
        andi.l  #$FFFF,d0
        lsl.l   #2,d0                   ; the top two bits cross into the high word
        lsr.w   #2,d0
        ori.w   #VRAM_WRITE>>16,d0
        swap    d0
        rts

; ------------------------------------------------------------------------------
; VramSeek
;
; Aims the data port at a VRAM address. Each word written then moves it on by 2.
;
; In:      d0.w = VRAM address
; Changes: d0
; ------------------------------------------------------------------------------
VramSeek:
        bsr.s   VramCommand
        move.l  d0,VDP_CONTROL
        rts

; ------------------------------------------------------------------------------
; StartVramClear
;
; Has the VDP fill its own memory with zeros. The 68000 is free meanwhile, but
; must call WaitForDma before it next uses the VDP.
;
; In:      d0.w = VRAM address, d1.w = bytes
; Changes: d0, d1, a1
; ------------------------------------------------------------------------------
StartVramClear:
        lea     VDP_CONTROL,a1
        move.w  #VDP_INCREMENT+1,(a1)   ; a fill goes byte by byte
        subq.w  #1,d1                   ; the write that starts it does one more
        bsr     SetDmaLength
        move.w  #VDP_DMA_FILL,(a1)
        bsr.s   VramCommand
        ori.w   #WITH_DMA,d0
        move.l  d0,(a1)
        move.w  #0,VDP_DATA
        rts

; ------------------------------------------------------------------------------
; WaitForDma
;
; Waits for a fill to end, and puts the address step back to a word.
;
; Changes: d0
; ------------------------------------------------------------------------------
WaitForDma:
        move.w  VDP_CONTROL,d0
        btst    #STATUS_DMA_BIT,d0
        bne.s   WaitForDma
        move.w  #VDP_INCREMENT+2,VDP_CONTROL
        rts

; ------------------------------------------------------------------------------
; DrawMap
;
; Copies a rectangle of cells to a plane. A map counts its tiles from 0, so it
; works wherever the allocator has put them.
;
; In:      a0 = cells, row by row      d0.w = VRAM address of the top left cell
;          d1.w = columns, d2.w = rows d3.w = first tile, palette and priority
; Changes: d0, a0, a1
; ------------------------------------------------------------------------------
DrawMap:
        movem.l d2/d4-d5,-(sp)
        lea     VDP_DATA,a1
        move.w  d0,d4
        subq.w  #1,d2
.row:
        move.w  d4,d0
        bsr     VramSeek
        move.w  d1,d5
        subq.w  #1,d5
.cell:
        move.w  (a0)+,d0
        add.w   d3,d0
        move.w  d0,(a1)
        dbra    d5,.cell
        addi.w  #PLANE_ROW_BYTES,d4
        dbra    d2,.row
        movem.l (sp)+,d2/d4-d5
        rts

; ------------------------------------------------------------------------------
; SendScroll
;
; The VDP's two axes disagree: a larger vertical value looks further down the
; plane, but a larger horizontal one pushes the plane to the right.
;
; Changes: d0, a1
; ------------------------------------------------------------------------------
SendScroll:
        lea     VDP_DATA,a1
        vdpTarget VRAM_WRITE,VRAM_HSCROLL
        move.w  (ScrollAX).w,d0
        neg.w   d0
        move.w  d0,(a1)
        move.w  (ScrollBX).w,d0
        neg.w   d0
        move.w  d0,(a1)
        vdpTarget VSRAM_WRITE,0
        move.l  (ScrollAY).w,(a1)       ; and ScrollBY
        rts
