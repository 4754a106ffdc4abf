// How a renderer reads the `sprite` source of a vertex program from a batch.
import type { SpriteBatch } from './batches.js';

/** Writes one column of every sprite: that of sprite i to `out[starts[i] + offset]`. Positions are measured from `eye`. */
export type ColumnWriter = (
  batch: SpriteBatch,
  out: Float32Array,
  starts: Uint32Array,
  offset: number,
  eye: Float32Array,
) => void;

const AXES = ['x', 'y', 'z'] as const;

/** The array of a batch that holds a column as it is. */
export function arrayOf(batch: SpriteBatch, name: string): Float32Array | undefined {
  const [, stem, digits] = /^(\D*)(\d*)$/.exec(name) ?? [];
  const axis = AXES[+digits];
  if (stem === 'position') return batch[axis];
  if (stem === 'size' && +digits < 2) return +digits ? batch.height : batch.width;
  if (stem === 'direction' || stem === 'right' || stem === 'up') return batch[stem]?.[axis];
  if (name === 'rotation' || name === 'frame' || name === 'stretch' || name === 'along') return batch[name];
  return batch.attributes?.[name];
}

const positionWriter =
  (axis: number): ColumnWriter =>
  (batch, out, starts, offset, eye) => {
    const { count } = batch;
    const values = batch[AXES[axis]];
    const rests = batch.remainder?.[AXES[axis]];
    const from = eye[axis];
    if (rests) for (let i = 0; i < count; i++) out[starts[i] + offset] = values[i] - from + rests[i];
    else for (let i = 0; i < count; i++) out[starts[i] + offset] = values[i] - from;
  };

const colorWriter =
  (channel: number): ColumnWriter =>
  ({ count, color, brightness }, out, starts, offset) => {
    for (let i = 0; i < count; i++)
      out[starts[i] + offset] =
        (color[i * 4 + channel] / 255) * (brightness && channel < 3 ? brightness[i] : 1);
  };

const rectWriter =
  (corner: number, ahead: number): ColumnWriter =>
  ({ count, frames, frame }, out, starts, offset) => {
    const rects = frames as Float32Array;
    const length = rects.length / 4;
    for (let i = 0; i < count; i++) {
      const shown = frame && frame[i] > 0 ? Math.min(Math.floor(frame[i]), length - 1) : 0;
      out[starts[i] + offset] = rects[((shown + ahead) % length) * 4 + corner];
    }
  };

/** A frame under 0, or one that is no number, is the first, and does not fade. */
const frameWriter: ColumnWriter = ({ count, frame }, out, starts, offset) => {
  for (let i = 0; i < count; i++) out[starts[i] + offset] = frame && frame[i] > 0 ? frame[i] : 0;
};

/** A column that the batch does not have is 0. */
export function columnWriter(name: string): ColumnWriter {
  const [stem, part] = [name.slice(0, -1), Number(name.at(-1))];
  if (name === 'frame') return frameWriter;
  if (stem === 'position') return positionWriter(part);
  if (stem === 'color') return colorWriter(part);
  if (stem === 'rect' || stem === 'nextRect') return rectWriter(part, stem === 'rect' ? 0 : 1);
  return (batch, out, starts, offset) => {
    const array = arrayOf(batch, name);
    const constant = stem === 'pivot' ? (batch.pivot?.[part] ?? 0) : 0;
    for (let i = 0; i < batch.count; i++) out[starts[i] + offset] = array ? array[i] : constant;
  };
}
