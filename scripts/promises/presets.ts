import type { EffectFile, ParamValue } from 'iskra';
import type { Fact } from './snapshot.js';

function kindOf(value: ParamValue): string {
  if (typeof value === 'number') return 'number';
  return `vec${typeof value === 'string' ? 4 : value.length}`;
}

/** Each preset by the name that the command line takes, with its params. */
export function presetFacts(presets: Record<string, EffectFile>): Fact[] {
  return Object.entries(presets).flatMap(([name, { params = {} }]) => [
    { line: `preset ${name}: effect` },
    ...Object.entries(params).map(([key, param]) => ({
      line: `preset ${name}.${key}: ${kindOf(param.default)}`,
    })),
  ]);
}
