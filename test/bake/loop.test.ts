import { readFileSync } from 'node:fs';
import type { BakeOptions, Pixels } from 'iskra/bake';
import { describe, expect, test } from 'vitest';
import { textNameOf } from '../../src/plan/texts.js';
import { difference, effectOf, framesOf, light, mean, pixelAt, preset } from './support.js';

async function loopOf(effect: object, options: Partial<BakeOptions> = {}) {
  const notes: string[] = [];
  const onNote = (note: string) => notes.push(note);
  return { frames: await framesOf(effect, { duration: 1, fps: 12, loop: true, onNote, ...options }), notes };
}

function expectNoSeam(frames: Pixels[]): void {
  const steps = frames.map((frame, i) => difference(frame, frames[(i + 1) % frames.length]));
  const seam = steps.pop()!;
  expect(Math.max(...steps)).toBeGreaterThan(0);
  expect(seam).toBeLessThanOrEqual(1.25 * Math.max(...steps));
}

function expectSame(frames: Pixels[], others: Pixels[]): void {
  expect(frames.map((frame, i) => difference(frame, others[i]))).toEqual(others.map(() => 0));
}

/** The loop's light over that of the effect itself, long after its start. */
async function fullness(effect: object, frames: Pixels[]): Promise<number> {
  const steady = await framesOf(effect, { start: 30, duration: 4, fps: 3.5 });
  return mean(frames.map(light)) / mean(steady.map(light));
}

/** Faint added squares, so that the light of a picture counts the particles. */
const mote = {
  shape: { type: 'box', size: [1.2, 1.2, 0] },
  velocity: [0.1, 0.1, 0],
  size: 0.2,
  color: '#101010',
  draw: { texture: 'square', blend: 'add' },
};

describe('presets', () => {
  /** The first frames and the last, so close together that a jump stands out from the motion. */
  async function aroundSeam(name: string, options: Partial<BakeOptions>): Promise<number> {
    const part = (frames: [number, number]) =>
      framesOf(preset(name), { duration: 1, fps: 120, frames, ...options });
    const frames = [...(await part([117, 120])), ...(await part([0, 3]))];
    const steps = frames.slice(1).map((frame, i) => difference(frame, frames[i]));
    return steps.splice(2, 1)[0] / Math.max(...steps);
  }

  // Turbulence, children, trails, prewarm, collisions and a one-shot.
  test.each(['campfire', 'fireworks', 'magic-swirl', 'rain', 'sparks', 'confetti'])(
    '%s has no seam',
    async (name) => {
      expect(await aroundSeam(name, { loop: true })).toBeLessThan(1.5);
    },
  );

  test('smoke-burst jumps at the seam by its burst, as it does in play, and by no more', async () => {
    const frameOf = async (options: Partial<BakeOptions>, frame: number) =>
      (
        await framesOf(preset('smoke-burst'), {
          duration: 1,
          fps: 120,
          frames: [frame, frame + 1],
          ...options,
        })
      )[0];
    const seam = difference(await frameOf({ loop: true }, 119), await frameOf({ loop: true }, 0));
    const inPlay = difference(await frameOf({ start: 0.5 }, 59), await frameOf({ start: 0.5 }, 60));
    expect(seam / inPlay).toBeLessThan(1.5);
  });

  // Cells change on a beat and not smoothly, so all steps are compared.
  test.each(['ascii-flame', 'ascii-explosion'])('%s has no seam', async (name) => {
    expectNoSeam((await loopOf(preset(name))).frames);
  });

  test('one that is only warmed up has a seam', async () => {
    expect(await aroundSeam('campfire', { start: 5 })).toBeGreaterThan(3);
  });

  test.each(['rain', 'snow', 'sparks', 'ascii-flame'])('%s is as full as ever', async (name) => {
    expect(Math.abs((await fullness(preset(name), (await loopOf(preset(name))).frames)) - 1)).toBeLessThan(
      0.2,
    );
  });
});

test.each([
  ['a delay', { spawn: { rate: 40, delay: 7.3 } }],
  ['a late first burst', { spawn: { bursts: [{ time: 5.1, count: 10, every: 0.25 }] } }],
  ['a beat that does not go into the period', { spawn: { bursts: [{ count: 10, every: 0.26 }] } }],
  ['a rate that builds up', { spawn: { rate: '8 * min(time, 5)' } }],
  ['a rate that is switched on late', { spawn: { rate: '40 * step(3, time)' } }],
  ['a count that builds up', { spawn: { bursts: [{ count: '2 * min(time, 5)', every: 0.25 }] } }],
  ['a long duration', { spawn: { rate: 40, duration: 100 } }],
  ['a cap that binds', { spawn: { rate: 300 }, maxParticles: 40 }],
  ['a cap on bursts', { spawn: { bursts: [{ count: 50, every: 0.1 }] }, maxParticles: 100 }],
  [
    'particles that never die',
    { spawn: { rate: 30 }, maxParticles: 40, lifetime: 1e6, velocity: [0, 0, 0], rotation: '30 * age' },
  ],
  [
    'a force that reads time',
    { spawn: { rate: 40 }, forces: [{ type: 'acceleration', value: 'vec3(0.1 * sin(time), 0, 0)' }] },
  ],
  [
    'a colour that reads time',
    { spawn: { rate: 40 }, color: 'vec4(0.1 * fract(time / 7), 0.1 - 0.1 * fract(time / 7), 0, 1)' },
  ],
])('with %s, a loop has no seam and is as full as the effect', async (_, emitter) => {
  const effect = effectOf({ ...mote, lifetime: 2.5, ...emitter });
  const { frames } = await loopOf(effect);
  expectNoSeam(frames);
  expect(Math.abs((await fullness(effect, frames)) - 1)).toBeLessThan(0.12);
});

describe('what reads time', () => {
  const dot = {
    spawn: { rate: 200 },
    lifetime: 0.1,
    size: 0.3,
    color: '#0a0a0a',
    draw: { texture: 'square', blend: 'add' },
  };
  const options = { duration: 2, fps: 15 };
  const fadeIn = 'vec4(0.05, 0.05, 0.05, min(time / 3, 1))';
  const jet = (force: object) => ({ ...dot, lifetime: 0.2, forces: [force] });
  const child = { ...dot, from: { emitter: 'emitter1', on: 'death' }, spawn: { bursts: [{ count: 1 }] } };
  const hidden = { ...dot, lifetime: 0.05, draw: { type: 'none' } };
  const glow = { ...dot, spawn: { bursts: [{ count: 1 }] }, lifetime: 1000, size: 1 };

  const stepsOf = (frames: Pixels[]) => frames.slice(1).map((frame, i) => difference(frame, frames[i]));

  test('the word in a text shape is drawn as it is written', async () => {
    const shape = { type: 'text', text: 'Game time' };
    const white = { width: 1, height: 1, data: new Uint8ClampedArray(4).fill(255) };
    const textures = { [textNameOf(shape)]: white };
    const { frames, notes } = await loopOf(effectOf({ ...dot, shape }), { fps: 2, textures });
    expect(light(frames[0])).toBeGreaterThan(0);
    expect(notes).toEqual([]);
  });

  test.each([
    ['a position', [{ ...dot, position: 'vec3(0.8 * cos(time), 0, 0)' }]],
    ['an attribute', [{ ...dot, attributes: { name: 'time' }, position: 'vec3(0.8 * cos(name), 0, 0)' }]],
    ['an orbit', [{ ...dot, position: '0.5 * vec3(cos(2.7 * time), sin(2.7 * time), 0)' }]],
    ['noise', [{ ...dot, position: 'vec3(0.8 * noise(time + 0.4), 0, 0)' }]],
    [
      'a ribbon',
      [
        {
          ...dot,
          color: '#fff',
          position: 'vec3(0.8 * cos(time), 0, 0)',
          velocity: [0, 6, 0],
          draw: { type: 'ribbon' },
        },
      ],
    ],
    ['an alpha that fades in', [{ ...dot, lifetime: 0.3, size: 1, color: fadeIn }]],
    ['a slow fade', [{ ...dot, size: 1, color: 'vec4(0.05, 0.05, 0.05, min(time / 25, 1))' }]],
    ['a fade of a standing glow', [{ ...glow, color: 'vec4(1, 1, 1, min(time / 3, 1))' }]],
    ['a slow pulse', [{ ...dot, size: 1, color: 'vec4(0.05, 0.05, 0.05, 0.5 - 0.5 * cos(time / 2))' }]],
    ['a size', [{ ...dot, size: '1 + 0.5 * cos(time)' }]],
    ['a rotation', [{ ...dot, size: [1.6, 0.2], rotation: '40 * time' }]],
    ['a lifetime', [{ ...dot, size: 1, lifetime: '0.06 + 0.04 * cos(time)' }]],
    ['a rate', [{ ...dot, size: 1, color: '#020202', spawn: { rate: '500 + 450 * cos(time)' } }]],
    ['a rate that builds up slowly', [{ ...dot, size: 1, spawn: { rate: '200 * min(time / 29.9, 1)' } }]],
    ['a force', [jet({ type: 'acceleration', value: 'vec3(40 * cos(time), 0, 0)' })]],
    ['a scrolling field', [jet({ type: 'turbulence', value: 60, frequency: 0.1, scroll: [3, 0, 0] })]],
    ["a child's offset", [hidden, { ...child, position: 'vec3(0.8 * cos(time), 0, 0)' }]],
  ])('%s changes no faster than in the effect, at the seam too, and is as bright', async (_, emitters) => {
    const effect = effectOf(...emitters);
    const { frames } = await loopOf(effect, options);
    const real = await framesOf(effect, { start: 30, duration: 4 * Math.PI, fps: 15 });
    expect(Math.max(...stepsOf([...frames, frames[0]]))).toBeLessThan(
      1.5 * Math.max(...stepsOf(real)) + 0.05,
    );
    expect(Math.abs(mean(frames.map(light)) / mean(real.map(light)) - 1)).toBeLessThan(0.25);
  });

  test('a swinging source still moves, and a note says so', async () => {
    const { frames, notes } = await loopOf(
      effectOf({ ...dot, position: 'vec3(0.8 * cos(time), 0, 0)' }),
      options,
    );
    // It has left its place altogether.
    expect(difference(frames[0], frames[15])).toBeGreaterThan(1.4 * light(frames[0]));
    expect(notes).toEqual([expect.stringContaining('its time swings between')]);
  });

  test('a fade is over, with no note', async () => {
    const { frames, notes } = await loopOf(effectOf({ ...dot, color: fadeIn }), options);
    expectSame(frames, (await loopOf(effectOf({ ...dot, color: [0.05, 0.05, 0.05, 1] }), options)).frames);
    expect(notes).toEqual([]);
  });

  test.each(['fract(time / 5)', 'mod(time, 5) / 5', 'fract(0.3 - time / 5)'])(
    'a swing of %s keeps clear of its jump',
    async (alpha) => {
      const emitter = { spawn: { rate: 30 }, lifetime: 0.4, size: 0.8, color: `vec4(1, 1, 1, ${alpha})` };
      const { notes } = await loopOf(effectOf(emitter), { duration: 2, fps: 1 });
      const [from, to] = /between (\S+) s and (\S+) s/.exec(notes.join())!.slice(1).map(Number);
      const wrap = alpha.includes('0.3') ? 1.5 : 0;
      expect(Math.floor((to - wrap) / 5)).toBe(Math.floor((from - wrap) / 5));
    },
  );

  test('a wave is retimed to whole cycles, by the params of the bake', async () => {
    const circling = (pace: string) =>
      effectOf({ ...dot, position: `0.5 * vec3(cos(${pace} * time), sin(time * ${pace}), 0)` });
    const effect = { ...circling('pace'), params: { pace: { default: 0.1 } } };
    const { frames, notes } = await loopOf(effect, { ...options, params: { pace: 2.7 } });
    const exact = (await loopOf(circling('PI'), options)).frames;
    frames.forEach((frame, i) => expect(difference(frame, exact[i])).toBeLessThan(0.01));
    expect(notes).toEqual(['a cycle of "emitter1" takes 2 s in place of 2.33 s, to fit the loop']);
  });

  test.each([
    ['what comes round by itself', { position: 'vec3(abs(sin(time * PI / 2)) - 0.5, 0, 0)' }],
    ['a burst', { spawn: { bursts: [{ count: 1 }] }, lifetime: 1.9, color: 'vec4(1 - time / 2)' }],
    ['a rate that ends', { spawn: { rate: 'time < 1 ? 200 : 0' }, position: 'vec3(time - 0.5, 0, 0)' }],
  ])('%s plays as in the effect', async (_, emitter) => {
    const effect = effectOf({ ...dot, ...emitter });
    const [{ frames }, real] = [await loopOf(effect, options), await framesOf(effect, options)];
    for (let i = 3; i < 30; i++) expect(difference(frames[i], real[i])).toBeLessThan(0.1);
  });

  test.each([
    ['fades away', { color: 'vec4(0.05, 0.05, 0.05, max(0, 1 - time / 10))' }],
    ['leaves the view', { position: 'vec3(0.3 * time, 0, 0)' }],
  ])('what %s is shown while it is there', async (_, emitter) => {
    const effect = effectOf({ ...dot, ...emitter });
    const { frames } = await loopOf(effect, options);
    expectNoSeam(frames);
    const [first] = await framesOf(effect, { start: 0.2, duration: 0.01 });
    expect(mean(frames.map(light)) / light(first)).toBeGreaterThan(0.85);
  });

  test.each(['50 * time', '20 * exp(time)'])(
    'a rate of %s, which never stops rising, has no seam',
    async (rate) => {
      expectNoSeam((await loopOf(effectOf({ ...dot, color: '#020202', spawn: { rate } }), options)).frames);
    },
  );

  test('cells follow a parent that moves with time', async () => {
    const parent = { ...hidden, spawn: { rate: 20 }, position: 'vec3(12 * cos(time), 0, 0)' };
    const cells = {
      type: 'cells',
      from: { emitter: 'emitter1', on: 'birth' },
      levels: [{ color: '#fff', glyphs: ['#'] }],
    };
    const { frames } = await loopOf({ ...effectOf(parent, cells), view: { height: 16 } }, options);
    const columns = frames.map(
      ({ data }) => (data.findIndex((byte, i) => i % 4 === 0 && byte > 0) >> 2) % 32,
    );
    // At 15 cells a second, a frame's move is a cell or two, and a cell is a pixel wide.
    columns.forEach((column, i) => expect(Math.abs(column - columns[(i + 1) % 30])).toBeLessThan(4));
    expect(Math.max(...columns) - Math.min(...columns)).toBeGreaterThan(4);
  });
});

test("a child's cap holds for the loop as a whole", async () => {
  const effect = effectOf(
    { name: 'shell', spawn: { rate: 10 }, lifetime: 0.2, draw: { type: 'none' } },
    {
      ...mote,
      from: { emitter: 'shell', on: 'death' },
      spawn: { bursts: [{ count: 30 }] },
      lifetime: 2.5,
      maxParticles: 100,
    },
  );
  expect(Math.abs((await fullness(effect, (await loopOf(effect)).frames)) - 1)).toBeLessThan(0.15);
});

test('those motes, only warmed up, have a seam', async () => {
  const frames = await framesOf(effectOf({ ...mote, lifetime: 2.5, spawn: { rate: 40 } }), {
    duration: 1,
    fps: 12,
    start: 5,
  });
  expect(() => expectNoSeam(frames)).toThrow();
});

test('a period of no whole number of frames or ticks has no seam', async () => {
  const { frames } = await loopOf(preset('campfire'), { duration: 0.83, fps: 17.3 });
  expect(frames).toHaveLength(14);
  expectNoSeam(frames);
});

test('a rate follows the params of the bake, and a change of rhythm is told', async () => {
  const effect = {
    ...effectOf({ ...mote, name: 'drip', shape: undefined, spawn: { rate: 'pace' }, lifetime: 1 }),
    params: { pace: { default: 50 } },
  };
  const { frames, notes } = await loopOf(effect, { params: { pace: 1.6 } });
  expect(notes).toEqual(['"drip" has births every 0.5 s in place of 0.625 s, to fit the loop']);
  // Two squares of 16, each a hundredth of the picture.
  for (const frame of frames.slice(1, 6)) expect(light(frame)).toBeCloseTo(0.32, 1);
});

test('of births that never settle, the first period is repeated, with a note', async () => {
  const pulse = { ...mote, name: 'pulse', lifetime: 1, spawn: { rate: '40 * step(3, mod(time, 6))' } };
  const { frames, notes } = await loopOf(effectOf(pulse));
  expect(notes).toEqual([
    expect.stringMatching(/"pulse" change with time.* from (2\.9\d|3) s to (3\.9\d|4) s/),
  ]);
  // Forty squares of 16, each a hundredth of the picture.
  expect(Math.abs(mean(frames.map(light)) / 6.4 - 1)).toBeLessThan(0.12);
});

describe('what happens once', () => {
  const once = { spawn: { bursts: [{ count: 1 }] }, size: 1, draw: { texture: 'square' } };
  const stream = { ...mote, spawn: { rate: 20 }, shape: undefined, position: [0.7, 0.7, 0] };

  test.each([[[]], [[stream]]])('a standing glow neither stacks nor dims', async (others) => {
    const { frames, notes } = await loopOf(
      effectOf({ ...once, color: '#ffffff80', lifetime: 1000 }, ...others),
    );
    for (const frame of frames) expect(pixelAt(frame, 16, 16)).toEqual([128, 128, 128, 255]);
    expect(notes).toEqual([expect.stringContaining('"emitter1" would pile up')]);
  });

  test('a standing glow that drifts dissolves into its beginning', async () => {
    const glow = { ...once, lifetime: 1000, position: [-0.5, 0, 0], velocity: [0.6, 0, 0] };
    expectNoSeam((await loopOf(effectOf(glow))).frames);
  });

  test('a flash at the start of a steady effect is over', async () => {
    const { frames, notes } = await loopOf(effectOf({ ...once, name: 'flash', lifetime: 0.5 }, stream));
    for (const frame of frames) expect(pixelAt(frame, 16, 16)).toEqual([0, 0, 0, 255]);
    expect(notes).toEqual([expect.stringContaining('"flash" is over')]);
  });

  const lit = { ...stream, name: 'fire', lifetime: 0.5, spawn: { rate: 20, bursts: [{ count: 50 }] } };

  test('so is a first burst of an emitter that goes on', async () => {
    const { frames, notes } = await loopOf(effectOf(lit));
    expectSame(frames, (await loopOf(effectOf({ ...lit, spawn: { rate: 20 } }))).frames);
    expect(notes).toEqual([expect.stringContaining('a one-off burst of "fire" is over')]);
  });

  test('so is a patch of cells that go on', async () => {
    const flame = JSON.parse(readFileSync(preset('ascii-flame'), 'utf8'));
    flame.emitters[0].patches = [{ rows: ['11'] }];
    expect((await loopOf(flame)).notes).toEqual([expect.stringContaining('a one-off patch of')]);
  });

  test("a burst after its emitter's end does not happen in a loop either", async () => {
    const loopWith = (...bursts: object[]) =>
      loopOf(effectOf({ ...lit, spawn: { rate: 20, duration: 3, bursts } }));
    expectSame((await loopWith({ time: 4.5, count: 50 })).frames, (await loopWith()).frames);
  });

  test('a one-shot effect goes off in each period, over the tail of the last', async () => {
    const puff = { ...once, color: '#202020', lifetime: 1.3, draw: { texture: 'square', blend: 'add' } };
    const { frames } = await loopOf(effectOf(puff), { fps: 4 });
    expect(frames.map((frame) => pixelAt(frame, 16, 16)[0])).toEqual([64, 64, 32, 32]);
  });
});

test('a ribbon runs unbroken from one period into the next', async () => {
  const draw = { type: 'ribbon', texture: 'square' };
  const ribbon = {
    spawn: { rate: 4 },
    lifetime: 3,
    position: [-1.5, 0, 0],
    velocity: [1, 0, 0],
    size: 0.5,
    draw,
  };
  for (const frame of (await loopOf(effectOf(ribbon))).frames)
    for (let x = 0; x < 32; x++) expect(pixelAt(frame, x, 16)[0]).toBe(255);
});

test('links join the particles of one period to those of the next', async () => {
  const draw = { type: 'links', distance: 1e4, width: 0.5 };
  const row = { spawn: { rate: 2 }, lifetime: 4, position: [-2, 0, 0], velocity: [1, 0, 0], size: 0, draw };
  for (const frame of (await loopOf(effectOf(row))).frames)
    for (let x = 0; x < 32; x++) expect(pixelAt(frame, x, 16)[0]).toBe(255);
});

describe('a particle that stands through the loop', () => {
  const standing = (draw: object) =>
    effectOf({
      spawn: { bursts: [{ count: 1 }] },
      lifetime: 60,
      size: 1.2,
      draw: { texture: 'noise', ...draw },
    });

  test.each<[string, (cycles: number) => object]>([
    ['scroll', (cycles) => ({ material: [{ type: 'uv', scroll: [-cycles, 0] }] })],
    ['scrolling map', (cycles) => ({ material: [{ type: 'mask', scroll: cycles }] })],
    ['tumble', (cycles) => ({ type: 'quad', tumble: 360 * cycles })],
  ])('has its %s retimed to whole cycles', async (_, drawAt) => {
    const [{ frames, notes }, exact] = [
      await loopOf(standing(drawAt(1.25))),
      await loopOf(standing(drawAt(1))),
    ];
    expectNoSeam(frames);
    frames.forEach((frame, i) => expect(difference(frame, exact.frames[i])).toBeLessThan(0.05));
    expect(notes).toContain('a cycle of "emitter1" takes 1 s in place of 0.8 s, to fit the loop');
  });

  test('has an orientation retimed as a rotation is', async () => {
    const [quad] = standing({ type: 'quad' }).emitters;
    const { frames } = await loopOf(standing({ type: 'quad', orientation: 'vec3(0, 0, 450 * time)' }));
    const rotated = (await loopOf(effectOf({ ...quad, rotation: '450 * time' }))).frames;
    expectNoSeam(frames);
    frames.forEach((frame, i) => expect(difference(frame, rotated[i])).toBeLessThan(0.05));
  });
});

test.each([
  ['a rate with pauses', { cycle: 0.45, duration: 0.3, rate: 200 }],
  ['cycles of random length', { cycle: { min: 0.2, max: 0.3 }, bursts: [{ count: { min: 20, max: 30 } }] }],
])('%s loops with no seam, as full as it plays', async (_, spawn) => {
  const color = {
    curve: [
      [0, '#000'],
      [0.5, '#101010'],
      [1, '#000'],
    ],
  };
  const effect = effectOf({ ...mote, color, spawn });
  const { frames } = await loopOf(effect);
  expectNoSeam(frames);
  expect(Math.abs((await fullness(effect, frames)) - 1)).toBeLessThan(0.15);
});

test.each([
  ['cycleTime', { size: '0.2 * min(cycleTime / 3, 1)', spawn: { rate: 'min(cycleTime, 2) * 40' } }],
  ['cycleLife', { size: '0.2 * min(cycleLife * 30, 1)', spawn: { delay: 1, rate: 80, duration: 100 } }],
])('a stream that builds up by %s, with no cycle, loops at its full strength', async (_, keys) => {
  const effect = effectOf({ ...mote, ...keys });
  const { frames } = await loopOf(effect);
  expectNoSeam(frames);
  expect(Math.abs((await fullness(effect, frames)) - 1)).toBeLessThan(0.15);
});
