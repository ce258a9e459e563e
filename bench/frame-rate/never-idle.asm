; A ROM whose CPU never waits. It moves 80 sprites under gravity, sorts them by height and builds
; their table, over and over, with calls, multiplies and divides on the way. The frame interrupt
; sends the table and scrolls two planes of noise, so every pixel changes in every frame.

VDP_DATA        equ $C00000
VDP_CONTROL     equ $C00004
BALL_COUNT      equ 80

                rsreset
BALL_X          rs.w 1                  ; all with 6 fraction bits
BALL_Y          rs.w 1
BALL_DX         rs.w 1
BALL_DY         rs.w 1
BALL_SIZE       rs.b 0

                rsset $FFFF8000
Balls           rs.b BALL_COUNT*BALL_SIZE
Sprites         rs.b BALL_COUNT*8
Frames          rs.w 1

        dc.l    $FFFFFE00,Start
        dcb.l   28,Ignore
        dc.l    FrameInterrupt
        dcb.l   33,Ignore
        dc.b    'SEGA MEGA DRIVE '
        dcb.b   $1F0-*,' '
        dc.b    'U               '

Start:
        moveq   #$0F,d0
        and.b   $A10001,d0
        beq.s   .unlocked
        move.l  #'SEGA',$A14000
.unlocked:
        lea     VDP_DATA,a5
        lea     VDP_CONTROL,a6
        lea     Registers(pc),a0
        move.w  #$8000,d0
.register:
        move.b  (a0)+,d0
        move.w  d0,(a6)
        add.w   #$100,d0
        cmp.w   #$9300,d0
        bne.s   .register

        moveq   #1,d7
        move.l  #$C0000000,(a6)         ; colours
        moveq   #64-1,d1
        bsr.s   SendNoise
        move.l  #$40000000,(a6)         ; all of VRAM: tiles and names alike
        move.w  #$8000-1,d1
        bsr.s   SendNoise

        lea     (Balls).w,a0
        move.w  #BALL_COUNT*2-1,d1
.scatter:
        bsr.s   Random
        and.w   #$1FFF,d0
        move.w  d0,(a0)+
        bsr.s   Random
        and.w   #$1FFF,d0
        move.w  d0,(a0)+
        dbra    d1,.scatter
        move.w  #$8174,(a6)
        move.w  #$2000,sr
.forever:
        bsr.s   MoveBalls
        bsr.w   SortBalls
        bsr.w   BuildSprites
        bra.s   .forever

; Writes d1 + 1 random words to the VDP.
SendNoise:
        bsr.s   Random
        move.w  d0,(a5)
        dbra    d1,SendNoise
        rts

; A random word in d0, from the seed in d7.
Random:
        move.l  d7,d0
        lsl.l   #2,d7
        add.l   d0,d7
        addq.l  #7,d7
        move.l  d7,d0
        swap    d0
        rts

MoveBalls:
        lea     (Balls).w,a0
        moveq   #BALL_COUNT-1,d6
.ball:
        move.w  #304<<6,d2
        bsr.s   Bounce
        addq.w  #3,BALL_DY-2(a0)
        move.w  #208<<6,d2
        bsr.s   Bounce
        addq.l  #4,a0
        dbra    d6,.ball
        rts

; Moves the coordinate at (a0)+ by its speed, and keeps it between 0 and d2.
Bounce:
        move.w  BALL_DX(a0),d1
        move.w  (a0),d0
        add.w   d1,d0
        cmp.w   d2,d0
        bcs.s   .inside
        muls    #-7,d1
        divs    #8,d1
        bsr.s   Random
        and.w   #31,d0
        sub.w   d0,d1
        move.w  d1,BALL_DX(a0)
        move.w  (a0),d0
.inside:
        move.w  d0,(a0)+
        rts

; One pass of a bubble sort.
SortBalls:
        lea     (Balls).w,a0
        moveq   #BALL_COUNT-2,d6
.pair:
        move.w  BALL_Y(a0),d0
        cmp.w   BALL_SIZE+BALL_Y(a0),d0
        bge.s   .ordered
        movem.l (a0),d0-d3
        exg     d0,d2
        exg     d1,d3
        movem.l d0-d3,(a0)
.ordered:
        addq.l  #BALL_SIZE,a0
        dbra    d6,.pair
        rts

BuildSprites:
        lea     (Balls).w,a0
        lea     (Sprites).w,a1
        move.w  #$0501,d2               ; 16×16, linked to the next
.sprite:
        movem.w (a0),d0-d1
        lsr.w   #6,d0
        lsr.w   #6,d1
        add.w   #128,d0
        add.w   #128,d1
        move.w  d1,(a1)+
        move.w  d2,(a1)+
        move.w  d2,d3
        ror.w   #5,d3
        move.w  d3,(a1)+
        move.w  d0,(a1)+
        addq.l  #BALL_SIZE,a0
        addq.b  #1,d2
        cmp.b   #BALL_COUNT,d2
        bls.s   .sprite
        clr.b   -5(a1)
        rts

FrameInterrupt:
        move.l  #$94019340,(a6)         ; 320 words from Sprites to $F800
        move.l  #$96009500+((Sprites>>9)&$FF)*$10000+((Sprites>>1)&$FF),(a6)
        move.w  #$977F,(a6)
        move.l  #$78000083,(a6)
        addq.w  #1,(Frames).w
        move.l  #$7C000003,(a6)         ; plane A moves sideways
        move.w  (Frames).w,(a5)
        move.l  #$40020010,(a6)         ; and plane B up
        move.w  (Frames).w,(a5)
Ignore:
        rte

Registers:
        dc.b    $04,$14,$30,$2C,$07,$7C,0,0,0,0,$FF,0,$81,$3F,0,2,$01,0,0

        dcb.b   $20000-*,$FF
