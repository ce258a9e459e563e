; The sprite list: built afresh in RAM on every frame, and sent to the VDP whole.

SPRITE_LIMIT    equ 80                  ; the VDP also drops any past the 20th on a line
SPRITE_ORIGIN   equ 128                 ; the VDP's name for the screen's left and top edges

        rsreset
SPRITE_Y        rs.w 1
SPRITE_SHAPE    rs.b 1
SPRITE_LINK     rs.b 1                  ; the number of the next sprite, or 0 for none
SPRITE_TILE     rs.w 1
SPRITE_X        rs.w 1
SPRITE_ENTRY_SIZE rs.b 0

        variables
SpriteCount     rs.w 1
SpriteTable     rs.b SPRITE_LIMIT*SPRITE_ENTRY_SIZE
        endVariables

; ------------------------------------------------------------------------------
; SpriteAdd
;
; Puts a sprite in this frame's list, behind those already there. One that is off
; the screen is left out: it would still use up a place on its lines, and at the
; VDP's x = 0 it would hide the sprites after it.
;
; In:      d0.w, d1.w = x, y of its top left corner on the screen
;          d2.w = first tile, flips, palette and priority
;          d3.w = SPRITE_8X8 ... SPRITE_32X32
; Changes: d0, d1, a0
; ------------------------------------------------------------------------------
SpriteAdd:
        addi.w  #31,d0                  ; now one unsigned comparison tests both edges
        cmpi.w  #SCREEN_WIDTH+31,d0
        bhs.s   .skip
        addi.w  #31,d1
        cmpi.w  #SCREEN_HEIGHT+31,d1
        bhs.s   .skip
        cmpi.w  #SPRITE_LIMIT,(SpriteCount).w
        bhs.s   .skip
        movea.w (SpriteCount).w,a0
        adda.w  a0,a0                   ; entries are 8 bytes
        adda.w  a0,a0
        adda.w  a0,a0
        adda.w  #SpriteTable&$FFFF,a0   ; sign-extended, one word reaches the top of RAM
        addi.w  #SPRITE_ORIGIN-31,d1
        move.w  d1,(a0)+
        addq.w  #1,(SpriteCount).w
        move.w  (SpriteCount).w,d1      ; link to the sprite that will come next
        or.w    d3,d1
        move.w  d1,(a0)+
        move.w  d2,(a0)+
        addi.w  #SPRITE_ORIGIN-31,d0
        move.w  d0,(a0)
.skip:
        rts

; ------------------------------------------------------------------------------
; SendSprites
;
; Ends the chain of links and copies the list to VRAM. The VDP always reads
; sprite 0, so an empty list is one sprite parked above the screen.
;
; Changes: d0, d1, a0, a1
; ------------------------------------------------------------------------------
SendSprites:
        lea     (SpriteTable).w,a0
        move.w  (SpriteCount).w,d1
        bne.s   .some
        clr.w   SPRITE_Y(a0)
        moveq   #1,d1
.some:
        lsl.w   #3,d1
        clr.b   SPRITE_LINK-SPRITE_ENTRY_SIZE(a0,d1.w)
        move.w  #VRAM_SPRITES,d0
        bra     DmaToVram
