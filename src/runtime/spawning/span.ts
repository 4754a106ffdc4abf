import { UNIFORMS, SPAN } from '../../plan/layout.js';
import { pickOf } from '../../plan/thinning.js';
import { IDENTITY } from '../../math/basis.js';
import { TICK } from '../../math/time.js';
import type { InstanceState } from '../instance-state.js';
import type { Run } from './run.js';

/** Gives a span the frame of an instance that stands still. */
export function takeFrame(span: Float64Array, state: InstanceState, isLocal: boolean): void {
  const { uniforms } = state;
  span[SPAN.stroke] = state.strokeOf(isLocal);
  for (let i = 0; i < 3; i++) {
    span[SPAN.origin + i] = isLocal ? 0 : uniforms[UNIFORMS.origin + i];
    span[SPAN.originStep + i] = 0;
  }
  for (let i = 0; i < 9; i++) span[SPAN.basis + i] = isLocal ? IDENTITY[i] : uniforms[UNIFORMS.basis + i];
  span[SPAN.startedAt] = uniforms[UNIFORMS.startedAt];
  span[SPAN.scale] = uniforms[UNIFORMS.scale];
}

export function takeParams(span: Float64Array, { uniforms }: InstanceState): void {
  for (let i = SPAN.params; i < span.length; i++) span[i] = uniforms[UNIFORMS.params + i - SPAN.params];
}

/** Spreads a span's births along the instance's present move. */
export function placeSpan(
  span: Float64Array,
  { uniforms, move }: InstanceState,
  run: Pick<Run, 'share' | 'shareStep'>,
): void {
  for (let axis = 0; axis < 3; axis++) {
    span[SPAN.origin + axis] = uniforms[UNIFORMS.origin + axis] - move[axis] * (1 - run.share);
    span[SPAN.originStep + axis] = move[axis] * run.shareStep;
  }
}

/** The time of one birth of a span, by the birth program's argument. */
export function timeInSpan(span: Float64Array, argument: number): number {
  const gap = span[SPAN.gap];
  const ordinal = gap ? span[SPAN.base] + pickOf(argument, gap) - span[SPAN.index] : argument;
  return span[SPAN.tick] * TICK + span[SPAN.offset] + ordinal * span[SPAN.spacing];
}
