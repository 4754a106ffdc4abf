import type { Value } from '../../compiler/modules/values/schema.js';
import { tidy } from '../shared/numbers.js';
import { colorTerm } from '../shared/colors.js';
import type { MaterialModule } from '../shared/types.js';
import type { Pass } from './blend.js';
import { curveOf, expressionOf, readFactors, readKeys } from './gradients.js';
import type { System } from './system.js';
import { factorOf, product, textOf } from './terms.js';

/** With `premultiplied`, a material sees the texel's colour divided by this. */
const DIVISOR = 'max(texel.a, 0.000001)';

/** Each channel of the mask says how much of the texture's counts. The rest is 1. */
function maskOf(system: System, color: Value, texel: string): Value[] {
  const mask = system.get('textureMask').numbers([1, 1, 1, 1]);
  // The GPU's shader has no mask.
  if (system.isGpu || mask.every((x) => x === 1)) return [];
  return [product(color, `mix(#ffffff, ${texel}, ${textOf(mask)})`)];
}

export const hasRamp = (system: System): boolean =>
  !system.isGpu && system.get('useRampGradients').flag() && system.get('rampGradients').items().length > 0;

/** The pixel's alpha, as a share of the way between the two factors of a remap gradient. */
function remapped(system: System, name: string): string {
  const keys = readFactors(system.get(name));
  if (keys.length === 0) return 'color.a';
  const low = expressionOf(keys.map(({ at, ends }) => [at, ends[0]]));
  const width = expressionOf(keys.map(({ at, ends }) => [at, Math.max(1e-6, ends[1] - ends[0])]));
  return `clamp(${low === 0 ? 'color.a' : `(color.a - ${factorOf(low)})`} / ${typeof width === 'number' ? tidy(width) : `(${textOf(width)})`}, 0, 1)`;
}

/** A ramp tints each pixel by its alpha: the densest take its first colour. */
function rampOf(system: System, remapsAlpha: boolean): Value {
  const keys = readKeys(system.get('rampGradients'), (key) => {
    const color = colorTerm([...key.get('color').numbers([1, 1, 1]), 1]);
    return [color, color];
  });
  const ramp = curveOf(
    keys.map(({ at, ends }) => [at, ends[0]]),
    `1 - ${remapped(system, 'colorRemapGradients')}`,
  );
  const alpha = remapsAlpha ? remapped(system, 'alphaRemapGradients') : 'color.a';
  return product(ramp, alpha === 'color.a' ? 'color' : `vec4(color.rgb, ${alpha})`);
}

/** `color` is the particle's. */
export function materialOf(
  system: System,
  { blend, ignoresAlpha, shade }: Pass,
  color: Value,
): MaterialModule[] {
  const mask = maskOf(system, color, ignoresAlpha ? `vec4(texel.rgb * ${DIVISOR}, texel.a)` : 'texel');
  const shades = [...mask, ...(hasRamp(system) ? [rampOf(system, blend !== 'multiply')] : [])];
  if (ignoresAlpha && (shade || shades.length > 0)) {
    if (mask.length === 0) shades.unshift(`vec4(color.rgb * ${DIVISOR}, color.a)`);
    shades.push(shade ?? 'vec4(color.rgb, 1)');
  } else if (shade) shades.push(shade);
  return shades.map((value) => ({ type: 'shade', value }));
}
