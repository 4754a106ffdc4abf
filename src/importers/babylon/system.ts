import type { Value } from '../../compiler/modules/values/schema.js';
import type { Span } from '../shared/numbers.js';
import type { Reader } from '../shared/reader.js';
import { amountOf, spanOf } from './read.js';
import { drawn, textOf, type Term } from './terms.js';

/** Babylon adds `updateSpeed` to a system's clock in each frame, and scales it as if there were so many a second. */
export const FRAME_RATE = 60;
const DEFAULT_UPDATE_SPEED = 0.01;

type SharedDraw = 'widthAndColor' | 'heightAndMotion';

/** A saved system, with what all the parts of its conversion need. */
export class System {
  readonly attributes: Record<string, Value> = {};
  readonly isGpu: boolean;
  readonly updateSpeed: number;
  /** How many of the system's units of time pass in a second. */
  readonly pace: number;
  /** Seconds. */
  readonly lifetime: Span;
  /** Seconds, or 0 for a system that never stops. */
  readonly duration: number;
  /** Seconds that it has already played when it is first seen. */
  readonly prewarm: number;

  constructor(
    readonly field: Reader,
    readonly isRightHanded: boolean,
  ) {
    if (!field.exists) field.refuse('expected a particle system');
    this.isGpu = amountOf(this.get('activeParticleCount'), 0) > 0;
    const updateSpeed = amountOf(this.get('updateSpeed'), DEFAULT_UPDATE_SPEED);
    const isPaused = updateSpeed < 1e-9;
    if (isPaused)
      this.get('updateSpeed').lose(
        'approximated',
        "the system is paused, and plays at Babylon's default speed",
      );
    this.updateSpeed = isPaused ? DEFAULT_UPDATE_SPEED : updateSpeed;
    this.pace = this.updateSpeed * FRAME_RATE;
    const [shortest, longest] = spanOf(field, 'LifeTime', 1, 1 / this.pace);
    this.lifetime = [Math.max(0, shortest), Math.max(0, longest)];
    this.duration = amountOf(this.get('targetStopDuration'), 0) / this.pace;
    this.prewarm =
      (amountOf(this.get('preWarmCycles'), 0) * amountOf(this.get('preWarmStepOffset'), 1)) / FRAME_RATE;
  }

  get meanLifetime(): number {
    return (this.lifetime[0] + this.lifetime[1]) / 2;
  }

  get(name: string): Reader {
    return this.field.get(name);
  }

  /** Babylon's point or direction in Iskra's right-handed axes. */
  mirrored([x, y, z]: readonly number[]): number[] {
    return [x, y, (this.isRightHanded ? z : -z) || 0];
  }

  vector(field: Reader, fallback: readonly number[] = [0, 0, 0]): number[] {
    return this.mirrored(field.numbers(fallback));
  }

  /** The GPU takes the width and the colour from one random number, and the height, spin and speed from another. */
  shared(name: SharedDraw, [a, b]: readonly [Term, Term]): Term {
    if (textOf(a) === textOf(b)) return a;
    return `mix(${textOf(a)}, ${textOf(b)}, ${this.named(name, 'random(0, 1)')})`;
  }

  drawn(name: SharedDraw, span: Span): Term {
    return this.isGpu ? this.shared(name, span) : drawn(span);
  }

  /** Makes an expression an attribute, so that what it draws at random is drawn once however often it is read. */
  named<T extends Term>(name: string, term: T): T | string {
    if (typeof term !== 'string' || Object.hasOwn(this.attributes, term)) return term;
    this.attributes[name] = term;
    return name;
  }
}
