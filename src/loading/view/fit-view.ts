import { createInterpreter } from '../../backends/cpu/kernels/interpreter.js';
import type { Machine } from '../../backends/cpu/kernels/machine.js';
import { CpuSimulation, layOutEffect } from '../../backends/cpu/simulation.js';
import { UNIFORMS } from '../../plan/layout.js';
import type { EffectPlan, EmitterPlan } from '../../plan/plan.js';
import { type Box, boxAround, boxOfSprite } from '../../render/sprite-box.js';
import type { Simulation } from '../../runtime/backend.js';
import type { LoadedEffect } from '../../runtime/effect.js';
import type { SpriteBatch, View } from '../../render/batches.js';
import { World } from '../../runtime/world.js';
import { longestWith } from '../../plan/lifetime.js';
import { wordsOf } from '../../plan/params.js';
import { boxesOfMeshes } from './mesh-box.js';
import type { Amount } from '../../plan/amount.js';
import { CULLING } from '../../runtime/culling/index.js';

const SAMPLES = 24;
const BIRTHS_PER_SAMPLE = 48;
/** Seconds of play, so that an effect with very long lives is still fitted at once. */
const LONGEST_LIFE = 20;
/** Seconds. What starts later is brought forward to this, since the time before it would have to be played. */
const LATEST_START = 300;
/** Particles, or births a second. Past this a cap is lifted, since it has every birth looked at. */
const MOST_COUNTED = 20_000;
/** This share of the particles may lie outside, on each side. */
const STRAYS = 0.005;
/** Seconds. What reads `time` is played this much longer, which takes `cos(time)` round. */
const TIME_WATCHED = 6.7;
/** More births reach a little further by chance alone, which is no reason to move the view. */
const LATER_SLACK = 0.02;
const JUST_BORN = 1e-3;
const MARGIN = 1.15;

/** How a fit is made by what can wait for WASM. */
interface Sampling {
  /** For the kernels of `tamedPlan`. Default: the interpreter, which needs no wait. */
  readonly machine?: Machine;
  /** Says whether a birth that stands for `stride` is played. Where spans are short, a few of each are still too many. */
  readonly keeps?: (emitter: number, birth: number, stride: number) => boolean;
  /** About how many sprites are looked at in each moment. */
  readonly sprites?: number;
  readonly onSprite?: (batch: SpriteBatch, i: number, box: Box) => void;
}

/** Keeps a few births of each span, so that a million particles are fitted as quickly as a thousand. */
function thinned(simulation: Simulation, keeps: Sampling['keeps']): Simulation {
  const createStorage = simulation.createStorage.bind(simulation);
  simulation.createStorage = (instance) => {
    const storage = createStorage(instance);
    const addBirths = storage.addBirths.bind(storage);
    storage.addBirths = (emitter, span, first, count, lastDeath) => {
      const stride = Math.ceil(count / BIRTHS_PER_SAMPLE);
      for (let i = 0; i < count; i += stride)
        if (keeps?.(emitter, first + i, stride) ?? true) addBirths(emitter, span, first + i, 1, lastDeath);
      return count;
    };
    return storage;
  };
  return simulation;
}

/** An emitter that goes to the same places, but is quick to sample. */
function tamed(emitter: EmitterPlan, uniforms: readonly number[]): EmitterPlan {
  const { schedule, maxParticles = 0, subEmitter } = emitter;
  const delay = Math.min(schedule.delay, LATEST_START);
  const bursts = schedule.bursts.map((burst) => ({ ...burst, time: Math.min(burst.time, LATEST_START) }));
  const pace = bursts.reduce(
    (sum, { count, time, every = Infinity }) => sum + count.at(uniforms, time) / every,
    schedule.rate?.at(uniforms, 0) ?? 0,
  );
  const isCrowded = !subEmitter && Math.max(maxParticles, pace) > MOST_COUNTED;
  return {
    ...emitter,
    schedule: { ...schedule, delay, bursts },
    ...(isCrowded && { maxParticles: undefined }),
  };
}

/** The first time within a minute at which a rate makes births. */
function onsetOf(rate: Amount | undefined, uniforms: readonly number[]): number {
  for (let time = 0; time < 60 && rate?.changesWithTime; time += 0.125)
    if (rate.at(uniforms, time) > 0) return time;
  return 0;
}

/** For each emitter, how long after a birth of its family's root it may have a particle. */
function livesOf(plan: EffectPlan, uniforms: readonly number[]): number[] {
  const lifeOf = ({ lifetime, subEmitter }: EmitterPlan): number =>
    longestWith(lifetime, uniforms, UNIFORMS.params) +
    (subEmitter ? lifeOf(plan.emitters[subEmitter.parent]) : 0);
  return [...plan.emitters.map(lifeOf), ...plan.members.map(({ cells }) => cells?.longest ?? 0)];
}

/** A prewarm costs a lifetime of ticks, unless all has a closed form. */
function prewarmOf(plan: EffectPlan, lives: readonly number[]): number {
  const ticks =
    plan.emitters.some(({ step, subEmitter }) => step || subEmitter) ||
    plan.members.some(({ cells }) => cells);
  return ticks && lives.some((life) => life > LONGEST_LIFE)
    ? Math.min(plan.prewarm, LONGEST_LIFE)
    : plan.prewarm;
}

/** Evenly over the life of a family, from the start of each source of births. */
function sampleTimes(plan: EffectPlan, uniforms: readonly number[], lives: readonly number[]): number[] {
  const onsets = plan.emitters.flatMap(({ schedule: { rate, bursts, delay } }) =>
    [onsetOf(rate, uniforms), ...bursts.slice(0, 8).map(({ time }) => time)].map((time) => time + delay),
  );
  const starts = [...new Set([0, ...onsets])].slice(0, 32);
  const times = starts.flatMap((start) =>
    [...new Set(lives)].flatMap((life) =>
      Array.from(
        { length: SAMPLES },
        (_, i) => start + (Math.min(life, LONGEST_LIFE) * (i + 0.5) * (start ? 1 : 2)) / SAMPLES,
      ),
    ),
  );
  const sorted = [...new Set(times)].sort((a, b) => a - b);
  const kept = sorted.filter((_, i) => i % Math.ceil(sorted.length / (4 * SAMPLES)) === 0);
  // A stretched sprite is often longest at its birth.
  if (plan.emitters.some(({ draw }) => draw?.type === 'stretched'))
    kept.push(...starts.map((start) => start + JUST_BORN));
  return kept.sort((a, b) => a - b);
}

/** The box that holds all of these but the strays. */
function boundsOf(boxes: readonly Box[]): Box {
  const edges = new Float64Array(boxes.length);
  return [STRAYS, STRAYS, 1 - STRAYS, 1 - STRAYS].map((share, side) => {
    for (let i = 0; i < boxes.length; i++) edges[i] = boxes[i][side];
    return edges.sort()[Math.round(share * (boxes.length - 1))] ?? 0;
  }) as Box;
}

export function viewOf([left, bottom, right, top]: Box): View {
  return {
    center: [(left + right) / 2, (bottom + top) / 2],
    height: Math.max(right - left, top - bottom) * MARGIN || 2,
  };
}

/** Moves out each side of `bounds` on which its view would cut one of `others` by more than `slack` of its height. */
function widen(bounds: Box, others: Iterable<Box[]>, slack = 0): void {
  const { center, height } = viewOf(bounds);
  for (const boxes of others) {
    boundsOf(boxes).forEach((edge, side) => {
      if (Math.abs(edge - center[side % 2]) > height * (0.5 + slack))
        bounds[side] = (side < 2 ? Math.min : Math.max)(bounds[side], edge);
    });
  }
}

/** The plan that is sampled. */
export const tamedPlan = (plan: EffectPlan, uniforms: readonly number[]): EffectPlan => ({
  ...plan,
  emitters: plan.emitters.map((emitter) => tamed(emitter, uniforms)),
});

/** Plays a sample of the effect with these words of its params, and frames what its particles cover. */
export function fitView(
  whole: LoadedEffect,
  yDown: boolean,
  params: readonly number[] = wordsOf(whole.plan.params, 'default'),
  { machine, keeps, sprites = 2048, onSprite }: Sampling = {},
): View {
  const uniforms = [...Array<number>(UNIFORMS.params).fill(0), ...params];
  const compiled = { ...whole, plan: tamedPlan(whole.plan, uniforms) };
  const layout = layOutEffect(compiled.plan);
  const simulation = thinned(
    new CpuSimulation(
      layout,
      machine ?? createInterpreter(layout.kernels, { ...whole.plan, isSolid: whole.isSolid }),
      compiled.textures,
    ),
    keeps,
  );
  const world = new World({ prepare: async () => simulation }, { yDown }, async () => compiled, CULLING);
  const effect = world.adopt(compiled, simulation);
  effect.sharedParams.set(params);
  const lives = livesOf(compiled.plan, uniforms);
  const instance = world.spawn(effect, { prewarm: prewarmOf(compiled.plan, lives) });
  // An emitter that waits for `emit` or for a move would otherwise show nothing.
  for (const { name, schedule, subEmitter } of compiled.plan.emitters) {
    if (!subEmitter && !schedule.rate && schedule.bursts.length === 0)
      instance.emit(BIRTHS_PER_SAMPLE, { emitter: name });
  }

  // Of each emitter at each moment. A scene of many is looked at no longer than one of four.
  const most = Math.max(32, Math.min(512, sprites / compiled.plan.emitters.length));
  const crowd: Box[] = [];
  /** Adds to the crowd, and gives what each emitter's particles cover. */
  const sample = (times: readonly number[]): Iterable<Box[]> => {
    const covered = new Map<string, Box[]>();
    const note = (emitter: string, box: Box, radius: number): void => {
      if (!covered.get(emitter)?.push(box)) covered.set(emitter, [box]);
      crowd.push(boxAround((box[0] + box[2]) / 2, (box[1] + box[3]) / 2, radius));
    };
    for (const time of times) {
      world.update(Math.max(0, time - world.time));
      for (const batch of world.sprites()) {
        const { emitter, count, width, height, sizeUnit } = batch;
        const boxOfMesh = batch.type === 'mesh' && boxesOfMeshes(batch, yDown);
        // An even stride would meet only one end of each straight beam.
        const stride = Math.ceil(count / most) | (batch.joins ? 1 : 0);
        for (let i = 0; i < count; i += stride) {
          const box = boxOfMesh ? boxOfMesh(i) : boxOfSprite(batch, i, yDown);
          onSprite?.(batch, i, box);
          if (boxOfMesh) {
            note(emitter, box, Math.min(box[2] - box[0], box[3] - box[1]) / 2);
            continue;
          }
          const radius = sizeUnit === 'world' ? Math.max(Math.abs(width[i]), Math.abs(height[i])) / 2 : 0;
          note(emitter, box, radius);
        }
      }
      for (const { emitter, count, x, y } of world.cells()) {
        for (let i = 0; i < count; i++)
          note(emitter, boxAround(x[i] + 0.5, (yDown ? -1 : 1) * (y[i] + 0.5), 0.5), 1);
      }
    }
    return covered.values();
  };

  const covered = sample(sampleTimes(compiled.plan, uniforms, lives));
  const bounds = boundsOf(crowd);
  // The crowd's bounds miss corners and stretches, and an emitter with few particles, such as a glow among sparks.
  widen(bounds, covered);
  if (compiled.plan.readsTime) {
    const later = Array.from(
      { length: 2 * SAMPLES },
      (_, i) => world.time + (TIME_WATCHED * (i + 1)) / (2 * SAMPLES),
    );
    widen(bounds, sample(later), LATER_SLACK);
  }
  world.dispose();
  return viewOf(bounds);
}
