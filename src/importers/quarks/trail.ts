// Trails. three.quarks records a point in each frame, with the size and colour of that moment.
import type { Value } from '../../compiler/modules/values/schema.js';
import type { DrawFile } from '../../compiler/schema/draw.js';
import type { EmitterFile } from '../../compiler/schema/emitter.js';
import { short } from '../shared/numbers.js';
import { type Color, colorProduct, sizeOf } from './appearance.js';
import type { Draft } from './draft.js';
import type { Member } from './family.js';
import { isConstant, meanOf, readGenerator, valueOf } from './generators.js';
import { lastOf, type System } from './system.js';
import { product } from './terms.js';

const MAX_SEGMENTS = 32;
const LONGEST = 10;

/** In seconds. */
export function trailLengthOf({ field }: System): number {
  const key = field.get('rendererEmitterSettings').get('startLength');
  const points = readGenerator(key, 30);
  if (!isConstant(points)) key.lose('approximated', 'all trails have the mean length');
  const seconds = Math.max(Math.floor(meanOf(points)) - 1, 1) / 60;
  if (seconds > LONGEST) key.lose('approximated', `a trail reaches at most ${LONGEST} seconds back`);
  return short(Math.min(seconds, LONGEST));
}

/** After a death the tail runs on to the head. For that the particle lives longer, unless a child waits for its death. */
export function lingers({ system, children }: Member): boolean {
  if (system.mode !== 'trail') return false;
  const waiting = children.find(({ link }) => link?.event !== 'birth' || link.system.rate.high > 0);
  waiting?.link?.field.lose('approximated', 'a trail with such a sub-emitter vanishes with its particle');
  return !waiting;
}

export function trailOf(
  draft: Draft,
  color: Color,
): Pick<EmitterFile, 'size' | 'color'> & { draw: DrawFile } {
  const { system, life } = draft;
  const length = trailLengthOf(system);
  const then = `(age - ${length} * along) / ${life === 'life' ? 'lifetime' : 'span'}`;
  const size = sizeOf(draft, 1);
  const behavior = lastOf(system, 'WidthOverLength');
  // Its width takes the place of the size, and only a local system scales it.
  const scale = system.isInWorld ? 1 : draft.growth[0];
  const widthAlong: Value = behavior
    ? valueOf(readGenerator(behavior.get('width')), 'life', scale)
    : size.factor(then);
  return {
    size: behavior ? undefined : product(size.start),
    color: colorProduct(color.start),
    draw: {
      type: 'trail',
      length,
      segments: Math.min(Math.round(length * 60), MAX_SEGMENTS),
      widthAlong: widthAlong === 1 ? undefined : widthAlong,
      colorAlong: colorProduct(color.factor(then)),
    },
  };
}
