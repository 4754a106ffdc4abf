import { min } from '../ir/builder.js';
import { isConstant, type F32 } from '../ir/graph.js';
import { mix } from '../ir/library/scalar.js';
import { normalize, type Vector } from '../ir/library/vector.js';
import { componentwise } from '../language/functions.js';
import { lowerExpression, PIXEL_NAMES, type Scope } from '../language/lower.js';
import { Mistake, nearestName, typeName, unknownName } from '../../messages/wording.js';
import { lazy } from '../lazy.js';
import { lowerCurve } from './values/curve.js';
import type { Curve, RandomPick, Range, Term, Value } from './values/schema.js';
import type { Path } from '../../messages/errors.js';

export const picks = lazy(() => import('./values/pick.js'));
export const compounds = lazy(() => import('./values/compound.js'));

/** What the keys of a particle can read at one point in its life. */
export interface ParticleScope extends Scope {
  /** Every name that `lookUp` knows. */
  names(): string[];
  /** The input of a curve, from 0 to 1. Throws a `Mistake` where a curve is not allowed. */
  progress(): F32;
  report(path: Path, mistake: Mistake, isWarning?: boolean): void;
  /** The scope of this object's keys, if they have one of their own. */
  narrowTo?(config: unknown): ParticleScope | undefined;
  /** May replace the value of a key after it is lowered. */
  adjust?(value: Vector, place: Place): Vector;
}

export interface Place {
  readonly path: Path;
  /** Names the key's random stream. List entries are counted by type, so that reordering them changes nothing. */
  readonly stream: string;
}

export function within(place: Place, ...keys: Path): Place {
  return { path: [...place.path, ...keys], stream: [place.stream, ...keys].join('.') };
}

/** Places for the entries of a list of modules. */
export function placesOf(list: readonly { type: string }[], place: Place): Place[] {
  const counts = new Map<string, number>();
  return list.map(({ type }, i) => {
    const earlier = counts.get(type) ?? 0;
    counts.set(type, earlier + 1);
    return { path: [...place.path, i], stream: `${place.stream}.${type}.${earlier}` };
  });
}

type ValueKey<Config> = {
  [Key in keyof Config]-?: Config[Key] extends Value | undefined ? Key : never;
}[keyof Config] &
  string;

/** Turns the keys of one object in the file into IR. A key with a mistake is reported, and reads as zero. */
export class Keys<Config> {
  /** Sees each term of the key that is being lowered. */
  private onTerm: ((term: Vector, place: Place) => void) | undefined;

  constructor(
    readonly config: Config,
    readonly place: Place,
    readonly scope: ParticleScope,
  ) {
    this.scope = scope.narrowTo?.(config) ?? scope;
  }

  number(key: ValueKey<Config>, fallback = 0): F32 {
    return this.sized(key, [1], [fallback])[0];
  }

  /** A number clamped to `most`. Each constant above that gets a warning, also in a range, a pick or a curve. */
  numberUpTo(key: ValueKey<Config>, most: F32, fallback = 0): F32 {
    this.onTerm = ([term], { path }) => {
      if (!isConstant(term) || !isConstant(most) || !(term > most)) return;
      this.scope.report(path, new Mistake(`${term} is above the limit of ${most}, and is held to it`), true);
    };
    const value = this.number(key, fallback);
    this.onTerm = undefined;
    return min(value, most);
  }

  vector(key: ValueKey<Config>, fallback: Vector = [0, 0, 0]): Vector {
    return this.sized(key, [3], fallback);
  }

  /** A normalised vector. `noun` is what a message calls it. */
  direction(key: ValueKey<Config>, fallback: Vector, noun: string): Vector {
    const direction = normalize(this.vector(key, fallback));
    if (direction.every((x) => x === 0) && Array.isArray(this.config[key]))
      this.refuse([key], `${noun} cannot be zero`);
    return direction;
  }

  color(key: ValueKey<Config>): Vector {
    return this.sized(key, [4], [1, 1, 1, 1], true);
  }

  /** A value with any of the given numbers of components. */
  sized(key: ValueKey<Config>, sizes: readonly number[], fallback: Vector, isColor = false): Vector {
    if (this.config[key] === undefined) return fallback;
    const word = isColor && /^[\da-z]+$/i.exec(String(this.config[key]))?.[0];
    if (
      word &&
      typeof this.config[key] === 'string' &&
      ![...this.scope.names(), ...PIXEL_NAMES].includes(word) &&
      !nearestName(word, this.scope.names())
    ) {
      const hint = /^[\da-f]+$/i.test(word) ? `"#${word}"` : '"#rrggbb", since colours have no names';
      this.refuse([key], `${unknownName('name', word, [])}; a colour is written ${hint}`);
      return fallback;
    }
    const vector = this.any(key, isColor);
    if (vector && sizes.includes(vector.length)) return vector;
    if (vector) {
      const wanted = isColor ? 'a colour, such as vec4(r, g, b, a)' : sizes.map(typeName).join(' or ');
      this.refuse([key], `expected ${wanted}, but this gives ${typeName(vector.length)}`);
    }
    return fallback.map(() => 0);
  }

  /** Undefined after a mistake. */
  any(key: ValueKey<Config>, isColor = false): Vector | undefined {
    const place = within(this.place, key);
    const value = this.value(this.config[key] as Value, place, isColor);
    return value && (this.scope.adjust?.(value, place) ?? value);
  }

  /** Uniform in [0, 1), fixed for a particle. */
  random(label: string): F32 {
    return this.scope.random('particle', `${this.place.stream}:${label}`);
  }

  refuse(path: Path, message: string): void {
    this.scope.report([...this.place.path, ...path], new Mistake(message));
  }

  private attempt<T>({ path }: Place, work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      this.scope.report(path, error);
      return undefined;
    }
  }

  private value(value: Value, place: Place, isColor = false): Vector | undefined {
    if (typeof value !== 'object' || (Array.isArray(value) && value.every((x) => typeof x === 'number')))
      return this.term(value as Term, place);
    if ('curve' in value) return this.curve(value, place);
    if ('pick' in value) return this.pick(value, place, isColor);
    if ('min' in value) return this.range(value, place, isColor);
    return this.attempt(place, () =>
      compounds().lowerCompound(value, this.scope, (part, path, moment) =>
        new Keys({}, place, { ...this.scope, ...moment }).value(part, within(place, ...path), isColor),
      ),
    );
  }

  private term(term: Term, place: Place): Vector | undefined {
    const warn = (warning: Mistake): void => this.scope.report(place.path, warning, true);
    const vector =
      typeof term === 'string'
        ? this.attempt(place, () => lowerExpression(term, this.scope, place.stream, warn))
        : [term].flat();
    if (vector) this.onTerm?.(vector, place);
    return vector;
  }

  private range(range: Range, place: Place, isColor: boolean): Vector | undefined {
    const { min, max } = range;
    const [from, to] = [
      this.value(min, within(place, 'min'), isColor),
      this.value(max, within(place, 'max'), isColor),
    ];
    const isOneMix = isColor || [min, max].some((end) => typeof end === 'string' && end.startsWith('#'));
    return this.attempt(place, () => {
      if (typeof min === 'number' && typeof max === 'number' && min > max) {
        throw new Mistake(`min (${min}) is greater than max (${max})`);
      }
      const draw = (component: number): F32 =>
        this.scope.random('particle', `${place.stream}.${isOneMix ? 0 : component}`);
      return from && to && componentwise([from, to], ([a, b], component) => mix(a, b, draw(component)));
    });
  }

  private pick({ pick, weights }: RandomPick, place: Place, isColor: boolean): Vector | undefined {
    const options = pick.map((option, i) => this.value(option, within(place, 'pick', i), isColor));
    if (!options.every((option) => option !== undefined)) return undefined;
    const draw = this.scope.random('particle', `${place.stream}.pick`);
    return this.attempt(place, () => picks().lowerPick(draw, options, weights));
  }

  private curve(whole: Curve, place: Place): Vector | undefined {
    const { curve, easing, over } = whole;
    const places = curve.map(([life]) => life);
    const values = curve.map(([life, term], i) =>
      this.attempt(within(place, 'curve', i, 0), () => {
        if (life < places[i - 1])
          throw new Mistake(`a curve's keys go in order, but ${life} follows ${places[i - 1]}`);
        return this.term(term, within(place, 'curve', i, 1));
      }),
    );
    return this.attempt(place, () => {
      const at =
        over === undefined
          ? this.scope.progress()
          : new Keys({ over }, place, { ...this.scope, adjust: undefined }).number('over');
      if (!values.every((value) => value !== undefined)) return undefined;
      return curve.some((key) => key.length > 2)
        ? compounds().lowerHermite(at, whole, values)
        : lowerCurve(at, places, values, easing);
    });
  }
}
