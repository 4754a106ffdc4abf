import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { cpu, createWorld, EffectError, type CompiledEffect, type Effect, type World } from 'iskra';
import { beforeAll, describe, expect, it } from 'vitest';
import { MOST_OWN_MEMORIES } from '../../src/backends/cpu/memory/wasm-memory.js';
import { GLSL } from '../../src/codegen/glsl.js';
import { birthKernel, stepKernel } from '../../src/codegen/shaders/kernels.js';
import { childKernel } from '../../src/codegen/shaders/child-kernel.js';
import { readingKernel } from '../../src/codegen/shaders/reading-kernels.js';
import { drawSource } from '../../src/codegen/shaders/sprites.js';
import { WGSL } from '../../src/codegen/wgsl.js';
import { checksumOf, PLAN_FORMAT } from '../../src/plan/compiled-effect.js';
import { decodePlan } from '../../src/plan/decode.js';
import { UNIFORMS } from '../../src/plan/layout.js';
import { MAX_OPERATIONS } from '../../src/plan/limits.js';
import { wordsOf } from '../../src/plan/params.js';
import type { EffectPlan } from '../../src/plan/plan.js';
import type { StoredPlan } from '../../src/plan/stored.js';
import { compile, expectSame, outcomeOf, watchWarnings } from '../plan/support.js';
import { copyColumns, folderOf, newWorld } from '../runtime/support.js';
import { runs } from './effort.js';
import { edits, FOREIGN } from './random/damage.js';

const from = (on: string) => ({ emitter: 'a', on });
const levels = [{ color: '#fff', glyphs: ['ab'] }, { color: '#f00' }];
const root = { name: 'a', spawn: { rate: 6 }, velocity: [1, -2, 0], lifetime: 0.4 };

/** Small, and between them with every part that a plan can have. */
const SOURCES = [
  [
    {
      spawn: {
        rate: '9 + heat * sin(time)',
        perDistance: 1,
        duration: 9,
        bursts: [{ count: 3, every: 0.5 }],
      },
      lifetime: 'heat',
      maxParticles: 9,
      draw: { type: 'stretched', flipbook: { rows: 2, blend: true } },
    },
  ],
  [
    { ...root, colliders: [{ type: 'plane' }], position: [0, 0.3, 0], events: ['death', 'collision'] },
    {
      from: from('collision'),
      spawn: { bursts: [{ count: 2 }] },
      maxParticles: 5,
      draw: { type: 'trail', segments: 2 },
    },
  ],
  [
    { ...root, space: 'local', draw: { type: 'quad' } },
    { from: from('follow'), spawn: { perDistance: 3, bursts: [{ count: 2 }] }, draw: { type: 'ribbon' } },
  ],
  [
    root,
    { type: 'cells', from: from('follow'), levels },
    { type: 'cells', levels, duration: 1, fade: 1, patches: [{ rows: ['01'] }] },
  ],
].map((emitters) => ({
  version: 1,
  view: { height: 9 },
  params: { heat: { default: 1, min: 0, max: 2 } },
  emitters,
}));

let files: CompiledEffect[];
beforeAll(async () => void (files = await Promise.all(SOURCES.map((source) => compile(source)))));

const samples = fc.noBias(fc.nat(SOURCES.length - 1));
const signed = (file: CompiledEffect) => ({ ...file, checksum: checksumOf(file) });

describe('a compiled effect whose checksum does not hold', () => {
  it('is refused with a place if it is cut short', async () => {
    const text = JSON.stringify(files[0]);
    const property = fc.asyncProperty(
      fc.noBias(fc.integer({ min: 1, max: text.length - 1 })),
      async (length) => {
        const path = join(folderOf({ 'cut.json': text.slice(0, length) }), 'cut.json');
        await expect(newWorld().load(path)).rejects.toThrow(/cut\.json:1:\d+/);
      },
    );
    await fc.assert(property, runs(10));
  });

  it('plays its source if the rest was edited, and says so once', async () => {
    const warnings = watchWarnings();
    let serial = 0;
    const expected = await outcomeOf({ ...SOURCES[0], description: '' });
    const property = fc.asyncProperty(edits, async (edit) => {
      const file = signed({ ...files[0], source: { ...SOURCES[0], description: `edit ${serial++}` } });
      const parts = structuredClone({ view: file.view, plan: file.plan });
      edit(parts);
      const damaged = { ...file, view: parts.view, plan: parts.plan };
      fc.pre(JSON.stringify(damaged) !== JSON.stringify(file));
      for (let load = 0; load < 2; load++) expectSame(await outcomeOf(damaged), expected);
      expect(warnings.splice(0)).toEqual([expect.stringContaining('is damaged or has been edited')]);
    });
    await fc.assert(property, runs(10));
  });

  it.each([PLAN_FORMAT - 1, PLAN_FORMAT + 1])('plays its source if its format is %s', async (format) => {
    const warnings = watchWarnings();
    expectSame(await outcomeOf(signed({ ...files[0], format, plan: [] })), await outcomeOf(SOURCES[0]));
    expect(warnings).toEqual([expect.stringContaining('another release')]);
  });

  it('plays an edited source, or names the mistake in it', async () => {
    watchWarnings();
    const withSource = (keys: object) => ({ ...files[0], source: { ...SOURCES[0], ...keys } });
    expect((await newWorld().load(withSource({ emitters: [{ name: 'new' }] }))).emitters[0].name).toBe('new');
    await expect(newWorld().load(withSource({ prewarm: -1 }))).rejects.toThrow(/edited[^]*source\.prewarm/);
  });
});

async function shadersOf({ emitters }: EffectPlan) {
  const sources = [GLSL, WGSL].flatMap((dialect) =>
    emitters.flatMap((emitter) => {
      const { subEmitter, step, draw, sprite } = emitter;
      const textureWords = Array<number>(64).fill(1);
      return [
        subEmitter
          ? childKernel(dialect, emitter, subEmitter, emitters[subEmitter.parent])
          : birthKernel(dialect, emitter),
        step && stepKernel(dialect, emitter, step),
        readingKernel(dialect, emitter),
        draw && drawSource(dialect, { label: '', program: sprite, ...draw, textureWords, emitter }),
      ];
    }),
  );
  // A label names a shader in messages, and is no part of its text.
  return (await Promise.all(sources)).map((source) => JSON.stringify({ ...source, label: '' }));
}

/** It asks for millions of particles, as a sound effect may through its params. That is slow, but no fault. */
function isCrowded({ emitters, members, params }: EffectPlan) {
  const uniforms = [...Array<number>(UNIFORMS.params).fill(0), ...wordsOf(params, 'default')];
  const amounts = [
    ...emitters.flatMap(({ schedule }) => [
      schedule.rate,
      schedule.perDistance,
      ...schedule.bursts.map(({ count }) => count),
    ]),
    ...members.map(({ cells }) => cells?.streams),
  ];
  const isEndless = ({ subEmitter }: EffectPlan['emitters'][0]) =>
    subEmitter?.spawnSources.some(({ unbounded }, i) => {
      const { value } = subEmitter.due.program.outputs[`passed${i}`];
      return unbounded && typeof value === 'number' && value > 1000;
    });
  return amounts.some((amount) => amount && amount.at(uniforms, 1) > 1000) || emitters.some(isEndless);
}

/** Ends a loop that would otherwise never give the test back. */
const withDeadline = <Result>(run: () => Result): Result =>
  runInNewContext('run()', { run }, { timeout: 20_000 });

function play(world: World, effect: Effect) {
  const instance = world.spawn(effect, { prewarm: 0 });
  world.on('death', () => {});
  for (const x of [1, 2, 3]) {
    instance.moveTo([x, 0]);
    world.update(0.2);
    world.sprites();
    world.cells();
  }
  instance.seek(3);
  world.sprites();
  return instance.read();
}

describe('a compiled effect that was edited and given a new checksum', () => {
  it('is refused, compiled again or played, and leaves its neighbours and the shaders alone', async () => {
    watchWarnings();
    // With these loaded, every later effect lies in one shared memory.
    const crowd = newWorld();
    for (let i = 0; i < MOST_OWN_MEMORIES; i++) await crowd.load({ version: 1, emitters: [] });
    const neighbours = newWorld();
    const gap = await neighbours.load(files[0]);
    neighbours.spawn(await neighbours.load(files[0])).seek(1);
    gap.dispose();
    const before = copyColumns(neighbours);

    const tally = { refused: 0, played: 0 };
    const property = fc.asyncProperty(
      samples,
      fc.array(edits, { minLength: 1, maxLength: 2 }),
      fc.boolean(),
      fc.context(),
      async (sample, edits, yDown, context) => {
        const file = structuredClone(files[sample]);
        for (const edit of edits) context.log(edit(file.plan));
        const plan = await decodePlan(file.plan as StoredPlan, yDown).catch(() => void tally.refused++);
        if (!plan) return;
        for (const text of await shadersOf(plan))
          expect(text).not.toMatch(new RegExp(`${FOREIGN}|NaN|Infinity|undefined|object`));
        if (isCrowded(plan)) return;

        const world = createWorld(cpu({ wasm: tally.played++ % 4 > 0 }), { yDown });
        try {
          const effect = await world.load(signed(file));
          await withDeadline(() => play(world, effect));
        } catch (error) {
          if (!(error instanceof EffectError && error.message.includes('cannot load the texture')))
            throw error;
        } finally {
          world.dispose();
        }
        expect(copyColumns(neighbours)).toEqual(before);
      },
    );
    await fc.assert(property, runs(200));
    expect(Math.min(tally.refused, tally.played)).toBeGreaterThan(40);
  });

  type Edit = (plan: StoredPlan) => object;
  const due = (plan: StoredPlan) => plan.emitters[1].subEmitter!.due.program.outputs;

  it.each<[string, number, Edit, object]>([
    [
      'a control character for a glyph',
      3,
      (plan) => plan.members[1].cells!.levels[0],
      { sequences: [[0x9b]] },
    ],
    ['an emitter that is its own parent', 1, (plan) => plan.emitters[1].subEmitter!, { parent: 1 }],
    [
      'a word past the record',
      0,
      (plan) => plan.emitters[0],
      { liveness: { code: [-1, 999], outputs: { alive: '1', broken: '0' } } },
    ],
    ['a frame outside its texture', 0, (plan) => plan.emitters[0].draw!, { frames: [0, 0, 2, 1] }],
    [
      'a program that is far too long',
      0,
      (plan) => plan.emitters[0],
      {
        liveness: {
          code: Array(3 * MAX_OPERATIONS)
            .fill([-1, 0])
            .flat(),
          outputs: { alive: '1', broken: '0' },
        },
      },
    ],
    ['text for a pivot', 0, (plan) => plan.emitters[0].draw!, { pivot: [FOREIGN, 0] }],
  ])('is compiled again if it has %s', async (description, sample, partOf, keys) => {
    const warnings = watchWarnings();
    const file = structuredClone({ ...files[sample], source: { ...SOURCES[sample], description } });
    Object.assign(partOf(file.plan as StoredPlan), keys);
    expectSame(await outcomeOf(signed(file)), await outcomeOf(SOURCES[sample]));
    expect(warnings).toEqual([expect.stringContaining('is damaged')]);
  });

  it.each<[string, number, Edit, object]>([
    ['a fraction of a birth', 2, due, { count0: '1.5', passed1: '2.5' }],
    [
      'a child that is born at no time',
      1,
      (plan) => plan.emitters[1].subEmitter!.admission!.offset.outputs,
      { value: 'Infinity' },
    ],
    [
      'a path that began before all time',
      3,
      (plan) => plan.emitters[0].segment!.program.outputs,
      { passed0: '1e30' },
    ],
  ])('plays whole particles if it has %s', async (_, sample, partOf, keys) => {
    const file = structuredClone(files[sample]);
    Object.assign(partOf(file.plan as StoredPlan), keys);
    const world = newWorld();
    const effect = await world.load(signed(file));
    const { born } = (await withDeadline(() => play(world, effect))).emitters[1];
    expect(born).toSatisfy((count: number) => Number.isInteger(count) && count > 0);
  });
});
