import { expect, it } from 'vitest';
import { differences } from './compare.js';

const imported = {
  effect: {
    version: 1,
    emitters: [{ name: 'a', spawn: { bursts: [{ count: 300 }] }, speed: { min: 1, max: 3 }, lifetime: 2 }],
  },
};

/** The same burst, worked out by hand. */
const against = ({ count = 300, speed = 1, size = 1, red = 1 }) =>
  differences(imported, {
    times: [1],
    original: (times) =>
      times.map((time) => ({
        a: Array.from({ length: count }, () => ({
          position: [0, speed * (1 + 2 * Math.random()) * time, 0],
          size,
          color: [red, 1, 1, 1],
        })),
      })),
  });

it('finds no difference between two samples of one effect', async () => {
  expect(await against({})).toEqual([]);
});

it.for([
  [{ count: 280 }, 'count'],
  [{ speed: 1.15 }, 'mean y'],
  [{ size: 1.05 }, 'mean width'],
  [{ red: 0.95 }, 'mean red'],
])('notices %j', async ([change, measure]) => {
  expect((await against(change)).join()).toContain(measure);
});
