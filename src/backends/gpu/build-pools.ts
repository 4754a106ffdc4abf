import { meshOf } from '../../plan/models.js';
import type { Pixels } from '../../render/batches.js';
import type { Device, Drawing, Resource } from './device.js';
import type { Member, Pool } from './pool.js';
import { drawSource } from '../../codegen/shaders/sprites.js';
import { textureUploader } from './textures.js';

/** What draws one emitter. */
export type Look = Pick<Drawing, 'program' | 'textures'>;

/** Builds the pools' kernels and draw programs, and hands all that it makes to `keep`. A pool that fails is marked. */
export async function buildPools(
  device: Device,
  pools: readonly Pool[],
  images: ReadonlyMap<string, Pixels>,
  sharedParams: number | undefined,
  keep: (making: Promise<Resource> | Resource) => Promise<Resource>,
): Promise<Map<Member, Look>> {
  const looks = new Map<Member, Look>();
  const upload = textureUploader(device, keep);
  const buildLook = async (member: Member): Promise<void> => {
    const { plan: emitter, stride } = member;
    const { draw, sprite, name } = emitter;
    if (!draw || stride === 0) return;
    const bindings = draw.programs.textures;
    const bound = bindings.map((binding) => images.get(binding.name) as Pixels);
    const { textures, textureWords } = await upload(bindings, bound, draw.frames);
    const source = await drawSource(device.dialect, {
      label: `drawing of ${name}`,
      program: sprite,
      ...draw,
      mesh: meshOf(draw.programs, images),
      textureWords,
      emitter,
      sharedParams,
    });
    looks.set(member, { program: await keep(device.createDrawProgram(source)), textures });
  };
  // All must have settled before a failure is passed on, or what they make would never be freed.
  const outcomes = await Promise.allSettled(
    pools.flatMap((pool) =>
      [pool.compile(device, keep), ...pool.members.map(buildLook)].map((work) =>
        work.catch((error: unknown) => {
          pool.hasFailed = true;
          throw error;
        }),
      ),
    ),
  );
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  return looks;
}
