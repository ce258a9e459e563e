; The Mega Drive's addresses and bits, named once. This file emits no bytes.

Z80_RAM         equ $A00000
VERSION         equ $A10001             ; bit 6: PAL; bits 3-0: not 0 if there is a TMSS
PAD_DATA        equ $A10003
PAD_CONTROL     equ $A10009
Z80_BUS         equ $A11100
Z80_RESET       equ $A11200
TMSS            equ $A14000
VDP_DATA        equ $C00000
VDP_CONTROL     equ $C00004             ; write: registers and addresses; read: status
VDP_COUNTER     equ $C00008             ; high byte: the line being drawn
PSG             equ $C00011

VERSION_PAL_BIT equ 6
STATUS_DMA_BIT  equ 1
STATUS_BLANK_BIT equ 3

SCREEN_WIDTH    equ 320
SCREEN_HEIGHT   equ 224
TILE_BYTES      equ 32

; A word written to VDP_CONTROL sets a register: add the value to one of these.
VDP_MODE1       equ $8000
VDP_MODE2       equ $8100
VDP_PLANE_A     equ $8200
VDP_WINDOW      equ $8300
VDP_PLANE_B     equ $8400
VDP_SPRITES     equ $8500
VDP_BACKDROP    equ $8700
VDP_LINE_COUNT  equ $8A00
VDP_MODE3       equ $8B00
VDP_MODE4       equ $8C00
VDP_HSCROLL     equ $8D00
VDP_INCREMENT   equ $8F00
VDP_PLANE_SIZE  equ $9000
VDP_WINDOW_X    equ $9100
VDP_WINDOW_Y    equ $9200
VDP_DMA_LENGTH  equ $9300               ; two registers, low byte first
VDP_DMA_SOURCE  equ $9500               ; three registers, low byte first
VDP_DMA_FILL    equ $9780

MODE2_BLANK     equ $34                 ; frame interrupt, DMA and Mega Drive mode
MODE2_DISPLAY   equ $74                 ; the same, with the picture on
MODE4_H40       equ $81                 ; 40 tiles across
MODE4_SHADOW    equ $08                 ; shadow/highlight
PLANES_64X32    equ $01
PLANES_64X64    equ $11

; A long written to VDP_CONTROL says where the data port writes next.
VRAM_WRITE      equ $40000000
CRAM_WRITE      equ $C0000000
VSRAM_WRITE     equ $40000010
WITH_DMA        equ $00000080

; The bits above the tile number, in a plane's cell or a sprite.
FLIP_X          equ $0800
FLIP_Y          equ $1000
PAL0            equ $0000
PAL1            equ $2000
PAL2            equ $4000
PAL3            equ $6000
HIGH_PRIORITY   equ $8000

; A sprite's size in pixels, as its second word holds it.
SPRITE_8X8      equ $0000
SPRITE_16X8     equ $0400
SPRITE_8X16     equ $0100
SPRITE_16X16    equ $0500
SPRITE_24X24    equ $0A00
SPRITE_32X8     equ $0C00
SPRITE_32X16    equ $0D00
SPRITE_32X32    equ $0F00

; Bit numbers in PadHeld and PadPressed.
BUTTON_UP       equ 0
BUTTON_DOWN     equ 1
BUTTON_LEFT     equ 2
BUTTON_RIGHT    equ 3
BUTTON_B        equ 4
BUTTON_C        equ 5
BUTTON_A        equ 6
BUTTON_START    equ 7

; vdpTarget KIND, ADDRESS: aims the data port at a constant address.
; The VDP wants the address's low 14 bits in the first word and its top 2 in the second.
vdpTarget macro
        move.l  #(\1)|(((\2)&$3FFF)<<16)|((\2)>>14),VDP_CONTROL
        endm
