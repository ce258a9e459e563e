; The game's units and records. This file emits no bytes.
;
; Angles are bytes: 0 is right, 64 is down. Positions and velocities are longs with 16
; fraction bits, so the first word of a position is its pixel. Speeds are words with 8.

WORLD_SIZE      equ 2048                ; pixels, each way; the edges join
SPEED_ONE       equ 256                 ; a pixel a tick
TICKS_A_SECOND  equ 60
HUD_ROWS        equ 2
HUD_HEIGHT      equ HUD_ROWS*8

; Whatever moves starts with a body.
        rsreset
BODY_X          rs.l 1
BODY_Y          rs.l 1
BODY_VX         rs.l 1
BODY_VY         rs.l 1
BODY_HEADING    rs.w 1
BODY_SIZE       rs.b 0

; An enemy. Its body is in world pixels, of which only the low 11 bits matter.
        rsset   BODY_SIZE
ENEMY_STATE     rs.w 1
ENEMY_KIND      rs.l 1
ENEMY_NUMBER    rs.w 1                  ; its place in the level's list, and its bit in Destroyed
ENEMY_ROLE      rs.w 1
ENEMY_HEALTH    rs.w 1
ENEMY_DX        rs.w 1                  ; from the player, the short way round
ENEMY_DY        rs.w 1
ENEMY_BEARING   rs.w 1                  ; from the player, by the map; -1 = out of range
ENEMY_DISTANCE  rs.w 1                  ; by the map; -1 = out of range
ENEMY_SEEN      rs.w 1                  ; not 0 while it is on the screen
ENEMY_AIM       rs.w 1                  ; where its gun points
ENEMY_RELOAD    rs.w 1                  ; thoughts until it may fire
ENEMY_TIMER     rs.w 1                  ; for its kind's own use
ENEMY_FLASH     rs.w 1                  ; the tick of its last hit
ENEMY_POSE      rs.w 1                  ; tile and flips of its body
ENEMY_EXTRA     rs.w 1                  ; the same, of its gun or its shadow
ENEMY_SIZE      rs.b 0

ENEMY_ABSENT    equ 0                   ; ENEMY_STATE
ENEMY_WAITING   equ 1                   ; in reserve, until the level's code calls for it
ENEMY_WRECKED   equ 2
ENEMY_ALIVE     equ 3

ROLE_GUARD      equ 0                   ; ENEMY_ROLE: in place from the start
ROLE_RESERVE    equ 1
ROLE_TARGET     equ 2                   ; the level ends when none of these is left
ROLE_BOSS       equ 3                   ; a target that waits

; What all enemies of one kind share.
        rsreset
KIND_THINK      rs.l 1                  ; called every other tick, while in range
KIND_DRAW       rs.l 1
KIND_ART        rs.w 1                  ; the variable that holds its first tile
KIND_SHAPE      rs.w 1
KIND_HALF       rs.w 1                  ; half its width; all sprites are square
KIND_FRAME_TILES rs.w 1
KIND_LAYER      rs.w 1                  ; HIGH_PRIORITY flies above the clouds
KIND_HEALTH     rs.w 1
KIND_SPEED      rs.w 1
KIND_TURN       rs.w 1                  ; the most that it turns in one thought
KIND_RANGE      rs.w 1                  ; it fires when the map's distance is less
KIND_RELOAD     rs.w 1
KIND_POINTS     rs.w 1

; A shot, missile, bullet, pick-up or explosion. Its body is measured from the player.
        rsset   BODY_SIZE
PARTICLE_LIFE   rs.w 1                  ; ticks left; 0 = this record is free
PARTICLE_ART    rs.w 1                  ; its tile and flips, or which pick-up it is
PARTICLE_DATA   rs.w 1                  ; a missile's prey, or an effect's sort
PARTICLE_ANIM   rs.b ANIM_SIZE
PARTICLE_SIZE   rs.b 0

; A level: its words, its code, its enemies and its art.
        rsreset
LEVEL_NAME      rs.l 1
LEVEL_ORDERS    rs.l 1
LEVEL_CODE      rs.l 1                  ; called on every tick
LEVEL_SPAWNS    rs.l 1
LEVEL_ART       rs.l 1                  ; a list for LoadTileList
LEVEL_PALETTES  rs.l 3                  ; PAL1 enemies, PAL2 terrain, PAL3 sky
LEVEL_BLOCKS    rs.l 1
LEVEL_MAP       rs.l 1
LEVEL_SKY_MAP   rs.l 1
LEVEL_PLAYER_X  rs.w 1
LEVEL_PLAYER_Y  rs.w 1
LEVEL_BULLET_SPEED rs.w 1

LEVEL_COUNT     equ 3
SPAWN_LIMIT     equ 44                  ; enemies in one level's list
ROCKET_LIMIT    equ 4                   ; records after those, for rockets in flight
ENEMY_LIMIT     equ SPAWN_LIMIT+ROCKET_LIMIT
DESTROYED_BYTES equ (ENEMY_LIMIT+7)/8   ; for each level
SHOT_LIMIT      equ 12
MISSILE_LIMIT   equ 3
BULLET_LIMIT    equ 20
PICKUP_LIMIT    equ 3
EFFECT_LIMIT    equ 12
