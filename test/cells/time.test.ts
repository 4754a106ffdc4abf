import { expect, test } from 'vitest';
import { essence, flame, levels, stage } from './support.js';

const lively = levels.map(({ color }) => ({ color, glyphs: ['.o*', '&@', ",;'`"] }));
const busy = flame({ levels: lively, duration: 1, fade: 3, patches: [{ time: 1.6, rows: ['1 1', '202'] }] });
const isSolid = (x, y) => y === 3 && x > -2;

const bodies = {
  name: 'bodies',
  spawn: { rate: 7 },
  lifetime: { min: 0.3, max: 0.9 },
  velocity: { min: [-30, 0, 0], max: [30, 9, 0] },
  forces: [{ type: 'gravity', value: [0, -20, 0] }],
  draw: { type: 'none' },
};
const carried = (on) => [bodies, flame({ levels: lively, from: { emitter: 'bodies', on }, fade: 0.6 })];

async function playAt(fps, emitters, velocity = [0, 0]) {
  const play = await stage(emitters, { isSolid, position: [0, 0] });
  for (let frame = 1; frame <= 2 * fps; frame++) {
    play.fx.moveTo(velocity.map((speed) => (speed * frame) / fps));
    play.world.update(1 / fps);
  }
  return essence(await play.read());
}

test.each([
  ['standing', busy, [0, 0]],
  ['meeting borders on beats and frames', busy, [10, 0]],
  ['going through corners', busy, [-10, -10]],
  ['going through corners the other way', busy, [20, -20]],
  ['flying', busy, [-73.1, -11.7]],
  ['carried', carried('follow'), [0, 0]],
  ['lit at deaths', carried('death'), [0, 0]],
])('a flame is the same at any frame rate: %s', async (_, emitters, velocity) => {
  const inOneUpdate = await playAt(0.5, emitters, velocity);
  expect(inOneUpdate.particles.length).toBeGreaterThan(10);
  for (const fps of [7, 30, 60, 144]) expect(await playAt(fps, emitters, velocity)).toEqual(inOneUpdate);
});

test.each([
  ['alone', busy],
  ['carried', carried('follow')],
])('a seek, forwards or backwards, gives what playing gives: %s', async (_, emitters) => {
  const play = await stage(emitters, { isSolid, position: [0, 0] });
  play.fx.seek(3);
  play.fx.emit(5);
  play.fx.seek(2);
  expect(essence(await play.read())).toEqual(await playAt(60, emitters));
});

test('a seek to a year costs one lifetime, and counts every birth', async () => {
  let questions = 0;
  const play = await stage(flame(), { isSolid: () => ++questions < 0 });
  const year = 365 * 24 * 3600;
  play.fx.seek(year + 0.05);
  const { born, particles } = await play.read();
  expect(born).toBe(3 * (10 * year + 1));
  expect(particles.map(({ index }) => born - index)).toEqual(Array.from({ length: 24 }, (_, i) => 24 - i));
  expect(questions).toBeLessThan(24 * 8 * 4);
});

test('a reading holds neither the births at its time nor those whose life ends then', async () => {
  const play = await stage(flame({ streams: 1 }));
  for (let frame = 0; frame < 60; frame++) play.world.update(1 / 60);
  const { born, particles } = await play.read();
  expect([born, particles.map(({ index }) => index)]).toEqual([10, [3, 4, 5, 6, 7, 8, 9]]);
});

test('emit comes last in a tie with a beat', async () => {
  const play = await stage(flame());
  play.fx.emit(1, { position: [9, 9] });
  expect(await play.read()).toMatchObject({ born: 1, particles: [{ index: 3 }] });
  play.world.update(0.05);
  expect((await play.particles()).map(({ index, position }) => [index, position[0]])).toEqual([
    [0, 0],
    [1, 0],
    [2, 0],
    [3, 9],
  ]);
});

test('stop ends the births and start resumes them, on the same clock', async () => {
  const play = await stage(flame());
  play.world.update(0.25);
  play.fx.stop();
  play.fx.moveTo([30, 0]);
  play.world.update(2);
  expect([(await play.read()).born, play.fx.isFinished]).toEqual([9, true]);
  play.world.update(1);
  play.fx.start();
  play.world.update(0.07);
  const particles = await play.particles();
  expect(particles).toMatchObject([9, 10, 11].map((index) => ({ index, position: [30, 0, 0] })));
  expect(particles[0].age).toBeCloseTo(0.02, 9);
});

test('the seed and the name decide the flame', async () => {
  const play = async (seed, name) => {
    const { world, read } = await stage(flame({ name }), { seed });
    world.update(1.05);
    return essence(await read());
  };
  expect(await play(1, 'a')).toEqual(await play(1, 'a'));
  expect(await play(1, 'e\u0301')).toEqual(await play(1, '\u00e9'));
  expect(await play(2, 'a')).not.toEqual(await play(1, 'a'));
  expect(await play(1, 'b')).not.toEqual(await play(1, 'a'));
});

test('with yDown the flame, its trail, its patch and its walls are mirrored', async () => {
  const play = async (yDown) => {
    const way = yDown ? -1 : 1;
    const row = (y) => (yDown ? -1 - y : y);
    const host = { yDown, isSolid: (x, y) => isSolid(x, row(y)), position: [0.5, 0.5 * way] };
    const { world, fx, particles } = await stage(busy, host);
    fx.moveTo([4.2, 1.7 * way]);
    world.update(1.85);
    return (await particles()).map(({ position: [x, y], glyph }) => [x, row(y), glyph]);
  };
  expect(await play(true)).toEqual(await play(false));
});

test('with yDown a whole position names its own cell, and the flame rises to lower rows', async () => {
  const play = await stage(flame({ rise: 1 }), { yDown: true, position: [3, 10] });
  play.world.update(0.75);
  for (const { level, position } of await play.particles()) expect(position[1]).toBe(10 - level);
});
