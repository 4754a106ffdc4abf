import type { DrawFile } from '../../../compiler/schema/draw.js';
import { toSrgb } from '../../../meshes/part.js';
import { tidy } from '../../shared/numbers.js';
import { unlessEmpty } from '../../shared/collections.js';
import { type Color, linearToSrgb, toLinear } from '../../shared/colors.js';
import type { MaterialModule } from '../../shared/types.js';
import type { Fields, Reference } from '../files/fields.js';
import { AssetError, isBuiltIn, type Project, type ProjectSettings, unlessAbsent } from '../files/project.js';
import { CLASS } from '../files/unity-file.js';
import type { SceneObject } from '../scene/scope.js';
import { customShading } from './custom-shader.js';
import { Properties, readProperties } from './properties.js';
import {
  DEFAULT_PARTICLES,
  type DefaultMaterial,
  defaultMaterial,
  type Shading,
  standardShading,
} from './shaders.js';
import { type Texture, Textures, WHITE } from './textures.js';
import { STAND_IN } from '../../conversion.js';

export interface Material {
  readonly shading: Shading;
  readonly texture: Texture;
  /** Multiplies the particle's colour. */
  readonly tint: Color;
  /** Lower ones are drawn first. */
  readonly queue: number;
  readonly blendsFrames: boolean;
  readonly draw: Pick<
    DrawFile,
    'texture' | 'filter' | 'blend' | 'premultiplied' | 'maps' | 'material' | 'side'
  >;
}

export interface MaterialUse {
  /** An entry of the renderer's `m_Materials`. */
  readonly slot: Fields;
  readonly renderer: SceneObject;
  /** They take the place of its main texture. */
  readonly sprites?: readonly Reference[];
  readonly isStretched?: boolean;
  readonly isMesh?: boolean;
}

const TRANSPARENT_QUEUE = 3000;
const BUILT_IN_GUID = '0000000000000000f000000000000000';

const builtInTexture = ({ textureId }: DefaultMaterial): Reference | undefined =>
  textureId ? { id: textureId, guid: BUILT_IN_GUID } : undefined;

const rgb = (color: Color): string =>
  `vec3(${color
    .slice(0, 3)
    .map((x) => tidy(Number(x.toFixed(4))))
    .join(', ')})`;
const shade = (value: string): MaterialModule => ({ type: 'shade', value });
const brightest = (name: string): string => `max(${name}.r, max(${name}.g, ${name}.b))`;

/** How `_ColorMode` joins the tinted texture and the particle's colour, where that is not a product. */
function colorModeOf(mode: number, tint: Color): string | undefined {
  const [base, own] = [`${rgb(tint)} * texel.rgb`, 'color.rgb / max(texel.rgb, 0.0001)'];
  return [
    undefined,
    `${base} + ${own}`,
    `${base} - ${own}`,
    `mix(2 * ${rgb(tint)} * color.rgb, 1 - 2 * (1 - ${base}) * (1 - ${own}), step(0.5, ${base}))`,
    `${tidy(Math.max(...tint.slice(0, 3)))} * ${brightest('texel')} * color.rgb / max(${brightest('color')}, 0.0001)`,
    `abs(${base} - ${own})`,
  ][mode];
}

function tilingOf(properties: Properties, name: string, isTurned = false): MaterialModule | undefined {
  const { scale, offset } = properties.tiling(name);
  const fromTop = 1 - scale[1] - offset[1];
  const tile = isTurned ? [scale[1], scale[0]] : scale.slice(0, 2);
  const shift = (isTurned ? [offset[1], offset[0]] : [offset[0], fromTop]).map((x) =>
    tidy(x - Math.floor(x)),
  );
  const [isTiled, isShifted] = [tile.some((x) => x !== 1), shift.some(Boolean)];
  if (!isTiled && !isShifted) return undefined;
  return { type: 'uv', tile: isTiled ? tile : undefined, offset: isShifted ? shift : undefined };
}

/** The shaders for particles and sprites cull nothing, unless they have a switch for it. */
function sideOf(shading: Shading, properties: Properties): DrawFile['side'] {
  if ((shading.hasParticleOptions || shading.isScriptable) && properties.has('_Cull'))
    return (['both', 'back'] as const)[properties.number('_Cull')];
  const isForParticles = !shading.ignoresParticleColor && !shading.hasParticleOptions && !shading.loss;
  return isForParticles ? 'both' : undefined;
}

/** Turns a renderer's materials into keys of `draw`. */
export class Materials {
  readonly textures: Textures;

  constructor(
    private readonly project: Project,
    private readonly settings: ProjectSettings,
  ) {
    this.textures = new Textures(project);
  }

  async get(use: MaterialUse): Promise<Material> {
    const standIn = (why: string): Promise<Material> => {
      use.slot.lose('', 'approximated', `${why}; Unity's default particle material takes its place`);
      return this.builtIn(use, DEFAULT_PARTICLES);
    };
    return await unlessAbsent<Material | Promise<Material>>(() => this.read(use), standIn);
  }

  private builtIn(use: MaterialUse, material: DefaultMaterial): Promise<Material> {
    return this.build(
      use,
      new Properties([use.slot.child('none')]),
      material.shading,
      builtInTexture(material),
    );
  }

  private async read(use: MaterialUse): Promise<Material> {
    const { project } = this;
    const reference = use.slot.reference();
    if (!reference) throw new AssetError('it has no material');
    const known = defaultMaterial(reference);
    if (known) return this.builtIn(use, known);
    if (isBuiltIn(reference)) throw new AssetError(`Unity's own material ${reference.id} is unknown`);
    const own = reference.guid
      ? await project.object(await project.pathOf(reference, 'material'), CLASS.material, reference.id)
      : use.renderer.follow(use.slot)?.fields(use.slot.path);
    if (!own) throw new AssetError('its material is not in the file');
    const properties = await readProperties(own, project);
    const shading = standardShading(properties) ?? (await customShading(properties, project));
    // A custom shader with no texture draws a shape of its own, which is seldom a solid square.
    const standIn = shading.loss && !use.isMesh ? builtInTexture(DEFAULT_PARTICLES) : undefined;
    return this.build(use, properties, shading, properties.texture(shading.texture ?? '_MainTex') ?? standIn);
  }

  private async build(
    use: MaterialUse,
    properties: Properties,
    shading: Shading,
    main?: Reference,
  ): Promise<Material> {
    const { isLinear, hasSoftParticles } = this.settings;
    const keyOf = (name: string): string => `${properties.name || use.slot.path}.${name}`;
    const lose = (name: string, reason: string): void =>
      this.project.conversion.lose(keyOf(name), 'approximated', reason);
    const option = (name: string): number => (shading.hasParticleOptions ? properties.number(name) : 0);
    const textureOf = (reference: Reference, name: string): Promise<Texture> =>
      this.textures.get(reference, keyOf(name), use.isStretched);
    if (shading.loss) lose('m_Shader', shading.loss);

    const mainName = shading.texture ?? '_MainTex';
    const { sprites = [] } = use;
    const reference = sprites.at(0) ?? main;
    const packed = sprites.some(({ guid }) => guid !== sprites[0].guid)
      ? await this.textures.packed(sprites, keyOf(mainName), use.isStretched)
      : undefined;
    const texture = packed ?? (reference ? await textureOf(reference, mainName) : WHITE);
    const maps: Record<string, string> = {};
    const modules = [reference && tilingOf(properties, mainName, texture.isTurned)];

    let tint: Color = properties.color(shading.tint ?? '', shading.tint && shading.isDoubled ? 0.5 : 1);
    if (shading.isDoubled) tint = tint.map((x, i) => (isLinear && i < 3 ? toSrgb(2 * toLinear(x)) : 2 * x));
    const mode = option('_ColorMode');
    const joined = shading.ignoresParticleColor ? `${rgb(tint)} * texel.rgb` : colorModeOf(mode, tint);
    if (joined && [1, 2, 5].includes(mode))
      lose('_ColorMode', "where a channel of the texture is 0, the particle's colour does not show in it");
    let [color, alpha] = [
      joined ?? 'color.rgb',
      shading.ignoresParticleColor ? `${tidy(tint[3])} * texel.a` : 'color.a',
    ];
    if (tint[3] > 1.001 && !shading.ignoresParticleColor) alpha = `min(1, ${tidy(tint[3])} * color.a)`;
    tint = [
      ...(joined ? [1, 1, 1] : tint.slice(0, 3)),
      shading.ignoresParticleColor ? 1 : Math.min(1, tint[3]),
    ];

    const [glowName, glowMapName] = shading.emission ?? ['', ''];
    const glow = properties.color(glowName, 0).slice(0, 3);
    if (glow.some((x) => x > 0)) {
      const map = properties.texture(glowMapName);
      const isMain = map?.guid === main?.guid && map?.id === main?.id;
      if (map && !isMain) maps.emission = (await textureOf(map, glowMapName)).texture;
      const factor = map ? ` * ${isMain ? 'texel' : 'sample(emission, uv)'}.rgb` : '';
      // An HDR colour is saved in linear light.
      color += ` + ${rgb(isLinear ? linearToSrgb(glow) : glow)}${factor}`;
    }
    if (color !== 'color.rgb' || alpha !== 'color.a') modules.push(shade(`vec4(${color}, ${alpha})`));
    const isOpaque = shading.blend === 'opaque';
    if (shading.cutoff !== undefined) {
      const kept = `step(${tidy(shading.cutoff)}, color.a)`;
      modules.push(shade(`vec4(color.rgb, ${isOpaque ? kept : `color.a * ${kept}`})`));
    } else if (isOpaque && reference) {
      // Iskra would cut out what is clear in the texture.
      modules.push(shade('vec4(color.rgb, 1)'));
    }

    if (shading.isLit) {
      const map = properties.texture(shading.normalMap ?? '');
      const bumps = map && (await textureOf(map, shading.normalMap!));
      if (bumps && bumps !== STAND_IN) maps.normals = bumps.texture;
      const emissive = glow.some((x) => x > 0) && !properties.texture(glowMapName);
      modules.push({
        type: 'lit',
        normalMap: maps.normals && 'normals',
        emissive: emissive ? Math.min(1, Math.max(...glow)) : undefined,
      });
    }
    if (shading.hasLegacyFade && hasSoftParticles)
      modules.push({ type: 'soft', value: 1 / Math.max(0.01, properties.number('_InvFade', 1)) });
    if (option('_SoftParticlesEnabled') && !isOpaque)
      modules.push({
        type: 'soft',
        value: Math.max(0, properties.number('_SoftParticlesFarFadeDistance', 1)),
      });
    if (option('_CameraFadingEnabled') && !isOpaque)
      lose('_CameraFadingEnabled', 'particles do not fade near the camera');
    if (option('_DistortionEnabled') && !isOpaque) lose('_DistortionEnabled', 'the scene behind is not bent');

    const material = modules.filter((module) => module !== undefined);
    return {
      shading,
      texture,
      tint,
      queue: properties.queue < 0 ? TRANSPARENT_QUEUE : properties.queue,
      blendsFrames: !!(option('_FlipbookMode') || option('_FlipbookBlending')),
      draw: {
        texture: texture.texture,
        filter: texture.filter,
        blend: shading.blend === (use.isMesh ? 'opaque' : 'alpha') ? undefined : shading.blend,
        premultiplied: shading.premultiplied,
        side: use.isMesh ? sideOf(shading, properties) : undefined,
        maps: unlessEmpty(maps),
        material: unlessEmpty(material),
      },
    };
  }
}
