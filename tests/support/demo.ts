/** The demo ROM on a console, driven by symbol. */
import { symbol } from '../../src/cartridge/cartridge.ts';
import { demoCartridge } from '../../src/cartridge/node.ts';
import { bootScene } from '../../src/cartridge/scene.ts';
import { Machine } from '../../src/emu/index.ts';

/** In the menu's order. */
export const LESSONS = [
  'SCENE_BUDGET',
  'SCENE_ANIMATION',
  'SCENE_ORBIT',
  'SCENE_AIM',
  'SCENE_RADAR',
  'SCENE_FACING',
  'SCENE_SHADOW',
  'SCENE_HIGHLIGHT',
  'SCENE_LOADING',
  'SCENE_CROWD',
];

export class Demo {
  cartridge;
  machine;

  /** With no scene, the console has only just been switched on. */
  constructor(scene?, { cartridge = demoCartridge(), knobs = {}, ...options } = {}) {
    this.cartridge = cartridge;
    const setUp = (machine) => {
      this.machine = machine;
      this.set(knobs);
    };
    this.machine = scene
      ? bootScene(cartridge, scene, { ...options, setUp })
      : new Machine(cartridge.rom, options);
  }

  /** The value of a sum of names and numbers, such as `FaceTurret+MOVER_X`. */
  at(sum) {
    const term = (name) => (/^\d/.test(name) ? Number(name) : symbol(this.cartridge, name));
    return sum.split('+').reduce((total, name) => total + term(name), 0);
  }

  word(name) {
    return (this.machine.peek16(this.at(name)) << 16) >> 16;
  }

  long(name) {
    return this.machine.peek32(this.at(name)) | 0;
  }

  /** Pokes numbers as words, and labels as longs. */
  set(knobs) {
    for (const [name, value] of Object.entries(knobs)) {
      if (typeof value === 'string') this.machine.poke32(this.at(name), this.at(value));
      else this.machine.poke16(this.at(name), value);
    }
    return this;
  }

  /** Draws only the last frame. */
  run(frames = 1) {
    for (let left = frames; left > 0; left--) this.machine.runFrame({ draw: left === 1 });
    return this;
  }

  press(buttons, frames = 2) {
    this.machine.setPad(buttons);
    this.run(frames);
    this.machine.setPad(0);
    return this.run(2);
  }

  /** Calls a routine just before the scene's next update, and gives d0. */
  call(name, registers = {}) {
    const { machine } = this;
    const { cpu } = machine;
    const update = this.at('MainLoop.update');
    if (cpu.pc !== update) machine.runUntil(update);
    for (const [register, value] of Object.entries(registers)) {
      cpu[register[0]][register[1]] = value;
    }
    cpu.a[7] -= 4;
    machine.poke32(cpu.a[7], update);
    cpu.pc = this.at(name);
    machine.runUntil(update);
    return cpu.d[0];
  }

  pixel(x, y) {
    return this.machine.screen.pixels[y * this.machine.screen.width + x];
  }

  crop(left, top, width, height) {
    const length = width * height;
    return Array.from({ length }, (_, i) =>
      this.pixel(left + (i % width), top + ((i / width) | 0)),
    );
  }

  vramWord(address) {
    const { vram } = this.machine.vdp;
    return (vram[address] << 8) | vram[address + 1];
  }

  /** A row of plane A, read as the system font. */
  text(row) {
    const cell = (column) => this.vramWord(this.at('VRAM_PLANE_A') + row * 128 + column * 2);
    const codes = Array.from({ length: 40 }, (_, column) => 32 + (cell(column) & 63));
    return String.fromCharCode(...codes).trimEnd();
  }
}
