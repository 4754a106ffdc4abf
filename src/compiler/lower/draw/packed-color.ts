import { add, div, iand, ior, max, mul, shl, toBits } from '../../ir/builder.js';
import { isConstant, type F32, type U32 } from '../../ir/graph.js';
import { saturate } from '../../ir/library/scalar.js';
import type { Outputs } from '../../record.js';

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

/** A sprite's colour as the four bytes of a batch. One that may pass 1 is divided by a `brightness`. */
export function lowerPackedColor({ color0, color1, color2, color3 }: Outputs): Outputs {
  const rgb = [color0, color1, color2].map(({ value }) => value as F32);
  const brightness = rgb
    .filter((channel) => rangeOf(channel)[1] > 1)
    .reduce((most, channel) => max(most, channel), 1);
  const color = packColor([
    ...rgb.map((channel) => (brightness === 1 ? channel : mul(channel, div(1, brightness)))),
    color3.value as F32,
  ]);
  return {
    color: { type: 'u32', value: color },
    ...(brightness !== 1 && { brightness: { type: 'f32', value: brightness } }),
  };
}
