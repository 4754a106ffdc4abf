import type { Term, Value } from '../../../compiler/modules/values/schema.js';
import { clamp01 } from '../../../math/clamp.js';
import { short } from '../../shared/numbers.js';
import { type Color, colorTerm, linearToSrgb, srgbToLinear, WHITE, tinted } from '../../shared/colors.js';
import { product } from '../../shared/values.js';
import type { System } from '../system.js';
import { readCurve } from '../values/curve.js';
import { type Gradient, readGradient } from '../values/gradient.js';
import { isZero, type Parameter, readParameter } from '../values/parameter.js';
import { curveValue, drawText, sumText, vectorText } from '../values/print.js';
import { sample } from '../values/sample.js';
import type { Surface } from './surface.js';

/** Godot's turn of the hue is the first, plus the second times its cosine, plus the third times its sine. */
const HUE = [
  [
    [0.299, 0.587, 0.114],
    [0.299, 0.587, 0.114],
    [0.299, 0.587, 0.114],
  ],
  [
    [0.701, -0.587, -0.114],
    [-0.299, 0.413, -0.114],
    [-0.3, -0.588, 0.886],
  ],
  [
    [0.168, 0.33, -0.497],
    [-0.328, 0.035, 0.292],
    [1.25, -1.05, -0.203],
  ],
];

/** The three parts of a colour under a turn of the hue. Godot takes each matrix by columns. */
const hueParts = (color: Color): number[][] =>
  HUE.map((columns) =>
    [0, 1, 2].map((row) => columns.reduce((sum, column, i) => sum + column[row] * color[i], 0)),
  );

function turned(color: Color, turns: number): Color {
  if (!turns) return color;
  const [still, cos, sin] = hueParts(color);
  const angle = 2 * Math.PI * turns;
  return [
    ...still.map((part, i) => Math.max(0, part + cos[i] * Math.cos(angle) + sin[i] * Math.sin(angle))),
    color[3],
  ];
}

const inBytes = (color: Color): Color =>
  color.map((channel) => (channel <= 1 ? Math.round(channel * 255) / 255 : channel));

/** The particle's colour over its life, before its hue turns and its alpha curve acts. */
function lifeColorOf({ process, is2D, isGpu }: System): Gradient {
  const ramp = readGradient(process.resource('color_ramp'));
  const glow = readCurve(process.resource('emission_curve'));
  const { isGodot3 } = process;
  // In Godot 3 a material's ramp takes the place of its colour, and in Godot 4 its colour is made linear.
  const picked = isGodot3 && isGpu && ramp ? WHITE : process.vector('color', WHITE);
  const color = isGpu && !isGodot3 && !is2D ? srgbToLinear(picked) : picked;
  return {
    knots: [ramp, glow].flatMap((each) => each?.knots ?? []),
    at(t) {
      const gain = 1 + (glow?.at(t) ?? 0);
      const result = tinted(tinted(color, ramp?.at(t) ?? WHITE), [gain, gain, gain, 1]);
      return isGodot3 && !isGpu ? result.map(clamp01) : result;
    },
  };
}

function hueOf({ process, isGpu }: System): Parameter | undefined {
  const hue = readParameter(process, 'hue_variation');
  // Godot 4's CPU particles multiply it by 0 where it has no curve.
  return isZero(hue) || (!isGpu && !process.isGodot3 && !hue.curves) ? undefined : hue;
}

/** The sRGB that a colour of a particle shows as. */
export function encoderOf({ particleColor, isSolid }: Surface): (color: Color) => Color {
  if (particleColor === 'none') return () => WHITE;
  return (color) => {
    const shown =
      particleColor === 'srgb' ? color : linearToSrgb(color.map((channel) => Math.max(channel, 0)));
    return isSolid ? [...shown.slice(0, 3), 1] : shown;
  };
}

/** An emission goes into the colour where no texture would multiply it. */
export const foldsEmission = ({ texture, emissionTexture }: Surface): boolean => !texture && !emissionTexture;

/** The particle's colour, with the material's tint. */
export function colorOf(system: System, surface: Surface, opacity: number): Value | undefined {
  const tint = [...surface.tint.slice(0, 3), surface.isSolid ? 1 : surface.tint[3] * opacity];
  const encode = encoderOf(surface);
  const emission = foldsEmission(surface) ? surface.emission : undefined;
  const finish = (color: Color): Color => {
    const shown = tinted(encode(color), tint);
    return emission
      ? linearToSrgb(srgbToLinear(shown).map((channel, i) => channel + (emission[i] ?? 0)))
      : shown;
  };
  if (surface.particleColor === 'none') return plain(colorTerm(inBytes(finish(WHITE))));
  const hue = hueOf(system);
  const [least, most] = hue?.span ?? [0, 0];
  const hueCurve = hue?.curves?.[0];
  const isDrawn = least !== most;
  if (isDrawn) system.attributes.hue = `${drawText([least, most])} * 2 * PI`;

  /** A key of a curve. Where each particle draws its hue, it is an expression. */
  const termOf = ([red, green, blue, alpha, share]: Color, factor: Color): Term => {
    const [still, cos, sin] = hueParts([red, green, blue]).map((part) =>
      vectorText(part.map((x) => Number(x.toFixed(3)))),
    );
    const angle = sumText([[share, 'hue']]);
    const mixed = `max(${still} + ${cos} * cos(${angle}) + ${sin} * sin(${angle}), 0)`;
    const shown = surface.particleColor === 'linear' ? `pow(${mixed}, 0.4545)` : mixed;
    const scale = factor.slice(0, 3).every((part) => part === 1)
      ? ''
      : ` * ${vectorText(factor.slice(0, 3))}`;
    return `vec4(${shown}${scale}, ${short(clamp01(encode([0, 0, 0, alpha])[3] * factor[3]))})`;
  };
  const curveOf = (colors: Gradient, turns: boolean, over?: string): Value => {
    const shareAt = (t: number): number => hueCurve?.at(t) ?? 1;
    const knots = [...colors.knots, ...((turns && hueCurve?.knots) || [])];
    const show = over ? encode : finish;
    const keys =
      turns && isDrawn
        ? sample((t) => [...colors.at(t), shareAt(t)], knots).map(
            ([t, color]) => [t, termOf(color, over ? WHITE : tint)] as const,
          )
        : sample((t) => show(turned(colors.at(t), turns ? most * shareAt(t) : 0)), knots).map(
            ([t, color]) => [t, colorTerm(inBytes(color))] as const,
          );
    return keys.length === 1 ? keys[0][1] : { curve: keys, over };
  };

  const [overLife, atBirth] = [
    lifeColorOf(system),
    readGradient(system.process.resource('color_initial_ramp')),
  ];
  const fade = surface.isSolid ? undefined : readCurve(system.process.resource('alpha_curve'));
  // A turn of a product is the product of the turned colour and a grey.
  const isGrey = [0, 0.25, 0.5, 0.75, 1].map(overLife.at).every(([r, g, b]) => r === g && g === b);
  const turnsAtBirth = !!atBirth && isGrey && !hueCurve;
  if (hue && atBirth && !turnsAtBirth)
    system.process.lose(
      'color_initial_ramp',
      'approximated',
      'it multiplies the colour after the hue is turned, not before',
    );
  return plain(
    product(
      plain(curveOf(overLife, !turnsAtBirth)),
      atBirth && curveOf(atBirth, turnsAtBirth, 'random(0, 1)'),
      fade && [1, 1, 1, curveValue(fade)],
    ),
  );
}

const plain = (color: Value): Value | undefined => (color === '#ffffff' || color === 1 ? undefined : color);
