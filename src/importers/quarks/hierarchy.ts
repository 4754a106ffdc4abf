// The tree of three.js objects, and the particle systems in it.
import { IDENTITY, type Matrix, multiply } from '../../math/matrix.js';
import { quote } from '../../messages/wording.js';
import type { Conversion } from '../conversion.js';
import { Names } from '../shared/names.js';
import type { Reader } from '../shared/reader.js';
import { matrixOf, poseOf } from './pose.js';
import { readSystem, type System } from './system.js';

const MAX_DEPTH = 200;
const SEEN = /Mesh$|^Line|^Points$|^PointCloud$|^Sprite$|Light$/;

interface Branch {
  readonly object: Reader;
  readonly systems: System[];
  /** Objects that show, but are no particles. */
  readonly others: Reader[];
}

const nameOf = (object: Reader): string => object.get('name').text('');
const childrenOf = (object: Reader): Reader[] => object.get('children').items();

/** Starts and stops the systems that a `QuarksPrefab` has on its timeline. */
function readTimeline(list: Reader, systems: readonly System[]): void {
  const byId = new Map(systems.map((system) => [system.uuid, system]));
  const spans = list.items().map((field) => {
    const system = field.get('type').text() === 'ps' ? byId.get(field.get('targetUUID').text()) : undefined;
    if (field.get('type').text() === 'three')
      field.lose('dropped', 'an animation clip is left out, so its object stays as it was saved');
    const length = field.get('duration').number(0);
    const start = Math.max(field.get('startTime').number(0), 0);
    return { field, system, start, length: length > 0 ? length : (system?.duration ?? 0) };
  });
  const end = spans.reduce((last, { start, length }) => Math.max(last, start + length), 0);
  for (const { system, ...span } of spans) system?.cues.push({ ...span, end });
}

function gather(object: Reader, outer: Matrix, outerName: string, branch: Branch, depth = 0): void {
  if (depth > MAX_DEPTH) branch.object.refuse(`objects are nested deeper than the limit of ${MAX_DEPTH}`);
  const type = object.get('type').text('');
  const matrix = multiply(outer, matrixOf(object));
  const name = nameOf(object) || outerName;
  const first = branch.systems.length;
  if (type === 'ParticleEmitter') branch.systems.push(readSystem(object, name, poseOf(matrix, object)));
  else if (SEEN.test(type) && object.get('visible').flag(true)) branch.others.push(object);
  for (const child of childrenOf(object)) gather(child, matrix, name, branch, depth + 1);
  const timeline = object.get('animationData');
  if (type === 'QuarksPrefab' && timeline.exists) readTimeline(timeline, branch.systems.slice(first));
}

function branchOf(object: Reader, outer: Matrix): Branch {
  const branch = { object, systems: [], others: [] };
  gather(object, outer, '', branch);
  return branch;
}

export interface Hierarchy {
  readonly name: string;
  /** Those of the effects that were chosen. */
  readonly chosen: readonly System[];
  /** A sub-emitter may lie anywhere in the file. */
  readonly byId: ReadonlyMap<string, System>;
}

/** Each child of a `Scene` is an effect. Any other root is one. */
export function readHierarchy(root: Reader, conversion: Conversion): Hierarchy {
  const isScene = root.get('type').text() === 'Scene';
  const outer = isScene ? matrixOf(root) : IDENTITY;
  const branches = (isScene ? childrenOf(root) : [root]).map((object) => branchOf(object, outer));
  const all = branches.flatMap(({ systems }) => systems);
  if (!all.length)
    root.refuse('this three.js file has no particle system in it; export the object that holds the emitters');
  const effects = branches.filter(({ systems }) => systems.some(({ isOnlyChild }) => !isOnlyChild));
  const offered = effects.length ? effects : branches.filter(({ systems }) => systems.length);
  const taken = new Names();
  const names = offered.map(({ object }) => taken.unique(nameOf(object), 'effect'));
  const wanted = new Set(conversion.choose(names));
  const picked = offered.filter((_, i) => wanted.has(names[i]));
  const isAlone = picked.length === 1 && isScene;
  for (const other of (picked.length < offered.length ? picked : branches).flatMap(({ others }) => others))
    other.lose('dropped', `the ${quote(other.get('type').text())} is no particle system, and is left out`);

  let chosen = picked.flatMap(({ systems }) => systems);
  if (isAlone) {
    const origin = multiply(outer, matrixOf(picked[0].object)).slice(12);
    chosen = chosen.map(({ pose, ...system }) => ({
      ...system,
      pose: { ...pose, position: pose.position.map((x, axis) => x - origin[axis]) },
    }));
  }
  const name = new Names().unique(nameOf(picked.length === 1 ? picked[0].object : root), '');
  return { name, chosen, byId: new Map(all.map((system) => [system.uuid, system])) };
}
