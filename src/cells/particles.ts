import { MAX_MEMORY, MAX_PARTICLES } from '../plan/limits.js';
import { INSTANT } from '../math/time.js';
import type { CellParticle } from '../runtime/reading.js';
import type { Birth } from './birth.js';
import type { Grid } from './grid.js';
import { DRAW, draw, RANDOM_RANGE, subkey } from './random.js';
import type { CellPlan } from '../plan/cells.js';

/** A particle is one record in each of two arrays. */
const REAL = { index: 0, birthTime: 1, levelEnd: 2, levelLength: 3, hurry: 4, size: 5 } as const;
const WHOLE = { x: 0, y: 1, level: 2, firstLevel: 3, key: 4, sequence: 5, size: 6 } as const;

/** The most that speed takes off a level, so that the hottest glyphs are still seen. */
const MOST_HURRY = 0.8;
const NO_REALS = new Float64Array();
const NO_WHOLES = new Int32Array();

/** How many more particles the cell emitters of an instance may make room for between them, by its clock. */
const rooms = new WeakMap<object, { left: number }>();

/** The living particles of one emitter instance, in the order in which they were added. */
export class Particles {
  count = 0;
  private reals = NO_REALS;
  private wholes = NO_WHOLES;
  /** No level ends before this. */
  private nextChange = Infinity;
  private readonly room: { left: number };

  constructor(
    private readonly plan: CellPlan,
    private readonly grid: Grid,
    /** The time is read from here, since V8 boxes a double that is passed to a call. */
    private readonly clock: { readonly time: number },
  ) {
    this.room = rooms.get(clock) ?? { left: MAX_MEMORY / (8 * REAL.size + 4 * WHOLE.size) };
    rooms.set(clock, this.room);
  }

  private get limit(): number {
    return Math.min(MAX_PARTICLES, this.reals.length / REAL.size + this.room.left);
  }

  /** Adds the first `wanted` particles of a birth as they are now, and gives the number that the limit left room for. */
  add(birth: Birth, wanted: number): number {
    if (birth.isCutOff || !this.grid.isOpen(birth.x, birth.y)) return wanted;
    const { haste, levelTime } = this.plan;
    const cellsPerLevel = haste > 0 ? haste * birth.speed * levelTime : 0;
    const hurry = MOST_HURRY * (1 - 1 / (1 + cellsPerLevel));
    const count = Math.min(wanted, this.limit - this.count);
    this.reserve(this.count + count);
    const { reals, wholes } = this;
    for (let i = 0; i < count; i++) {
      const real = this.count * REAL.size;
      const whole = this.count * WHOLE.size;
      reals[real + REAL.index] = birth.index + i;
      reals[real + REAL.birthTime] = birth.time;
      reals[real + REAL.hurry] = hurry;
      wholes[whole + WHOLE.x] = birth.x;
      wholes[whole + WHOLE.y] = birth.y;
      wholes[whole + WHOLE.level] = wholes[whole + WHOLE.firstLevel] = birth.level;
      wholes[whole + WHOLE.key] = subkey(birth.key, birth.number + i);
      reals[real + REAL.levelEnd] = birth.time;
      this.enterLevel(this.count);
      if (this.catchUp(this.count)) this.count++;
    }
    return count;
  }

  /** Applies the changes of level that are due, and removes the dead. */
  age(): void {
    if (this.nextChange > this.clock.time + INSTANT) return;
    const { reals, wholes, count } = this;
    this.nextChange = Infinity;
    let kept = 0;
    for (let i = 0; i < count; i++) {
      if (!this.catchUp(i)) continue;
      for (let k = 0; k < REAL.size; k++) reals[kept * REAL.size + k] = reals[i * REAL.size + k];
      for (let k = 0; k < WHOLE.size; k++) wholes[kept * WHOLE.size + k] = wholes[i * WHOLE.size + k];
      kept++;
    }
    this.count = kept;
  }

  /** Kills all particles, and frees their storage. */
  clear(): void {
    this.count = 0;
    this.room.left += this.reals.length / REAL.size;
    this.reals = NO_REALS;
    this.wholes = NO_WHOLES;
  }

  get bytes(): number {
    return this.reals.byteLength + this.wholes.byteLength;
  }

  /** Forgets the particles that were added since there were `count`. */
  truncate(count: number): void {
    this.count = count;
  }

  x(i: number): number {
    return this.wholes[i * WHOLE.size + WHOLE.x];
  }

  y(i: number): number {
    return this.wholes[i * WHOLE.size + WHOLE.y];
  }

  level(i: number): number {
    return this.wholes[i * WHOLE.size + WHOLE.level];
  }

  /** Its age, plus the time of the levels that it skipped by being born cold. */
  staleness(i: number): number {
    const skipped = this.wholes[i * WHOLE.size + WHOLE.firstLevel] * this.plan.levelTime;
    return this.clock.time - this.reals[i * REAL.size + REAL.birthTime] + skipped;
  }

  glyph(i: number): number {
    const { sequences } = this.plan.levels[this.level(i)];
    const sequence = sequences[this.wholes[i * WHOLE.size + WHOLE.sequence]];
    const left = this.reals[i * REAL.size + REAL.levelEnd] - this.clock.time - INSTANT;
    const played = 1 - left / this.reals[i * REAL.size + REAL.levelLength];
    return sequence[Math.min(Math.max(0, Math.floor(played * sequence.length)), sequence.length - 1)];
  }

  read(): CellParticle[] {
    const particles = Array.from({ length: this.count }, (_, i): CellParticle => ({
      index: this.reals[i * REAL.size + REAL.index],
      age: Math.max(0, this.clock.time - this.reals[i * REAL.size + REAL.birthTime]),
      position: [this.x(i), this.y(i), 0],
      level: this.level(i),
      glyph: String.fromCodePoint(this.glyph(i)),
      color: [...this.plan.levels[this.level(i)].color],
    }));
    return particles.sort((a, b) => a.index - b.index);
  }

  /** Advances one particle through its levels up to the present. False if it dies on the way. */
  private catchUp(i: number): boolean {
    const { reals } = this;
    const end = i * REAL.size + REAL.levelEnd;
    while (reals[end] <= this.clock.time + INSTANT) {
      if (this.level(i) === this.plan.levels.length - 1) return false;
      this.leaveLevel(i * WHOLE.size);
      this.enterLevel(i);
    }
    if (reals[end] < this.nextChange) this.nextChange = reals[end];
    return true;
  }

  private enterLevel(i: number): void {
    const { reals, plan } = this;
    const real = i * REAL.size;
    const whole = i * WHOLE.size;
    const level = this.level(i);
    const { sequences, heat } = plan.levels[level];
    const roll = draw(this.wholes[whole + WHOLE.key], level, DRAW.sequence) / RANDOM_RANGE;
    this.wholes[whole + WHOLE.sequence] = Math.floor(roll * sequences.length);
    reals[real + REAL.levelLength] = plan.levelTime * (1 - reals[real + REAL.hurry] * heat);
    reals[real + REAL.levelEnd] += reals[real + REAL.levelLength];
  }

  /** A shift and then a rise, each into an open cell, so there is no slipping between two walls. */
  private leaveLevel(whole: number): void {
    const { wholes, grid, plan } = this;
    const key = wholes[whole + WHOLE.key];
    const level = wholes[whole + WHOLE.level]++;
    const y = wholes[whole + WHOLE.y];
    let x = wholes[whole + WHOLE.x];

    const roll = draw(key, level, DRAW.shift) / RANDOM_RANGE;
    let shift = roll >= plan.spread ? 0 : roll < plan.spread / 2 ? -1 : 1;
    const rises = draw(key, level, DRAW.rise) / RANDOM_RANGE < plan.levels[level].rise;
    if (rises && !grid.isOpen(x, y + grid.up)) {
      // Under a ceiling the rise turns sideways. Each particle keeps to one side, so the flame fans out.
      const side = draw(key, 0, DRAW.side) < RANDOM_RANGE / 2 ? -1 : 1;
      shift = grid.isOpen(x + side, y) ? side : -side;
    }
    if (shift !== 0 && grid.isOpen(x + shift, y)) wholes[whole + WHOLE.x] = x += shift;
    if (rises && grid.isOpen(x, y + grid.up)) wholes[whole + WHOLE.y] = y + grid.up;
  }

  private reserve(count: number): void {
    const { reals, wholes } = this;
    if (count * REAL.size <= reals.length) return;
    const capacity = Math.min(Math.max(32, count, 2 * this.count), this.limit);
    this.room.left -= capacity - reals.length / REAL.size;
    (this.reals = new Float64Array(capacity * REAL.size)).set(reals);
    (this.wholes = new Int32Array(capacity * WHOLE.size)).set(wholes);
  }
}
