// A view of all of an effect shows next to nothing if its particles are tiny beside the distances between them, or if
// a few of them fall far out of a scene that has no floor.
import { createWasmMachine } from '../../backends/cpu/kernels/wasm.js';
import { layOutEffect } from '../../backends/cpu/simulation.js';
import { UNIFORMS } from '../../plan/layout.js';
import { longestWith } from '../../plan/lifetime.js';
import { wordsOf } from '../../plan/params.js';
import type { EmitterPlan } from '../../plan/plan.js';
import type { SpriteBatch, View } from '../../render/batches.js';
import type { Box } from '../../render/sprite-box.js';
import type { LoadedEffect } from '../../runtime/effect.js';
import { fitView, tamedPlan, viewOf } from './fit-view.js';

/** In particles. In a view that is higher, one has under three pixels of a picture of 480. */
const HIGHEST = 160;
/** In particles: the height of the view that is taken instead. */
const CLOSE = 80;
/** A streak is seen as well as a dot of this many times its width, however long it is. */
const STREAK = 3;
/** Particles that cover this share of the view are seen as a mass, however small each is. */
const DENSE = 0.05;
/** A close view is widened until it holds this share of what is seen. */
const LEAST_SHOWN = 0.04;
/** In particles: a view that is no higher is left whole. */
const LOWEST_CROPPED = 12;
/** This share of what is seen may be left out on each side, if that brings the view `CORE_GAIN` times as near. */
const FRINGE = 0.03;
const CORE_GAIN = 2.5;
/** A sixth of a high view is taken if it has a third of what is seen. So has the top of a free fall, but no even spread. */
const HEART = { from: 100, side: 1 / 6, weight: 1 / 3 };
/** The steps in which a view is moved across its own height. */
const STEPS = 4;
/** Of the sample. More would tell no more. */
const MOST_MARKS = 8000;
/** About how many particles are moved tick by tick or looked at in a moment, and the least for one emitter. */
const MOST_PLAYED = 512;
const FEWEST_PLAYED = 48;
const GOLDEN_RATIO = 0.6180339887;

/** A particle of the sample. */
interface Mark {
  readonly box: Box;
  readonly size: number;
  /** How much it catches the eye. By area, one cloud of smoke would outweigh all the sparks of a scene. */
  readonly weight: number;
}

function markOf({ type, sizeUnit, width, height, color }: SpriteBatch, i: number, box: Box): Mark {
  const [across, along] =
    type === 'mesh' ? [box[2] - box[0], box[3] - box[1]] : [Math.abs(width[i]), Math.abs(height[i])];
  const longest = type === 'ribbon' ? Infinity : Math.max(across, along);
  const shortest = type === 'ribbon' ? across : Math.min(across, along);
  const size = sizeUnit === 'world' ? Math.min(longest, STREAK * shortest) : 0;
  return { box, size, weight: (size * color[4 * i + 3]) / 255 };
}

const sumOf = <Item>(items: readonly Item[], valueOf: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + valueOf(item), 0);
const weightOf = (marks: readonly Mark[]): number => sumOf(marks, ({ weight }) => weight);

/** The value that this share of the marks' weight lies below. */
function quantile(marks: readonly Mark[], share: number, valueOf: (mark: Mark) => number): number {
  let rest = share * weightOf(marks);
  const sorted = marks.toSorted((a, b) => valueOf(a) - valueOf(b));
  return valueOf(sorted.find(({ weight }) => (rest -= weight) <= 0) ?? sorted[sorted.length - 1]);
}

const viewOfMost = (marks: readonly Mark[], fringe: number): View =>
  viewOf(
    [0, 1, 2, 3].map((side) =>
      quantile(marks, side < 2 ? fringe : 1 - fringe, ({ box }) => box[side]),
    ) as Box,
  );

/** The marks in the square of this side where they weigh most. */
function densest(marks: readonly Mark[], side: number): Mark[] {
  const cells = new Map<string, { at: number[]; held: Mark[] }>();
  for (const mark of marks) {
    const at = [0, 1].map((axis) => Math.floor(((mark.box[axis] + mark.box[axis + 2]) * STEPS) / 2 / side));
    if (!cells.get(`${at}`)?.held.push(mark)) cells.set(`${at}`, { at, held: [mark] });
  }
  const squares = new Map<string, { weight: number; parts: Mark[][] }>();
  for (const { at, held } of cells.values()) {
    const weight = weightOf(held);
    for (let i = 0; i < STEPS ** 2; i++) {
      const corner = `${at[0] - (i % STEPS)},${at[1] - Math.floor(i / STEPS)}`;
      const square = squares.get(corner) ?? { weight: 0, parts: [] };
      square.weight += weight;
      square.parts.push(held);
      squares.set(corner, square);
    }
  }
  return [...squares.values()]
    .reduce((best, square) => (square.weight > best.weight ? square : best))
    .parts.flat();
}

function cropped(whole: View, marks: readonly Mark[], size: number): View {
  if (whole.height <= LOWEST_CROPPED * size) return whole;
  const core = viewOfMost(marks, FRINGE);
  // With some room, or the core would be cut on every side.
  if (CORE_GAIN * core.height < whole.height) return { ...core, height: 1.2 * core.height };
  if (whole.height <= HEART.from * size) return whole;
  const heart = densest(marks, HEART.side * whole.height);
  return weightOf(heart) >= HEART.weight * weightOf(marks) ? viewOfMost(heart, 0) : whole;
}

function visibleView(whole: View, sampled: readonly Mark[], count: number): View {
  const stride = Math.ceil(sampled.length / MOST_MARKS);
  const marks = sampled.filter(
    ({ box, weight }, i) => i % stride === 0 && weight > 0 && box.every(Number.isFinite),
  );
  if (marks.length === 0) return whole;
  const size = quantile(marks, 0.5, (mark) => mark.size);
  const view = cropped(whole, marks, size);
  const covered = (count * sumOf(marks, (mark) => mark.size ** 2)) / marks.length;
  if (view.height <= HIGHEST * size || covered >= DENSE * view.height ** 2) return view;
  for (let side = CLOSE * size; side < view.height / 1.5; side *= 1.5) {
    const shown = densest(marks, side);
    if (weightOf(shown) >= LEAST_SHOWN * weightOf(marks)) return viewOfMost(shown, 0.005);
  }
  return view;
}

/** About how many live at once, unless it is a child. The sample cannot tell. */
function populationOf(
  { schedule, lifetime, maxParticles = Infinity }: EmitterPlan,
  uniforms: readonly number[],
): number {
  const steady = (schedule.rate?.at(uniforms, 0) ?? 0) * longestWith(lifetime, uniforms, UNIFORMS.params);
  const sudden = Math.max(0, ...schedule.bursts.map(({ count }) => count.at(uniforms, 0)));
  return Math.min(maxParticles, steady + sudden);
}

/** The fitted view or, where the particles would be lost in that, a view of the place where most of them are. */
export async function fitVisibleView(effect: LoadedEffect): Promise<View> {
  const { plan, isSolid } = effect;
  const uniforms = [...Array<number>(UNIFORMS.params).fill(0), ...wordsOf(plan.params, 'default')];
  // The interpreter would take seconds over the long lives of a stepped effect. With so few particles, a kernel
  // should be quick to build rather than to run, and only a scatter cannot be.
  const kernels = layOutEffect(tamedPlan(plan, uniforms)).kernels.map((kernel) => ({
    ...kernel,
    isRare: kernel.kind !== 'scatter',
  }));
  const machine = await createWasmMachine(kernels, { data: plan.data, tables: plan.tables, isSolid });
  const counts = plan.emitters.map((emitter) => populationOf(emitter, uniforms));
  const played = Math.max(FEWEST_PLAYED, MOST_PLAYED / counts.length);
  const shares = plan.emitters.map(({ step, children }, i) =>
    step || children.length ? played / counts[i] : 1,
  );
  const marks: Mark[] = [];
  const whole = fitView(effect, false, undefined, {
    machine,
    // An even stride could keep in step with a burst or a sweep.
    keeps: (emitter, birth, stride) =>
      (Math.floor(birth / stride) * GOLDEN_RATIO) % 1 < shares[emitter] * stride,
    sprites: MOST_PLAYED,
    onSprite: (batch, i, box) => marks.push(markOf(batch, i, box)),
  });
  return visibleView(
    whole,
    marks,
    sumOf(counts, (count) => count),
  );
}
