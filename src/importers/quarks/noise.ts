// three.quarks' simplex noise, as Iskra's value noise of the same strength and pace.
import type { Value } from '../../compiler/modules/values/schema.js';
import type { EmitterFile } from '../../compiler/schema/emitter.js';
import { sum } from '../shared/values.js';
import type { Draft } from './draft.js';
import type { Reader } from '../shared/reader.js';
import { isConstant, readGenerator, valueOf } from './generators.js';
import { behaviorsOf } from './system.js';
import { product } from './terms.js';

/** In two dimensions both have a root mean square of 0.44, but simplex noise changes this much faster. */
const PACE = 2.4;
/** In four it has 0.30, against 0.37 for the three of `turbulence`, and features half as large. */
export const FIELD_STRENGTH = 0.8;
export const FIELD_FREQUENCY = 2;

/** Simplex noise is 0 at the origin, where each particle starts, and has its full strength this far on. */
const ONSET = 0.14;

/** Smooth noise over a particle's age, one for each row. */
function wobbleOf({ attributes, life }: Draft, behavior: Reader, rows: number[]): Value {
  const frequency = valueOf(readGenerator(behavior.get('frequency')), life);
  const isCurve = typeof frequency === 'object' && 'curve' in frequency;
  if (isCurve) behavior.get('frequency').lose('approximated', 'the frequency keeps its value of mid-life');
  const rate = attributes.term('frequency', isCurve ? { ...frequency, over: '0.5' } : frequency);
  const seed = attributes.add('seed', 'random(0, 1000)');
  const noises = rows.map((row) => `noise(vec2(${seed} + ${row}, ${seed} + ${PACE} * ${rate} * age))`);
  return `min(abs(${rate}) * age / ${ONSET}, 1) * ${rows.length > 1 ? `vec3(${noises.join(', ')})` : noises[0]}`;
}

function strengthOf({ life }: Draft, behavior: Reader, key: string, fallback: number): Value {
  const [power, amount] = [readGenerator(behavior.get('power')), readGenerator(behavior.get(key), fallback)];
  const isOff = amount.high <= 0 || isConstant(readGenerator(behavior.get('frequency')), 0);
  return isOff ? 0 : product(valueOf(power, life), valueOf(amount, life));
}

/** `Noise` moves a particle off its path, and leaves its velocity alone. */
export function noiseOf(draft: Draft): EmitterFile['arrive'] {
  const { mode } = draft.system;
  const shifts = behaviorsOf(draft.system, 'Noise').flatMap((behavior) => {
    if (strengthOf(draft, behavior, 'rotationAmount', 0) && mode !== 'trail' && mode !== 'stretched')
      behavior
        .get('rotationAmount')
        .lose(
          mode === 'mesh' ? 'dropped' : 'approximated',
          mode === 'mesh' ? 'noise does not turn a mesh' : 'the swings are of about the same size',
        );
    const strength = strengthOf(draft, behavior, 'positionAmount', 1);
    return strength ? [product(strength, wobbleOf(draft, behavior, [0, 10, 20]))] : [];
  });
  return shifts.length ? { target: sum('position', ...shifts), progress: 1 } : undefined;
}

/** three.quarks adds half a turn times the noise in each frame. Some ten frames pass before it changes sign. */
export const noiseTurnOf = (draft: Draft): Value[] =>
  behaviorsOf(draft.system, 'Noise').map((behavior) => {
    const strength = strengthOf(draft, behavior, 'rotationAmount', 0);
    return strength && product(10 * 180, strength, wobbleOf(draft, behavior, [0]));
  });
