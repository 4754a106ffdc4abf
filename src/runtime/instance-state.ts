import { UNIFORMS } from '../plan/layout.js';
import { hashSeed } from '../math/hash.js';
import { thicken, type Basis, type Vector3 } from '../math/basis.js';
import { tickAt, TICKS_PER_HOUR, TICKS_PER_SECOND } from '../math/time.js';
import type { InstanceBounds } from './bounds.js';
import { Clock, LATEST } from './clock.js';

/** An instance's scale must be above 0, and a host's may be animated down to it. */
const LEAST_SCALE = 1e-6;

/** An instance's clock, transform and params, with y up. Back ends see it as `InstanceUniforms`. */
export class InstanceState {
  readonly uniforms: Float64Array;
  revision = 0;
  paramsRevision = 0;
  usesSharedParams = true;
  /** Where the present update began. */
  previousTime = 0;
  previousTick = -1;
  /** The tick in progress. */
  tick = -1;
  /** What the present update added to the position. */
  readonly move: Vector3 = [0, 0, 0];
  moveLength = 0;
  jumps = 0;
  stops = 0;
  /** Where the next update leads. */
  destination: Vector3 | undefined;
  /** The present update is a seek, whose events nobody is told of. */
  isSeeking = false;
  /** Set for every instance of a world. */
  bounds: InstanceBounds | undefined;
  /** From `spawn` or `setScale`. That of a matrix multiplies it. */
  private ownScale = 1;
  private hasMotion = false;
  private readonly clock = new Clock();

  constructor(seed: number, paramWords: number) {
    this.uniforms = new Float64Array(UNIFORMS.params + paramWords);
    this.uniforms[UNIFORMS.seed] = hashSeed(seed);
    this.uniforms[UNIFORMS.quality] = 1;
    this.restartClock();
  }

  get time(): number {
    return this.clock.time;
  }

  get isSeen(): boolean {
    return this.bounds?.isSeen ?? true;
  }

  get position(): Vector3 {
    return [...this.uniforms.subarray(UNIFORMS.origin, UNIFORMS.origin + 3)] as Vector3;
  }

  get basis(): Basis {
    return [...this.uniforms.subarray(UNIFORMS.basis, UNIFORMS.scale)];
  }

  setScale(scale: number): void {
    this.write(UNIFORMS.scale, [(this.ownScale = scale)]);
  }

  /** Takes the longest axis for the scale. With no length at all, the basis stays. */
  setAxes(axes: Basis): void {
    const longest = Math.max(...[0, 3, 6].map((i) => Math.hypot(axes[i], axes[i + 1], axes[i + 2])));
    this.write(UNIFORMS.scale, [this.ownScale * Math.max(longest, LEAST_SCALE)]);
    if (longest) this.write(UNIFORMS.basis, thicken(axes.map((x) => x / longest)));
  }

  write(word: number, words: ArrayLike<number>): void {
    this.uniforms.set(words, word);
    this.revision++;
    if (word >= UNIFORMS.quality) this.paramsRevision++;
  }

  /** Counts the breaks in a ribbon. One in local space goes along with a teleport. */
  strokeOf(isLocal: boolean): number {
    return this.stops + (isLocal ? 0 : this.uniforms[UNIFORMS.teleports]);
  }

  restartClock(): void {
    this.clock.reset();
    this.advance(0);
    this.previousTick = this.tick;
  }

  /** Moves the clock on, standing still. */
  advance(dt: number): void {
    const { uniforms, clock } = this;
    this.previousTime = clock.time;
    this.previousTick = this.tick;
    const time = clock.advance(dt < LATEST - clock.time ? dt : LATEST - clock.time);
    const tick = (this.tick = uniforms[UNIFORMS.tick] = tickAt(time));
    uniforms[UNIFORMS.offset] = time - tick / TICKS_PER_SECOND;
    uniforms[UNIFORMS.hour] = Math.floor((tick + 1) / TICKS_PER_HOUR);
    if (this.hasMotion && dt > 0) this.setMotion(0);
    this.moveLength = 0;
  }

  /** Makes the pending move part of the update that `advance` has begun. */
  arrive(): void {
    const { destination, move, uniforms } = this;
    if (!destination) return;
    for (let axis = 0; axis < 3; axis++) move[axis] = destination[axis] - uniforms[UNIFORMS.origin + axis];
    this.moveLength = Math.sqrt(move[0] ** 2 + move[1] ** 2 + move[2] ** 2);
    this.write(UNIFORMS.origin, destination);
    this.destination = undefined;
    const dt = this.time - this.previousTime;
    if (dt > 0) this.setMotion(1 / dt);
  }

  /** Arrives at once, with no velocity and nothing on the way. */
  jump(position = this.destination): void {
    const { uniforms } = this;
    if (position?.some((x, axis) => x !== uniforms[UNIFORMS.origin + axis]))
      uniforms[UNIFORMS.teleports] = (uniforms[UNIFORMS.teleports] + 1) % 2 ** 22;
    if (position) this.write(UNIFORMS.origin, position);
    this.jumps++;
    this.destination = undefined;
    if (this.hasMotion) this.setMotion(0);
  }

  /** Sets the velocity to the present move times `perSecond`. */
  private setMotion(perSecond: number): void {
    for (let axis = 0; axis < 3; axis++) this.uniforms[UNIFORMS.motion + axis] = this.move[axis] * perSecond;
    this.hasMotion = perSecond > 0;
    this.revision++;
  }
}
