import { useMemo } from 'preact/hooks';
import { bytesAt } from '../../cartridge/labels.ts';
import { Machine } from '../../emu/machine.ts';
import { Console, figure, hex, useScene } from '../kit/index.ts';
import { instructionAt } from './code.ts';
import './primer.css';

/** The first object of the animation scene: the coin. */
const COIN = { x: 32, y: 50, width: 64, height: 44 };
const MOST_CYCLES = 10_000;

export const Running = figure(() => {
  const scene = useScene({
    scene: 'SCENE_ANIMATION',
    pokes: { 'AnimObjects+ANIM_PATTERN': 5, 'AnimObjects+ANIM_BITS': 5 },
    speed: 1 / 60,
  });
  const { cartridge } = scene;
  const start = scene.symbol('AnimStep');
  const end = start + bytesAt(cartridge, 'AnimStep');
  const twin = useMemo(() => new Machine(cartridge.rom), [cartridge]);

  // A twin of the console runs ahead into the next frame, to see which way the routine will go.
  const cycles = useMemo(() => {
    const taken = new Map<number, number>();
    twin.restore(scene.machine.snapshot());
    twin.runUntil(start, MOST_CYCLES);
    const giveUp = twin.cycles + MOST_CYCLES;
    while (twin.cpu.pc >= start && twin.cpu.pc < end && twin.cycles < giveUp) {
      const [address, before] = [twin.cpu.pc, twin.cycles];
      twin.step();
      taken.set(address, twin.cycles - before);
    }
    return taken;
  }, [scene.version]);

  const code = [];
  for (let address = start; address < end; address += 2 * code[code.length - 1].words.length) {
    code.push(instructionAt(cartridge, address, { named: false }));
  }
  return (
    <>
      <Console scene={scene} label="A spinning coin" crop={COIN} scale={3} />
      <table class="machine-code">
        <thead>
          <tr>
            <th>Address</th>
            <th>Holds</th>
            <th>Means</th>
            <th>Cycles</th>
          </tr>
        </thead>
        <tbody>
          {code.map(({ address, words, text }) => (
            <tr key={address} class={cycles.has(address) ? 'runs' : undefined}>
              <td>{hex(address, 3)}</td>
              <td>{words.map((word) => hex(word).slice(1)).join(' ')}</td>
              <td>{text}</td>
              <td>{cycles.get(address) ?? '–'}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
});
