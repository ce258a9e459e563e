; What shots, missiles, bullets, pick-ups and explosions have in common.
;
; A particle's position is measured from the player. It never has to wrap, it is nearly
; a place on the screen already, and "has it hit the player?" is "is it close to 0?".

; eachParticle POOL, COUNT, ROUTINE: calls the routine with a2 at each live record.
eachParticle macro
        lea     (\1).w,a2
        moveq   #(\2)-1,d7
.next\@:
        tst.w   PARTICLE_LIFE(a2)
        beq.s   .free\@
        bsr     \3
.free\@:
        lea     PARTICLE_SIZE(a2),a2
        dbra    d7,.next\@
        endm

; ------------------------------------------------------------------------------
; NewParticle
;
; In:      a0 = a pool, d2.w = its size, d0.w, d1.w = x, y from the player
; Out:     a0 = a record at that place, standing still, which the caller gives a life;
;          or the N flag set, if the pool is full
; Changes: d2
; ------------------------------------------------------------------------------
NewParticle:
        subq.w  #1,d2
        lea     -PARTICLE_SIZE(a0),a0
.next:
        lea     PARTICLE_SIZE(a0),a0
        tst.w   PARTICLE_LIFE(a0)
        dbeq    d2,.next
        tst.w   d2
        bmi.s   .full
        move.w  d0,BODY_X(a0)
        move.w  d1,BODY_Y(a0)
        moveq   #0,d2
        move.w  d2,BODY_X+2(a0)
        move.w  d2,BODY_Y+2(a0)
        move.l  d2,BODY_VX(a0)
        move.l  d2,BODY_VY(a0)
.full:
        rts

; ------------------------------------------------------------------------------
; MoveParticle
;
; Ages a particle by a tick, and moves it by its own velocity less the player's.
;
; In:      a2 = the particle
; Out:     d0.w, d1.w = x, y from the player
; Changes: d2, d3
; ------------------------------------------------------------------------------
MoveParticle:
        subq.w  #1,PARTICLE_LIFE(a2)
        movem.l (a2),d0-d3
        add.l   d2,d0
        add.l   d3,d1
        sub.l   (PlayerVX).w,d0
        sub.l   (PlayerVY).w,d1
        movem.l d0-d1,(a2)
        swap    d0
        swap    d1
        rts

; branchIfFar REACH, LABEL: branches unless d0.w and d1.w are both within REACH of 0.
; Adding REACH turns each pair of tests into one unsigned comparison. Changes d2.
branchIfFar macro
        moveq   #\1,d2
        add.w   d0,d2
        cmpi.w  #2*(\1),d2
        bhi.s   \2
        moveq   #\1,d2
        add.w   d1,d2
        cmpi.w  #2*(\1),d2
        bhi.s   \2
        endm

; In: a2 = a particle, d2.w = tile, d3.w = shape, d4.w = half its width.
DrawParticle:
        move.w  BODY_X(a2),d0
        move.w  BODY_Y(a2),d1
        ori.w   #HIGH_PRIORITY,d2
        bra     DrawCentred
