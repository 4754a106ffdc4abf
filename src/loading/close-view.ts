// A view of all of an effect shows nothing, if its particles are tiny beside the distances between them.
import { createWasmMachine } from '../backends/cpu/kernels/wasm.js';
import { layOutEffect } from '../backends/cpu/simulation.js';
import { UNIFORMS } from '../plan/layout.js';
import { longestWith } from '../plan/lifetime.js';
import { wordsOf } from '../plan/params.js';
import type { EffectPlan } from '../plan/plan.js';
import type { View } from '../render/batches.js';
import type { Box } from '../render/raster/sprite-box.js';
import type { LoadedEffect } from '../runtime/effect.js';
import { boundsOf, fitView, tamedPlan, viewOf } from './fit-view.js';

/** In particles. In a view that is higher, one has under three pixels of a picture of 480. */
const HIGHEST = 160;
/** In particles: the height of the view that is taken instead. */
const CLOSE = 80;
/** Particles that cover this share of the view are seen as a mass, however small each is. */
const DENSE = 0.05;
/** A close view is widened until it holds this share of what the particles cover. */
const LEAST_SHOWN = 0.04;
/** The steps in which a view is moved across its own height. */
const STEPS = 4;
/** Of the sample. More would tell no more. */
const MOST_BOXES = 8000;

const sideOf = ([left, , right]: Box): number => right - left;
const middleOf = (box: Box, axis: number): number => (box[axis] + box[axis + 2]) / 2;
const areaOf = (boxes: readonly Box[]): number => boxes.reduce((sum, box) => sum + sideOf(box) ** 2, 0);

/** Half of what the particles cover is covered by those of this size or more. */
function typicalSize(crowd: readonly Box[]): number {
  let rest = areaOf(crowd) / 2;
  return new Float64Array(crowd.map(sideOf)).sort().find((side) => (rest -= side ** 2) <= 0) ?? 0;
}

/** About how many live at once, children apart. The crowd cannot tell, since it is a sample. */
function population({ emitters }: EffectPlan, uniforms: readonly number[]): number {
  return emitters.reduce((sum, { schedule: { rate, bursts }, lifetime, maxParticles = Infinity }) => {
    const steady = (rate?.at(uniforms, 0) ?? 0) * longestWith(lifetime, uniforms, UNIFORMS.params);
    const sudden = Math.max(0, ...bursts.map(({ count }) => count.at(uniforms, 0)));
    return sum + Math.min(maxParticles, steady + sudden);
  }, 0);
}

/** The particles in the square of this side where they cover most. */
function densest(crowd: readonly Box[], side: number): Box[] {
  const cellOf = (box: Box): number[] =>
    [0, 1].map((axis) => Math.floor((middleOf(box, axis) * STEPS) / side));
  const cells = new Map<string, { at: number[]; boxes: Box[] }>();
  for (const box of crowd) {
    const at = cellOf(box);
    if (!cells.get(`${at}`)?.boxes.push(box)) cells.set(`${at}`, { at, boxes: [box] });
  }
  const squares = new Map<string, { area: number; parts: Box[][] }>();
  for (const { at, boxes } of cells.values()) {
    const area = areaOf(boxes);
    for (let i = 0; i < STEPS ** 2; i++) {
      const corner = `${at[0] - (i % STEPS)},${at[1] - Math.floor(i / STEPS)}`;
      const square = squares.get(corner) ?? { area: 0, parts: [] };
      square.area += area;
      square.parts.push(boxes);
      squares.set(corner, square);
    }
  }
  return [...squares.values()]
    .reduce((best, square) => (square.area > best.area ? square : best))
    .parts.flat();
}

function visibleView(whole: View, sampled: readonly Box[], count: number): View {
  const stride = Math.ceil(sampled.length / MOST_BOXES);
  const crowd = sampled.filter((box, i) => i % stride === 0 && box.every(Number.isFinite));
  const size = typicalSize(crowd);
  if (!size || whole.height <= HIGHEST * size) return whole;
  const area = areaOf(crowd);
  if ((count * area) / crowd.length >= DENSE * whole.height ** 2) return whole;
  for (let side = CLOSE * size; side < whole.height / 1.5; side *= 1.5) {
    const shown = densest(crowd, side);
    if (areaOf(shown) >= LEAST_SHOWN * area) return viewOf(boundsOf(shown));
  }
  return whole;
}

/** The fitted view or, where the particles would be lost in that, a view of the place where most of them are. */
export async function fitVisibleView(effect: LoadedEffect): Promise<View> {
  const { plan, isSolid } = effect;
  const uniforms = [...Array<number>(UNIFORMS.params).fill(0), ...wordsOf(plan.params, 'default')];
  // The interpreter would take seconds over the long lives of a stepped effect.
  const { kernels } = layOutEffect(tamedPlan(plan, uniforms));
  const machine = await createWasmMachine(kernels, { data: plan.data, tables: plan.tables, isSolid });
  const frame = (bounds: Box, crowd: readonly Box[]): View =>
    visibleView(viewOf(bounds), crowd, population(plan, uniforms));
  return fitView(effect, false, undefined, frame, machine);
}
