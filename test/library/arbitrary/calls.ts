import fc, { type Arbitrary } from 'fast-check';
import { turn, type Vec3 } from '../../conformance/numbers.js';
import type { Instance, World } from '../../conformance/stage.js';
import { number, vector } from './values.js';

export const quaternion = fc
  .tuple(vector(1), number(-180, 180))
  .map(([[x, y], angle]) => turn([x, y, 1] as Vec3, angle));
const call = (method: string, ...args: Arbitrary<unknown>[]) => fc.tuple(fc.constant(method), ...args);

/** A method's name and its arguments. `update` goes to the world, and the others to an instance. */
export const calls = fc.oneof(
  {
    weight: 8,
    arbitrary: call(
      'update',
      fc.integer({ min: 0, max: 400 }).map((ms) => ms / 1000),
    ),
  },
  call('moveTo', vector(5)),
  call('teleport', vector(5)),
  call('rotateTo', quaternion),
  call('setScale', number(0.25, 3)),
  call('setTimeScale', fc.constantFrom(0, 0.5, 1, 2)),
  call('set', fc.constant('heat'), number(0, 4)),
  call('set', fc.constant('wind'), vector(2)),
  call('emit', fc.nat(300), fc.record({ position: vector(5), velocity: vector(5) }, { requiredKeys: [] })),
  call('seek', number(0, 5)),
  fc.oneof(call('stop'), call('skip')),
  call('start'),
);

export function perform([method, ...args]: [string, ...unknown[]], world: World, fx: Instance) {
  const target = method === 'update' ? world : fx;
  Reflect.apply(Reflect.get(target, method), target, args);
}
