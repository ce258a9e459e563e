import { cyclesPerFrame } from '../../emu/vdp/timing.ts';
import { Choice, decimal, figure, look, Picture, range, Readout, Row } from '../kit/index.ts';
import { Slider, Stage, Table, useCartridge, useMeasured, useSetting } from '../kit/index.ts';
import { shadingCycles } from './costs.ts';
import { playStationView } from './model.ts';
import { degrees, Panel, Panels } from './parts.tsx';
import { LIGHTS, STATION_ALONE, TURNS, useBackdrop, useHighlightScene, useLight } from './scene.ts';
import { useShadowScene, useTurn, viewOf } from './scene.ts';
import { LIGHT, OBJECT } from './terms.ts';
import { SPRITE_BYTES, SPRITE_TILES } from './tiles.ts';

const VIEW = 48;

export const ThreeWays = figure(() => {
  const [backdrop, light, turn] = [useBackdrop('Islands'), useLight(), useTurn()];
  const staging = { backdrop: backdrop.value, light: light.value, turn: turn.value };
  const software = useShadowScene(staging);
  const hardware = useHighlightScene({ ...staging, pokes: STATION_ALONE });
  const cartridge = useCartridge();
  const cycles = useMeasured('cycles', () => shadingCycles(cartridge, 'ShadeTiles', SPRITE_TILES));
  const pictures = [
    { title: 'PlayStation model', bitmap: playStationView(software, VIEW).picture('after') },
    { title: '68000', bitmap: viewOf(software, 'SHADOW_RESULT_X', VIEW) },
    { title: 'VDP', bitmap: viewOf(hardware, 'LIGHT_STATION_X', VIEW) },
  ];
  const rows = [
    ['Greys', '31', '7', '1'],
    ['Hues', 'any', 'one', 'any'],
    ['Halo', 'yes', 'no', 'yes'],
    ['On sprites', 'works', 'works', 'holes'],
    ['CPU cycles', 'none', decimal(cycles), 'none'],
    ['Sends', 'a sprite', `${SPRITE_BYTES} bytes`, 'a sprite'],
  ];
  return (
    <>
      <Panels>
        {pictures.map(({ title, bitmap }) => (
          <Panel key={title} title={title}>
            <Picture label={`Shaded by the ${title}`} bitmap={bitmap} scale={4} />
          </Panel>
        ))}
      </Panels>
      <Slider label="Light" bind={light} format={degrees(LIGHTS)} unit="°" {...LIGHT} />
      <Slider label="Turn" bind={turn} format={degrees(TURNS)} unit="°" {...OBJECT} />
      <Choice label="Background" bind={backdrop} />
      <Table
        label="What each way gives and costs"
        rows={rows}
        columns={['Method', 'Model', '68000', 'VDP'].map((label, index) => ({
          label,
          text: index === 0,
          cell: (row: string[]) => row[index],
        }))}
      />
    </>
  );
});

const SIZES = [8, 16, 24, 32];
const ROUTINES = ['ShadeTiles', 'RemapTiles'];
const WIDTH = 320;

export const Budget = figure(() => {
  const size = useSetting('size', 32, { choices: SIZES });
  const cartridge = useCartridge();
  const costs = useMeasured('costs', () =>
    SIZES.map((side) => ROUTINES.map((name) => shadingCycles(cartridge, name, (side / 8) ** 2))),
  )[SIZES.indexOf(size.value)];
  const frame = cyclesPerFrame(false);
  const fits = costs.map((cycles) => Math.floor(frame / cycles));
  return (
    <>
      <Stage label="Sprites shaded in one frame" width={WIDTH} height={96} scale={1.5}>
        {ROUTINES.map((name, index) => {
          const width = (WIDTH * costs[index]) / frame;
          const bar = (width - Math.min(1.5, width / 3)).toFixed(1);
          const blocks = range(fits[index]).map(
            (at) => `M${(at * width).toFixed(1)} 16h${bar}v22h-${bar}z`,
          );
          return (
            <g key={name} transform={`translate(0 ${index * 44})`}>
              <text y={11}>
                {name}: {decimal(costs[index])} cycles each
              </text>
              <rect class="tint" y={16} width={WIDTH} height={22} {...look({ tone: 'muted' })} />
              <path class="solid" d={blocks.join('')} {...look({ tone: index ? 'e' : 'c' })} />
            </g>
          );
        })}
        <text x={WIDTH} y={95} text-anchor="end" {...look({ tone: 'muted' })}>
          one frame: {decimal(frame)} cycles
        </text>
      </Stage>
      <Choice label="Sprite size" bind={size} format={(side) => `${side}×${side}`} />
      <Row>
        <Readout label="By ramp" value={fits[0]} unit=" a frame" width={3} tone="c" />
        <Readout label="By table" value={fits[1]} unit=" a frame" width={3} tone="e" />
      </Row>
    </>
  );
});
