import type { Vector3 } from '../../../math/basis.js';
import { compose, IDENTITY, type Matrix, multiply } from '../../../math/matrix.js';
import type { Fields } from '../files/fields.js';
import { CLASS } from '../files/unity-file.js';
import { modify } from './modifications.js';
import type { SceneObject } from './scope.js';

/** A game object in its place, in Unity's axes. */
export interface Node {
  readonly name: string;
  readonly parent?: Node;
  readonly isRemoved: boolean;
  readonly matrix: Matrix;
  /** The rotations of it and its ancestors, without their scales. */
  readonly rotation: Matrix;
  readonly localScale: Vector3;
  /** Its `RectTransform`'s width and height, and its pivot as shares of them. */
  readonly rect?: { readonly size: number[]; readonly pivot: number[] };
}

const UNPLACED: Node = {
  name: '',
  isRemoved: false,
  matrix: IDENTITY,
  rotation: IDENTITY,
  localScale: [1, 1, 1],
};

/** A model is not read, so its instance stands for all of it. Its modifications say where its root is. */
function rootOfModel(instance: SceneObject): Fields {
  const fields = instance.fields();
  const changes = fields.child('m_Modification').list('m_Modifications');
  const targetOf = (change?: Fields): string | undefined => change?.reference('target')?.id;
  const setting = (path: string): Fields | undefined =>
    changes.find((each) => each.text('propertyPath') === path);
  const root = targetOf(
    setting('m_RootOrder') ?? setting('m_LocalEulerAnglesHint.x') ?? setting('m_LocalPosition.x'),
  );
  const placed = fields.child('root');
  for (const change of changes) {
    const path = change.text('propertyPath');
    if (path === 'm_Name' || targetOf(change) === root)
      modify(placed.tree, path, change.text('value'), instance.scope.conversion);
  }
  return placed;
}

function parentOf(transform: SceneObject): SceneObject | undefined {
  const isModel = transform.document.classId === CLASS.prefabInstance;
  let parent = isModel ? undefined : transform.follow(transform.fields().child('m_Father'));
  // The root of a variant is also the root of each prefab that it comes from.
  for (let owner = isModel ? transform : transform.scope.owner; owner && !parent; owner = owner.scope.owner)
    parent = owner.follow(owner.fields().child('m_Modification').child('m_TransformParent'));
  return parent;
}

/** A `RectTransform` saves its place as an offset from its anchors. */
function layOut(fields: Fields, parent: Node | undefined): Pick<Node, 'rect'> & { position: number[] } {
  const [low, high, pivot] = ['m_AnchorMin', 'm_AnchorMax', 'm_Pivot'].map((key) => fields.vector(key, 0.5));
  const [offset, growth] = [fields.vector('m_AnchoredPosition'), fields.vector('m_SizeDelta')];
  const outer = parent?.rect ?? { size: [0, 0], pivot: [0, 0] };
  const size = [0, 1].map((i) => (high[i] - low[i]) * outer.size[i] + growth[i]);
  const flat = [0, 1].map(
    (i) => (low[i] + (high[i] - low[i]) * pivot[i] - outer.pivot[i]) * outer.size[i] + offset[i],
  );
  return { position: [...flat, fields.vector('m_LocalPosition')[2]], rect: { size, pivot } };
}

function nodeUnder(parent: Node | undefined, transform: SceneObject): Node {
  const isModel = transform.document.classId === CLASS.prefabInstance;
  const gameObject = isModel ? undefined : transform.gameObject;
  const name = gameObject?.fields().text('m_Name');
  const fields = isModel ? rootOfModel(transform) : transform.fields(name);
  const { position, rect } = fields.has('m_AnchoredPosition')
    ? layOut(fields, parent)
    : { position: fields.vector('m_LocalPosition'), rect: undefined };
  const turn = [...fields.vector('m_LocalRotation'), fields.child('m_LocalRotation').number('w', 1)];
  const localScale = fields.vector('m_LocalScale', 1);
  return {
    name: name ?? fields.text('m_Name'),
    parent,
    isRemoved: !!(parent?.isRemoved || gameObject?.isRemoved || transform.isRemoved),
    matrix: multiply(parent?.matrix ?? IDENTITY, compose(position, turn, localScale)),
    rotation: multiply(parent?.rotation ?? IDENTITY, compose(undefined, turn)),
    localScale,
    rect,
  };
}

/** Works out where game objects are, for those that are asked for and their ancestors. */
export class Hierarchy {
  private readonly nodes = new Map<SceneObject, Node>();

  /** `component` may be the transform itself. */
  nodeOf(component: SceneObject): Node {
    const kinds: number[] = [CLASS.transform, CLASS.rectTransform, CLASS.prefabInstance];
    const { gameObject, document } = component;
    const own = [component, gameObject].find((each) => each && kinds.includes(each.document.classId));
    let next = own ?? component.sibling(CLASS.transform, CLASS.rectTransform);
    if (!next) return { ...UNPLACED, name: gameObject?.fields().text('m_Name') ?? '' };
    const chain = new Set<SceneObject>();
    for (; next && !this.nodes.has(next); next = parentOf(next)) {
      if (chain.has(next))
        component.scope.prefab.file.fail('a game object is its own ancestor', document.offset);
      chain.add(next);
    }
    let node = next && this.nodes.get(next);
    for (const transform of [...chain].reverse())
      this.nodes.set(transform, (node = nodeUnder(node, transform)));
    return node!;
  }
}
