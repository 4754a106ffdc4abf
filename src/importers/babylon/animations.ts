import type { CurveKey, Value } from '../../compiler/modules/values/schema.js';
import { quote } from '../../messages/wording.js';
import { tidy } from '../shared/numbers.js';
import type { Reader } from '../shared/reader.js';
import { amountOf } from './read.js';
import type { System } from './system.js';
import { plus, textOf, times } from './terms.js';

const [RELATIVE, CONSTANT, YOYO] = [0, 2, 4];
const STEP = 1;

/** What a system's own animations do from its start. */
export interface Animated {
  /** How far the emitter is from where it was saved, along x, y and z. */
  readonly travel: Value[];
  /** Births a second. */
  rate?: Value;
}

interface Playback {
  readonly from: number;
  readonly to: number;
  readonly loops: boolean;
  readonly speed: number;
}

function playbackOf(system: System): Playback | undefined {
  const name = system.get('beginAnimationOnStart').flag() ? 'beginAnimation' : 'autoAnimate';
  if (name === 'autoAnimate' && !system.get(name).flag()) return undefined;
  return {
    from: system.get(`${name}From`).number(0),
    to: system.get(`${name}To`).number(60),
    loops: system.get(`${name}Loop`).flag(),
    speed: (name === 'autoAnimate' && amountOf(system.get('autoAnimateSpeed'), 1)) || 1,
  };
}

/** One component of an animation, times `scale` and plus `offset`, as a curve over `seconds` from the start. */
function trackOf(
  animation: Reader,
  playback: Playback,
  seconds: string,
  { component = 0, width = 1, scale = 1, offset = 0 },
): Value | undefined {
  const keys = animation.get('keys').items();
  keys.sort((a, b) => a.get('frame').number() - b.get('frame').number());
  const frames = keys.map((key) => key.get('frame').number());
  if (keys.length === 0) return undefined;
  const [first, last] = [Math.min(0, frames[0]), frames.at(-1)!];
  const values = keys.map((key) => key.get('values').items());
  const levels = values.map((list, i) => {
    const value = list[component] ?? keys[i].get('values').refuse(`expected ${width} numbers`);
    return tidy(value.number() * scale + offset);
  });
  const length = last - first;
  const [from, to] = [playback.from, playback.to].map((frame, end) =>
    frame < first || frame > last ? end : (frame - first) / length,
  );
  if (!length || from === to) return levels[0];

  // After the value come its tangents, in and out, and its interpolation.
  const slopeOf = (i: number, side: number): number | undefined => {
    const tangent = values[i][width + side];
    if (!tangent?.exists) return undefined;
    return (width === 1 ? tangent.number() : tangent.numbers([0, 0, 0])[component]) * scale * length;
  };
  const curve = keys.flatMap((_, i) => {
    const at = (frames[i] - first) / length;
    const slopes = [i - 1, i].map((start, side) => {
      if (start < 0 || start === keys.length - 1 || values[start][width + 2]?.data === STEP) return 0;
      if (slopeOf(start, 1) !== undefined && slopeOf(start + 1, 0) !== undefined) return slopeOf(i, side)!;
      return ((levels[start + 1] - levels[start]) * length) / (frames[start + 1] - frames[start] || Infinity);
    });
    const isSloped = values.some((list) => list[width]?.exists);
    const key = (level: number, ...both: number[]): CurveKey =>
      isSloped ? [at, level, both[0], both[1]] : [at, level];
    const isStep = values[i - 1]?.[width + 2]?.data === STEP;
    return [...(isStep ? [key(levels[i - 1], 0, 0)] : []), key(levels[i], ...slopes)];
  });

  const perSecond =
    (amountOf(animation.get('framePerSecond'), 60) * playback.speed) / length / Math.abs(to - from);
  const laps = textOf(times(perSecond, seconds));
  const mode = playback.loops ? animation.get('loopBehavior').number(1) : CONSTANT;
  if (mode === RELATIVE && levels[0] !== levels.at(-1))
    animation.lose(
      'approximated',
      'each loop starts from the first value, not from where the last one ended',
    );
  const share =
    mode === CONSTANT ? `min(${laps}, 1)` : mode === YOYO ? `1 - abs(1 - mod(${laps}, 2))` : `fract(${laps})`;
  return { curve, over: textOf(plus(times(to - from, share), from)) };
}

/** `start` is the instance's time at which the system is first seen. Sub-emitters have none. */
export function animatedOf(system: System, start?: number): Animated {
  const animated: Animated = { travel: [0, 0, 0] };
  const playback = playbackOf(system);
  if (!playback) return animated;
  const seconds = start ? `max(${textOf(plus('time', -start))}, 0)` : 'time';
  const isPoint = !system.get('emitterId').text('');
  for (const animation of system.get('animations').items()) {
    const property = animation.get('property').text('');
    const axes = ['x', 'y', 'z'].flatMap((name, i) =>
      ['emitter', `emitter.${name}`].includes(property) ? i : [],
    );
    if (start !== undefined && property === 'emitRate') {
      animated.rate = trackOf(animation, playback, seconds, { scale: system.pace });
    } else if (start !== undefined && axes.length > 0 && isPoint) {
      if (system.get('isLocal').flag())
        animation.lose('approximated', 'particles stay behind when the emitter moves');
      const [saved, signs] = [system.vector(system.get('emitter')), system.mirrored([1, 1, 1])];
      for (const i of axes) {
        const reading = {
          component: axes.indexOf(i),
          width: axes.length,
          scale: signs[i],
          offset: -saved[i],
        };
        animated.travel[i] = trackOf(animation, playback, seconds, reading) ?? 0;
      }
    } else animation.lose('dropped', `${quote(property)} keeps the value that was saved`);
  }
  return animated;
}
