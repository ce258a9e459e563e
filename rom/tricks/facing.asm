; Turning a sprite to face a direction. The idea is from a Mega Drive plane
; shooter, youtu.be/5kYjLdKqWHo.
;
; Settings: FACING_FRAMES directions make a turn, and a byte angle shifted right
; by FACING_SHIFT is one of them.

; ------------------------------------------------------------------------------
; FacingFrame
;
; Picks the picture that points nearest to an angle. The VDP can flip a sprite
; for nothing, so only the pictures from right round to down are stored.
;
; In:      d0.b = byte angle
; Out:     d0.w = picture: 0 points right and FACING_FRAMES / 4 points down
;          d1.w = flips, for a sprite's tile word: $0800 across, $1000 upside down
; ------------------------------------------------------------------------------
FacingFrame:
.bias:
        addi.w  #128/FACING_FRAMES,d0   ; half a sector, so that the shift rounds
        andi.w  #255,d0
.shift:
        lsr.w   #FACING_SHIFT,d0        ; the sector
.lookup:
        add.w   d0,d0
        move.w  FacingTable(pc,d0.w),d1
.unpack:
        move.b  d1,d0                   ; the low byte is the picture
        clr.b   d1                      ; and the high byte the flips
        rts

; ------------------------------------------------------------------------------
; FacingTable
;
; A word for each sector, clockwise from the right: its flips plus its picture.
; ------------------------------------------------------------------------------
FacingTable:
        incbin  "generated/facing.bin"
