; The way to make every sprite look to one side. This is faulty on purpose.

; ------------------------------------------------------------------------------
; FacingFrameNoBias
;
; Faulty: a shift alone rounds down, so each picture serves the sector that
; starts at its angle, not the one that is centred on it.
;
; In:      d0.b = byte angle
; Out:     as FacingFrame
; Changes: a0
; ------------------------------------------------------------------------------
FacingFrameNoBias:
        andi.w  #255,d0                 ; the fault: no half sector is added
.shift:
        lsr.w   #FACING_SHIFT,d0
.lookup:
        add.w   d0,d0
        lea     FacingTable(pc),a0
        move.w  (a0,d0.w),d1
.unpack:
        move.b  d1,d0
        clr.b   d1
        rts
