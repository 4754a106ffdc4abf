// Small Unity files, with only the keys that a test is about.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { cpu, createWorld } from 'iskra';
import { dump } from 'js-yaml';
import { expect } from 'vitest';
import { importFile } from '../../src/cli/import/import-file.js';

export const HEAD = '%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n';

export const doc = (classId, id, name, fields) =>
  `--- !u!${classId} &${id}\n${dump({ [name]: fields }, { noRefs: true })}`;

export const xyz = (x, y, z) => ({ x, y, z });
export const rgba = (r, g, b, a = 1) => ({ r, g, b, a });
export const ref = (fileID, guid?) => ({ fileID, ...(guid && { guid, type: 2 }) });
export const builtIn = (id) => ref(id, '0000000000000000f000000000000000');
export const guidOf = (digit) => String(digit).repeat(32);

export const constant = (scalar) => ({ serializedVersion: 2, minMaxState: 0, scalar, minScalar: 9 });
export const range = (minScalar, scalar) => ({ minMaxState: 3, scalar, minScalar });
export const keys = (...list) => ({
  m_Curve: list.map(([time, value, inSlope = 0, outSlope = inSlope]) => ({ time, value, inSlope, outSlope })),
});
export const curve = (scalar, ...list) => ({ minMaxState: 1, scalar, maxCurve: keys(...list) });
export const on = (fields) => ({ enabled: 1, ...fields });
export const burst = (count, more = {}) =>
  on({ m_BurstCount: 1, m_Bursts: [{ time: 0, countCurve: constant(count), ...more }] });

/** The turn of a new system, which makes it emit upwards. */
export const UPRIGHT = { m_LocalRotation: { x: -0.7071068, y: 0, z: 0, w: 0.7071068 } };

/** A game object has the ID `id`, and its transform `id + 1`. */
export const gameObject = (id, name, transform = {}, fields = {}) =>
  doc(1, id, 'GameObject', { m_Name: name, ...fields }) +
  doc(4, id + 1, 'Transform', { m_GameObject: ref(id), ...transform });

/** Its system has the ID `id + 2`, and its renderer `id + 3`. It makes one particle, at rest, for 5 seconds. */
export function system({
  id = 10,
  name = 'Sparks',
  transform = {},
  main = {},
  renderer = {},
  object = {},
  ...modules
} = {}) {
  const InitialModule = on({ startSpeed: constant(0), ...main });
  return (
    gameObject(id, name, transform, object) +
    doc(198, id + 2, 'ParticleSystem', {
      m_GameObject: ref(id),
      looping: 0,
      InitialModule,
      EmissionModule: burst(1),
      ...modules,
    }) +
    doc(199, id + 3, 'ParticleSystemRenderer', {
      m_GameObject: ref(id),
      m_Materials: [builtIn(10308), builtIn(10308)],
      ...renderer,
    })
  );
}

/** An asset and its .meta file. */
export const asset = (path, guid, contents, settings = {}) => ({
  [`Assets/${path}`]: contents,
  [`Assets/${path}.meta`]: `fileFormatVersion: 2\nguid: ${guid}\n${dump({ folderAsset: 'no', ...settings })}`,
});

/** Imports these objects as a prefab, in a project that has these other files. */
export async function imported(objects, files = {}, options = {}) {
  const root = mkdtempSync(join(tmpdir(), 'iskra-unity-'));
  try {
    for (const [path, contents] of Object.entries({ 'Assets/Main.prefab': HEAD + objects, ...files })) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), contents);
    }
    const result = await importFile(join(root, 'Assets/Main.prefab'), { root, ...options });
    return { ...result, emitter: result.effect.emitters[0], lost: result.losses.map(({ key }) => key) };
  } finally {
    rmSync(root, { recursive: true });
  }
}

/** The particles of each emitter, by its name. */
export async function played({ effect, loadOptions }, seconds) {
  const world = createWorld(cpu({ wasm: false }));
  const instance = world.spawn(await world.load(effect, loadOptions));
  world.update(seconds);
  const { emitters } = await instance.read();
  world.dispose();
  return Object.fromEntries(emitters.map(({ name, particles }) => [name, particles]));
}

/** Those of one system, which must lose nothing. */
export async function particlesOf(settings, seconds, others = '') {
  const result = await imported(system(settings) + others);
  expect(result.losses).toEqual([]);
  return (await played(result, seconds)).Sparks;
}

export const near = (numbers, digits = 2) => numbers.map((x) => expect.closeTo(x, digits));
