/** What is left of the light after a column. A row is twice as far. */
const FALLOFF = 0.86;
const FALLOFF_DOWN = FALLOFF ** 2;
const FALLOFF_ASLANT = FALLOFF ** Math.hypot(1, 2);
/** Stone is lit on its face, and lets little through. */
const THROUGH_WALLS = 0.3;
/** Seconds that the light takes to follow the flames, which calms its flicker. */
const LAG = 0.08;

/** How much firelight reaches each cell, from 0 to 1. The particles themselves are the lamps. */
export class Light {
  #seen;
  #now;

  constructor(level) {
    this.level = level;
    this.#seen = new Float32Array(level.width * level.height);
    this.#now = this.#seen.slice();
  }

  at(x, y) {
    return this.#seen[y * this.level.width + x];
  }

  /** `batches` are `world.cells()`. */
  update(batches, dt) {
    const { width, height } = this.level;
    const now = this.#now.fill(0);
    for (const { count, x, y, color } of batches) {
      for (let i = 0; i < count; i++) {
        const at = y[i] * width + x[i];
        now[at] = Math.max(now[at], (color[i * 4] + color[i * 4 + 1]) / 510);
      }
    }
    // Sweeps in both directions carry the light to every cell, and round corners.
    for (const step of [1, -1, 1, -1]) {
      for (let row = 0; row < height; row++) {
        for (let column = 0; column < width; column++) {
          if (step > 0) this.#gather(column, row, step);
          else this.#gather(width - 1 - column, height - 1 - row, step);
        }
      }
    }
    const share = 1 - Math.exp(-dt / LAG);
    for (let at = 0; at < now.length; at++) this.#seen[at] += (now[at] - this.#seen[at]) * share;
  }

  /** Takes the light of the neighbours that the sweep has passed. */
  #gather(x, y, step) {
    const at = y * this.level.width + x;
    this.#now[at] = Math.max(
      this.#now[at],
      this.#leaving(x - step, y) * FALLOFF,
      this.#leaving(x, y - step) * FALLOFF_DOWN,
      Math.max(this.#leaving(x - 1, y - step), this.#leaving(x + 1, y - step)) * FALLOFF_ASLANT,
    );
  }

  #leaving(x, y) {
    const { width, height, isSolid } = this.level;
    if (x < 0 || x >= width || y < 0 || y >= height) return 0;
    return this.#now[y * width + x] * (isSolid(x, y) ? THROUGH_WALLS : 1);
  }
}
