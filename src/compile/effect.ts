import { formatPath, MAX_FINDINGS, type Finding } from '../effect/errors.js';
import type { EffectFile } from '../effect/schema.js';
import { Graph } from '../ir/graph.js';
import { quote } from '../language/wording.js';
import { TooComplex } from './context.js';
import { compileEmitter } from './emitter.js';
import { layOutParams, wordsOf } from './params.js';
import type { EffectPlan, Setting } from './plan.js';

/** Compiles a file that fits the schema. The plan is of use only if there are no findings. */
export function compileEffect(file: EffectFile, setting: Setting): { plan: EffectPlan; findings: Finding[] } {
  // A key may be lowered more than once, but is reported once.
  const findings = new Map<string, Finding>();
  const report = (finding: Finding): void => {
    if (findings.size < MAX_FINDINGS) findings.set(formatPath(finding.path) + finding.message, finding);
  };

  const params = layOutParams(file.params ?? {}, report);
  const names = file.emitters.map(({ name }, i) => name ?? `emitter${i + 1}`);
  const emitters = file.emitters.flatMap((emitter, i) => {
    const name = names[i];
    const place = { path: ['emitters', i], stream: '' };
    if (names.indexOf(name) < i) {
      const message = `the name ${quote(name)} is already used by emitters[${names.indexOf(name)}]; names must be unique`;
      report({ path: [...place.path, 'name'], message });
    }
    try {
      return compileEmitter({ graph: new Graph(), file: emitter, name, place, params, report }, setting);
    } catch (error) {
      if (!(error instanceof TooComplex)) throw error;
      report({ path: place.path, message: error.message });
      return [];
    }
  });
  const paramWords = wordsOf(params, 'default').length;
  return { plan: { params, paramWords, emitters }, findings: [...findings.values()] };
}
