import type { Fields } from '../files/fields.js';
import { CLASS } from '../files/unity-file.js';
import type { SceneObject } from '../scene/scope.js';
import type { Link } from '../system.js';

export interface SubEmitter {
  readonly entry: Fields;
  /** Absent if it is not in the file. */
  readonly object?: SceneObject;
  /** Absent if a trigger or a script starts it. */
  readonly on?: Link['on'];
}

/** One that starts at birth rides on its parent. */
const EVENTS = ['follow', 'collision', 'death'] as const;
/** Before Unity 5.5 there were two of each. */
const OLD_KEYS = ['subEmitterBirth', 'subEmitterCollision', 'subEmitterDeath'];

export function subEmittersOf(parent: SceneObject, name: string): SubEmitter[] {
  const module = parent.fields(name).module('SubModule');
  if (!module) return [];
  const entries = [
    ...module
      .list('subEmitters')
      .map((entry) => ({ entry, pointer: entry.child('emitter'), type: entry.number('type') })),
    ...OLD_KEYS.flatMap((key, type) =>
      [key, `${key}1`].map((each) => ({ entry: module.child(each), pointer: module.child(each), type })),
    ),
  ];
  return entries
    .filter(({ pointer }) => pointer.reference())
    .map(({ entry, pointer, type }) => {
      const object = parent.follow(pointer);
      const isSystem = object?.document.classId === CLASS.particleSystem && !object.isRemoved;
      return { entry, object: isSystem ? object : undefined, on: EVENTS[type] };
    });
}
