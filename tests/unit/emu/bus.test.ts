import { describe, expect, test } from 'vitest';
import { Button, buttonsAt, describeCondition, Machine } from '../../../src/emu/index.ts';
import { parsePadScript } from '../../../src/emu/index.ts';
import { RAM, rom, setUp } from './console.ts';

function run(main, options, frames = 1) {
  const machine = new Machine(rom({ main }).bytes, options);
  for (let i = 0; i < frames; i++) machine.runFrame({ draw: false });
  return machine;
}

describe('the memory map', () => {
  test('repeats work RAM, and ignores writes to ROM', () => {
    const machine = run('move.w #$1234,$E10010\n move.w #1,$0\n move.w $0,(a2)');
    expect([machine.peek16(0xff0010), machine.peek16(RAM)]).toEqual([0x1234, 0x00ff]);
  });

  test.each([
    [{}, 0xa1],
    [{ pal: true }, 0xe1],
    [{ tmss: false }, 0xa0],
  ])('gives the version of a console with %j', (options, version) => {
    expect(run('move.b $A10001,(a2)', options).peek8(RAM)).toBe(version);
  });

  test.each([
    ['tmss', 'tst.w (a1)', /before writing 'SEGA'/],
    ['no-device', 'tst.w $B00000', /nothing answers at \$B00000/],
    ['no-device', 'clr.w $A10100', /nothing answers at \$A10100/],
    ['vdp-read', "move.l #'SEGA',$A14000\n move.l #$40000000,(a1)\n tst.w (a0)", /data port/],
    ['double-fault', 'addq.l #1,sp\n tst.w (sp)', /halted/],
  ])('hangs with the condition %s', (kind, fault, message) => {
    const machine = run(`${fault}\n st (a2)`, {}, 2);
    expect([machine.condition.kind, machine.peek8(RAM), machine.frame]).toEqual([kind, 0, 2]);
    expect(describeCondition(machine.condition)).toMatch(message);
    machine.reset();
    expect(machine.condition).toBeUndefined();
  });

  test.each([
    "move.l #'SEGA',$A14000",
    "move.w #'GA',$A14002\n move.b #'E',$A14001\n move.b #'S',$A14000",
  ])('unlocks the VDP after %j', (unlock) => {
    expect(run(`${unlock}\n tst.w (a1)\n st (a2)`).peek8(RAM)).toBe(0xff);
  });
});

describe('the Z80 side', () => {
  const REQUEST = 'move.w #$100,$A11100';
  const RELEASE_RESET = 'move.w #$100,$A11200';
  const AWAIT_BUS = '.wait: btst #0,$A11100\n bne.s .wait';

  test('lends its RAM after the handshake, and not before', () => {
    const machine = run(
      `move.b #1,$A00001\n ${REQUEST}\n ${RELEASE_RESET}\n ${AWAIT_BUS}
      move.b #$42,$A00000\n move.b $A02000,(a2)+\n move.b $A00001,(a2)+`,
      {},
      40,
    );
    expect([machine.peek16(RAM), machine.condition]).toEqual([0x4200, undefined]);
  });

  test.each([
    [`${REQUEST}\n ${AWAIT_BUS}`, /held in reset/],
    [`${REQUEST}\n ${RELEASE_RESET}\n.wait: tst.b $A00102\n beq.s .wait`, /Z80 to change \$A00102/],
  ])('notices a program that waits for it', (main, message) => {
    expect(describeCondition(run(main, {}, 31).condition)).toMatch(message);
  });
});

describe('pads', () => {
  // With the select line high the port reads `01CBRLDU`, and with it low `00SA00DU`; 0 is pressed.
  test.each([
    [0, 0x7f, 0x33],
    [Button.up | Button.right, 0x76, 0x32],
    [Button.down | Button.left, 0x79, 0x31],
    [Button.b | Button.start, 0x6f, 0x13],
    [Button.c | Button.a, 0x5f, 0x23],
  ])('buttons %i appear on the wires of their own port', (buttons, high, low) => {
    const { machine, bus } = setUp();
    machine.setPad(buttons, 1);
    const read = (port, select) => {
      bus.write8(0xa10009 + port * 2, 0x40);
      bus.write8(0xa10003 + port * 2, select);
      return bus.read8(0xa10003 + port * 2);
    };
    expect([read(1, 0x40), read(1, 0), read(0, 0x40)]).toEqual([high, low, 0x7f]);
  });

  test('a script holds buttons from its first frame through its last', () => {
    const script = parsePadScript('2-3:R, 3:as,');
    const held = [1, 2, 3, 4].map((frame) => buttonsAt(script, frame));
    expect(held).toEqual([0, Button.right, Button.right | Button.a | Button.start, 0]);
  });

  test.each([
    ['5-6:X', /X is not one of the buttons/],
    ['9-2:A', /ends before it starts/],
    ['right', /expected frames and buttons/],
  ])('the script %s is refused with its cause', (script, message) => {
    expect(() => parsePadScript(script)).toThrow(message);
  });
});
