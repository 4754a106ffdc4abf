// A shape's `mode`: where along its arc or outline a particle starts.
import { short } from '../shared/numbers.js';
import type { Draft } from './draft.js';
import type { Reader } from '../shared/reader.js';
import { isConstant, meanOf, readGenerator, sampled } from './generators.js';
import { burstSizeOf, elapsedOf, phaseOf } from './spawn.js';
import { plus, type Scalar, textOf, times } from './terms.js';

const MODES = ['random', 'loop', 'pingPong', 'burst'] as const;

/** The integral of the shape's `speed` since the system began. */
function travelOf(draft: Draft, field: Reader): Scalar {
  const speed = readGenerator(field, 1);
  const { duration, isLooping } = draft.system;
  if (!speed.pieces && !isConstant(speed)) field.lose('approximated', 'it keeps to the middle of its range');
  // A sub-emitter's own clock stands still.
  if (!speed.pieces || draft.link) return times(meanOf(speed, 0), elapsedOf(draft));
  const inLoop = sampled((at) => meanOf(speed, at) * at * duration, textOf(phaseOf(draft)));
  const loops = isLooping ? `floor(${elapsedOf(draft)} / ${short(duration)})` : 0;
  return plus(times(meanOf(speed) * duration, loops), draft.attributes.add('travel', inLoop));
}

/** A share of the way round, or nothing where any place is as likely. */
export function sweepOf(draft: Draft, shape: Reader): Scalar | undefined {
  const [field, speed] = [shape.get('mode'), shape.get('speed')];
  const mode = MODES[field.number(0)] ?? field.refuse('expected a whole number from 0 to 3');
  const step = short(shape.get('spread').number(0));
  const stepped = (share: Scalar): Scalar =>
    step > 0 ? times(step, `floor(${share} / ${step} + 0.0001)`) : share;
  const { bursts, rate } = draft.system;
  if (mode === 'random') {
    speed.ignore();
    return step > 0 ? stepped('random(0, 1)') : undefined;
  }
  if (mode === 'burst' && bursts.length) {
    speed.ignore();
    const count = burstSizeOf(draft);
    if (count && rate.high <= 0) return stepped(`mod(index, ${count}) / ${count}`);
    field.lose('approximated', 'births are spaced evenly, but a burst does not go round in order');
    return stepped('fract(0.618034 * index)');
  }
  const travel = stepped(travelOf(draft, speed));
  return mode === 'burst' ? travel : mode === 'loop' ? `fract(${travel})` : `abs(mod(${travel}, 2) - 1)`;
}
