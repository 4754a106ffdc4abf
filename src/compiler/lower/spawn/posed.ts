import { plus, ZERO } from '../../ir/library/vector.js';
import { motionToWorld, posed, vectorFromWorld, type Frame } from '../frame.js';
import { inverseOf } from '../pose.js';
import type { SpawnContext } from './spawn-context.js';

/** The births of a span, for an emitter with a `transform`. What `emit` gives is still in the effect's frame. */
export function posedSpawn(spawn: SpawnContext, pose: Frame, isLocal: boolean): SpawnContext {
  const added = vectorFromWorld(pose, spawn.launch({ position: ZERO, velocity: ZERO }).velocity);
  // The span of a local emitter holds the frame of an `emit` within the effect's, which the emitter's must see.
  const frame = isLocal
    ? { ...posed(inverseOf(pose), posed({ ...spawn.frame, scale: 1 }, pose)), scale: 1 }
    : posed(spawn.frame, pose);
  return {
    ...spawn,
    frame,
    launch(own) {
      const { position, velocity } = isLocal ? motionToWorld(frame, own) : own;
      return { position, velocity: plus(velocity, added) };
    },
  };
}
