import { compose, DEGREES, fromEuler, IDENTITY, invert, multiply, type Matrix } from '../shared/transform.js';
import type { Reader } from '../shared/reader.js';

const ZERO = [0, 0, 0];

function ownMatrixOf(node: Reader): Matrix {
  const quaternion = node.get('rotationQuaternion');
  const degrees = node
    .get('rotation')
    .numbers(ZERO)
    .map((angle) => angle * DEGREES);
  const turn = quaternion.exists ? quaternion.numbers([0, 0, 0, 1]) : fromEuler(degrees, 'YXZ');
  const matrix = compose(node.get('position').numbers(ZERO), turn, node.get('scaling').numbers([1, 1, 1]));
  const [local, pivot] = ['localMatrix', 'pivotMatrix'].map((key) => node.get(key));
  if (local.exists) return multiply(matrix, local.numbers(IDENTITY));
  return pivot.exists ? multiply(invert(pivot.numbers(IDENTITY)), matrix, pivot.numbers(IDENTITY)) : matrix;
}

/** The meshes of a scene, and whatever they hang from. A file that is no scene has none. */
export class Nodes {
  private readonly meshes = new Map<string, Reader>();
  private readonly byId = new Map<string, Reader>();
  private readonly byUniqueId = new Map<unknown, Reader>();
  private readonly sources = new Map<Reader, Reader>();
  private readonly matrices = new Map<Reader, Matrix>();
  private geometries?: Map<string, Reader>;

  constructor(private readonly scene: Reader) {
    for (const list of ['lights', 'cameras', 'transformNodes'])
      for (const node of scene.get(list).items()) this.add(node);
    for (const mesh of scene.get('meshes').items()) {
      for (const copy of [mesh, ...mesh.get('instances').items()]) {
        this.meshes.set(this.add(copy), copy);
        this.sources.set(copy, mesh);
      }
    }
  }

  /** Of several meshes with one id, Babylon takes the last. */
  mesh(id: Reader): Reader | undefined {
    return id.text('') ? this.meshes.get(id.text('')) : undefined;
  }

  /** The object that holds a mesh's `positions`, `normals` and `indices`. */
  geometryOf(copy: Reader): Reader | undefined {
    const mesh = this.sources.get(copy)!;
    if (mesh.get('positions').exists) return mesh;
    const all = this.scene.get('geometries').get('vertexData');
    this.geometries ??= new Map(all.items().map((geometry) => [geometry.get('id').text(''), geometry]));
    return this.geometries.get(mesh.get('geometryId').text(''));
  }

  /** In Babylon's own coordinates. */
  matrixOf(mesh: Reader): Matrix {
    const chain = new Set<Reader>();
    let node: Reader | undefined = mesh;
    for (; node && !this.matrices.has(node); node = this.parentOf(node)) {
      if (chain.has(node)) node.get('parentId').refuse('the node is its own ancestor');
      chain.add(node);
    }
    let matrix = node ? this.matrices.get(node)! : IDENTITY;
    for (const link of [...chain].reverse()) {
      this.reportMotion(link);
      matrix = multiply(matrix, ownMatrixOf(link));
      this.matrices.set(link, matrix);
    }
    if (!matrix.every((x) => Math.abs(x) < 1e12))
      mesh.refuse('with its parents, the mesh is too large or too far away');
    return matrix;
  }

  private add(node: Reader): string {
    const id = node.get('id').text(node.get('name').text(''));
    this.byId.set(id, node);
    this.byUniqueId.set(node.get('uniqueId').data, node);
    return id;
  }

  /** Babylon writes the parent's `uniqueId`, and exporters write its `id`. */
  private parentOf(node: Reader): Reader | undefined {
    const id = node.get('parentId');
    if (!id.text('')) return undefined;
    const parent = this.byUniqueId.get(Number(id.text(''))) ?? this.byId.get(id.text(''));
    if (!parent || node.get('parentInstanceIndex').data === undefined) return parent;
    return parent.get('instances').items()[node.get('parentInstanceIndex').number()] ?? parent;
  }

  private reportMotion(node: Reader): void {
    const isPlayed = node.get('autoAnimate').flag() || this.scene.get('autoAnimate').flag();
    const moves = (animation: Reader): boolean =>
      /^(position|rotation|scaling)/.test(animation.get('property').text(''));
    if (isPlayed && node.get('animations').items().some(moves))
      node
        .get('animations')
        .lose('dropped', 'the emitter stays where it was saved; move the instance instead');
  }
}
