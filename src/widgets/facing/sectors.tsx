// From an angle to a sector: the shift, the way it leans, and the half sector that mends it.
import { Compass, RADIUS, Sector } from '../drawing/Compass.tsx';
import { Arrow } from '../drawing/shapes.tsx';
import { AngleHandle, Bits, Chart, Choice, colour, Columns, Console } from '../kit/index.ts';
import { figure, Handle, hex, Legend, onCircle, range, Readout, Row } from '../kit/index.ts';
import { Slider, Stack, Toggle, useCartridge, useScene, useSetting } from '../kit/index.ts';
import { useTrace } from '../kit/index.ts';
import { Needle } from './Needle.tsx';
import { type Poses, sectorAround, storedPictures, usePoses, worstError } from './poses.ts';
import { AT_ONCE, duel, EMPLACEMENT, FIELD, TURRET, turretOf } from './scene.ts';
import { ANGLE, FLIPS, PICTURE, SECTOR } from './terms.ts';
import './facing.css';

const SPOKES = range(32)
  .map((sector) => onCircle(sector, RADIUS, 32))
  .map(({ x, y }) => `M0 0L${x} ${y}`)
  .join('');

export const Shift = figure(() => {
  const angle = useSetting('angle', 45, { min: 0, max: 255 });
  const result = useTrace('FacingFrameNoBias', { d0: angle.value });
  const sector = result.at('.lookup')[0].d[0] & 0xff;
  const { from, to } = sectorAround(usePoses(result.cartridge, 'FacingFrameNoBias'), angle.value);
  return (
    <Columns>
      <Compass label="A circle in 32 sectors">
        <path class="guide" opacity={0.4} d={SPOKES} />
        <Sector from={from} to={to} {...SECTOR} />
        <Arrow to={onCircle(angle.value, RADIUS - 4, 256)} {...ANGLE} />
        <AngleHandle label="Angle" bind={angle} radius={RADIUS + 4} turn={256} {...ANGLE} />
      </Compass>
      <Stack>
        <Bits
          label="Byte angle"
          bind={angle}
          width={8}
          note={String(angle.value)}
          fields={[
            { label: 'kept', high: 7, low: 3, ...SECTOR },
            { label: 'dropped', high: 2, low: 0, tone: 'muted' },
          ]}
        />
        <Bits
          label="Shifted right by 3"
          value={sector}
          width={8}
          note={String(sector)}
          fields={[{ label: 'sector', high: 4, low: 0, ...SECTOR }]}
        />
      </Stack>
    </Columns>
  );
});

export const Bias = figure(() => {
  const player = useSetting('player', { x: 220, y: 162 });
  const biased = useSetting('biased', false);
  const routine = biased.value ? 'FacingFrame' : 'FacingFrameNoBias';
  const scene = useScene({
    scene: 'SCENE_FACING',
    parameters: { facingFrames: 8 },
    pokes: { ...duel(player.value, AT_ONCE), 'FaceRoutine.l': routine },
    paused: true,
  });
  const poses = usePoses(scene.cartridge, routine);
  const { angle, degrees, error } = poses[turretOf(scene).angle];
  return (
    <>
      <Console
        scene={scene}
        label="A turret with eight directions, and the player"
        crop={EMPLACEMENT}
        scale={3}
        transport={false}
      >
        <g class="over-terrain" transform={`translate(${TURRET.x} ${TURRET.y})`}>
          <Sector {...sectorAround(poses, angle)} radius={76} {...SECTOR} />
          <Needle angle={angle} reach={48} dashed {...ANGLE} />
          <Needle angle={(degrees * 256) / 360} reach={62} {...PICTURE} />
        </g>
        <g class="over-terrain">
          <Handle label="Player" bind={player} step={2} ring tone="muted" />
        </g>
      </Console>
      <Row>
        <Toggle label="Add half a sector" bind={biased} {...SECTOR} />
        <Readout label="Picture is off by" value={error} places={1} unit="°" {...PICTURE} />
      </Row>
    </>
  );
});

const meanError = (poses: Poses) => poses.reduce((sum, { error }) => sum + error, 0) / poses.length;

export const Sawtooth = figure(() => {
  const directions = useSetting('directions', 16, { choices: [8, 16, 32, 64] });
  const cartridge = useCartridge({
    parameters: { facingFrames: directions.value },
    routines: ['FacingFrame', 'FacingFrameNoBias'],
  });
  const [plain, biased] = [usePoses(cartridge, 'FacingFrameNoBias'), usePoses(cartridge)];
  const line = { x: 'angle', y: 'error' };
  return (
    <>
      <Chart
        label="How far the picture is from the angle, over a quarter turn"
        height={220}
        deps={[plain, biased]}
        draw={(Plot) => ({
          x: { label: 'Byte angle', ticks: [0, 16, 32, 48, 64] },
          y: { label: 'Picture is off by, degrees', domain: [-45, 25], grid: true },
          marks: [
            Plot.ruleY([0]),
            Plot.line(plain.slice(0, 65), {
              ...line,
              stroke: colour('bad'),
              strokeDasharray: '4 3',
            }),
            Plot.line(biased.slice(0, 65), { ...line, stroke: colour('good') }),
          ],
        })}
      />
      <Legend
        items={[
          { label: 'Shift alone (dashed)', tone: 'bad' },
          { label: 'With the bias', tone: 'good' },
        ]}
      />
      <Choice label="Directions" bind={directions} {...SECTOR} />
      <Row>
        <Readout label="Worst, alone" value={worstError(plain)} places={1} unit="°" tone="bad" />
        <Readout label="Mean, alone" value={meanError(plain)} places={1} unit="°" tone="bad" />
        <Readout label="Worst, biased" value={worstError(biased)} places={1} unit="°" tone="good" />
        <Readout label="Mean, biased" value={meanError(biased)} places={1} unit="°" tone="good" />
      </Row>
    </>
  );
});

export const Lookup = figure(() => {
  const angle = useSetting('angle', 150, { min: 0, max: 255 });
  const result = useTrace('FacingFrame', { d0: angle.value });
  const wordAt = (label: string, register = 0) => result.at(label)[0].d[register] & 0xffff;
  return (
    <>
      <Slider label="Angle" bind={angle} {...ANGLE} />
      <Row>
        <Readout label="With the bias" value={wordAt('.shift')} width={3} {...ANGLE} />
        <Readout label="Sector" value={wordAt('.lookup')} width={2} {...SECTOR} />
        <Readout label="d0, the picture" value={result.d0} width={2} {...PICTURE} />
        <Readout label="d1, the flips" value={hex(result.d1)} {...FLIPS} />
      </Row>
      <Bits
        label="The sector's word"
        value={wordAt('.unpack', 1)}
        fields={[
          { label: 'V', high: 12, low: 12, ...FLIPS },
          { label: 'H', high: 11, low: 11, ...FLIPS },
          { label: 'picture', high: 7, low: 0, ...PICTURE },
        ]}
      />
    </>
  );
});

export const Smoothness = figure(() => {
  const directions = useSetting('directions', 8, { choices: [4, 8, 16, 32] });
  const parameters = { facingFrames: directions.value };
  const scene = useScene({ scene: 'SCENE_FACING', parameters, start: 50 });
  const poses = usePoses(scene.cartridge);
  return (
    <>
      <Console scene={scene} label="Planes and a turret with few or many directions" crop={FIELD} />
      <Choice label="Directions" bind={directions} {...SECTOR} />
      <Row>
        <Readout label="Pictures used" value={storedPictures(poses)} width={2} {...PICTURE} />
        <Readout label="Off by at most" value={worstError(poses)} places={1} unit="°" />
      </Row>
    </>
  );
});
