; Starting a level. A new game, the Start button and a death all come through here.

LEVEL_CARD_TICKS equ 150

LevelTable:
        dc.l    IslandsLevel,DesertLevel,WinterLevel

; ------------------------------------------------------------------------------
; NextLevel
;
; Goes on to the next level that still has targets, wrapping round after the last.
; ------------------------------------------------------------------------------
NextLevel:
        move.w  (Level).w,d0
        moveq   #LEVEL_COUNT-1,d1
.next:
        addq.w  #1,d0
        cmpi.w  #LEVEL_COUNT,d0
        blo.s   .exists
        moveq   #0,d0
.exists:
        btst    d0,(LevelsCleared+1).w
        dbeq    d1,.next
        move.w  d0,(Level).w            ; and fall through

; ------------------------------------------------------------------------------
; StartLevel
;
; Wipes all that belongs to one attempt at a level, and builds it again from the
; level's record in ROM. It is the same for a first visit and for a tenth.
;
; In:      Level
; Changes: every register
; ------------------------------------------------------------------------------
StartLevel:
        jsr     HidePicture
        lea     (LevelState).w,a0
        move.w  #(GameStateEnd-LevelState)/4-1,d0
        jsr     ClearLongs

        move.w  (Level).w,d0
        lsl.w   #2,d0
        lea     LevelTable(pc),a4
        movea.l 0(a4,d0.w),a4
        move.l  a4,(LevelData).w

        bsr     LoadLevelArt
        bsr     PlacePlayer
        bsr     SpawnEnemies
        bsr     DrawTerrain
        bsr     MoveView
        bsr     DrawWholeHud
        bsr     StartFlicker
        bra     ShowLevelCard

; In: a4 = the level. The title appears at once; a level's card fades in.
ShowLevelCard:
        clr.w   (Fade).w
        tst.w   (Attract).w
        bne     ShowTitle
        move.w  #7,(Fade).w
        bsr     ClearBanner
        movea.l LEVEL_NAME(a4),a0
        movea.l LEVEL_ORDERS(a4),a1
        move.w  #LEVEL_CARD_TICKS,d0
        bra     ShowBanner

; ------------------------------------------------------------------------------
; TargetJustFell
;
; For a level's own code, which may ask once a tick.
;
; Out:     the Z flag is clear if a target was destroyed since the last call
; ------------------------------------------------------------------------------
TargetJustFell:
        move.w  (TargetsBefore).w,d0
        move.w  (TargetsLeft).w,(TargetsBefore).w
        cmp.w   (TargetsLeft).w,d0
        rts
