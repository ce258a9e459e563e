import type { ComponentChildren } from 'preact';
import { type Binding, binding, type Bitmap, type Box, clamp, Handle } from '../kit/index.ts';
import { type Look, Picture, type Point, Stage, useSetting } from '../kit/index.ts';
import { Tag } from './drawing.tsx';
import './angles.css';

/** Pixels to lie under a drawing, stretched over a box in the drawing's units. */
export interface Backdrop {
  label: string;
  bitmap: Bitmap;
  box: Box;
}

interface Props {
  label: string;
  box: Box;
  /** The most pixels of the page that it takes across. */
  widest?: number;
  backdrop?: Backdrop;
  children: ComponentChildren;
}

const percent = (part: number, whole: number) => `${((100 * part) / whole).toFixed(3)}%`;

/** A drawing in game pixels, whose text and markers keep their size however much it takes in. */
export function Field({ label, box, widest = 640, backdrop, children }: Props) {
  const style = { '--width': box.width, '--height': box.height, '--widest': widest };
  return (
    <div class={backdrop ? 'field picture' : 'field'} style={style}>
      {backdrop && (
        <div
          class="field-backdrop"
          style={{
            left: percent(backdrop.box.x - box.x, box.width),
            top: percent(backdrop.box.y - box.y, box.height),
            width: percent(backdrop.box.width, box.width),
          }}
        >
          <Picture label={backdrop.label} bitmap={backdrop.bitmap} version={backdrop.bitmap} />
        </div>
      )}
      <Stage label={label} {...box} scale={widest / box.width}>
        {children}
      </Stage>
    </div>
  );
}

/** A setting that is a point, and stays inside a box. */
export function usePoint(name: string, initial: Point, box: Box): Binding<Point> {
  const setting = useSetting(name, initial);
  const inside = ({ x, y }: Point) => ({
    x: clamp(x, box.x, box.x + box.width - 1),
    y: clamp(y, box.y, box.y + box.height - 1),
  });
  return binding(inside(setting.value), (point) => (setting.value = inside(point)));
}

interface ActorProps extends Look {
  label: string;
  bind: Binding<Point>;
  step?: number;
  /** Put the name under the handle, out of the way of lines that come from above. */
  below?: boolean;
}

/** A handle with its name beside it. */
export function Actor({ below, ...props }: ActorProps) {
  return (
    <>
      <Tag at={props.bind.value} above={below ? -18 : 19} tone={props.tone}>
        {props.label.toLowerCase()}
      </Tag>
      <Handle {...props} />
    </>
  );
}
