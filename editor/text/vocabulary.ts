// What an expression may name, in words for completion and hover.
import { drawPathOf, within } from '../document/draw-paths.js';
import { isRecord, PIXEL_NAMES } from 'iskra/tools';
import type { Path } from '../document/tree.js';

export interface Word {
  label: string;
  type: 'function' | 'variable';
  /** A function's arguments, or where a name comes from. */
  detail?: string;
  info?: string;
}

const FUNCTIONS: Record<string, string> = {
  'abs(x)': 'x without its sign.',
  'min(a, b)': 'The smaller of the two.',
  'max(a, b)': 'The larger of the two.',
  'clamp(x, low, high)': 'x, kept between low and high.',
  'mix(a, b, t)': 'a where t is 0, b where t is 1, and a blend between.',
  'step(edge, x)': '0 where x is below the edge, else 1.',
  'smoothstep(from, to, x)': 'Eases from 0 to 1 as x goes from one edge to the other.',
  'floor(x)': 'x, rounded down.',
  'ceil(x)': 'x, rounded up.',
  'round(x)': 'The nearest whole number.',
  'sign(x)': '-1, 0 or 1.',
  'fract(x)': 'x - floor(x).',
  'mod(x, y)': 'What is left of x after dividing by y, with the sign of y.',
  'sqrt(x)': 'The square root.',
  'pow(x, y)': 'x to the power y. A negative x gives 0, unless y is a whole constant.',
  'exp(x)': 'e to the power x.',
  'log(x)': 'The natural logarithm.',
  'sin(x)': 'The sine of an angle in radians.',
  'cos(x)': 'The cosine of an angle in radians.',
  'tan(x)': 'The tangent of an angle in radians.',
  'atan2(y, x)': 'The angle of a direction, in radians.',
  'length(v)': 'The length of a vector.',
  'distance(a, b)': 'The distance between two points.',
  'normalize(v)': 'The same direction with length 1. A vector of length 0 gives 0.',
  'dot(a, b)': 'The dot product.',
  'cross(a, b)': 'The cross product of two vec3.',
  'noise(p)': 'Smooth noise in -1..1, with features a unit apart. p has one to three components.',
  'curlNoise(p)': 'A smooth flow with no sources or sinks, of a length near 1. p is a vec2 or a vec3.',
  'hsv(h, s, v)': 'Red, green and blue as a vec3, from a hue, a saturation and a value in 0..1.',
  'vec2(x, y)': 'A vector of two components.',
  'vec3(x, y, z)': 'A vector of three components.',
  'vec4(r, g, b, a)': 'A vector of four components, or a colour.',
  'random(a, b)': 'Uniform. Fixed for a particle, and different at each place where it is written.',
  'burstRandom(a, b)': 'Like random, but the same for all particles of one burst.',
  'cycleRandom(a, b)': 'Like random, but the same for all births of one cycle.',
};

const OF_THE_PARTICLE = {
  position: "Where the particle is, in the effect's frame.",
  velocity: "Units a second, in the effect's frame.",
  age: 'Seconds since its birth.',
  lifetime: 'Seconds from its birth to its death.',
  life: 'age ÷ lifetime: 0 at birth and 1 at death.',
  index: "Counts the emitter's births.",
};

const OF_THE_EFFECT = { time: "The instance's clock in seconds.", PI: '3.14159…' };
const OF_THE_CYCLE = {
  cycleTime: 'Seconds since the cycle, or else the schedule, began. For a particle, at its birth.',
  cycleLength: 'Seconds that the cycle lasts, or else the duration.',
  cycleLife: 'cycleTime ÷ cycleLength, from 0 to 1.',
};
const OF_THE_PICTURE = {
  imageAspect: "The width ÷ the height of the shape's picture, or else of the texture.",
  imageCover: 'The mean alpha of that picture, from 0 to 1.',
};
const OF_A_STRIP = { along: '0 at the head of a ribbon, a trail or a beam, and 1 at its tail.' };
const OF_A_PIXEL = {
  uv: 'From (0, 0) at the top left of the surface, or of its flipbook frame, to (1, 1).',
  normal: 'The way that the surface faces: a unit vector in the world.',
};
const COLORS_OF_A_PIXEL = {
  texel: "The texture's colour at this pixel, before the particle's multiplies it.",
  color: "The pixel's colour so far.",
};
/** These modules say where the texture is read, so no colour is known to them. */
const BEFORE_THE_TEXEL: unknown[] = ['uv', 'warp'];
const SAMPLE: Word = {
  label: 'sample',
  type: 'function',
  detail: '(map, uv)',
  info: 'The colour of one of the maps at uv.',
};
const OF_A_CHILD = { parent: 'The parent at the event, as in parent.position.' };
const OF_THE_PARENT = {
  ...OF_THE_PARTICLE,
  size: 'Its size at the event.',
  rotation: 'Its rotation at the event.',
  color: 'Its colour at the event.',
};

const fields = (value: unknown) => (isRecord(value) ? value : {});

const names = (words: Record<string, string>): Word[] =>
  Object.entries(words).map(([label, info]) => ({ label, type: 'variable', info }));

const declared = (group: unknown, detail: string): Word[] =>
  Object.entries(fields(group)).map(([label, value]) => {
    const { description } = fields(value);
    return {
      label,
      type: 'variable',
      detail,
      info: typeof description === 'string' ? description : undefined,
    };
  });

const functions = Object.entries(FUNCTIONS).map(([call, info]): Word => {
  const [label, detail] = call.split(/(?=\()/);
  return { label, type: 'function', detail, info };
});

/** The names of the `maps` of the drawing that `path` lies in. */
export const mapsOf = (path: Path, data: unknown): string[] =>
  Object.keys(fields(within(data, [...drawPathOf(path), 'maps'])));

/** As the engine names them. */
export function emittersOf(data: unknown): Record<string, unknown>[] {
  const { emitters } = fields(data);
  return Array.isArray(emitters)
    ? emitters.map((one, i) => ({ name: `emitter${i + 1}`, ...fields(one) }))
    : [];
}

/** The words that the expression at `path` may use after the text `before`. */
export function wordsAt(path: Path, data: unknown, before: string): Word[] {
  const emitters = emittersOf(data);
  const emitter = emitters[path[1] as number] ?? {};
  if (/\bparent\.$/.test(before)) {
    const parent = emitters.find(({ name }) => name === fields(emitter.from).emitter);
    return [...names(OF_THE_PARENT), ...declared(parent?.attributes, 'attribute')];
  }
  if (before.endsWith('.')) return [];

  const { maps, material } = fields(within(data, drawPathOf(path)));
  const [key, entry] = path.slice(drawPathOf(path).length);
  const module =
    path[2] === 'draw' && key === 'material' && Array.isArray(material) && fields(material[entry as number]);
  if (module && /\bsample\(\s*$/.test(before)) return declared(maps, 'map');

  const shared = [...declared(fields(data).params, 'param'), ...names(OF_THE_EFFECT), ...functions];
  if (emitter.type === 'cells') return shared.filter(({ label }) => !/random/i.test(label));
  const { cycle, duration } = fields(emitter.spawn);
  if (cycle ?? duration) shared.push(...names(OF_THE_CYCLE));
  const { image, text } = fields(emitter.shape);
  if (image ?? text ?? [emitter.draw].flat().find((draw) => fields(draw).texture))
    shared.push(...names(OF_THE_PICTURE));
  if (path[2] === 'spawn') return shared;
  const own = [...declared(emitter.attributes, 'attribute'), ...names(OF_THE_PARTICLE)];
  if (path[2] === 'draw' && String(key).endsWith('Along')) own.unshift(...names(OF_A_STRIP));
  const words = [...own, ...(emitter.from ? names(OF_A_CHILD) : []), ...shared];
  if (!module) return words;
  const ofPixel = names({ ...OF_A_PIXEL, ...(!BEFORE_THE_TEXEL.includes(module.type) && COLORS_OF_A_PIXEL) });
  return [...ofPixel, SAMPLE, ...words.filter(({ label }) => !PIXEL_NAMES.includes(label))];
}
