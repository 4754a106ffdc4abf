import { gzipSync } from 'node:zlib';
import { cpu, createWorld } from 'iskra';
import { importEffect, listEffects } from 'iskra/import';
import { describe, expect, it } from 'vitest';
import { pixiConfig, redsPng } from './samples.js';
import { godotScene, MATERIAL, prefab, UNITY_HEAD, unityPackage } from './scenes.js';

const SPARK = redsPng(1, [9]);
const BINARY = Buffer.from(`\0\0\x10\0\0\0\x20\0\0\0\0\x11\0\0\x10\0\0\0\0\x002018.4.2f1\0`, 'latin1');

describe('a file that cannot be imported', () => {
  it.each([
    [BINARY, /binary-serialised Unity file; .*Force Text/],
    ['UnityFS\0\0\0', /asset bundle/],
    ['RSRC\0\0\0\0', /binary Godot scene.*\.tscn/],
    ['RSCC\x02\0\0\0', /binary Godot scene.*\.tscn/],
    [`${UNITY_HEAD}--- !u!2058629511 &1\nVisualEffectResource:\n`, /VFX Graph.*Particle System/],
    ['version https://git-lfs.github.com/spec/v1\noid sha256:0\n', /Git LFS pointer.*git lfs pull/],
    [MATERIAL, /Unity material.*\.prefab/],
    ['fileFormatVersion: 2\nguid: 0\n', /\.meta file.*\.prefab/],
    ['[gd_resource type="Gradient" format=3]\n', /Godot resource.*\.tscn/],
  ])('is told for what it is (%#)', (file, message) => expect(importEffect(file)).rejects.toThrow(message));
});

describe('a Unity package', () => {
  const sample = () =>
    unityPackage([
      ['Assets/m.mat', MATERIAL],
      ['../../C:/../spark.png', SPARK],
      ['Assets/Fire.prefab', prefab('Sparks', true)],
      ['Assets/Old/Fire.prefab', prefab('Sparks')],
      ['Assets/Wall.prefab', `${UNITY_HEAD}--- !u!1 &1\nGameObject:\n  m_Name: Wall\n`],
    ]);

  it('gives its prefabs with particles, each in its own time, and their textures under safe names', async () => {
    const { effect, effects, textures, losses, loadOptions } = await importEffect(await sample());
    expect({ effects, textures, losses }).toEqual({
      effects: ['Fire', 'Fire 2'],
      textures: { 'spark.png': SPARK },
      losses: [],
    });
    const world = createWorld(cpu({ wasm: false }));
    world.spawn(await world.load(effect, loadOptions));
    world.update(1.05);
    // Ten a second: the prewarmed one is full, and the other has played for a second.
    const counts = world.sprites().map(({ emitter, count }) => [emitter, Math.round(count / 10)]);
    expect(counts).toEqual([
      ['Sparks', 5],
      ['Sparks 2', 1],
    ]);
  });

  it('says where it looked for a material that is absent', async () => {
    const { losses } = await importEffect(
      await unityPackage([['a.prefab', prefab('Sparks').replace(/guid: \w+/, `guid: ${'b'.repeat(32)}`)]]),
    );
    expect(losses[0].reason).toMatch(/material's GUID.*it is not in the package/);
  });

  it('is listed, and picked from', async () => {
    expect(await listEffects(await sample())).toEqual(['Fire', 'Fire 2']);
    expect((await importEffect(await sample(), { effects: ['Fire 2'] })).effect.emitters).toHaveLength(1);
    await expect(importEffect(await sample(), { effects: ['Fyre'] })).rejects.toThrow('did you mean "Fire"?');
  });

  it('says why it has no effect', async () => {
    await expect(importEffect((await sample()).subarray(0, -30))).rejects.toThrow('damaged or cut short');
    await expect(importEffect(await unityPackage([['a.prefab', BINARY]]))).rejects.toThrow('Force Text');
    await expect(importEffect(await unityPackage([['a.vfx', 'x']]))).rejects.toThrow(
      'no prefab or scene with',
    );
  });

  it('is refused if it unpacks to far more than it could hold', async () => {
    const zeros = gzipSync(new Uint8Array(2 ** 20));
    const bomb = Buffer.concat([await sample(), ...Array(200).fill(zeros)]);
    await expect(importEffect(bomb)).rejects.toThrow('unpacks to more than 128 MB');
  });
});

it('takes a file of one effect by the name of the file', async () => {
  expect(await listEffects(pixiConfig(), { name: 'fx/dust.json' })).toEqual(['dust']);
});

it('refuses more emitters than an effect may have, and takes some of them', async () => {
  await expect(importEffect(godotScene(257))).rejects.toThrow(/256.*--effect/);
  expect((await importEffect(godotScene(257), { effects: ['A256'] })).effect.emitters).toHaveLength(1);
});

describe('the view', () => {
  /** The stand-in for a texture has 32 pixels. */
  async function snowfall(side: number, rate: number) {
    const spawnRect = { x: 0, y: 0, w: side, h: side };
    const config = {
      scale: { start: 12 / 32, end: 12 / 32 },
      lifetime: { min: 2, max: 2 },
      spawnType: 'rect',
      spawnRect,
    };
    return (await importEffect(JSON.stringify({ ...config, frequency: 1 / rate, maxParticles: 1e5 }))).effect
      .view;
  }

  it('shows particles of 12 px that spread over 2,800 px at 5 pixels or more in 480', async () => {
    const { height, center } = await snowfall(2800, 100);
    expect((12 / height) * 480).toBeGreaterThanOrEqual(5);
    for (const along of [center[0], -center[1]]) expect(Math.abs(along - 1400)).toBeLessThan(1400);
  });

  it.each([
    ['near enough', 1000, 100],
    ['a mass', 2800, 10_000],
  ])('holds all the particles if they are %s', async (_, side, rate) => {
    expect((await snowfall(side, rate)).height).toBeGreaterThan(side);
  });

  const scene = (size: string, ...nodes: string[]) =>
    `[gd_scene format=3]\n[sub_resource type="QuadMesh" id="q"]\nsize = Vector2(${size})\n[node name="Level" type="Node3D"]\n` +
    nodes
      .map(
        (keys, i) =>
          `[node name="A${i}" type="CPUParticles3D" parent="."]\nmesh = SubResource("q")\n${keys}\n`,
      )
      .join('');
  const STILL = 'gravity = Vector3(0, 0, 0)\nemission_shape = 3\namount = 100\n';

  it('leaves out a few specks that fall far below the rest', async () => {
    // They fall 44 m in their 3 s, from a cloud that is 3 m high.
    const specks = 'lifetime = 3.0\nscale_amount_min = 0.1\nscale_amount_max = 0.1';
    const { height, center } = (await importEffect(scene('1, 1', STILL, specks))).effect.view;
    expect(Math.abs(center[1]) + 1.4).toBeLessThan(height / 2);
    expect(height).toBeLessThan(6);
  });

  it('shows the start of a long fall', async () => {
    // They fall 176 m in their 6 s.
    const { height, center } = (await importEffect(scene('1.2, 1.2', 'amount = 50\nlifetime = 6.0'))).effect
      .view;
    expect(height).toBeLessThan(40);
    expect(Math.abs(center[1])).toBeLessThan(height / 2);
  });

  it('shows long streaks of 2 cm at a pixel or more across in 480', async () => {
    const wide = `${STILL}emission_box_extents = Vector3(20, 20, 0)`;
    const { height } = (await importEffect(scene('0.02, 1', wide))).effect.view;
    expect((0.02 / height) * 480).toBeGreaterThanOrEqual(1);
  });

  it('holds a stepped stream, of which only a share is played', async () => {
    // Damping stops each after 4² / (2 × 2) = 4 m.
    const keys =
      'amount = 20000\nlifetime = 3.0\ngravity = Vector3(0, 0, 0)\nspread = 0.0\ninitial_velocity_min = 4.0\ninitial_velocity_max = 4.0\ndamping_min = 2.0\ndamping_max = 2.0';
    const { height, center } = (await importEffect(scene('0.2, 0.2', keys))).effect.view;
    expect(center[0]).toBeCloseTo(2, 0);
    expect(height).toBeGreaterThan(4.2);
    expect(height).toBeLessThan(5.5);
  });

  it('shows one of the effects that lie far apart', async () => {
    const { height, center } = (await importEffect(godotScene(2, 1000))).effect.view;
    expect(height).toBeLessThan(20);
    expect([1000, 2000]).toContain(Math.round(center[0]));
  });
});
