// A sprite's reach depends on the camera if its size is in pixels, or if it faces the eye. So the camera is moved until
// it holds the few moments that reach farthest, and then tried on the whole bake, which may name other moments.
import type { Painter } from '../painter.js';
import { scenesOf, type Timeline } from '../timeline.js';
import type { Rig } from './rig.js';

/** On each side: this share of the picture, and at least so many pixels. */
const MARGIN = 0.01;
const LEAST_MARGIN = 1.5;
/** Pixels. */
const SETTLED = 0.25;
const MOST_MOVES = 100;
const MOST_PASSES = 6;
/** What still has room after zooming in this much has no size in the world, like one dot of some pixels. */
const MOST_ZOOM = 1e5;
/** The nearest vertex stays at least this share of the depth of all in front of the camera. */
const CLEARANCE = 0.01;

/** How far vertices pass the left, bottom, right and top margins in clip space, their most -w and w, and when. */
class Reach {
  readonly most = new Float64Array(6).fill(-Infinity);
  readonly times = new Float64Array(6);

  /** `room` is the share of the picture's width and height that lies within the margins. */
  constructor(private readonly room: readonly number[]) {}

  get isEmpty(): boolean {
    return this.most[0] === -Infinity;
  }

  add(clip: Float32Array, time: number): void {
    for (let at = 0; at < clip.length; at += 3) {
      const w = clip[at + 2];
      for (let axis = 0; axis < 2; axis++) {
        this.raise(axis, -clip[at + axis] - this.room[axis] * w, time);
        this.raise(axis + 2, clip[at + axis] - this.room[axis] * w, time);
      }
      this.raise(4, -w, time);
      this.raise(5, w, time);
    }
  }

  /** The move that centres the vertices and makes them touch a margin, as `Rig.moved` takes it. */
  get move(): Parameters<Rig['moved']> {
    const [left, bottom, right, top, behind, farthest] = this.most;
    const back = Math.max(
      (left + right) / 2 / this.room[0],
      (bottom + top) / 2 / this.room[1],
      behind + Math.max(CLEARANCE * (farthest + behind), Math.abs(behind) / 1000),
    );
    return [(right - left) / 2, (top - bottom) / 2, back, -behind];
  }

  private raise(side: number, value: number, time: number): void {
    if (value <= this.most[side]) return;
    this.most[side] = value;
    this.times[side] = time;
  }
}

/** Moves `start` until it holds all that the bake shows. `pace` is awaited after each moment. */
export async function fitRig(
  start: Rig,
  timeline: Timeline,
  painter: Painter,
  pace: () => Promise<void>,
): Promise<Rig> {
  const { width, height } = painter.canvas;
  const room = [width, height].map((side) => Math.max(0.5, 1 - 2 * Math.max(MARGIN, LEAST_MARGIN / side)));
  const isSettled = ([x, y, back, nearest]: number[]): boolean =>
    Math.max(...[x, y, back].map(Math.abs)) * Math.max(width, height) < 2 * SETTLED * nearest;

  const measure = async (
    { camera }: Rig,
    times: Iterable<number>,
    go: 'seek' | 'advance',
  ): Promise<Reach> => {
    const reach = new Reach(room);
    for (const time of times) {
      timeline[go](time);
      for (const scene of scenesOf(timeline.shot()))
        painter.visit(scene, (clip) => reach.add(clip, time), camera);
      await pace();
    }
    return reach;
  };

  const settle = async (from: Rig, times: number[]): Promise<Rig | undefined> => {
    let rig = from;
    for (let i = 0; i < MOST_MOVES && rig.scale > start.scale / MOST_ZOOM; i++) {
      const reach = await measure(rig, times, 'seek');
      if (reach.isEmpty || isSettled(reach.move)) return rig;
      rig = rig.moved(...reach.move);
      if (rig.scale > from.scale * MOST_ZOOM ** 2) break;
    }
    if (rig.scale <= from.scale) return undefined;
    throw new RangeError(
      `no view fits the effect into ${width}x${height}, since some sprites keep their size on screen and are about as large; lower the pixel ratio, or raise the size`,
    );
  };

  let rig = start;
  const farthest = new Set<number>();
  for (let pass = 0; ; pass++) {
    const reach = await measure(rig, timeline.moments(), 'advance');
    if (reach.isEmpty || isSettled(reach.move)) return rig;
    const [x, y, back, nearest] = reach.move;
    if (pass === MOST_PASSES) return rig.moved(x, y, Math.max(0, back), nearest);
    for (const time of reach.times) farthest.add(time);
    const settled = await settle(rig.moved(x, y, back, nearest), [...farthest]);
    // Any zoom holds a lone dot, so it is only centred.
    if (!settled) return rig.moved(x, y, Math.max(0, back), nearest);
    rig = settled;
  }
}
