// Whatever is done to a file, it gives an effect that plays, or an error that names place and cause.
import { crc32 } from 'node:zlib';
import { cpu, createWorld, EffectError } from 'iskra';
import { importEffect } from 'iskra/import';
import { parse } from 'jsonc-parser';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { compileEffect } from '../../src/compiler/compile.js';
import { convert } from '../../src/importers/convert.js';
import { decodeTiff } from '../../src/images/tiff.js';
import { readPicture } from '../../src/importers/textures/picture.js';
import { AssetError } from '../../src/importers/unity/files/project.js';
import { readFbxMeshes } from '../../src/importers/unity/meshes/fbx-meshes.js';
import type { LoadOptions } from '../../src/runtime/world.js';
import { solid } from '../runtime/support.js';
import { scaled, seed } from './effort.js';
import {
  Dice,
  mutateBytes,
  mutateLines,
  mutateNumbers,
  mutateStructure,
  mutateTokens,
} from './readers-mutations.js';
import * as samples from './readers-samples.js';
import * as scenes from './scene-samples.js';

type File = string | Uint8Array;

/** The wording of the JavaScript engine, where a fault of ours was caught and passed off as the file's. */
const ACCIDENT =
  /cannot convert the file|Cannot (read|set|destructure)|is not (a function|iterable|defined)|Invalid (typed )?array|call stack|outside the bounds|\[object /;

const fetch = vi.fn(() => Promise.reject(new Error('the fuzzer has files in memory only')));
beforeEach(() => void vi.stubGlobal('fetch', fetch));
afterEach(() => {
  vi.unstubAllGlobals();
  expect(fetch).not.toHaveBeenCalled();
});

/** Has a texture of every name, so that no name leads to a disk or a network. */
const pixels = solid([255, 255, 255, 255], 8, 8);
const textures = new Proxy(
  {},
  { get: () => pixels, getOwnPropertyDescriptor: () => ({ configurable: true }) },
);

async function play(source: string | object, options: LoadOptions): Promise<void> {
  const world = createWorld(cpu());
  try {
    const effect = await world.load(source as string, options);
    const { center, height } = effect.view;
    expect([...center, height].every(Number.isFinite), 'the view is finite').toBe(true);
    world.spawn(effect, { prewarm: 0 });
    for (let frame = 0; frame < 3; frame++) world.update(1 / 60);
    for (const { count, x, y, width } of world.sprites())
      for (const column of [x, y, width]) expect(column.subarray(0, count).includes(NaN)).toBe(false);
  } finally {
    world.dispose();
  }
}

/** Whether the work succeeded. If it did not, it must have said where and why. */
async function isAccepted(work: Promise<void>, hasLines = false): Promise<boolean> {
  try {
    await work;
    return true;
  } catch (error) {
    if (!(error instanceof EffectError)) throw error;
    expect(error.message).not.toMatch(ACCIDENT);
    expect(error.issues).not.toHaveLength(0);
    for (const { file, line, message } of error.issues) {
      expect(file, message).toBeTruthy();
      expect(message).toMatch(/\w \S/);
      if (hasLines && !/UTF-32/.test(message)) expect(line, message).toBeGreaterThan(0);
    }
    return false;
  }
}

const loads = (file: File) =>
  isAccepted(play(`data:;base64,${Buffer.from(file).toString('base64')}`, { textures }), true);

function imports(file: File, nearby: Record<string, Uint8Array> = samples.NEARBY): Promise<boolean> {
  const files = new Map(Object.entries(nearby));
  const options = {
    name: 'a',
    readFile: (name: string) => files.get(name),
    listFiles: () => [...files.keys()],
  };
  return isAccepted(
    importEffect(file, options).then(({ effect, loadOptions, losses }) => {
      for (const { reason } of losses) expect(reason).not.toMatch(ACCIDENT);
      return play(effect, loadOptions).catch((cause) => {
        throw new Error(`what was imported does not play: ${cause}`, { cause });
      });
    }),
  );
}

// Playing is the slow part, so these two stop short of it and try many more files in the same time.

function converts(file: File): Promise<boolean> {
  return isAccepted(
    convert(file, { name: 'a' }).then(({ losses }) => {
      for (const { reason } of losses) expect(reason).not.toMatch(ACCIDENT);
    }),
  );
}

async function compiles(expression: File): Promise<boolean> {
  const { findings } = await compileEffect(JSON.parse(inEffect(expression)), new Map());
  for (const { message } of findings) expect(message).not.toMatch(ACCIDENT);
  return findings.length === 0;
}

async function decodes(file: File, read = readPicture): Promise<boolean> {
  const outcome = await read(Buffer.from(file)).catch((error: Error) => error);
  if (outcome instanceof Error) {
    expect(outcome.name, outcome.message).toBe('Error');
    expect(outcome.message).toMatch(/PNG|TGA|JPEG|TIFF|BMP|empty|unpacks/);
    return false;
  }
  const { width, height, data } = outcome.pixels;
  expect(data.length).toBe(4 * width * height);
  expect(data.length).toBeGreaterThan(0);
  return true;
}

async function readsModel(file: File): Promise<boolean> {
  try {
    return readFbxMeshes(Buffer.from(file), 'a.fbx').parts.every((part) => part.geometry());
  } catch (error) {
    if (!(error instanceof AssetError)) throw error;
    expect(error.message).not.toMatch(ACCIDENT);
    return false;
  }
}

/** With its checksums mended, damage gets past the reader of chunks. */
function withChecksums(file: Uint8Array): Uint8Array {
  const png = Buffer.from(file);
  for (
    let at = 8, end;
    at + 12 <= png.length && (end = at + 12 + png.readUInt32BE(at)) <= png.length;
    at = end
  )
    png.writeUInt32BE(crc32(png.subarray(at + 4, end - 4)), end - 4);
  return png;
}

const WORDS = 'vec2( vec3( vec4( ) ( , ? : .xyz .w age heat parent == && ! - / * random( noise('.split(' ');
const KEYS = ['size', 'lifetime', 'speed', 'rotation'];
const inEffect = (expression: File) => {
  const text = Buffer.from(expression).toString();
  // The samples use names that only a drawn key has.
  const key = samples.EXPRESSIONS.includes(text) ? 'size' : KEYS[text.length % KEYS.length];
  const emitter = { spawn: { rate: 100 }, maxLifetime: 1, [key]: text };
  const [params, view] = [{ heat: { default: 1 } }, { height: 1 }];
  return JSON.stringify({ version: 1, params, view, emitters: [emitter] });
};

const EFFECTS = samples.EFFECTS.map((text) => JSON.stringify({ ...parse(text), view: undefined }, null, 1));
const TEXT = [mutateBytes, mutateTokens, mutateLines, mutateNumbers, mutateNumbers];
const jsonOf = (donors: string[]) => {
  const graft = (text: string, dice: Dice) => mutateStructure(text, dice, dice.pick(donors));
  return [...TEXT, graft, graft, graft];
};

function fuzz<Sample extends File>(
  kind: string,
  count: number,
  originals: readonly Sample[],
  mutations: readonly ((sample: Sample, dice: Dice) => File)[],
  read: (file: File) => Promise<boolean>,
): void {
  it(`damaged ${kind} are read or refused`, async () => {
    for (const sample of originals.slice(0, scaled(4))) expect(await read(sample), `${sample}`).toBe(true);
    for (let round = 0; round < scaled(count); round++) {
      const dice = new Dice(seed, kind, round);
      const file = dice.pick(mutations)(dice.pick(originals), dice);
      await read(file).catch((cause: Error) => {
        const shown = typeof file === 'string' ? file : `base64: ${Buffer.from(file).toString('base64')}`;
        throw new Error(`Seed ${seed}, round ${round}: ${cause.message}\n${shown}`, { cause });
      });
    }
  });
}

const withWords = (text: string, dice: Dice) => mutateTokens(text, dice, WORDS);
const mended = (png: Uint8Array, dice: Dice) => withChecksums(mutateBytes(png, dice));

fuzz('expressions', 100, samples.EXPRESSIONS, [mutateBytes, withWords, withWords, mutateNumbers], (text) =>
  loads(inEffect(text)),
);
fuzz('effect files', 40, EFFECTS, jsonOf(EFFECTS), loads);
fuzz('Pixi configs', 40, samples.PIXI, jsonOf(samples.PIXI), imports);
fuzz('plists', 30, samples.PLISTS, TEXT, imports);
fuzz('binary plists', 30, samples.BINARY_PLISTS, [mutateBytes], imports);
fuzz('pex files', 30, samples.PEXES, TEXT, imports);
fuzz('Particle Designer JSON files', 30, samples.DESIGNER_JSON, jsonOf(samples.DESIGNER_JSON), imports);
fuzz('libGDX files', 50, samples.GDX, TEXT, imports);
fuzz('Godot scenes', 15, scenes.GODOT, TEXT, imports);
fuzz('Unity prefabs', 15, scenes.UNITY, TEXT, imports);
fuzz('three.quarks files', 10, scenes.QUARKS, jsonOf(scenes.QUARKS), imports);
fuzz('FBX files', 300, scenes.FBX, [mutateBytes], readsModel);
fuzz('BMP files', 200, scenes.BMPS, [mutateBytes], decodes);
fuzz('atlases', 20, samples.ATLASES, jsonOf(samples.ATLASES), (atlas) =>
  imports(samples.PIXI[2], { ...samples.NEARBY, 'atlas.json': Buffer.from(atlas) }),
);
fuzz('PNG files', 400, samples.PNGS, [mutateBytes, mended, mended], decodes);
fuzz('TGA files', 400, samples.TGAS, [mutateBytes], decodes);
fuzz('JPEG files', 50, samples.JPEGS, [mutateBytes], decodes);
fuzz('TIFF files', 200, samples.TIFFS, [mutateBytes], decodes);
fuzz('TIFF files in a page', 200, samples.TIFFS, [mutateBytes], (file) =>
  decodes(file, async (bytes) => ({ pixels: decodeTiff(bytes) })),
);

fuzz('expressions, only compiled,', 300, samples.EXPRESSIONS, [withWords], compiles);
fuzz('Pixi configs, only converted,', 500, samples.PIXI, jsonOf(samples.PIXI), converts);
fuzz('libGDX files, only converted,', 500, samples.GDX, TEXT, converts);
fuzz('XML files, only converted,', 200, [...samples.PLISTS, ...samples.PEXES], TEXT, converts);
fuzz('Godot scenes, only converted,', 150, scenes.GODOT, TEXT, converts);
fuzz('Unity prefabs, only converted,', 60, scenes.UNITY, TEXT, converts);
