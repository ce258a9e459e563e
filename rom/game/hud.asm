; The bar at the top of the screen. It is in the window, a plane that does not scroll.

HUD_TILES       equ 64                  ; the font up to Z, and then five icons
HUD_LIFE        equ 'Z'+1
HUD_MISSILE     equ 'Z'+2
HUD_TARGET      equ 'Z'+3
HUD_PLATE       equ 'Z'+4
HUD_NO_PLATE    equ 'Z'+5
HUD_TARGET_CELLS equ 10

        variables
HudField        rs.w 1                  ; whose turn it is
        endVariables

HudLabels:
        dc.b    0,0," SCORE   ARMOUR  TARGETS     AMMO LIVES ",0
        dc.b    0,1,"                             ",HUD_MISSILE,"    ",HUD_LIFE,"     ",0
        dc.b    END_OF_LABELS
        even

; ------------------------------------------------------------------------------
; StartHud
;
; The font has a clear background and the bar needs a solid one, so it makes a copy.
; ------------------------------------------------------------------------------
StartHud:
        move.w  (HudTile).w,d0
        move.w  d0,(TextStyle).w
        ori.w   #HIGH_PRIORITY,(TextStyle).w
        move.w  #VRAM_WINDOW,(TextPlane).w
        lsl.w   #5,d0
        jsr     VramSeek
        lea     ArtFont,a0
        move.w  #('A'-' ')*8-1,d2
        bsr.s   .solid
        lea     ArtFontDim+('A'-' ')*TILE_BYTES,a0
        move.w  #26*8-1,d2
        bsr.s   .solid
        lea     ArtIcon,a0
        moveq   #5*8-1,d2
        bsr.s   .solid
        lea     HudLabels(pc),a0
        jmp     PrintLabels
.solid:
        bsr.s   CopySolidRow
        dbra    d2,.solid
        rts

; Sends the VDP the eight pixels at (a0)+, with colour 1 for colour 0. Changes d0 and d1.
CopySolidRow:
        move.l  (a0),d0
        jsr     MarkOpaque
        eori.l  #$11111111,d0
        or.l    (a0)+,d0
        move.l  d0,VDP_DATA
        rts

DrawWholeHud:
        bsr.s   DrawHudScore
        bsr.s   DrawHudArmour
        bsr     DrawHudTargets
        bra     DrawHudStores

; One field a frame, in turn: a quarter of the cost, and nobody can see the delay.
UpdateHud:
        addq.w  #1,(HudField).w
        moveq   #3,d0
        and.w   (HudField).w,d0
        beq.s   DrawHudScore
        subq.w  #2,d0
        bmi.s   DrawHudArmour
        beq     DrawHudTargets
        bra     DrawHudStores

; In: d0.w = column.
HudAt:
        moveq   #1,d1
        jmp     TextAt

DrawHudScore:
        moveq   #1,d0
        bsr.s   HudAt
        move.w  (Score).w,d0
        moveq   #5,d1
        jsr     PrintPadded
        moveq   #' ',d0
        moveq   #' ',d2
        cmpi.w  #1,(Chain).w
        bls.s   .chain
        moveq   #'X',d0
        moveq   #'0',d2
        add.w   (Chain).w,d2
.chain:
        jsr     PrintChar
        move.w  d2,d0
        jmp     PrintChar

DrawHudArmour:
        moveq   #9,d0
        move.w  (Armour).w,d2
        moveq   #PLAYER_ARMOUR,d3
        move.w  #(HUD_NO_PLATE<<8)|HUD_PLATE,d4 ; and fall through

; In: d0.w = column, d2.w of d3.w cells are full, d4.w = the empty and the full character.
DrawHudGauge:
        bsr.s   HudAt
.cell:
        move.w  d4,d0
        subq.w  #1,d2
        bpl.s   .print
        lsr.w   #8,d0
.print:
        jsr     PrintChar
        subq.w  #1,d3
        bne.s   .cell
        rts

; A ring for each target left. When only the fortress is, its health takes their place.
DrawHudTargets:
        move.w  (TargetsLeft).w,d2
        moveq   #HUD_TARGET_CELLS,d3
        move.w  #(' '<<8)|HUD_TARGET,d4
        move.w  (BossEnemy).w,d0
        beq.s   .draw
        movea.w d0,a0
        move.w  ENEMY_HEALTH(a0),d2
        addi.w  #FORTRESS_HEALTH/HUD_TARGET_CELLS-1,d2
        ext.l   d2
        divs.w  #FORTRESS_HEALTH/HUD_TARGET_CELLS,d2
        move.w  #(HUD_NO_PLATE<<8)|HUD_TARGET,d4
.draw:
        moveq   #17,d0
        bra.s   DrawHudGauge

DrawHudStores:
        moveq   #30,d0
        move.w  (MissileAmmo).w,d2
        bsr.s   .number
        moveq   #35,d0
        move.w  (Lives).w,d2
.number:
        bsr     HudAt
        move.w  d2,d0
        moveq   #2,d1
        jmp     PrintNumber

; ------------------------------------------------------------------------------
; MaskHud
;
; Aircraft have high priority, and would fly over the bar. But a sprite at the VDP's
; x = 0 hides all later ones on its lines, provided that another comes before it.
; ------------------------------------------------------------------------------
MaskHud:
        bsr.s   .unseen
        bsr.s   .unseen
        clr.w   (SpriteTable+SPRITE_ENTRY_SIZE+SPRITE_X).w
        rts
.unseen:
        moveq   #-8,d0
        moveq   #0,d1
        moveq   #0,d2
        move.w  #SPRITE_8X16,d3
        jmp     SpriteAdd
