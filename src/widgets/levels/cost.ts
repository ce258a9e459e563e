import { type Cartridge, symbol } from '../../cartridge/cartridge.ts';
import { runScene } from '../kit/index.ts';
import { LEVELS } from './terms.ts';

/** The steps of `StartLevel`, by the routine that starts each. */
export const STEPS = [
  { routine: 'StartLevel', label: 'Wipe RAM', tone: 'muted' },
  { routine: 'LoadLevelArt', label: 'Tiles and palettes', tone: 'a' },
  { routine: 'PlacePlayer', label: 'Enemies', tone: 'e' },
  { routine: 'DrawTerrain', label: "Ground's cells", tone: 'c' },
  { routine: 'DrawMap', label: "Sky's cells", tone: 'b' },
] as const;

/** For each level, the cycles that each step takes as the game switches to it. */
export function measureLoading(cartridge: Cartridge): number[][] {
  const { machine } = runScene(cartridge, { scene: 'SCENE_GAME', setup: { Attract: 0 } });
  return LEVELS.map((_, level) => {
    machine.poke16(symbol(cartridge, 'LevelRequest'), level + 1);
    const arrivals = [...STEPS.map(({ routine }) => routine), 'MoveView'].map((routine) => {
      machine.runUntil(symbol(cartridge, routine));
      return machine.cycles;
    });
    return STEPS.map((_, step) => arrivals[step + 1] - arrivals[step]);
  });
}
