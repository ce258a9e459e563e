; Examples for the primer: shifts and masks. Nothing else in the ROM calls them.

; Each of these shifts the byte in d0 by d1 places.
ShiftLeft:
        lsl.b   d1,d0
        rts
ShiftRight:
        lsr.b   d1,d0
        rts
ShiftSigned:
        asr.b   d1,d0
        rts

; Each of these changes the byte in d0 by the mask in d1.
KeepBits:
        and.b   d1,d0
        rts
SetBits:
        or.b    d1,d0
        rts
FlipBits:
        eor.b   d1,d0
        rts
