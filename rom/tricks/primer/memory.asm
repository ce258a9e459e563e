; Examples for the primer: reading memory. Nothing else in the ROM calls them.

; Reads from the words at a0 in five ways.
FiveReads:
        move.w  (a0),d0                 ; at a0
        move.w  6(a0),d0                ; six bytes further on
        move.b  3(a0),d0                ; one byte, which may be at an odd address
        moveq   #4,d1
        move.w  (a0,d1.w),d0            ; d1 bytes further on
        move.w  (a0)+,d0                ; at a0, and then a0 moves on
        rts

; Adds up the four words at a0, into d0.w.
SumOfFour:
        moveq   #0,d0
        moveq   #4-1,d1                 ; one less than the number of turns
.next:
        add.w   (a0)+,d0
        dbra    d1,.next
        rts

; Looks up the square of d0.w, which must be from 0 to 7.
SquareOf:
        add.w   d0,d0                   ; two bytes a row
SquareAtByte:
        move.w  SmallSquares(pc,d0.w),d0
        rts
SmallSquares:
        dc.w    0,1,4,9,16,25,36,49
