import { expect, test } from 'vitest';
import { differingLines } from '../../editor/files/save/line-diff.js';

test('added lines are found where they were added, though later lines are like them', () => {
  const before = ['a', 'size', 'b', 'curve', ']', 'c', 'end'];
  const after = ['a', 'curve', ']', 'b', 'curve', ']', 'c'];
  expect(differingLines(before, after)).toEqual([
    [1, 6],
    [1, 2],
  ]);
});

test('lines that only changed places are a difference', () => {
  expect(differingLines(['a', 'b', 'c'], ['b', 'c', 'a'])).toEqual([[0], [2]]);
});

test('texts with too many differences to compare count as wholly different', () => {
  const [a, b] = ['a', 'b'].map((name) => Array.from({ length: 2500 }, (_, i) => name + i));
  expect(differingLines(['same', ...a], ['same', ...b]).map(({ length }) => length)).toEqual([2501, 2501]);
});
