import { PART, RANGES } from '../plan/bounds.js';
import { CORNER } from '../plan/draw.js';
import { Evaluator } from '../plan/evaluator.js';
import { meshOf } from '../plan/models.js';
import type { EffectPlan } from '../plan/plan.js';
import type { Resources } from './backend.js';

/** A reach has six sides about the origins of the past, six about the present one, and the two radii of a box. */
export const LOCAL_SIDES = 6;
export const RADII = 12;
export const REACH_WORDS = 14;

/** Runs the bounds program of one effect. */
export class BoundsProgram {
  /** For each word of the ranges, whether the reach depends on it. */
  readonly reads: boolean[] = [];
  private readonly evaluator: Evaluator;
  private readonly inputs: { argument: Float64Array };
  private readonly outputs: Float64Array;
  private readonly parts: { isLocal: boolean; inPixels: boolean; meshRadius: number; at: number }[];
  private lifespan = 0;

  constructor(
    private readonly plan: EffectPlan,
    textures: Resources['textures'],
  ) {
    const { program } = plan.bounds;
    this.evaluator = new Evaluator(program, []);
    for (const { input } of program.instructions) if (input) this.reads[input.offset] = true;
    this.inputs = { argument: new Float64Array(2 * (RANGES.params + plan.paramWords)).fill(NaN) };
    this.outputs = new Float64Array(plan.members.length * PART.words);
    this.parts = plan.members.flatMap((member, i) => {
      const emitter = member.cells ? undefined : plan.emitters[member.emitter];
      const draw = emitter?.draw;
      const vertices = draw && meshOf(draw.programs, textures)?.vertices;
      let meshRadius = vertices ? 0 : 1;
      for (let at = 0; vertices && at < vertices.length; at += CORNER.words)
        meshRadius = Math.max(meshRadius, Math.hypot(vertices[at], vertices[at + 1], vertices[at + 2]));
      const inPixels = draw?.sizeUnit === 'pixels';
      return emitter && !draw
        ? []
        : { isLocal: !!emitter?.isLocal, inPixels, meshRadius, at: i * PART.words };
    });
  }

  /** Fills `reach` in, and gives the longest time that a birth and its descendants may live. */
  run(ranges: Float64Array, reach: Float64Array): number {
    const { inputs, outputs, parts, reads } = this;
    // Instances often come in runs with the same params, or differ only in how they are turned.
    let isSame = this.lifespan > 0;
    for (let i = 0; i < reads.length; i++) if (reads[i] && ranges[i] !== inputs.argument[i]) isSame = false;
    if (!isSame) {
      inputs.argument.set(ranges);
      this.lifespan = this.evaluator.run(inputs);
      this.evaluator.copyOutputs(this.plan.bounds.program, outputs);
    }
    reach.fill(-Infinity, 0, RADII).fill(0, RADII);
    for (let i = 0; i < parts.length; i++) {
      const { isLocal, inPixels, meshRadius, at } = parts[i];
      const radius = outputs[at + PART.radius] * meshRadius;
      reach[RADII + +inPixels] = Math.max(reach[RADII + +inPixels], radius);
      for (let side = 0; side < 6; side++) {
        let sum = outputs[at + PART.world + side];
        for (let axis = 0; axis < 3; axis++) {
          const entry = 2 * (RANGES.basis + 3 * axis) + side;
          const most = ranges[entry];
          const least = -ranges[entry ^ 1];
          const low = -outputs[at + 2 * axis];
          const high = outputs[at + 2 * axis + 1];
          sum += Math.max(most * low, most * high, least * low, least * high);
        }
        sum *= sum > 0 ? ranges[2 * RANGES.scale + 1] : -ranges[2 * RANGES.scale];
        const word = isLocal ? LOCAL_SIDES + side : side;
        reach[word] = Math.max(reach[word], inPixels ? sum : sum + radius);
      }
    }
    return this.lifespan;
  }
}
