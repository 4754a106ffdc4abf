import { EffectError } from '../../../messages/errors.js';
import { quote } from '../../../messages/wording.js';
import type { Item } from '../scene/item.js';
import type { System } from '../system.js';
import type { Curve } from '../values/curve.js';
import { readCurve } from '../values/curve.js';
import { readSurface, surfacesOf } from './array-mesh.js';
import { PRIMITIVES, trailLengthOf } from './primitives.js';
import { FACE_Y, FACE_Z } from './turn.js';

/** What is drawn for each particle. */
export type Body =
  | { kind: 'quad'; size: number[]; face: number; pivot?: number[] }
  | { kind: 'trail'; width: number; profile?: Curve; segments: number }
  | { kind: 'point' }
  | { kind: 'mesh'; mesh: string; size: number[]; isRound?: boolean; isInsideOut?: boolean }
  | { kind: 'lost' };

export interface Pass {
  readonly source: Item;
  readonly body: Body;
  readonly material?: Item;
}

/** The axes along which a quad's width and height lie, for each way that it may face. */
export const QUAD_AXES = [
  [2, 1],
  [0, 2],
  [0, 1],
];
const MAX_PASSES = 4;

function quadOf(mesh: Item): Body {
  const isPlane = mesh.type === 'PlaneMesh';
  const face =
    [0, 1, 2].find((axis) => axis === mesh.number('orientation', isPlane ? FACE_Y : FACE_Z)) ?? FACE_Z;
  const size = mesh.vector('size', isPlane ? [2, 2] : [1, 1]);
  const offset = mesh.vector('center_offset', [0, 0, 0]);
  if (offset[face]) mesh.lose('center_offset', 'approximated', 'only the offset within the plane is kept');
  const pivot = QUAD_AXES[face].map((axis, i) => ((axis === 2 ? 1 : -1) * offset[axis]) / (size[i] || 1));
  return { kind: 'quad', size, face, pivot: pivot.some(Boolean) ? pivot : undefined };
}

function trailOf(mesh: Item): Body {
  const width = mesh.type === 'TubeTrailMesh' ? 2 * mesh.number('radius', 0.5) : mesh.number('size', 1);
  return {
    kind: 'trail',
    width,
    profile: readCurve(mesh.resource('curve')),
    segments: mesh.number('sections', 5),
  };
}

async function bodyOf(mesh: Item, { node, placed }: System): Promise<Body> {
  const { conversion } = node.project;
  const { type, label: key, file } = mesh;
  if (file && /\.(obj|glb|gltf)$/i.test(file.path))
    return { kind: 'mesh', mesh: await conversion.mesh({ key, path: file.path }), size: [1, 1, 1] };
  if (file?.fault) throw new Error(file.fault);
  if (type.endsWith('TrailMesh') && node.flag('trail_enabled')) return trailOf(mesh);
  if (type === 'QuadMesh' || type === 'PlaneMesh') return quadOf(mesh);
  if (type === 'RibbonTrailMesh')
    return { kind: 'quad', size: [mesh.number('size', 1), trailLengthOf(mesh)], face: FACE_Z };
  if (type === 'PointMesh') return { kind: 'point' };
  const geometry = PRIMITIVES.get(type)?.(mesh);
  if (!geometry) throw new Error(`a ${quote(type)} is not converted`);
  const name = await conversion.mesh({ key, name: placed.name, ...geometry });
  return {
    kind: 'mesh',
    mesh: name,
    size: [1, 1, 1],
    isRound: type === 'SphereMesh',
    isInsideOut: mesh.flag('flip_faces'),
  };
}

/** An `ArrayMesh` has a pass for each of its surfaces. */
async function passesOfMesh(source: Item, system: System): Promise<Pass[]> {
  const passes: Pass[] = [];
  try {
    for (const [key, fields] of surfacesOf(source).slice(0, 2 * MAX_PASSES + 1)) {
      const geometry = readSurface(fields, source.isGodot3);
      const mesh = await source.project.conversion.mesh({
        key: source.label,
        name: system.placed.name,
        ...geometry,
      });
      const material = source.resource(key, fields.get('material') ?? null);
      passes.push({ source, body: { kind: 'mesh', mesh, size: [1, 1, 1] }, material });
    }
    return passes.length > 0
      ? passes
      : [{ source, body: await bodyOf(source, system), material: source.resource('material') }];
  } catch (error) {
    if (error instanceof EffectError) throw error;
    source.lose('', 'approximated', `${(error as Error).message}; a simple shape takes its place`);
    return [{ source, body: { kind: 'lost' }, material: source.resource('material') }];
  }
}

/** What a 3D system draws, in order. */
export async function passesOf(system: System): Promise<Pass[]> {
  const { node, isGpu } = system;
  const count = Math.min(node.number('draw_passes', 1), MAX_PASSES);
  const keys = isGpu ? Array.from({ length: count }, (_, i) => `draw_pass_${i + 1}`) : ['mesh'];
  const passes: Pass[] = [];
  for (const mesh of keys.map((key) => node.resource(key)))
    if (mesh) passes.push(...(await passesOfMesh(mesh, system)));
  if (node.value('material_overlay'))
    node.lose('material_overlay', 'dropped', 'a second material is not drawn');
  const override = node.resource('material_override');
  return override ? passes.map((pass) => ({ ...pass, material: override })) : passes;
}
