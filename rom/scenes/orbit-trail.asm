; The ship's trail. The VDP has no bitmap mode, so this makes one: every cell in the
; middle of plane A gets a tile of its own, and a dot is a write to that tile.

TRAIL_COLUMN    equ 4
TRAIL_ROW       equ 3
TRAIL_COLUMNS   equ 32
TRAIL_ROWS      equ 22
TRAIL_TILES     equ TRAIL_COLUMNS*TRAIL_ROWS
TRAIL_COLOUR    equ 15                  ; cyan, in PAL0

        variables
TrailTile       rs.w 1
        endVariables

StartTrail:
        suba.l  a0,a0
        move.w  #TRAIL_TILES,d0
        jsr     VramAlloc
        move.w  d0,(TrailTile).w
        move.w  d0,d2
        moveq   #TRAIL_ROW,d3
.row:
        moveq   #TRAIL_COLUMN,d0
        move.w  d3,d1
        jsr     TextAt
        moveq   #TRAIL_COLUMNS-1,d0
.cell:
        move.w  d2,VDP_DATA
        addq.w  #1,d2
        dbra    d0,.cell
        addq.w  #1,d3
        cmpi.w  #TRAIL_ROW+TRAIL_ROWS,d3
        blo.s   .row
WipeTrail:
        jsr     HidePicture
        move.w  (TrailTile).w,d0
        lsl.w   #5,d0
        move.w  #TRAIL_TILES*TILE_BYTES,d1
        jsr     StartVramClear
        jmp     WaitForDma

; ------------------------------------------------------------------------------
; PlotTrail
;
; VRAM is written a word at a time, which is four pixels. So read the word, add
; ours, and write it back.
;
; In:      d0.w, d1.w = a point on the screen
; Changes: d0 to d3
; ------------------------------------------------------------------------------
PlotTrail:
        subi.w  #TRAIL_COLUMN*8,d0
        cmpi.w  #TRAIL_COLUMNS*8,d0
        bhs.s   .outside
        subi.w  #TRAIL_ROW*8,d1
        cmpi.w  #TRAIL_ROWS*8,d1
        bhs.s   .outside

        moveq   #3,d2
        and.w   d0,d2
        lsl.w   #2,d2
        move.w  #TRAIL_COLOUR<<12,d3
        lsr.w   d2,d3                   ; the pixel, in its place in the word

        move.w  d1,d2
        lsr.w   #3,d2
        mulu.w  #TRAIL_COLUMNS,d2
        ror.w   #3,d0                   ; the column, with x's bit 2 on top
        add.w   (TrailTile).w,d2
        add.w   d0,d2
        lsl.w   #3,d2                   ; the tile, in rows of pixels
        andi.w  #7,d1
        add.w   d1,d2
        add.w   d0,d0
        addx.w  d2,d2                   ; the left or the right word of that row
        add.w   d2,d2

        move.w  d2,d0
        jsr     VramCommand
        move.l  d0,d1
        andi.l  #~VRAM_WRITE,d1         ; the same command without this bit reads
        move.l  d1,VDP_CONTROL
        or.w    VDP_DATA,d3
        move.l  d0,VDP_CONTROL
        move.w  d3,VDP_DATA
.outside:
        rts
