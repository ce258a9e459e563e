import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button } from '../../../emu/pads.ts';
import { Icon } from '../controls/Button.tsx';
import { directionsAt, KEYS, type Pad } from './pad.ts';

interface Props {
  pad: Pad;
  /** What the buttons do here. */
  hint: string;
  /** Called on any press, to wake a paused console. */
  onPress?: () => void;
  /** The screen. */
  children: ComponentChildren;
}

type Touch = JSX.TargetedPointerEvent<HTMLElement>;

function directionsUnder({ currentTarget, clientX, clientY }: Touch): number {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  return directionsAt((2 * (clientX - left)) / width - 1, (2 * (clientY - top)) / height - 1, 0.3);
}

/** Shown only on touch screens. The keyboard has the same buttons, so screen readers skip it. */
function TouchPad({ pad, onPress }: Pick<Props, 'pad' | 'onPress'>) {
  const pressable = (buttonsUnder: (touch: Touch) => number) => {
    const finger = (touch: Touch) => `finger ${touch.pointerId}`;
    const hold = (touch: Touch) => {
      if (touch.currentTarget.hasPointerCapture(touch.pointerId)) {
        pad.hold(finger(touch), buttonsUnder(touch));
      }
    };
    return {
      onPointerDown(touch: Touch) {
        touch.currentTarget.setPointerCapture(touch.pointerId);
        hold(touch);
        onPress?.();
      },
      onPointerMove: hold,
      onLostPointerCapture: (touch: Touch) => pad.hold(finger(touch), 0),
    };
  };
  return (
    <div class="touch-pad" aria-hidden="true" onContextMenu={(event) => event.preventDefault()}>
      <div class="touch-cross" {...pressable(directionsUnder)}>
        {(['up', 'left', 'right', 'down'] as const).map((icon) => (
          <Icon key={icon} icon={icon} />
        ))}
      </div>
      {(['start', 'a', 'b', 'c'] as const).map((name) => (
        <div key={name} class={`touch-${name}`} {...pressable(() => Button[name])}>
          {name}
        </div>
      ))}
    </div>
  );
}

/** Lets the reader play: by keys while the screen has focus, by touch, or with a gamepad. */
export function Controller({ pad, hint, onPress, children }: Props) {
  useEffect(() => {
    pad.listening = true;
    return () => (pad.listening = false);
  }, [pad]);

  const key = (event: JSX.TargetedKeyboardEvent<HTMLElement>) => {
    const down = event.type === 'keydown';
    const buttons = KEYS[event.code];
    // A handle on the screen keeps its own arrow keys, and the browser its shortcuts.
    if (event.target !== event.currentTarget) return;
    if (event.key === 'Escape') event.currentTarget.blur();
    if (!buttons || (down && (event.ctrlKey || event.metaKey || event.altKey))) return;
    event.preventDefault();
    pad.hold(event.code, down ? buttons : 0);
    if (down) onPress?.();
  };

  return (
    <div class="controller">
      <div
        class="controller-screen"
        role="application"
        aria-label={`Console. ${hint} Escape gives the keys back.`}
        tabIndex={0}
        onKeyDown={key}
        onKeyUp={key}
        onBlur={() => pad.letGo()}
      >
        {children}
      </div>
      <p class="controller-hint">
        <span>{hint}</span>
        <span class="controller-keys">
          <span class="when-idle">Click the screen, or tab to it, to use the keyboard.</span>
          <span class="when-focused">
            Arrows · <kbd>Z</kbd> <kbd>X</kbd> <kbd>C</kbd> are A B C · <kbd>Enter</kbd> is Start ·{' '}
            <kbd>Esc</kbd> leaves
          </span>
        </span>
      </p>
      <TouchPad pad={pad} onPress={onPress} />
    </div>
  );
}
