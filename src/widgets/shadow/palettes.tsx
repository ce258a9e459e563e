// Pixels are numbers in a palette: why that spoils subtraction, and two ways to put it right.
import { channelsOf, colourOf, shadeRamp } from '../../cartridge/tables/shade.ts';
import { colourToRgba } from '../../emu/vdp/dac.ts';
import { useOfferedParameters } from '../export/offer.ts';
import { binding, Columns, Console, figure, look, makeBitmap, Picture } from '../kit/index.ts';
import { Pointer, range, Readout, readRom, Row, Slider, Stage } from '../kit/index.ts';
import { useCall, useCartridge, useSetting } from '../kit/index.ts';
import { CHANNEL_FILLS, CHANNELS, fillOf, Panel, Panels } from './parts.tsx';
import { BALL_PALETTE, boxAround, greysOf, objectOf, RAMP_PALETTE, resultOf } from './scene.ts';
import { useShadowScene, viewOf } from './scene.ts';
import { OBJECT, RESULT, SHADOW } from './terms.ts';
import { pack, SIDE, SPRITE_BYTES, SPRITE_TILES, unpack } from './tiles.ts';

const SWATCH = 20;

export const Indices = figure(() => {
  const amount = useSetting('amount', 1, { min: 0, max: 3 });
  const cartridge = useCartridge();
  const tiles = Uint8Array.from(range(SPRITE_BYTES), (at) => readRom(cartridge, 'ArtBall.b', at));
  const ball = unpack(tiles);
  const { memory } = useCall('ShadeTilesNoClamp', {
    a0: tiles,
    a1: pack(ball.map((colour) => (colour ? amount.value : 0))),
    a2: new Uint8Array(SPRITE_BYTES),
    d0: SPRITE_TILES,
  });
  const shaded = unpack(memory.a2 ?? []);
  const palette = range(16).map((index) => readRom(cartridge, 'RemapPalette', index));
  const draw = (pixels: number[]) =>
    makeBitmap(SIDE, SIDE, (x, y) => colourToRgba(palette[pixels[y * SIDE + x]]));
  const moves = new Map(ball.map((colour, pixel) => [colour, shaded[pixel]]));
  moves.delete(0);
  const middle = (index: number) => (index + 0.5) * SWATCH;
  return (
    <>
      <Panels>
        <Panel title="Object" {...OBJECT}>
          <Picture label="A striped ball" bitmap={draw(ball)} scale={5} />
        </Panel>
        <Panel title={`Each pixel − ${amount.value}`} {...RESULT}>
          <Picture label="The ball with its numbers lowered" bitmap={draw(shaded)} scale={5} />
        </Panel>
      </Panels>
      <Stage
        label="The ball's palette, and where each of its colours goes"
        width={320}
        height={56}
        scale={1.4}
      >
        {palette.map((colour, index) => (
          <g key={index}>
            <rect
              class="shade-cell"
              x={index * SWATCH}
              y={22}
              width={SWATCH}
              height={SWATCH}
              fill={fillOf(colour)}
            />
            <text x={middle(index)} y={54} text-anchor="middle">
              {index}
            </text>
          </g>
        ))}
        {[...moves].map(([from, to]) => (
          <g key={from} {...look(RESULT)}>
            <path
              class="line"
              d={`M${middle(from)} 21C${middle(from)} 0 ${middle(to)} 0 ${middle(to)} 16`}
            />
            <path class="solid" d={`M${middle(to)} 22l-3.5-7h7z`} data-move={`${from} ${to}`} />
          </g>
        ))}
      </Stage>
      <Slider label="Subtract" bind={amount} {...SHADOW} />
    </>
  );
});

const COLUMN = 30;
const LEVEL = 11;
const FLOOR = 7 * LEVEL + 2;

export const Ramp = figure(() => {
  const limits = { min: 0, max: 7 };
  const brightest = useSetting('brightest', [7, 5, 3], limits);
  const shadeColour = colourOf(brightest.value);
  useOfferedParameters({ shadeColour });
  const scene = useShadowScene({ turn: 0, tables: { ShadeRamp: shadeRamp(shadeColour) } });
  const ramp = range(8).map((step) => scene.machine.vdp.cram[RAMP_PALETTE + 8 + step]);
  const channel = (index: number) =>
    binding(
      brightest.value[index],
      (level) => (brightest.value = brightest.value.with(index, level)),
      limits,
    );
  return (
    <>
      <Columns>
        <Console
          scene={scene}
          label="The station in your ramp"
          crop={boxAround(scene, 'SHADOW_RESULT_X', 40)}
          scale={5}
          transport={false}
        />
        <Stage
          label="Red, green and blue of colours 8 to 15"
          width={8 * COLUMN}
          height={FLOOR + 56}
          scale={1.4}
        >
          {ramp.map((colour, step) => (
            <g key={step} transform={`translate(${step * COLUMN} 0)`} text-anchor="middle">
              {channelsOf(colour).map((level, at) => (
                <rect
                  key={at}
                  x={3 + 8 * at}
                  y={FLOOR - level * LEVEL}
                  width={7.5}
                  height={level * LEVEL}
                  fill={CHANNEL_FILLS[at]}
                />
              ))}
              <text x={COLUMN / 2} y={FLOOR + 13} data-readout={`Colour ${8 + step}`}>
                {channelsOf(colour).join('')}
              </text>
              <rect
                class="shade-cell"
                y={FLOOR + 19}
                width={COLUMN}
                height={22}
                fill={fillOf(colour)}
              />
              <text x={COLUMN / 2} y={FLOOR + 54}>
                {8 + step}
              </text>
            </g>
          ))}
          <path class="guide" d={`M0 ${FLOOR}h${8 * COLUMN}`} />
        </Stage>
      </Columns>
      <div class="shade-mixer">
        {CHANNELS.map((name, index) => (
          <Slider key={name} label={name} bind={channel(index)} />
        ))}
      </div>
    </>
  );
});

const CELL = 15;

export const Remap = figure(() => {
  const point = useSetting('pixel', { x: 17, y: 19 }, { min: 0, max: SIDE - 1 });
  const scene = useShadowScene({ turn: 0, pokes: { ShadowKind: 1 } });
  const pixel = point.value.y * SIDE + point.value.x;
  const [colour, grey, result] = [objectOf, greysOf, resultOf].map((of) => of(scene)[pixel]);
  const cram = (index: number) => scene.machine.vdp.cram[BALL_PALETTE + index];
  const exact = colourOf(channelsOf(cram(colour)).map((level) => Math.max(0, level - grey)));
  const cell = (column: number, row: number) => ({
    x: column * CELL,
    y: row * CELL,
    width: CELL,
    height: CELL,
  });
  // One path for each colour keeps the 128 cells light.
  const cellsOf = (index: number) =>
    range(128)
      .filter((at) => readRom(scene.cartridge, 'RemapTable.b', at) === index)
      .map((at) => `M${(at % 16) * CELL} ${(at >> 4) * CELL}h14v14h-14z`)
      .join('');
  return (
    <>
      <Columns>
        <Picture
          label="The ball, shaded through a table"
          bitmap={viewOf(scene, 'SHADOW_RESULT_X')}
          scale={6}
        >
          <Pointer label="Pixel of the ball" bind={point} />
        </Picture>
        <Stage
          label="The remap table: a column for each colour, and a row for each grey"
          x={-14}
          y={-14}
          width={16 * CELL + 16}
          height={8 * CELL + 16}
        >
          {range(16).map((index) => (
            <g key={index}>
              <path d={cellsOf(index)} fill={index ? fillOf(cram(index)) : 'none'} />
              <text
                x={index * CELL + 7}
                y={-4}
                font-size="9"
                text-anchor="middle"
                {...look(OBJECT)}
              >
                {index}
              </text>
            </g>
          ))}
          {range(8).map((row) => (
            <text key={row} x={-11} y={row * CELL + 10} font-size="9" {...look(SHADOW)}>
              {row}
            </text>
          ))}
          <rect class="shade-chosen" {...cell(colour - 0.03, grey - 0.03)} />
        </Stage>
      </Columns>
      <Row>
        <Readout label="Colour" value={colour} width={2} {...OBJECT} />
        <Readout label="Grey" value={grey} width={2} {...SHADOW} />
        <Readout label="Becomes" value={result} width={2} {...RESULT} />
        <Readout label="Exact RGB" value={channelsOf(exact).join(' ')} />
        <Readout label="Nearest RGB" value={channelsOf(cram(result)).join(' ')} />
      </Row>
    </>
  );
});
