import { join } from 'node:path';
import { EffectError } from 'iskra';
import { expect } from 'vitest';
import type { World } from '../conformance/stage.js';
import { folderOf, newWorld } from '../runtime/support.js';

type LoadArguments = Parameters<World['load']>;

export const fileOf = (content: string | Uint8Array, name = 'effect.json') =>
  join(folderOf({ [name]: content }), name);

export async function refusalOf(...args: LoadArguments): Promise<EffectError> {
  const outcome = await newWorld()
    .load(...args)
    .then(
      () => 'it loaded',
      (error: unknown) => error,
    );
  if (outcome instanceof EffectError) return outcome;
  throw new Error(`Expected an EffectError, but got: ${outcome}`, { cause: outcome });
}

/** The one issue that the source must be refused with. */
export async function issueOf(...args: LoadArguments) {
  const { issues, message } = await refusalOf(...args);
  expect(issues, message).toHaveLength(1);
  return issues[0];
}

export async function readingOf(source: LoadArguments[0], time = 0.5) {
  const world = newWorld();
  const fx = world.spawn(await world.load(source));
  world.update(time);
  return fx.read();
}
