import type { EffectPlan } from '../../plan/plan.js';
import { wordsOf, type ParamValue } from '../../plan/params.js';
import { UNIFORMS } from '../../plan/layout.js';
import { IDENTITY } from '../../math/basis.js';
import { withParams } from '../../runtime/arguments.js';
import { Tracks } from '../../runtime/choreography/tracks.js';
import { CallbackGuard } from '../../runtime/callback-guard.js';
import { choreographyOf } from './apply.js';
import type { Script } from './options.js';

/** An instance's uniforms at each of these times. Throws as playing there would. */
export function sampleUniforms(
  plan: EffectPlan,
  script: Script,
  constants: Readonly<Record<string, ParamValue>>,
  times: readonly number[],
): Float64Array[] {
  const callbacks = new CallbackGuard(undefined);
  const tracks = new Tracks({ plan, yDown: false, world: { callbacks } }, choreographyOf(script), 0);
  const still = new Float64Array(UNIFORMS.params + plan.paramWords);
  still.set(IDENTITY, UNIFORMS.basis);
  still.set(withParams(plan.params, wordsOf(plan.params, 'default'), constants), UNIFORMS.params);
  return times.map((time) => {
    const uniforms = still.slice();
    for (const track of tracks.all) track.sample(time, uniforms.subarray(track.word));
    callbacks.throwFailure();
    return uniforms;
  });
}

const MOST_STEPS = 4096;

/** Times from one to another, about a tick apart. Over a long stretch they are fewer, and keep step with no rhythm. */
export function timesBetween(from: number, to: number): number[] {
  const wanted = Math.ceil((to - from) * 60);
  const steps = Math.max(1, Math.min(wanted, MOST_STEPS));
  const jitter = (i: number): number => (wanted > MOST_STEPS && i < steps ? (i * 0.618034) % 1 : 0);
  return Array.from({ length: steps + 1 }, (_, i) => from + ((to - from) * (i + jitter(i))) / steps);
}
