; The heartbeat: think, wait for the picture to end, hand the VDP the next one.

MENU_BUTTONS    equ (1<<BUTTON_A)|(1<<BUTTON_B)|(1<<BUTTON_C)|(1<<BUTTON_START)
EARLY_LINES     equ 7                   ; enough for scroll, palettes and 80 sprites

        rsreset
SCENE_START     rs.l 1                  ; called once, with the picture off
SCENE_UPDATE    rs.l 1                  ; called once a frame
SCENE_ENTRY_SIZE rs.b 0

        variables
SceneRequest    rs.w 1                  ; write a SCENE_ constant here to start that scene
CurrentScene    rs.w 1                  ; set once the scene has started; 0 while it loads
SceneTicks      rs.l 1                  ; updates that the scene has finished
FrameCount      rs.l 1                  ; pictures since boot
LateFrames      rs.w 1                  ; pictures for which this scene was not ready
Waiting         rs.b 1                  ; the program is in WaitFrame, so the VDP is free
PictureReady    rs.b 1                  ; sprites, scroll and palettes are whole, and unsent
ShownEarly      rs.b 1
PictureOff      rs.b 1
        endVariables

; ------------------------------------------------------------------------------
; MainLoop
;
; One turn for each frame. Holding A, B, C and Start goes back to the menu.
; ------------------------------------------------------------------------------
MainLoop:
        move.w  #$2500,sr               ; let the frame interrupt in
        move.w  (SceneRequest).w,d0
        beq.s   .update
        bsr     StartScene
.update:
        bsr     ReadPad
        cmpi.b  #MENU_BUTTONS,(PadHeld).w
        bne.s   .stay
        move.w  #SCENE_MENU,(SceneRequest).w
.stay:
        clr.w   (SpriteCount).w
        sf      (ShownEarly).w
        move.w  (CurrentScene).w,d0
        bsr     FindScene
        movea.l SCENE_UPDATE(a0),a0
        jsr     (a0)
        addq.l  #1,(SceneTicks).w

        bsr     FadePalettes
        tst.b   (ShownEarly).w
        seq     (PictureReady).w
        bsr.s   WaitFrame
        bra.s   MainLoop

; ------------------------------------------------------------------------------
; WaitFrame
;
; Sleeps until the picture ends. The stop instruction lets interrupts in and
; sleeps in one step, so the interrupt cannot slip by just before the sleep.
; ------------------------------------------------------------------------------
WaitFrame:
        move.w  #$2700,sr
        st      (Waiting).w
        stop    #$2500
        rts

; ------------------------------------------------------------------------------
; VBlank
;
; The frame interrupt. The VDP has drawn its last line, and for the next 38 (89 on
; PAL) its memory is ours. If the scene is still thinking, the old picture stays.
; ------------------------------------------------------------------------------
VBlank:
        addq.l  #1,(FrameCount).w
        tst.b   (Waiting).w
        beq.s   .late
        movem.l d0-d1/a0-a1,-(sp)
        bsr.s   SendPicture
        movem.l (sp)+,d0-d1/a0-a1
        sf      (Waiting).w
        rte
.late:
        tst.b   (PictureOff).w          ; loading is not lateness
        bne.s   .done
        addq.w  #1,(LateFrames).w
.done:
        rte

; ------------------------------------------------------------------------------
; ShowEarly
;
; A game thinks while one picture is drawn, and shows the result in the next. A
; scene that thinks quickly is finished before drawing even starts, and can call
; this after its last sprite to be seen a frame sooner. If the gap is over, the
; picture goes at the usual time.
;
; Changes: d0, d1, a0, a1
; ------------------------------------------------------------------------------
ShowEarly:
        tst.b   (PictureOff).w
        bne.s   .tooLate
        bsr     BlankLinesLeft
        cmpi.w  #EARLY_LINES,d0
        blo.s   .tooLate
        st      (ShownEarly).w
        st      (PictureReady).w
        bra.s   SendPicture
.tooLate:
        rts

; Changes d0, d1, a0 and a1.
SendPicture:
        tst.b   (PictureReady).w
        beq     DmaFlush
        sf      (PictureReady).w
        bsr     SendScroll
        bsr     SendPalettes
        bsr     SendSprites
        tst.b   (PictureOff).w
        beq     DmaFlush
        sf      (PictureOff).w
        move.w  #VDP_MODE2+MODE2_DISPLAY,VDP_CONTROL
        bra     DmaFlush

; ------------------------------------------------------------------------------
; HidePicture
;
; Turns the picture off, so that loading runs at full speed, and forgets any
; copies still queued. It comes back on when the update has finished.
; ------------------------------------------------------------------------------
HidePicture:
        move.w  #VDP_MODE2+MODE2_BLANK,VDP_CONTROL
        st      (PictureOff).w
        clr.w   (DmaCount).w
        rts

; ------------------------------------------------------------------------------
; StartScene
;
; Gives a scene the same clean machine every time: its variables 0, empty planes,
; black palettes, only the font in VRAM, and the same random numbers to come.
;
; In:      d0.w = a SCENE_ constant; any other number means the menu
; ------------------------------------------------------------------------------
StartScene:
        clr.w   (SceneRequest).w
        clr.w   (CurrentScene).w
        cmpi.w  #SCENE_COUNT,d0
        bls.s   .known
        moveq   #SCENE_MENU,d0
.known:
        move.w  d0,-(sp)
        bsr.s   ResetScreen
        bsr     VramFreeScene
        lea     (SCENE_RAM).w,a0
        move.w  #(SCENE_RAM_END-SCENE_RAM+3)/4-1,d0
        bsr.s   ClearLongs
        clr.l   (SceneTicks).w
        clr.w   (LateFrames).w
        move.l  #RANDOM_FIRST_SEED,(RandomSeed).w

        move.w  (sp),d0
        bsr.s   FindScene
        movea.l SCENE_START(a0),a0
        jsr     (a0)
        move.w  (sp)+,(CurrentScene).w
        rts

; In: d0.w = a SCENE_ constant. Out: a0 = its entry in SceneTable.
FindScene:
        lsl.w   #3,d0
        lea     SceneTable-SCENE_ENTRY_SIZE,a0
        adda.w  d0,a0
        rts

; In: a0 = where, d0.w = how many longs, less one. Changes d0, d1 and a0.
ClearLongs:
        moveq   #0,d1
.next:
        move.l  d1,(a0)+
        dbra    d0,.next
        rts

; ------------------------------------------------------------------------------
; ResetScreen
;
; Hides the picture and empties it: planes, sprites, scroll and palettes. The
; tiles stay as they are.
;
; Changes: d0, d1, a0, a1
; ------------------------------------------------------------------------------
ResetScreen:
        bsr     WaitForDma
        bsr     HidePicture
        bsr     ResetVdp
        move.w  #VRAM_HSCROLL,d0
        move.w  #$10000-VRAM_HSCROLL,d1
        bsr     StartVramClear
        lea     (Palettes).w,a0
        moveq   #4*PALETTE_BYTES/4-1,d0
        bsr.s   ClearLongs
        clr.w   (Fade).w
        clr.l   (ScrollAX).w            ; and plane B's
        clr.l   (ScrollAY).w
        move.w  #VRAM_PLANE_A,(TextPlane).w
        move.w  #PAL0|HIGH_PRIORITY,(TextStyle).w
        bra     WaitForDma
