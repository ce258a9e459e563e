/** The plane game on a console, and a pilot that plays it as a person would: by the pad alone. */
import { Button } from '../../src/emu/index.ts';
import { Demo } from './demo.ts';

const KINDS = ['Fighter', 'Jet', 'Bomber', 'Rocket', 'Turret', 'Gunboat', 'Tank', 'Fortress'];

/** The shorter way from one byte angle to another, -128 to 127. */
export const turnBetween = (from, to) => ((to - from + 384) % 256) - 128;
export const byteAngle = (x, y) => ((Math.atan2(y, x) * 128) / Math.PI + 256) % 256;

export class Game extends Demo {
  /** A new game on the given level, from 1; or, with level 0, the attract mode. */
  constructor(level = 1, { knobs = {}, ...options } = {}) {
    const start = level ? { GameRequest: 1, LevelRequest: level } : {};
    super('SCENE_GAME', { ...options, knobs: { ...start, ...knobs } });
  }

  /** Holds buttons for so many ticks, however many frames that takes, and draws nothing. */
  hold(buttons, ticks = 1) {
    this.machine.setPad(buttons);
    const end = this.long('SceneTicks') + ticks;
    while (this.long('SceneTicks') < end) this.machine.runFrame({ draw: false });
    this.machine.setPad(0);
    return this;
  }

  /** Plays until the condition holds, and says whether it came to. */
  playUntil(condition, tickLimit, buttons = (_game) => 0) {
    for (let tick = 0; tick < tickLimit && !condition(); tick++) this.hold(buttons(this));
    return condition();
  }

  inMode(name) {
    return this.word('GameMode') === this.at(name);
  }

  enemy(number) {
    const address = this.at('Enemies') + number * this.at('ENEMY_SIZE');
    const word = (field) => (this.machine.peek16(address + this.at(field)) << 16) >> 16;
    const kind = () => this.machine.peek32(address + this.at('ENEMY_KIND'));
    return {
      number,
      address,
      word,
      alive: word('ENEMY_STATE') === this.at('ENEMY_ALIVE'),
      kind: () => KINDS.find((name) => this.at(`${name}Kind`) === kind()),
      set: (field, value) => this.machine.poke16(address + this.at(field), value),
    };
  }

  enemies() {
    return Array.from({ length: this.at('ENEMY_LIMIT') }, (_, number) => this.enemy(number));
  }

  /** The live records of `Shots`, `Missiles`, `Bullets`, `Pickups` or `Effects`. */
  particles(pool) {
    const length = this.at(`${pool.slice(0, -1).toUpperCase()}_LIMIT`);
    const records = Array.from({ length }, (_, i) => this.at(pool) + i * this.at('PARTICLE_SIZE'));
    return records
      .filter((record) => this.machine.peek16(record + this.at('PARTICLE_LIFE')))
      .map((record) => {
        const [x, y, vx, vy] = [0, 4, 8, 12].map(
          (offset) => (this.machine.peek32(record + offset) | 0) / 65536,
        );
        return { x, y, vx, vy };
      });
  }
}

/** Goes for pick-ups, then whatever is near and ahead, then the nearest target. */
export function botButtons(game) {
  const heading = game.word('PlayerHeading');
  const sight = (x, y, eagerness) => {
    const distance = Math.hypot(x, y);
    const turn = turnBetween(heading, byteAngle(x, y));
    return { distance, turn, cost: distance + 1.5 * Math.abs(turn) - eagerness };
  };
  const goals = game.particles('Pickups').map(({ x, y }) => ({ ...sight(x, y, 60), gift: true }));
  for (const { alive, word } of game.enemies()) {
    if (!alive || (!word('ENEMY_SEEN') && word('ENEMY_ROLE') < game.at('ROLE_TARGET'))) continue;
    const goal = sight(word('ENEMY_DX'), word('ENEMY_DY'), 0);
    if (goal.distance > 40) goals.push({ ...goal, gift: false });
  }
  const [goal] = goals.sort((a, b) => a.cost - b.cost);
  if (!goal) return Button.a;

  let buttons = Button.a;
  if (Math.abs(goal.turn) > 3) buttons |= goal.turn > 0 ? Button.right : Button.left;
  if (Math.abs(goal.turn) > 40 && goal.distance < 70) buttons |= Button.down;
  if (Math.abs(goal.turn) < 20 && goal.distance > 220) buttons |= Button.up;
  if (!goal.gift && game.word('LockedEnemy') && game.word('GameTick') % 40 === 0) {
    buttons |= Button.b;
  }
  return buttons;
}
