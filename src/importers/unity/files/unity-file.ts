import { groupBy } from '../../shared/collections.js';
import { type Fail, isTree, lazyValue, parseTree, type Tree } from './yaml.js';

/** Unity's class IDs. */
export const CLASS = {
  gameObject: 1,
  transform: 4,
  material: 21,
  meshFilter: 33,
  mesh: 43,
  meshCollider: 64,
  boxCollider: 65,
  animator: 95,
  renderSettings: 104,
  light: 108,
  animation: 111,
  sphereCollider: 135,
  capsuleCollider: 136,
  terrainCollider: 154,
  windZone: 182,
  particleSystem: 198,
  particleRenderer: 199,
  rectTransform: 224,
  forceField: 330,
  prefabInstance: 1001,
  visualEffect: 2083052967,
} as const;

/** One object of a file, not yet parsed. */
export interface Document {
  readonly classId: number;
  readonly id: string;
  /** It stands for an object of a prefab. */
  readonly isStripped: boolean;
  readonly offset: number;
  readonly text: string;
}

const HEADER = /^--- !u!(\d+) &(-?\d+)( stripped)?.*[\r\n]*/gm;
const OWNER = /m_GameObject:[\s{]*fileID: *(-?\d+)/;

/** A scene, a prefab or another asset as text, split at the headers of its objects. */
export class UnityFile {
  readonly documents: Map<string, Document>;
  private readonly byClass: Map<number, Document[]>;
  private byOwner?: Map<string | undefined, Document[]>;

  constructor(
    text: string,
    readonly fail: Fail,
  ) {
    const conflict = text.search(/^<{7} /m);
    if (conflict >= 0) fail('the file has a merge conflict; resolve it first', conflict);
    const headers = [...text.matchAll(HEADER)];
    const all = headers.map(({ 0: header, 1: classId, 2: id, 3: stripped, index }, i) => {
      const offset = index + header.length;
      const body = text.slice(offset, headers[i + 1]?.index);
      return { classId: Number(classId), id, isStripped: !!stripped, offset, text: body };
    });
    this.documents = new Map(all.map((document) => [document.id, document]));
    this.byClass = groupBy(
      all.filter(({ isStripped }) => !isStripped),
      ({ classId }) => classId,
    );
  }

  all(classId: number): readonly Document[] {
    return this.byClass.get(classId) ?? [];
  }

  componentsOf(gameObject: string): readonly Document[] {
    this.byOwner ??= groupBy(this.documents.values(), ({ text }) => OWNER.exec(text)?.[1]);
    return this.byOwner.get(gameObject) ?? [];
  }

  /** A fresh copy, which an instance of a prefab may modify. */
  parse({ classId, text, offset }: Document): Tree {
    // Before Unity 5.5 a material's lists are one key, `data`, over and over.
    if (classId === CLASS.material) text = text.replace(/^( *) {2}data:/gm, '$1- data:');
    const value =
      classId === CLASS.particleSystem
        ? lazyValue(text, offset, this.fail)
        : Object.values(parseTree(text, offset, this.fail))[0];
    return isTree(value) ? value : {};
  }
}
