; The game's variables, grouped by how long they last. Starting a game or a level
; clears a whole group at once, so a variable's place here is the rule for what a
; death keeps and what it forgets. This file emits no bytes.

        variables

; Knobs for a debugger or a figure. The game starts with them all at 0.
GameRequest     rs.w 1                  ; GAME_NEW or GAME_ATTRACT
LevelRequest    rs.w 1                  ; 1 to LEVEL_COUNT: go to that level
Autopilot       rs.w 1                  ; not 0: the game flies itself
Frozen          rs.w 1                  ; not 0: draw, but let no tick pass
Invincible      rs.w 1
HideBanner      rs.w 1                  ; not 0: no title and no words over the play

; Kept for as long as the game is switched on.
HighScore       rs.w 1
Attract         rs.w 1                  ; not 0 while a script holds the controls
ScriptNext      rs.l 1                  ; the script's next step
ScriptTicks     rs.w 1                  ; ticks left of this one
ScriptButtons   rs.w 1
GameHeld        rs.b 1                  ; the controls, from the pad or a script
GamePressed     rs.b 1

; Kept for one game, through every death and every change of level.
GameState       rs.b 0
GameTick        rs.w 1
Level           rs.w 1                  ; from 0
LevelsCleared   rs.w 1                  ; a bit for each level
Lives           rs.w 1
Score           rs.w 1
Armour          rs.w 1
GunPower        rs.w 1                  ; 0 = one barrel ... GUN_POWER_MOST = three
MissileAmmo     rs.w 1
Kills           rs.w 1
Destroyed       rs.b LEVEL_COUNT*DESTROYED_BYTES ; a bit for each enemy of each level

; Cleared whenever a level starts, which is also what a death does.
LevelState      rs.b 0
LevelData       rs.l 1
LevelTick       rs.w 1
LevelTimer      rs.w 1                  ; for the level's own code
GameMode        rs.w 1
ModeTicks       rs.w 1                  ; until a timed mode ends
TargetsLeft     rs.w 1
TargetsBefore   rs.w 1                  ; TargetsLeft when the level's code last looked
Chain           rs.w 1                  ; what the last kill's points were multiplied by
ChainTicks      rs.w 1                  ; until the chain is broken
WindX           rs.l 1                  ; added to the player's velocity
SkyX            rs.l 1
SkyY            rs.l 1
Shake           rs.w 1                  ; ticks of screen shake left
ViewX           rs.w 1                  ; where on the screen the player is
ViewY           rs.w 1
Flicker         rs.b ANIM_SIZE          ; one animation for all that blinks

PlayerBody      rs.b 0
PlayerX         rs.l 1
PlayerY         rs.l 1
PlayerVX        rs.l 1
PlayerVY        rs.l 1
PlayerHeading   rs.w 1
PlayerSpeed     rs.w 1
PlayerTurning   rs.w 1                  ; ticks for which left or right has been held
PlayerShield    rs.w 1                  ; ticks for which nothing can hurt
PlayerReload    rs.w 1

EnemiesInRange  rs.w 1                  ; these are worked out afresh on every tick
EnemiesHunting  rs.w 1                  ; aircraft in range
NearestTarget   rs.w 1                  ; an enemy's address, or 0
NearestTargetGap rs.w 1
LockedEnemy     rs.w 1                  ; what a missile would chase, or 0
LockedDistance  rs.w 1
BossEnemy       rs.w 1                  ; its address, once it has arrived
AirList         rs.w ENEMY_LIMIT+1      ; addresses, ending with 0: aircraft on screen,
GroundList      rs.w ENEMY_LIMIT+1      ; ground units and wrecks on screen,
RadarList       rs.w ENEMY_LIMIT+1      ; and all that is off screen but in range

Enemies         rs.b ENEMY_LIMIT*ENEMY_SIZE
Shots           rs.b SHOT_LIMIT*PARTICLE_SIZE
Missiles        rs.b MISSILE_LIMIT*PARTICLE_SIZE
Bullets         rs.b BULLET_LIMIT*PARTICLE_SIZE
Pickups         rs.b PICKUP_LIMIT*PARTICLE_SIZE
Effects         rs.b EFFECT_LIMIT*PARTICLE_SIZE
                rs.b (LevelState-__rs)&3 ; it is wiped a long at a time
GameStateEnd    rs.b 0

        endVariables
