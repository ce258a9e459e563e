// The fighter's pictures as they are in VRAM, laid round a circle.
import { useMemo } from 'preact/hooks';
import { FLIP_X, FLIP_Y } from '../../cartridge/tables/direction.ts';
import { drawSprite } from '../../emu/inspect/sheets.ts';
import { decodeEntry } from '../../emu/inspect/tables.ts';
import { Sector } from '../drawing/Compass.tsx';
import { Arrow } from '../drawing/shapes.tsx';
import { AngleHandle, type Bitmap, figure, look, onCircle, Picture, pixel } from '../kit/index.ts';
import { type Point, range, Readout, Row, type Scene, Toggle } from '../kit/index.ts';
import { useScene, useSetting } from '../kit/index.ts';
import { type Pose, storedPictures, usePoses } from './poses.ts';
import { ANGLE, FLIPS, PICTURE } from './terms.ts';

const SIDE = 280;
const MIDDLE: Point = { x: SIDE / 2, y: SIDE / 2 };
const RING_RADIUS = 124;
const FIGHTER_PIXELS = 24;
const SKY = pixel(30, 58, 92);

/** One angle for each direction that the art has. */
const DIRECTIONS = range(32).map((direction) => 8 * direction);
const onRing = (angle: number, radius = RING_RADIUS) => onCircle(angle, radius, 256, MIDDLE);

function fighter(scene: Scene, { picture, flips }: Pose): Bitmap {
  const tile = scene.read('EnemyTile') + picture * scene.symbol('ART_FIGHTER_FRAME_TILES');
  const place = { index: 0, link: 0, x: 0, y: 0, width: FIGHTER_PIXELS, height: FIGHTER_PIXELS };
  return drawSprite(scene.machine.vdp.memory, { ...decodeEntry(tile | flips), ...place });
}

/** Copies a sprite's opaque pixels on to a sheet, magnified. */
function stamp(sheet: Bitmap, sprite: Bitmap, centre: Point, zoom = 1): void {
  const side = sprite.width * zoom;
  const [left, top] = [Math.round(centre.x - side / 2), Math.round(centre.y - side / 2)];
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const colour = sprite.pixels[Math.floor(y / zoom) * sprite.width + Math.floor(x / zoom)];
      if (colour) sheet.pixels[(top + y) * sheet.width + left + x] = colour;
    }
  }
}

function drawRing(scene: Scene, poseAt: (angle: number) => Pose, chosen?: Pose): Bitmap {
  const sheet = { width: SIDE, height: SIDE, pixels: new Uint32Array(SIDE * SIDE).fill(SKY) };
  for (const angle of DIRECTIONS) stamp(sheet, fighter(scene, poseAt(angle)), onRing(angle));
  if (chosen) stamp(sheet, fighter(scene, chosen), MIDDLE, 4);
  return sheet;
}

/** The scene is here only to load the fighter's tiles and palette. */
function useFighter() {
  const scene = useScene({ scene: 'SCENE_FACING', paused: true });
  return { scene, poses: usePoses(scene.cartridge) };
}

export const Wheel = figure(() => {
  const angle = useSetting('angle', 22, { min: 0, max: 255 });
  const { scene, poses } = useFighter();
  const pose = poses[angle.value];
  const sheet = useMemo(() => drawRing(scene, (at) => poses[at], pose), [poses, pose.degrees]);
  const chosen = onCircle(pose.degrees, RING_RADIUS, 360, MIDDLE);
  return (
    <>
      <Picture label="A fighter in 32 directions, and one enlarged" bitmap={sheet} version={sheet}>
        <circle class="line" cx={chosen.x} cy={chosen.y} r={14} {...look(PICTURE)} />
        <circle class="guide dashed" cx={MIDDLE.x} cy={MIDDLE.y} r={84} {...look(ANGLE)} />
        <AngleHandle label="Angle" bind={angle} radius={84} centre={MIDDLE} turn={256} {...ANGLE} />
      </Picture>
      <Row>
        <Readout label="Angle" value={angle.value} width={3} {...ANGLE} />
        <Readout label="Picture points at" value={(pose.degrees * 256) / 360} {...PICTURE} />
      </Row>
    </>
  );
});

export const Flips = figure(() => {
  const across = useSetting('across', false);
  const upsideDown = useSetting('upsideDown', false);
  const { scene, poses } = useFighter();
  const allowed = (across.value ? FLIP_X : 0) | (upsideDown.value ? FLIP_Y : 0);
  const sheet = useMemo(
    () => drawRing(scene, (at) => ({ ...poses[at], flips: poses[at].flips & allowed })),
    [poses, allowed],
  );
  const isRight = (angle: number) => (poses[angle].flips & ~allowed) === 0;
  return (
    <>
      <Picture label="The stored pictures, used all round a circle" bitmap={sheet} version={sheet}>
        <g transform={`translate(${MIDDLE.x} ${MIDDLE.y})`} text-anchor="middle">
          <Sector from={-4} to={68} radius={109} {...PICTURE} />
          <text x={30} y={33} {...look(PICTURE)}>
            stored
          </text>
          {DIRECTIONS.filter(isRight).map((angle) => (
            <g key={angle} transform={translate(onCircle(angle, 72, 256))}>
              <Arrow to={onCircle(angle, 18, 256)} {...(poses[angle].flips ? FLIPS : PICTURE)} />
            </g>
          ))}
        </g>
        {DIRECTIONS.map((angle) => (
          <text key={angle} {...onRing(angle, 100)} dy={3} text-anchor="middle">
            {poses[angle].picture}
          </text>
        ))}
      </Picture>
      <Row>
        <Toggle label="Flip across" bind={across} {...FLIPS} />
        <Toggle label="Flip upside down" bind={upsideDown} {...FLIPS} />
      </Row>
      <Row>
        <Readout label="Pictures stored" value={storedPictures(poses)} width={2} {...PICTURE} />
        <Readout label="Directions served" value={DIRECTIONS.filter(isRight).length} width={2} />
      </Row>
    </>
  );
});

const translate = ({ x, y }: Point) => `translate(${x} ${y})`;
