import type { Value } from '../../../compiler/modules/values/schema.js';
import type { DrawFile } from '../../../compiler/schema/draw.js';
import type { Material, MaterialUse } from '../materials/material.js';
import { meshOf } from '../meshes/meshes.js';
import type { System } from '../system.js';
import { sidesOf } from './appearance.js';
import { orientationOf } from './orientation.js';
import { flipOf, sheetOf, spritesOf } from './texture-sheet.js';

/** How particles, or their trails, are drawn with one material. */
export interface Drawing {
  readonly draws: readonly DrawFile[];
  readonly material: Material;
  readonly rotation?: Value;
}

/** Unity's default only keeps a particle from filling the screen, and no effect is made for it. */
const USUAL_MAX_SIZE = 0.5;

function sortOf({ renderer }: System, { shading }: Material): DrawFile['sort'] {
  // In what only adds, darkens or writes depth, no order shows.
  if (shading.blend !== 'alpha') return undefined;
  const sort = renderer.choice('m_SortMode', ['none', 'depth', 'newest', 'none', 'depth', 'depth', 'depth']);
  return sort === 'none' ? undefined : sort;
}

/** The factor that gives a quad the sides that it has in Unity. */
function sidesFactorOf(system: System, isSquare: boolean): Value | undefined {
  const { mode, renderer } = system;
  if (mode === 'stretched') return [1, renderer.number('m_LengthScale', 2)];
  // Unity draws these two with the size as their diagonal.
  const factor = mode === 'horizontal' || mode === 'vertical' ? Math.SQRT1_2 : 1;
  if (!isSquare && sidesOf(system) === 1) return [factor, factor];
  return factor === 1 ? undefined : factor;
}

function quadKeysOf(system: System, isSquare: boolean): DrawFile {
  const { mode, renderer, speed } = system;
  const [x, y, z] = renderer.vector('m_Pivot');
  if (z) renderer.lose('m_Pivot.z', 'dropped', 'particles are not moved along their normal');
  const [least, most] = [
    renderer.number('m_MinParticleSize'),
    renderer.number('m_MaxParticleSize', USUAL_MAX_SIZE),
  ];
  const keys = {
    size: sidesFactorOf(system, isSquare),
    pivot: x || y ? [-x, -y] : undefined,
    minSize: Math.min(least, most) > 0 ? Math.min(least, most) : undefined,
    maxSize: most < USUAL_MAX_SIZE ? Math.max(0, most) : undefined,
  };
  if (mode !== 'stretched') return keys;
  if (renderer.number('m_CameraVelocityScale'))
    renderer.lose('m_CameraVelocityScale', 'dropped', "the camera's motion stretches nothing");
  const [length, stretch] = [renderer.number('m_LengthScale', 2), renderer.number('m_VelocityScale') / speed];
  // The streak lies behind the particle, unless its stretching is freeform.
  const head = renderer.flag('m_FreeformStretching') ? 0 : 0.5;
  return {
    ...keys,
    // Unity's limits hold the width, and Iskra's the longer side, before the speed stretches it.
    minSize: keys.minSize && keys.minSize * Math.max(1, Math.abs(length)),
    maxSize: keys.maxSize && keys.maxSize * Math.max(1, Math.abs(length)),
    pivot: [-x, head - (length ? y / length : 0)],
    stretch: (length < 0 ? -stretch : stretch) || undefined,
  };
}

/** A particle has one of up to four meshes. Each is drawn by itself, at a size of 0 for the other particles. */
async function meshesOf(system: System): Promise<DrawFile[]> {
  const { renderer, rendererObject, scene } = system;
  if (renderer.vector('m_Pivot').some(Boolean))
    renderer.lose('m_Pivot', 'dropped', 'a mesh turns about its own origin');
  const slots = ['', '1', '2', '3'].filter((slot) => !slot || renderer.reference(`m_Mesh${slot}`));
  const weights = slots.map((slot) => Math.max(1e-6, renderer.number(`m_MeshWeighting${slot}`, 1)));
  if (slots.length > 1)
    system.attributes.meshIndex = {
      pick: slots.map((_, i) => i),
      weights: renderer.flag('m_MeshDistribution') ? weights : undefined,
    };
  const meshes: DrawFile[] = [];
  for (const [i, slot] of slots.entries()) {
    const mesh = await meshOf(renderer.child(`m_Mesh${slot}`), rendererObject!, scene.project);
    meshes.push({ mesh, size: slots.length > 1 ? `meshIndex == ${i} ? 1 : 0` : undefined });
  }
  return meshes;
}

/** The material in one of the renderer's slots. */
export function materialOf(system: System, index: number, use: Partial<MaterialUse> = {}): Promise<Material> {
  const { renderer, rendererObject, scene } = system;
  const slot = renderer.list('m_Materials').at(index) ?? renderer.child(`m_Materials[${index}]`);
  return scene.materials.get({ slot, renderer: rendererObject!, ...use });
}

/** How the particles themselves are drawn, if they are. */
export async function particlesOf(system: System): Promise<Drawing | undefined> {
  const { mode, renderer } = system;
  if (mode === 'none') return undefined;
  const isMesh = mode === 'mesh';
  const material = await materialOf(system, 0, {
    sprites: spritesOf(system),
    isStretched: mode === 'stretched',
    isMesh,
  });
  const { flipbook, aspect, keepsAspect } = sheetOf(system, material);
  const forms = isMesh ? await meshesOf(system) : [quadKeysOf(system, !!keepsAspect || aspect === 1)];
  const isRound = forms.every(({ mesh }) => mesh === 'sphere');
  const { rotation, draw } = orientationOf(system, isRound);
  if (renderer.flag('m_MaskInteraction'))
    renderer.lose('m_MaskInteraction', 'dropped', 'no sprite mask hides particles');
  const flip = flipOf(system, material.texture.isTurned);
  return {
    material,
    rotation,
    draws: forms.map((keys) => ({
      ...draw,
      ...material.draw,
      ...keys,
      flipbook,
      flip,
      sort: sortOf(system, material),
    })),
  };
}
