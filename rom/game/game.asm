; Radar Ace: a plane shooter that uses every trick in the book. docs/game.md has the rules.
;
; The player's plane stays in the middle of the screen while a world that wraps round
; slides beneath it. One tick is one call of GameUpdate. Nothing reads a clock, so the
; same buttons on the same ticks always give the same game.
;
; Registers: unless its header says otherwise, a routine here may change d0-d4, a0 and
; a1. In loops, a2 is the enemy or particle in hand, a3 its kind, and d7 the counter.

        include "game/records.asm"
        include "game/state.asm"

; ------------------------------------------------------------------------------
; GameStart
;
; Sets up the screen, loads what all levels share, and starts the attract mode.
; ------------------------------------------------------------------------------
GameStart:
        move.w  #VDP_PLANE_SIZE+PLANES_64X64,VDP_CONTROL
        move.w  #VDP_WINDOW_Y+HUD_ROWS,VDP_CONTROL
        move.w  #VDP_MODE4+MODE4_H40+MODE4_SHADOW,VDP_CONTROL
        bsr     LoadCommonTiles
        bsr     StartHud
        bra     StartAttract

; ------------------------------------------------------------------------------
; GameUpdate
;
; One tick. What writes to VRAM goes first, because that is quickest now,
; before the VDP starts on the next picture.
; ------------------------------------------------------------------------------
GameUpdate:
        bsr     TakeGameRequests
        bsr     StreamTerrain
        bne.s   .think                  ; that was enough for one frame: words can wait
        bsr     UpdateHud
        bsr     TypeBanner
.think:
        tst.w   (Frozen).w
        bne     DrawGame
        bsr     ReadControls
        tst.w   (Frozen).w              ; a script may have just ended
        bne     DrawGame

        addq.w  #1,(GameTick).w
        bsr     UpdateMode
        movea.l (LevelData).w,a0
        movea.l LEVEL_CODE(a0),a0
        jsr     (a0)
        bsr     UpdatePlayer
        bsr     UpdateEnemies
        bsr     UpdateWeapons
        bsr     UpdateBullets
        bsr     UpdatePickups
        bsr     UpdateEffects
        bsr     RunDownChain
        bsr     MoveView
        bra     DrawGame

        include "game/modes.asm"
        include "game/script.asm"
        include "game/autopilot.asm"
        include "game/level.asm"
        include "game/tiles.asm"
        include "game/terrain.asm"
        include "game/motion.asm"
        include "game/particles.asm"
        include "game/player.asm"
        include "game/weapons.asm"
        include "game/spawns.asm"
        include "game/enemies.asm"
        include "game/kinds.asm"
        include "game/aircraft.asm"
        include "game/gunners.asm"
        include "game/fortress.asm"
        include "game/damage.asm"
        include "game/bullets.asm"
        include "game/pickups.asm"
        include "game/effects.asm"
        include "game/draw.asm"
        include "game/radar.asm"
        include "game/hud.asm"
        include "game/strips.asm"
        include "game/banner.asm"
        include "game/levels/islands.asm"
        include "game/levels/desert.asm"
        include "game/levels/winter.asm"
