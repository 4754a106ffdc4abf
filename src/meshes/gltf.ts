// The triangles of a glTF's scene, in its pose at rest.
import { MathUtils, type Accessor, type Node, type Primitive, type Root } from '@gltf-transform/core';
import { type Matrix, IDENTITY, multiply } from '../math/matrix.js';
import { openGltf } from './gltf-file.js';
import { materialsOf, transformUvs, type Material } from './gltf-material.js';
import { checkTriangles, toSrgb, type Companions, type Part } from './part.js';

const [TRIANGLES, STRIP] = [4, 5];

/** Each node of the scene, with its place in it. */
function placesOf(root: Root): Map<Node, Matrix> {
  const scene = root.getDefaultScene() ?? root.listScenes()[0];
  const tops = scene?.listChildren() ?? root.listNodes().filter((node) => !node.getParentNode());
  const places = new Map<Node, Matrix>(tops.map((node) => [node, node.getMatrix()]));
  for (const [node, place] of places)
    for (const child of node.listChildren()) places.set(child, multiply(place, child.getMatrix()));
  return places;
}

function numbersOf(accessor: Accessor | null): ArrayLike<number> | undefined {
  const array = accessor?.getArray() as ArrayLike<number> | undefined;
  if (!array || !accessor?.getNormalized()) return array;
  const type = accessor.getComponentType();
  return Float32Array.from(array, (x) => MathUtils.decodeNormalizedInt(x, type));
}

function countTriangles(primitive: Primitive): number {
  const corners = (primitive.getIndices() ?? primitive.getAttribute('POSITION'))?.getCount() ?? 0;
  return primitive.getMode() === TRIANGLES ? corners / 3 : Math.max(0, corners - 2);
}

function indicesOf(primitive: Primitive): ArrayLike<number> | undefined {
  const [mode, listed] = [primitive.getMode(), numbersOf(primitive.getIndices())];
  if (mode === TRIANGLES) return listed;
  return Array.from({ length: countTriangles(primitive) }, (_, i) =>
    (mode === STRIP ? [i, i + 1 + (i % 2), i + 2 - (i % 2)] : [i + 1, i + 2, 0]).map(
      (at) => listed?.[at] ?? at,
    ),
  ).flat();
}

function colorsOf(accessor: Accessor | null, isSolid = true): Float32Array | undefined {
  const light = numbersOf(accessor);
  if (!accessor || !light) return undefined;
  const width = accessor.getElementSize();
  return Float32Array.from({ length: accessor.getCount() * 4 }, (_, i) => {
    const channel = light[(i >> 2) * width + (i & 3)];
    return (i & 3) < 3 ? toSrgb(channel) : isSolid || width < 4 ? 1 : channel;
  });
}

/** A skinned vertex goes by its joints, and not by its node. */
function matrixOf(node: Node, primitive: Primitive, places: ReadonlyMap<Node, Matrix>): Part['matrixAt'] {
  const skin = node.getSkin();
  const [joints, weights] = ['JOINTS_0', 'WEIGHTS_0'].map((name) => numbersOf(primitive.getAttribute(name)));
  if (!skin || !joints || !weights) return () => places.get(node) as Matrix;
  const poses = skin
    .listJoints()
    .map((joint, i) =>
      multiply(places.get(joint) ?? IDENTITY, skin.getInverseBindMatrices()?.getElement(i, []) ?? IDENTITY),
    );
  return (vertex) => {
    const slots = [0, 1, 2, 3].map((slot) => 4 * vertex + slot).filter((at) => weights[at]);
    const total = slots.reduce((sum, at) => sum + weights[at], 0);
    return IDENTITY.map((_, i) =>
      slots.reduce((sum, at) => sum + (poses[joints[at]]?.[i] * weights[at]) / total, 0),
    );
  };
}

function partOf(primitive: Primitive, { uv, isSolid, ...look }: Material): Part {
  const uvs = numbersOf(primitive.getAttribute(`TEXCOORD_${uv?.texCoord ?? 0}`));
  return {
    ...look,
    positions: numbersOf(primitive.getAttribute('POSITION')) as ArrayLike<number>,
    indices: indicesOf(primitive),
    normals: numbersOf(primitive.getAttribute('NORMAL')),
    uvs: uvs && transformUvs(uvs, uv),
    colors: colorsOf(primitive.getAttribute('COLOR_0'), isSolid),
  };
}

async function readParts(bytes: Uint8Array, companions: Companions): Promise<Part[]> {
  const file = await openGltf(bytes, companions);
  const root = file.document.getRoot();
  const places = placesOf(root);
  const found: [Node, Primitive][] = [];
  let [triangles, hasLines] = [0, false];
  for (const node of places.keys()) {
    for (const primitive of node.getMesh()?.listPrimitives() ?? []) {
      if (primitive.getMode() < TRIANGLES) hasLines = true;
      else if (primitive.getAttribute('POSITION') && countTriangles(primitive)) {
        checkTriangles((triangles += countTriangles(primitive)));
        found.push([node, primitive]);
      }
    }
  }
  if (hasLines) companions.warn('its points and lines are not drawn');

  const materialOf = materialsOf(file, companions);
  const numbers = new Map(root.listMaterials().map((material, i) => [material as unknown, i]));
  const parts = new Map<Primitive, Part>();
  for (const [, primitive] of found)
    if (!parts.has(primitive))
      parts.set(primitive, partOf(primitive, await materialOf(numbers.get(primitive.getMaterial()))));
  return found.map(([node, primitive]) => ({
    ...(parts.get(primitive) as Part),
    matrixAt: matrixOf(node, primitive, places),
  }));
}

export async function readGltf(bytes: Uint8Array, companions: Companions): Promise<Part[]> {
  try {
    return await readParts(bytes, companions);
  } catch (error) {
    // What is not foreseen shows as one of the language's own errors.
    if ((error as Error).name === 'Error') throw error;
    throw new Error(error instanceof SyntaxError ? 'its JSON is damaged or cut short' : 'it is damaged', {
      cause: error,
    });
  }
}
