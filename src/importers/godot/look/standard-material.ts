import { clamp01 } from '../../../math/clamp.js';
import { short } from '../../shared/numbers.js';
import { toLinear, WHITE } from '../../shared/colors.js';
import type { Item } from '../scene/item.js';
import { blendOf, sheetOf, type Surface } from './surface.js';

const [SCISSOR, HASH] = [2, 3];
const ADD = 1;
const NO_SPECULAR = [2, 4];
const SIDES = ['front', 'back', 'both'] as const;
const BILLBOARDS = [undefined, 'plain', 'upright', 'particles'] as const;

/** Read below, or only of use with the scene's lights and shadows, or part of a feature that `LOST` reports. */
const KNOWN = new RegExp(
  '^(albedo_|emission|normal_|vertex_color_|billboard_|particles_anim_|proximity_fade_|alpha_|uv[12]_|texture_|' +
    'flags_|params_|metallic|roughness|orm_|specular_|diffuse_|rim|clearcoat|anisotropy|ao_|subsurf_|backlight|' +
    'transmission|bent_|refraction_|detail_|heightmap_|depth_|distance_fade_|grow|disable_|shadow_|msdf_|stencil_)|' +
    '^(transparency|blend_mode|cull_mode|shading_mode|no_depth_test|render_priority|use_particle_trails|' +
    'use_point_size|point_size|fixed_size|next_pass)$',
);

/** Switches that change the look. */
const LOST = [
  ...['refraction', 'detail', 'heightmap', 'depth'].map((feature) => `${feature}_enabled`),
  ...['fixed_size', 'flags_fixed_size', 'grow', 'params_grow', 'no_depth_test', 'flags_no_depth_test'],
  ...['uv1_triplanar', 'distance_fade_mode', 'stencil_mode', 'next_pass'],
];

function emissionOf(material: Item): Partial<Surface> {
  const energy = material.number(material.isGodot3 ? 'emission_energy' : 'emission_energy_multiplier', 1);
  if (!material.flag('emission_enabled') || energy <= 0) return {};
  return {
    emission: material.vector('emission', [0, 0, 0]).map((channel) => toLinear(channel) * energy),
    emissionTexture: material.resource('emission_texture'),
    emissionEnergy: energy,
    multipliesEmission: material.number('emission_operator') === 1,
  };
}

/** Iskra lights a surface as matt. On a rough one, Godot's rim is even all over, and is lit from any side. */
function lightingOf(material: Item): Pick<Surface, 'translucency'> {
  const { isGodot3 } = material;
  const lose = (key: string): void =>
    material.lose(key, 'dropped', 'particles are lit as matt, with no highlights or reflections');
  const roughness = material.number('roughness', 1);
  const shines =
    material.number(isGodot3 ? 'params_specular_mode' : 'specular_mode') !== NO_SPECULAR[+isGodot3];
  if (material.number('metallic') > 0.5) lose('metallic');
  else if (roughness < 0.5 && shines && material.number('metallic_specular', 0.5) > 0) lose('roughness');
  if (material.flag('clearcoat_enabled')) lose('clearcoat_enabled');
  if (material.flag('ao_enabled') && material.value('ao_texture'))
    material.lose('ao_texture', 'dropped', 'it darkens nothing');

  const rim = material.flag('rim_enabled') ? material.number('rim', 1) : 0;
  const isEven = roughness > 0.9;
  if (rim > 0 && !isEven) material.lose('rim', 'dropped', 'the edges are no brighter than the rest');
  const key = isGodot3 ? 'transmission' : 'backlight';
  const through = material.flag(`${key}_enabled`) ? material.vector(key, [0, 0, 0]) : [];
  return { translucency: clamp01(Math.max(isEven ? rim : 0, ...through)) || undefined };
}

function modulesOf(material: Item, threshold: number | undefined): Surface['modules'] {
  const modules: Surface['modules'] = [];
  const [tile, offset] = [material.vector('uv1_scale', [1, 1]), material.vector('uv1_offset', [0, 0])];
  if (material.value('albedo_texture') && `${tile},${offset}` !== '1,1,0,0')
    modules.push({ type: 'uv', tile, offset });
  if (threshold !== undefined)
    modules.push({ type: 'shade', value: `vec4(color.rgb, step(${short(threshold)}, color.a))` });
  if (material.flag('proximity_fade_enabled') || material.flag('proximity_fade_enable'))
    modules.push({ type: 'soft', value: Math.abs(material.number('proximity_fade_distance', 1)) });
  return modules;
}

/** A `StandardMaterial3D` or an `ORMMaterial3D`, or Godot 3's `SpatialMaterial`. */
export function readStandardMaterial(material: Item): Surface {
  const { isGodot3 } = material;
  const param = (name: string): string => (isGodot3 ? `params_${name}` : name);
  material.loseUnknown(KNOWN);
  for (const key of LOST)
    if (material.value(key)) material.lose(key, 'dropped', 'Iskra has no such material setting');
  const transparency = material.flag('params_use_alpha_scissor')
    ? SCISSOR
    : material.number('transparency', Number(material.flag('flags_transparent')));
  const isCut = transparency === SCISSOR || transparency === HASH;
  if (transparency === HASH)
    material.lose('transparency', 'approximated', 'a cut at half alpha takes the place of the dither');
  const modules = modulesOf(
    material,
    isCut ? material.number(param('alpha_scissor_threshold'), isGodot3 ? 0.98 : 0.5) : undefined,
  );
  const hasAlpha = transparency > 0 || modules!.some(({ type }) => type === 'soft');
  const mode = material.number(param('blend_mode'));
  const isLit = isGodot3 ? !material.flag('flags_unshaded') : material.number('shading_mode', 1) !== 0;

  const billboard = BILLBOARDS[material.number(param('billboard_mode'))];
  const keepsScale = material.flag(param('billboard_keep_scale')) || (isGodot3 && billboard === 'particles');
  const space = material.flag('vertex_color_is_srgb') ? 'srgb' : 'linear';
  return {
    ...(mode === 0 && (isCut || !hasAlpha) ? { blend: 'opaque' } : blendOf(mode)),
    // Without transparency the texture's alpha is not read either.
    ...(mode === ADD && !hasAlpha && material.value('albedo_texture') ? { premultiplied: true } : {}),
    texture: material.resource('albedo_texture'),
    tint: material.vector('albedo_color', WHITE),
    particleColor: material.flag('vertex_color_use_as_albedo') ? space : 'none',
    isSolid: !hasAlpha,
    // What is unshaded shows only its albedo.
    ...(isLit && emissionOf(material)),
    isLit,
    ...(isLit && lightingOf(material)),
    side: SIDES[material.number(param('cull_mode'))],
    normalMap: isLit && material.flag('normal_enabled') ? material.resource('normal_texture') : undefined,
    normalScale: material.number('normal_scale', 1),
    billboard,
    dropsScale: billboard && !keepsScale,
    sheet: billboard === 'particles' ? sheetOf(material) : undefined,
    isSharp: !isGodot3 && material.number('texture_filter', 3) % 2 === 0,
    hasNoFog: material.flag('disable_fog'),
    pointSize: material.number(param('point_size'), 1),
    modules,
    priority: material.number('render_priority'),
  };
}
