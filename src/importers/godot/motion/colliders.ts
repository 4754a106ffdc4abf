import { clamp01 } from '../../../math/clamp.js';
import { DEGREES, transformPoint } from '../../../math/matrix.js';
import { short } from '../../shared/numbers.js';
import { decompose, transformKey } from '../../shared/transform.js';
import type { Collider } from '../../shared/types.js';
import type { Placed } from '../scene/place.js';
import { HIDE_ON_CONTACT } from '../spawn.js';
import type { System } from '../system.js';
import { readScale } from '../values/parameter.js';
import { extentsOf, nearest, neighboursOf, seenFrom } from './neighbours.js';

const MAX_BODIES = 16;
const MAX_EDGES = 16;
const MAX_OCCLUDERS = 64;
/** In pixels. An edge needs some thickness to be hit. */
const THINNEST = 0.5;

/** Each body grows by the radius of a particle. */
function radiusOf({ node, process, is2D }: System): number {
  const { span } = readScale(process, true);
  const scale = process.flag('collision_use_scale') ? (span[0] + span[1]) / 2 : 1;
  return Math.abs(node.number('collision_base_size', is2D ? 1 : 0.01) * scale);
}

function bodyOf(system: System, placed: Placed): Collider[] {
  const matrix = seenFrom(system, placed);
  const { position: center, rotation } = transformKey(matrix) ?? {};
  const { scale } = decompose(matrix);
  const reach = extentsOf(placed).map((half, i) => half * Math.abs(scale[i]) + radiusOf(system));
  if (placed.item.type.includes('Sphere')) return [{ type: 'sphere', center, radius: Math.max(...reach) }];
  if (placed.item.type.includes('Box'))
    return [{ type: 'box', center, rotation, size: reach.map((half) => 2 * half) }];
  placed.item.lose(
    '',
    'dropped',
    'Godot bakes this collider from the meshes of the scene; add a plane or a box',
  );
  return [];
}

/** In 2D, particles collide with the outlines of light occluders. Each edge is a capsule. */
async function edgesOf(system: System, nodes: readonly Placed[]): Promise<Collider[]> {
  const occluders = nodes.filter(
    ({ item }) =>
      item.type === 'LightOccluder2D' && item.flag('sdf_collision', true) && item.flag('visible', true),
  );
  const edges: { from: number[]; to: number[]; distance: number }[] = [];
  for (const placed of nearest(system, occluders, MAX_OCCLUDERS)) {
    await placed.item.link(['occluder']);
    const polygon = placed.item.resource('occluder');
    const [list, matrix] = [polygon?.numbers('polygon') ?? [], seenFrom(system, placed)];
    const corner = (i: number): number[] => transformPoint(matrix, [list[2 * i], list[2 * i + 1], 0]);
    const count = Math.floor(list.length / 2);
    for (let i = polygon?.flag('closed', true) ? 0 : 1; i < count; i++) {
      const [from, to] = [corner((i + count - 1) % count), corner(i)];
      edges.push({ from, to, distance: Math.hypot(from[0] + to[0], from[1] + to[1]) });
    }
  }
  if (edges.length > MAX_EDGES) {
    const reason = `of the ${edges.length} edges of the scene's occluders, the ${MAX_EDGES} nearest are kept`;
    system.process.lose('collision_mode', 'approximated', reason);
  }
  const radius = Math.max(radiusOf(system), THINNEST);
  return edges
    .sort((a, b) => a.distance - b.distance)
    .slice(0, MAX_EDGES)
    .map(({ from: [x0, y0], to: [x1, y1] }) => ({
      type: 'capsule',
      center: [short((x0 + x1) / 2), short((y0 + y1) / 2), 0],
      rotation: [0, 0, short(Math.atan2(x0 - x1, y1 - y0) * DEGREES)],
      radius,
      height: Math.hypot(x1 - x0, y1 - y0) + 2 * radius,
    }));
}

export async function collidersOf(system: System, nodes: readonly Placed[]): Promise<Collider[]> {
  const { process, is2D } = system;
  const mode = process.number('collision_mode');
  if (!mode) return [];
  const bodies = is2D
    ? await edgesOf(system, nodes)
    : nearest(system, neighboursOf(system, nodes, 'GPUParticlesCollision'), MAX_BODIES).flatMap((placed) =>
        bodyOf(system, placed),
      );
  const response =
    mode === HIDE_ON_CONTACT
      ? { kill: true }
      : {
          bounce: Math.max(process.number('collision_bounce'), 0),
          friction: clamp01(process.number('collision_friction')),
        };
  return bodies.map((body) => ({ ...body, ...response }));
}
