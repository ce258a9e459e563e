// Pieces that several of this chapter's figures share.
import type { ComponentChildren } from 'preact';
import { colourToRgba } from '../../emu/vdp/dac.ts';
import {
  AngleHandle,
  type Binding,
  type Bitmap,
  cssColour,
  look,
  type Look,
} from '../kit/index.ts';
import { decimal, onCircle, Picture, type Point, Pointer, range, Stage } from '../kit/index.ts';
import { LIGHTS } from './scene.ts';
import { LIGHT, OBJECT, RESULT, SHADOW } from './terms.ts';
import './shadow.css';

export const CHANNELS = ['Red', 'Green', 'Blue'];
export const CHANNEL_FILLS = ['#e5484d', '#30a46c', '#3e7be8'];

export const fillOf = (cramWord: number) => cssColour(colourToRgba(cramWord));

/** Writes a slider's value in degrees, when `steps` make a turn. */
export const degrees = (steps: number) => (step: number) => decimal((step * 360) / steps);

/** Pictures in a row, at every width of page. */
export function Panels({ children }: { children: ComponentChildren }) {
  return <div class="shade-panels">{children}</div>;
}

export function Panel(props: Look & { title: string; children: ComponentChildren }) {
  return (
    <div class="shade-panel">
      {props.children}
      <span {...look(props)}>{props.title}</span>
    </div>
  );
}

/** A little sun, on a circle about the object. */
export function Sun({ light, centre, radius }: { light: number; centre: Point; radius: number }) {
  const at = onCircle(light, radius, LIGHTS, centre);
  const rays = range(8).map((ray) => {
    const [from, to] = [3.2, 4.6].map((length) => onCircle(ray, length, 8, at));
    return `M${from.x} ${from.y}L${to.x} ${to.y}`;
  });
  return (
    <g class="shade-sun">
      <circle cx={at.x} cy={at.y} r={2} />
      <path d={rays.join('')} />
    </g>
  );
}

export function SunHandle(props: { bind: Binding<number>; centre: Point; radius: number }) {
  return (
    <>
      <Sun light={props.bind.value} {...props} />
      <AngleHandle label="Light" turn={LIGHTS} {...props} {...LIGHT} />
    </>
  );
}

const TERMS = [
  { title: 'Object', ...OBJECT },
  { title: '− Shadow', ...SHADOW },
  { title: '= Result', ...RESULT },
];

/** Object, shadow and result, with the same pixel pointed at in each. */
export function PictureSum({ bitmaps, point }: { bitmaps: Bitmap[]; point: Binding<Point> }) {
  return (
    <Panels>
      {TERMS.map((term, index) => (
        <Panel key={term.title} {...term}>
          <Picture label={`The ${term.part}`} bitmap={bitmaps[index]} scale={6}>
            <Pointer label={`Pixel of the ${term.part}`} bind={point} />
          </Picture>
        </Panel>
      ))}
    </Panels>
  );
}

interface SumProps {
  before: readonly number[];
  grey: number;
  after: readonly number[];
  /** A channel's highest level. */
  max: number;
}

const BAR = { zero: 214, full: 100, row: 22, height: 13 };

/** One pixel's arithmetic. The shadow's bar eats each channel from the top, and may overshoot. */
export function ChannelSum({ before, grey, after, max }: SumProps) {
  const x = (level: number) => BAR.zero + (level * BAR.full) / max;
  return (
    <Stage label="The arithmetic of one pixel" width={320} height={3 * BAR.row} scale={1.4}>
      {CHANNELS.map((name, channel) => {
        const [from, to] = [before[channel], after[channel]];
        const bar = (low: number, high: number) => ({
          x: x(low),
          y: 4,
          width: x(high) - x(low),
          height: BAR.height,
        });
        return (
          <g key={name} transform={`translate(0 ${channel * BAR.row})`} font-size="11">
            <text y={15}>{name}</text>
            <g text-anchor="end">
              <text x={60} y={15} data-readout={`${name} before`} {...look(OBJECT)}>
                {from}
              </text>
              <text x={74} y={15}>
                −
              </text>
              <text x={94} y={15} data-readout={`${name} shadow`} {...look(SHADOW)}>
                {grey}
              </text>
              <text x={108} y={15}>
                =
              </text>
              <text x={128} y={15} data-readout={`${name} after`} {...look(RESULT)}>
                {to}
              </text>
            </g>
            <rect {...bar(0, from)} fill={CHANNEL_FILLS[channel]} opacity={0.25} />
            <rect {...bar(0, to)} fill={CHANNEL_FILLS[channel]} />
            <rect {...bar(from - grey, from)} class="guide dashed" {...look(SHADOW)} />
          </g>
        );
      })}
      <path class="line" d={`M${BAR.zero} 0v${3 * BAR.row}`} />
    </Stage>
  );
}
