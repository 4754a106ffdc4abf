import { transformVector } from '../../math/matrix.js';
import { cross, dot, minus } from '../../math/vector.js';
import type { Conversion } from '../conversion.js';
import type { Reader } from '../shared/reader.js';
import { matrixOf, type Axes } from './axes.js';
import type { Nodes } from './nodes.js';
import { directionsOf, type Start } from './shapes.js';
import type { System } from './system.js';

const CENTER = [0, 0, 0];
const MOST_TRIANGLES = 65_536;
/** The share of the births that may move to other triangles before that shows. */
const UNSEEN_SHIFT = 0.1;

function triplesOf(list: Reader): number[][] {
  const numbers = list.items().map((item) => item.number());
  if (numbers.length % 3) list.refuse('expected numbers in threes');
  return Array.from({ length: numbers.length / 3 }, (_, i) => numbers.slice(3 * i, 3 * i + 3));
}

/** Babylon gives each triangle as many births, and Iskra gives them by area. */
function isUneven(areas: readonly number[]): boolean {
  const total = areas.reduce((sum, area) => sum + area, 0);
  return areas.reduce((sum, area) => sum + Math.abs(area / total - 1 / areas.length), 0) / 2 > UNSEEN_SHIFT;
}

/** A `MeshParticleEmitter`. Its mesh gives only the vertices, which lie in the axes of the system's emitter. */
export async function meshStartOf(
  system: System,
  axes: Axes,
  nodes: Nodes,
  conversion: Conversion,
): Promise<Start> {
  const emitter = system.get('particleEmitterType');
  const id = emitter.get('meshId');
  const mesh = nodes.mesh(id);
  const geometry = mesh && nodes.geometryOf(mesh);
  const corners = (geometry?.get('indices').data as unknown[] | undefined)?.length ?? 0;
  if (!geometry || !corners || corners > 3 * MOST_TRIANGLES) {
    const cause = corners ? 'the mesh has too many triangles' : "the mesh's vertices are not in this file";
    id.lose('dropped', `${cause}; particles start at the emitter`);
    return { point: CENTER, direction: directionsOf(emitter, system) };
  }
  const isFixed = axes.every((axis) => typeof axis !== 'string');
  if (!isFixed) id.lose('approximated', 'the mesh does not turn with the parent particle');
  const matrix = matrixOf(axes);
  const placed = (list: Reader): number[][] =>
    triplesOf(list).map((v) => transformVector(matrix, system.mirrored(v)));
  const [vertices, normals] = [placed(geometry.get('positions')), placed(geometry.get('normals'))];
  const triangles = triplesOf(geometry.get('indices'));
  if (triangles.some((triangle) => triangle.some((i) => !vertices[i])))
    geometry.get('indices').refuse('an index is not that of a vertex');

  const areas = triangles.map((triangle) => {
    const [a, b, c] = triangle.map((i) => vertices[i]);
    const face = cross(minus(b, a), minus(c, a));
    // The winding gives Iskra the outside.
    if (dot(face, normals[triangle[0]] ?? CENTER) < 0) triangle.reverse();
    return Math.hypot(...face);
  });
  if (!areas.some(Boolean)) return { point: CENTER, direction: directionsOf(emitter, system) };
  if (isUneven(areas))
    id.lose(
      'approximated',
      'births are spread evenly over the surface, where Babylon gives each triangle as many',
    );
  const name = await conversion.mesh({
    key: id.key,
    name: mesh.get('name').text('emitter'),
    positions: vertices.flat(),
    indices: triangles.flat(),
  });
  const usesNormals = normals.length > 0 && emitter.get('useMeshNormalsForDirection').flag();
  const scale = normals.reduce((sum, normal) => sum + Math.hypot(...normal), 0) / normals.length;
  return {
    shape: { type: 'mesh', mesh: name },
    point: CENTER,
    direction: usesNormals ? scale : directionsOf(emitter, system),
  };
}
