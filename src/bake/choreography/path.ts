import { checkMemory } from '../../loading/memory-limit.js';
import { UNIFORMS } from '../../plan/layout.js';
import type { ParamValue } from '../../plan/params.js';
import type { EffectPlan } from '../../plan/plan.js';
import type { View } from '../../render/batches.js';
import { longestFamilyLife } from '../../runtime/choreography/look-back.js';
import type { Script } from './options.js';
import { sampleUniforms, timesBetween } from './samples.js';

type Values = Readonly<Record<string, ParamValue>>;

/** Each is a fit of its own, so only the first few params are looked at. */
const MOST_EXTREMES = 6;

/** The way that an effect goes while its particles show between two times. */
export class Path {
  private readonly samples: readonly Float64Array[];
  /** The params at the moments when each is least and greatest. */
  private readonly extremes: readonly Values[];

  constructor(
    private readonly plan: EffectPlan,
    script: Script,
    constants: Values,
    from: number,
    private readonly to: number,
  ) {
    const sample = (times: number[]) => sampleUniforms(plan, script, constants, times);
    const life = longestFamilyLife(plan, sample([from])[0], UNIFORMS.params);
    const samples = (this.samples = sample(
      script.loop
        ? timesBetween(0, script.loop.duration)
        : timesBetween(Math.max(-plan.prewarm, from - life), to),
    ));
    const changing = [...plan.params].filter(([name]) => Object.hasOwn(script.params, name));
    const moments = changing.flatMap(([, { offset, default: components }]) =>
      components.flatMap((_, i) => {
        const values = samples.map((uniforms) => uniforms[UNIFORMS.params + offset + i]);
        return [Math.max(...values), Math.min(...values)].map((value) => values.indexOf(value));
      }),
    );
    this.extremes = [...new Set([...moments, samples.length - 1])].slice(0, MOST_EXTREMES).map((moment) => {
      const values = changing.map(([name, { offset, default: components }]) => {
        const words = components.map((_, i) => samples[moment][UNIFORMS.params + offset + i]);
        return [name, words.length > 1 ? words : words[0]];
      });
      return { ...constants, ...Object.fromEntries(values) };
    });
  }

  checkMemory(): void {
    for (const params of this.extremes) checkMemory({ plan: this.plan }, { params, seconds: this.to });
  }

  /** Holds the effect all the way. `viewWith` gives its view where it stands still. */
  view(viewWith: (params: Values) => View): View {
    const low = [Infinity, Infinity];
    const high = [-Infinity, -Infinity];
    for (const { center, height, width = height } of this.extremes.map(viewWith)) {
      // Nothing tells how deep the effect is, so it is taken to be as deep as it is narrow.
      const halves = [width / 2, height / 2, Math.min(width, height) / 2];
      for (const uniforms of this.samples) {
        for (const axis of [0, 1]) {
          const row = [0, 3, 6].map((column) => uniforms[UNIFORMS.basis + column + axis]);
          const middle = uniforms[UNIFORMS.origin + axis] + row[0] * center[0] + row[1] * center[1];
          const reach = Math.hypot(...row.map((x, i) => x * halves[i]));
          low[axis] = Math.min(low[axis], middle - reach);
          high[axis] = Math.max(high[axis], middle + reach);
        }
      }
    }
    return {
      center: [(low[0] + high[0]) / 2, (low[1] + high[1]) / 2],
      width: high[0] - low[0],
      height: high[1] - low[1],
    };
  }
}
