import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { encode } from 'fast-png';
import { cpu, createWorld } from 'iskra';
import { onTestFinished } from 'vitest';
import type { Pixels } from '../../src/render/batches.js';
import { createStage, type World } from '../conformance/stage.js';

export const wasm = createStage(() => cpu());
export const interpreter = createStage(() => cpu({ wasm: false }));
export const CPU_STAGES = Object.entries({ wasm, interpreter });

export function newWorld() {
  const world = createWorld(cpu());
  onTestFinished(() => world.dispose());
  return world;
}

/** The batches as plain data, which outlives the next call into the world. */
export const copySprites = (world: World) =>
  world.sprites().map(({ emitter, count, x, y, z, width, height, rotation, color }) => ({
    emitter,
    sprites: Array.from({ length: count }, (_, i) => ({
      position: [x[i], y[i], z[i]],
      size: [width[i], height[i]],
      rotation: rotation[i],
      color: [...color.subarray(4 * i, 4 * i + 4)],
    })),
  }));

/** Every column of every batch by its name, such as `up.x`, as plain data. */
export const copyColumns = (world: World) =>
  world.sprites().map((batch) => {
    const columnsOf = (holder: object, prefix = ''): [string, number[]][] =>
      Object.entries(holder).flatMap(([key, value]): [string, number[]][] => {
        if (['direction', 'right', 'up'].includes(key) && value) return columnsOf(value, `${key}.`);
        if (!(value instanceof Float32Array || value instanceof Uint8Array) || key === 'frames') return [];
        return [[prefix + key, [...value.subarray(0, batch.count * (key === 'color' ? 4 : 1))]]];
      });
    return Object.fromEntries(columnsOf(batch));
  });

export const allSprites = (world: World) => copySprites(world).flatMap(({ sprites }) => sprites);

/** A folder of these files, removed when the test ends. */
export function folderOf(files: Record<string, string | Uint8Array>) {
  const folder = mkdtempSync(join(tmpdir(), 'iskra-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const solid = (rgba: number[], width = 1, height = 1): Pixels => ({
  width,
  height,
  data: Uint8Array.from({ length: 4 * width * height }, (_, i) => rgba[i % 4]),
});

export const pngOf = (pixels: Pixels) => encode({ ...pixels, channels: 4 });
