// What the instruments share with the screen. Each is worked out only while something shows it.
import { computed, signal } from '@preact/signals';
import { type LayerSwitches, renderLayers } from '../../../emu/inspect/index.ts';
import type { Box } from '../../kit/index.ts';
import { moves, readings, session } from '../session.ts';

export const TABS = [
  'Memory',
  'Stops',
  'Profile',
  'Pixel',
  'Tiles',
  'Palettes',
  'Planes',
  'Sprites',
  'VDP',
] as const;

export const tab = signal<(typeof TABS)[number]>('Memory');
export const pointed = signal({ x: 160, y: 112 });
/** The sprite that is outlined on the screen. */
export const highlighted = signal<Box | undefined>(undefined);
export const layers = signal<Partial<LayerSwitches>>({});

export const isPeeling = computed(
  () => tab.value === 'Pixel' && Object.values(layers.value).includes(false),
);

export const recording = computed(() => {
  void (isPeeling.value ? moves.value : readings.value);
  return session.value?.rerun.record();
});

/** The picture, without the layers that are switched off. */
export const peeled = computed(
  () => recording.value && renderLayers(recording.value, layers.value),
);
