import { appendFileSync, cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { expectNear } from '../conformance/numbers.js';
import { advance, burst, effectOf, onlyParticleOf } from '../conformance/stage.js';

/** Follows the page in a copy of the source, which lies where the project's packages are found. */
async function engineWithSpring(): Promise<typeof import('iskra')> {
  const page = readFileSync('docs/adding-a-force.md', 'utf8');
  const [module, listing] = [...page.matchAll(/^```ts\n(.*?)^```/gms)].map(([, code]) => code);
  mkdirSync('node_modules/.cache', { recursive: true });
  const copy = mkdtempSync(resolve('node_modules/.cache/iskra-'));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  cpSync('src', copy, { recursive: true });
  writeFileSync(join(copy, 'compiler/modules/forces/spring.ts'), module);
  appendFileSync(join(copy, 'compiler/modules/forces/all.ts'), listing);
  return import(join(copy, 'entries/index.ts'));
}

test("the page's spring swings with the period 2π ÷ √value, and its keys are checked", async () => {
  const { cpu, createWorld } = await engineWithSpring();
  const world = createWorld(cpu());
  const sprung = (keys: object) =>
    effectOf({ spawn: burst(1), lifetime: 9, forces: [{ type: 'spring', ...keys }] });
  const fx = world.spawn(await world.load(sprung({ value: 4, center: [1, 0, 0] })));
  advance(world, Math.PI / 4);
  expectNear(await onlyParticleOf(fx), { position: [1, 0, 0], velocity: [2, 0, 0] });
  advance(world, (Math.PI * 3) / 4);
  expectNear(await onlyParticleOf(fx), { position: [0, 0, 0], velocity: [0, 0, 0] });
  await expect(world.load(sprung({ value: -1 }))).rejects.toThrow('forces[0].value');
});
