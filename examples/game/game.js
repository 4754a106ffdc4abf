import { cpu, createWorld } from 'iskra';
import { asciiExplosion, asciiFlame, asciiFlare, asciiTrail } from 'iskra/presets';
import { aim, Fireball } from './fireball.js';
import { AIR, BRAZIER, Level, START, TORCH, WOOD } from './level.js';
import { Player } from './player.js';

/** The rules run in fixed steps, so short that nothing crosses more than one cell in one. */
const STEP = 1 / 120;
const RELOAD_TIME = 0.25;
/** In columns. It reaches half as many rows. */
const BLAST_RADIUS = 6.5;
const BURN_TIME = 0.45;

const middleOf = ({ x, y }) => [x + 0.5, y + 0.5];
const above = ({ x, y }) => [x + 0.5, y - 0.5];

/** The rules: light every brazier. Wood is in the way, and burns. */
export class Game {
  fireballs = [];
  /** Planks that have caught fire, as `{ x, y, until }`. */
  burning = [];
  #timeOwed = 0;
  #nextThrow = 0;

  static async start(level = new Level()) {
    // The world asks the map itself, so flames spread under ceilings and debris bounces off walls.
    const world = createWorld(cpu(), { yDown: true, isSolid: level.isSolid });
    const presets = [asciiFlame, asciiFlare, asciiTrail, asciiExplosion];
    const [flame, flare, trail, explosion] = await Promise.all(presets.map((preset) => world.load(preset)));
    return new Game(level, world, { flame, flare, trail, explosion });
  }

  constructor(level, world, effects) {
    this.level = level;
    this.world = world;
    this.effects = effects;
    // Each is already burning, and out of step with the others.
    level.find(TORCH).forEach((torch, i) => {
      world.spawn(effects.flame, { position: above(torch) }).seek(2 + i / 7);
    });
    this.braziers = level.find(BRAZIER).map((cell) => ({ ...cell, isLit: false }));

    const [start] = level.find(START);
    level.set(start.x, start.y, AIR);
    this.player = new Player(level, start);
    this.carriedFlame = world.spawn(effects.flame, { position: this.player.hand });
  }

  get litCount() {
    return this.braziers.filter(({ isLit }) => isLit).length;
  }

  throwAhead() {
    const { x, y, facing } = this.player;
    this.throwAt({ x: x + facing * 24, y: y - 1 });
  }

  throwAt(target) {
    const { world, player } = this;
    if (world.time < this.#nextThrow) return;
    this.#nextThrow = world.time + RELOAD_TIME;
    const trail = world.spawn(this.effects.trail, { position: [player.x, player.y] });
    this.fireballs.push(new Fireball(player, aim(player, target), trail));
  }

  update(dt) {
    for (this.#timeOwed += dt; this.#timeOwed >= STEP; this.#timeOwed -= STEP) this.#step();
  }

  #step() {
    const { world, player } = this;
    player.update(STEP);
    this.carriedFlame.moveTo(player.hand);

    this.fireballs = this.fireballs.filter((fireball) => {
      const isFlying = fireball.fly(STEP, this.#stopsFireball);
      if (!isFlying) this.#explode(fireball);
      return isFlying;
    });
    while (this.burning[0]?.until <= world.time) this.#burnThrough(this.burning.shift());
    world.update(STEP);
  }

  #stopsFireball = (x, y) =>
    this.level.isSolid(x, y) ||
    this.braziers.some((cold) => !cold.isLit && Math.floor(x) === cold.x && Math.abs(y - cold.y) < 1);

  #explode({ x, y, trail }) {
    // Neither needs disposing of: the world lets go of an instance when its last particle has died.
    trail.stop();
    this.world.spawn(this.effects.explosion, { position: [x, y] });

    const isInBlast = (cell) => {
      const [cellX, cellY] = middleOf(cell);
      const isNear = Math.hypot(cellX - x, 2 * (cellY - y)) <= BLAST_RADIUS;
      return isNear && !this.level.hasStoneBetween(x, y, cellX, cellY);
    };
    for (const plank of this.level.find(WOOD).filter(isInBlast)) this.#ignite(plank);
    for (const brazier of this.braziers.filter(isInBlast)) {
      if (!brazier.isLit) this.world.spawn(this.effects.flame, { position: above(brazier) });
      brazier.isLit = true;
    }
  }

  #ignite({ x, y }) {
    if (this.level.at(x, y) !== WOOD || this.isBurning(x, y)) return;
    this.burning.push({ x, y, until: this.world.time + BURN_TIME });
  }

  isBurning(x, y) {
    return this.burning.some((plank) => plank.x === x && plank.y === y);
  }

  #burnThrough({ x, y }) {
    this.level.set(x, y, AIR);
    this.world.spawn(this.effects.flare, { position: middleOf({ x, y }) });
    for (const side of [-1, 1]) {
      this.#ignite({ x: x + side, y });
      this.#ignite({ x, y: y + side });
    }
  }
}
