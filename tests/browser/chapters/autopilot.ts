import { expect } from '@playwright/test';
import { flip, pixelsOf, press } from '../figures.ts';

const FRAMES = 6;

/** Plays the same few frames of a game figure with its autopilot off and on. */
export async function expectAutopilotToSteer(figure) {
  const play = async () => {
    for (let frame = 0; frame < FRAMES; frame++) await press(figure, 'Next frame');
    return pixelsOf(figure);
  };
  const piloted = await play();
  for (let frame = 0; frame < FRAMES; frame++) await press(figure, 'Previous frame');
  await flip(figure, 'Autopilot');
  expect(await play()).not.toBe(piloted);
}
