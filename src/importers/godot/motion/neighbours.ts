import { invert, type Matrix, multiply, transformPoint } from '../../../math/matrix.js';
import { decompose } from '../../shared/transform.js';
import type { Placed } from '../scene/place.js';
import type { System } from '../system.js';

const ALL_LAYERS = 2 ** 32 - 1;

/** Half the sides of a collider or an attractor. Godot 4.0's betas saved them so. */
export function extentsOf({ item }: Placed): number[] {
  if (item.type.includes('Sphere')) return [0, 0, 0].fill(Math.abs(item.number('radius', 1)));
  const size = item.vector(
    'size',
    item.vector('extents', [1, 1, 1]).map((half) => 2 * half),
  );
  return size.map((side) => Math.abs(side) / 2);
}

/** The least and the greatest corner of the box round a moved one. */
function boundsOf(matrix: Matrix, center: readonly number[], extents: readonly number[]): number[][] {
  const middle = transformPoint(matrix, center);
  const reach = [0, 1, 2].map((row) =>
    extents.reduce((sum, half, i) => sum + Math.abs(matrix[4 * i + row]) * half, 0),
  );
  return [-1, 1].map((sign) => middle.map((part, i) => part + sign * reach[i]));
}

/** The nodes of a kind that act on a 3D system: those that touch its `visibility_aabb`, and share a layer. */
export function neighboursOf({ placed, node }: System, nodes: readonly Placed[], kind: string): Placed[] {
  const box = node.vector('visibility_aabb', [-4, -4, -4, 8, 8, 8]);
  const halves = box.slice(3).map((side) => side / 2);
  const [min, max] = boundsOf(
    placed.matrix3D,
    halves.map((half, i) => box[i] + half),
    halves,
  );
  return nodes.filter((other) => {
    if (!other.item.type.startsWith(kind) || !other.item.flag('visible', true)) return false;
    if (!(other.item.number('cull_mask', ALL_LAYERS) & node.number('layers', 1))) return false;
    const [low, high] = boundsOf(other.matrix3D, [0, 0, 0], extentsOf(other));
    return low.every((part, i) => part <= max[i] && high[i] >= min[i]);
  });
}

/** From a node's space to the frame of a system's emitter. */
export const seenFrom = ({ frame, toEffect, is2D }: System, other: Placed): Matrix =>
  multiply(invert(frame), toEffect, is2D ? other.matrix2D : other.matrix3D);

/** The `most` nodes that are nearest to a system. The others are a loss. */
export function nearest(system: System, nodes: readonly Placed[], most: number): Placed[] {
  const distances = new Map(
    nodes.map((node) => [node, Math.hypot(...decompose(seenFrom(system, node)).position)]),
  );
  if (nodes.length > most)
    system.node.lose(
      '',
      'approximated',
      `of ${nodes.length} nodes of a kind that act on it, the ${most} nearest are kept`,
    );
  return [...nodes].sort((a, b) => distances.get(a)! - distances.get(b)!).slice(0, most);
}
