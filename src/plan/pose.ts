import { IDENTITY } from '../math/basis.js';
import type { PlacedTable } from './bound-tables.js';
import { SPAN } from './layout.js';
import { JOINT_WORDS, packPose, type PosedSkin } from './skin.js';

/** A skinned mesh that some emitters of an effect are born on. */
export interface PosedMesh {
  readonly name: string;
  /** The parts of the plan's tables that hold its pose. */
  readonly tables: readonly PlacedTable[];
  /** The roots of the families that read it. */
  readonly roots: readonly number[];
  /** The pose of the instances that have none of their own. */
  readonly shared: Pose;
}

/** Where the joints of a skinned mesh are, in the effect's frame. */
export class Pose {
  readonly words: Float32Array;
  revision = 0;
  private readonly ends = [0, 1].map(() => new Float64Array(SPAN.params));
  private measured = -1;

  constructor(readonly skin: PosedSkin) {
    this.words = skin.pose.slice();
    for (const span of this.ends) span.set(IDENTITY, SPAN.basis);
  }

  get joints(): number {
    return this.words.length / JOINT_WORDS;
  }

  /**
   * The two ends of a box round the posed mesh, each as the origin of a span. A vertex is a mean of where its joints
   * put it, so it lies within their boxes.
   */
  get corners(): readonly Float64Array[] {
    const { words, ends } = this;
    const { reaches } = this.skin;
    if (this.measured === this.revision) return ends;
    this.measured = this.revision;
    for (let axis = 0; axis < 3; axis++) {
      let least = Infinity;
      let most = -Infinity;
      for (let at = axis, box = 0; box < reaches.length; at += JOINT_WORDS, box += 6) {
        let middle = words[at + 9];
        let half = 0;
        for (let i = 0; i < 3; i++) {
          middle += words[at + 3 * i] * reaches[box + i];
          half += Math.abs(words[at + 3 * i]) * reaches[box + 3 + i];
        }
        if (middle - half < least) least = middle - half;
        if (middle + half > most) most = middle + half;
      }
      ends[0][SPAN.origin + axis] = least;
      ends[1][SPAN.origin + axis] = most;
    }
    return ends;
  }

  /** Another of the same mesh. */
  sibling(): Pose {
    return new Pose(this.skin);
  }

  /** Takes 16 numbers for each joint. */
  set(matrices: ArrayLike<number>): void {
    packPose(matrices, this.words);
    this.revision = (this.revision + 1) & 0x3fffffff;
  }
}
