// The smallest scenes of Unity and Godot. What a file leaves out is at its default.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { packTar } from 'modern-tar';
import { scratch } from '../cli/scratch.js';
import { redsPng } from './samples.js';

export const guid = (n: number) => n.toString(16).padStart(32, 'a');
export const UNITY_HEAD = '%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n';
export const TRIANGLE = 'v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n';

/** One system that makes ten particles a second, with the material of GUID 1. */
export const prefab = (name: string, isPrewarmed = false) => `${UNITY_HEAD}--- !u!1 &1
GameObject:
  m_Name: ${name}
  m_Component:
  - component: {fileID: 2}
  - component: {fileID: 3}
  - component: {fileID: 4}
--- !u!4 &2
Transform:
  m_GameObject: {fileID: 1}
--- !u!198 &3
ParticleSystem:
  m_GameObject: {fileID: 1}
  lengthInSec: 5
  looping: 1
  prewarm: ${+isPrewarmed}
  InitialModule:
    enabled: 1
    startLifetime: {minMaxState: 0, scalar: 5}
  EmissionModule:
    enabled: 1
    rateOverTime: {minMaxState: 0, scalar: 10}
--- !u!199 &4
ParticleSystemRenderer:
  m_GameObject: {fileID: 1}
  m_Enabled: 1
  m_Materials:
  - {fileID: 2100000, guid: ${guid(1)}, type: 2}
`;

/** Additive, with the texture of GUID 2. */
export const MATERIAL = `${UNITY_HEAD}--- !u!21 &2100000
Material:
  m_Shader: {fileID: 200, guid: 0000000000000000f000000000000000, type: 0}
  m_SavedProperties:
    m_TexEnvs:
    - _MainTex:
        m_Texture: {fileID: 2800000, guid: ${guid(2)}, type: 3}
`;

/** The assets get the GUIDs 1, 2, 3… */
export async function unityPackage(assets: [path: string, contents: string | Uint8Array][]): Promise<Buffer> {
  const entries = assets.flatMap(([path, asset], i) =>
    Object.entries({ asset, pathname: `${path}\n00` }).map(([file, contents]) => {
      const body = Buffer.from(contents);
      return { header: { name: `./${guid(i + 1)}/${file}`, size: body.length }, body };
    }),
  );
  return gzipSync(await packTar(entries));
}

/** Effects named A0, A1…, each `gap` metres right of the last. Each draws art/chip.obj with art/spark.png. */
export function godotScene(count: number, gap = 10): string {
  const nodes = Array.from(
    { length: count },
    (_, i) => `[node name="A${i}" type="CPUParticles3D" parent="."]
transform = Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, ${gap * (i + 1)}, 0, 0)
material_override = SubResource("m")
mesh = ExtResource("2")
`,
  );
  return `[gd_scene format=3]

[ext_resource type="Texture2D" path="res://art/spark.png" id="1"]
[ext_resource type="ArrayMesh" path="res://art/chip.obj" id="2"]

[sub_resource type="StandardMaterial3D" id="m"]
shading_mode = 0
albedo_texture = ExtResource("1")

[node name="Level" type="Node3D"]

${nodes.join('\n')}`;
}

/** A folder with a scene of `count` effects at fx/level.tscn. */
export function godotProject(count = 2): string {
  const folder = scratch({
    'project.godot': '',
    'art/chip.obj': TRIANGLE,
    'fx/level.tscn': godotScene(count),
    'fx/menu.tscn': '[gd_scene format=3]\n\n[node name="Menu" type="Control"]\n',
  });
  writeFileSync(join(folder, 'art/spark.png'), redsPng(1, [200]));
  return folder;
}
