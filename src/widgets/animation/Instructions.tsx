import { symbol } from '../../cartridge/cartridge.ts';
import {
  binary,
  Bits,
  Choice,
  figure,
  Readout,
  Row,
  Transport,
  useCartridge,
  useMarkedLines,
  useSetting,
  useStepper,
  useTrace,
} from '../kit/index.ts';
import { makeRecord } from './record.ts';
import { BITS, PICTURE } from './terms.ts';

const PATTERN_WORD = 0b1010;

export const Instructions = figure(() => {
  const bits = useSetting('bits', 0b101, { choices: [0b1010, 0b101, 0b1] });
  const cartridge = useCartridge();
  const { steps } = useTrace('AnimStep', { a0: makeRecord(cartridge, PATTERN_WORD, bits.value) });
  const stepper = useStepper(steps.length, { rate: 1 });
  const done = steps.slice(0, stepper.position + 1);
  const { address, after } = steps[stepper.position];
  useMarkedLines(cartridge, [address]);

  /** The last value that the instructions so far have written to a word of the record. */
  const written = (name: string) => {
    const at = (steps[0].before.a[0] + symbol(cartridge, name)) & 0xffffff;
    const accesses = done.flatMap((step) => step.accesses);
    return accesses.findLast((access) => access.write && access.address === at)?.value;
  };

  return (
    <>
      <Choice label="Start with" bind={bits} format={(value) => binary(value)} {...BITS} />
      <Bits label="Working bits" value={written('ANIM_BITS') ?? bits.value} fadeLeading {...BITS} />
      <Row>
        <Readout label="Picture" value={written('ANIM_FRAME') ?? 0} width={2} {...PICTURE} />
        <Readout label="d0" value={after.d[0] & 0xffff} width={2} />
        <Readout label="Zero flag" value={after.sr & 0b100 ? 'set' : 'clear'} />
        <Readout
          label="Cycles"
          value={done.reduce((sum, step) => sum + step.cycles, 0)}
          width={3}
        />
      </Row>
      <Transport player={stepper} />
    </>
  );
});
