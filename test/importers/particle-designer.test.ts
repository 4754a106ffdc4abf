import type { Particle } from 'iskra';
import { describe, expect, it } from 'vitest';
import { particleDesigner } from '../../src/importers/particle-designer/index.js';
import { convert, json, pex, play, plist, type Keys } from './particle-designer-files.js';

const BASE = { maxParticles: 20, particleLifespan: 2, duration: -1, startParticleSize: 10 };
const RADIAN = Math.PI / 180;

/** The originals' gravity mode, in their own axes and in very short frames. */
function flight(keys: Record<string, number>, age: number, flip = 1): number[] {
  const steps = 4000;
  const dt = age / steps;
  let [x, y] = [0, 0];
  let [vx, vy] = [Math.cos, Math.sin].map((part) => keys.speed * part(keys.angle * RADIAN));
  for (let i = 0; i < steps; i++) {
    const distance = Math.hypot(x, y) || 1;
    vx += dt * (keys.gravityx + (x * keys.radialAcceleration - y * keys.tangentialAcceleration) / distance);
    vy += dt * (keys.gravityy + (y * keys.radialAcceleration + x * keys.tangentialAcceleration) / distance);
    x += vx * dt * flip;
    y += vy * dt * flip;
  }
  return [x, y];
}

/** The originals' radius mode, in their own axes. */
function circling(keys: Record<string, number>, age: number): number[] {
  const radius = keys.maxRadius + ((keys.minRadius - keys.maxRadius) * age) / keys.particleLifespan;
  const angle = (keys.angle + keys.rotatePerSecond * age) * RADIAN;
  return [-Math.cos(angle) * radius, -Math.sin(angle) * radius];
}

function expectPath(
  particles: Particle[],
  path: (age: number) => number[],
  up: number,
  pixels: number,
): void {
  expect(particles.length).toBeGreaterThan(15);
  for (const { age, position } of particles) {
    const [x, y] = path(age);
    expect(Math.hypot(position[0] - x, position[1] - y * up)).toBeLessThan(pixels);
  }
}

/** The values fill `min` to `max`, to within 3% at each end. */
function expectSpan(values: number[], min: number, max: number): void {
  const shares = values.map((value) => (value - min) / (max - min));
  expect(Math.abs(Math.min(...shares))).toBeLessThan(0.03);
  expect(Math.abs(Math.max(...shares) - 1)).toBeLessThan(0.03);
}

const FLIGHT = {
  ...{ ...BASE, angle: 30, speed: 100, gravityx: 10, gravityy: -40 },
  ...{ radialAcceleration: -20, tangentialAcceleration: 35, sourcePositionx: 160, sourcePositiony: 240 },
};
const CIRCLING = { ...BASE, emitterType: 1, angle: 30, rotatePerSecond: 140, maxRadius: 100, minRadius: 20 };

describe.each([
  { name: 'plist', write: plist, up: 1, bornAtOnce: 0 },
  { name: 'JSON', write: json, up: -1, bornAtOnce: 0 },
  { name: 'pex', write: pex, up: -1, bornAtOnce: 1 },
])('a $name', ({ name, write, up, bornAtOnce }) => {
  it('flies as the original does, from the origin, with no loss', async () => {
    expectPath(await play(write(FLIGHT), 1.95), (age) => flight(FLIGHT, age), up, 1);
    expect((await convert(write(FLIGHT))).losses).toEqual([]);
  });

  it.each([
    [100, 20],
    [0, 120],
    [80, -60],
    [-50, 30],
  ])('circles from a radius of %d to %d', async (maxRadius, minRadius) => {
    const keys = { ...CIRCLING, maxRadius, minRadius };
    // Solar2D holds both radii to 0 and over.
    const held =
      name === 'JSON' ? { maxRadius: Math.max(maxRadius, 0), minRadius: Math.max(minRadius, 0) } : {};
    expectPath(await play(write(keys), 1.95), (age) => circling({ ...keys, ...held }, age), up, 1);
  });

  it('runs size, clockwise rotation and colour straight from start to finish', async () => {
    const keys = {
      ...{ ...BASE, finishParticleSize: 50, rotationStart: 10, rotationEnd: 90 },
      ...{ startColorRed: 1, startColorAlpha: 0.8, finishColorGreen: 0.5, finishColorBlue: 0.25 },
    };
    const particles = await play(write(keys), 1.55);
    expect(particles).toHaveLength(15 + bornAtOnce);
    for (const { age, size, rotation, color } of particles) {
      const life = age / 2;
      const wanted = [10 + 40 * life, -10 - 80 * life, 1 - life, life / 2, life / 4, 0.8 * (1 - life)];
      [size, rotation, ...color].forEach((value, i) => expect(value).toBeCloseTo(wanted[i], 2));
    }
  });

  it('draws each variance to both sides, and each channel apart', async () => {
    const keys = {
      ...{ ...BASE, maxParticles: 2000, particleLifespanVariance: 0.5, angle: 60, angleVariance: 20 },
      ...{ speed: 50, speedVariance: -10, sourcePositionVariancex: 30, sourcePositionVariancey: 5 },
      ...{ startColorRed: 0.5, startColorVarianceRed: 0.2, startColorBlue: 0.5, startColorVarianceBlue: 0.2 },
      ...{ startParticleSizeVariance: 4, finishParticleSize: 1 },
    };
    const particles = await play(write(keys), 0.5);
    const span = (of: (p: Particle) => number, min: number, max: number) =>
      expectSpan(particles.map(of), min, max);
    const left = (p: Particle): number => 1 - p.age / p.lifetime;
    span((p) => p.lifetime, 1.5, 2.5);
    span((p) => Math.hypot(...p.velocity), 40, 60);
    span((p) => Math.atan2(p.velocity[1] * up, p.velocity[0]) / RADIAN, 40, 80);
    span((p) => p.position[0] - p.velocity[0] * p.age, -30, 30);
    span((p) => p.position[1] - p.velocity[1] * p.age, -5, 5);
    span((p) => 1 + (Number(p.size) - 1) / left(p), 6, 14);
    span((p) => p.color[0] / left(p), 0.3, 0.7);
    expect(particles.some(({ color }) => color[0] - color[2] > 0.25)).toBe(true);
  });

  it('draws the radius and the turning of each particle', async () => {
    const keys = { ...CIRCLING, maxParticles: 2000, maxRadiusVariance: 30, rotatePerSecondVariance: 40 };
    const particles = (await play(write(keys), 0.7)).filter(({ age }) => age > 0.2);
    expectSpan(
      particles.map((p) => 20 + (Math.hypot(...p.position) - 20) / (1 - p.age / 2)),
      70,
      130,
    );
    const angleOf = ([x, y]: number[]): number => Math.atan2(-y * up, -x) / RADIAN;
    expectSpan(
      particles.map((p) => (angleOf(p.position) - 30) / p.age),
      100,
      180,
    );
  });

  it('emits maxParticles over the lifespan, for its duration', async () => {
    expect(await play(write({ ...BASE, duration: 0.55 }), 1.5)).toHaveLength(5 + bornAtOnce);
    expect(await play(write({ ...BASE, duration: 0.05 }), 1.5)).toHaveLength(bornAtOnce);
  });

  it('reports a key that it does not know', async () => {
    const { losses } = await convert(
      write({ ...BASE, wobble: 3, shake: 0, yCoordFlipped: 1, absolutePosition: 0 }),
    );
    expect(losses).toMatchObject([{ key: 'wobble', kind: 'dropped' }]);
  });

  it('is recognised when cut short, and refused with its last line', async () => {
    const text = write(FLIGHT).slice(0, -60);
    expect(particleDesigner.recognises(text)).toBe(true);
    const line = text.split('\n').length;
    await expect(convert(text)).rejects.toThrow(new RegExp(`^${line}: .*(cut short|not valid JSON)`));
  });

  it.each([
    [{ speed: 'fast' }, 'speed', 'expected a number'],
    [{ emitterType: 2 }, 'emitterType', 'expected 0'],
    [{ angle: '1e99' }, 'angle', '.* too large'],
  ])('refuses %j at its line', async (bad, key, cause) => {
    const text = write({ ...BASE, ...bad });
    const line = text.split('\n').findIndex((row) => row.includes(key)) + 1;
    await expect(convert(text)).rejects.toThrow(new RegExp(`^${line}: ${key}: ${cause}`));
  });
});

describe('where cocos2d and Starling differ', () => {
  it('takes -1 for "as at the start" only in cocos2d', async () => {
    const keys = { ...CIRCLING, minRadius: -1, finishParticleSize: -1, finishParticleSizeVariance: 0.5 };
    const steady = await play(plist(keys), 1.95);
    expectPath(steady, (age) => circling({ ...keys, minRadius: 100 }, age), 1, 0.1);
    expect(steady[0].size).toBe(10);
    const shrinking = await play(pex(keys), 1.95);
    expectPath(shrinking, (age) => circling(keys, age), -1, 1);
    expect(shrinking[0].size).toBeCloseTo(10 - (9.9 * shrinking[0].age) / 2, 3);
  });

  it('clamps a colour at birth in cocos2d, and on the way in Starling', async () => {
    const keys = { ...BASE, startColorRed: 3 };
    const [early] = await play(plist(keys), 1.6);
    expect(early.color[0]).toBeCloseTo(1 - early.age / 2, 3);
    const late = await play(pex(keys), 1.6);
    expect(late.length).toBeGreaterThan(10);
    for (const { age, color } of late) expect(color[0]).toBeCloseTo(Math.min(1, 3 * (1 - age / 2)), 3);
  });

  it('draws squares only in cocos2d', async () => {
    const keys = { ...BASE, startParticleSizeVariance: 3 };
    const tall = { width: 8, height: 32 };
    const [width, height] = (await play(plist(keys), 1, tall))[0].size as number[];
    expect(width).toBeGreaterThan(0);
    expect(height).toBe(width);
    expect((await play(pex(keys), 1, tall))[0].size).toBeTypeOf('number');
  });
});

describe('cocos2d', () => {
  it('reverses each step with a flipped y, and mirrors a circle', async () => {
    const flipped = (keys: Keys) => play(plist({ ...keys, yCoordFlipped: -1 }), 1.95);
    expectPath(await flipped(FLIGHT), (age) => flight(FLIGHT, age, -1), 1, 1);
    expectPath(await flipped(CIRCLING), (age) => circling(CIRCLING, age), -1, 0.1);
  });

  it('turns a particle to its direction with rotationIsDir', async () => {
    const text = plist({ ...FLIGHT, rotationStart: 5, rotationEnd: 25 });
    const [{ age, rotation }] = await play(
      text.replace('</dict>', '<key>rotationIsDir</key><true/></dict>'),
      1,
    );
    expect(rotation).toBeCloseTo(30 - 10 * age, 2);
  });

  it('fills the emitter at once with a lifespan of 0, and half of the particles die at birth', async () => {
    const keys = { ...BASE, maxParticles: 1000, particleLifespan: 0, particleLifespanVariance: 2 };
    const once = await play(plist({ ...keys, duration: 0.01 }), 0.02);
    expect(Math.abs(once.length - 495)).toBeLessThan(60);
    const refilled = await play(plist({ ...keys, emitterType: 1, maxRadius: -30 }), 1);
    expect(refilled.length).toBeGreaterThan(900);
    expect(refilled.length).toBeLessThanOrEqual(1000);
  });

  it.each(['maxParticles', 'particleLifespan'])('is empty, and says so, with %s at 0', async (key) => {
    const text = plist({ ...BASE, [key]: 0 });
    expect(await play(text, 1)).toEqual([]);
    expect((await convert(text)).losses).toMatchObject([{ key }]);
  });

  it('reads the keys of 2010, and numbers written as text', async () => {
    const { emitterType, ...rest } = CIRCLING;
    const text = plist({ ...rest, particleType: `${emitterType}.0`, blendAdditive: 1, maxRadius: ' 1e2' });
    expectPath(await play(text, 1.95), (age) => circling(CIRCLING, age), 1, 0.1);
    const { effect, losses } = await convert(text);
    expect(effect.emitters).toMatchObject([{ draw: { blend: 'add' } }]);
    expect(losses.map(({ key }) => key)).toEqual(['particleType', 'blendAdditive']);
  });

  it.each([
    [0, 1],
    [0.5, 0.5],
  ])('gives an additive particle of 2010 with an alpha of %d the alpha %d', async (given, alpha) => {
    const { effect } = await convert(
      plist({ ...BASE, blendAdditive: 1, startColorAlpha: given, finishColorAlpha: given }),
    );
    expect(effect.emitters).toMatchObject([{ color: [0, 0, 0, alpha] }]);
  });
});

describe('reading', () => {
  it('takes names in any letter case, and asks for the texture', async () => {
    const text = pex({ MAXPARTICLES: 6, particleLifeSpan: 3 }).replace(
      '\n',
      '<texture name="a.png" data="QQ=="/>',
    );
    const { effect, requests } = await convert(text);
    expect(effect.emitters).toMatchObject([{ spawn: { rate: 2 }, lifetime: 3 }]);
    expect(requests).toEqual([{ key: 'texture.data', name: 'a.png', embedded: 'QQ==' }]);
  });

  // XML 1.0, sections 2.7, 4.1 and 4.6.
  it.each([
    ['fire &amp; smoke', 'fire & smoke'],
    ['&lt;&gt;&quot;&apos;&amp;amp;', `<>"'&amp;`],
    ['fum&#233;e&#x1F4A5;', 'fumée💥'],
  ])('reads %s as XML defines it, in a text and in an attribute', async (written, name) => {
    for (const file of [plist, pex]) {
      const { requests } = await convert(file({ ...BASE, textureFileName: written }));
      expect(requests[0].name).toBe(name);
    }
  });

  it('takes CDATA literally', async () => {
    const { requests } = await convert(plist({ ...BASE, textureFileName: 'a&amp;<![CDATA[&amp;<b>]]>c' }));
    expect(requests[0].name).toBe('a&&amp;<b>c');
  });

  it('reads base64 whose line ends are written as references', async () => {
    const { requests } = await convert(plist({ ...BASE, textureImageData: 'QUJD&#13;\n'.repeat(1000) }));
    expect(atob(requests[0].embedded!)).toBe('ABC'.repeat(1000));
  });

  it('leaves an entity that the file declares as it is written', async () => {
    const text = plist({ ...BASE, textureFileName: '&a;' }).replace(
      /<!DOC.*>/,
      '<!DOCTYPE plist [<!ENTITY a "b">]>',
    );
    expect((await convert(text)).requests[0].name).toBe('&a;');
  });

  it.each([
    ['bplist00\0', /binary plist/],
    [plist({ frames: 1 }), /maxParticles: this key is missing/],
    [plist(BASE).replace('2</real>', '2</string>'), /^5: : not valid XML: .*real/],
    [plist(BASE).replace('<real>2</real>', ''), /^5: particleLifespan: this key has no value/],
    [plist(BASE).replace('<real>2</real>', '<array/>'), /^5: particleLifespan: expected a single value/],
  ])('names the fault of bad file %#', async (text, message) => {
    await expect(convert(text)).rejects.toThrow(message);
  });

  it('leaves other JSON alone', () => {
    expect(particleDesigner.recognises('{"maxParticles": 5, "speed": {"start": 1}}')).toBe(false);
    expect(particleDesigner.recognises('{"params": {"angleVariance": {}}, "emitters": []}')).toBe(false);
  });
});
