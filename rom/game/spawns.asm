; A level's list of enemies, and how they enter the world.
;
; An enemy's place in the list never changes. It is the number of its record in RAM and
; of its bit in Destroyed, which is all that is needed for the dead to stay dead.

        rsreset
SPAWN_KIND      rs.l 1                  ; 0 ends the list
SPAWN_ROLE      rs.w 1
SPAWN_SITE      rs.l 1                  ; the address of an x and a y
SPAWN_DX        rs.w 1                  ; and how far from there
SPAWN_DY        rs.w 1
SPAWN_SIZE      rs.b 0

TERRAIN_SPAN    equ 1024                ; add this for the same site in the map's next copy
RESERVE_DISTANCE equ 250                ; reserves appear this far off: just out of sight

SpawnOrigin:
        dc.w    0,0

; spawnAt KIND, ROLE, SITES, WHICH, DX, DY: at or near one of the terrain's sites.
spawnAt macro
        dc.l    \1
        dc.w    \2
        dc.l    (\3)+4*(\4)
        dc.w    \5,\6
        endm

; spawnAloft KIND, X, Y: a guard in the air.
spawnAloft macro
        spawnAt \1,ROLE_GUARD,SpawnOrigin,0,\2,\3
        endm

; spawnReserves KIND, COUNT
spawnReserves macro
        rept \2
        spawnAt \1,ROLE_RESERVE,SpawnOrigin,0,0,0
        endr
        endm

; endSpawns LIST
endSpawns macro
        assert  (*-\1)<=SPAWN_LIMIT*SPAWN_SIZE,"A level has more enemies than SPAWN_LIMIT"
        dc.l    0
        endm

; ------------------------------------------------------------------------------
; SpawnEnemies
;
; Fills a record for each enemy in the level's list, as good as new. Then, if its
; bit in Destroyed is set, it is at once retired again.
;
; In:      a4 = the level
; Changes: d0-d4, d7, a0-a3, a5
; ------------------------------------------------------------------------------
SpawnEnemies:
        movea.l LEVEL_SPAWNS(a4),a5
        lea     (Enemies).w,a2
        moveq   #0,d7
.next:
        move.w  d7,ENEMY_NUMBER(a2)
        tst.l   SPAWN_KIND(a5)
        beq.s   .unused
        bsr.s   SpawnOne
        bsr.s   FindDestroyedBit
        btst    d0,(a0)
        beq.s   .survivor
        bsr     RetireEnemy
.survivor:
        lea     SPAWN_SIZE(a5),a5
.unused:
        lea     ENEMY_SIZE(a2),a2
        addq.w  #1,d7
        cmpi.w  #ENEMY_LIMIT,d7
        blo.s   .next
        move.w  (TargetsLeft).w,(TargetsBefore).w
        rts

; ------------------------------------------------------------------------------
; FindDestroyedBit
;
; In:      a2 = an enemy
; Out:     a0 = its byte in Destroyed, d0.w = its number, of which btst and bset
;          use only the low three bits
; ------------------------------------------------------------------------------
FindDestroyedBit:
        lea     (Destroyed).w,a0
        moveq   #DESTROYED_BYTES,d0
        mulu.w  (Level).w,d0
        adda.w  d0,a0                   ; this level's bytes
        move.w  ENEMY_NUMBER(a2),d0
        lsr.w   #3,d0
        adda.w  d0,a0                   ; eight enemies to a byte
        move.w  ENEMY_NUMBER(a2),d0
        rts

; In: a2 = a record, a5 = its line of the list. Out: a3 = its kind.
SpawnOne:
        movea.l SPAWN_SITE(a5),a0
        move.w  (a0)+,d0
        move.w  (a0),d1
        add.w   SPAWN_DX(a5),d0
        add.w   SPAWN_DY(a5),d1
        move.w  d0,BODY_X(a2)
        move.w  d1,BODY_Y(a2)
        movea.l SPAWN_KIND(a5),a3
        move.w  ENEMY_NUMBER(a2),d0
        mulu.w  #99,d0                  ; so that they all start out differently
        bsr.s   WakeEnemy
        move.w  SPAWN_ROLE(a5),d0
        move.w  d0,ENEMY_ROLE(a2)
        lsr.w   #1,d0                   ; the odd roles wait, and the upper two count
        bcc.s   .placed
        move.w  #ENEMY_WAITING,ENEMY_STATE(a2)
.placed:
        add.w   d0,(TargetsLeft).w
        rts

; In: a2 = a record, a3 = its kind, d0.b = its heading.
WakeEnemy:
        andi.w  #$FF,d0
        move.w  d0,BODY_HEADING(a2)
        move.w  d0,ENEMY_AIM(a2)
        andi.w  #15,d0
        move.w  d0,ENEMY_RELOAD(a2)
        move.w  #ENEMY_ALIVE,ENEMY_STATE(a2)
        move.l  a3,ENEMY_KIND(a2)
        move.w  KIND_HEALTH(a3),ENEMY_HEALTH(a2)
        clr.w   ENEMY_TIMER(a2)
        move.w  #-1,ENEMY_BEARING(a2)   ; not known yet
        move.w  (GameTick).w,ENEMY_FLASH(a2)
        subq.w  #ENEMY_FLASH_TICKS,ENEMY_FLASH(a2)
        bra     MoveAsHeading

; ------------------------------------------------------------------------------
; CallReserve
;
; Brings in the next waiting enemy, if there is one, out of sight and heading for
; the player. It comes from somewhere ahead, so that it is seen before it fires.
; CallWaiting does the same for any role, given in d2.w.
;
; Changes: a2 and a3 as well
; ------------------------------------------------------------------------------
CallReserve:
        moveq   #ROLE_RESERVE,d2
CallWaiting:
        lea     (Enemies).w,a2
        moveq   #SPAWN_LIMIT-1,d0
.next:
        cmpi.w  #ENEMY_WAITING,ENEMY_STATE(a2)
        bne.s   .other
        cmp.w   ENEMY_ROLE(a2),d2
        beq.s   .found
.other:
        lea     ENEMY_SIZE(a2),a2
        dbra    d0,.next
        rts
.found:
        moveq   #96,d0
        jsr     RandomBelow
        subi.w  #48,d0
        add.w   (PlayerHeading).w,d0
        move.w  d0,d4
        move.w  #RESERVE_DISTANCE*SPEED_ONE/2,d1 ; the whole way is too much for a word
        bsr     Velocity
        add.l   d0,d0
        add.l   d1,d1
        add.l   (PlayerX).w,d0
        add.l   (PlayerY).w,d1
        movem.l d0-d1,(a2)
        movea.l ENEMY_KIND(a2),a3
        moveq   #-128,d0
        add.w   d4,d0
        bra     WakeEnemy

; ------------------------------------------------------------------------------
; KeepSkyBusy
;
; For a level's own code: calls a reserve now and then, while few are hunting.
;
; In:      d0.w = how many hunters are enough, d1.w = a mask: 127 = every 128 ticks
; ------------------------------------------------------------------------------
KeepSkyBusy:
        and.w   (LevelTick).w,d1
        bne.s   .done
        cmp.w   (EnemiesHunting).w,d0
        bhi.s   CallReserve
.done:
        rts
