// What three.quarks takes from a three.js material. Its own shader ignores most of one, such as its colour.
import type { DrawFile } from '../../compiler/schema/draw.js';
import { quote } from '../../messages/wording.js';
import type { FoundTexture } from '../conversion.js';
import { short } from '../shared/numbers.js';
import type { MaterialModule } from '../shared/types.js';
import type { Assets } from './assets.js';
import type { Reader } from '../shared/reader.js';
import type { System } from './system.js';

export interface Material {
  readonly keys: Pick<DrawFile, 'blend' | 'premultiplied' | 'filter'>;
  readonly modules: MaterialModule[];
  readonly picture?: FoundTexture;
  /** The texture's top row is at v = 0. */
  readonly isUpsideDown: boolean;
  readonly side: 'front' | 'back' | 'both';
  /** A lit mesh works in linear light, and has the material's own colour. */
  readonly isLit: boolean;
  readonly tint: readonly number[];
}

const SIDES = ['front', 'back', 'both'] as const;
const NEAREST = 1003;
const SRGB_ENCODING = 3001;
export const GAMMA = 2.2;

/** A blend, and how the shader's red, green and blue, and its alpha, must change for it. */
interface Blending {
  readonly blend: DrawFile['blend'];
  readonly premultiplied?: true;
  readonly shade?: (rgb: string, alpha: string) => [string, string];
}

const OPAQUE: Blending = { blend: 'opaque', shade: (rgb) => [rgb, '1'] };
const ADD_WHOLE: Blending = { blend: 'add', shade: (rgb) => [rgb, '1'] };
const PREMULTIPLIED: Blending = {
  blend: 'alpha',
  shade: (rgb, a) => [`${rgb} / max(${a}, 0.004)`, `max(${a}, 0.004)`],
};
const DARKEN: Blending = { blend: 'multiply', shade: (rgb) => [`1 - ${rgb}`, '1'] };
const MULTIPLY_OVER: Blending = { blend: 'multiply', premultiplied: true };
const MULTIPLY: Blending = { blend: 'multiply', shade: (rgb) => [rgb, '1'] };

/** By three.js's numbers for the factors of source and destination. */
const CUSTOM = new Map<string, Blending>([
  ['204 205', { blend: 'alpha' }],
  ['204 201', { blend: 'add' }],
  ['201 201', ADD_WHOLE],
  ['201 205', PREMULTIPLIED],
  ['201 200', OPAQUE],
  ['200 202', MULTIPLY],
  ['208 200', MULTIPLY],
  ['208 205', MULTIPLY_OVER],
  ['200 203', DARKEN],
  ['201 203', { blend: 'screen', shade: (rgb) => [rgb, '1'] }],
  ['209 201', { blend: 'screen', shade: (rgb) => [rgb, '1'] }],
]);

function readCustom(field: Reader): Blending {
  const factors = `${field.get('blendSrc').number(204)} ${field.get('blendDst').number(205)}`;
  const [blending, equation] = [CUSTOM.get(factors), field.get('blendEquation').number(100)];
  if (blending && equation === 100) return blending;
  if (blending?.blend === 'add' && equation === 102) return { ...blending, blend: 'subtract' };
  field.get('blending').lose('approximated', 'this custom blending becomes the nearest of "add" and "alpha"');
  return { blend: factors.endsWith('201') ? 'add' : 'alpha' };
}

function readBlending(field: Reader, mode: number, isTransparent: boolean): Blending {
  const isPremultiplied = field.get('premultipliedAlpha').flag();
  if (mode === 0 || (mode === 1 && !isTransparent)) return OPAQUE;
  if (mode === 1) return isPremultiplied ? PREMULTIPLIED : { blend: 'alpha' };
  if (mode === 2) return isPremultiplied ? ADD_WHOLE : { blend: 'add' };
  if (mode === 3) return DARKEN;
  if (mode === 4) return isPremultiplied ? MULTIPLY_OVER : MULTIPLY;
  return mode === 5 ? readCustom(field) : field.get('blending').refuse('expected a whole number from 0 to 5');
}

const channelsOf = (hex: number): number[] => [16, 8, 0].map((shift) => ((hex >> shift) & 255) / 255);

function readLighting(field: Reader): MaterialModule {
  const isShiny = field.get('metalness').number(0) > 0 || field.get('roughness').number(1) < 0.8;
  if (isShiny) field.lose('approximated', 'it is lit as a matt surface, with no highlights or reflections');
  for (const map of ['normalMap', 'emissiveMap', 'alphaMap', 'aoMap', 'envMap'].map((key) => field.get(key)))
    if (map.exists) map.lose('dropped', 'a lit particle keeps only its main texture');
  const glow =
    Math.max(...channelsOf(field.get('emissive').number(0))) * field.get('emissiveIntensity').number(1);
  if (glow <= 0) return { type: 'lit' };
  field.get('emissive').lose('approximated', 'a particle glows in its own colour');
  return { type: 'lit', emissive: Math.min(glow, 1) };
}

function readSoftness({ field, mode }: System): MaterialModule[] {
  const [near, far] = ['softNearFade', 'softFarFade'].map((key) => field.get(key).number(0));
  if (!field.get('softParticles').flag() || mode === 'trail' || far <= 0) return [];
  if (near > 0) field.get('softNearFade').lose('approximated', 'the fade begins at the surface');
  return [{ type: 'soft', value: far }];
}

export async function readMaterial(system: System, assets: Assets): Promise<Material> {
  const own = system.field;
  const material = assets.find('materials', own.get('material'), 'particles are plain and added');
  // Before version 2 a system had a texture and a blending of its own.
  for (const old of ['texture', 'blending', 'transparent']) own.get(old).ignore();
  const field = material ?? own;
  const texture = assets.find(
    'textures',
    field.get(material ? 'map' : 'texture'),
    'particles have no texture',
  );
  const isPlain = !material && !own.get('texture').text('');
  let mode = isPlain ? 2 : field.get('blending').number(1);
  if (system.mode === 'trail') mode ||= 2;
  const blending = readBlending(field, mode, field.get('transparent').flag(!material));

  const type = material?.get('type').text() ?? '';
  if (/Shader|Node/.test(type)) field.lose('approximated', `the ${quote(type)} is drawn as a plain texture`);
  if (!field.get('depthTest').flag(true) && system.mode !== 'trail')
    field.get('depthTest').lose('dropped', "the scene's objects hide these particles, as they do all others");
  const isLit = system.mode === 'mesh' && /^Mesh(Standard|Physical)Material$/.test(type);

  // The plain shader puts out what it reads: an sRGB texture shows as its linear values. A lit one encodes.
  const isSrgb =
    texture?.get('colorSpace').text('') === 'srgb' || texture?.get('encoding').number(0) === SRGB_ENCODING;
  const power = texture && isSrgb !== isLit ? (isLit ? 1 / GAMMA : GAMMA) : 1;
  let rgb = power === 1 ? 'color.rgb' : `color.rgb * pow(max(texel.rgb, 0.001), ${short(power - 1)})`;
  const isRedAlpha = field.get('defines').get('USE_COLOR_AS_ALPHA').exists && system.mode !== 'trail';
  let alpha = isRedAlpha ? `(${rgb}).r`.replace('(color.rgb)', 'color') : 'color.a';
  [rgb, alpha] = blending.shade?.(rgb, alpha) ?? [rgb, alpha];
  const cutoff = system.mode === 'trail' ? 0 : short(field.get('alphaTest').number(0));
  if (cutoff > 0) alpha = `${alpha === '1' ? '' : `${alpha} * `}step(${cutoff}, color.a)`;
  const isShaded =
    rgb !== 'color.rgb' || (alpha !== 'color.a' && (blending.blend !== 'opaque' || texture || cutoff > 0));

  return {
    keys: {
      blend: blending.blend,
      premultiplied: blending.premultiplied,
      ...(texture?.get('magFilter').number(0) === NEAREST && { filter: 'nearest' }),
    },
    modules: [
      ...(isShaded ? [{ type: 'shade', value: `vec4(${rgb}, ${alpha})` } as const] : []),
      ...(isLit ? [readLighting(field)] : []),
      ...readSoftness(system).filter(() => blending.blend !== 'opaque'),
    ],
    picture: texture && (await assets.picture(texture)),
    isUpsideDown: texture?.get('flipY').flag(true) === false,
    side: material ? (SIDES[field.get('side').number(0)] ?? 'both') : 'both',
    isLit,
    tint: isLit
      ? [
          ...channelsOf(field.get('color').number(0xffffff)).map((x) => x ** GAMMA),
          field.get('opacity').number(1),
        ]
      : [1, 1, 1, 1],
  };
}
