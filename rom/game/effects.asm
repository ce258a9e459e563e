; Explosions and sparks, timed by bit patterns: each 1, from the right, is a new frame.

EXPLOSION_PATTERN equ %1000100          ; 3 ticks, then 4
EXPLOSION_TICKS equ 21                  ; three rounds of that are its six frames
SPARK_PATTERN   equ %100
SPARK_TICKS     equ 12
FLICKER_PATTERN equ %1000
STRAY_PIXELS    equ 16

; In: d0.w, d1.w = a place, from the player. The explosion is somewhere near it.
AddStrayExplosion:
        move.w  d0,d2
        move.w  d1,d3
        jsr     Random
        moveq   #2*STRAY_PIXELS-1,d1
        and.w   d0,d1
        swap    d0
        andi.w  #2*STRAY_PIXELS-1,d0
        subi.w  #STRAY_PIXELS,d0
        subi.w  #STRAY_PIXELS,d1
        add.w   d2,d0
        add.w   d3,d1                   ; and fall through

; ------------------------------------------------------------------------------
; AddExplosion
;
; AddSpark is the same, but small.
;
; In:      d0.w, d1.w = its place, from the player
; Out:     a0 = the effect; or the N flag set, if there was no room
; Changes: d0-d2, a1
; ------------------------------------------------------------------------------
AddExplosion:
        lea     EffectExplosion(pc),a1
        bra.s   AddEffect
AddSpark:
        lea     EffectSpark(pc),a1
AddEffect:
        lea     (Effects).w,a0
        moveq   #EFFECT_LIMIT,d2
        bsr     NewParticle
        bmi.s   .done
        move.l  a0,-(sp)
        move.l  a1,d0
        subi.l  #EffectExplosion,d0
        move.w  d0,PARTICLE_DATA(a0)
        move.w  EFFECT_TICKS(a1),PARTICLE_LIFE(a0)
        move.w  EFFECT_PATTERN(a1),d0
        move.w  EFFECT_FRAMES(a1),d1
        lea     PARTICLE_ANIM(a0),a0
        jsr     AnimStart
        movea.l (sp)+,a0
        moveq   #0,d0
.done:
        rts

        rsreset
EFFECT_TICKS    rs.w 1
EFFECT_PATTERN  rs.w 1
EFFECT_FRAMES   rs.w 1
EFFECT_ART      rs.w 1                  ; the variable that holds its first tile
EFFECT_FRAME_TILES rs.w 1
EFFECT_SHAPE    rs.w 1
EFFECT_HALF     rs.w 1

EffectExplosion:
        dc.w    EXPLOSION_TICKS,EXPLOSION_PATTERN,ART_EXPLOSION_FRAMES
        dc.w    ExplosionTile&$FFFF,ART_EXPLOSION_FRAME_TILES,SPRITE_32X32,16
EffectSpark:
        dc.w    SPARK_TICKS,SPARK_PATTERN,ART_SPARK_FRAMES
        dc.w    SparkTile&$FFFF,ART_SPARK_FRAME_TILES,SPRITE_16X16,8

; In: a2 = an effect. Out: a1 = its sort, and the C flag set if it has yet to start.
FindEffect:
        lea     EffectExplosion(pc),a1
        adda.w  PARTICLE_DATA(a2),a1
        move.w  EFFECT_TICKS(a1),d0
        cmp.w   PARTICLE_LIFE(a2),d0
        rts

StartFlicker:
        lea     (Flicker).w,a0
        moveq   #FLICKER_PATTERN,d0
        moveq   #2,d1
        jmp     AnimStart

UpdateEffects:
        eachParticle Effects,EFFECT_LIMIT,UpdateEffect
        lea     (Flicker).w,a0
        jmp     AnimStep

UpdateEffect:
        bsr.s   FindEffect
        bcs     MoveParticle
        lea     PARTICLE_ANIM(a2),a0
        jsr     AnimStep
        bra     MoveParticle

DrawEffects:
        eachParticle Effects,EFFECT_LIMIT,DrawEffect
        rts

DrawEffect:
        bsr.s   FindEffect
        bcs.s   .waiting
        move.w  PARTICLE_ANIM+ANIM_FRAME(a2),d2
        mulu.w  EFFECT_FRAME_TILES(a1),d2
        movea.w EFFECT_ART(a1),a0
        add.w   (a0),d2
        movem.w EFFECT_SHAPE(a1),d3-d4
        bra     DrawParticle
.waiting:
        rts
