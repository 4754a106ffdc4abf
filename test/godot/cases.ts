// Scenes of Godot 3, each a plain one with one setting changed.

export interface Case {
  name: string;
  is3D: boolean;
  scene: string;
}

/** Lines of a section, with `;` between them. */
interface Setting {
  node?: string;
  process?: string;
  material?: string;
  mesh?: string;
  meshType?: string;
  only?: 'CPU' | 'GPU';
}

const RESOURCES = `
[ext_resource path="res://dot.tres" type="Texture" id=1]
[ext_resource path="res://flag.tres" type="Texture" id=2]
[sub_resource type="Curve" id=1]
_data = [ Vector2( 0, 0.2 ), 0.0, 5.0, 0, 0, Vector2( 0.6, 1 ), -1.0, -1.0, 0, 0, Vector2( 1, 0.1 ), 0.0, 0.0, 0, 0 ]
[sub_resource type="CurveTexture" id=2]
curve = SubResource( 1 )
[sub_resource type="Curve" id=3]
max_value = 200.0
_data = [ Vector2( 0, 0 ), 0.0, 0.0, 0, 0, Vector2( 1, 200 ), 0.0, 0.0, 0, 0 ]
[sub_resource type="CurveTexture" id=4]
curve = SubResource( 3 )
[sub_resource type="Gradient" id=5]
offsets = PoolRealArray( 0, 0.4, 1 )
colors = PoolColorArray( 1, 0.2, 0, 1, 0.2, 0.9, 0.3, 1, 0, 0.3, 1, 1 )
[sub_resource type="GradientTexture" id=6]
gradient = SubResource( 5 )`;

/** A material takes a curve or a gradient as a texture. */
const SHARED = { HUMP: 1, RISE: 3, RAMP: 5 };

/** One large, still particle whose texture has four colours, so that a turn shows. */
const ONE = 'amount = 1; texture = ExtResource( 2 )';
const STILL = 'initial_velocity = 0';
const BOX = (x: number, y: number): string =>
  `emission_shape = 2; emission_box_extents = Vector3( ${x}, ${y}, 1 ); emission_rect_extents = Vector2( ${x}, ${y} )`;
const SHEET = 'particles_animation = true; particles_anim_h_frames = 2; particles_anim_v_frames = 2';
const TURNED = 'position = Vector2( -20, 10 ); rotation = 0.6; scale = Vector2( 1.5, 1.5 )';

const FLAT: Record<string, Setting> = {
  plain: {},
  direction: { process: 'direction = VECTOR( -1, -2 )' },
  spread: { process: 'spread = 140' },
  gravity: { process: 'gravity = VECTOR( -60, 120 )' },
  'random speed': { process: 'initial_velocity_random = 0.8' },
  explosiveness: { node: 'explosiveness = 0.6' },
  burst: { node: 'explosiveness = 1.0', process: 'spread = 120; initial_velocity_random = 0.7' },
  'short life': { node: 'lifetime = 0.4' },
  'second cycle': { node: 'lifetime = 0.45; explosiveness = 0.5' },
  'one shot': { node: 'lifetime = 0.45; one_shot = true' },
  randomness: { node: 'randomness = 1.0' },
  preprocess: { node: 'preprocess = 0.5' },
  'speed scale': { node: 'speed_scale = 0.6', process: 'gravity = VECTOR( 0, 200 )' },
  sphere: { process: `${STILL}; emission_shape = 1; emission_sphere_radius = 45` },
  box: { process: `${STILL}; ${BOX(50, 20)}` },
  points: {
    only: 'CPU',
    process: 'emission_shape = 3; emission_points = PoolVector2Array( -40, -30, -30, 30, 0, 20 )',
  },
  'linear accel': { process: 'linear_accel = 80' },
  'linear accel curve': { process: 'linear_accel = -20; linear_accel_curve = RISE' },
  'radial accel': { process: `${BOX(20, 10)}; radial_accel = -120` },
  'tangential accel': { process: 'tangential_accel = 120' },
  damping: { process: 'damping = 90' },
  'random damping': { process: 'damping = 150; damping_random = 0.7' },
  orbit: { process: 'orbit_velocity = 0.3' },
  angle: { node: ONE, process: `${STILL}; angle = 60` },
  'angular velocity': { node: ONE, process: `${STILL}; angular_velocity = -100` },
  'angular velocity curve': {
    node: ONE,
    process: `${STILL}; angular_velocity = 20; angular_velocity_curve = RISE`,
  },
  'align y': {
    node: ONE,
    process: 'flag_align_y = true; spread = 0; direction = VECTOR( 2, -1 ); initial_velocity = 20',
  },
  scale: { process: 'SCALE = 1.7' },
  'random scale': { process: 'SCALE = 2.5; SCALE_random = 1.0' },
  'scale curve': { process: 'SCALE = 2; SCALE_curve = HUMP' },
  color: { process: 'color = Color( 0.9, 0.5, 0.2, 0.6 )' },
  'color ramp': { process: 'color_ramp = RAMP' },
  'color and ramp': { process: 'color = Color( 0.5, 1, 1, 1 ); color_ramp = RAMP' },
  hue: { process: 'color = Color( 0.9, 0.4, 0.2, 1 ); hue_variation = 0.15' },
  'random hue': {
    process: 'color = Color( 0.9, 0.4, 0.2, 1 ); hue_variation = 0.2; hue_variation_random = 1.0',
  },
  modulate: { node: 'modulate = Color( 1, 0.5, 0.8, 0.7 ); self_modulate = Color( 0.6, 1, 1, 1 )' },
  add: { process: 'color = Color( 0.3, 0.2, 0.1, 0.8 )', material: 'blend_mode = 1' },
  flipbook: { node: ONE, process: `${STILL}; anim_speed = 1.1`, material: SHEET },
  'flipbook offset': { node: ONE, process: `${STILL}; anim_offset = 0.6`, material: SHEET },
  'flipbook loop': {
    node: ONE,
    process: `${STILL}; anim_speed = 2`,
    material: `${SHEET}; particles_anim_loop = true`,
  },
  'local transform': { node: TURNED, process: 'gravity = VECTOR( 0, 60 )' },
  'world transform': {
    node: `${TURNED}; local_coords = false`,
    process: `gravity = VECTOR( 0, 60 ); ${BOX(15, 3)}`,
  },
  'local sprite': { node: `${ONE}; rotation = 0.6; scale = Vector2( 1.5, 0.7 )`, process: STILL },
  'mirrored sprite': { node: `${ONE}; scale = Vector2( -1, 1 )`, process: `${STILL}; angle = 30` },
  'aligned local sprite': {
    node: `${ONE}; rotation = 0.6`,
    process: 'flag_align_y = true; spread = 0; initial_velocity = 20',
  },
  'world sprite': { node: `${ONE}; ${TURNED}; local_coords = false`, process: STILL },
};

const FLAG = 'albedo_texture = ExtResource( 2 )';
const BIG = { node: 'amount = 1', material: FLAG, mesh: 'size = Vector2( 4, 2 )' };
const LYING = 'transform = Transform( 0, -1.5, 0, 1.5, 0, 0, 0, 0, 1.5, 1, -2, 0 )';
const SOLID = { node: 'amount = 1', process: STILL, material: 'params_billboard_mode = 0' };

const DEEP: Record<string, Setting> = {
  plain: {},
  spread: { process: 'spread = 120' },
  flatness: { process: 'spread = 60; flatness = 0.8' },
  gravity: { process: 'gravity = Vector3( 0, -9.8, 0 )' },
  sphere: { process: `${STILL}; emission_shape = 1; emission_sphere_radius = 3` },
  'tangential accel': { process: 'gravity = Vector3( 0, 0, -1 ); tangential_accel = 8' },
  'disable z': { process: 'flag_disable_z = true; orbit_velocity = 0.3; tangential_accel = 3' },
  color: { process: 'color = Color( 0.8, 0.3, 0.1, 1 )' },
  'color ramp': { process: 'color_ramp = RAMP' },
  'srgb color': { process: 'color_ramp = RAMP', material: 'vertex_color_is_srgb = true' },
  'unused color': { process: 'color_ramp = RAMP', material: 'vertex_color_use_as_albedo = false' },
  albedo: { process: 'color = Color( 0.5, 1, 1, 1 )', material: 'albedo_color = Color( 0.8, 0.5, 0.3, 1 )' },
  'unshaded emission': {
    material:
      'albedo_color = Color( 0.3, 0.3, 0.3, 1 ); emission_enabled = true; emission = Color( 0.8, 0, 0, 1 )',
  },
  'billboard angle': { ...BIG, process: `${STILL}; angle = 60; SCALE = 1.5` },
  'plain billboard': {
    ...BIG,
    process: `${STILL}; angle = 60; SCALE = 1.5`,
    material: `${FLAG}; params_billboard_mode = 1`,
  },
  'rotate y': {
    ...BIG,
    process: `${STILL}; angle = 0.7; angular_velocity = 2; flag_rotate_y = true`,
    material: `${FLAG}; params_billboard_mode = 0`,
  },
  'align y': {
    ...BIG,
    process:
      'flag_align_y = true; spread = 0; flag_disable_z = true; direction = Vector3( 1, 1, 0 ); initial_velocity = 1',
    material: `${FLAG}; params_billboard_mode = 0`,
  },
  'local transform': { node: LYING, process: 'gravity = Vector3( 0, -4, 0 )' },
  'world transform': { node: `${LYING}; local_coords = false`, process: 'gravity = Vector3( 0, -4, 0 )' },
  plane: {
    ...BIG,
    node: 'amount = 1; transform = Transform( 1, 0, 0, 0, 0.5, -0.866, 0, 0.866, 0.5, 0, 0, 0 )',
    meshType: 'PlaneMesh',
    process: STILL,
    material: `${FLAG}; params_billboard_mode = 0`,
  },
  cube: {
    ...SOLID,
    meshType: 'CubeMesh',
    mesh: 'size = Vector3( 5, 3, 1 )',
    material: `${FLAG}; ${SOLID.material}`,
  },
  ball: {
    ...SOLID,
    meshType: 'SphereMesh',
    mesh: 'radius = 2.0; height = 6.0',
    material: `${FLAG}; ${SOLID.material}`,
  },
  cone: { ...SOLID, meshType: 'CylinderMesh', mesh: 'top_radius = 0.5; bottom_radius = 3.0; height = 4.0' },
  prism: { ...SOLID, meshType: 'PrismMesh', mesh: 'left_to_right = 0.1; size = Vector3( 5, 4, 1 )' },
};

function sceneOf(setting: Setting, is3D: boolean, isGpu: boolean): string {
  const start = `direction = VECTOR( 1, 0 ); gravity = VECTOR( 0, 0 ); spread = 30; initial_velocity = ${is3D ? 5 : 60}`;
  const process = `${isGpu && !is3D ? 'flag_disable_z = true; ' : ''}${start}; ${setting.process ?? ''}`
    .replace(/VECTOR\( (.*?) \)/g, isGpu || is3D ? 'Vector3( $1, 0 )' : 'Vector2( $1 )')
    .replace(/SCALE/g, isGpu ? 'scale' : 'scale_amount')
    .replace(
      /HUMP|RISE|RAMP/g,
      (name) => `SubResource( ${SHARED[name as keyof typeof SHARED] + Number(isGpu)} )`,
    );
  const material = is3D
    ? `[sub_resource type="SpatialMaterial" id=7]; flags_unshaded = true; vertex_color_use_as_albedo = true; params_billboard_mode = 3
       particles_anim_h_frames = 1; particles_anim_v_frames = 1; ${setting.material ?? ''}
       [sub_resource type="${setting.meshType ?? 'QuadMesh'}" id=8]; material = SubResource( 7 ); ${setting.mesh ?? 'size = Vector2( 0.2, 0.2 )'}`
    : `[sub_resource type="CanvasItemMaterial" id=7]; ${setting.material ?? ''}`;
  const look = is3D
    ? `${isGpu ? 'draw_pass_1' : 'mesh'} = SubResource( 8 )`
    : 'material = SubResource( 7 ); texture = ExtResource( 1 )';
  return `[gd_scene format=2]${RESOURCES}
    ${material}
    ${isGpu ? `[sub_resource type="ParticlesMaterial" id=9]; ${process}` : ''}
    [node name="Scene" type="${is3D ? 'Spatial' : 'Node2D'}"]
    [node name="Test" type="${isGpu ? '' : 'CPU'}Particles${is3D ? '' : '2D'}" parent="."]
    amount = 900; ${look}; ${isGpu ? 'process_material = SubResource( 9 )' : process}; ${setting.node ?? ''}
  `.replace(/\s*[;\n]\s*/g, '\n');
}

export const CASES: Case[] = [FLAT, DEEP].flatMap((settings) =>
  Object.entries(settings).flatMap(([name, setting]) =>
    (setting.only ? [setting.only] : ['CPU', 'GPU']).map((kind) => {
      const is3D = settings === DEEP;
      return {
        name: `${kind} ${is3D ? '3D' : '2D'} ${name}`,
        is3D,
        scene: sceneOf(setting, is3D, kind === 'GPU'),
      };
    }),
  ),
);

/** Embedded in a resource, so that Godot need not import them. */
function textureOf(width: number, height: number, colorAt: (x: number, y: number) => number[]): string {
  const bytes = Array.from({ length: width * height }, (_, i) =>
    colorAt(i % width, Math.floor(i / width)),
  ).flat();
  const fields = `"format": "RGBA8", "height": ${height}, "mipmaps": false, "width": ${width}`;
  return `[gd_resource type="ImageTexture" format=2]
[sub_resource type="Image" id=1]
data = { "data": PoolByteArray( ${bytes.join(', ')} ), ${fields} }
[resource]
flags = 4
image = SubResource( 1 )
size = Vector2( ${width}, ${height} )
`;
}

const QUARTERS = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 0],
];

export const TEXTURES = {
  'dot.tres': textureOf(2, 2, () => [255, 255, 255, 255]),
  'flag.tres': textureOf(48, 32, (x, y) => [...QUARTERS[(x < 24 ? 0 : 1) + (y < 12 ? 0 : 2)], 255]),
};
