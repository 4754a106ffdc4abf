// Checks the joints and weights of a mesh's parts, and joins them as `modelOf` joins the rest.
import { IDENTITY } from '../math/matrix.js';
import type { Point } from '../math/vector.js';
import { figure } from '../messages/wording.js';
import { JOINT_WORDS, packPose, type PosedSkin } from '../plan/skin.js';
import { type Part, normalize } from './part.js';

const MAX_JOINTS = 65_536;

/** A vertex before any joint has moved it: its position, its normal, and four pairs of a joint and its weight. */
export const SKIN_VERTEX = { joints: 6, words: 14 } as const;

/** How joints move the vertices of a mesh. */
export interface Skin extends PosedSkin {
  /** One for each of the mesh's. Its weights add up to 1, and those that are 0 come last. */
  readonly vertices: Float32Array;
  /** The most joints that move one vertex. */
  readonly influences: number;
}

function reachesOf(vertices: Float32Array, joints: number, influences: number): Float64Array {
  const ends = new Float64Array(6 * joints).map((_, i) => (i % 6 < 3 ? 1 : -1) * Infinity);
  for (let at = 0; at < vertices.length; at += SKIN_VERTEX.words) {
    for (let i = 0; i < influences; i++) {
      const low = 6 * vertices[at + SKIN_VERTEX.joints + 2 * i];
      for (let axis = 0; axis < 3; axis++) {
        ends[low + axis] = Math.min(ends[low + axis], vertices[at + axis]);
        ends[low + 3 + axis] = Math.max(ends[low + 3 + axis], vertices[at + axis]);
      }
    }
  }
  return ends.map((end, i) => (i % 6 < 3 ? end + ends[i + 3] : end - ends[i - 3]) / 2);
}

/** Their lengths have been checked. */
export function checkSkin({ joints, weights }: Part): void {
  if (!joints !== !weights) throw new Error('it needs both joints and weights, or neither');
  for (let i = 0; joints && weights && i < joints.length; i++) {
    if (weights[i] < 0) throw new Error(`vertex ${i >> 2} has a weight below 0`);
    if (!(Number.isInteger(joints[i]) && joints[i] >= 0 && joints[i] < MAX_JOINTS))
      throw new Error(
        `vertex ${i >> 2} names joint ${joints[i]}, but joints are whole numbers from 0 to ${figure(MAX_JOINTS - 1)}`,
      );
  }
}

export class SkinBuilder {
  private readonly words: number[] = [];
  private joints = 1;
  private influences = 1;
  private isFlat = true;

  /** `pose` has 16 numbers for each joint. Without it, no joint has moved. */
  constructor(private readonly pose?: ArrayLike<number>) {}

  /** Adds a vertex, and gives the matrix that the pose places it by. One with no weight follows its first joint. */
  add(part: Part, vertex: number, position: Point, normal: Point): number[] | undefined {
    const { joints = [], weights = [] } = part;
    const weighted = [0, 1, 2, 3].map((i) => 4 * vertex + i).filter((at) => weights[at] > 0);
    const total = weighted.reduce((sum, at) => sum + weights[at], 0);
    const pairs = total ? weighted.map((at) => [joints[at], weights[at] / total]) : [[joints[4 * vertex], 1]];
    this.words.push(...position, ...normalize(normal));
    for (let i = 0; i < 4; i++) this.words.push(...(pairs[i] ?? [pairs[0][0], 0]));
    for (const [joint] of pairs) this.joints = Math.max(this.joints, joint + 1);
    this.influences = Math.max(this.influences, pairs.length);
    this.isFlat &&= !part.normals;
    const { pose } = this;
    return (
      pose && IDENTITY.map((_, i) => pairs.reduce((sum, [at, share]) => sum + pose[16 * at + i] * share, 0))
    );
  }

  finish(): Skin {
    const { words, joints, influences, isFlat } = this;
    const matrices = this.pose ?? new Float32Array(16 * joints).map((_, i) => IDENTITY[i % 16]);
    const pose = packPose(matrices, new Float32Array(JOINT_WORDS * joints));
    const vertices = Float32Array.from(words);
    return { pose, vertices, reaches: reachesOf(vertices, joints, influences), influences, isFlat };
  }
}
