import { UNIFORMS } from '../plan/layout.js';
import { hashSeed } from '../math/hash.js';
import type { Basis, Vector3 } from '../math/basis.js';
import { tickAt, TICKS_PER_HOUR, TICKS_PER_SECOND } from '../math/time.js';
import { FAR } from '../plan/limits.js';
import type { Pose, PosedMesh } from '../plan/pose.js';
import { Clock, LATEST, seconds } from './clock.js';

/** An instance's clock, transform and params, with y up. Back ends see it as `InstanceUniforms`. */
export class InstanceState extends Clock {
  readonly uniforms: Float64Array;
  revision = 0;
  paramsRevision = 0;
  /** A change from this word on counts as one of the params. Where they lie in the world, so does one of the frame. */
  firstWatched: number = UNIFORMS.quality;
  usesSharedParams = true;
  /** Seconds on its clock for each of the world's. */
  timeScale = 1;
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
  private readonly target: Vector3 = [0.5, 0, 0];
  /** The present update is a seek, whose events nobody is told of. */
  isSeeking = false;
  /** Set for every instance of a world. */
  bounds: { readonly isSeen: boolean } | undefined;
  /** An `UpdateQueue` holds its latest updates. Waking ends that, before any draw that sees it. */
  isLagging = false;
  anchor: Vector3 | undefined;
  /** Those that it has of its own. */
  declare poses?: Map<PosedMesh, Pose>;
  /** While a driver plays a long update or a seek in parts: what is dead by this time need not be made. */
  declare horizon?: number | undefined;
  /** While a driver plays an update in parts: where the whole of it ends. */
  declare updateEnd?: number | undefined;
  /** Its position is far from its anchor. */
  isAdrift = false;
  /** From `spawn` or `setScale`. That of a matrix multiplies it. */
  ownScale = 1;
  private hasMotion = false;

  constructor(seed: number, paramWords: number) {
    super();
    this.uniforms = new Float64Array(UNIFORMS.params + paramWords);
    this.uniforms[UNIFORMS.seed] = hashSeed(seed);
    this.uniforms[UNIFORMS.quality] = 1;
    this.move[0] = 0;
    this.restartClock();
  }

  get isSeen(): boolean {
    return !this.isLagging && (this.bounds?.isSeen ?? true);
  }

  get position(): Vector3 {
    return [...this.uniforms.subarray(UNIFORMS.origin, UNIFORMS.origin + 3)] as Vector3;
  }

  get basis(): Basis {
    return [...this.uniforms.subarray(UNIFORMS.basis, UNIFORMS.scale)];
  }

  /** Where params move colliders: the present value of this one is a jump. */
  skipPathOf?(name: string): void;

  /** Words that stay as they are cost the emitters nothing. */
  write(word: number, words: ArrayLike<number>, count = words.length, from = 0): void {
    const { uniforms } = this;
    let isChanged = false;
    for (let i = 0; i < count; i++) {
      if (uniforms[word + i] !== words[from + i]) isChanged = true;
      uniforms[word + i] = words[from + i];
    }
    if (!isChanged) return;
    this.revision++;
    if (word >= this.firstWatched) this.paramsRevision++;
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
      .fill(0, UNIFORMS.originRest, UNIFORMS.replayedAt)
      .set([x, yDown ? -y : y, z, y], UNIFORMS.anchor);
    this.revision++;
    this.noteOrigin();
  }

  /** Counts the breaks in a ribbon. One in local space goes along with a teleport. */
  strokeOf(isLocal: boolean): number {
    return this.stops + (isLocal ? 0 : this.uniforms[UNIFORMS.teleports]);
  }

  restartClock(): void {
    this.time = this.excess = this.uniforms[UNIFORMS.startedAt] = this.uniforms[UNIFORMS.replayedAt] = 0;
    this.advance(0);
    this.previousTick = this.tick;
  }

  /** Moves the clock on, standing still. */
  advance(dt: number): void {
    seconds[0] = dt;
    this.moveClock();
  }

  /** Begins an update of `seconds`, with the pending move. */
  update(): void {
    this.moveClock();
    if (this.timeScale > 0) this.arrive();
    else this.jump();
  }

  /** Sets the destination to a place in `words`. */
  aim(words: ArrayLike<number>, at: number, isJump?: boolean): void {
    const target = (this.destination = this.target);
    for (let axis = 0; axis < 3; axis++) target[axis] = words[at + axis];
    if (isJump) this.jump();
  }

  private moveClock(): void {
    const { uniforms } = this;
    const dt = seconds[0];
    this.previousTime = this.time;
    this.previousTick = this.tick;
    this.add(Math.min(dt, LATEST - this.time));
    const { time } = this;
    const tick = (this.tick = uniforms[UNIFORMS.tick] = tickAt(time));
    uniforms[UNIFORMS.offset] = time - tick / TICKS_PER_SECOND;
    uniforms[UNIFORMS.hour] = Math.floor((tick + 1) / TICKS_PER_HOUR);
    if (this.hasMotion && dt > 0) this.setMotion(false);
    this.moveLength = 0;
  }

  private arrive(): void {
    const { destination, move, uniforms } = this;
    if (!destination) return;
    for (let axis = 0; axis < 3; axis++) move[axis] = destination[axis] - uniforms[UNIFORMS.origin + axis];
    this.moveLength = Math.sqrt(move[0] ** 2 + move[1] ** 2 + move[2] ** 2);
    this.write(UNIFORMS.origin, destination);
    this.destination = undefined;
    if (this.time > this.previousTime && this.moveLength > 0) this.setMotion(true);
  }

  /** Arrives at once, with no velocity and nothing on the way. */
  jump(): void {
    const { uniforms, revision, destination } = this;
    if (destination) this.write(UNIFORMS.origin, destination);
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
