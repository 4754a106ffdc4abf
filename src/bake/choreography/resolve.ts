import { basisOf } from '../../math/basis.js';
import { HOUR } from '../../math/time.js';
import { componentsOf, type ParamValue } from '../../plan/params.js';
import { LONGEST_SEEK } from '../../runtime/choreography/choreographer.js';
import { choreographyOf, labelOf } from './apply.js';
import { type ChoreographyOptions, type Script, scriptOf } from './options.js';
import { timesBetween } from './samples.js';

/** What ends within this share of its whole swing from where it began has come round. */
const CLOSE_ENOUGH = 0.005;

const rounded = (x: number): number => Number(x.toPrecision(4));

/** The way from a function's start to its value at `period`, as a share of the furthest that it goes. */
function gapOf(at: (time: number) => ArrayLike<number>, period: number): number {
  const values = timesBetween(0, period).map((time) => Array.from(at(time)));
  const ways = values.map((value) => Math.hypot(...value.map((x, i) => x - values[0][i])));
  const gap = ways[ways.length - 1];
  // What is no number is reported when it is played.
  return gap > 1e-6 ? gap / Math.max(...ways) || 0 : 0;
}

/** Of these periods, the one in which all of the script comes round best. */
function periodOf(script: Script, periods: readonly number[]): number {
  const { position, rotation, params = {} } = choreographyOf(script);
  const parts: [label: string, at: (time: number) => ArrayLike<number>][] = Object.entries(params).map(
    ([name, at]) => [labelOf(script, name, true), (time) => componentsOf(at(time) as ParamValue) ?? []],
  );
  if (position) parts.push([labelOf(script, 'position'), (time) => position(time) ?? []]);
  if (rotation) parts.push([labelOf(script, 'rotation'), (time) => basisOf(rotation(time) ?? [], [])]);
  const [best] = periods
    .map((period) => {
      const gaps = parts.map(([, at]) => gapOf(at, period));
      const gap = Math.max(...gaps);
      return { period, gap, label: parts[gaps.indexOf(gap)][0] };
    })
    .sort((a, b) => a.gap - b.gap);
  if (best.gap <= CLOSE_ENOUGH) return best.period;
  const period = rounded(periods[0]);
  throw new RangeError(
    `${best.label} does not come round in the loop: at ${period} s it is not what it is at 0 s. ` +
      `Give the loop the duration of its cycle, or write one that fits, such as sin(2 * PI * time / ${period})`,
  );
}

/** Checks the choreography of a bake's options. `duration` is the one that was asked for, rounded to whole frames. */
export function resolveChoreography(
  options: ChoreographyOptions & { duration: number; start?: number; loop?: boolean },
  duration: number,
): Script | undefined {
  const script = scriptOf(options);
  if (!script) return undefined;
  choreographyOf(script);
  if ((options.start ?? 0) + duration > LONGEST_SEEK)
    throw new RangeError(`with a choreography, a bake must end within ${LONGEST_SEEK / HOUR} hours`);
  if (!options.loop) return script;
  return { ...script, loop: { duration, period: periodOf(script, [options.duration, duration]) } };
}
