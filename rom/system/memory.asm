; Where things live, in video memory and in work RAM. This file emits no bytes.

; VRAM. Tiles fill it from the bottom, through the allocator. The VDP's own tables
; sit at the top, spaced so that each plane has room for 64 by 64 cells.
VRAM_HSCROLL    equ $A800
VRAM_SPRITES    equ $AC00
VRAM_WINDOW     equ $B000
VRAM_PLANE_A    equ $C000
VRAM_PLANE_B    equ $E000
VRAM_TILE_LIMIT equ VRAM_HSCROLL/TILE_BYTES
PLANE_ROW_BYTES equ 64*2

; Work RAM. The 68000 reaches its upper half with a one-word address, written
; (Name).w, which saves four cycles, so the variables go there.
RAM_START       equ $FF0000
SCRATCH_RAM     equ RAM_START           ; 32 kB for big buffers; a new scene finds them dirty
SYSTEM_RAM      equ $FFFF8000
SCENE_RAM       equ $FFFF8800           ; zeroed whenever a scene starts
STACK_LIMIT     equ $FFFFFC00
STACK_TOP       equ $FFFFFE00

; Each file declares its own variables, with rs, between these two macros.
; No two share an address, so a debugger can put one name to each.
RAM_NEXT        set SYSTEM_RAM

variables macro
        rsset   RAM_NEXT
        endm

endVariables macro
RAM_NEXT        set __rs+(__rs&1)
        endm
