import { EffectError } from 'iskra';
import { importEffect } from 'iskra/import';
import * as THREE from 'three';
import * as Q from 'three.quarks';
import { describe, expect, inject, it } from 'vitest';
import { encodePng } from '../../src/images/encode-png.js';
import { readGeometry } from '../../src/importers/quarks/geometry.js';
import { Reader } from '../../src/importers/shared/reader.js';
import { seeded } from './compare.js';
import { FEATURES } from './quarks-features.js';
import { between, bezier, constant, fileOf, importOf, lossesOf, system } from './quarks-original.js';

const PNG = encodePng({ width: 2, height: 2, data: new Uint8Array(16).fill(200) });

/** A plain file, with keys of its system replaced. */
function edited(keys) {
  const file = fileOf(system());
  Object.assign(file.object.children[0].ps, keys);
  return file;
}

function textured(url) {
  const file = fileOf(system());
  file.materials[0].map = 't';
  return { ...file, textures: [{ uuid: 't', image: 'i' }], images: [{ uuid: 'i', url }] };
}

describe('geometries', () => {
  /** Area, and the means of place, normal and uv and of their products: the same however a face is cut up. */
  function summaryOf({ positions, uvs, indices }) {
    const totals = new Array(16).fill(0);
    for (let i = 0; i < indices.length; i += 3) {
      const corners = indices.slice(i, i + 3);
      const triangle = new THREE.Triangle(
        ...corners.map((at) => new THREE.Vector3().fromArray(positions, 3 * at)),
      );
      const middle = triangle.getMidpoint(new THREE.Vector3());
      const normal = triangle.getNormal(new THREE.Vector3());
      const uv = [0, 1].map((axis) => corners.reduce((sum, at) => sum + (uvs?.[2 * at + axis] ?? 0) / 3, 0));
      const products = uv.flatMap((each) => normal.toArray().map((x) => x * each));
      [1, ...middle, ...normal, normal.dot(middle), ...uv, ...products].forEach(
        (x, k) => (totals[k] += x * triangle.getArea()),
      );
    }
    return totals.map((x, k) => (k ? x / totals[0] : x));
  }

  const indicesOf = ({ positions, indices }) => indices ?? [...Array(positions.length / 3).keys()];
  const interleaved = new THREE.BufferGeometry();
  const buffer = new THREE.InterleavedBuffer(
    new Float32Array([0, 0, 0, 0, 0, 2, 0, 1, 1, 0, 0, 3, 0, 0, 1]),
    5,
  );
  interleaved.setAttribute('position', new THREE.InterleavedBufferAttribute(buffer, 3, 0));
  interleaved.setAttribute('uv', new THREE.InterleavedBufferAttribute(buffer, 2, 3));

  it.for([
    new THREE.PlaneGeometry(2, 3, 2, 2),
    new THREE.BoxGeometry(1, 2, 3),
    new THREE.SphereGeometry(2, 9, 7, 0.5, 4, 0.3, 2),
    new THREE.CylinderGeometry(1, 2, 3, 7, 2, false, 1, 4),
    new THREE.ConeGeometry(1, 2, 24, 8, true),
    new THREE.CircleGeometry(2, 7, 1, 3),
    new THREE.RingGeometry(1, 2, 7, 1, 1, 3),
    new THREE.TorusGeometry(2, 0.5, 6, 9, 4),
    new THREE.LatheGeometry(
      [new THREE.Vector2(1, 0), new THREE.Vector2(2, 1), new THREE.Vector2(1, 3)],
      7,
      1,
      4,
    ),
    new THREE.CapsuleGeometry(1, 2, 3, 7),
    new THREE.TetrahedronGeometry(2),
    new THREE.OctahedronGeometry(2, 1),
    new THREE.IcosahedronGeometry(2),
    new THREE.DodecahedronGeometry(2),
    interleaved,
  ])('builds a $type as three.js does', (geometry) => {
    const built = readGeometry(new Reader({}, JSON.parse(JSON.stringify(geometry.toJSON()))));
    const { position, uv } = geometry.clone().toNonIndexed().attributes;
    const [positions, uvs] = [position.clone().array, uv.clone().array];
    const wanted = summaryOf({ positions, uvs, indices: indicesOf({ positions }) });
    // The texture of these wraps round at another seam.
    const compared = /hedron|Capsule/.test(geometry.type) ? 8 : 16;
    summaryOf({ ...built, indices: indicesOf(built) })
      .slice(0, compared)
      .forEach((x, k) => expect(Math.abs(x - wanted[k]), `figure ${k}`).toBeLessThan(0.01));
  });
});

describe('reading', () => {
  it('takes an image from a data URI, a path, the name in a URL, or a list of bytes', async () => {
    const files = { 'art/a.png': PNG, 'b.png': PNG };
    const options = { readFile: (name) => files[name], listFiles: () => Object.keys(files) };
    const raw = { width: 2, height: 2, type: 'Uint8Array', data: new Array(16).fill(200) };
    const embedded = `data:image/png;base64,${Buffer.from(PNG).toString('base64')}`;
    for (const url of [embedded, './art/a.png', 'https://example.com/x/b.png?v=2', raw]) {
      const { effect, loadOptions, losses } = await importOf(textured(url), options);
      expect(losses).toEqual([]);
      expect([...loadOptions.textures[effect.emitters[0].draw.texture].data]).toEqual(raw.data);
    }
  });

  it('reads a file from before materials', async () => {
    const file = textured({ width: 1, height: 1, data: [1, 2, 3, 4] });
    const { ps } = file.object.children[0];
    Object.assign(ps, { material: undefined, texture: 't', blending: 2, maxParticle: 9, startTileIndex: 0 });
    Object.assign(ps, { instancingGeometry: [0, 1], emissionBursts: [{ time: 0, count: 7 }] });
    const { effect, losses } = await importOf(file);
    expect(losses).toEqual([]);
    expect(effect.emitters[0]).toMatchObject({ spawn: { bursts: [{ count: 7 }] }, draw: { blend: 'add' } });
  });

  it('takes the null of an endless slope for 0', async () => {
    const size = bezier(3, Infinity, NaN, 3).toJSON();
    const { effect } = await importOf(edited({ behaviors: [{ type: 'SizeOverLife', size }] }));
    expect(effect.emitters[0].size.curve.map((key) => key.slice(0, 3))).toEqual([
      [0, 3, -9],
      [1, 3, 9],
    ]);
  });

  it("lists a scene's effects, and puts one that is picked at the origin", async () => {
    const [a, b] = [system().emitter, system({}, 'b').emitter];
    b.position.set(3, 0, 0);
    const file = fileOf(new THREE.Scene().add(a, b));
    const all = await importOf(file);
    expect(all.effects).toEqual(['a', 'b']);
    expect(all.effect.emitters.map(({ transform }) => transform)).toEqual([
      undefined,
      { position: [3, 0, 0] },
    ]);
    const { effect } = await importOf(file, { effects: ['b'] });
    expect(effect.emitters.map(({ name, transform }) => [name, transform])).toEqual([['b', undefined]]);
  });

  it('draws by renderOrder, and then by batch', async () => {
    const added = { material: new THREE.MeshBasicMaterial({ blending: THREE.AdditiveBlending }) };
    const file = fileOf(
      system({ renderOrder: 1 }, 'last'),
      system(),
      system(added, 'added'),
      system({}, 'b'),
    );
    expect((await importOf(file)).effect.emitters.map(({ name }) => name)).toEqual([
      'a',
      'b',
      'added',
      'last',
    ]);
  });

  it('lights a standard mesh in its colour, and fades soft particles', async () => {
    const material = new THREE.MeshStandardMaterial({ color: 0x804020, transparent: true });
    const keys = { material, renderMode: 2, instancingGeometry: new THREE.BoxGeometry() };
    const { effect, losses } = await importOf(
      fileOf(system({ ...keys, softParticles: true, softFarFade: 2 })),
    );
    expect(losses).toEqual([]);
    expect(effect.emitters[0]).toMatchObject({
      color: '#804020',
      draw: { material: [{ type: 'lit' }, { type: 'soft', value: 2 }] },
    });
  });
});

describe('losses', () => {
  it.for([
    [{ behaviors: [{ type: 'ApplyCollision', bounce: 1 }] }, ['behaviors[0]']],
    [{ behaviors: [{ type: 'OfAPlugin', power: 1 }] }, ['behaviors[0]']],
    [
      { behaviors: [{ type: 'EmitSubParticleSystem', subParticleSystem: 'gone' }] },
      ['behaviors[0].subParticleSystem'],
    ],
    [{ shape: { type: 'star', points: 5 } }, ['shape']],
    [{ startDelay: 2 }, ['startDelay']],
    [
      { renderMode: 3, rendererEmitterSettings: { startLength: between(5, 9).toJSON() } },
      ['rendererEmitterSettings.startLength'],
    ],
    [{ softNearFade: 1, speedFactor: 3, behaviors: [new Q.WidthOverLength(constant(2)).toJSON()] }, []],
  ])('of %j are %j', async ([keys, losses]) => {
    expect(lossesOf(await importOf(edited(keys)))).toEqual(losses);
  });

  it('has a system that starts itself, and an object that is no particle system', async () => {
    const made = system();
    made.addBehavior(new Q.EmitSubParticleSystem(made, false, made.emitter, 0));
    expect(lossesOf(await importOf(fileOf(made, new THREE.Mesh())))).toEqual([
      'object.children[1]',
      'behaviors[0]',
    ]);
  });
});

describe('bad files', () => {
  it('says what is wrong, and where', async () => {
    await expect(importOf(fileOf(new THREE.Mesh()))).rejects.toThrow('has no particle system');
    await expect(importOf(edited({ duration: 'long' }))).rejects.toThrow('object.children[0].ps.duration');
    await expect(importEffect(JSON.stringify(edited({})).slice(0, 900))).rejects.toThrow(EffectError);
  });

  const WRONG = [null, -1, 0, 0.5, 1e6, -1e9, 1e30, '', 'x', true, [], [1], {}, { type: 'x' }];
  const placesIn = (data) =>
    Object.entries(data).flatMap(([key, value]) => [
      [data, key],
      ...(value && typeof value === 'object' && !(value.length > 8) ? placesIn(value) : []),
    ]);

  it(
    'imports a file with a wrong value, or refuses it by a key of its own',
    { timeout: 600_000 },
    async () => {
      const [makers, faults] = [Object.values(FEATURES), []];
      for (let seed = 0; seed < (inject('isThorough') ? 400 : 12); seed++)
        await seeded(seed, async () => {
          const any = (list) => list[Math.floor(Math.random() * list.length)];
          const file = any(makers)[0]();
          const [holder, key] = any(placesIn(seed % 5 ? file.object : file));
          const value = (holder[key] = any(WRONG));
          await importOf(file).catch((error) => {
            const isClear =
              error instanceof EffectError && !/cannot convert|converted effect/.test(error.message);
            if (!isClear) faults.push(`seed ${seed}, ${key} = ${JSON.stringify(value)}: ${error.message}`);
          });
        });
      expect(faults, faults.join('\n')).toEqual([]);
    },
  );
});

it("keeps a terminal's codes out of the effect's name", async () => {
  const file = fileOf(system());
  file.object.name = 'Fire\x1b[2J';
  expect((await importEffect(JSON.stringify(file))).effect.name).toBe('Fire [2J');
});
