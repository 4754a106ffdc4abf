import { isRecord } from '../../compiler/modules/schema.js';
import { compose, DEGREES, fromEuler, IDENTITY, invert, multiply, type Matrix } from '../../math/matrix.js';
import type { Conversion } from '../conversion.js';
import { Reader } from '../shared/reader.js';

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

interface Entry {
  readonly data: unknown;
  readonly list: string;
  readonly index: number;
  /** The mesh that an instance is a copy of. */
  readonly source?: Entry;
  reader?: Reader;
}

/** The meshes of a scene, and whatever they hang from. A file that is no scene has none. */
export class Nodes {
  // A scene may have a million nodes, so these hold the saved data, and only those on the way to an emitter are read.
  private readonly meshes = new Map<string, Entry>();
  private readonly byId = new Map<string, Entry>();
  private readonly byUniqueId = new Map<unknown, Entry>();
  private readonly sources = new Map<Reader, Reader>();
  private readonly matrices = new Map<Reader, Matrix>();
  private geometries?: Map<string, Reader>;

  constructor(
    private readonly scene: Reader,
    private readonly conversion: Conversion,
  ) {
    for (const list of ['lights', 'cameras', 'transformNodes'])
      this.add(scene.get(list).data, list, this.byId);
    this.add(scene.get('meshes').data, 'meshes', this.meshes);
  }

  /** Of several meshes with one id, Babylon takes the last. */
  mesh(id: Reader): Reader | undefined {
    const entry = id.text('') ? this.meshes.get(id.text()) : undefined;
    if (entry) this.sources.set(this.read(entry), this.read(entry.source ?? entry));
    return entry && this.read(entry);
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

  private add(nodes: unknown, list: string, byId: Map<string, Entry>, source?: Entry): void {
    if (nodes === undefined || nodes === null) return;
    if (!Array.isArray(nodes)) return this.conversion.refuse(list, 'expected a list');
    nodes.forEach((data: unknown, index) => {
      if (!isRecord(data)) return;
      const entry = { data, list, index, source };
      const id = data.id ?? data.name;
      if (typeof id === 'string' || typeof id === 'number') byId.set(`${id}`, entry);
      this.byUniqueId.set(data.uniqueId, entry);
      if (data.instances && !source) this.add(data.instances, `${list}[${index}].instances`, byId, entry);
    });
  }

  private read(entry: Entry): Reader {
    return (entry.reader ??= new Reader(this.conversion, entry.data, `${entry.list}[${entry.index}]`));
  }

  /** Babylon writes the parent's `uniqueId`, and exporters write its `id`. */
  private parentOf(node: Reader): Reader | undefined {
    const id = node.get('parentId');
    if (!id.text('')) return undefined;
    const entry =
      this.byUniqueId.get(Number(id.text())) ?? this.meshes.get(id.text()) ?? this.byId.get(id.text());
    const parent = entry && this.read(entry);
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
