import type { Blend } from '../../shared/types.js';
import type { Reference } from '../files/fields.js';
import { isBuiltIn } from '../files/project.js';
import type { Properties } from './properties.js';

/** What a shader does with a material's properties. The texts are names of those. */
export interface Shading {
  readonly blend: Blend;
  readonly premultiplied?: boolean;
  /** Default: `_MainTex`. */
  readonly texture?: string;
  readonly tint?: string;
  /** The legacy shaders double their tint, so that grey changes nothing. */
  readonly isDoubled?: boolean;
  readonly emission?: readonly [color: string, map: string];
  /** For an opaque one: the alpha under which a pixel is cut out. */
  readonly cutoff?: number;
  readonly isLit?: boolean;
  readonly normalMap?: string;
  readonly ignoresParticleColor?: boolean;
  /** Its edges are soft by `_InvFade`, where the quality settings allow. */
  readonly hasLegacyFade?: boolean;
  /** It has the switches of the standard particle shaders, such as `_ColorMode`. */
  readonly hasParticleOptions?: boolean;
  /** It belongs to the universal or the high definition pipeline. */
  readonly isScriptable?: boolean;
  /** Why it is only roughly kept. */
  readonly loss?: string;
}

type Shader = Shading | ((material: Properties) => Shading);
type Blending = Pick<Shading, 'blend' | 'premultiplied'>;

const [OPAQUE, ALPHA, ADD, MULTIPLY] = (['opaque', 'alpha', 'add', 'multiply'] as const).map((blend) => ({
  blend,
}));
const PREMULTIPLIED: Blending = { blend: 'alpha', premultiplied: true };
const LEGACY = { hasLegacyFade: true };
const TINTED = { ...LEGACY, tint: '_TintColor', isDoubled: true };
const SURFACE = { tint: '_Color', isLit: true, ignoresParticleColor: true };

const emissionOf = (material: Properties): Shading['emission'] =>
  material.hasKeyword('_EMISSION') ? ['_EmissionColor', '_EmissionMap'] : undefined;

const cutoffOf = (material: Properties): number => material.number('_Cutoff', 0.5);

function standard(material: Properties, transparent: Blending): Shading {
  const mode = material.number('_Mode');
  const modes: Blending[] = [OPAQUE, OPAQUE, ALPHA, transparent, ADD, { blend: 'subtract' }, MULTIPLY];
  const cutoff = mode === 1 ? cutoffOf(material) : undefined;
  return { ...(modes[mode] ?? ALPHA), cutoff, tint: '_Color', emission: emissionOf(material) };
}

function universal(material: Properties): Shading {
  // With this keyword the shader multiplies by alpha itself.
  const premultiply = material.hasKeyword('_ALPHAPREMULTIPLY_ON') ? ALPHA : PREMULTIPLIED;
  const transparent = [ALPHA, premultiply, ADD, MULTIPLY][material.number('_Blend')] ?? ALPHA;
  return {
    ...(material.number('_Surface') ? transparent : OPAQUE),
    cutoff: material.number('_AlphaClip') ? cutoffOf(material) : undefined,
    texture: '_BaseMap',
    tint: '_BaseColor',
    emission: emissionOf(material),
    isScriptable: true,
  };
}

function highDefinition(material: Properties, tint: string): Shading {
  const transparent = { 1: ADD, 4: PREMULTIPLIED }[material.number('_BlendMode')] ?? ALPHA;
  return {
    ...(material.number('_SurfaceType') ? transparent : OPAQUE),
    cutoff: material.number('_AlphaCutoffEnable') ? material.number('_AlphaCutoff', 0.5) : undefined,
    texture: `${tint}Map`,
    tint,
    emission: ['_EmissiveColor', '_EmissiveColorMap'],
    ignoresParticleColor: true,
    isScriptable: true,
  };
}

const LIT = { isLit: true, normalMap: '_BumpMap' };
const PARTICLES = { hasParticleOptions: true };
const standardSurface: Shader = (material) => ({ ...standard(material, ALPHA), ...SURFACE, ...LIT });
const universalSurface: Shader = (material) => ({
  ...universal(material),
  ...LIT,
  ignoresParticleColor: true,
});
const universalLitParticles: Shader = (material) => ({ ...universal(material), ...LIT, ...PARTICLES });

/** By file ID. */
const BUILT_IN: Readonly<Record<string, Shader>> = {
  7: { ...OPAQUE, ...SURFACE }, // Diffuse
  30: { ...ALPHA, ...SURFACE }, // Transparent/Diffuse
  45: standardSurface,
  46: standardSurface,
  200: { ...ADD, ...TINTED },
  201: { ...ADD, ...TINTED, loss: 'Additive-Multiply only adds here' },
  202: { blend: 'screen', ...LEGACY }, // Additive (Soft)
  203: { ...ALPHA, ...TINTED },
  205: { ...MULTIPLY, ...LEGACY },
  206: { ...MULTIPLY, ...LEGACY, isDoubled: true, loss: 'Multiply (Double) only darkens here' },
  207: { ...PREMULTIPLIED, ...LEGACY },
  208: { ...ALPHA, isLit: true },
  209: { ...ALPHA, ...TINTED }, // Anim Alpha Blended
  210: (material) => ({ ...standard(material, ALPHA), ...LIT, ...PARTICLES }),
  211: (material) => ({ ...standard(material, PREMULTIPLIED), ...PARTICLES }),
  10703: { ...OPAQUE, ...SURFACE, tint: undefined }, // Mobile/Diffuse
  10720: ADD, // Mobile/Particles
  10721: ALPHA,
  10722: { ...ALPHA, isLit: true },
  10723: MULTIPLY,
  10750: { ...ALPHA, ignoresParticleColor: true }, // Unlit
  10751: (material) => ({ ...OPAQUE, cutoff: cutoffOf(material), ignoresParticleColor: true }),
  10752: { ...OPAQUE, ignoresParticleColor: true },
  10753: { ...ALPHA, tint: '_Color' }, // Sprites/Default
  10755: { ...OPAQUE, texture: '', tint: '_Color', ignoresParticleColor: true }, // Unlit/Color
  10770: { ...ALPHA, tint: '_Color' }, // UI/Default
  10800: { ...ALPHA, tint: '_Color', isLit: true }, // Sprites/Diffuse
};

/** Those of the render pipelines' packages, by GUID. */
const PACKAGED = new Map<string | undefined, Shader>([
  ['0406db5a14f94604a8c57ccfbc9f3b46', (material) => ({ ...universal(material), ...PARTICLES })],
  ['b7839dad95683814aa64166edc107ae2', universalLitParticles],
  ['8516d7a69675844a7a0b7095af7c46af', universalLitParticles], // Simple Lit
  ['933532a4fcc9baf4fa0491de14d08ed7', universalSurface],
  ['8d2bb70cbf9db8d4da26e15b26e74248', universalSurface], // Simple Lit
  [
    '650dd9526735d5b46b79224bc6e94025', // Unlit
    (material) => ({ ...universal(material), emission: undefined, ignoresParticleColor: true }),
  ],
  ['e260cfa7296ee7642b167f1eb5be5023', ALPHA], // Sprite-Lit-Default
  ['13c02b14c4d048fa9653293d54f6e0e1', ALPHA], // Sprite-Unlit-Default
  ['c4edd00ff2db5b24391a4fcb1762e459', (material) => highDefinition(material, '_UnlitColor')],
  [
    '6e4ae4064600d784cac1e41a9e6f2e59',
    (material) => ({ ...highDefinition(material, '_BaseColor'), isLit: true }),
  ],
]);

/** Undefined for a custom shader. */
export function standardShading(material: Properties): Shading | undefined {
  const { shader: reference } = material;
  const shader = reference && (isBuiltIn(reference) ? BUILT_IN[reference.id] : PACKAGED.get(reference.guid));
  return typeof shader === 'function' ? shader(material) : shader;
}

/** A material that comes with Unity, with the file ID of its texture. */
export interface DefaultMaterial {
  readonly shading: Shading;
  readonly textureId?: string;
}

export const DEFAULT_PARTICLES: DefaultMaterial = { shading: ALPHA, textureId: '10307' };
const DEFAULT_SURFACE = { shading: { ...OPAQUE, ...SURFACE } };

const DEFAULT_MATERIALS = new Map<string | undefined, DefaultMaterial>([
  ['10301', { shading: { ...PREMULTIPLIED, ...LEGACY }, textureId: '10300' }],
  ['10302', DEFAULT_SURFACE],
  ['10303', DEFAULT_SURFACE],
  ['10306', { shading: ALPHA }], // Default-Line
  ['10308', DEFAULT_PARTICLES],
  ['10754', { shading: ALPHA }], // Sprites-Default
  // The universal pipeline's ParticlesUnlit, Lit, and its two for sprites.
  ['e823cd5b5d27c0f4b8256e7c12ee3e6d', { ...DEFAULT_PARTICLES, shading: { ...ALPHA, isScriptable: true } }],
  ['31321ba15b8f8eb4c954353edc038b1d', DEFAULT_SURFACE],
  ['a97c105638bdf8b4a8650670310a4cd3', { shading: ALPHA }],
  ['9dfc825aed78fcd4ba02077103263b40', { shading: ALPHA }],
]);

export const defaultMaterial = (reference: Reference): DefaultMaterial | undefined =>
  DEFAULT_MATERIALS.get(isBuiltIn(reference) ? reference.id : reference.guid);
