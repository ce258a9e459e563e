import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { assemble } from '../../../src/asm/index.ts';
import { History } from '../../../src/emu/history.ts';
import { Machine } from '../../../src/emu/index.ts';

const [KNOB, SUM] = [0xff0000, 0xff0002];

/** Each frame stirs the knob and the pad into a sum, so that any wrong input shows for ever. */
const { bytes: rom, errors } = assemble(`
        dc.l    $FFFF00,Start
        dcb.l   62,VBlank
Start:  move.w  #$8164,$C00004
.sleep: stop    #$2500
        bra.s   .sleep
VBlank: move.l  ${SUM},d0
        rol.l   #3,d0
        add.w   ${KNOB},d0
        add.b   $A10003,d0
        move.l  d0,${SUM}
        move.l  #$C0000000,$C00004
        move.w  d0,$C00000
        rte
`);

function start(options?) {
  expect(errors).toEqual([]);
  const machine = new Machine(rom, { tmss: false });
  return { machine, history: new History(machine, options) };
}

const run = (history, frames) => {
  for (let frame = 0; frame < frames; frame++) history.runFrame({ draw: false });
};
const knob = (value) => ({ address: KNOB, bytes: [value >> 8, value & 0xff] });
const stateOf = (machine) => [machine.frame, machine.cycles, machine.peek32(SUM)];

describe('seeking', () => {
  test('reaches the state and picture that a machine with no history had on that frame', () => {
    const input = fc.record({ value: fc.nat(0xffff), pad: fc.nat(63), wait: fc.nat(50) });
    const targets = fc.array(fc.nat(1000), { minLength: 4, maxLength: 4 });
    const property = fc.property(fc.array(input, { minLength: 3 }), targets, (inputs, seeks) => {
      const { machine, history } = start();
      const plain = start().machine;
      const expected = [];
      for (const { value, pad, wait } of inputs) {
        history.add(knob(value));
        history.add({ pad });
        run(history, wait + 1);
        plain.poke16(KNOB, value);
        plain.setPad(pad);
        for (let frame = 0; frame <= wait; frame++) {
          plain.runFrame();
          expected.push([...stateOf(plain), plain.screen.pixels[0]]);
        }
      }
      for (const index of seeks.map((seek) => seek % expected.length)) {
        history.seek(0);
        history.seek(index + 1);
        expect([...stateOf(machine), machine.screen.pixels[0]]).toEqual(expected[index]);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 8 });
  });

  test('running on replays the recording, and a new input starts a new future', () => {
    const { machine, history } = start();
    run(history, 70);
    history.add(knob(5));
    run(history, 60);
    const end = stateOf(machine);
    history.seek(10);
    run(history, 120);
    expect(stateOf(machine)).toEqual(end);

    history.seek(10);
    history.add({ pad: 0 });
    expect(history.lastFrame).toBe(10);
    run(history, 120);
    history.seek(125);
    expect(machine.peek16(KNOB)).toBe(0);
  });
});

describe('memory', () => {
  test('keeps the frames asked for and little more, and drops older inputs', () => {
    const { machine, history } = start({ frames: 120 });
    for (let frame = 0; frame < 1000; frame++) {
      history.add(knob(frame));
      run(history, 1);
    }
    expect(history.lastFrame - history.firstFrame).toBeGreaterThanOrEqual(120);
    expect(history.log.length).toBeLessThanOrEqual(240);
    history.seek(880);
    expect(machine.peek16(KNOB)).toBe(879);
  });

  test('pokes of one place at one moment leave one entry', () => {
    const { history } = start();
    history.add({ pad: 1 });
    for (let value = 0; value < 100; value++) history.add(knob(value));
    expect(history.log.map(({ input }) => input)).toEqual([{ pad: 1 }, knob(99)]);
  });
});

describe('stepping', () => {
  test('stepping back retraces every step, across the ends of frames', () => {
    const { machine, history } = start();
    const trail = [];
    while (machine.frame < 3) {
      trail.push([...stateOf(machine), machine.cpu.pc]);
      history.step();
    }
    for (const state of trail.reverse()) {
      expect(history.stepBack()).toBe(true);
      expect([...stateOf(machine), machine.cpu.pc]).toEqual(state);
    }
    expect(history.stepBack()).toBe(false);
  });

  test('a poke made in the middle of a frame is replayed there', () => {
    const { machine, history } = start();
    run(history, 3);
    const before = machine.peek32(SUM);
    while (machine.peek32(SUM) === before) history.step();
    history.add(knob(77));
    run(history, 3);
    const end = stateOf(machine);
    history.seek(1);
    history.seek(6);
    expect(stateOf(machine)).toEqual(end);
  });
});
