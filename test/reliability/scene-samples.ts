// Scenes and models for the fuzzer, with many of their features on.
import { both, line, scene3D } from '../importers/godot-files.js';
import { FEATURES } from '../importers/quarks-features.js';
import { fbx } from '../importers/unity-fbx-files.js';
import {
  burst,
  constant,
  curve,
  doc,
  gameObject,
  HEAD,
  on,
  range,
  ref,
  system,
  xyz,
} from '../importers/unity-files.js';

export const GODOT = [
  scene3D({
    resources: `${line('C', 0, 1)}; [sub_resource type="Gradient" id="G"]; offsets = PackedFloat32Array(0, 1)`,
    process: `emission_shape = 6; ${both('initial_velocity', 1)}; scale_curve = SubResource("C"); color_ramp = SubResource("G")`,
    node: 'transform = Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, 1, 0, 0); randomness = 0.5; metadata/a = {"b": [&"c"]}',
  }),
  scene3D({
    resources: '[sub_resource type="SphereMesh" id="S"]; radius = 0.5; rings = 3; radial_segments = 4',
    process: `collision_mode = 1; sub_emitter_mode = 1; sub_emitter_frequency = 4.0; ${both('damping', 1)}`,
    material: 'particles_anim_h_frames = 2; albedo_color = Color(1, 0.5, 0, 1)',
    node: 'draw_passes = 2; draw_pass_2 = SubResource("S"); sub_emitter = NodePath("../Child"); speed_scale = 2.0',
    after: `[node name="Child" type="CPUParticles3D" parent="."]; amount = 4; mesh = SubResource("Q")
      [node name="Floor" type="GPUParticlesCollisionBox3D" parent="."]; size = Vector3(9, 2, 9)`,
  }),
];

export const UNITY = [
  system({
    transform: { m_LocalScale: xyz(1, 1, 1) },
    main: { startLifetime: curve(1, [0, 1], [1, 2]) },
    EmissionModule: burst(3, { cycleCount: 2, repeatInterval: 1, probability: 1 }),
    lengthInSec: 2,
    simulationSpeed: 1,
    ShapeModule: on({ type: 4, angle: 5, radius: { value: 1 }, m_Scale: xyz(1, 1, 1) }),
    TrailModule: on({ lifetime: constant(1) }),
    ClampVelocityModule: on({ dampen: 1, drag: constant(1) }),
    SubModule: on({ subEmitters: [{ emitter: ref(22), type: 0, properties: 15 }] }),
  }) + system({ id: 20, lengthInSec: 1, EmissionModule: on({ rateOverTime: constant(2) }) }),
  system({
    looping: 1,
    startDelay: range(0, 1),
    transform: { m_Father: ref(2) },
    EmissionModule: on({ rateOverTime: curve(4, [0, 0], [1, 1]) }),
    CollisionModule: on({ type: 1, m_Bounce: constant(0.5) }),
    NoiseModule: on({ octaves: 2, frequency: 1 }),
    renderer: { m_RenderMode: 1, m_LengthScale: 2, m_MinParticleSize: 0.01, m_MaxParticleSize: 0.1 },
  }) +
    gameObject(1, 'Floor', { m_LocalPosition: xyz(0, -1, 0) }) +
    doc(65, 3, 'BoxCollider', { m_GameObject: ref(1), m_Size: xyz(9, 1, 9) }),
].map((objects) => HEAD + objects);

export const QUARKS = [FEATURES.cone, FEATURES['loop mode by a curve']].map(([make]) =>
  JSON.stringify(make(), null, 1),
);

export const FBX = [fbx([0, -1, 0, 0, 1, 0, -2, 0, 0, 1, 1, 1], [0, 1, ~2, 0, 1, 2, ~3])];

const words = (...values: number[]) => Buffer.from(Int32Array.from(values).buffer);
/** One by two pixels. `extra` is its palette or its masks. */
const bmp = (bits: number, method: number, ...extra: number[]) =>
  Buffer.concat([
    Buffer.from('BM'),
    words(0, 0, 54 + 4 * extra.length, 40, 1, 2, 1 | (bits << 16), method, 0, 0, 0, 0, 0, ...extra, 0x10, 0),
  ]);
export const BMPS = [bmp(24, 0), bmp(4, 0, 0x040506, 0x010203), bmp(16, 3, 0xf800, 0x7e0, 0x1f)];
