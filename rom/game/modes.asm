; The course of a game: title, play, dying, a level cleared, game over and the win.

GAME_NEW        equ 1                   ; GameRequest
GAME_ATTRACT    equ 2

MODE_PLAY       equ 0                   ; GameMode
MODE_CLEARED    equ 1
MODE_WON        equ 2
MODE_DYING      equ 3                   ; from here on there is no player
MODE_OVER       equ 4

LIVES_AT_START  equ 3
CLEARED_TICKS   equ 3*TICKS_A_SECOND
DYING_TICKS     equ 2*TICKS_A_SECOND
ENDING_TICKS    equ 8*TICKS_A_SECOND
FADE_TICKS      equ 14
ARMOUR_BONUS    equ 50                  ; points for each plate left when a level is cleared
LIFE_BONUS      equ 500                 ; and for each life left at the win

; Acts on GameRequest and LevelRequest. Any fire button or Start ends the attract mode.
TakeGameRequests:
        move.w  (GameRequest).w,d0
        clr.w   (GameRequest).w
        cmpi.w  #GAME_ATTRACT,d0
        beq.s   StartAttract
        cmpi.w  #GAME_NEW,d0
        beq.s   .play
        tst.w   (Attract).w
        beq.s   .level
        moveq   #-1<<BUTTON_B,d0
        and.b   (PadPressed).w,d0
        beq.s   .level
.play:
        clr.w   (Attract).w
        clr.w   (Frozen).w
        move.b  (PadHeld).w,(GameHeld).w ; or this same Start would switch level too
        bsr.s   NewGame
.level:
        move.w  (LevelRequest).w,d0
        clr.w   (LevelRequest).w
        subq.w  #1,d0
        cmpi.w  #LEVEL_COUNT,d0
        bhs.s   .done
        move.w  d0,(Level).w
        cmpi.w  #MODE_OVER,(GameMode).w ; there is no life left to go with
        bne     StartLevel
        move.w  #LIVES_AT_START,(Lives).w
        bra     StartLevel
.done:
        rts

; The title screen is a game like any other, with a script at the controls.
StartAttract:
        move.w  #1,(Attract).w
        move.l  FirstScript(pc),(ScriptNext).w
        clr.w   (ScriptTicks).w
        clr.w   (Frozen).w
        clr.b   (GameHeld).w            ; and fall through

; ------------------------------------------------------------------------------
; NewGame
;
; Forgets everything but the high score. This alone brings the destroyed back.
; ------------------------------------------------------------------------------
NewGame:
        lea     (GameState).w,a0
        moveq   #(LevelState-GameState+3)/4-1,d0
        jsr     ClearLongs
        move.l  #RANDOM_FIRST_SEED,(RandomSeed).w
        move.w  #LIVES_AT_START,(Lives).w
        bra     StartLevel

; ------------------------------------------------------------------------------
; UpdateMode
;
; Play lasts until the targets are gone or the player is. Every other mode runs
; down a timer while the world carries on, fades out, and then takes its next step.
; ------------------------------------------------------------------------------
UpdateMode:
        addq.w  #1,(LevelTick).w
        tst.w   (GameMode).w
        bne.s   .timed
        tst.w   (Fade).w
        beq.s   .bright
        subq.w  #1,(Fade).w
.bright:
        tst.w   (TargetsLeft).w
        beq     ClearLevel
        btst    #BUTTON_START,(GamePressed).w
        bne     NextLevel
        rts
.timed:
        subq.w  #1,(ModeTicks).w
        beq.s   .over
        moveq   #FADE_TICKS,d0
        sub.w   (ModeTicks).w,d0
        bmi.s   .skippable
        lsr.w   #1,d0
        move.w  d0,(Fade).w
        rts
.skippable:
        btst    #BUTTON_START,(GamePressed).w
        beq.s   .done
        move.w  #FADE_TICKS,(ModeTicks).w
.done:
        rts
.over:
        move.w  (GameMode).w,d0
        cmpi.w  #MODE_CLEARED,d0
        beq     NextLevel
        cmpi.w  #MODE_DYING,d0
        beq     StartLevel
        bra     StartAttract

; ------------------------------------------------------------------------------
; LoseLife
;
; The armour is gone. A death takes a life and one barrel of the gun, and then
; starts the level again in the ordinary way. It does not touch Destroyed.
; ------------------------------------------------------------------------------
LoseLife:
        move.w  #MODE_DYING,(GameMode).w
        move.w  #DYING_TICKS,(ModeTicks).w
        subq.w  #1,(GunPower).w
        bpl.s   .armed
        clr.w   (GunPower).w
.armed:
        subq.w  #1,(Lives).w
        bgt.s   .done
        move.w  #MODE_OVER,(GameMode).w
        move.w  #ENDING_TICKS,(ModeTicks).w
        lea     GameOverText(pc),a0
        bra.s   ShowEnding
.done:
        rts

; The last target is down: pay the bonus, mend the plane and add a life.
ClearLevel:
        move.w  (Armour).w,d0
        mulu.w  #ARMOUR_BONUS,d0
        bsr     AddScore
        bsr     RefitPlayer
        move.w  (Level).w,d0
        bset    d0,(LevelsCleared+1).w
        cmpi.w  #(1<<LEVEL_COUNT)-1,(LevelsCleared).w
        beq.s   .won
        addq.w  #1,(Lives).w
        move.w  #MODE_CLEARED,(GameMode).w
        move.w  #CLEARED_TICKS,(ModeTicks).w
        lea     LevelClearText(pc),a0
        lea     LevelBonusText(pc),a1
        move.w  #CLEARED_TICKS,d0
        bra     ShowBanner
.won:
        move.w  (Lives).w,d0
        mulu.w  #LIFE_BONUS,d0
        bsr     AddScore
        move.w  #MODE_WON,(GameMode).w
        move.w  #ENDING_TICKS,(ModeTicks).w
        lea     GameWonText(pc),a0      ; and fall through

; In: a0 = the headline. Under it go the score and the high score.
ShowEnding:
        move.l  a0,-(sp)
        bsr     SpellScores
        movea.l (sp)+,a0
        move.w  #ENDING_TICKS,d0
        bra     ShowBanner

GameOverText:   dc.b    "GAME OVER",0
GameWonText:    dc.b    "YOU WIN!",0
LevelClearText: dc.b    "ALL CLEAR",0
LevelBonusText: dc.b    " REPAIRED, AND AN EXTRA LIFE ",0
        even
