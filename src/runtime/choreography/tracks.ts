import { quote, unknownName } from '../../messages/wording.js';
import { PARAM_BLOCKS, UNIFORMS } from '../../plan/layout.js';
import type { ParamValue } from '../../plan/params.js';
import type { EffectPlan } from '../../plan/plan.js';
import { readParam, scalar, toRotation, toVector } from '../arguments.js';
import type { CallbackGuard } from '../callback-guard.js';

/** Functions of an instance's `time`. Each must give the same value whenever it gets the same time. */
export interface Choreography {
  /** `[x, y, z]` or `[x, y]`. */
  position?: ((time: number) => ArrayLike<number>) | undefined;
  /** A quaternion `[x, y, z, w]`. */
  rotation?: ((time: number) => ArrayLike<number>) | undefined;
  params?: Readonly<Record<string, (time: number) => ParamValue>> | undefined;
}

/** One of the host's functions, as words of an instance's uniforms. */
export class Track {
  /** The values at the start, in the middle and at the end of the tick in hand, and at any other time. */
  readonly first: Float64Array;
  readonly middle: Float64Array;
  readonly last: Float64Array;
  readonly present: Float64Array;
  /** It is not called again until this is cleared, and keeps its last good value. */
  hasFailed = false;
  private readonly good: Float64Array;

  constructor(
    readonly name: string,
    /** Where its words begin. */
    readonly word: number,
    length: number,
    /** It goes straight from each tick's start to its end. Any other stands still within a tick. */
    readonly isSwept: boolean,
    private readonly caller: { readonly callbacks: CallbackGuard; readonly start: number },
    private readonly source: (time: number) => unknown,
    private readonly toWords: (value: never) => ArrayLike<number>,
  ) {
    if (typeof source !== 'function')
      throw new TypeError(`a choreography's ${this.label} must be a function of time`);
    [this.first, this.middle, this.last, this.present, this.good] = Array.from(
      { length: 5 },
      () => new Float64Array(length),
    );
  }

  private get label(): string {
    return this.word < UNIFORMS.params ? this.name : `param ${quote(this.name)}`;
  }

  /** Never throws: a failure waits for the end of the host's call, as one of `isSolid` does. */
  sample(time: number, target: Float64Array): void {
    const { good, source } = this;
    const { callbacks, start } = this.caller;
    time -= start;
    let hasReturned = false;
    callbacks.isRunning = true;
    try {
      if (!this.hasFailed) {
        const value = source(time);
        hasReturned = true;
        const words = this.toWords(value as never);
        for (let i = 0; i < good.length; i++) good[i] = words[i];
      }
    } catch (cause) {
      this.hasFailed = true;
      const when = `at ${Number(time.toPrecision(6))} s${time < 0 ? ', in the prewarm' : ''}`;
      const why = cause instanceof Error ? cause.message : String(cause);
      const message = `the choreography's ${this.label} failed ${when}: ${why}`;
      callbacks.failure ??= [hasReturned ? new RangeError(message) : new Error(message, { cause })];
    }
    callbacks.isRunning = false;
    for (let i = 0; i < good.length; i++) target[i] = good[i];
  }
}

/** Whether a step reads how fast these words of the params change, as it does where they move a collider. */
function movesCollider(plan: EffectPlan, offset: number, length: number): boolean {
  if (!plan.features.includes('sweeps')) return false;
  const block = plan.paramWords / PARAM_BLOCKS.count;
  return plan.emitters.some(({ step }) =>
    step?.instructions.some(({ input }) => {
      const word = input?.source === 'uniforms' ? input.offset - UNIFORMS.params : 0;
      return word >= block && word % block >= offset && word % block < offset + length;
    }),
  );
}

/** What tracks need of an `Effect`. */
interface Owner {
  readonly plan: EffectPlan;
  readonly yDown: boolean;
  readonly world: { readonly callbacks: CallbackGuard };
}

export class Tracks {
  readonly position: Track | undefined;
  readonly rotation: Track | undefined;
  readonly params: readonly Track[];
  readonly all: readonly Track[];

  constructor(
    { plan, yDown, world: { callbacks } }: Owner,
    { position, rotation, params = {} }: Choreography,
    start: number,
  ) {
    const caller = { callbacks, start };
    const place: [number, number, number] = [0.5, 0, 0];
    if (position !== undefined)
      this.position = new Track('position', UNIFORMS.origin, 3, true, caller, position, (value) =>
        toVector('position', value, yDown, place),
      );
    if (rotation !== undefined)
      this.rotation = new Track('rotation', UNIFORMS.basis, 9, false, caller, rotation, (value) =>
        toRotation(value, yDown),
      );
    if (typeof params !== 'object' || !params)
      throw new TypeError("a choreography's params must be an object with a function of time for each");
    this.params = Object.entries(params).map(([name, source]) => {
      const param = plan.params.get(name);
      if (!param) throw new RangeError(unknownName('param', name, [...plan.params.keys()]));
      const { offset, min } = param;
      const isSwept = movesCollider(plan, offset, min.length);
      const toWords = (value: ParamValue): Float64Array => {
        if (typeof value === 'number') scalar[0] = value;
        return readParam(plan.params, name, param, typeof value === 'number' ? scalar : value);
      };
      return new Track(name, UNIFORMS.params + offset, min.length, isSwept, caller, source, toWords);
    });
    this.all = [this.position ?? [], this.rotation ?? [], this.params].flat();
  }
}
