import { ROW } from '../../../plan/layout.js';
import { TRAVEL } from '../../../plan/plan.js';
import { conjugate, multiply, type Quaternion } from '../../../math/quaternion.js';
import { INSTANT, TICK } from '../../../math/time.js';
import type { Posture } from '../../../runtime/backend.js';

/** The rotation and the scale, which lie together in a row. */
const POSE_WORDS = ROW.scale + 1 - ROW.rotation;

interface Pose {
  readonly words: Float64Array;
  jumps: number;
}

/** Fills in `TRAVEL` for the rounds of one family: what each instance has done at once since the last. */
export class TravelWords {
  private readonly poses = new WeakMap<Posture, Pose>();

  /** `words` follow the params in `row`, which has the clock of the round. */
  constructor(
    private readonly row: Float64Array,
    readonly words: Float64Array,
  ) {}

  fill(instance: Posture): void {
    const { row, words } = this;
    const { time, previousTime } = instance;
    words.fill(0);
    words[TRAVEL.rotation + 3] = words[TRAVEL.scale] = 1;
    if (time === previousTime && instance.moveLength > 0) words.set(instance.move, TRAVEL.move);
    // A turn goes with the start of the move, and an update may begin with a round that has no time left.
    const isEmpty = row[ROW.tick] * TICK + row[ROW.offset] <= previousTime + INSTANT;
    if (isEmpty && row[ROW.tick] !== instance.row[ROW.tick]) return;

    let pose = this.poses.get(instance);
    if (!pose) this.poses.set(instance, (pose = { words: new Float64Array(POSE_WORDS), jumps: -1 }));
    // A turn that comes with a teleport is part of it.
    if (pose.jumps === instance.jumps) this.noteTurn(pose.words);
    for (let i = 0; i < POSE_WORDS; i++) pose.words[i] = row[ROW.rotation + i];
    pose.jumps = instance.jumps;
  }

  private noteTurn(last: Float64Array): void {
    const { row, words } = this;
    words[TRAVEL.scale] = last[POSE_WORDS - 1] / row[ROW.scale];
    let hasTurned = false;
    for (let i = 0; i < 4; i++) hasTurned ||= last[i] !== row[ROW.rotation + i];
    if (!hasTurned) return;
    const at = (from: Float64Array, i: number): Quaternion => [
      from[i],
      from[i + 1],
      from[i + 2],
      from[i + 3],
    ];
    words.set(multiply(conjugate(at(row, ROW.rotation)), at(last, 0)), TRAVEL.rotation);
  }
}
