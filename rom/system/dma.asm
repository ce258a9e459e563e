; Copying to the VDP by DMA: at once, or queued for the gap between two pictures.
;
; Two rules of the hardware shape this file. While the VDP draws, it takes only 18
; bytes a line, against about 200 in the gap. And its source address has no carry
; past 128 kB, so a transfer that crosses such a boundary wraps round. Cutting
; every transfer where its source reaches a multiple of 2 kB serves both: no piece
; crosses a boundary, and each is small enough to fit into some gap.

DMA_PIECE_BYTES equ 2048
DMA_LINE_BYTES  equ 192                 ; what we count on for each blank line
DMA_QUEUE_LIMIT equ 48

        rsreset
DMA_SOURCE      rs.l 1
DMA_TARGET      rs.w 1
DMA_BYTES       rs.w 1
DMA_ENTRY_SIZE  rs.b 0

        variables
DmaCount        rs.w 1                  ; entries waiting
DmaQueue        rs.b DMA_QUEUE_LIMIT*DMA_ENTRY_SIZE
        endVariables

; ------------------------------------------------------------------------------
; DmaQueueAdd
;
; Asks for a copy to VRAM in the next gap that has room. Copies happen in the
; order asked for, and the source must stay as it is until then. If the queue is
; full, this waits for the VDP to take some of it.
;
; In:      a0 = source, d0.w = VRAM address, d1.w = bytes (all even)
; Changes: d0, d1, a0, a1
; ------------------------------------------------------------------------------
DmaQueueAdd:
        lea     .enqueue(pc),a1
        bra.s   ForEachDmaPiece
.enqueue:
        cmpi.w  #DMA_QUEUE_LIMIT,(DmaCount).w
        blo.s   .room
        bsr     WaitFrame
        bra.s   .enqueue
.room:
        move.w  d0,-(sp)
        move.w  (DmaCount).w,d0
        addq.w  #1,(DmaCount).w
        lsl.w   #3,d0                   ; entries are 8 bytes
        lea     (DmaQueue).w,a1
        adda.w  d0,a1
        move.l  a0,(a1)+
        move.w  (sp)+,(a1)+
        move.w  d1,(a1)
        rts

; ------------------------------------------------------------------------------
; DmaNow
;
; Copies to VRAM at once. This is for loading, while the picture is off.
;
; In:      a0 = source, d0.w = VRAM address, d1.w = bytes (all even)
; Changes: d0, d1, a0, a1
; ------------------------------------------------------------------------------
DmaNow:
        lea     DmaToVram(pc),a1        ; and fall through

; Calls the routine at a1 with a0, d0 and d1 set for each piece of a transfer.
ForEachDmaPiece:
        movem.l d2-d3/a2-a3,-(sp)
        move.w  d0,d2                   ; where the next piece goes
        move.w  d1,d3                   ; bytes left
        beq.s   .done
        movea.l a0,a2
        movea.l a1,a3
.piece:
        move.w  a2,d1
        ori.w   #-DMA_PIECE_BYTES,d1
        neg.w   d1                      ; bytes up to the next boundary
        cmp.w   d3,d1
        bls.s   .cut
        move.w  d3,d1
.cut:
        movea.l a2,a0
        move.w  d2,d0
        adda.w  d1,a2
        add.w   d1,d2
        sub.w   d1,d3
        jsr     (a3)
        tst.w   d3
        bne.s   .piece
.done:
        movem.l (sp)+,d2-d3/a2-a3
        rts

; ------------------------------------------------------------------------------
; DmaFlush
;
; Sends queued pieces for as long as the gap lasts, and keeps the rest for the
; next. It asks the VDP how long that is, so it is right on PAL too.
;
; Changes: d0, d1, a0, a1
; ------------------------------------------------------------------------------
DmaFlush:
        move.l  a2,-(sp)
        lea     (DmaQueue).w,a2
.next:
        tst.w   (DmaCount).w
        beq.s   .done
        bsr.s   BlankLinesLeft
        mulu.w  #DMA_LINE_BYTES,d0
        move.w  DMA_BYTES(a2),d1
        cmp.w   d0,d1
        bhi.s   .keepTheRest
        movea.l DMA_SOURCE(a2),a0
        move.w  DMA_TARGET(a2),d0
        bsr.s   DmaToVram
        addq.w  #DMA_ENTRY_SIZE,a2
        subq.w  #1,(DmaCount).w
        bra.s   .next
.keepTheRest:
        lea     (DmaQueue).w,a0
        move.w  (DmaCount).w,d0
        subq.w  #1,d0
.moveUp:
        move.l  (a2)+,(a0)+
        move.l  (a2)+,(a0)+
        dbra    d0,.moveUp
.done:
        movea.l (sp)+,a2
        rts

; ------------------------------------------------------------------------------
; BlankLinesLeft
;
; The line counter reaches $FF on the last line before the picture. It jumps back
; once on the way, so this answer may be too small, but never too large.
;
; Out:     d0.w = whole lines that are sure to pass before drawing starts
; ------------------------------------------------------------------------------
BlankLinesLeft:
        move.w  VDP_CONTROL,d0
        andi.w  #1<<STATUS_BLANK_BIT,d0
        beq.s   .done
        move.b  VDP_COUNTER,d0
        not.b   d0
        beq.s   .done
        subq.b  #1,d0                   ; this line is partly gone
        cmpi.b  #52,d0                  ; a PAL counter passes through 0 to 2, and then
        bls.s   .done                   ; has 54 lines to go
        moveq   #52,d0
.done:
        rts

; ------------------------------------------------------------------------------
; DmaToVram
;
; One transfer, which must not cross 128 kB. The 68000 is frozen until it ends.
; DmaStart is the same with a whole command in d0.l, for CRAM.
;
; In:      a0 = source, d0.w = VRAM address, d1.w = bytes
; Changes: d0, d1, a1
; ------------------------------------------------------------------------------
DmaToVram:
        bsr     VramCommand
DmaStart:
        lea     VDP_CONTROL,a1
        lsr.w   #1,d1                   ; the VDP counts words
        bsr.s   SetDmaLength
        move.l  a0,d1
        lsr.l   #1,d1
        move.l  d0,-(sp)
        move.w  #VDP_DMA_SOURCE,d0
        move.b  d1,d0
        move.w  d0,(a1)
        lsr.w   #8,d1
        ori.w   #VDP_DMA_SOURCE+$100,d1
        move.w  d1,(a1)
        swap    d1
        andi.w  #$7F,d1                 ; bit 7 would ask for a fill or a copy
        ori.w   #VDP_DMA_SOURCE+$200,d1
        move.w  d1,(a1)
        ori.w   #WITH_DMA,2(sp)
        move.w  (sp)+,(a1)
        move.w  (sp)+,(a1)              ; Sega's manual wants this last word to come from RAM
        rts

; In: d1.w = length, a1 = VDP_CONTROL. Changes d1.
SetDmaLength:
        move.w  d1,-(sp)
        andi.w  #$FF,d1
        ori.w   #VDP_DMA_LENGTH,d1
        move.w  d1,(a1)
        move.w  #VDP_DMA_LENGTH+$100,d1
        move.b  (sp)+,d1                ; the high byte; the stack always moves by a word
        move.w  d1,(a1)
        rts
