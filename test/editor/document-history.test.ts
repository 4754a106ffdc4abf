import { beforeEach, expect, test } from 'vitest';
import * as document from '../../editor/document/document.js';
import { History } from '../../editor/document/history.js';

const { text, setValue, undo, redo, canUndo, canRedo } = document;
const START = '{ "a": 1 }';

beforeEach(() => document.replaceText(START));

test('forms and typing share one history', () => {
  const run = {};
  setValue(['a'], 2);
  document.typeText('{ "a": 23 }', run);
  document.typeText('{ "a": 234 }', run);
  undo();
  expect(text.value).toBe('{ "a": 2 }');
  undo();
  expect([text.value, canUndo.value]).toEqual([START, false]);
  redo();
  expect(document.data.value).toEqual({ a: 2 });
  setValue(['a'], 5);
  expect(canRedo.value).toBe(false);
});

test('a gesture is one step, with whatever is nested in it', () => {
  const end = document.beginGesture();
  document.oneStep(() => [setValue(['a'], 2), setValue(['b'], 3)]);
  setValue(['a'], 4);
  end();
  end();
  setValue(['a'], 5);
  undo();
  expect(text.value).toBe('{ "a": 4, "b": 3 }');
  undo();
  expect(text.value).toBe(START);
});

test('a drag that is cancelled keeps what could be redone', () => {
  setValue(['a'], 7);
  undo();
  document.oneStep(() => [2, 1, 3, 1].forEach((value) => setValue(['a'], value)));
  redo();
  expect(text.value).toBe('{ "a": 7 }');
});

test('a drag back to its start leaves nothing to undo', () => {
  document.oneStep(() => [setValue(['a'], 2), setValue(['a'], 1)]);
  expect(canUndo.value).toBe(false);
});

test.each(['{ "a": ', '['.repeat(3000) + ']'.repeat(3000), '['.repeat(100_000)])(
  'a syntax mistake keeps the last data, and forms leave it be (%#)',
  (broken) => {
    document.replaceText(broken, { keepHistory: true });
    setValue(['a'], 2);
    expect([text.value, document.isParsed.value, document.valueAt(['a'])]).toEqual([broken, false, 1]);
    undo();
    expect(document.isParsed.value).toBe(true);
  },
);

test.each([
  [10, 500],
  [10_000_000, 20],
])('texts of %i characters can be undone %i times', (length, steps) => {
  const [history, body] = [new History(), ' '.repeat(length)];
  // Texts of unequal length compare at once, and the pieces of one string share its memory.
  for (let i = 0; i < 600; i++) history.change(body.slice(i % 3));
  let undone = 0;
  for (; history.canUndo.value; undone++) history.undo();
  expect(undone).toBe(steps);
});
