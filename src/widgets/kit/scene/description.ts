import type { TrickParameters } from '../../../cartridge/parameters.ts';
import type { Pokes } from '../rom/place.ts';

/** All that decides what a scene does, as plain data. It makes the still and the live figure. */
export interface SceneDescription {
  /** A `SCENE_` constant. */
  scene: string;
  /** Written once, at frame 0. A change starts the scene again. */
  setup?: Pokes;
  /** Written at frame 0, and again whenever one changes. */
  pokes?: Pokes;
  /** Bytes of the ROM to overwrite. */
  tables?: Pokes;
  /** The ROM is rebuilt with these. */
  parameters?: Partial<TrickParameters>;
  /** Buttons to press, such as `'1-30:R,40:A'`, until the reader takes the pad. */
  script?: string;
  /** The frame that the still shows and the figure opens on. */
  start?: number;
  /**
   * Makes the scene a clip of this many frames, which loops. All of it can be scrubbed and
   * watched from the outset, and any change runs it all again.
   */
  length?: number;
  /** Places to read after every frame, by names of your choosing. See `Scene.trace`. */
  watch?: Record<string, string>;
  /** A 50 Hz console. */
  pal?: boolean;
}
