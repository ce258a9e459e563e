// The VDP's smaller memories: colours, sprites and registers.
import { useSignal, useSignalEffect } from '@preact/signals';
import {
  describeRegisters,
  drawSprite,
  listSprites,
  paletteColours,
  type Sprite,
} from '../../../emu/inspect/index.ts';
import { cssColour, decimal, hex, Picture, Pointer, range, Stage, Table } from '../../kit/index.ts';
import { moves, readings, type Session, session } from '../session.ts';
import { describeFlips } from './sheets.tsx';
import { highlighted } from './state.ts';

export const Swatch = ({ rgba }: { rgba: number }) => (
  <span class="lab-swatch" style={{ background: cssColour(rgba) }} />
);

export function Palettes({ debug: { machine } }: Session) {
  void readings.value;
  const { memory } = machine.vdp;
  const cell = useSignal({ x: 1, y: 0 });
  const colours = paletteColours(memory);
  const { x, y } = cell.value;
  const word = memory.cram[y * 16 + x];
  const [red, green, blue] = [1, 5, 9].map((shift) => (word >> shift) & 7);
  return (
    <>
      <p class="lab-caption">
        <Swatch rgba={colours[y * 16 + x]} /> Palette {y}, colour {x}: {hex(word)} is red {red},
        green {green}, blue {blue}.
      </p>
      <Stage label="The four palettes" width={16} height={4} scale={34}>
        {range(64).map((entry) => (
          <path
            key={entry}
            d={`M${(entry & 15) + 0.04} ${(entry >> 4) + 0.04}h.92v.92h-.92z`}
            fill={cssColour(colours[entry])}
          />
        ))}
        <Pointer label="Colour" bind={cell} />
      </Stage>
      <p class="control-label">
        A row is a palette. In a tile, colour 0 is clear. The backdrop is colour{' '}
        {memory.settings.backdrop & 15} of palette {memory.settings.backdrop >> 4}.
      </p>
    </>
  );
}

export function Sprites({ debug: { machine } }: Session) {
  void readings.value;
  const { memory } = machine.vdp;
  const sprites = listSprites(memory);
  const chosen = useSignal<number | undefined>(undefined);
  useSignalEffect(() => {
    const now = (moves.value, session.value?.debug.machine.vdp.memory);
    const index = chosen.value;
    highlighted.value = now && listSprites(now).find((sprite) => sprite.index === index);
  });
  const picture = (sprite: Sprite) => (
    <button
      class="lab-sprite"
      aria-pressed={sprite.index === chosen.value}
      onClick={() => (chosen.value = sprite.index)}
    >
      <Picture label="Sprite" bitmap={drawSprite(memory, sprite)} scale={1} />
      {sprite.index}
    </button>
  );
  return (
    <>
      <p class="control-label">
        {sprites.length} in the list, front to back. Press one to outline it in the picture.
      </p>
      <Table
        label="Sprites"
        rows={sprites}
        current={sprites.findIndex(({ index }) => index === chosen.value)}
        columns={[
          { label: 'Sprite', text: true, cell: picture },
          { label: 'x', cell: ({ x }) => decimal(x) },
          { label: 'y', cell: ({ y }) => decimal(y) },
          { label: 'Size', cell: ({ width, height }) => `${width}×${height}` },
          { label: 'Tile', cell: ({ tile }) => tile },
          { label: 'Palette', cell: ({ palette }) => palette },
          { label: 'Priority', cell: ({ high }) => (high ? 'high' : 'low') },
          { label: 'Flip', cell: describeFlips },
          { label: 'Link', cell: ({ link }) => link },
        ]}
      />
    </>
  );
}

export function VdpRegisters({ debug: { machine } }: Session) {
  void readings.value;
  return (
    <Table
      label="The VDP’s registers"
      rows={describeRegisters(machine.vdp.memory)}
      columns={[
        { label: 'No.', cell: ({ index }) => index },
        { label: 'Register', text: true, cell: ({ name }) => name },
        { label: 'Value', cell: ({ value }) => hex(value, 2) },
        { label: 'Meaning', text: true, cell: ({ meaning }) => meaning },
      ]}
    />
  );
}
