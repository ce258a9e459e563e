import { signal } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import { server } from 'virtual:trickbook/server';
import type { Cartridge } from '../../../cartridge/cartridge.ts';
import type { Machine } from '../../../emu/machine.ts';
import { framesPerSecond } from '../../../emu/vdp/timing.ts';
import { useFigure, useOnReset } from '../figure/context.ts';
import { evaluate, type Pokes } from '../rom/place.ts';
import { useCartridge } from '../rom/useCartridge.ts';
import { type Playback, type PlaybackOptions, type Player, usePlayback } from '../time/player.ts';
import type { SceneDescription } from './description.ts';
import { catchUp, expectSwap, follow, reopen } from './follow.ts';
import { Pad } from './pad.ts';
import { takePrepared } from './prepare.ts';
import { runScene, type Sample, type SceneRun } from './run.ts';

/** A running scene. A component that reads from it renders again whenever the scene moves. */
export class Scene implements Player {
  readonly unit = 'frame';
  readonly pad = new Pad();
  readonly playing: Playback['playing'];
  readonly speed: Playback['speed'];
  private readonly changes = signal(0);
  private current: SceneRun;

  constructor(run: SceneRun, { playing, speed }: Playback) {
    this.current = run;
    this.playing = playing;
    this.speed = speed;
  }

  /** Goes up whenever anything in the scene changes: a dependency for hooks and charts. */
  get version(): number {
    return this.changes.value;
  }

  /** For its `vdp`, `screen` and so on. Do not run it or poke it directly. */
  get machine(): Machine {
    return this.run.machine;
  }

  get cartridge(): Cartridge {
    return this.run.cartridge;
  }

  get fault(): string | undefined {
    return this.run.fault;
  }

  /** The frame on the screen. The first is 1. */
  get position(): number {
    return this.run.frame;
  }

  get first(): number {
    return this.run.firstFrame;
  }

  get last(): number {
    return this.run.lastFrame;
  }

  /** The watched places after each frame that is kept. In a clip, `trace[n]` is frame n. */
  get trace(): readonly Sample[] {
    return this.run.trace;
  }

  private get run(): SceneRun {
    void this.version;
    return this.current;
  }

  /** The value at a place, or `index` places after it. */
  read(place: string, index = 0): number {
    return this.run.read(place, index);
  }

  /** The value of a constant, or the address of a label. */
  symbol(expression: string): number {
    return evaluate(this.cartridge, expression);
  }

  /** Writes once, as for a button. A value that lasts belongs in the description's `pokes`. */
  poke(pokes: Pokes): void {
    this.change((run) => run.rewrite(() => run.write(pokes)));
  }

  seek(frame: number): void {
    this.change((run) => run.seek(frame));
  }

  advance(frames: number): void {
    this.change((run) => run.advance(frames, this.pad.poll()));
  }

  restart(): void {
    this.pad.release();
    this.change((run) => (this.current = reopen(run, run.cartridge, run.description)));
  }

  follow(cartridge: Cartridge, description: SceneDescription): void {
    const drawsSoon = this.playing.peek() && this.speed.peek() === 1;
    this.change((run) => {
      const prepared = cartridge !== run.cartridge && takePrepared(cartridge, description);
      const canTakeOver = prepared && catchUp(prepared, run);
      this.current = canTakeOver ? prepared : follow(run, cartridge, description, drawsSoon);
    });
  }

  readonly expectNewTables = (): Promise<void> => expectSwap(this.current);

  private change(act: (run: SceneRun) => void): void {
    act(this.current);
    this.changes.value = this.changes.peek() + 1;
  }
}

/** A scene of the demo ROM, running on a machine that belongs to this figure. */
export function useScene({ speed, paused, ...description }: SceneDescription & PlaybackOptions) {
  const figure = useFigure();
  const cartridge = useCartridge(description);
  const advance = (frames: number) => void (scene.fault ?? scene.advance(frames));
  const playback = usePlayback(framesPerSecond(description.pal ?? false), advance, {
    speed,
    paused,
  });
  const [scene] = useState(
    (): Scene =>
      new Scene(takePrepared(cartridge, description) ?? runScene(cartridge, description), playback),
  );

  if (description.tables) figure.preloads.add(scene.expectNewTables);

  if (server) {
    if (scene.fault) throw new Error(`Figure "${figure.id}": ${scene.fault}`);
    figure.handover.scenes.push(description);
  }

  // A reset has to wait for the next render, which brings the description of the default settings.
  const [resets, setResets] = useState(0);
  useOnReset(() => setResets(resets + 1));
  useLayoutEffect(() => {
    if (figure.live.peek()) scene.follow(cartridge, description);
  }, [cartridge, JSON.stringify(description)]);
  useLayoutEffect(() => {
    if (resets > 0) scene.restart();
  }, [resets]);
  return scene;
}
