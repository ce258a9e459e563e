// The export's own parameters. They start at the defaults, since a figure's may be wrong on purpose.
import { batch } from '@preact/signals';
import {
  DEFAULT_PARAMETERS,
  PARAMETER_RANGES,
  type ParameterName,
  type ParameterRange,
} from '../../cartridge/parameters.ts';
import { figureParameters, figureSettings } from '../kit/figure/registry.ts';
import {
  type Binding,
  Button,
  Choice,
  Row,
  Slider,
  Toggle,
  useFigure,
  useSetting,
} from '../kit/index.ts';
import { Colours } from './Colours.tsx';

export type ParameterBindings = Map<ParameterName, Binding<unknown>>;

const LABELS: Record<ParameterName, string> = {
  sineEntries: 'Table rows',
  sineFractionBits: 'Fraction bits',
  mapCellSize: 'Cell size',
  mapAngleBits: 'Angle bits',
  mapSampling: 'Sample at',
  mapOverflow: 'Overflow',
  logSteps: 'Log steps',
  divideBits: 'Slope bits',
  cordicSteps: 'Steps',
  radarWidth: 'Width',
  radarHeight: 'Height',
  radarInset: 'Inset',
  facingFrames: 'Directions',
  facingFlips: 'Use flips',
  shadeColour: 'Brightest colour',
  remapPalette: 'Palette',
};

/** `names` must be the same on every render. */
export function useParameters(names: readonly ParameterName[]): ParameterBindings {
  const bind = (name: ParameterName) => {
    const range: ParameterRange = PARAMETER_RANGES[name];
    return useSetting<unknown>(name, DEFAULT_PARAMETERS[name], 'colours' in range ? {} : range);
  };
  return new Map(names.map((name) => [name, bind(name)]));
}

function Control({ name, bind }: { name: ParameterName; bind: Binding<unknown> }) {
  const label = LABELS[name];
  if (typeof bind.value === 'boolean')
    return <Toggle label={label} bind={bind as Binding<boolean>} />;
  if (bind.choices) return <Choice label={label} bind={bind} />;
  if (bind.max) return <Slider label={label} bind={bind as Binding<number>} />;
  return <Colours label={label} bind={bind as Binding<number | number[]>} />;
}

/** A button for each figure in which the reader has changed any of these parameters. */
function Borrow({ bindings }: { bindings: ParameterBindings }) {
  if (!useFigure().visible.value) return null;
  const figures = [...document.querySelectorAll('figure.figure')];
  const offers = figures.flatMap(({ id }, index) => {
    const changed = figureParameters.get(id) ?? {};
    const wanted = (name: ParameterName) => changed[name] ?? DEFAULT_PARAMETERS[name];
    const touched = Object.keys(figureSettings(id).value).length > 0;
    const concerns = touched && [...bindings.keys()].some((name) => name in changed);
    const take = () => batch(() => bindings.forEach((bind, name) => (bind.value = wanted(name))));
    return concerns ? [{ number: index + 1, take }] : [];
  });
  return (
    <>
      {offers.map(({ number, take }) => (
        <Button key={number} onClick={take}>
          Copy from figure {number}
        </Button>
      ))}
    </>
  );
}

export function Parameters({ bindings }: { bindings: ParameterBindings }) {
  if (bindings.size === 0) return null;
  return (
    <Row>
      {[...bindings].map(([name, bind]) => (
        <Control key={name} name={name} bind={bind} />
      ))}
      <Borrow bindings={bindings} />
    </Row>
  );
}
