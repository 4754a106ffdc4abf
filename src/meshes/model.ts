// Checks the parts of a mesh, and joins them into one list of triangles with one texture.
import { mixBits } from '../math/hash.js';
import { transformNormal, transformPoint } from '../math/matrix.js';
import { cross, minus, pointAt } from '../math/vector.js';
import { figure } from '../messages/wording.js';
import { CORNER } from '../plan/draw.js';
import { MAX_TRIANGLES } from '../plan/limits.js';
import { TRAITS } from '../plan/models.js';
import type { Mesh, Model } from '../render/batches.js';
import { packImages } from './atlas.js';
import { checkTriangles, type Part, normalize } from './part.js';
import { checkSkin, SkinBuilder, type Skin } from './skin.js';

const WIDTHS = { positions: 3, normals: 3, uvs: 2, colors: 4, joints: 4, weights: 4 } as const;

const isList = (list: unknown): boolean => Array.isArray(list) || ArrayBuffer.isView(list);

const cornersOf = ({ positions, indices }: Part): number => indices?.length ?? positions.length / 3;

function checkPart(part: Part): void {
  const count = part.positions.length / 3;
  if (!Number.isInteger(count)) throw new Error('its positions need three numbers for each vertex');
  for (const key of Object.keys(WIDTHS) as (keyof typeof WIDTHS)[]) {
    const [list, needed] = [part[key], count * WIDTHS[key]];
    if (!list) continue;
    if (list.length !== needed)
      throw new Error(
        `its ${key} have ${figure(list.length)} numbers, but its vertices need ${figure(needed)}`,
      );
    for (let i = 0; i < needed; i++)
      if (!Number.isFinite(list[i]))
        throw new Error(`its ${key} are not finite numbers at vertex ${Math.floor(i / WIDTHS[key])}`);
  }
  checkSkin(part);
  if (cornersOf(part) % 3) throw new Error('its last triangle has fewer than three corners');
  const { indices = [] } = part;
  for (let i = 0; i < indices.length; i++)
    if (!(Number.isInteger(indices[i]) && indices[i] >= 0 && indices[i] < count))
      throw new Error(
        `a triangle names vertex ${Number(indices[i])}, but there are ${figure(count)}, from 0`,
      );
}

/** Adds the vertices that a part's triangles use. With no normals, each corner is a vertex of its own. */
function addPart(part: Part, vertices: number[], indices: number[], skin?: SkinBuilder): void {
  const { positions, normals, uvs, colors, tint = [1, 1, 1, 1] } = part;
  const vertexAt = (corner: number): number => part.indices?.[corner] ?? corner;
  const added = new Map<number, number>();
  for (let corner = 0; corner < cornersOf(part); corner++) {
    const vertex = vertexAt(corner);
    const known = added.get(vertex);
    indices.push(known ?? vertices.length / CORNER.words);
    if (known !== undefined) continue;
    let normal = normals && pointAt(normals, vertex);
    if (normal) added.set(vertex, vertices.length / CORNER.words);
    else {
      const [a, b, c] = [0, 1, 2].map((i) => pointAt(positions, vertexAt(corner - (corner % 3) + i)));
      normal = cross(minus(b, a), minus(c, a));
    }
    const position = pointAt(positions, vertex);
    const matrix = skin ? skin.add(part, vertex, position, normal) : part.matrixAt?.(vertex);
    vertices.push(
      ...(matrix ? transformPoint(matrix, position) : position),
      ...normalize(matrix ? transformNormal(matrix, normal) : normal),
      uvs?.[2 * vertex] ?? NaN,
      uvs?.[2 * vertex + 1] ?? NaN,
      ...tint.map((channel, i) => channel * (colors?.[4 * vertex + i] ?? 1)),
    );
  }
}

/** The least and the greatest of one word of these vertices. */
export function rangeOf(vertices: Float32Array, word: number): [number, number] {
  let [least, most] = [Infinity, -Infinity];
  for (let at = word; at < vertices.length; at += CORNER.words) {
    least = Math.min(least, vertices[at]);
    most = Math.max(most, vertices[at]);
  }
  return [least, most];
}

/** Where a vertex has no uv, the texture lies over the mesh as seen from +z. */
function projectUvs(vertices: Float32Array): void {
  for (const axis of [0, 1]) {
    const [least, most] = rangeOf(vertices, axis);
    for (let at = 0; at < vertices.length; at += CORNER.words) {
      if (!Number.isNaN(vertices[at + CORNER.uv + axis])) continue;
      const share = (vertices[at + axis] - least) / (most - least || 1);
      vertices[at + CORNER.uv + axis] = axis ? 1 - share : share;
    }
  }
}

/** In a closed mesh each edge is shared, so the hashes of the edges cancel. Vertices at one place count as one. */
function isClosed({ vertices, indices }: Mesh): boolean {
  const step = Math.max(...[0, 1, 2].flatMap((axis) => rangeOf(vertices, axis)).map(Math.abs)) / 65521;
  const placeOf = (corner: number): number =>
    [0, 1, 2].reduce(
      (hash, axis) => mixBits(hash + Math.round(vertices[indices[corner] * CORNER.words + axis] / step) + 1),
      0,
    );
  const places = indices.map((_, corner) => placeOf(corner));
  let open = 0;
  places.forEach((from, corner) => {
    const to = places[corner % 3 === 2 ? corner - 2 : corner + 1];
    if (from !== to) open ^= mixBits(mixBits(Math.min(from, to)) + Math.max(from, to));
  });
  return open === 0;
}

export function modelOf(parts: readonly Part[]): Omit<Model, 'warnings'> & { skin?: Skin } {
  if (!parts.every((part) => isList(part?.positions)))
    throw new Error('expected { positions, indices, normals, uvs }, with three numbers for each position');
  const corners = parts.reduce((sum, part) => sum + cornersOf(part), 0);
  checkTriangles(corners / 3);
  if (corners === 0) throw new Error('it has no triangles');
  if (parts.some(({ positions }) => positions.length > 9 * MAX_TRIANGLES))
    throw new Error(`it has more vertices than the limit of ${figure(MAX_TRIANGLES)} triangles can use`);
  parts.forEach(checkPart);

  const [words, indices]: number[][] = [[], []];
  const skin = parts[0].joints && new SkinBuilder(parts[0].pose);
  const ends = parts.map((part) => (addPart(part, words, indices, skin), words.length));
  const mesh = { vertices: Float32Array.from(words), indices: Uint32Array.from(indices) };
  const { vertices } = mesh;
  projectUvs(vertices);
  if (!vertices.every(Number.isFinite)) throw new Error('a transform or a colour in it is not finite');

  const pieces = parts.map(({ image, isTiled }, i) => {
    const own = vertices.subarray(ends[i - 1] ?? 0, ends[i]);
    const ranges = [0, 1].map((axis) => rangeOf(own, CORNER.uv + axis));
    const leavesImage = ranges.some(([least, most]) => least < -1e-3 || most > 1.001);
    return { vertices: own, image, ranges, isTiled: isTiled ?? leavesImage };
  });
  const { image, isTiled } = packImages(pieces.filter((piece) => piece.vertices.length));
  const isColored = vertices.some((word, at) => at % CORNER.words >= CORNER.color && word !== 1);
  const traits =
    (isClosed(mesh) ? TRAITS.closed : 0) | (isTiled ? TRAITS.tiled : 0) | (isColored ? TRAITS.colored : 0);
  return { ...image, mesh, traits, ...(skin && { skin: skin.finish() }) };
}
