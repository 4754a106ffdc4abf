import { UNIFORMS, TRAVEL } from '../../../plan/layout.js';
import { conjugate, multiply, type Quaternion } from '../../../math/quaternion.js';
import { INSTANT, TICK } from '../../../math/time.js';
import type { InstanceUniforms } from '../../../runtime/backend.js';

/** The rotation and the scale, which lie together in the uniforms. */
const POSE_WORDS = UNIFORMS.scale + 1 - UNIFORMS.rotation;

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
    words[TRAVEL.rotation + 3] = words[TRAVEL.scale] = 1;
    if (time === previousTime && instance.moveLength > 0) words.set(instance.move, TRAVEL.move);
    // A turn goes with the start of the move, and an update may begin with a round that has no time left.
    const isEmpty = uniforms[UNIFORMS.tick] * TICK + uniforms[UNIFORMS.offset] <= previousTime + INSTANT;
    if (isEmpty && uniforms[UNIFORMS.tick] !== instance.uniforms[UNIFORMS.tick]) return;

    let pose = this.poses.get(instance);
    if (!pose) this.poses.set(instance, (pose = { words: new Float64Array(POSE_WORDS), jumps: -1 }));
    // A turn that comes with a teleport is part of it.
    if (pose.jumps === instance.jumps) this.noteTurn(pose.words);
    for (let i = 0; i < POSE_WORDS; i++) pose.words[i] = uniforms[UNIFORMS.rotation + i];
    pose.jumps = instance.jumps;
  }

  private noteTurn(last: Float64Array): void {
    const { uniforms, words } = this;
    words[TRAVEL.scale] = last[POSE_WORDS - 1] / uniforms[UNIFORMS.scale];
    let hasTurned = false;
    for (let i = 0; i < 4; i++) hasTurned ||= last[i] !== uniforms[UNIFORMS.rotation + i];
    if (!hasTurned) return;
    const at = (from: Float64Array, i: number): Quaternion => [
      from[i],
      from[i + 1],
      from[i + 2],
      from[i + 3],
    ];
    words.set(multiply(conjugate(at(uniforms, UNIFORMS.rotation)), at(last, 0)), TRAVEL.rotation);
  }
}
