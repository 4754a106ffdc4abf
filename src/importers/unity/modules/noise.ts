import type { Value } from '../../../compiler/modules/values/schema.js';
import { clamp } from '../../../math/clamp.js';
import { tidy } from '../../shared/numbers.js';
import type { Force } from '../../shared/types.js';
import { product } from '../../shared/values.js';
import type { Fields } from '../files/fields.js';
import type { System } from '../system.js';
import { curveIn } from './min-max-curve.js';

const MOST_OCTAVES = 4;

/** The sum of its octaves, by `noise` or `curlNoise`. */
function fieldOf(module: Fields, { speed }: System, name: string): string {
  const scroll = tidy(curveIn(module, 'scrollSpeed').mean * speed);
  const octaves = Array.from({ length: clamp(module.number('octaves', 1), 1, MOST_OCTAVES) }, (_, i) => ({
    weight: Math.abs(module.number('octaveMultiplier', 0.5)) ** i,
    frequency: module.number('frequency', 0.5) * module.number('octaveScale', 2) ** i,
  }));
  const total = octaves.reduce((all, { weight }) => all + weight, 0);
  const terms = octaves.map(({ weight, frequency }) => {
    const share = octaves.length > 1 ? `${tidy(weight / total)} * ` : '';
    return `${share}${name}(${tidy(frequency)} * position${scroll ? ` + vec3(0, 0, ${scroll} * time)` : ''})`;
  });
  return terms.join(' + ');
}

/** Unity moves particles along the curl of its noise, whose slopes grow with the frequency unless it is damped. */
export function noiseVelocityOf(module: Fields, system: System): Force[] {
  const factor = system.speed * (module.flag('damping', true) ? 1 : module.number('frequency', 0.5));
  const strengthOf = (key: string): Value => curveIn(module, key, 1).value(factor);
  const axes =
    module.flag('separateAxes') && system.frame.local(['strength', 'strengthY', 'strengthZ'].map(strengthOf));
  const value = product(
    axes || strengthOf('strength'),
    curveIn(module, 'positionAmount', 1).value(),
    fieldOf(module, system, 'curlNoise'),
  );
  if (module.flag('remapEnabled')) module.lose('remap', 'dropped', 'the noise is not remapped');
  if (curveIn(module, 'scrollSpeed').isCurve)
    module.lose('scrollSpeed', 'approximated', 'the mean of its curve is used');
  return value === 0 ? [] : [{ type: 'velocity', value, space: 'local' }];
}

/** The noise at a particle, times one of the module's amounts. 0 if that is not used. */
export function noiseAmount(system: System, key: 'sizeAmount' | 'rotationAmount'): Value {
  const module = system.fields.module('NoiseModule');
  if (!module) return 0;
  return product(
    curveIn(module, key).value(),
    curveIn(module, 'strength', 1).value(),
    fieldOf(module, system, 'noise'),
  );
}
