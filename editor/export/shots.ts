// The preview's shots, for a bake.
import type { Emit } from 'iskra/bake';
import { axesOf, type EffectFile, scalesOf } from 'iskra/tools';
import { lanes } from '../preview/effect/facts.js';
import { turnedFrame, vectorInto } from '../preview/guides/frames.js';
import { type Cue, ride, SHOT, shots, source } from '../preview/stage/recording.js';
import { dot, minus, ORIGIN, type Point } from '../preview/view/vectors.js';

export const vectorText = (point: Point): string => `vec3(${point.map((x) => Number(x.toPrecision(6)))})`;

/** An effect that shows nothing until it is fired gets one shot, if the user has fired none. */
export function presentShots(): readonly Cue[] {
  const roots = lanes.value.filter(({ parent }) => !parent);
  if (!roots.some(({ waits }) => waits)) return [];
  const needsOne = shots.value.length === 0 && roots.every(({ waits }) => waits);
  if (needsOne) return [{ time: 0, position: source.value }];
  // The dialog's times are whole milliseconds, and a shot at the playhead must not fall just after it.
  return shots.value.map((shot) => ({ ...shot, time: Math.floor(shot.time * 1000 + 1e-6) / 1000 }));
}

const waiting = () => lanes.peek().map(({ waits, parent }) => waits && !parent);

export function emitsOf(cues: readonly Cue[]): Emit[] {
  const fired = lanes.peek().filter((_, i) => waiting()[i]);
  return fired.flatMap(({ name }) => cues.map(({ time }) => ({ emitter: name, count: SHOT, time })));
}

/** A bake fires at the source. So each shot's births, known by their `index`, are moved to where it was aimed. */
export function withAims(file: EffectFile, cues: readonly Cue[]): EffectFile {
  const { placeAt, anglesAt } = ride.peek() ?? {};
  const aims = cues.map(({ position, time }) =>
    vectorInto(
      turnedFrame(ORIGIN, anglesAt?.(time) ?? ORIGIN),
      minus(position, placeAt?.(time) ?? source.peek()),
    ),
  );
  if (aims.flat().every((x) => x === 0)) return file;
  const waits = waiting();
  const emitters = file.emitters.map((emitter, place) => {
    if (!waits[place] || emitter.type === 'cells') return emitter;
    const { transform = {}, position } = emitter;
    const inverse = axesOf(
      transform,
      scalesOf(transform).map((scale) => (scale ? 1 / scale : 0)),
    );
    const choice = (from: number, to: number): string => {
      if (to - from === 1) return vectorText(inverse.map((row) => dot(row, aims[from])));
      const middle = (from + to) >> 1;
      return `(index < ${middle * SHOT} ? ${choice(from, middle)} : ${choice(middle, to)})`;
    };
    const aim = choice(0, aims.length);
    return { ...emitter, position: position === undefined ? aim : { add: [position, aim] } };
  });
  return { ...file, emitters };
}
