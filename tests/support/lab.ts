/** Small cartridges for the lab's tests. */

export const SHOW = '        move.w  #$8144,$C00004';
export const SHOW_AND_INTERRUPT = '        move.w  #$8164,$C00004\n        move.w  #$2500,sr';

/** A whole source file around some code, which starts with the VDP unlocked. */
export const cartridgeSource = (code: string, handler = '') => `
Counter equ     $FF0000
Flag    equ     $FF0002
Buffer  equ     $FF0004
BufferEnd equ   $FF0014
        dc.l    $FFFE00,Start
        dcb.l   28,Trapped
        dc.l    VBlank
        dcb.l   33,Trapped
        dc.b    "SEGA MEGA DRIVE "
Trapped:
        move.w  #$BAD,d7
        bra.s   *
VBlank:
${handler}
        rte
Start:  move.l  #'SEGA',$A14000
${code}
        dc.w    $FFFF
`;
