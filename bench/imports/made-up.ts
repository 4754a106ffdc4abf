// Large scenes and projects, each with one small effect among much else.
import { encodePng } from '../../src/images/encode-png.js';

export type Files = Record<string, string | Uint8Array>;

const UNITY_HEAD = '%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n';
const guid = (n: number): string => `a${n.toString(16).padStart(31, '0')}`;
const meta = (n: number): string => `fileFormatVersion: 2\nguid: ${guid(n)}\n`;

function filled(megabytes: number, start: string, part: (i: number) => string): string {
  const parts = [start];
  for (let length = 0; length < megabytes * 2 ** 20; length += parts.at(-1)!.length)
    parts.push(part(parts.length));
  return parts.join('');
}

const unityObject = (id: number): string => `--- !u!1 &${id}0
GameObject:
  m_Name: Object ${id}
  m_IsActive: 1
--- !u!4 &${id}1
Transform:
  m_GameObject: {fileID: ${id}0}
  m_LocalRotation: {x: 0, y: 0, z: 0, w: 1}
  m_LocalPosition: {x: ${id}, y: 0, z: 0}
  m_LocalScale: {x: 1, y: 1, z: 1}
  m_Father: {fileID: 0}
`;

const UNITY_EFFECT = `${UNITY_HEAD}${unityObject(1)}--- !u!198 &12
ParticleSystem:
  m_GameObject: {fileID: 10}
  InitialModule: {enabled: 1}
  EmissionModule:
    enabled: 1
    rateOverTime: {minMaxState: 0, scalar: 10}
--- !u!199 &13
ParticleSystemRenderer:
  m_GameObject: {fileID: 10}
  m_Materials:
  - {fileID: 2100000, guid: ${guid(1)}, type: 2}
`;

/** In the folder that is searched last. */
const UNITY_ART: Files = {
  'Assets/z/z/spark.mat': `${UNITY_HEAD}--- !u!21 &2100000
Material:
  m_Shader: {fileID: 200, guid: 0000000000000000f000000000000000, type: 0}
  m_SavedProperties:
    m_TexEnvs:
    - _MainTex:
        m_Texture: {fileID: 2800000, guid: ${guid(2)}, type: 3}
`,
  'Assets/z/z/spark.mat.meta': meta(1),
  'Assets/z/z/spark.png': encodePng({ width: 1, height: 1, data: new Uint8Array(4).fill(255) }),
  'Assets/z/z/spark.png.meta': meta(2),
};

export const unityScene = (megabytes: number): Files => ({
  'Assets/level.unity': filled(megabytes, UNITY_EFFECT, (i) => unityObject(i + 1)),
  ...UNITY_ART,
});

export function unityProject(count: number): Files {
  const files: Files = { 'Assets/fx/fire.prefab': UNITY_EFFECT, ...UNITY_ART };
  for (let i = 0; i < count / 2; i++) {
    const path = `Assets/${i % 100}/${i}.txt`;
    Object.assign(files, { [path]: '', [`${path}.meta`]: meta(i + 3) });
  }
  return files;
}

const GODOT_EFFECT = `[gd_scene format=3]

[node name="Level" type="Node2D"]

[node name="Fire" type="CPUParticles2D" parent="."]
`;

export const godotScene = (megabytes: number): Files => ({
  'level.tscn': filled(
    megabytes,
    GODOT_EFFECT,
    (i) =>
      `\n[node name="Wall${i}" type="Polygon2D" parent="."]\nposition = Vector2(${i}, 0)\npolygon = PackedVector2Array(${'12.5, '.repeat(23)}0)\n`,
  ),
});
