// Cells and seconds. A cell is half as wide as it is high, so speeds across are about twice those up.
const WALK_SPEED = 16;
const JUMP_SPEED = 22;
const GRAVITY = 55;
const TOP_SPEED = 30;
/** A terminal reports no release of a key, so a press walks for this long, and a held key repeats. */
const STRIDE = 0.18;
/** A jump this soon after a step goes forwards: pressing a second key ends the repeats of the first. */
const RUN_UP = 0.35;

export class Player {
  facing = 1;
  #fallSpeed = 0;
  #sinceStep = Infinity;
  #isLeaping = false;

  constructor(level, { x, y }) {
    this.level = level;
    this.x = x + 0.5;
    this.y = y + 0.5;
  }

  get isGrounded() {
    return this.#fallSpeed === 0 && this.level.isSolid(this.x, this.y + 1);
  }

  /** Where the flame is held: overhead, if there is room. */
  get hand() {
    return [this.x, this.level.isSolid(this.x, this.y - 1) ? this.y : this.y - 1];
  }

  walk(direction) {
    this.facing = direction;
    this.#sinceStep = 0;
    this.#isLeaping = false;
  }

  jump() {
    if (!this.isGrounded) return;
    this.#fallSpeed = -JUMP_SPEED;
    this.#isLeaping = this.#sinceStep < RUN_UP;
  }

  halt() {
    this.#sinceStep = Infinity;
    this.#isLeaping = false;
  }

  /** `dt` must be short enough to move less than a cell. */
  update(dt) {
    const { isSolid } = this.level;
    if (this.#sinceStep < STRIDE || this.#isLeaping) {
      const x = this.x + this.facing * WALK_SPEED * dt;
      if (!isSolid(x, this.y)) this.x = x;
    }
    this.#sinceStep += dt;

    this.#fallSpeed = Math.min(this.#fallSpeed + GRAVITY * dt, TOP_SPEED);
    const y = this.y + this.#fallSpeed * dt;
    const halfHeight = Math.sign(this.#fallSpeed) / 2;
    if (isSolid(this.x, y + halfHeight)) {
      this.y = Math.floor(this.y) + 0.5;
      this.#fallSpeed = 0;
      if (halfHeight > 0) this.#isLeaping = false;
    } else {
      this.y = y;
    }
  }
}
