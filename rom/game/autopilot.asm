; The attract mode's pilot. It has no powers of its own: it only presses buttons.

PILOT_STEADY    equ 3                   ; an aim this good needs no turn
PILOT_FIRING    equ 20                  ; and one this good is worth a shot
PILOT_BRAKING   equ 48
PILOT_TOO_CLOSE equ 36                  ; pixels
PILOT_FAR       equ 190

; ------------------------------------------------------------------------------
; PilotButtons
;
; Chases whatever the sights have locked on, or else the nearest target.
;
; In:      d4.b = buttons
; Out:     d4.b = the same, and the pilot's
; ------------------------------------------------------------------------------
PilotButtons:
        move.w  (LockedEnemy).w,d0
        bne.s   .chase
        move.w  (NearestTarget).w,d0
        beq.s   .done
.chase:
        movea.w d0,a2
        bsr     CourseToEnemy
        move.w  ENEMY_DISTANCE(a2),d2   ; out of range is -1: as unsigned, very far
        cmpi.w  #PILOT_TOO_CLOSE,d2
        blo.s   .overfly
        moveq   #BUTTON_RIGHT,d1
        sub.b   (PlayerHeading+1).w,d0
        bpl.s   .turn
        moveq   #BUTTON_LEFT,d1
        neg.b   d0
.turn:
        cmpi.b  #PILOT_STEADY,d0
        bls.s   .aimed
        bset    d1,d4
        cmpi.b  #PILOT_FIRING,d0
        bls.s   .aimed
        cmpi.b  #PILOT_BRAKING,d0
        blo.s   .done
        cmpi.w  #2*PILOT_TOO_CLOSE,d2   ; gain some room before turning back
        bhs.s   .done
        bclr    d1,d4
        rts
.aimed:
        cmpi.w  #PILOT_FAR,d2
        bhs.s   .hurry
        moveq   #63,d0
        and.w   (GameTick).w,d0
        bne.s   .overfly
        bset    #BUTTON_B,d4
.overfly:
        bset    #BUTTON_A,d4
.done:
        rts
.hurry:
        bset    #BUTTON_UP,d4
        rts
