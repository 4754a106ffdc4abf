import { evaluatorOf } from '../../compiler/flatten.js';
import { Graph, Stage } from '../../compiler/ir/graph.js';
import * as curlNoise from '../../compiler/ir/library/curl-noise.js';
import * as noise from '../../compiler/ir/library/noise.js';
import { curl, noiseCode } from '../../compiler/language/functions.js';
import { lowerExpression, type Scope } from '../../compiler/language/lower.js';
import { Mistake, quote, typeName, unknownName } from '../../messages/wording.js';

/**
 * An expression of `time` in the effect language, as a function. `sizes` are the numbers of components that it may have,
 * and `label` names it in errors.
 */
export function compileExpression(
  text: string,
  label: string,
  sizes?: readonly number[],
): (time: number) => number[] {
  curl.provide(curlNoise);
  noiseCode.provide(noise);
  const time = new Graph().input('f32', 'argument', 0, Stage.instance);
  const scope: Scope = {
    lookUp(name) {
      if (name === 'time') return [time];
      throw new Mistake(unknownName('name', name, ['time', 'PI']));
    },
    random() {
      throw new Mistake('a choreography has no random numbers; noise(time) wanders');
    },
  };
  try {
    const components = lowerExpression(text, scope, label);
    if (sizes && !sizes.includes(components.length))
      throw new Mistake(
        `expected ${sizes.map(typeName).join(' or ')}, but got ${typeName(components.length)}`,
      );
    const evaluators = components.map((component) => evaluatorOf(component));
    const inputs = { argument: [0.5] };
    return (seconds) => {
      inputs.argument[0] = seconds;
      const values = evaluators.map((evaluator) => evaluator.run(inputs));
      if (values.every(Number.isFinite)) return values;
      throw new RangeError(`${label} ${quote(text)} gives no number`);
    };
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    const column = (error.offset ?? 0) + 1;
    throw new RangeError(`${label} ${quote(text)}, column ${column}: ${error.message}`, { cause: error });
  }
}
