import type { CullingCamera } from '../culling/frustums.js';
import { SOURCE } from './sources.js';

/** A camera is forgotten after this many seconds without a draw. */
const KEPT_SECONDS = 0.25;
const MOST_CAMERAS = 24;

/** A camera's words: the planes of its four sides, three rows that give a point's offset from the eye, and when it drew. */
const OFFSET = 16;
const TIME = 28;
const WORDS = 29;

/** The cameras that have drawn a world of late. They share one pool of lights. */
export class Viewers {
  private readonly keys: unknown[] = [];
  private readonly words = new Float64Array(MOST_CAMERAS * WORDS);

  /** Says whether this camera has drawn at the clock's present time before. */
  see({ view, projection }: CullingCamera, key: unknown, clock: { readonly time: number }): boolean {
    const { keys, words } = this;
    const { time } = clock;
    for (let i = keys.length - 1; i >= 0; i--) {
      const isInTheWay = keys.length === MOST_CAMERAS && !keys.includes(key);
      if (time - words[i * WORDS + TIME] <= KEPT_SECONDS && !isInTheWay) continue;
      if (keys[i] === key) continue;
      keys.splice(i, 1);
      words.copyWithin(i * WORDS, (i + 1) * WORDS);
    }
    const known = keys.indexOf(key);
    const at = (known < 0 ? keys.push(key) - 1 : known) * WORDS;
    const isRepeat = known >= 0 && words[at + TIME] === time;
    words[at + TIME] = time;
    for (let side = 0; side < 4; side++) {
      const plane = at + 4 * side;
      for (let i = 0; i < 4; i++) {
        words[plane + i] = 0;
        for (let k = 0; k < 4; k++)
          words[plane + i] +=
            (projection[4 * k + 3] + (side & 1 ? 1 : -1) * projection[4 * k + (side >> 1)]) * view[4 * i + k];
      }
      const length = Math.sqrt(words[plane] ** 2 + words[plane + 1] ** 2 + words[plane + 2] ** 2);
      for (let i = 0; i < 4; i++) words[plane + i] /= length;
    }
    const scale = Math.sqrt(view[0] ** 2 + view[1] ** 2 + view[2] ** 2);
    for (let i = 0; i < 12; i++) words[at + OFFSET + i] = view[4 * (i & 3) + (i >> 2)] / scale;
    return isRepeat;
  }

  /** Whether one sees into a box that is laid out as an instance's, with a margin in the word after its sides. */
  meet(box: Float64Array): boolean {
    const { words } = this;
    for (let at = 0; at < this.keys.length * WORDS; at += WORDS) {
      let plane = at;
      for (; plane < at + OFFSET; plane += 4) {
        let inside = words[plane + 3] + box[6];
        for (let axis = 0; axis < 3; axis++)
          inside += Math.abs(words[plane + axis]) * box[2 * axis + +(words[plane + axis] > 0)];
        if (inside < 0) break;
      }
      if (plane === at + OFFSET) return true;
    }
    return false;
  }

  /** Sets a light's score: about how much of a picture it brightens, and by how much. It is 0 if it reaches into none. */
  rate(lights: Float64Array, i: number): void {
    const { words } = this;
    const range = lights[i + SOURCE.range];
    let best = 0;
    for (let at = 0; at < this.keys.length * WORDS; at += WORDS) {
      let reaches = 1;
      let squaredDistance = 0;
      for (let row = at; row < at + TIME; row += 4) {
        const x =
          words[row] * lights[i] +
          words[row + 1] * lights[i + 1] +
          words[row + 2] * lights[i + 2] +
          words[row + 3];
        if (row < at + OFFSET) reaches = Math.min(reaches, Math.max(0, 1 + x / range));
        else squaredDistance += x * x;
      }
      const score = (lights[i + SOURCE.flux] * reaches ** 2) / (1 + (16 * squaredDistance) / range ** 2);
      // A broken camera gives a NaN, and sees nothing.
      if (score > best) best = score;
    }
    lights[i + SOURCE.score] = best;
  }
}
