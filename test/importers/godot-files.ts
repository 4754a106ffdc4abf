import { cpu, createWorld } from 'iskra';
import { type ImportedEffect, importEffect, type ImportOptions } from 'iskra/import';
import { expect } from 'vitest';

/** `;` ends a line. */
export const lines = (text: string): string => `${text.trim().replace(/\s*[;\n]\s*/g, '\n')}\n`;

export interface Parts {
  resources?: string;
  process?: string;
  material?: string;
  node?: string;
  /** Further nodes. */
  after?: string;
}

/** One still, unshaded billboard of Godot 4 that lives for two seconds, unless the parts say otherwise. */
export function scene3D({
  resources = '',
  process = '',
  material = '',
  node = '',
  after = '',
}: Parts = {}): string {
  return lines(`
    [gd_scene format=3]; ${resources}
    [sub_resource type="ParticleProcessMaterial" id="P"]; gravity = Vector3(0, 0, 0); spread = 0.0; ${process}
    [sub_resource type="StandardMaterial3D" id="M"]; transparency = 1; shading_mode = 0; billboard_mode = 3
    billboard_keep_scale = true; vertex_color_use_as_albedo = true; ${material}
    [sub_resource type="QuadMesh" id="Q"]; material = SubResource("M")
    [node name="Root" type="Node3D"]
    [node name="Test" type="GPUParticles3D" parent="."]; amount = 1; lifetime = 2.0; explosiveness = 1.0
    process_material = SubResource("P"); draw_pass_1 = SubResource("Q"); ${node}
    ${after}`);
}

export const both = (name: string, value: number): string => `${name}_min = ${value}; ${name}_max = ${value}`;

/** A straight `CurveTexture` with the id `id`. */
export const line = (id: string, from: number, to: number): string => `
  [sub_resource type="Curve" id="${id}c"]
  _data = [Vector2(0, ${from}), 0.0, ${to - from}, 0, 1, Vector2(1, ${to}), ${to - from}, 0.0, 1, 0]
  [sub_resource type="CurveTexture" id="${id}"]; curve = SubResource("${id}c")`;

/** Imports `fx/main.tscn` of a project with these files. */
export function importProject(
  files: Record<string, string | Uint8Array>,
  options?: ImportOptions,
): Promise<ImportedEffect> {
  const encoded = Object.entries({ 'project.godot': '', ...files }).map(
    ([path, contents]) =>
      [path, typeof contents === 'string' ? new TextEncoder().encode(contents) : contents] as const,
  );
  const all = new Map(encoded);
  const project = {
    path: 'fx/main.tscn',
    readFile: (path: string) => all.get(path),
    listFiles: () => [...all.keys()],
  };
  return importEffect(all.get(project.path)!, { name: 'main.tscn', project, ...options });
}

/** The living particles of each emitter. */
export async function particlesAt(source: string | ImportedEffect, time: number) {
  const { effect, loadOptions } = typeof source === 'string' ? await importEffect(source) : source;
  const world = createWorld(cpu());
  const instance = world.spawn(await world.load(effect, loadOptions), { seed: 1 });
  world.update(time);
  const { emitters } = await instance.read();
  world.dispose();
  return Object.fromEntries(emitters.map(({ name, particles }) => [name, particles]));
}

export function expectNear(
  actual: number | readonly number[],
  expected: number | readonly number[],
  slack = 0.01,
): void {
  const [got, wanted] = [[actual].flat(), [expected].flat()];
  expect(got.map((value, i) => (Math.abs(value - wanted[i]) <= slack ? wanted[i] : value))).toEqual(wanted);
}
