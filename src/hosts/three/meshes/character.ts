// Copies a mesh with its materials, or all the meshes of an object, in the object's own frame.
import { ClampToEdgeWrapping, Color, SRGBColorSpace, Vector2 } from 'three';
import type { BufferGeometry, Matrix4, Texture } from 'three';
import type { PartsSource } from '../../../loading/assets/mesh.js';
import type { Part } from '../../../meshes/part.js';
import { quote } from '../../../messages/wording.js';
import type { Pixels } from '../../../render/batches.js';
import type { MeshSource } from '../../../runtime/load-options.js';
import { copyGeometry, numbersOf } from './geometry.js';
import type { MaterialSnapshot, MeshSnapshot, ObjectSnapshot } from './object-snapshot.js';
import { isSkinned, Rig, type Joint } from './rig.js';
import { toPixels } from '../textures.js';

/** A part whose texture has yet to be read. */
interface Piece extends Part {
  readonly map?: Texture | undefined;
  readonly isSolid: boolean;
}

/** With the morph targets as they were mixed. */
function morphed(
  { geometry, influences }: MeshSnapshot,
  name: 'position' | 'normal',
): Float32Array | undefined {
  const base = numbersOf(geometry.attributes[name], 3);
  const mixed = base?.slice();
  geometry.morphAttributes[name]?.forEach((target, i) => {
    const influence = influences[i];
    if (!base || !mixed || !influence) return;
    numbersOf(target, 3)?.forEach(
      (x, at) => (mixed[at] += influence * (geometry.morphTargetsRelative ? x : x - base[at])),
    );
  });
  return mixed;
}

/** Adds the joints that move this part to `all`, and names them by their places there. */
function jointsOf(
  { mesh, geometry }: MeshSnapshot,
  part: number,
  all: Joint[],
): Pick<MeshSource, 'joints' | 'weights'> {
  const { position, skinIndex, skinWeight } = geometry.attributes;
  const [bones, weights] = [skinIndex, skinWeight].map((attribute) => numbersOf(attribute, 4, 0));
  if (!isSkinned(mesh) || !bones || !weights) {
    const joints = new Float32Array(4 * position.count).fill(all.push({ part, bone: undefined }) - 1);
    return { joints, weights: joints.map((_, i) => +(i % 4 === 0)) };
  }
  const places: number[] = [];
  const joints = bones.map((bone, i) =>
    weights[i] || i % 4 === 0 ? (places[bone] ??= all.push({ part, bone }) - 1) : 0,
  );
  return { joints, weights };
}

function uvsOf({ attributes }: BufferGeometry, map: Texture): Float32Array | undefined {
  const uvs = numbersOf(attributes[`uv${map.channel || ''}`], 2);
  if (map.matrixAutoUpdate) map.updateMatrix();
  const uv = new Vector2();
  for (let at = 0; uvs && at < uvs.length; at += 2) {
    uv.fromArray(uvs, at).applyMatrix3(map.matrix);
    uvs.set([uv.x, 1 - uv.y], at);
  }
  return uvs;
}

function pieceOf(source: MeshSource, geometry: BufferGeometry, material: MaterialSnapshot): Piece {
  const { color, map, transparent, opacity, alphaTest, vertexColors } = material;
  const { r, g, b } = color?.getRGB(new Color(), SRGBColorSpace) ?? new Color();
  const isSolid = !transparent && !alphaTest;
  const colors = vertexColors ? (source.colors as Float32Array | undefined) : undefined;
  return {
    ...source,
    colors: isSolid ? colors?.map((x, i) => (i % 4 === 3 ? 1 : x)) : colors,
    tint: [r, g, b, isSolid ? 1 : opacity],
    isSolid,
    ...(map && {
      map,
      uvs: uvsOf(geometry, map),
      isTiled: map.wrapS !== ClampToEdgeWrapping || map.wrapT !== ClampToEdgeWrapping,
    }),
  };
}

function piecesOf(mesh: MeshSnapshot, part: number, joints: Joint[]): Piece[] {
  const { geometry, material } = mesh;
  const whole = {
    ...copyGeometry(geometry),
    positions: morphed(mesh, 'position') as Float32Array,
    normals: morphed(mesh, 'normal'),
    ...jointsOf(mesh, part, joints),
  };
  if (!Array.isArray(material)) return [pieceOf(whole, geometry, material)];
  return geometry.groups.flatMap(({ start, count, materialIndex = 0 }) => {
    const [from, to] = [start, start + count].map((corner) => Math.max(0, corner - geometry.drawRange.start));
    const indices = (whole.indices as Uint32Array).subarray(from, to);
    return material[materialIndex] ? pieceOf({ ...whole, indices }, geometry, material[materialIndex]) : [];
  });
}

/** Each texture is read once. One that cannot be read is left out, since the mesh is of use without it. */
async function withImages(pieces: readonly Piece[], warn: (message: string) => void): Promise<Part[]> {
  const read = async (map: Texture, isSolid: boolean): Promise<Pixels | undefined> => {
    try {
      const [pixels] = Object.values(await toPixels({ [map.name || 'map']: map })) as Pixels[];
      for (let i = 3; isSolid && i < pixels.data.length; i += 4) pixels.data[i] = 255;
      return pixels;
    } catch (error) {
      return void warn((error as Error).message);
    }
  };
  const images = new Map<string, Promise<Pixels | undefined>>();
  return Promise.all(
    pieces.map(async ({ map, isSolid, ...part }) => {
      const key = `${map?.id} ${isSolid}`;
      if (map && !images.has(key)) images.set(key, read(map, isSolid));
      return { ...part, image: await images.get(key) };
    }),
  );
}

/** There is a rig only if some part is skinned. */
export function copyCharacter({
  object,
  parts: copies,
  places,
}: ObjectSnapshot): PartsSource & { rig: Rig | undefined } {
  const meshes = copies.map(({ mesh }) => mesh);
  const joints: Joint[] = [];
  const pieces = copies.flatMap((copy, part) => piecesOf(copy, part, joints));
  const rig = new Rig(object, meshes, joints);
  const pose = rig.poseOf((node) => places.get(node) as Matrix4).slice();
  const hasSkin = meshes.some(isSkinned);
  const placed = (piece: Piece): Piece => {
    const at = 16 * (piece.joints as Float32Array)[0];
    const matrix = [...pose.subarray(at, at + 16)];
    return { ...piece, joints: undefined, weights: undefined, matrixAt: () => matrix };
  };
  const parts = hasSkin ? pieces.map((piece) => ({ ...piece, pose })) : pieces.map(placed);
  const instanced = meshes.find((mesh) => 'isInstancedMesh' in mesh || 'isBatchedMesh' in mesh);
  const readParts: PartsSource['readParts'] = async (hasMaterials, warn) => {
    if (instanced)
      throw new Error(
        `its part ${quote(instanced.name)} is an InstancedMesh or a BatchedMesh; give plain meshes`,
      );
    return hasMaterials ? withImages(parts, warn) : parts.map((part) => ({ ...part, tint: undefined }));
  };
  return { readParts, rig: hasSkin ? rig : undefined };
}
