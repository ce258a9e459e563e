; Radar markers. The idea is from a Mega Drive plane shooter, youtu.be/5kYjLdKqWHo.

; ------------------------------------------------------------------------------
; RadarPosition
;
; Says where on the screen's edge to mark something that lies in a direction
; from the screen's centre. A byte angle has only 256 values, so every answer
; can be stored, and no angle is out of range.
;
; In:      d0.b = byte angle
; Out:     d0.w = x, d1.w = y of the marker's centre, in pixels from the top left
; ------------------------------------------------------------------------------
RadarPosition:
.wrap:
        andi.w  #255,d0                 ; whole turns drop out
.index:
        add.w   d0,d0
        add.w   d0,d0                   ; four bytes an angle
.lookup:
        move.w  RadarTable+2(pc,d0.w),d1
        move.w  RadarTable(pc,d0.w),d0
        rts

; ------------------------------------------------------------------------------
; RadarTable
;
; Two words, x and y, for each byte angle: where a line from the centre meets a
; frame set in from the screen's edge. The screen's size and the inset are
; built in.
; ------------------------------------------------------------------------------
RadarTable:
        incbin  "generated/radar.bin"
