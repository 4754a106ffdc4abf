import { UNIFORMS } from '../../../plan/layout.js';
import type { SpriteBatch, Vectors } from '../../../render/batches.js';
import { AXES, vectorsOf } from './sprite-batch.js';

/** A kernel measures positions from each instance's anchor. This puts those of the instances that have one in the world. */
export class AnchoredBatch {
  /** For each such instance: its first sprite, the one after its last, and the word of its anchor. */
  private readonly runs: number[] = [];
  private length = 0;
  private source: SpriteBatch | undefined;
  /** It has positions of its own, since those of the source may share storage with other columns. */
  private batch: SpriteBatch | undefined;

  /** Notes the sprites of the instance whose uniforms are at this address. */
  note(memory: Float32Array, uniforms: number, start: number, end: number): void {
    const word = (uniforms >> 2) + UNIFORMS.anchor;
    if (start === end || (memory[word] === 0 && memory[word + 1] === 0 && memory[word + 2] === 0)) return;
    this.runs[this.length++] = start;
    this.runs[this.length++] = end;
    this.runs[this.length++] = word;
  }

  /** The batch in world coordinates. Afterwards nothing is noted. */
  finish(memory: Float32Array, source: SpriteBatch): SpriteBatch {
    const { runs, length } = this;
    if (length === 0) {
      this.source = this.batch = undefined;
      return source;
    }
    this.length = 0;
    const lanes = source.x.length;
    const batch =
      this.source === source
        ? (this.batch as SpriteBatch)
        : { ...source, ...vectorsOf(lanes), remainder: vectorsOf(lanes) };
    this.source = source;
    this.batch = batch;
    batch.count = source.count;
    for (let axis = 0; axis < 3; axis++) {
      const name = AXES[axis];
      const near = source[name];
      const world = batch[name];
      const rests = (batch.remainder as Vectors)[name];
      world.set(near);
      rests.fill(0, 0, batch.count);
      for (let run = 0; run < length; run += 3) {
        const anchor = memory[runs[run + 2] + axis];
        for (let i = runs[run], end = anchor ? runs[run + 1] : 0; i < end; i++) {
          world[i] = anchor + near[i];
          rests[i] = anchor - world[i] + near[i];
        }
      }
    }
    return batch;
  }
}
