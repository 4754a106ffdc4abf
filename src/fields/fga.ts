// Unreal's text format for vector fields: the size, `min` and `max`, then a vector for each sample with x fastest.
// All are numbers with commas between them.
import { notANumber, DECIMAL } from '../messages/not-a-number.js';
import { figure, Mistake, quote } from '../messages/wording.js';
import { checkGrid, type Field } from './field.js';

export function readFga(text: string): Field {
  // A DOS editor may end a file with U+001A.
  // eslint-disable-next-line no-control-regex
  const words = /[^\s,\x1a]+/g;
  const lineAt = (offset: number): string => `line ${figure(text.slice(0, offset).split(/\r\n?|\n/).length)}`;
  const next = (): number | undefined => {
    const word = words.exec(text);
    if (!word) return undefined;
    if (!DECIMAL.test(word[0])) throw new Mistake(`${lineAt(word.index)}: ${notANumber(word[0])}`);
    const value = Number(word[0]);
    if (!Number.isFinite(Math.fround(value)))
      throw new Mistake(`${lineAt(word.index)}: ${quote(word[0])} is too large`);
    return value;
  };
  const fill = <List extends Float32Array | Float64Array>(list: List, whole: string): List => {
    for (let i = 0; i < list.length; i++) {
      const value = next();
      if (value === undefined)
        throw new Mistake(
          `the file is cut short: ${whole} takes ${figure(list.length)} numbers, and it has ${figure(i)}`,
        );
      list[i] = value;
    }
    return list;
  };

  const head = [...fill(new Float64Array(9), 'the header of an .fga')];
  const [given, min, max] = [0, 3, 6].map((first) => head.slice(first, first + 3));
  // A flat field has one sample on an axis, which holds from `min` to `max`.
  const size = given.map((count) => (count === 1 ? 2 : count));
  const samples = checkGrid({ size, min, max }, 'vectorField');
  const whole = `a field of ${given.join(' × ')}`;
  const vectors = fill(new Float32Array(3 * given[0] * given[1] * given[2]), whole);
  const extra = words.exec(text);
  if (extra) {
    throw new Mistake(
      `${lineAt(extra.index)}: the file goes on after the ${figure(vectors.length)} numbers that ${whole} takes; decimals need a point, not a comma`,
    );
  }
  if (vectors.length === 3 * samples) return { size, min, max, data: vectors };

  const data = new Float32Array(3 * samples).map((_, word) => {
    const sample = Math.floor(word / 3);
    const [x, y, z] = [1, size[0], size[0] * size[1]].map(
      (stride, axis) => Math.floor(sample / stride) % given[axis],
    );
    return vectors[3 * (x + given[0] * (y + given[1] * z)) + (word % 3)];
  });
  return { size, min, max, data };
}
