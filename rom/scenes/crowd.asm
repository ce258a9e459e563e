; A crowd: a field of arrows that all point at the player, by any of the aiming scene's
; five methods. They are tiles of plane A, as there are more of them than sprites.

CROWD_COLUMNS   equ 20
CROWD_ROWS      equ 10
CROWD_SIZE      equ CROWD_COLUMNS*CROWD_ROWS
CROWD_TOP       equ 24
CROWD_PITCH     equ 16                  ; pixels: an arrow is two tiles by two
CROWD_ARROW_BYTES equ 8                 ; x, y, and the VDP command that reaches its tiles
CROWD_PICTURE_BYTES equ 8               ; four name words

        variables
CrowdMethod     rs.w 1                  ; knob: an AIM_ constant
CrowdShare      rs.w 1                  ; knob: arrows to aim on each update
CrowdPlayer     rs.b MOVER_SIZE         ; knob, once AutoPlay is 0
CrowdFrames     rs.w 1                  ; result: pictures that the last update lasted
CrowdBegan      rs.w 1
CrowdNext       rs.l 1                  ; the arrow whose turn it is
CrowdPictures   rs.b ART_DIRECTIONS*CROWD_PICTURE_BYTES
CrowdArrows     rs.b CROWD_SIZE*CROWD_ARROW_BYTES
CrowdArrowsEnd  rs.b 0
        endVariables

CrowdStart:
        lea     CrowdLabels(pc),a0
        bsr     BeginLesson
        bsr     DrawStars
        bsr     LoadPlayer
        move.w  #AIM_LOG,(CrowdMethod).w
        move.w  #CROWD_SIZE,(CrowdShare).w
        bsr.s   CrowdLoadPictures
        lea     (CrowdArrows).w,a2
        move.l  a2,(CrowdNext).w
        moveq   #CROWD_TOP+CROWD_PITCH/2,d3
        move.w  #VRAM_PLANE_A+CROWD_TOP/8*PLANE_ROW_BYTES,d4
.row:
        moveq   #CROWD_PITCH/2,d2
.arrow:
        move.w  d2,(a2)+
        move.w  d3,(a2)+
        move.w  d4,d0
        jsr     VramCommand
        move.l  d0,(a2)+
        addq.w  #4,d4
        addi.w  #CROWD_PITCH,d2
        cmpi.w  #CROWD_COLUMNS*CROWD_PITCH,d2
        blo.s   .arrow
        addi.w  #2*PLANE_ROW_BYTES-4*CROWD_COLUMNS,d4
        addi.w  #CROWD_PITCH,d3
        cmpa.w  #CrowdArrowsEnd,a2
        blo.s   .row
        rts

; Works out the four name words of each direction. A plane flips single tiles, so a
; flipped arrow also needs its tiles in another order.
CrowdLoadPictures:
        lea     ArtArrow,a0
        moveq   #ART_ARROW_TILES,d0
        jsr     VramLoad
        moveq   #0,d2                   ; the stored frame, times CROWD_PICTURE_BYTES
.frame:
        lea     .quadrants(pc),a0
        moveq   #4-1,d3
.quadrant:
        move.w  (a0)+,d1
        muls.w  d2,d1
        add.w   (a0)+,d1
        andi.w  #$FF,d1
        lea     (CrowdPictures).w,a1
        adda.w  d1,a1
        rept    4
        move.w  (a0)+,(a1)
        add.w   d0,(a1)+
        endr
        dbra    d3,.quadrant
        addq.w  #ART_ARROW_FRAME_TILES,d0
        addq.w  #CROWD_PICTURE_BYTES,d2
        cmpi.w  #64,d2
        bls.s   .frame
        rts
.quadrants:                             ; which way round, from which byte angle, and the tiles
        dc.w    1,0,0,2,1,3
        dc.w    -1,128,FLIP_X+2,FLIP_X+0,FLIP_X+3,FLIP_X+1
        dc.w    1,128,FLIP_X+FLIP_Y+3,FLIP_X+FLIP_Y+1,FLIP_X+FLIP_Y+2,FLIP_X+FLIP_Y+0
        dc.w    -1,256,FLIP_Y+1,FLIP_Y+3,FLIP_Y+0,FLIP_Y+2

CrowdUpdate:
        move.w  (LateFrames).w,d0
        sub.w   (CrowdBegan).w,d0
        add.w   d0,(CrowdBegan).w
        addq.w  #1,d0
        move.w  d0,(CrowdFrames).w

        cycleOn CrowdMethod,AIM_METHOD_COUNT,BUTTON_A
        lea     (CrowdPlayer).w,a2
        bsr     SteerOnScreen
        tst.w   (AutoPlay).w
        beq.s   .draw
        move.w  #128,d2
        moveq   #56,d3
        bsr     FlyEight
.draw:
        bsr     DrawPlayer
        bsr     ShowLesson
        showChoice 30,TITLE_ROW,AimMethodNames,CrowdMethod
        showNumber 2,STATUS_ROW,(CrowdShare).w,3
        showNumber 36,STATUS_ROW,(CrowdFrames).w,2 ; and fall through

; ------------------------------------------------------------------------------
; CrowdAim
;
; Aims the next CrowdShare arrows, and remembers where it stopped. With a small
; share the arrows take turns, and a slow method fits in a frame.
; ------------------------------------------------------------------------------
CrowdAim:
        move.w  (CrowdMethod).w,d2
        move.w  d2,d0
        lsl.w   #2,d0
        lea     AimRoutines(pc),a0
        movea.l (a0,d0.w),a3
        movea.l (CrowdNext).w,a2
        lea     VDP_DATA,a4
        lea     VDP_CONTROL,a5
        move.w  (CrowdPlayer+MOVER_X).w,d5
        move.w  (CrowdPlayer+MOVER_Y).w,d6
        move.w  (CrowdShare).w,d7
        bra.s   .count
.arrow:
        move.w  d5,d0
        sub.w   (a2)+,d0
        move.w  d6,d1
        sub.w   (a2)+,d1
        jsr     (a3)
        cmpi.w  #AIM_SEARCH,d2
        bne.s   .picture
        mulu.w  #256*256/SINE_TURN,d0   ; the search answers in the sine table's steps
        lsr.w   #8,d0
.picture:
        addq.w  #4,d0                   ; half a sector
        andi.w  #$F8,d0                 ; eight steps a sector, and eight bytes a picture
        lea     (CrowdPictures).w,a0
        adda.w  d0,a0
        move.l  (a2)+,d1
        move.l  d1,(a5)
        move.l  (a0)+,(a4)
        addi.l  #PLANE_ROW_BYTES<<16,d1
        move.l  d1,(a5)
        move.l  (a0),(a4)
        cmpa.w  #CrowdArrowsEnd,a2
        blo.s   .count
        lea     (CrowdArrows).w,a2
.count:
        dbra    d7,.arrow
        move.l  a2,(CrowdNext).w
        rts

CrowdLabels:
        dc.b    2,TITLE_ROW,"A CROWD",0,END_OF_LABELS
        dc.b    6,STATUS_ROW,"AIMS A STEP",0,21,STATUS_ROW,"FRAMES A STEP:",0,END_OF_LABELS
        dc.b    2,HINT_ROW,"PAD:FLY  A:METHOD  C:MENU",0,END_OF_LABELS
        even
