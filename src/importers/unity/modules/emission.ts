import type { Value } from '../../../compiler/modules/values/schema.js';
import type { EmitterFile } from '../../../compiler/schema/emitter.js';
import { MAX_PARTICLES, SHORTEST_REPEAT } from '../../../plan/limits.js';
import { unlessEmpty } from '../../shared/collections.js';
import type { Spawn, Burst } from '../../shared/types.js';
import { between } from '../../shared/values.js';
import type { Fields } from '../files/fields.js';
import type { System } from '../system.js';
import { curveIn, type MinMaxCurve } from './min-max-curve.js';
import { withFirstBirth } from './first-birth.js';

interface SavedBurst {
  readonly fields: Fields;
  readonly time: number;
  readonly most: number;
  count(over: () => string): Value;
}

/** Particles that colliders kill are taken to reach the cap only if their whole lives would pass it this many times. */
const TURNOVER = 10;

const whole = (count: number): number => Math.max(0, Math.floor(count + 1e-3));

function counted(fields: Fields, time: number, least: number, most: number): SavedBurst {
  const [low, high] = [whole(Math.min(least, most)), whole(Math.max(least, most))];
  // A count is rounded down, and Unity's range has both of its ends.
  return { fields, time, most: high, count: () => (low === high ? low : { min: low, max: high + 1 }) };
}

function burstsOf(emission: Fields): SavedBurst[] {
  // Before Unity 5.6 there were four, in numbered keys.
  if (emission.has('cnt0'))
    return [0, 1, 2, 3].slice(0, emission.number('m_BurstCount')).map((i) => {
      const least = emission.number(`cnt${i}`);
      return counted(emission, emission.number(`time${i}`), least, emission.number(`cntmax${i}`, least));
    });
  const listed = emission.list('m_Bursts');
  return listed.slice(0, emission.number('m_BurstCount', listed.length)).map((burst) => {
    const time = burst.number('time');
    if (!burst.has('countCurve'))
      return counted(burst, time, burst.number('minCount'), burst.number('maxCount'));
    const curve = curveIn(burst, 'countCurve').notNegative();
    if (!curve.isCurve) return counted(burst, time, curve.least, curve.most);
    return { fields: burst, time, most: curve.most, count: (over) => curve.value(1, over) };
  });
}

/** Before Unity 5.5 there was one rate, and `m_Type` said of what. */
function ratesOf(emission: Fields): [overTime: MinMaxCurve, overDistance: MinMaxCurve] {
  const keys = emission.has('rate') ? ['rate', 'none'] : ['rateOverTime', 'rateOverDistance'];
  if (emission.flag('m_Type') && emission.has('rate')) keys.reverse();
  return [curveIn(emission, keys[0]).notNegative(), curveIn(emission, keys[1]).notNegative()];
}

/** Whether its emission makes particles when it is on. */
export function canEmit({ fields }: System): boolean {
  const emission = fields.child('EmissionModule');
  return [...ratesOf(emission), ...burstsOf(emission)].some(({ most }) => most > 0);
}

function burstOf({ fields, time, count }: SavedBurst, system: System): Burst {
  const start = Math.max(0, time / system.speed);
  const every = Math.max(SHORTEST_REPEAT, fields.number('repeatInterval', 0.01) / system.speed);
  // A count of 0 is endless, and any count ends with the cycle.
  const fitting = Math.ceil((system.duration - start) / every - 1e-6);
  const repeats = Math.min(whole(fields.number('cycleCount', 1)) || Infinity, fitting);
  const chance = Math.max(
    0,
    fields.number('probability', 1) * (system.link?.entry.number('emitProbability', 1) ?? 1),
  );
  return {
    time: start || undefined,
    count: count(system.cycleLife),
    ...(repeats > 1 && { every, repeats }),
    chance: chance < 1 ? chance : undefined,
  };
}

/** Call it after all else that may run over the cycle. */
export function emissionOf(system: System, diesEarly: boolean): Pick<EmitterFile, 'spawn' | 'maxParticles'> {
  const { fields, link, speed, duration, cycleLife } = system;
  const emission = fields.child('EmissionModule');
  // Only a sub-emitter that starts at birth has rates.
  const [overTime, overDistance] = ratesOf(link && link.on !== 'follow' ? emission.child('none') : emission);
  const saved = burstsOf(emission).filter(({ time, most }) => most >= 1 && time / speed < duration);
  const bursts = saved.map((burst) => burstOf(burst, system));
  const rate = overTime.most > 0 ? overTime.middle(speed, cycleLife) : undefined;
  const perDistance = overDistance.most > 0 ? overDistance.middle(system.frame.scale, cycleLife) : undefined;
  const chance = link?.entry.number('emitProbability', 1) ?? 1;
  if (chance < 1 && (rate || perDistance))
    link?.entry.lose('emitProbability', 'approximated', 'every parent emits at the rate');

  const start = curveIn(fields, system.isPrewarmed ? 'none' : 'startDelay');
  const [soonest, latest] = [start.least, start.most].map(
    (seconds) => system.wait + Math.max(0, seconds) / speed,
  );
  const isLooping = system.isLooping || (link?.on === 'follow' && system.inherits('duration'));
  const needsEnd = rate || perDistance || system.usesCycle || bursts.some(({ every }) => every);
  const spawn = {
    delay: between(soonest, latest) || undefined,
    rate,
    perDistance,
    bursts: unlessEmpty(bursts),
    duration: !isLooping && needsEnd ? duration : undefined,
    cycle: isLooping && (system.usesCycle || bursts.length > 0) ? duration : undefined,
  } as Spawn;

  const cap = Math.min(whole(system.main.number('maxNumParticles', 1000)), MAX_PARTICLES);
  const life = system.longestLife;
  const inBursts = saved.reduce((sum, { most }, i) => sum + most * (bursts[i].repeats ?? 1), 0);
  const peak = overTime.most * speed * life + inBursts * (isLooping ? Math.ceil(life / duration) + 1 : 1);
  if (cap === 0) return {};
  // Here a particle keeps its place for its whole lifetime. In Unity one that a collider kills makes room.
  const isCapped = link || perDistance || peak >= cap * (diesEarly ? TURNOVER : 1);
  if (diesEarly && isCapped && peak >= cap)
    system.main.lose(
      'maxNumParticles',
      'approximated',
      'a particle that a collider kills makes no room for another',
    );
  return {
    spawn: withFirstBirth(spawn, overTime, system, isLooping),
    maxParticles: isCapped ? cap : undefined,
  };
}
