import type { EmitterFile } from '../../compiler/schema/emitter.js';
import type { Span } from '../shared/numbers.js';
import { truncated, type Cycle } from './cycle.js';
import type { Scaled, Source } from './read.js';
import {
  atLeastZero,
  call,
  direction,
  minus,
  over,
  plus,
  tidied,
  tidy,
  times,
  vectorOf,
  type Term,
} from './terms.js';
import { isLevel } from './timeline.js';
import { randomEnds, trackOf, type Track } from './tracks.js';
import type { Values } from './values.js';

/** libGDX's "top" is the lower half when y is up. */
const ARCS: Record<Source['shape']['side'], Span> = { both: [0, 360], top: [-179, 0], bottom: [0, 179] };

/** libGDX draws the emitter's own values once for each cycle, unless they are `independent`. */
const emitterTrack = (name: string, value: Scaled, values: Values): Track =>
  values.track(name, value, !value.independent);

/** A value whose timeline runs over the emitter's duration, as it is at a birth. */
function atBirth(track: Track, cycle: Cycle, values: Values): Term {
  return values.at([track], isLevel(track.scale) ? 0 : values.named('progress', cycle.progress))[0];
}

function inSeconds(milliseconds: Scaled): Scaled {
  const value = truncated(milliseconds);
  const divided = ([min, max]: Span): Span => [min / 1000, max / 1000];
  return { ...value, low: divided(value.low), high: divided(value.high) };
}

/** The least and the most that a value can be. */
function reachOf(value: Scaled): Span {
  const tracks = value.low.flatMap((low) => value.high.map((high) => trackOf(value, low, high)));
  const all = tracks.flatMap((track) => value.scale.map(([, scale]) => Number(track.valueFor(scale))));
  return [Math.min(...all), Math.max(...all)];
}

/** Also sets `values.start`. `skipped` is the seconds that a particle has behind it at birth. */
export function lifeOf(
  source: Source,
  cycle: Cycle,
  values: Values,
): { keys: Partial<EmitterFile>; skipped: Term } {
  const [life, offset] = [inSeconds(source.life), inSeconds(source.lifeOffset)];
  const [shortest, longest] = reachOf(life);
  const seconds = (track: Track): Term => {
    const term = atBirth(track, cycle, values);
    return shortest < 0 || typeof term === 'number' ? atLeastZero(term) : term;
  };
  const isPlain = isLevel(life.scale) && randomEnds(life).length < 2 && shortest >= 0;
  const maxLifetime = tidy(Math.max(0, longest));
  if (reachOf(offset)[1] <= 0 || longest <= 0) {
    const lifetime = life.independent
      ? values.alone({ life }, ([track]) => tidied(seconds(track)))
      : tidied(seconds(emitterTrack('life', life, values)));
    return { keys: { lifetime, maxLifetime: isPlain ? undefined : maxLifetime }, skipped: 0 };
  }
  const whole = values.named('wholeLife', seconds(emitterTrack('life', life, values)));
  const wanted = atBirth(emitterTrack('lifeOffset', offset, values), cycle, values);
  // libGDX leaves a particle at least a millisecond.
  const skipped = values.named('skipped', call('clamp', wanted, 0, atLeastZero(minus(whole, 0.001))));
  values.start = values.named('start', over(skipped, call('max', whole, 0.001)));
  return { keys: { lifetime: minus(whole, skipped), maxLifetime }, skipped };
}

interface Place {
  readonly shape?: EmitterFile['shape'];
  /** Added to the shape's point. */
  readonly offset: readonly [Term, Term];
  /** The angle at which a particle starts on an ellipse's edge. */
  readonly edge?: Term;
}

function shapeOf(source: Source, cycle: Cycle, values: Values): Place {
  const { type, edges, side } = source.shape;
  const offset = [0, 0] as const;
  if (type === 'point') return { offset };
  const [width, height] = (['spawnWidth', 'spawnHeight'] as const).map((name) => {
    return values.named(name, atBirth(values.track(name, source[name], true), cycle, values));
  });
  if (type === 'line') return { offset, shape: { type, from: [0, 0, 0], to: vectorOf([width, height, 0]) } };
  const [across, up] = [width, height].map((x) => (typeof x === 'number' ? Math.abs(x) : call('abs', x)));
  if (type === 'square') return { offset, shape: { type: 'rectangle', size: vectorOf([across, up]) } };
  if (width === 0 || height === 0) return { offset };
  if (edges) {
    const edge = values.draw('edge', ARCS[side]);
    const [x, y] = direction(edge);
    return { edge, offset: [times(times(0.5, width), x), times(times(0.5, height), y)] };
  }
  if (across === up) return { offset, shape: { type: 'disc', radius: tidied(times(0.5, across)) } };
  const stretch = (size: Term, axis: string): Term => times(minus(times(0.5, size), 1), `position.${axis}`);
  return { shape: { type: 'disc', radius: 1 }, offset: [stretch(across, 'x'), stretch(up, 'y')] };
}

/** `ahead` is the seconds for which a particle has already moved at its start velocity. */
export function placeOf(
  source: Source,
  cycle: Cycle,
  ahead: Term,
  values: Values,
): { keys: Partial<EmitterFile>; edge?: Term } {
  const { shape, offset, edge } = shapeOf(source, cycle, values);
  const spans = [source.xOffset, source.yOffset];
  const moves = ['x', 'y'].map((axis, i) => plus(offset[i], times(ahead, `velocity.${axis}`)));
  if (moves.some((move) => move !== 0)) {
    const sums = moves.map((move, i) => plus(values.draw(i ? 'yOffset' : 'xOffset', spans[i]), move));
    return { keys: { shape, position: vectorOf([...sums, 0]) }, edge };
  }
  const [min, max] = [Math.min, Math.max].map((end) => [...spans.map((span) => tidy(end(...span))), 0]);
  const position = String(min) !== String(max) ? { min, max } : min.some(Boolean) ? min : undefined;
  return { keys: { shape, position }, edge };
}
