/** A reader's `RadarPosition` that uses all that GNU as spells, rounds or rewrites differently. */
export const AWKWARD_RADAR = `; A comment with */ and /* in it, "quotes", a # and a backslash \\
angle   equr    d0
saved   reg     d2-d3/a2
        rsreset
FIRST   rs.w    1
SECOND  rs.w    1
MASK    equ     1+1<<4|2
twice   macro   what
.\\@     add.w   \\what,\\what
        endm

RadarPosition
        movem.l saved,-(sp)
        and.w   #255,ANGLE      ; not andi
        twice   angle
        twice   angle
        move.l  #5,d2
        add.w   #1,d2
        addq.w  #LATER,d2
        moveq   #.end-.start,d3
        moveq   #$FFFFFFFE,d3
        andi.b  #~$80,d3
        move.w  #-8>>1,d3
        move.w  #010+'A'+MASK+%11,d3
        cmp.l   #RadarTable,d3
        lea     (RadarTable).l,a2
        add.w   #4,a2
        lea     (1<<2)-8(a2),a2
        lea     (a2,angle.w),a2
        btst.l  #1,(a2)
        exg     a0,d3
        exg     a0,d3
        bra     .start
        jmp     (pc,d0.w)
        move.w  ($FFFF8000).w,d3
        movep.w (a0),d3
        move.w  sr,d3
        or      #1,ccr
        dbra    d3,*
.start  move.w  FIRST(a2),d0
        move.w  SECOND(a2),d1
@end:   movem.l (sp)+,saved
        rts

LATER   equ     3
Extra   dc.w    RadarPosition.end-Extra,*-Extra,*-Extra
        dc.l    Extra,*
        dc.b    "odd",0,1
Aligned dc.w    1
n       =       1
        rept    3
        dc.b    n*2
n       =       n+1
        endr
        dcb.b   2,7
        even
RadarTable:
        incbin  "generated/radar.bin"
`;
