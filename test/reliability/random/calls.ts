import fc, { type Arbitrary } from 'fast-check';
import { minus, plus, times, turn, type Vec3 } from '../../conformance/numbers.js';
import type { Instance, World } from '../../conformance/stage.js';
import { number, vector } from './numbers.js';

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

/** Some updates are longer than a life, so that births are passed over. They are too slow for the interpreter. */
export const callsAndPauses = fc.oneof(
  { arbitrary: calls, weight: 19 },
  { arbitrary: call('update', number(2, 7)), weight: 1 },
);

/** Also mirrors, stretches and shears the instance, and emits with a turn and params of the call's own. */
export const callsWithMatrices = fc.oneof(
  { arbitrary: callsAndPauses, weight: 12 },
  call(
    'setMatrix',
    fc
      .tuple(vector(2), vector(2), vector(2), vector(5))
      .map((axes) => axes.flatMap((axis, i) => [...axis, +(i > 2)])),
  ),
  call('emit', fc.nat(50), fc.record({ rotation: quaternion, params: fc.record({ heat: number(0, 4) }) })),
);

export type Call = [method: string, ...args: unknown[]];

export function perform([method, ...args]: Call, world: World, fx: Instance) {
  // Mending may leave a random file with no emitter.
  if (method === 'emit' && fx.effect.emitters.length === 0) return;
  const target = method === 'update' ? world : fx;
  Reflect.apply(Reflect.get(target, method), target, args);
}

/** The same script, with each update cut into `frames`, and each move shared out among them. */
export function cutInto(frames: number[], script: Call[]): Call[] {
  let [from, to] = [[0, 0, 0], undefined as number[] | undefined];
  return script.flatMap((call): Call[] => {
    const [method, argument] = call;
    if (method === 'teleport') [from, to] = [argument as number[], undefined];
    if (method === 'moveTo') return ((to = argument as number[]), []);
    if (method !== 'update') return [call];
    const [pieces, seconds] = [[] as Call[], argument as number];
    for (let frame = 0, done = 0; frame === 0 || done < seconds - 1e-12; frame++) {
      const dt = Math.min(frames[frame % frames.length], seconds - done);
      done += dt;
      if (to) pieces.push(['moveTo', plus(from, times(minus(to, from), seconds ? done / seconds : 1))]);
      pieces.push(['update', dt]);
    }
    [from, to] = [to ?? from, undefined];
    return pieces;
  });
}
