import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { cpu, createWorld } from 'iskra';
import { describe, expect, test } from 'vitest';
import { importEffect } from '../../src/entries/import.js';

const folder = new URL('../../../shared/corpus/gdx/', import.meta.url);
const files = existsSync(folder)
  ? readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => /\.p(article)?$/.test(name))
  : [];

describe('libGDX files by other people', () => {
  if (files.length === 0) test.skip('skipped: the corpus is absent', () => {});
  test.each(files)('%s plays, or is empty by design', async (name) => {
    const text = readFileSync(new URL(name, folder), 'utf8');
    const { effect, losses, isEmpty, loadOptions } = await importEffect(text);
    expect(effect.emitters).toHaveLength(text.split('- Delay -').length - 1);
    expect(losses.filter(({ reason }) => reason.includes('libGDX reads no such'))).toEqual([]);
    expect(isEmpty).toBe(!/^max: [1-9]/m.test(text));
    const world = createWorld(cpu({ wasm: false }));
    const instance = world.spawn(await world.load(effect, loadOptions));
    instance.seek(0.15);
    const { emitters } = await instance.read();
    expect(emitters.every(({ particles }) => particles.length === 0)).toBe(isEmpty);
  });
});
