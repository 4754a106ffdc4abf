import type { SpriteBatch } from './batches.js';
import { DepthKeys } from './depth-keys.js';
import type { RecenteredCamera } from './recenter.js';

/** Sprites of one batch that are drawn in a row: `order[rank]`, for each rank from `start` up to `end`. */
export interface Run {
  batch: SpriteBatch;
  /** All of the batch's sprites, farthest or newest first, and the same in each of its runs. Without it, a rank is a sprite. */
  order: Uint32Array | undefined;
  start: number;
  end: number;
}

const groupOf = ({ sort, drawing }: SpriteBatch): object | undefined =>
  sort === 'depth' ? drawing?.depthGroup : undefined;

/** Turns batches into the runs that every renderer draws. It reuses its memory from frame to frame. */
export class DrawOrder {
  private readonly runs: Run[] = [];
  private readonly spareRuns: Run[] = [];
  private runCount = 0;
  /** By a batch's place in the list: its order, how much of that is filled, and its first sprite's number in its group. */
  private readonly orders: Uint32Array[] = [];
  private readonly filled: number[] = [];
  private readonly firsts: number[] = [];
  private readonly keys = new DepthKeys();
  /** The batch of each sprite of the group. */
  private owners = new Uint32Array(0);

  /**
   * Batches keep their order, but those in a row with one `depthGroup` interleave. Sprites at one depth keep their
   * order, so nothing flickers. The runs hold good until the next call.
   * With `sortsAlone` the renderer sorts each batch itself, so one that interleaves with no other gets no `order`.
   */
  runsOf(batches: readonly SpriteBatch[], camera: RecenteredCamera, sortsAlone = false): readonly Run[] {
    this.runCount = 0;
    for (let from = 0, to = 1; from < batches.length; from = to++) {
      const batch = batches[from];
      const group = groupOf(batch);
      while (group && to < batches.length && groupOf(batches[to]) === group) to++;
      if (to > from + 1 || (batch.sort === 'depth' && !sortsAlone))
        this.split(batches, from, this.sort(batches, from, to, camera));
      else
        this.addRun(batch, batch.sort === 'newest' ? this.backwards(from, batch) : undefined, 0).end =
          batch.count;
    }
    this.runs.length = this.runCount;
    return this.runs;
  }

  private backwards(place: number, { count }: SpriteBatch): Uint32Array {
    const order = this.orderAt(place, count);
    for (let rank = 0; rank < count; rank++) order[rank] = count - 1 - rank;
    return order;
  }

  private orderAt(place: number, count: number): Uint32Array {
    if (!(this.orders[place]?.length >= count)) this.orders[place] = new Uint32Array(count * 2);
    return this.orders[place];
  }

  /** Sorts the keys of the sprites of some batches, and gives their number. */
  private sort(
    batches: readonly SpriteBatch[],
    from: number,
    to: number,
    { view, eye }: RecenteredCamera,
  ): number {
    let total = 0;
    for (let place = from; place < to; place++) total += batches[place].count;
    const { keys } = this;
    if (keys.reserve(total)) this.owners = new Uint32Array(keys.depths.length / 2);
    const { depths } = keys;
    for (let place = from, number = 0; place < to; place++) {
      const { count, x, y, z, remainder } = batches[place];
      this.orderAt(place, count);
      this.filled[place] = 0;
      this.firsts[place] = number;
      this.owners.fill(place - from, number, number + count);
      for (let i = 0; i < count; i++, number++) {
        const rest = remainder
          ? view[2] * remainder.x[i] + view[6] * remainder.y[i] + view[10] * remainder.z[i]
          : 0;
        depths[2 * number + 1] =
          view[2] * (x[i] - eye[0]) + view[6] * (y[i] - eye[1]) + view[10] * (z[i] - eye[2]) + rest;
      }
    }
    keys.sort(total);
    return total;
  }

  /** Deals the sorted sprites back to their batches, with a new run wherever the batch changes. */
  private split(batches: readonly SpriteBatch[], from: number, total: number): void {
    const { keys, owners } = this;
    for (let rank = 0; rank < total;) {
      const owner = owners[keys.numberAt(rank)];
      const place = from + owner;
      const order = this.orders[place];
      const first = this.firsts[place];
      let end = this.filled[place];
      const run = this.addRun(batches[place], order, end);
      while (rank < total && owners[keys.numberAt(rank)] === owner)
        order[end++] = keys.numberAt(rank++) - first;
      run.end = this.filled[place] = end;
    }
  }

  private addRun(batch: SpriteBatch, order: Uint32Array | undefined, start: number): Run {
    const run = (this.spareRuns[this.runCount] ??= { batch, order, start, end: start });
    run.batch = batch;
    run.order = order;
    run.start = start;
    return (this.runs[this.runCount++] = run);
  }
}
