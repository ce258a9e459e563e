; Words over the play: the title, a headline, and two captions.

CAPTION_LETTERS equ 30
CAPTION_TILES   equ 2*CAPTION_LETTERS
HEADLINE_Y      equ 48
CAPTION_Y       equ 70
NOTICE_Y        equ 196
TITLE_Y         equ 30
TITLE_PROMPT_Y  equ 184
NOTICE_TICKS    equ 70
BANNER_FOREVER  equ -1

        variables
CaptionTile     rs.w 1
BannerLogo      rs.w 1                  ; not 0 while the logo has the headline's tiles
BannerHeadline  rs.b STRIP_SIZE
BannerCaption   rs.b STRIP_SIZE
BannerNotice    rs.b STRIP_SIZE
BannerScores    rs.b CAPTION_LETTERS
        endVariables

ClearBanner:
        clr.w   (BannerLogo).w
        clr.w   (BannerHeadline+STRIP_TICKS).w
        clr.w   (BannerCaption+STRIP_TICKS).w
        clr.w   (BannerNotice+STRIP_TICKS).w
        rts

; Call it with the picture off.
ShowTitle:
        bsr.s   ClearBanner
        lea     ArtGameLogo,a0
        move.w  (BannerTile).w,d0
        lsl.w   #5,d0
        move.w  #ART_GAME_LOGO_TILES*TILE_BYTES,d1
        jsr     DmaNow
        moveq   #BANNER_FOREVER,d0
        lea     .prompt(pc),a1
        move.w  #TITLE_PROMPT_Y,d1
        bsr.s   StartCaption
        lea     .controls(pc),a1
        bsr.s   StartNotice
        st      (BannerLogo).w
        moveq   #CAPTION_LETTERS-1,d7   ; the very first picture is whole
.type:
        bsr     TypeBanner
        dbra    d7,.type
        rts
.prompt:
        dc.b    " PRESS START ",0
.controls:
        dc.b    " A GUN  B MISSILE  C BOOST ",0
        even

; In: a0 = a headline, a1 = the words under it, d0.w = for how many ticks.
ShowBanner:
        tst.w   (BannerLogo).w
        bne.s   .done
        move.l  a0,-(sp)
        moveq   #CAPTION_Y,d1
        bsr.s   StartCaption
        movea.l (sp)+,a1
        lea     (BannerHeadline).w,a0
        moveq   #HEADLINE_Y,d1
        move.w  (BannerTile).w,d2
        moveq   #2,d3
        bra     StartStrip
.done:
        rts

; In: a1 = a few words for the foot of the screen.
ShowNotice:
        moveq   #NOTICE_TICKS,d0
        tst.w   (BannerLogo).w
        beq.s   StartNotice
        rts

StartNotice:
        lea     (BannerNotice).w,a0
        move.w  #NOTICE_Y,d1
        moveq   #CAPTION_LETTERS,d2
        bra.s   StartSmallStrip

StartCaption:
        lea     (BannerCaption).w,a0
        moveq   #0,d2
StartSmallStrip:
        add.w   (CaptionTile).w,d2
        moveq   #1,d3
        bra     StartStrip

; Out: a1 = "SCORE 01234  BEST 01234".
SpellScores:
        lea     (BannerScores).w,a1
        lea     .words(pc),a0
        move.w  (Score).w,d0
        bsr.s   .spell
        move.w  (HighScore).w,d0
        bsr.s   .spell
        move.b  #' ',(a1)+
        clr.b   (a1)
        lea     (BannerScores).w,a1
        rts
.spell:
        move.b  (a0)+,(a1)+
        bne.s   .spell
        addq.w  #4,a1                   ; the first digit goes over that 0
        moveq   #4,d1
.digit:
        andi.l  #$FFFF,d0
        divu.w  #10,d0
        swap    d0
        addi.b  #'0',d0
        move.b  d0,-(a1)
        swap    d0
        dbra    d1,.digit
        addq.w  #5,a1
        rts
.words:
        dc.b    " SCORE ",0,"  BEST ",0
        even

TypeBanner:
        lea     (BannerHeadline).w,a2
        bsr.s   .strip
        lea     (BannerCaption).w,a2
        bsr.s   .strip
        lea     (BannerNotice).w,a2
.strip:
        tst.w   STRIP_TICKS(a2)
        beq.s   .done
        bmi.s   .type
        subq.w  #1,STRIP_TICKS(a2)
.type:
        bra     TypeLetter
.done:
        rts

DrawBanner:
        tst.w   (HideBanner).w
        beq.s   .shown
        rts
.shown:
        tst.w   (BannerLogo).w
        beq.s   .words
        bsr     DrawLogo
        moveq   #%110000,d0             ; the prompt blinks
        and.w   (GameTick).w,d0
        cmpi.w  #%110000,d0
        beq.s   .notice
.words:
        lea     (BannerHeadline).w,a2
        bsr     DrawStrip
        lea     (BannerCaption).w,a2
        bsr     DrawStrip
.notice:
        lea     (BannerNotice).w,a2
        bra     DrawStrip

DrawLogo:
        moveq   #(SCREEN_WIDTH-32*ART_GAME_LOGO_FRAMES)/2,d5
        move.w  (BannerTile).w,d2
        ori.w   #HIGH_PRIORITY,d2
        move.w  #SPRITE_32X32,d3
        moveq   #ART_GAME_LOGO_FRAMES-1,d4
.sprite:
        move.w  d5,d0
        moveq   #TITLE_Y,d1
        jsr     SpriteAdd
        addi.w  #32,d5
        addi.w  #16,d2
        dbra    d4,.sprite
        rts
