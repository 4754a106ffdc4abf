import { compose, fromEuler, IDENTITY, type Matrix, multiply } from '../../../math/matrix.js';
import { BUILTIN_MESHES } from '../../../meshes/builtin.js';
import type { MeshRequest } from '../../conversion.js';
import type { Geometry } from '../../shared/types.js';
import type { Fields } from '../files/fields.js';
import { AssetError, isBuiltIn, nameOfObject, type Project, unlessAbsent } from '../files/project.js';
import { CLASS } from '../files/unity-file.js';
import { MIRROR, scaling } from '../scene/frame.js';
import type { SceneObject } from '../scene/scope.js';
import { readFbxMeshes } from './fbx-meshes.js';
import { readMeshAsset } from './mesh-asset.js';

/** The file IDs of Unity's own meshes. */
export const MESH = {
  cube: '10202',
  cylinder: '10206',
  sphere: '10207',
  capsule: '10208',
  plane: '10209',
  quad: '10210',
};

/** One of Iskra's built-in meshes, and the matrix that makes it like Unity's. */
interface Mesh {
  readonly name: string;
  readonly matrix: Matrix;
}

const BUILT_IN = new Map<string, Mesh>([
  [MESH.cube, { name: 'cube', matrix: IDENTITY }],
  [MESH.sphere, { name: 'sphere', matrix: IDENTITY }],
  [MESH.quad, { name: 'plane', matrix: IDENTITY }],
  [MESH.cylinder, { name: 'cylinder', matrix: compose(undefined, undefined, [1, 2, 1]) }],
  [MESH.plane, { name: 'plane', matrix: compose(undefined, fromEuler([-90, 0, 180]), [10, 10, 10]) }],
]);

function geometryOf(
  name: string,
): Required<Pick<MeshRequest, 'normals' | 'uvs' | 'indices'>> & { positions: number[] } {
  const [positions, normals, uvs, indices]: number[][] = [[], [], [], []];
  for (const part of BUILTIN_MESHES[name]()) {
    indices.push(...Array.from(part.indices ?? [], (index) => index + positions.length / 3));
    positions.push(...Array.from(part.positions));
    normals.push(...Array.from(part.normals ?? []));
    uvs.push(...Array.from(part.uvs ?? []));
  }
  return { positions, normals, uvs, indices };
}

/** A sphere whose halves are a unit apart. */
function capsule(): Partial<MeshRequest> {
  const sphere = geometryOf('sphere');
  return {
    ...sphere,
    positions: sphere.positions.map((x, i) => (i % 3 === 1 ? x + (x > 1e-6 ? 0.5 : -0.5) : x)),
  };
}

function requestOf(name: string, { uvs, ...geometry }: Geometry, matrix: Matrix): Partial<MeshRequest> {
  return { name: name || 'mesh', ...geometry, uvs: uvs?.map((x, i) => (i % 2 ? 1 - x : x)), matrix };
}

const fromAsset = (asset: Fields): Partial<MeshRequest> =>
  requestOf(asset.text('m_Name'), readMeshAsset(asset), MIRROR);

/** The name of the mesh that `pointer`, among the fields of `owner`, refers to. It is mirrored in z. */
export function meshOf(pointer: Fields, owner: SceneObject, project: Project): Promise<string> {
  const key = pointer.path;
  const write = (request: Partial<MeshRequest>): Promise<string> =>
    project.conversion.mesh({ key, ...request });

  async function read(): Promise<string> {
    const reference = pointer.reference();
    if (!reference?.guid) {
      const own = owner.follow(pointer);
      if (!own) throw new AssetError('it has no mesh');
      return write(fromAsset(own.fields(key)));
    }
    if (isBuiltIn(reference)) {
      if (reference.id === MESH.capsule) return write({ name: 'capsule', ...capsule() });
      const { name, matrix } = BUILT_IN.get(reference.id) ?? {};
      if (!name) throw new AssetError(`Unity's own mesh ${reference.id} is unknown`);
      return matrix === IDENTITY ? name : write({ name: `unity-${name}`, ...geometryOf(name), matrix });
    }
    const path = await project.pathOf(reference, 'mesh');
    if (/\.(asset|mesh)$/i.test(path))
      return write(fromAsset(await project.object(path, CLASS.mesh, reference.id)));
    const settings = await project.importSettings(path, 'ModelImporter');
    const meshes = settings.child('meshes');
    // Unity mirrors a model in x as it imports it.
    const matrixOf = (scale: number): Matrix => multiply(MIRROR, scaling([-scale, scale, scale]));
    const scale = meshes.number('globalScale', 1);
    if (!/\.fbx$/i.test(path)) return write({ path, matrix: matrixOf(scale) });
    const { unit, parts } = readFbxMeshes(await project.bytes(path), path);
    const named = parts.find(({ name }) => name === nameOfObject(reference.id, settings));
    if (!named && parts.length > 1) pointer.lose('', 'approximated', "the model's first mesh is used");
    const { name, geometry } = named ?? parts[0];
    return write(
      requestOf(name, geometry(), matrixOf(scale * (meshes.flag('useFileScale', true) ? unit : 1))),
    );
  }

  return unlessAbsent(read, (why) => {
    pointer.lose('', 'approximated', `${why}; the built-in "cube" takes its place`);
    return 'cube';
  });
}
