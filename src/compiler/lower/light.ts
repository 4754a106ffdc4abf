import { LIGHT } from '../../plan/light-outputs.js';
import { add, and, less, max, mul, select } from '../ir/builder.js';
import type { F32 } from '../ir/graph.js';
import { pow } from '../ir/library/exponential.js';
import { saturate } from '../ir/library/scalar.js';
import { finiteOrZero } from '../modules/drawing/finite.js';
import { Keys, within } from '../modules/keys.js';
import { outputsOf, type Outputs } from '../record.js';
import type { Context } from './context.js';
import type { Undrawn } from './lowered.js';
import { upperBoundOf } from './spawn/lifetime.js';

const DEFAULT_RANGE = 10;

/** From sRGB. Over 1 a channel is linear already, as it is for a sprite in a linear target. */
function toLinear(channel: F32): F32 {
  const shown = saturate(channel);
  const curve = pow(mul(add(shown, 0.055), 1 / 1.055), 2.4);
  return select(less(channel, 1), select(less(shown, 0.04045), mul(shown, 1 / 12.92), curve), channel);
}

/** The outputs of an emitter's `light` program. */
export function lowerLight({ context, appearance, motionModel }: Undrawn): Outputs {
  const config = context.file.light as NonNullable<Context['file']['light']>;
  const keys = new Keys(config, within(context.place, 'light'), appearance.scope);
  if (config.range === 0)
    keys.refuse(['range'], 'a light with a range of 0 reaches nothing; give how far it shines');
  const color = config.color === undefined ? appearance.color : keys.color('color').map(finiteOrZero);
  const { frame, weight } = motionModel.birth;
  const ownRange = keys.number('range', DEFAULT_RANGE);
  const range = finiteOrZero(mul(ownRange, frame.scale));
  // Light falls with the square of the distance, so a scaled effect lights a scene that is scaled alike just the same.
  const gain = mul(mul(mul(frame.scale, frame.scale), weight), saturate(color[3]));
  const intensity = finiteOrZero(mul(keys.number('intensity', 1), gain));

  const words: F32[] = [];
  for (let i = 0; i < 3; i++) {
    words[LIGHT.position + i] = appearance.position[i];
    words[LIGHT.color + i] = toLinear(color[i]);
  }
  words[LIGHT.intensity] = intensity;
  words[LIGHT.range] = range;
  words[LIGHT.longestRange] = max(upperBoundOf(ownRange, context.params), 0);
  const shines = and(less(0, intensity), less(0, range));
  return { alive: { type: 'bool', value: and(appearance.alive, shines) }, ...outputsOf('', words) };
}
