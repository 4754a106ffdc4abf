import { UNIFORMS } from '../plan/layout.js';
import { hashSeed } from '../math/hash.js';
import { thicken, type Basis, type Vector3 } from '../math/basis.js';
import { tickAt, TICKS_PER_HOUR, TICKS_PER_SECOND } from '../math/time.js';
import { FAR } from '../plan/limits.js';
import { Clock, LATEST } from './clock.js';

/** An instance's scale must be above 0, and a host's may be animated down to it. */
const LEAST_SCALE = 1e-6;

/** An instance's clock, transform and params, with y up. Back ends see it as `InstanceUniforms`. */
export class InstanceState {
  readonly uniforms: Float64Array;
  revision = 0;
  paramsRevision = 0;
  usesSharedParams = true;
  /** Seconds on its clock for each of the world's. */
  timeScale = 1;
  time = 0;
  /** Where the present update began. */
  previousTime = 0;
  previousTick = -1;
  /** The tick in progress. */
  tick = -1;
  /** What the present update added to the position. */
  readonly move: Vector3 = [0.5, 0, 0];
  moveLength = 0;
  jumps = 0;
  stops = 0;
  /** Where the next update leads. */
  destination: Vector3 | undefined;
  /** Room for that. */
  readonly target: Vector3 = [0.5, 0, 0];
  /** The present update is a seek, whose events nobody is told of. */
  isSeeking = false;
  /** Set for every instance of a world. */
  bounds: { readonly isSeen: boolean } | undefined;
  anchor: Vector3 | undefined;
  /** Its position is far from its anchor. */
  isAdrift = false;
  /** From `spawn` or `setScale`. That of a matrix multiplies it. */
  private ownScale = 1;
  private hasMotion = false;
  private readonly clock = new Clock();

  constructor(seed: number, paramWords: number) {
    this.uniforms = new Float64Array(UNIFORMS.params + paramWords);
    this.uniforms[UNIFORMS.seed] = hashSeed(seed);
    this.uniforms[UNIFORMS.quality] = 1;
    this.move[0] = 0;
    this.restartClock();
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
  setAxes(axes: number[]): void {
    let square = 0;
    for (let i = 0; i < 9; i += 3)
      square = Math.max(square, axes[i] ** 2 + axes[i + 1] ** 2 + axes[i + 2] ** 2);
    const longest = Math.sqrt(square);
    const scale = this.ownScale * Math.max(longest, LEAST_SCALE);
    if (scale !== this.uniforms[UNIFORMS.scale]) this.revision++;
    this.uniforms[UNIFORMS.scale] = scale;
    for (let i = 0; i < 9; i++) axes[i] /= longest;
    if (longest) this.write(UNIFORMS.basis, thicken(axes));
  }

  /** Words that stay as they are cost the emitters nothing. */
  write(word: number, words: ArrayLike<number>, count = words.length): void {
    const { uniforms } = this;
    let isChanged = false;
    for (let i = 0; i < count; i++) {
      if (uniforms[word + i] !== words[i]) isChanged = true;
      uniforms[word + i] = words[i];
    }
    if (!isChanged) return;
    this.revision++;
    if (word >= UNIFORMS.quality) this.paramsRevision++;
    if (word === UNIFORMS.origin) this.noteOrigin();
  }

  /** Of a place in `words`, from `at` on. */
  isFarFromAnchor(words: ArrayLike<number>, at = 0): boolean {
    for (let axis = 0; axis < 3; axis++)
      if (Math.abs(words[at + axis] - (this.anchor?.[axis] ?? 0)) > FAR) return true;
    return false;
  }

  setAnchor(anchor: Vector3, yDown: boolean): void {
    const [x, y, z] = anchor;
    this.anchor = anchor.some(Boolean) ? anchor : undefined;
    this.uniforms
      .fill(0, UNIFORMS.originRest, UNIFORMS.anchor)
      .set([x, yDown ? -y : y, z, y], UNIFORMS.anchor);
    this.revision++;
    this.noteOrigin();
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

  /** Moves the clock on by `seconds`, standing still. With `isWorldTime` they are the world's. */
  advance(seconds: number, isWorldTime = false): void {
    const { uniforms, clock } = this;
    const dt = isWorldTime ? seconds * this.timeScale : seconds;
    this.previousTime = clock.time;
    this.previousTick = this.tick;
    const time = (this.time = clock.advance(dt < LATEST - clock.time ? dt : LATEST - clock.time));
    const tick = (this.tick = uniforms[UNIFORMS.tick] = tickAt(time));
    uniforms[UNIFORMS.offset] = time - tick / TICKS_PER_SECOND;
    uniforms[UNIFORMS.hour] = Math.floor((tick + 1) / TICKS_PER_HOUR);
    if (this.hasMotion && dt > 0) this.setMotion(false);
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
    if (this.time > this.previousTime && this.moveLength > 0) this.setMotion(true);
  }

  /** Arrives at once, with no velocity and nothing on the way. */
  jump(position = this.destination): void {
    const { uniforms } = this;
    const { revision } = this;
    if (position) this.write(UNIFORMS.origin, position);
    if (this.revision !== revision)
      uniforms[UNIFORMS.teleports] = (uniforms[UNIFORMS.teleports] + 1) % 2 ** 22;
    this.jumps++;
    this.destination = undefined;
    if (this.hasMotion) this.setMotion(false);
  }

  private noteOrigin(): void {
    const { uniforms } = this;
    this.isAdrift = this.isFarFromAnchor(uniforms, UNIFORMS.origin);
    for (let axis = 0; this.anchor && axis < 3; axis++) {
      const x = uniforms[UNIFORMS.origin + axis];
      uniforms[UNIFORMS.originRest + axis] = x - Math.fround(x);
    }
  }

  /** Sets the velocity to that of the present move, or to 0. */
  private setMotion(isMoving: boolean): void {
    const perSecond = isMoving ? 1 / (this.time - this.previousTime) : 0;
    for (let axis = 0; axis < 3; axis++) this.uniforms[UNIFORMS.motion + axis] = this.move[axis] * perSecond;
    this.hasMotion = isMoving;
    this.revision++;
  }
}
