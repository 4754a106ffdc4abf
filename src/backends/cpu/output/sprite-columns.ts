import type { EmitterPlan } from '../../../plan/plan.js';
import { add, div, iand, ior, max, mul, shl, toBits } from '../../../compiler/ir/builder.js';
import { isConstant, type F32, type U32 } from '../../../compiler/ir/graph.js';
import { saturate } from '../../../compiler/ir/library/scalar.js';
import { Columns } from './columns.js';

function rangeOf(value: F32): readonly [number, number] {
  return isConstant(value) ? [value, value] : (value.guaranteed ?? [-Infinity, Infinity]);
}

function packColor(channels: readonly F32[]): U32 {
  const bytes = channels.map((channel) => {
    const [low, high] = rangeOf(channel);
    // Adding 2²³ rounds to a whole number, and leaves it in the float's lowest byte.
    return toBits(add(mul(low >= 0 && high <= 1 ? channel : saturate(channel), 255), 2 ** 23));
  });
  return bytes.reduce((packed, byte, i) => ior(packed, i ? shl(byte, 8 * i) : iand(byte, 0xff)), 0);
}

/** A colour is four bytes. One that may pass 1 is divided by a `brightness`, which takes a column of its own. */
export function spriteColumnsOf({ draw, sprite }: EmitterPlan): Columns {
  if (!draw) return new Columns({});
  const { color0, color1, color2, color3, ...rest } = sprite.outputs;
  const rgb = [color0, color1, color2].map(({ value }) => value as F32);
  const brightness = rgb
    .filter((channel) => rangeOf(channel)[1] > 1)
    .reduce((most, channel) => max(most, channel), 1);
  const color = packColor([
    ...rgb.map((channel) => (brightness === 1 ? channel : mul(channel, div(1, brightness)))),
    color3.value as F32,
  ]);
  // A renderer of batches looks a frame's rectangle up for itself.
  const geometry = Object.entries(rest).filter(([name]) => !/rect\d/i.test(name));
  return new Columns({
    ...Object.fromEntries(geometry),
    color: { type: 'u32', value: color },
    ...(brightness !== 1 && { brightness: { type: 'f32', value: brightness } }),
  });
}
