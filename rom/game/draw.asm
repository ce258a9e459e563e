; The game's sprites, from front to back. The VDP drops the last in the list when it
; runs out, on a line or in all, so what matters least comes last.

SHADOW_DX       equ 10                  ; the sun is up and to the left
SHADOW_DY       equ 18
SHADOWS_MOST    equ 7                   ; in a crowd, the sprites are needed for other things

DrawGame:
        bsr     MaskHud
        bsr     DrawBanner
        bsr     DrawBullets
        bsr.s   DrawPlayerPlane
        bsr     DrawSights
        bsr     DrawEffects
        lea     (AirList).w,a4
        bsr     DrawEnemyList
        bsr     DrawPickups
        bsr     DrawWeapons
        lea     (GroundList).w,a4
        bsr     DrawEnemyList
        bsr     DrawRadar
        bra     DrawShadows

; The plane blinks for a while after a hit.
DrawPlayerPlane:
        cmpi.w  #MODE_DYING,(GameMode).w
        bhs.s   .hidden
        cmpi.w  #PLAYER_ARRIVAL_TICKS,(LevelTick).w
        bls.s   .shown
        btst    #2,(PlayerShield+1).w
        bne.s   .hidden
.shown:
        move.w  (PlayerHeading).w,d0
        moveq   #ART_PLAYER_FRAME_TILES,d2
        move.w  (PlaneTile).w,d3
        bsr     PoseFor
        move.w  #HIGH_PRIORITY,d2
        or.w    d0,d2
        moveq   #0,d0
        moveq   #0,d1
        move.w  #SPRITE_32X32,d3
        moveq   #16,d4
        bra     DrawCentred
.hidden:
        rts

; ------------------------------------------------------------------------------
; DrawEnemyList
;
; An enemy that has just been hit is drawn with the player's palette. The wrong
; colours make a flash, at no cost in tiles.
;
; In:      a4 = a list of enemies
; ------------------------------------------------------------------------------
DrawEnemyList:
        move.w  (a4)+,d0
        beq.s   .done
        movea.w d0,a2
        tst.w   ENEMY_STATE(a2)         ; it may have died since it was listed
        beq.s   DrawEnemyList
        movea.l ENEMY_KIND(a2),a3
        move.w  KIND_LAYER(a3),d2
        move.w  (GameTick).w,d0
        sub.w   ENEMY_FLASH(a2),d0
        subq.w  #ENEMY_FLASH_TICKS,d0
        bcs.s   .coloured
        ori.w   #PAL1,d2
.coloured:
        movea.l KIND_DRAW(a3),a0
        jsr     (a0)
        bra.s   DrawEnemyList
.done:
        rts

; These take a2 = the enemy, a3 = its kind and d2.w = palette and priority.
DrawEnemyBody:
        or.w    ENEMY_POSE(a2),d2
DrawEnemyPart:
        movem.w ENEMY_DX(a2),d0-d1
        movem.w KIND_SHAPE(a3),d3-d4    ; and fall through

; ------------------------------------------------------------------------------
; DrawCentred
;
; In:      d0.w, d1.w = a sprite's middle, from the player
;          d2.w = tile, d3.w = shape, d4.w = half its width
; Changes: d0, d1, a0
; ------------------------------------------------------------------------------
DrawCentred:
        add.w   (ViewX).w,d0
        add.w   (ViewY).w,d1
        sub.w   d4,d0
        sub.w   d4,d1
        jmp     SpriteAdd

DrawTurret:
        move.w  (TurretTile).w,d5
        or.w    d2,d5
        cmpi.w  #ENEMY_ALIVE,ENEMY_STATE(a2)
        bne.s   .wreck
        or.w    ENEMY_EXTRA(a2),d2
        bsr.s   DrawEnemyPart
        move.w  d5,d2
        bra.s   DrawEnemyPart
.wreck:
        moveq   #ART_TURRET_BASE_FRAME_TILES,d2
        add.w   d5,d2
        bra.s   DrawEnemyPart

; ------------------------------------------------------------------------------
; DrawShadows
;
; A shadow is a sprite in colour 15 of palette 3, which the VDP does not draw: it
; halves the brightness of the ground beneath. In front of another sprite it would
; cut a hole instead, which is one more reason for shadows to come last.
; ------------------------------------------------------------------------------
DrawShadows:
        cmpi.w  #MODE_DYING,(GameMode).w
        bhs.s   .enemies
        move.w  (PlayerHeading).w,d0
        moveq   #ART_SHADOW_FRAME_TILES,d2
        move.w  (SilhouetteTile).w,d3
        bsr     PoseFor
        move.w  d0,d2
        moveq   #SHADOW_DX,d0
        moveq   #SHADOW_DY,d1
        bsr.s   .shadow
.enemies:
        cmpi.w  #SPRITE_LIMIT-SHADOWS_MOST,(SpriteCount).w
        bhi.s   .done
        lea     (AirList).w,a4
        moveq   #SHADOWS_MOST-1,d7
.next:
        move.w  (a4)+,d0
        beq.s   .done
        movea.w d0,a2
        cmpi.w  #SPAWN_LIMIT,ENEMY_NUMBER(a2) ; a rocket is too small for one
        bhs.s   .done
        move.w  ENEMY_EXTRA(a2),d2
        moveq   #SHADOW_DX,d0
        moveq   #SHADOW_DY,d1
        add.w   ENEMY_DX(a2),d0
        add.w   ENEMY_DY(a2),d1
        bsr.s   .shadow
        dbra    d7,.next
.done:
        rts
.shadow:
        ori.w   #PAL3,d2
        move.w  #SPRITE_24X24,d3
        moveq   #12,d4
        bra     DrawCentred
