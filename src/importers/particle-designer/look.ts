import type { Value } from '../../compiler/modules/values/schema.js';
import { clamp01 } from '../../math/clamp.js';
import { tidy } from '../shared/numbers.js';
import { AS_AT_START, type Runtime } from './runtimes.js';
import type { Settings, Spread } from './settings.js';
import { drawn, isFixed, overLife, randomText, scaled, type Attributes } from './values.js';

/** `isSquashed`: the texture is not square, and is drawn as if it were. */
export function size(
  settings: Settings,
  runtime: Runtime,
  attributes: Attributes,
  isSquashed: boolean,
): Value {
  const start = attributes.hold('startSize', drawn(settings.spread('startParticleSize'), runtime.leastSize));
  const ends = settings.spread('finishParticleSize');
  const isSteady = runtime.hasAsAtStart && settings.number('finishParticleSize') === AS_AT_START;
  const end = isSteady ? start : attributes.hold('endSize', drawn(ends, runtime.leastSize));
  if (!isSquashed) return overLife(start, end);
  const square = (side: number | string) =>
    typeof side === 'number' ? [side, side] : `vec2(${side}, ${side})`;
  return overLife(square(start), square(end));
}

/** The originals turn clockwise on the screen. A heading replaces the start, and keeps the amount of turn. */
export function rotation(settings: Settings, attributes: Attributes, heading?: string): Value {
  const start = attributes.hold('startRotation', drawn(scaled(settings.spread('rotationStart'), -1)));
  const end = attributes.hold('endRotation', drawn(scaled(settings.spread('rotationEnd'), -1)));
  if (heading === undefined) return overLife(start, end);
  const name = attributes.hold('heading', heading);
  return start === end ? name : overLife(name, `${name} + ${end} - ${start}`);
}

const CHANNELS = ['Red', 'Green', 'Blue', 'Alpha'];
const isOutOfRange = ({ min, max }: Spread): boolean => min < 0 || max > 1;

export function color(
  settings: Settings,
  runtime: Runtime,
  attributes: Attributes,
  leastAlpha: number,
): Value {
  const [starts, ends] = ['startColor', 'finishColor'].map((name) => {
    const channels = CHANNELS.map((channel) => settings.spread(name + channel, `${name}Variance${channel}`));
    const [min, max] = [channels[3].min, channels[3].max].map((end) => Math.max(end, leastAlpha));
    if (leastAlpha === 1) return channels.with(3, { min: 1, max: 1 });
    return leastAlpha && max === leastAlpha ? channels.with(3, { min, max }) : channels;
  });
  const least = leastAlpha % 1 ? `vec4(0, 0, 0, ${leastAlpha})` : 0;
  // A range of colours has one mix for all channels, but the originals draw each channel apart.
  const text = (channels: Spread[]): string => `vec4(${channels.map(randomText).join(', ')})`;
  if (!runtime.clampsColorsAtBirth && [...starts, ...ends].some(isOutOfRange)) {
    const start = attributes.hold('startColor', text(starts));
    return `clamp(mix(${start}, ${attributes.hold('endColor', text(ends))}, life), ${least}, 1)`;
  }
  const clamped = (name: string, channels: Spread[]) =>
    channels.every(isFixed)
      ? channels.map(({ min }) => tidy(clamp01(min)))
      : attributes.hold(
          name,
          channels.some(isOutOfRange) ? `clamp(${text(channels)}, ${least}, 1)` : text(channels),
        );
  return overLife(clamped('startColor', starts), clamped('endColor', ends));
}
