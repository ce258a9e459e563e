import { Fault } from '../figure/Boundary.tsx';
import { useFigure } from '../figure/context.ts';
import { Picture, type PictureProps } from '../stage/Picture.tsx';
import { Transport } from '../time/Transport.tsx';
import { Controller } from './Controller.tsx';
import type { Scene } from './useScene.ts';

interface Props extends Pick<PictureProps, 'label' | 'crop' | 'scale' | 'children'> {
  scene: Scene;
  /** Gives the reader the pad, and says what its buttons do. */
  pad?: string;
  /** False leaves out play, step and scrub, to put a `Transport` elsewhere or do without. */
  transport?: boolean;
}

/** A scene's screen. Children are SVG, drawn over it in screen coordinates. */
export function Console({ scene, pad, transport = true, ...picture }: Props) {
  const { hydrated } = useFigure();
  const screen = (
    <div class="console-screen">
      <Picture {...picture} bitmap={scene.machine.screen} version={scene.version} />
      {scene.fault && <Fault message={scene.fault} />}
    </div>
  );
  return (
    <div class="console" data-running={hydrated.value ? '' : undefined}>
      {pad ? (
        <Controller pad={scene.pad} hint={pad} onPress={() => (scene.playing.value = true)}>
          {screen}
        </Controller>
      ) : (
        screen
      )}
      {transport && <Transport player={scene} />}
    </div>
  );
}
