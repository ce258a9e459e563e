/** The plane game on a console, and a pilot that plays it as a person would: by the pad alone. */
import { Button } from '../../src/emu/index.ts';
import { Demo } from './demo.ts';

const KINDS = ['Fighter', 'Jet', 'Bomber', 'Rocket', 'Turret', 'Gunboat', 'Tank', 'Fortress'];

/** The shorter way from one byte angle to another, -128 to 127. */
export const turnBetween = (from, to) => ((to - from + 384) % 256) - 128;
export const byteAngle = (x, y) => ((Math.atan2(y, x) * 128) / Math.PI + 256) % 256;

const resolved = new Map();

export class Game extends Demo {
  /** A new game on the given level, from 1; or, with level 0, the attract mode. */
  constructor(level = 1, { knobs = {}, ...options } = {}) {
    const start = level ? { GameRequest: 1, LevelRequest: level } : {};
    super('SCENE_GAME', { ...options, knobs: { ...start, ...knobs } });
  }

  /** The bot asks for the same names on every tick, and a replay's ROM has the same symbols. */
  at(sum) {
    if (!resolved.has(sum)) resolved.set(sum, super.at(sum));
    return resolved.get(sum);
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
  playUntil(condition, tickLimit, buttons?) {
    for (let tick = 0; tick < tickLimit && !condition(); tick++) this.hold(buttons?.(this) ?? 0);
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

  /** Takes every enemy out of the sky but one, which goes at an offset from the player. */
  isolate(number, dx, dy) {
    for (const enemy of this.enemies()) enemy.set('ENEMY_STATE', 0);
    const enemy = this.enemy(number);
    enemy.set('ENEMY_STATE', this.at('ENEMY_ALIVE'));
    this.place(number, dx, dy);
    return enemy;
  }

  place(number, dx, dy) {
    this.enemy(number).set('BODY_X', this.word('PlayerX') + dx);
    this.enemy(number).set('BODY_Y', this.word('PlayerY') + dy);
    return this;
  }

  numberOf(kind) {
    return this.enemies().findIndex((enemy) => enemy.kind() === kind);
  }

  /** Everything that a replay must reproduce, from this console or from another's RAM. */
  state(ram = this.machine.ram) {
    const bytes = (from, to) => [...ram.subarray(this.at(from) & 0xffff, this.at(to) & 0xffff)];
    return [...bytes('GameState', 'GameStateEnd'), ...bytes('RandomSeed', 'RandomSeed+4')];
  }

  /** The sprites that the VDP holds, in the order of their links, by their top left corners. */
  sprites() {
    const sprites = [];
    let link = 0;
    do {
      const entry = this.at('VRAM_SPRITES') + 8 * link;
      const [y, shape, tile, x] = [0, 2, 4, 6].map((offset) => this.vramWord(entry + offset));
      const [width, height] = [10, 8].map((shift) => 8 + 8 * ((shape >> shift) & 3));
      const flips = tile & 0x1800;
      const palette = (tile >> 13) & 3;
      sprites.push({ x: x - 128, y: y - 128, width, height, tile: tile & 0x7ff, flips, palette });
      link = shape & 0x7f;
    } while (link && sprites.length <= 128);
    return sprites;
  }

  spritesOf(variable, tiles) {
    const first = this.word(variable);
    return this.sprites()
      .map((sprite) => ({ ...sprite, tile: sprite.tile - first }))
      .filter(({ tile }) => tile >= 0 && tile < this.at(tiles));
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

/** The cartridge with a script that plays these buttons, one entry a tick, and then freezes. */
export function withScript(cartridge, buttonsByTick) {
  const words = [...buttonsByTick.flatMap((buttons) => [1, buttons]), 0, 0];
  const rom = Buffer.concat([cartridge.rom, Buffer.alloc(2 * words.length)]);
  words.forEach((word, i) => rom.writeUInt16BE(word, cartridge.rom.length + 2 * i));
  rom.writeUInt32BE(cartridge.rom.length, cartridge.symbols.FirstScript);
  return { ...cartridge, rom: new Uint8Array(rom) };
}

/** The bot plays, and presses Start after each third of the ticks. Gives its buttons for each. */
export function recordTour(game, ticks) {
  const buttonsByTick = Array(game.word('GameTick')).fill(0);
  while (buttonsByTick.length < ticks) {
    const switching = buttonsByTick.length % Math.ceil(ticks / 3) === 0;
    buttonsByTick.push(switching ? Button.start : botButtons(game));
    game.hold(buttonsByTick.at(-1));
  }
  return buttonsByTick;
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

/** Wakes the level's first 32 enemies in a ring round the player, too tough to shoot down. */
export function crowd(game, radius) {
  for (const { number, set } of game.enemies().slice(0, 32)) {
    const angle = (number * Math.PI) / 16;
    set('BODY_X', game.word('PlayerX') + Math.round(radius * Math.cos(angle)));
    set('BODY_Y', game.word('PlayerY') + Math.round(radius * Math.sin(angle)));
    set('ENEMY_STATE', game.at('ENEMY_ALIVE'));
    set('ENEMY_HEALTH', 30000);
  }
  for (const { set } of game.enemies().slice(32)) set('ENEMY_STATE', 0);
}

/** Runs one frame. Gives the cycles from its start until the game had nothing left to do. */
export function busyCycles(game) {
  const { machine } = game;
  const start = machine.cycles;
  machine.runUntil(game.at('WaitFrame'));
  const cycles = machine.cycles - start;
  machine.runFrame({ draw: false });
  return cycles;
}
