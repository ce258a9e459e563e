import { figure, Note, range, readRom, Readout, Row, Slider, Toggle } from '../kit/index.ts';
import { useMarkedLines, useSetting, useTrace } from '../kit/index.ts';
import { symbol } from '../../cartridge/cartridge.ts';
import { Memory } from './Memory.tsx';

const ROWS = 8;

export const Lookup = figure(() => {
  const number = useSetting('number', 6, { min: 0, max: ROWS - 1 });
  const doubles = useSetting('doubles', true);
  const entry = doubles.value ? 'SquareOf' : 'SquareAtByte';
  const { cartridge, steps, fault, d0 } = useTrace(
    entry,
    { d0: number.value },
    { allowFault: true },
  );
  useMarkedLines(
    cartridge,
    steps.map(({ address }) => address),
  );
  return (
    <>
      <Memory
        label="The table of squares"
        start={symbol(cartridge, 'SmallSquares')}
        bytes={range(2 * ROWS).map((at) => readRom(cartridge, 'SmallSquares.b', at))}
        accesses={fault ? [] : steps.flatMap(({ accesses }) => accesses)}
        names={range(ROWS).map((row) => `row ${row}`)}
      />
      <Row>
        <Slider label="Square of" bind={number} />
        <Toggle label="Double it first" bind={doubles} />
        <Readout label="Answer" value={fault ? 'none' : d0} />
      </Row>
      <Note lines={2}>{fault?.message ?? 'The outlined word is the one that was read.'}</Note>
    </>
  );
});
