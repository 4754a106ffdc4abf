import { cpu, createWorld } from 'iskra';
import { expect, it } from 'vitest';
import { effectOf } from '../conformance/stage.js';
import { issueOf } from './support.js';

it.each([
  ['rate', 'it belongs in "spawn"'],
  ['texture', 'it belongs in "draw"'],
  ['gravity', 'it is a type, as in "forces": [{ "type": "gravity" }]'],
  ['drag', 'it is a type, as in "forces": [{ "type": "drag" }]'],
  ['trail', 'it is a type, as in "draw": { "type": "trail" }'],
  ['cone', 'it is a type, as in "shape": { "type": "cone" }'],
  ['lifetme', 'did you mean "lifetime"?'],
])("says what to do with %s among an emitter's keys", async (key, advice) => {
  expect((await issueOf(effectOf({ [key]: 1 }))).message).toBe(`unknown key "${key}"; ${advice}`);
});

it("gives a list with an expression in a curve's key as one expression, which loads", async () => {
  const curveOf = (value) => ({ curve: [[0, value]], over: '0' });
  const { path, message } = await issueOf(effectOf({ position: curveOf(['index * 2', 0, 0.5]) }));
  expect(path).toBe('emitters[0].position.curve[0][1][0]');
  const position = curveOf(/write the whole list as "(.*)"$/.exec(message)[1]);
  const world = createWorld(cpu());
  const fx = world.spawn(await world.load(effectOf({ position })));
  fx.emit(2);
  expect((await fx.read()).emitters[0].particles[1].position).toEqual([2, 0, 0.5]);
});

it('offers no expression where none is taken', async () => {
  const { message } = await issueOf(effectOf({}, { view: { height: 1, center: ['1', 0] } }));
  expect(message).toBe('expected a number, but got the text "1"');
});
