import type { Curve, Range, Value } from '../../compiler/modules/values/schema.js';
import type { Conversion } from '../conversion.js';
import type { Span } from '../shared/numbers.js';
import type { Scaled } from './read.js';
import { call, tidied, tidy, vectorOf, type Term } from './terms.js';
import { expressionOf, isLevel, merged, thinned, type Timeline } from './timeline.js';
import { randomEnds, trackOf, type Track } from './tracks.js';

/** Makes the components of a value from those of some tracks. */
export type Combine = (values: Term[]) => Term[];

/** The language's limit, less room for what is written around a timeline. */
const LONGEST_EXPRESSION = 3800;

/** libGDX lets a range run downwards. Each component has a draw of its own, so it can be turned round alone. */
function ordered(a: Range['min'], b: Range['max']): Range {
  const [first, second] = [[a].flat(), [b].flat()];
  const isConstant = (parts: unknown[]): parts is number[] => parts.every((x) => typeof x === 'number');
  if (!isConstant(first) || !isConstant(second)) return { min: a, max: b };
  const [min, max] = [Math.min, Math.max].map((end) => vectorOf(first.map((x, i) => end(x, second[i]))));
  return { min, max };
}

/** Writes an emitter's tracks as the plainest values that hold them, and collects the attributes that they need. */
export class Values {
  readonly attributes: Record<string, Value> = {};
  /** How far through its timelines a particle is at birth. */
  start: Term = 0;

  constructor(readonly conversion: Conversion) {}

  /** Gives an expression a name. A number needs none. */
  named(name: string, term: Term): Term {
    if (typeof term === 'number' || /^\w+$/.test(term)) return term;
    this.attributes[name] = term;
    return name;
  }

  draw(name: string, [min, max]: Span, isPerCycle = false): Term {
    if (min === max) return min;
    if (isPerCycle) return this.named(name, call('cycleRandom', min, max));
    this.attributes[name] = { min: tidy(Math.min(min, max)), max: tidy(Math.max(min, max)) };
    return name;
  }

  track(name: string, value: Scaled, isPerCycle = false): Track {
    const ends = randomEnds(value);
    const end = (which: 'low' | 'high', suffix: string): Term =>
      ends.includes(which) ? this.draw(name + suffix, value[which], isPerCycle) : value[which][0];
    return trackOf(value, end('low', 'Low'), end('high', 'High'));
  }

  /** The tracks at one place, with fewer points if the expression would be too long. */
  at(tracks: readonly Track[], place: Term, combine: Combine = (values) => values): Term[] {
    for (let most = 128; ; most /= 2) {
      const cut = (track: Track): Timeline =>
        typeof place === 'number' ? track.scale : thinned(track.scale, most);
      const terms = combine(tracks.map((track) => track.valueFor(expressionOf(cut(track), place))));
      if (terms.join().length > LONGEST_EXPRESSION && most > 2) continue;
      for (const { key } of tracks.filter((track) => cut(track) !== track.scale))
        this.conversion.lose(
          key,
          'approximated',
          `its timeline is cut to ${most} points to fit an expression`,
        );
      return terms;
    }
  }

  /** An expression that follows the tracks through a particle's life. */
  formula(tracks: readonly Track[], combine?: Combine): Term | number[] {
    return vectorOf(
      this.at(tracks, this.start === 0 ? 'life' : `mix(${tidied(this.start)}, 1, life)`, combine),
    );
  }

  /** A curve if there can be one. `combine` must be linear. */
  overLife(tracks: readonly Track[], combine: Combine = (values) => values): Term | number[] | Curve {
    if (this.start !== 0 || tracks.every(({ scale }) => isLevel(scale))) return this.formula(tracks, combine);
    const curve = merged(tracks.map(({ scale }) => scale)).map(([place, scales]) => {
      const values = tracks.map((track, i) => track.valueFor(scales[i]));
      return [tidy(place), vectorOf(combine(values))] as const;
    });
    return { curve };
  }

  /** For values that nothing else reads: a range, if each has one draw at most. */
  alone(values: Record<string, Scaled>, write = (tracks: Track[]) => this.overLife(tracks)): Value {
    const all = Object.entries(values);
    const draws = Math.max(...all.map(([, value]) => randomEnds(value).length));
    if (draws !== 1) return write(all.map(([name, value]) => this.track(name, value)));
    const [min, max] = [0, 1].map((i) => write(all.map(([, v]) => trackOf(v, v.low[i], v.high[i]))));
    return ordered(min, max);
  }
}
