; Everything that a scene stands on. Unless its header says otherwise, a routine here
; changes only d0, d1, a0 and a1.

        include "system/hardware.asm"
        include "system/memory.asm"
        include "system/header.asm"
        include "system/boot.asm"
        include "system/frame.asm"
        include "system/vdp.asm"
        include "system/dma.asm"
        include "system/vram.asm"
        include "system/sprites.asm"
        include "system/palette.asm"
        include "system/pad.asm"
        include "system/text.asm"
        include "system/random.asm"
        include "system/fault.asm"

        if RAM_NEXT>SCENE_RAM
        fail    "The system's variables have run into SCENE_RAM"
        endif
RAM_NEXT        set SCENE_RAM
