import fc from 'fast-check';
import { EffectError } from 'iskra';
import { importEffect } from 'iskra/import';
import { describe, expect, inject, it } from 'vitest';
import { readSurface } from '../../src/importers/godot/look/array-mesh.js';
import { Call, type Dictionary, VariantReader } from '../../src/importers/godot/text/variant.js';
import { both, expectNear, importProject, line, lines, particlesAt, scene3D } from './godot-files.js';
import { redsPng } from './samples.js';

const valueOf = (text: string) => new VariantReader(text, 0).value();
const instance = (path: string, nodes: string) =>
  lines(`[gd_scene format=3]; [ext_resource type="PackedScene" path="${path}" id="1"]; ${nodes}`);
const moved = (x: number) => `transform = Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, ${x}, 0, 0)`;
const TWICE = instance(
  'res://lib/one.tscn',
  `[node name="Level" type="Node3D"]
   [node name="A" parent="." instance=ExtResource("1")]; ${moved(1)}
   [node name="Test" parent="A" index="0"]; amount = 3
   [node name="B" parent="." instance=ExtResource("1")]; ${moved(5)}`,
);

describe('the text', () => {
  it.for([
    ['-1.5e-3', -0.0015],
    ['&"a\\"b\\n\\u00e9"', 'a"b\né'],
    ['Array[int]([1, 2,])', [1, 2]],
    ['{ "a": [inf_neg, null] }', new Map([['a', [-Infinity, null]]])],
    ['Object(Node, "a": true)', new Call('Object', ['Node', 'a', true])],
  ] as const)('reads %s', ([text, value]) => expect(valueOf(text)).toEqual(value));

  it('gives the same with a byte order mark, CRLF, comments, and a heading inside a string', async () => {
    const clean = scene3D({ process: both('scale', 2) });
    const saved = `\uFEFF${clean}; a comment (\nmetadata/note = "a\n[node name=\\"X\\"] ("\n`.replaceAll(
      '\n',
      '\r\n',
    );
    expect((await importEffect(saved)).effect).toEqual((await importEffect(clean)).effect);
  });

  it.for([
    ['amount = "many"', /Test\.amount.*expected a finite number/],
    ['amount = 99999999', /Test\.amount.*the limit is 16,777,216/],
    ['lifetime = 1,5', /decimal point/],
    ['transform = Transform3D(1, 0', /never closed/],
    ['draw_pass_1 = SubResource("nothing")', /no SubResource with this id/],
    ['<<<<<<< HEAD', /expected a property/],
  ] as const)('names the line of %s', async ([node, message]) => {
    const text = scene3D({ node });
    const error = await importEffect(text).catch((thrown) => thrown);
    expect(error.message).toMatch(message);
    expect(error.issues[0].line).toBe(text.split('\n').indexOf(node) + 1);
  });

  it('refuses a scene with no particles', async () => {
    await expect(importEffect('[gd_scene format=3]\n[node name="A" type="Node"]')).rejects.toThrow(
      /has no particles/,
    );
  });

  it('imports a damaged scene, or refuses it for a cause of its own', async () => {
    const text = scene3D({
      resources: `${line('C', 0, 1)}; [sub_resource type="Gradient" id="G"]; offsets = PackedFloat32Array(0, 1)`,
      process: `emission_shape = 6; ${both('initial_velocity', 1)}; scale_curve = SubResource("C"); color_ramp = SubResource("G")`,
      node: `${moved(1)}; sub_emitter = NodePath(".")`,
    });
    const pieces = [
      '',
      '"',
      '(',
      ']',
      '{',
      '\n',
      '=',
      '-1',
      '0',
      '1e9',
      'nan',
      'null',
      '[]',
      'SubResource("P")',
      '../',
    ];
    const tokens = text.split(/\b/);
    const edits = fc.array(fc.tuple(fc.nat(tokens.length - 1), fc.constantFrom(...pieces)), {
      minLength: 1,
      maxLength: 2,
    });
    const holds = fc.asyncProperty(edits, async (changes) => {
      const changed = new Map(changes);
      const outcome = await importEffect(tokens.map((token, i) => changed.get(i) ?? token).join('')).catch(
        (error) => error,
      );
      if (!(outcome instanceof Error)) return;
      expect(outcome).toBeInstanceOf(EffectError);
      expect(outcome.message).not.toMatch(/cannot convert|converted effect/);
    });
    await fc.assert(holds, { seed: 20, numRuns: inject('isThorough') ? 3000 : 60, endOnFailure: true });
  });
});

describe('a project', () => {
  it('places each instance, with its own overrides', async () => {
    const particles = await particlesAt(
      await importProject({ 'fx/main.tscn': TWICE, 'lib/one.tscn': scene3D() }),
      1,
    );
    expect(Object.values(particles).map((list) => [list.length, list[0].position[0]])).toEqual([
      [3, 1],
      [1, 5],
    ]);
  });

  it('puts an effect that is picked alone at the origin', async () => {
    const imported = await importProject(
      { 'fx/main.tscn': TWICE, 'lib/one.tscn': scene3D() },
      { effects: ['B'] },
    );
    expect(imported.effects).toEqual(['A', 'B']);
    expect((await particlesAt(imported, 1)).Test.map(({ position }) => position)).toEqual([[0, 0, 0]]);
  });

  it('inherits a scene by a relative path', async () => {
    const main = instance(
      '../base.tscn',
      '[node name="Mine" instance=ExtResource("1")]; [node name="Test" parent="."]; amount = 4',
    );
    expect(
      (await particlesAt(await importProject({ 'fx/main.tscn': main, 'base.tscn': scene3D() }), 1)).Test,
    ).toHaveLength(4);
  });

  it('refuses a scene that contains itself', async () => {
    const text = instance('res://fx/main.tscn', '[node name="A" instance=ExtResource("1")]');
    await expect(importProject({ 'fx/main.tscn': text })).rejects.toThrow(/contains itself/);
  });

  it('refuses scenes that double at each of 40 levels', async () => {
    const doubled = (path: string) =>
      instance(
        path,
        '[node name="R" type="Node"]; [node name="A" parent="." instance=ExtResource("1")]; [node name="B" parent="." instance=ExtResource("1")]',
      );
    const levels = Array.from({ length: 40 }, (_, i) => [`${i}.tscn`, doubled(`res://${i + 1}.tscn`)]);
    const files = {
      ...Object.fromEntries(levels),
      '40.tscn': scene3D(),
      'fx/main.tscn': doubled('res://0.tscn'),
    };
    await expect(importProject(files)).rejects.toThrow(/more than [\d,]+ nodes/);
  });

  it('finds a moved material by its uid, and cuts its texture from an atlas', async () => {
    const { losses, loadOptions } = await importProject({
      'fx/main.tscn': scene3D({
        resources: '[ext_resource type="Material" uid="uid://abc" path="res://old.tres" id="1"]',
        node: 'material_override = ExtResource("1")',
      }),
      'new/name.tres': lines(`[gd_resource type="StandardMaterial3D" format=3 uid="uid://abc"]
        [ext_resource type="Texture2D" path="sheet.png" id="1"]
        [sub_resource type="AtlasTexture" id="A"]; atlas = ExtResource("1"); region = Rect2(1, 0, 2, 1)
        [resource]; albedo_texture = SubResource("A")`),
      'new/sheet.png': redsPng(4, [10, 20, 30, 40]),
    });
    expect(losses).toEqual([]);
    const [{ data }] = Object.values(loadOptions.textures!) as { data: Uint8Array }[];
    expect([...data]).toEqual([20, 0, 0, 255, 30, 0, 0, 255]);
  });

  it('reports a material that is damaged, with its line', async () => {
    const { losses } = await importProject({
      'fx/main.tscn': scene3D({
        resources: '[ext_resource type="Material" path="m.tres" id="1"]',
        node: 'material_override = ExtResource("1")',
      }),
      'fx/m.tres': '[gd_resource type="StandardMaterial3D" format=3]\n[resource]\nalbedo_color = Color(1,',
    });
    expect(losses).toMatchObject([
      { key: 'Test.material_override', reason: expect.stringContaining('line 3') },
    ]);
  });
});

describe('a saved mesh', () => {
  const bytes = (...arrays: (Float32Array | Uint16Array)[]) =>
    `PackedByteArray(${arrays.flatMap((array) => [...new Uint8Array(array.buffer)])})`;
  const surface = (fields: string) => valueOf(`{ "vertex_count": 3, ${fields} }`) as Dictionary;
  const [floats, shorts] = [
    (...list: number[]) => Float32Array.from(list),
    (...list: number[]) => Uint16Array.from(list),
  ];
  /** Clockwise, as Godot's fronts are. */
  const CORNERS = [0, 0, 0, 0, 2, 0, 2, 0, 0];
  const UVS = [0, 1, 0, 0, 1, 1];
  const M = 65535;

  it.for([
    [
      'Godot 4',
      `"primitive": 3, "format": ${2 ** 35 + 19}, "vertex_data": ${bytes(floats(...CORNERS, 7, 7, 7))}, "attribute_data": ${bytes(floats(...UVS))}`,
    ],
    [
      'Godot 4, compressed',
      `"primitive": 3, "format": ${2 ** 35 + 2 ** 29 + 19}, "aabb": AABB(0, 0, 0, 2, 2, 0), "uv_scale": Vector4(0, 0, 0, 0),
       "vertex_data": ${bytes(shorts(0, 0, 0, 0, 0, M, 0, 0, M, 0, 0, 0))}, "attribute_data": ${bytes(shorts(...UVS.map((uv) => uv * M)))}`,
    ],
    [
      'Godot 3',
      `"primitive": 4, "format": ${1024 + 19}, "array_data": ${bytes(floats(0, 0, 0, 7, 0, 1, 0, 2, 0, 7, 0, 0, 2, 0, 0, 7, 1, 1))}`,
    ],
  ])('of %s is read, and faces outwards', ([version, fields]) => {
    const geometry = readSurface(surface(fields), version === 'Godot 3');
    expect(geometry).toMatchObject({ positions: CORNERS, uvs: UVS, indices: [0, 2, 1] });
    expectNear(geometry.normals!.slice(0, 3), [0, 0, 1]);
  });
});

it.for(['amount = 1 000', 'lifetime = 2.0 s'])('refuses "%s", and does not take its first number', (node) =>
  expect(importEffect(scene3D({ node }))).rejects.toThrow('expected the line to end'),
);
