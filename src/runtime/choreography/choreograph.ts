import { unknownName } from '../../messages/wording.js';
import type { Instance } from '../instance.js';
import { Choreographer } from './choreographer.js';
import { type Choreography, Tracks } from './tracks.js';

export type { Choreography };

const KEYS = ['position', 'rotation', 'params'];

/**
 * Makes an instance's position, rotation and params functions of its `time`, in updates and in seeks. It replaces any
 * earlier choreography, and gives a function that ends it.
 */
export function choreograph(instance: Instance, choreography: Choreography): () => void {
  return choreographFrom(instance, choreography, 0);
}

/** @internal The functions get the instance's time less `start`. */
export function choreographFrom(instance: Instance, choreography: Choreography, start: number): () => void {
  if (!instance?.effect || typeof choreography !== 'object' || !choreography)
    throw new TypeError('choreograph takes an instance, and an object with position, rotation or params');
  const unknown = Object.keys(choreography).find((key) => !KEYS.includes(key));
  if (unknown !== undefined) throw new RangeError(unknownName('key', unknown, KEYS));
  const { callbacks } = instance.effect.world;
  callbacks.checkOutside('choreograph');
  if (instance.isDisposed) throw new Error('this instance has been disposed');

  const tracks = new Tracks(instance.effect, choreography, start);
  // A mistake that shows at once changes nothing.
  for (const track of tracks.all) track.sample(instance.time, track.present);
  callbacks.throwFailure();

  instance.runQueued();
  // So that `world.set` no longer reaches them.
  for (const { name, present } of tracks.params)
    instance.jump(name, valueOf(present, instance.effect.plan.params.get(name)?.default.length));
  const driver = (instance.driver = new Choreographer(instance, tracks));
  const hasNotPlayed = instance.time === 0 && (instance.draft !== undefined || instance.afterSeek);
  try {
    // The prewarm and the first bursts belong on the path too.
    if (hasNotPlayed) instance.seek(0);
    else driver.place();
    callbacks.throwFailure();
  } catch (error) {
    // The caller gets nothing to end it with.
    end();
    throw error;
  }
  return end;

  function end(): void {
    callbacks.checkOutside('choreograph');
    if (instance.driver !== driver) return;
    instance.driver = instance.afterSeek = undefined;
  }
}

const valueOf = (words: Float64Array, length = 1): number | number[] =>
  length > 1 ? [...words.subarray(0, length)] : words[0];
