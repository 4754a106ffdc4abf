// How many pictures a blurred frame needs: enough that no sprite on screen jumps visibly from one to the next.
import { boxOf } from '../framing/vertices.js';
import type { Painter } from '../painter.js';
import { exposureOf, LOOKS, scenesOf, type Timeline } from '../timeline.js';

/** Both are even, so that a birth at a frame's very time is in just half of its pictures. */
const FEWEST_SAMPLES = 8;
const MOST_SAMPLES = 256;
/** Speed is measured over this share of the exposure, in which a sprite stays nearer to itself than to any other. */
const GLIMPSE = 1 / 256;
const SHORTEST_GLIMPSE = 1e-5;
/** Births and deaths move a sprite in the list. It is looked for this far away, at least and at most. */
const [NEAREST_SEARCH, FARTHEST_SEARCH] = [8, 64];
/** A sprite's mark, in pixels: the places of its first three vertices, its box, and its narrow side. */
const MARK = { box: 6, side: 10, words: 11 };

/** The marks of the sprites of each batch. */
type Marks = Map<unknown, number[]>;

function marksOf(timeline: Timeline, painter: Painter): Marks[] {
  const halves = [painter.canvas.width / 2, painter.canvas.height / 2];
  return scenesOf(timeline.shot()).map((scene) => {
    const all: Marks = new Map();
    painter.visit(scene, (clip, { emitter, drawing, type }) => {
      const box = boxOf(clip);
      if (!box) return;
      const key = `${drawing?.emitter} ${emitter}`;
      if (!all.has(key)) all.set(key, []);
      const marks = all.get(key) as number[];
      const at = marks.length;
      for (let i = 0; i < 9; i += 3)
        marks.push((clip[i] / clip[i + 2]) * halves[0], (clip[i + 1] / clip[i + 2]) * halves[1]);
      for (let i = 0; i < 4; i++) marks.push(box[i] * halves[i % 2]);
      const across = Math.hypot(marks[at + 2] - marks[at], marks[at + 3] - marks[at + 1]);
      const along = Math.hypot(marks[at + 4] - marks[at], marks[at + 5] - marks[at + 1]);
      const boxSide = Math.min((box[2] - box[0]) * halves[0], (box[3] - box[1]) * halves[1]);
      marks.push(type === 'mesh' ? boxSide : type === 'ribbon' ? across : Math.min(across, along));
    });
    return all;
  });
}

/** The square of the farthest that a vertex, or a corner of the box, is from its like. */
function gapOf(ours: number[], at: number, theirs: number[], other: number): number {
  let most = 0;
  for (let i = 0; i < MARK.side; i += 2)
    most = Math.max(
      most,
      (ours[at + i] - theirs[other + i]) ** 2 + (ours[at + i + 1] - theirs[other + i + 1]) ** 2,
    );
  return most;
}

/** Where in `theirs` the mark is that lies nearest to ours at `at`, or -1. */
function nearest(ours: number[], at: number, theirs: number[], search: number): number {
  let [found, least] = [-1, Infinity];
  const end = Math.min(theirs.length, at + (search + 1) * MARK.words);
  for (let other = Math.max(0, at - search * MARK.words); other < end; other += MARK.words) {
    if ((ours[at] - theirs[other]) ** 2 >= least) continue;
    const gap = gapOf(ours, at, theirs, other);
    if (gap < least) [found, least] = [other, gap];
  }
  return found;
}

/** Pixels. Steps of one leave an even streak, but a speck needs finer ones, and a large sprite hides coarser. */
const stepOf = (side: number): number => Math.max(0.5, Math.min(1, side / 2), side / 16);

/** The most steps that a sprite which is in reach of the picture takes in `glimpses` times this glimpse. */
function stepsOf(before: number[], after: number[], glimpses: number, { canvas }: Painter): number {
  const change = Math.abs(after.length - before.length) + after.length / 1000;
  const search = Math.min(FARTHEST_SEARCH, NEAREST_SEARCH + Math.ceil(change / MARK.words));
  let most = 0;
  for (let at = 0; at < after.length; at += MARK.words) {
    const other = nearest(after, at, before, search);
    if (other < 0) continue;
    const way = Math.sqrt(gapOf(after, at, before, other)) * glimpses;
    const steps = way / stepOf(after[at + MARK.side]);
    // A newborn is near to some sprite, but that one is nearer to itself.
    if (!(steps > most) || nearest(before, other, after, search) !== at) continue;
    const box = at + MARK.box;
    const isInReach = [canvas.width, canvas.height].every(
      (side, axis) => after[box + axis] - way < side / 2 && after[box + axis + 2] + way > -side / 2,
    );
    if (isInReach) most = steps;
  }
  return most;
}

/** The times to draw, in order, for the frame at `time`. They are the middles of equal parts of its exposure. */
export function samplesOf(time: number, timeline: Timeline, painter: Painter): number[] {
  const exposure = exposureOf(timeline.settings);
  const glimpse = Math.max(SHORTEST_GLIMPSE, GLIMPSE * exposure);
  let steps = 0;
  timeline.seek(time + LOOKS[0] * exposure);
  for (const share of LOOKS) {
    const [before, after] = [0, glimpse].map((later) => {
      timeline.advance(time + share * exposure + later);
      return marksOf(timeline, painter);
    });
    after.forEach((scene, number) => {
      for (const [key, marks] of scene)
        steps = Math.max(steps, stepsOf(before[number]?.get(key) ?? [], marks, exposure / glimpse, painter));
    });
    if (steps >= MOST_SAMPLES) break;
  }
  const length = Math.min(MOST_SAMPLES, Math.max(FEWEST_SAMPLES, 2 * Math.ceil(steps / 2 - 0.01)));
  return Array.from({ length }, (_, i) => time + ((i + 0.5) / length - 0.5) * exposure);
}
