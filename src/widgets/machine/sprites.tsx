// Figures about sprites: the list, and how much of it one line can take.
import { useMemo } from 'preact/hooks';
import { drawSprite } from '../../emu/inspect/sheets.ts';
import { listSprites, type Sprite } from '../../emu/inspect/tables.ts';
import { SPRITE_BYTES, type VideoMemory } from '../../emu/vdp/memory.ts';
import { SPRITE_ORIGIN } from '../../emu/vdp/sprites.ts';
import { Columns, figure, makeBitmap, Picture, pixel, range, Readout, Row } from '../kit/index.ts';
import { Slider, Stack, useSetting } from '../kit/index.ts';
import { useAltered, useMoment } from './moment.ts';
import { PALETTE, PRIORITY, TILE } from './terms.ts';
import './machine.css';

const LARGEST = 32;
const CLEAR = [pixel(70, 76, 100), pixel(84, 91, 118)];

const boxOf = ({ x, y, width, height }: Sprite) => ({ x, y, width, height });

/** The player's plane is the one in the middle of the screen. */
function playerIn(sprites: Sprite[]): Sprite {
  const offCentre = ({ x, y, width }: Sprite) => Math.hypot(x - 144, y - 100) + LARGEST - width;
  return sprites.reduce((best, sprite) => (offCentre(sprite) < offCentre(best) ? sprite : best));
}

export const Sprites = figure(() => {
  const scene = useMoment();
  const { memory } = scene.machine.vdp;
  const sprites = useMemo(() => listSprites(memory), [scene.version]);
  const place = useSetting('place', sprites.indexOf(playerIn(sprites)), {
    min: 0,
    max: sprites.length - 1,
  });
  const sprite = sprites[place.value];
  const { pixels, width, height } = drawSprite(memory, sprite);
  const enlarged = makeBitmap(LARGEST, LARGEST, (x, y) =>
    x < width && y < height ? pixels[y * width + x] || CLEAR[((x ^ y) >> 3) & 1] : 0,
  );
  const lastTile = sprite.tile + (width * height) / 64 - 1;
  return (
    <>
      <Columns>
        <Picture label="The frame, with a box round each sprite" bitmap={scene.machine.screen}>
          {sprites
            .map((each, index) => (
              <rect
                key={index}
                class="boxed"
                pointer-events="all"
                opacity={0.7}
                onPointerOver={() => (place.value = index)}
                {...boxOf(each)}
              />
            ))
            .reverse()}
          <rect class="line" data-tone="b" pointer-events="none" {...boxOf(sprite)} />
        </Picture>
        <Stack>
          <Picture label="The chosen sprite, enlarged" bitmap={enlarged} scale={5} />
          <Row>
            <Readout label="Position" value={`${sprite.x}, ${sprite.y}`} width={8} />
            <Readout label="Size" value={`${width}×${height}`} />
            <Readout label="Tiles" value={`${sprite.tile}–${lastTile}`} width={9} {...TILE} />
            <Readout label="Palette" value={sprite.palette} {...PALETTE} />
            <Readout label="Priority" value={sprite.high ? 'high' : 'low'} {...PRIORITY} />
          </Row>
        </Stack>
      </Columns>
      <Slider label="Place in the list" bind={place} />
    </>
  );
});

const SQUADRON = 12;
const SQUADRON_TOP = 36;

const wingman = (index: number, drop: number) => ({
  x: index * 26 - 2,
  y: SQUADRON_TOP + (index % 2) * drop,
});

/** Replaces the sprite list with a row of copies of the player's plane. */
function writeSquadron(memory: VideoMemory, count: number, drop: number): void {
  const table = memory.settings.spriteTable;
  const model = table + playerIn(listSprites(memory)).index * SPRITE_BYTES;
  const [size, looks] = [
    memory.view.getUint16(model + 2) & 0xf00,
    memory.view.getUint16(model + 4),
  ];
  for (const index of range(count)) {
    const { x, y } = wingman(index, drop);
    const next = (index + 1) % count;
    [y + SPRITE_ORIGIN, size | next, looks, x + SPRITE_ORIGIN].forEach((word, at) =>
      memory.writeVramWord(table + index * SPRITE_BYTES + 2 * at, word),
    );
  }
}

export const Squadron = figure(() => {
  const scene = useMoment();
  const count = useSetting('count', 8, { min: 1, max: SQUADRON });
  const drop = useSetting('drop', 0, { min: 0, max: LARGEST });
  const { screen } = useAltered(scene, (memory) => writeSquadron(memory, count.value, drop.value), [
    count.value,
    drop.value,
  ]);
  return (
    <>
      <Picture
        label="A row of aircraft"
        bitmap={screen}
        crop={{ x: 0, y: SQUADRON_TOP - 14, width: 320, height: 82 }}
      >
        {range(count.value).map((index) => {
          const { x, y } = wingman(index, drop.value);
          return (
            <text key={index} x={x + LARGEST / 2} y={y - 3} text-anchor="middle">
              {index + 1}
            </text>
          );
        })}
      </Picture>
      <Slider label="Aircraft" bind={count} />
      <Slider label="Stagger" bind={drop} unit=" px" />
    </>
  );
});
