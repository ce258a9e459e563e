; Trickbook's demo cartridge: a scene for each lesson, and a game that uses them all.

        include "system/system.asm"
        include "tricks/all.asm"
        include "scenes/scenes.asm"
        include "game/game.asm"
        include "art/art.asm"

SCENE_RAM_END   equ RAM_NEXT
        if SCENE_RAM_END>STACK_LIMIT
        fail    "The scenes' variables have run into the stack"
        endif

        even
RomEnd:
