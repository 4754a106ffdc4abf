import { UNIFORMS, TRAVEL } from '../../../plan/layout.js';
import { IDENTITY, invert, multiply } from '../../../math/basis.js';
import { INSTANT, TICK } from '../../../math/time.js';
import type { InstanceUniforms } from '../../../runtime/backend.js';

/** The basis and the scale, which lie together in the uniforms. */
const POSE_WORDS = UNIFORMS.scale + 1 - UNIFORMS.basis;

interface Pose {
  readonly words: Float64Array;
  jumps: number;
}

/** Fills in `TRAVEL` for the rounds of one family: what each instance has done at once since the last. */
export class TravelWords {
  private readonly poses = new WeakMap<InstanceUniforms, Pose>();

  /** `words` follow the params in `uniforms`, which has the clock of the round. */
  constructor(
    private readonly uniforms: Float64Array,
    readonly words: Float64Array,
  ) {}

  fill(instance: InstanceUniforms): void {
    const { uniforms, words } = this;
    const { time, previousTime } = instance;
    words.fill(0);
    words.set(IDENTITY, TRAVEL.basis);
    if (time === previousTime && instance.moveLength > 0) words.set(instance.move, TRAVEL.move);
    // A turn goes with the start of the move, and an update may begin with a round that has no time left.
    const isEmpty = uniforms[UNIFORMS.tick] * TICK + uniforms[UNIFORMS.offset] <= previousTime + INSTANT;
    if (isEmpty && uniforms[UNIFORMS.tick] !== instance.uniforms[UNIFORMS.tick]) return;

    let pose = this.poses.get(instance);
    if (!pose) this.poses.set(instance, (pose = { words: new Float64Array(POSE_WORDS), jumps: -1 }));
    // A turn that comes with a teleport is part of it.
    if (pose.jumps === instance.jumps) this.noteTurn(pose.words);
    for (let i = 0; i < POSE_WORDS; i++) pose.words[i] = uniforms[UNIFORMS.basis + i];
    pose.jumps = instance.jumps;
  }

  private noteTurn(last: Float64Array): void {
    const { uniforms, words } = this;
    let hasTurned = false;
    for (let i = 0; i < 9; i++) hasTurned ||= last[i] !== uniforms[UNIFORMS.basis + i];
    if (hasTurned) {
      const present = [...uniforms.subarray(UNIFORMS.basis, UNIFORMS.scale)];
      words.set(multiply(invert(present), [...last.subarray(0, 9)]), TRAVEL.basis);
    }
    for (let i = 0; i < 9; i++) words[TRAVEL.basis + i] *= last[9] / uniforms[UNIFORMS.scale];
  }
}
