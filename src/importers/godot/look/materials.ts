import { WHITE, tinted } from '../../shared/colors.js';
import { Item } from '../scene/item.js';
import { ancestryOf } from '../scene/place.js';
import type { System } from '../system.js';
import { readShaderMaterial } from './shader-material.js';
import { readStandardMaterial } from './standard-material.js';
import { blendOf, sheetOf, type Surface } from './surface.js';
import type { Textures } from './textures.js';

const DEFAULT_3D: Surface = {
  blend: 'opaque',
  tint: [0.8, 0.8, 0.8, 1],
  particleColor: 'none',
  isSolid: true,
  isLit: true,
};
const LOST: Surface = { blend: 'alpha', tint: WHITE, particleColor: 'linear', standIn: 'soft' };

export async function surfaceIn3D(
  material: Item | undefined,
  isQuad: boolean,
  textures: Textures,
): Promise<Surface> {
  if (!material) return DEFAULT_3D;
  if (material.file?.fault) {
    material.lose('', 'dropped', material.file.fault);
    return { ...LOST, billboard: isQuad ? 'particles' : undefined };
  }
  return material.type === 'ShaderMaterial'
    ? readShaderMaterial(material, isQuad, textures)
    : readStandardMaterial(material);
}

/** A node's `texture_filter` is 0 to take its parent's, and in the end the project's. */
async function isSharpIn2D({ placed, node }: System): Promise<boolean> {
  const filter = ancestryOf(placed)
    .map(({ item }) => item.number('texture_filter'))
    .reverse()
    .find(Boolean);
  if (filter) return filter % 2 === 1;
  const setting = await node.project.setting('textures/canvas_textures/default_texture_filter');
  return setting === '0' || setting === '3';
}

export async function surfaceIn2D(system: System, textures: Textures): Promise<Surface> {
  const { placed, node } = system;
  let holder = placed;
  while (holder.parent && holder.item.flag('use_parent_material')) holder = holder.parent;
  await holder.item.link(['material']);
  const material = holder.item.resource('material') ?? new Item(node.project, '', '', []);
  if (material.file?.fault) material.lose('', 'dropped', material.file.fault);
  const custom =
    material.type === 'ShaderMaterial' ? await readShaderMaterial(material, true, textures) : undefined;
  const own = tinted(node.vector('self_modulate', WHITE), placed.modulate);
  // An alpha of 0 hides it until a script or an animation shows it.
  const tint = [...own.slice(0, 3), own[3] || 1];
  return {
    ...(custom
      ? { blend: custom.blend, premultiplied: custom.premultiplied }
      : blendOf(material.number('blend_mode'))),
    texture: node.resource('texture') ?? custom?.texture,
    tint,
    particleColor: 'srgb',
    sheet: material.flag('particles_animation') ? sheetOf(material) : undefined,
    isSharp: await isSharpIn2D(system),
  };
}
