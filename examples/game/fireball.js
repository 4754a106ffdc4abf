const GRAVITY = 14;
const SPEED = 42;

/** A thrown body. The game moves it, and its trail only follows. */
export class Fireball {
  /** `velocity` is in cells a second, and `trail` is an instance of an effect. */
  constructor({ x, y }, velocity, trail) {
    this.x = x;
    this.y = y;
    this.velocity = velocity;
    this.trail = trail;
  }

  /** Flies for `dt`, which must be short enough to cross one cell at most. False if something is in the way. */
  fly(dt, isBlocked) {
    const { velocity } = this;
    const x = this.x + velocity.x * dt;
    const y = this.y + (velocity.y + (GRAVITY * dt) / 2) * dt;
    if (isBlocked(x, y) || (isBlocked(x, this.y) && isBlocked(this.x, y))) return false;
    this.x = x;
    this.y = y;
    velocity.y += GRAVITY * dt;
    this.trail.moveTo([x, y]);
    return true;
  }
}

/** The velocity that takes a fireball through `target`. */
export function aim(from, target) {
  const x = target.x - from.x;
  const y = target.y - from.y;
  const time = Math.max(Math.hypot(x, 2 * y), 1) / SPEED;
  return { x: x / time, y: y / time - (GRAVITY * time) / 2 };
}
