// Which colliders move. The text says so, since the layout of the uniforms depends on it before anything is lowered.
import type { Params } from '../../../plan/params.js';
import type { EffectFile } from '../../schema/effect.js';

const POSE_KEYS = ['point', 'normal', 'center', 'rotation', 'size', 'radius', 'height', 'particleRadius'];

/** The names in the keys that say where a collider's surface lies. */
function namesInPose(collider: object): string[] {
  const namesIn = (value: unknown): string[] => {
    if (typeof value === 'string') return value.match(/(?<![\p{L}\d_.#])[\p{L}_][\p{L}\p{M}\d_]*/gu) ?? [];
    return value && typeof value === 'object' ? Object.values(value).flatMap(namesIn) : [];
  };
  return Object.entries(collider).flatMap(([key, value]) => (POSE_KEYS.includes(key) ? namesIn(value) : []));
}

export const isMovedByTime = (collider: object): boolean => namesInPose(collider).includes('time');

export const paramsMoving = (collider: object, params: Params): string[] =>
  namesInPose(collider).filter((name) => params.has(name));

export const isMover = (collider: object, params: Params): boolean =>
  isMovedByTime(collider) || paramsMoving(collider, params).length > 0;

/** Whether the player has to tell how the params change. */
export function sweepsWith({ emitters }: EffectFile, params: Params): boolean {
  return emitters.some(
    (emitter) =>
      emitter.type !== 'cells' && emitter.colliders?.some((each) => paramsMoving(each, params).length),
  );
}
