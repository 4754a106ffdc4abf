import { createInterpreter } from '../../backends/cpu/interpreter/machine.js';
import { CpuSimulation, layOutEffect } from '../../backends/cpu/simulation.js';
import { ROW } from '../../compile/layout.js';
import { wordsOf } from '../../compile/params.js';
import type { EffectPlan, EmitterPlan } from '../../compile/plan.js';
import type { Amount } from '../../compile/schedule.js';
import type { Simulation } from '../../runtime/backend.js';
import type { CompiledEffect } from '../../runtime/effect.js';
import type { View } from '../../runtime/sprites.js';
import { World } from '../../runtime/world.js';

const SAMPLES = 24;
const BIRTHS_PER_SAMPLE = 48;
/** Seconds of play, so that an effect with very long lives is still fitted at once. */
const LONGEST_LIFE = 20;
/** Seconds. What starts later is brought forward to this, since the time before it would have to be played. */
const LATEST_START = 300;
/** Places, or births a second. Past this a cap is lifted, since it has every birth looked at. */
const MOST_COUNTED = 20_000;
/** This share of the particles may lie outside, on each side. */
const STRAYS = 0.005;
const MARGIN = 1.15;

/** Keeps a few births of each span, so that a million particles are fitted as quickly as a thousand. */
function thinned(simulation: Simulation): Simulation {
  const createSlot = simulation.createSlot.bind(simulation);
  simulation.createSlot = (instance) => {
    const slot = createSlot(instance);
    const addBirths = slot.addBirths.bind(slot);
    slot.addBirths = (emitter, span, first, count, lastDeath) => {
      const stride = Math.ceil(count / BIRTHS_PER_SAMPLE);
      for (let i = 0; i < count; i += stride) addBirths(emitter, span, first + i, 1, lastDeath);
      return count;
    };
    return slot;
  };
  return simulation;
}

/** An emitter that goes to the same places, but is quick to sample. */
function tamed(emitter: EmitterPlan, row: readonly number[]): EmitterPlan {
  const { schedule, maxParticles = 0, lineage } = emitter;
  const delay = Math.min(schedule.delay, LATEST_START);
  const bursts = schedule.bursts.map((burst) => ({ ...burst, time: Math.min(burst.time, LATEST_START) }));
  const pace = bursts.reduce(
    (sum, { count, time, every = Infinity }) => sum + count.at(row, time) / every,
    schedule.rate?.at(row, 0) ?? 0,
  );
  const isCrowded = !lineage && Math.max(maxParticles, pace) > MOST_COUNTED;
  return {
    ...emitter,
    schedule: { ...schedule, delay, bursts },
    ...(isCrowded && { maxParticles: undefined }),
  };
}

/** The first time within a minute at which a rate makes births. */
function onsetOf(rate: Amount | undefined, row: readonly number[]): number {
  for (let time = 0; time < 60 && rate?.changesWithTime; time += 0.125)
    if (rate.at(row, time) > 0) return time;
  return 0;
}

/** For each emitter, how long after a birth of its family's root it may have a particle. */
function livesOf(plan: EffectPlan, row: readonly number[]): number[] {
  const lifeOf = ({ lifetime, lineage }: EmitterPlan): number =>
    lifetime.longestWith(row, ROW.params) + (lineage ? lifeOf(plan.emitters[lineage.parent]) : 0);
  return [...plan.emitters.map(lifeOf), ...plan.members.map(({ cells }) => cells?.longest ?? 0)];
}

/** A prewarm costs a lifetime of ticks, unless all has a closed form. */
function prewarmOf({ file: { prewarm = 0 }, plan }: CompiledEffect, lives: readonly number[]): number {
  const ticks =
    plan.emitters.some(({ step, lineage }) => step || lineage) || plan.members.some(({ cells }) => cells);
  return ticks && lives.some((life) => life > LONGEST_LIFE) ? Math.min(prewarm, LONGEST_LIFE) : prewarm;
}

/** Evenly over the life of a family, from the start of each source of births. */
function sampleTimes(plan: EffectPlan, row: readonly number[], lives: readonly number[]): number[] {
  const onsets = plan.emitters.flatMap(({ schedule: { rate, bursts, delay } }) =>
    [onsetOf(rate, row), ...bursts.slice(0, 8).map(({ time }) => time)].map((time) => time + delay),
  );
  const times = [...new Set([0, ...onsets])]
    .slice(0, 32)
    .flatMap((start) =>
      [...new Set(lives)].flatMap((life) =>
        Array.from(
          { length: SAMPLES },
          (_, i) => start + (Math.min(life, LONGEST_LIFE) * (i + 0.5) * (start ? 1 : 2)) / SAMPLES,
        ),
      ),
    );
  const sorted = [...new Set(times)].sort((a, b) => a - b);
  return sorted.filter((_, i) => i % Math.ceil(sorted.length / (4 * SAMPLES)) === 0);
}

function quantile(values: number[], share: number): number {
  return values.sort((a, b) => a - b)[Math.round(share * (values.length - 1))] ?? 0;
}

/** Plays a sample of the effect, and frames where its particles go. */
export function fitView(whole: CompiledEffect, yDown: boolean): View {
  const row = [...Array<number>(ROW.params).fill(0), ...wordsOf(whole.plan.params, 'default')];
  const emitters = whole.plan.emitters.map((emitter) => tamed(emitter, row));
  const compiled = { ...whole, plan: { ...whole.plan, emitters } };
  const layout = layOutEffect(compiled.plan);
  const simulation = thinned(
    new CpuSimulation(layout, createInterpreter(layout.kernels, compiled.plan), compiled.textures),
  );
  const world = new World({ prepare: async () => simulation }, { yDown }, async () => compiled);
  const effect = world.adopt(compiled, simulation);
  const lives = livesOf(compiled.plan, row);
  const instance = world.spawn(effect, { prewarm: prewarmOf(compiled, lives) });
  // An emitter that waits for `emit` or for a move would otherwise show nothing.
  for (const { name, schedule, lineage } of compiled.plan.emitters) {
    if (!lineage && !schedule.rate && schedule.bursts.length === 0)
      instance.emit(BIRTHS_PER_SAMPLE, { emitter: name });
  }

  const [lefts, rights, bottoms, tops]: number[][] = [[], [], [], []];
  const note = (x: number, y: number, radius: number): void => {
    lefts.push(x - radius);
    rights.push(x + radius);
    bottoms.push((yDown ? -y : y) - radius);
    tops.push((yDown ? -y : y) + radius);
  };
  for (const time of sampleTimes(compiled.plan, row, lives)) {
    world.update(Math.max(0, time - world.time));
    for (const { count, x, y, width, height, sizeUnit } of world.sprites()) {
      for (let i = 0; i < count; i += Math.ceil(count / 512)) {
        note(x[i], y[i], sizeUnit === 'world' ? Math.max(Math.abs(width[i]), Math.abs(height[i])) / 2 : 0);
      }
    }
    for (const { count, x, y } of world.cells())
      for (let i = 0; i < count; i++) note(x[i] + 0.5, y[i] + 0.5, 1);
  }
  world.dispose();

  const [left, bottom] = [quantile(lefts, STRAYS), quantile(bottoms, STRAYS)];
  const [right, top] = [quantile(rights, 1 - STRAYS), quantile(tops, 1 - STRAYS)];
  return {
    center: [(left + right) / 2, (bottom + top) / 2],
    height: Math.max(right - left, top - bottom) * MARGIN || 2,
  };
}
