; The controls: read from the pad, or replayed from a script, tick by tick.
;
; A script is pairs of words: for how many ticks, and which buttons, as in PadHeld.
; With SCRIPT_PILOT among the buttons, the autopilot adds its own. A count of 0 ends
; the script, and the word after it says how.

SCRIPT_PILOT    equ $100
SCRIPT_FREEZE   equ 0                   ; stop the game on this tick, to be examined
SCRIPT_REPEAT   equ 1

; ------------------------------------------------------------------------------
; ReadControls
;
; The rest of the game sees only the result, and cannot tell a script from a hand.
;
; Out:     GameHeld, GamePressed
; ------------------------------------------------------------------------------
ReadControls:
        moveq   #0,d4
        move.b  (PadHeld).w,d4
        tst.w   (Attract).w
        beq.s   .pilot
        tst.w   (ScriptTicks).w
        bne.s   .replay
        movea.l (ScriptNext).w,a0
        move.w  (a0)+,(ScriptTicks).w
        beq.s   .ended
        move.w  (a0)+,(ScriptButtons).w
        move.l  a0,(ScriptNext).w
.replay:
        subq.w  #1,(ScriptTicks).w
        move.w  (ScriptButtons).w,d4
.pilot:
        move.w  d4,d0
        andi.w  #SCRIPT_PILOT,d0
        or.w    (Autopilot).w,d0
        beq.s   .store
        bsr     PilotButtons
.store:
        move.b  (GameHeld).w,d0
        not.b   d0
        and.b   d4,d0
        move.b  d0,(GamePressed).w
        move.b  d4,(GameHeld).w
        rts
.ended:
        tst.w   (a0)
        bne     StartAttract
        move.w  #1,(Frozen).w
        rts

; Point this at a script of your own, and the game will replay it when it starts.
FirstScript:
        dc.l    AttractScript

; A tour of the three levels.
AttractScript:
        dc.w    12,1<<BUTTON_A
        dc.w    16*TICKS_A_SECOND,SCRIPT_PILOT
        dc.w    1,1<<BUTTON_START
        dc.w    16*TICKS_A_SECOND,SCRIPT_PILOT
        dc.w    1,1<<BUTTON_START
        dc.w    16*TICKS_A_SECOND,SCRIPT_PILOT
        dc.w    0,SCRIPT_REPEAT
