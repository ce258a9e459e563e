// The map rebuilt with other cells and other bits.
import { byteAngleToDegrees } from '../../cartridge/exact.ts';
import { bytesAt } from '../../cartridge/labels.ts';
import { PARAMETER_RANGES, RANGE_X, RANGE_Y } from '../../cartridge/parameters.ts';
import type { TrickParameters } from '../../cartridge/parameters.ts';
import { QUADRANT } from '../../cartridge/routines.ts';
import { mapLayout } from '../../cartridge/tables/map.ts';
import { AimConsole, useAim } from '../angles/AimConsole.tsx';
import { Bars } from '../angles/Bars.tsx';
import { ANGLE, CELL, DISTANCE, PLAIN } from '../angles/terms.ts';
import { Bits, Choice, figure, HeatMap, type LiveSweep, Readout, Row } from '../kit/index.ts';
import { Slider, Toggle, useCartridge, useSetting, useSweep, useTrace } from '../kit/index.ts';
import { Answer } from './Answer.tsx';
import { ErrorMap, whenMeasured } from './errors.tsx';
import { CELL_SIZE, cellBox, cellRead, EXAMPLE, FAR, fieldsOf, SAMPLINGS } from './map.ts';

const useCellSize = () => useSetting<number>('cell', CELL_SIZE, PARAMETER_RANGES.mapCellSize);
const useAngleBits = () => useSetting('bits', 6, PARAMETER_RANGES.mapAngleBits);

const SIGNED_WORD_REACH = 0x8000;

function Worst({ of }: { of: LiveSweep }) {
  const angle = whenMeasured(of, of.summary.error?.worst);
  const distance = whenMeasured(of, of.summary.distanceError?.worst);
  return (
    <>
      <Readout label="Worst angle" value={angle} places={1} unit="°" width={5} {...ANGLE} />
      <Readout label="Worst distance" value={distance} places={1} unit=" px" {...DISTANCE} />
    </>
  );
}

export const CellSize = figure(() => {
  const size = useCellSize();
  const wordIndex = useSetting('wordIndex', false);
  const parameters = { mapCellSize: size.value };
  const routine = wordIndex.value ? 'MapAngleSignedIndex' : 'MapAngle';
  const variant = { parameters, routines: ['MapAngle', 'MapAngleSignedIndex'] };
  const all = useSweep(routine, QUADRANT, { ...variant, beyond: FAR });
  const bytes = bytesAt(useCartridge(variant), 'AngleMap');
  return (
    <>
      <Slider label="Cell size" bind={size} unit=" px" {...CELL} />
      <ErrorMap of={all} />
      <Bars
        unit="bytes"
        full={36_000}
        bars={[
          { label: 'The map', value: bytes, ...CELL },
          { label: 'Word limit', value: SIGNED_WORD_REACH, ...PLAIN },
        ]}
      />
      <Row>
        <Worst of={all} />
        <Toggle label="Keep the index in a word" bind={wordIndex} />
      </Row>
    </>
  );
});

export const BitSplit = figure(() => {
  const bits = useAngleBits();
  const parameters = { mapAngleBits: bits.value };
  const variant = { parameters, routines: ['MapAngle'] };
  const all = useSweep('MapAngle', QUADRANT, { ...variant, beyond: FAR });
  const { x, y } = cellBox(EXAMPLE);
  const example = useTrace('MapAngle', { d0: x, d1: y }, variant);
  const { angleSteps, distanceUnit } = mapLayout({ ...parameters, mapCellSize: CELL_SIZE });
  return (
    <>
      <Slider label="Angle bits" bind={bits} {...ANGLE} />
      <Bits
        label="Cell 50, 30"
        value={cellRead(example.cartridge, example)?.word}
        fields={fieldsOf(bits.value).map((field) => ({ ...field, part: undefined }))}
      />
      <HeatMap
        label="Angle"
        width={RANGE_X}
        height={RANGE_Y}
        value={(dx, dy) => byteAngleToDegrees(all.results.d0[dy * RANGE_X + dx])}
        deps={[all.results]}
        rows={all.rows}
        domain={[0, 90]}
        unit="°"
      />
      <Row>
        <Readout label="Angles" value={angleSteps} width={3} {...ANGLE} />
        <Readout label="Distance unit" value={distanceUnit} unit=" px" width={1} {...DISTANCE} />
        <Worst of={all} />
      </Row>
    </>
  );
});

export const Sandbox = figure(() => {
  const [size, bits] = [useCellSize(), useAngleBits()];
  const sampling = useSetting<TrickParameters['mapSampling']>('sampling', 'centre', {
    choices: SAMPLINGS,
  });
  const aim = useAim({
    method: 'AIM_MAP',
    parameters: { mapCellSize: size.value, mapAngleBits: bits.value, mapSampling: sampling.value },
  });
  return (
    <>
      <AimConsole aim={aim} />
      <Slider label="Cell size" bind={size} unit=" px" {...CELL} />
      <Slider label="Angle bits" bind={bits} {...ANGLE} />
      <Choice label="Sample at the" bind={sampling} />
      <Row>
        <Answer d0={aim.answer} d1={aim.scene.read('AimDistance.sw')} />
        <Readout
          label="Map"
          value={bytesAt(aim.scene.cartridge, 'AngleMap')}
          unit=" bytes"
          {...CELL}
        />
      </Row>
    </>
  );
});
