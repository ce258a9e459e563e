// Who uses which palette, and what a level can change without loading a tile.
import { paletteColours } from '../../emu/inspect/sheets.ts';
import type { Cartridge } from '../../cartridge/cartridge.ts';
import { Choice, Console, cssColour, figure, look, type Pokes, range } from '../kit/index.ts';
import { readRom, Row, type Scene, Stage } from '../kit/index.ts';
import { useCartridge, useScene, useSetting } from '../kit/index.ts';
import { SELF_PLAY } from './game.ts';
import { ENEMIES, GROUND, LEVELS, OWNERS } from './terms.ts';

const USES = ['player, effects', 'enemies', 'background', 'foreground'];
const SWATCH = 13;
/** A moment with every palette in view. The player holds fire: a hit enemy flashes in PAL0. */
const STILL = {
  scene: 'SCENE_GAME',
  setup: { ...SELF_PLAY, Autopilot: 0 },
  start: 24,
  paused: true,
};

function levelPalettes(cartridge: Cartridge, level: string): number[][] {
  const pointers = range(3).map((index) =>
    readRom(cartridge, `${level}Level+LEVEL_PALETTES.l`, index),
  );
  return ['ArtPlayerPalette', ...pointers].map((palette) =>
    range(16).map((colour) => readRom(cartridge, `${palette}`, colour)),
  );
}

/** The game sends its copy of the palettes to the VDP on every frame. */
const asPokes = (palettes: number[][]): Pokes => ({ Palettes: palettes.flat() });

/** A dark grey that keeps a little of the colour's brightness. Each channel has three bits. */
function dull(colour: number): number {
  const sum = ((colour >> 1) & 7) + ((colour >> 5) & 7) + ((colour >> 9) & 7);
  return 0x222 * Math.round(sum / 10);
}

function Swatches({ scene }: { scene: Scene }) {
  const colours = paletteColours(scene.machine.vdp.memory);
  return (
    <Stage label="The 64 colours in CRAM" width={320} height={4 * (SWATCH + 2)} scale={2}>
      {OWNERS.map((owner, palette) => (
        <g key={palette} transform={`translate(0 ${palette * (SWATCH + 2)})`}>
          <text y={10} font-size={9} {...look(owner)}>
            PAL{palette} {USES[palette]}
          </text>
          {range(16).map((index) => (
            <path
              key={index}
              d={`M${112 + index * SWATCH} 0h${SWATCH - 1}v${SWATCH}h${1 - SWATCH}z`}
              fill={index ? cssColour(colours[16 * palette + index]) : 'none'}
              stroke="var(--rule)"
            />
          ))}
        </g>
      ))}
    </Stage>
  );
}

export const FourPalettes = figure(() => {
  const kept = useSetting('kept', 'All', { choices: ['All', 'PAL0', 'PAL1', 'PAL2', 'PAL3'] });
  const palettes = levelPalettes(useCartridge(), 'Islands').map((colours, palette) =>
    ['All', `PAL${palette}`].includes(kept.value) ? colours : colours.map(dull),
  );
  const scene = useScene({ ...STILL, pokes: asPokes(palettes) });
  return (
    <>
      <Console
        scene={scene}
        label="A moment of the game, in the chosen palette"
        transport={false}
      />
      <Swatches scene={scene} />
      <Choice label="Keep in colour" bind={kept} />
    </>
  );
});

export const Recolour = figure(() => {
  const cartridge = useCartridge();
  const enemies = useSetting('enemies', 'Islands', { choices: LEVELS });
  const ground = useSetting('ground', 'Islands', { choices: LEVELS });
  const palettes = ['Islands', enemies.value, ground.value, 'Islands'].map(
    (level, palette) => levelPalettes(cartridge, level)[palette],
  );
  const scene = useScene({ ...STILL, pokes: asPokes(palettes) });
  return (
    <>
      <Console scene={scene} label="The islands, in borrowed palettes" transport={false} />
      <Row>
        <Choice label="Enemies' palette" bind={enemies} {...ENEMIES} />
        <Choice label="Ground's palette" bind={ground} {...GROUND} />
      </Row>
    </>
  );
});
