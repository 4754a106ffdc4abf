import { PART, RANGES } from '../../plan/bounds.js';
import { CORNER } from '../../plan/draw.js';
import { Evaluator } from '../../plan/evaluator.js';
import { UNIFORMS } from '../../plan/layout.js';
import { meshOf } from '../../plan/models.js';
import type { EffectPlan } from '../../plan/plan.js';
import type { Resources } from '../backend.js';

/**
 * What an instance that is asked for its bounds holds, in one array. The `box` is as `Frustums.meet` takes it. The reach
 * has six `sides` about the origins of the past, and six `localSides` about the present one. The `ranges` that gave it
 * are a little wider than the instance's, so that a value that drifts seldom makes the program run. Unused ones are infinite.
 */
export const HELD = { box: 0, radii: 6, sides: 8, localSides: 14, ranges: 20 } as const;

/** An emitter that draws or shines, and where its outputs begin. */
interface Part {
  readonly isLocal: boolean;
  readonly inPixels: boolean;
  readonly meshRadius: number;
  readonly at: number;
}

function partsOf(plan: EffectPlan, textures: Resources['textures']): Part[] {
  return plan.order.flatMap((member, i) => {
    const emitter = member.cells ? undefined : plan.emitters[member.emitter];
    const draw = emitter?.draw;
    const vertices = draw && meshOf(draw.programs, textures)?.vertices;
    let meshRadius = vertices ? 0 : 1;
    for (let at = 0; vertices && at < vertices.length; at += CORNER.words)
      meshRadius = Math.max(meshRadius, Math.hypot(vertices[at], vertices[at + 1], vertices[at + 2]));
    const inPixels = draw?.sizeUnit === 'pixels';
    return emitter && !draw && !emitter.light
      ? []
      : { isLocal: !!emitter?.isLocal, inPixels, meshRadius, at: i * PART.words };
  });
}

/** Runs the bounds program of one effect. */
export class BoundsProgram {
  /** How many words the ranges have. */
  readonly size: number;
  /** Those that the reach depends on. */
  readonly used: number[];
  /** Pairs of a range that the bounds depend on, and the word of the uniforms that it follows. The basis is left out. */
  readonly watched: number[] = [];
  /** Some of the box goes along with the instance. */
  readonly hasLocal: boolean;
  /** The words that the program reads. */
  private readonly reads: number[];
  private readonly inputs: { argument: Float64Array };
  private readonly outputs: Float64Array;
  // These two are made for the first run.
  private evaluator: Evaluator | undefined;
  private parts: Part[] | undefined;
  private lifespan = 0.5;

  constructor(
    private readonly plan: EffectPlan,
    private readonly textures: Resources['textures'],
  ) {
    this.size = 2 * (RANGES.params + plan.paramWords);
    this.reads = plan.bounds.program.instructions.flatMap(({ input }) => input?.offset ?? []);
    const reads = new Set(this.reads);
    this.used = [];
    for (let range = 0; 2 * range < this.size; range++) {
      const isFrame = range >= RANGES.basis && range <= RANGES.scale;
      const isUsed = isFrame || reads.has(2 * range) || reads.has(2 * range + 1);
      if (isUsed) this.used.push(2 * range, 2 * range + 1);
      if (range < RANGES.basis || (isUsed && range >= RANGES.scale && range < RANGES.inverse))
        this.watched.push(range, UNIFORMS.origin + range);
      if (isUsed && range >= RANGES.params) this.watched.push(range, UNIFORMS.params + range - RANGES.params);
    }
    this.hasLocal = plan.emitters.some(({ isLocal }) => isLocal) || !plan.emitters.some(({ draw }) => draw);
    this.inputs = { argument: new Float64Array(this.size) };
    this.outputs = new Float64Array(plan.order.length * PART.words);
  }

  /** Fills the reach and the radii in, and gives the longest time that a birth and its descendants may live. */
  run(held: Float64Array): number {
    const { inputs, outputs, reads, plan } = this;
    const parts = (this.parts ??= partsOf(plan, this.textures));
    // Instances often come in runs with the same params, or differ only in how they are turned.
    let isSame = !!this.evaluator;
    for (let i = 0; i < reads.length; i++) {
      if (held[HELD.ranges + reads[i]] !== inputs.argument[reads[i]]) isSame = false;
      inputs.argument[reads[i]] = held[HELD.ranges + reads[i]];
    }
    if (!isSame) {
      this.evaluator ??= new Evaluator(plan.bounds.program, []);
      this.lifespan = this.evaluator.run(inputs);
      this.evaluator.copyOutputs(plan.bounds.program, outputs);
    }
    held.fill(0, HELD.radii, HELD.sides).fill(-Infinity, HELD.sides, HELD.ranges);
    for (let i = 0; i < parts.length; i++) {
      const { isLocal, inPixels, meshRadius, at } = parts[i];
      const radius = outputs[at + PART.radius] * meshRadius;
      held[HELD.radii + +inPixels] = Math.max(held[HELD.radii + +inPixels], radius);
      for (let side = 0; side < 6; side++) {
        let sum = outputs[at + PART.world + side];
        for (let axis = 0; axis < 3; axis++) {
          const entry = HELD.ranges + 2 * (RANGES.basis + 3 * axis) + side;
          const most = held[entry];
          const least = -held[entry ^ 1];
          const low = -outputs[at + 2 * axis];
          const high = outputs[at + 2 * axis + 1];
          sum += Math.max(most * low, most * high, least * low, least * high);
        }
        sum *= sum > 0 ? held[HELD.ranges + 2 * RANGES.scale + 1] : -held[HELD.ranges + 2 * RANGES.scale];
        const word = side + (isLocal ? HELD.localSides : HELD.sides);
        held[word] = Math.max(held[word], inPixels ? sum : sum + radius);
      }
    }
    return this.lifespan;
  }
}
