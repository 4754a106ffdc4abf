import { compose, DEGREES, fromEuler, IDENTITY, type Matrix, multiply } from '../../../math/matrix.js';
import { figure } from '../../../messages/wording.js';
import { Item } from './item.js';
import type { Project } from './project.js';
import type { SceneNode } from './tree.js';

/** A node, with what it takes from those above it. */
export interface Placed {
  readonly name: string;
  readonly item: Item;
  readonly parent?: Placed;
  readonly children: Map<string, Placed>;
  readonly matrix3D: Matrix;
  /** In pixels, with y down. */
  readonly matrix2D: Matrix;
  readonly modulate: readonly number[];
  readonly zIndex: number;
}

export const SYSTEM = /^(GPU|CPU|)Particles(2D|3D|)$/;
const RELEVANT = /^((GPU|CPU|)Particles|LightOccluder2D$)/;
const MAX_PLACED = 20_000;
const MAX_DEPTH = 256;

function own3D(item: Item): Matrix {
  const m = item.numbers('transform');
  // The basis is saved row by row.
  return m.length === 12
    ? [m[0], m[3], m[6], 0, m[1], m[4], m[7], 0, m[2], m[5], m[8], 0, ...m.slice(9), 1]
    : IDENTITY;
}

const moved = ([x, y]: readonly number[]): Matrix => compose([x, y, 0]);

/** Of a Node2D, a Control or a CanvasLayer. */
function own2D(item: Item): Matrix {
  const m = item.numbers('transform');
  if (m.length === 6) return [m[0], m[1], 0, 0, m[2], m[3], 0, 0, 0, 0, 1, 0, m[4], m[5], 0, 1];
  // Another class, or a script, may use these names for something else.
  const pair = (key: string, fallback: number[]): number[] =>
    item.isVector2(key) ? item.vector(key, fallback) : fallback;
  const number = (key: string): number => (Number.isFinite(item.value(key)) ? item.number(key) : 0);
  const edge = item.isGodot3 ? 'margin' : 'offset';
  const control = item.isGodot3 && !item.isVector2('scale') ? 'rect_' : '';
  const [width, height] = pair(`${control}scale`, [1, 1]);
  const pivot = pair(`${control}pivot_offset`, [0, 0]);
  const [sin, cos] = [Math.sin(number('skew')), Math.cos(number('skew'))];
  return multiply(
    moved(pair('position', [number(`${edge}_left`), number(`${edge}_top`)])),
    compose([...pivot, 0], fromEuler([0, 0, number('rotation') * DEGREES + number('rect_rotation')])),
    [1, 0, 0, 0, -sin, cos, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1],
    // Its depth goes with its width, so that an even scale stays one number.
    compose(undefined, undefined, [width, height, Math.abs(width)]),
    moved(pivot.map((part) => -part)),
  );
}

function placeOne(name: string, item: Item, parent?: Placed): Placed {
  const above = item.type === 'Node' || item.flag('top_level') ? undefined : parent;
  const tint = item.vector('modulate', [1, 1, 1, 1]);
  return {
    name,
    item,
    parent,
    children: new Map(),
    matrix3D: multiply(above?.matrix3D ?? IDENTITY, own3D(item)),
    matrix2D: multiply(above?.matrix2D ?? IDENTITY, own2D(item)),
    modulate: tint.map((channel, i) => channel * (above?.modulate[i] ?? 1)),
    zIndex: item.number('z_index') + (item.flag('z_as_relative', true) ? (above?.zIndex ?? 0) : 0),
  };
}

/** The particle systems, what acts on them, and all that is above either, in the order of drawing. */
export function placeNodes(root: SceneNode, rootName: string, project: Project): Placed[] {
  const refuse = (message: string): never => project.conversion.refuse('', message);
  // Instances share their nodes, so a scene that repeats another a million times is looked at once.
  const known = new Map<SceneNode, [string, SceneNode][]>();
  const branchesOf = (node: SceneNode, depth: number): [string, SceneNode][] => {
    if (node.children.size === 0) return [];
    if (depth > MAX_DEPTH) refuse(`nodes are nested more than ${MAX_DEPTH} deep`);
    if (!known.has(node)) {
      const children = [...node.children];
      const relevant = children.filter(
        ([, child]) => branchesOf(child, depth + 1).length > 0 || RELEVANT.test(child.type),
      );
      const isUsed = relevant.length > 0 || RELEVANT.test(node.type);
      const players = children.filter(
        ([, child]) => child.type === 'AnimationPlayer' && !known.get(child)?.length,
      );
      known.set(node, isUsed ? [...relevant, ...players] : []);
    }
    return known.get(node)!;
  };
  let count = 0;
  const visit = (node: SceneNode, name: string, depth: number, parent?: Placed): Placed[] => {
    if (++count > MAX_PLACED) refuse(`more than ${figure(MAX_PLACED)} nodes have to do with particles`);
    const label = parent?.parent ? `${parent.item.label}/${name}` : name;
    const placed = placeOne(name, new Item(project, node.type, label, node.layers), parent);
    parent?.children.set(name, placed);
    const below = branchesOf(node, depth).map(([childName, child]) => {
      const nodes = visit(child, childName, depth + 1, placed);
      return { nodes, isBehind: placed.children.get(childName)!.item.flag('show_behind_parent') };
    });
    const side = (isBehind: boolean): Placed[] =>
      below.flatMap((each) => (each.isBehind === isBehind ? each.nodes : []));
    return [...side(true), placed, ...side(false)];
  };
  return visit(root, rootName, 0);
}

/** Follows a NodePath, without any property after its colon. */
export function nodeAt(start: Placed | undefined, path: string): Placed | undefined {
  let node = start;
  for (const step of path.split(':')[0].split('/'))
    if (step && step !== '.') node = step === '..' ? node?.parent : node?.children.get(step);
  return node;
}

/** From the root down to the node itself. */
export const ancestryOf = (node: Placed): Placed[] => [...(node.parent ? ancestryOf(node.parent) : []), node];
