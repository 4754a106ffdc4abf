// The right values are worked out from Godot 4's particle shader. `npm run test:godot` runs Godot 3 itself.
import { importEffect } from 'iskra/import';
import { describe, expect, it } from 'vitest';
import { both, expectNear, line, lines, type Parts, particlesAt, scene3D } from './godot-files.js';

const all = async (parts: Parts, time: number) => (await particlesAt(scene3D(parts), time)).Test;
const one = async (parts: Parts, time: number) => (await all(parts, time))[0];
const mean = (values: number[]) => values.reduce((a, b) => a + b) / values.length;
const SPEED = (speed: number) => both('initial_velocity', speed);
const AT_X = 'emission_shape_offset = Vector3(1, 0, 0)';
/** A quarter turn about z, twice the size, at y = 5. */
const TURNED = 'transform = Transform3D(0, -2, 0, 2, 0, 0, 0, 0, 2, 0, 5, 0)';
const FALL = `${SPEED(1)}; gravity = Vector3(0, -2, 0)`;
const FLOOR = `[node name="Floor" type="GPUParticlesCollisionBox3D" parent="."]
  transform = Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, 0, -2, 0); size = Vector3(9, 2, 9)`;

describe('births', () => {
  it.for([
    ['are even over the lifetime, from the first moment', 'explosiveness = 0.0', 0.9, 5],
    ['crowd into what explosiveness leaves', 'explosiveness = 0.75', 0.26, 6],
    ['start again each lifetime', 'explosiveness = 0.75', 2.26, 10],
    ['do so for many particles', 'amount = 100; explosiveness = 0.75', 4.9, 100],
    ['leave no gap where one follows another', 'amount = 1; explosiveness = 0.0; lifetime = 0.8', 4, 1],
    ['end after one shot', 'explosiveness = 0.75; one_shot = true', 2.26, 4],
    ['are thinned by amount_ratio', 'amount_ratio = 0.3', 1, 3],
    ['have begun with preprocess', 'explosiveness = 0.0; preprocess = 1.0', 0.1, 6],
    ['happen in a system that is off and hidden', 'emitting = false; visible = false', 1, 10],
  ] as const)('%s', async ([, node, time, count]) => {
    expect(await all({ node: `amount = 10; ${node}` }, time)).toHaveLength(count);
  });
});

describe('the place after a second', () => {
  it.for<[string, Parts, number[]]>([
    ['under gravity', { process: FALL }, [1, -1, 0]],
    ['at half the speed_scale', { process: FALL, node: 'speed_scale = 0.5' }, [0.5, -0.25, 0]],
    ['with a turned node, whose scale acts on the velocity', { process: FALL, node: TURNED }, [0, 6, 0]],
    [
      'in local coordinates, where gravity turns too',
      { process: FALL, node: `${TURNED}; local_coords = true` },
      [2, 7, 0],
    ],
    ['with damping, which stops at rest', { process: `${SPEED(2)}; ${both('damping', 4)}` }, [0.5, 0, 0]],
    [
      'with damping as friction, 0.05 v² a second',
      { process: `${SPEED(2)}; ${both('damping', 10)}; particle_flag_damping_as_friction = true` },
      [2 * Math.LN2, 0, 0],
    ],
    [
      'with a linear acceleration times its curve',
      {
        resources: line('C', 0, 2),
        process: `${SPEED(1)}; ${both('linear_accel', 6)}; linear_accel_curve = SubResource("C")`,
      },
      [2, 0, 0],
    ],
    ['with a radial velocity', { process: `${AT_X}; ${both('radial_velocity', 2)}` }, [3, 0, 0]],
    ['with one that ends on the pivot', { process: `${AT_X}; ${both('radial_velocity', -2)}` }, [0, 0, 0]],
    [
      'in a flat orbit, clockwise',
      { process: `${AT_X}; particle_flag_disable_z = true; ${both('orbit_velocity', 0.25)}` },
      [0, -1, 0],
    ],
    [
      'with a directional velocity',
      {
        resources: `${line('X', 0, 0)}${line('Y', 0, 4)}
          [sub_resource type="CurveXYZTexture" id="V"]; curve_x = SubResource("Xc"); curve_y = SubResource("Yc")`,
        process: `${both('directional_velocity', 2)}; directional_velocity_curve = SubResource("V")`,
      },
      [0, 2, 2],
    ],
    [
      'under a velocity limit',
      { resources: line('C', 1, 1), process: `${SPEED(5)}; velocity_limit_curve = SubResource("C")` },
      [1, 0, 0],
    ],
    [
      'resting on a collider, by its own radius',
      {
        process: 'gravity = Vector3(0, -20, 0); collision_mode = 1',
        node: 'collision_base_size = 0.25',
        after: FLOOR,
      },
      [0, -0.75, 0],
    ],
    [
      'past a collider outside its visibility_aabb',
      {
        process: 'gravity = Vector3(0, -4, 0); collision_mode = 1',
        node: 'visibility_aabb = AABB(0, 0, 0, 1, 1, 1)',
        after: FLOOR,
      },
      [0, -2, 0],
    ],
    [
      // x'' = 4 (1 - (2 - x) / 4), so x = 2 cosh t - 2.
      'in an attractor',
      {
        after: `[node name="A" type="GPUParticlesAttractorSphere3D" parent="."]; strength = 4.0; radius = 4.0
          transform = Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, 2, 0, 0)`,
      },
      [2 * Math.cosh(1) - 2, 0, 0],
    ],
    [
      // The other axes give the same depth as x does: 1 - |x - 2| / 4.
      'in a box attractor',
      {
        after: `[node name="A" type="GPUParticlesAttractorBox3D" parent="."]; strength = 4.0; size = Vector3(8, 1, 1)
          transform = Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, 2, 0, 0)`,
      },
      [2 * Math.cosh(1) - 2, 0, 0],
    ],
  ])('%s', async ([, parts, position]) => expectNear((await one(parts, 1)).position, position, 0.04));
});

describe('shapes', () => {
  const starts = async (process: string, resources?: string) =>
    (await all({ process, resources, node: 'amount = 2000' }, 1)).map(({ position }) => position);

  it('makes each distance in a ball as likely', async () => {
    const points = await starts('emission_shape = 1; emission_sphere_radius = 2.0');
    expectNear(mean(points.map((point) => Math.hypot(...point))), 1, 0.05);
  });

  it('lays a ring about its axis', async () => {
    const points =
      await starts(`emission_shape = 6; emission_ring_axis = Vector3(1, 0, 0); emission_ring_height = 4.0
      emission_ring_radius = 3.0; emission_ring_inner_radius = 1.0`);
    expectNear(mean(points.map(([, y, z]) => y * y + z * z)), 5, 0.2);
    expectNear(mean(points.map(([x]) => Math.abs(x))), 1, 0.05);
  });

  it('narrows a ring to a cone', async () => {
    const points = await starts('emission_shape = 6; emission_ring_cone_angle = 45.0');
    expect(points.filter(([x, y, z]) => Math.hypot(x, y) > 0.501 - z)).toEqual([]);
    expectNear(mean(points.map(([, , z]) => z)), -1 / 6, 0.02);
  });

  it('starts on the points of a texture, along their normals', async () => {
    const image = (id: string, floats: number[]) => `[sub_resource type="Image" id="${id}i"]
      data = { "data": PackedByteArray("${Buffer.from(Float32Array.from(floats).buffer).toString('base64')}"),
      "format": "RGBFloat", "height": 1, "width": 2 }
      [sub_resource type="ImageTexture" id="${id}"]; image = SubResource("${id}i");`;
    const points = await starts(
      `emission_shape = 5; emission_point_count = 1; direction = Vector3(0, 0, 1); ${SPEED(2)}
       emission_point_texture = SubResource("A"); emission_normal_texture = SubResource("B")`,
      image('A', [1, 2, 3, 9, 9, 9]) + image('B', [0, 1, 0, 1, 0, 0]),
    );
    for (const point of points.slice(0, 20)) expectNear(point, [1, 4, 3]);
  });

  it('spreads in one plane at full flatness', async () => {
    const points = await starts(`${SPEED(1)}; spread = 90.0; flatness = 1.0`);
    expectNear(mean(points.map(([x]) => x)), 2 / Math.PI, 0.03);
    expectNear(Math.max(...points.map(([, y]) => Math.abs(y))), 0);
  });
});

describe('the look after a second', () => {
  it('follows the tangents of a curve', async () => {
    const resources = `[sub_resource type="Curve" id="c"]; _data = [Vector2(0, 0), 0.0, 4.0, 0, 0, Vector2(1, 1), 0.0, 0.0, 0, 0]
      [sub_resource type="CurveTexture" id="C"]; curve = SubResource("c")`;
    // The middle of the Bezier curve 0, 4/3, 1, 1 is 1.
    expectNear(
      (await one({ resources, process: `${both('scale', 3)}; scale_curve = SubResource("C")` }, 1)).size,
      3,
    );
  });

  it('drops the scale of a billboard that does not keep it', async () => {
    expectNear(
      (await one({ process: both('scale', 3), material: 'billboard_keep_scale = false' }, 1)).size,
      1,
    );
  });

  it('scales by the speed', async () => {
    const process = `${SPEED(1)}; scale_over_velocity_max = 4.0; scale_over_velocity_curve = SubResource("C")`;
    expectNear((await one({ resources: line('C', 0, 2), process }, 1)).size, 0.5);
  });

  it('turns clockwise by the present angular velocity times the age', async () => {
    const process = `${both('angle', 10)}; ${both('angular_velocity', 40)}; angular_velocity_curve = SubResource("C")`;
    expectNear((await one({ resources: line('C', 0, 2), process }, 1)).rotation, -50, 0.1);
  });

  const RAMP = `[sub_resource type="Gradient" id="g"]; [sub_resource type="GradientTexture1D" id="G"]; gradient = SubResource("g")`;
  it.for<[string, Parts, number[]]>([
    ['shows a colour as it was picked', { process: 'color = Color(0.5, 0.2, 1, 0.4)' }, [0.5, 0.2, 1, 0.4]],
    [
      'takes a ramp for linear light',
      { resources: RAMP, process: 'color_ramp = SubResource("G")' },
      [0.735, 0.735, 0.735, 1],
    ],
    [
      'or for sRGB, if the material says so',
      { resources: RAMP, process: 'color_ramp = SubResource("G")', material: 'vertex_color_is_srgb = true' },
      [0.5, 0.5, 0.5, 1],
    ],
    [
      'ignores the colour without vertex_color_use_as_albedo',
      {
        process: 'color = Color(1, 0, 0, 0.5)',
        material: 'vertex_color_use_as_albedo = false; albedo_color = Color(0, 1, 0, 1)',
      },
      [0, 1, 0, 1],
    ],
    [
      'brightens by the emission curve, and fades by the alpha curve',
      {
        resources: line('C', 0, 1),
        process:
          'color = Color(0.5, 0, 0, 1); alpha_curve = SubResource("C"); emission_curve = SubResource("C")',
      },
      [0.602, 0, 0, 0.5],
    ],
    [
      'turns the hue by its matrix',
      {
        process: `color = Color(0, 1, 0, 1); ${both('hue_variation', 0.5)}`,
        material: 'vertex_color_is_srgb = true',
      },
      [0.598, 0.174, 0.228, 1],
    ],
    [
      'and the same where each particle draws it',
      {
        process: 'color = Color(0, 1, 0, 1); hue_variation_min = 0.4999; hue_variation_max = 0.5',
        material: 'vertex_color_is_srgb = true',
      },
      [0.598, 0.174, 0.228, 1],
    ],
  ])('%s', async ([, parts, color]) => expectNear((await one(parts, 1)).color, color));
});

describe('sub-emitters', () => {
  const children = async (process: string, time: number, after = '') => {
    const child = `[node name="Child" type="GPUParticles3D" parent="."]; amount = 5; lifetime = 9.0
      process_material = SubResource("K"); draw_pass_1 = SubResource("Q")`;
    const resources =
      '[sub_resource type="ParticleProcessMaterial" id="K"]; gravity = Vector3(0, 0, 0); emission_shape = 3';
    const node = 'one_shot = true; sub_emitter = NodePath("../Child")';
    const { Child } = await particlesAt(
      scene3D({ resources, process, node, after: `${child}; ${after}` }),
      time,
    );
    return Child.map(({ position }) => position);
  };

  it('start at the end, and may keep the velocity', async () => {
    const process = `${SPEED(1)}; sub_emitter_mode = 2; sub_emitter_amount_at_end = 2; sub_emitter_keep_velocity = true`;
    expectNear((await children(process, 3)).flat(), [3, 0, 0, 3, 0, 0]);
  });

  it('start along the way, up to their amount', async () => {
    const places = await children(`${SPEED(1)}; sub_emitter_mode = 1; sub_emitter_frequency = 4.0`, 3);
    expectNear(
      places.map(([x]) => x),
      [0.25, 0.5, 0.75, 1, 1.25],
    );
  });

  it('never start where there is nothing to collide with', async () => {
    expect(await children('collision_mode = 1; sub_emitter_mode = 3', 1)).toEqual([]);
  });

  it('start at a collision', async () => {
    const process = 'gravity = Vector3(0, -9, 0); collision_mode = 2; sub_emitter_mode = 3';
    expectNear((await children(process, 1, FLOOR)).flat(), [0, -1, 0], 0.02);
  });
});

describe('drawing', () => {
  const drawOf = async (parts: Parts) => (await importEffect(scene3D(parts))).effect.emitters[0];

  it('keeps the blend, the soft edge, the sheet and the order', async () => {
    const material = `proximity_fade_enabled = true; proximity_fade_distance = 0.5
      particles_anim_h_frames = 4; particles_anim_v_frames = 2`;
    expect(await drawOf({ material, process: both('anim_speed', 1), node: 'draw_order = 3' })).toMatchObject({
      draw: {
        blend: 'alpha',
        sort: 'depth',
        flipbook: { columns: 4, rows: 2 },
        material: [{ type: 'soft', value: 0.5 }],
      },
    });
  });

  it('draws each pass, and a trail mesh as a trail', async () => {
    const resources = '[sub_resource type="TubeTrailMesh" id="T"]; radius = 0.1';
    const node =
      'draw_passes = 2; draw_pass_2 = SubResource("T"); trail_enabled = true; trail_lifetime = 0.5';
    expect(await drawOf({ resources, node })).toMatchObject({
      draw: [{ size: 1 }, { type: 'trail', length: 0.5, size: 0.2 }],
    });
  });

  it('paints a gradient texture', async () => {
    const resources = `[sub_resource type="Gradient" id="g"]; [sub_resource type="GradientTexture2D" id="G"]
      gradient = SubResource("g"); width = 5; height = 5; fill = 1; fill_from = Vector2(0.5, 0.5); fill_to = Vector2(1, 0.5)`;
    const { loadOptions } = await importEffect(
      scene3D({ resources, material: 'albedo_texture = SubResource("G")' }),
    );
    const [{ data }] = Object.values(loadOptions.textures!) as { data: Uint8Array }[];
    expectNear(
      [10, 11, 12, 13, 14].map((pixel) => data[4 * pixel]),
      [255, 128, 0, 128, 255],
      1,
    );
  });

  it('keeps the main texture and the blend of a custom shader, which is a loss', async () => {
    const resources = `[sub_resource type="GradientTexture2D" id="A"]; width = 3; [sub_resource type="GradientTexture2D" id="B"]; width = 7
      [sub_resource type="Shader" id="S"]; code = "render_mode blend_add, unshaded"
      [sub_resource type="ShaderMaterial" id="X"]; shader = SubResource("S")
      shader_parameter/noise = SubResource("A"); shader_parameter/flame = SubResource("B")`;
    const { effect, losses, loadOptions } = await importEffect(
      scene3D({ resources, node: 'material_override = SubResource("X")' }),
    );
    expect(effect.emitters[0]).toMatchObject({ draw: { blend: 'add' } });
    expect(Object.values(loadOptions.textures!)).toMatchObject([{ width: 7 }]);
    expect(losses.map(({ key }) => key)).toEqual(['Test.material_override']);
  });

  it('reports a setting that it lacks, but not one that is switched off', async () => {
    const material = 'refraction_scale = 0.5; emission = Color(1, 0, 0, 1); fixed_size = true';
    const { losses } = await importEffect(
      scene3D({ material, process: 'turbulence_noise_scale = 2.0; new_key = 1' }),
    );
    expect(losses.map(({ key }) => key)).toEqual([
      'Test.process_material.new_key',
      'Test.draw_pass_1.material.fixed_size',
    ]);
  });
});

describe('2D', () => {
  it('has y up, and sets up a plain material as Godot does', async () => {
    const text = lines(`[gd_scene format=3]; [sub_resource type="ParticleProcessMaterial" id="P"]
      [node name="Test" type="GPUParticles2D"]; amount = 1; lifetime = 2.0; process_material = SubResource("P")`);
    expectNear((await particlesAt(text, 1)).Test[0].position, [0, -49, 0]);
  });

  it('bounces off a light occluder', async () => {
    const text =
      lines(`[gd_scene format=3]; [sub_resource type="ParticleProcessMaterial" id="P"]; collision_mode = 1
      [sub_resource type="OccluderPolygon2D" id="O"]; polygon = PackedVector2Array(-9, 0, 9, 0, 0, 9)
      [node name="Test" type="GPUParticles2D"]; amount = 1; lifetime = 2.0; process_material = SubResource("P")
      [node name="Ground" type="LightOccluder2D" parent="."]; position = Vector2(0, 10); occluder = SubResource("O")`);
    expectNear((await particlesAt(text, 1)).Test[0].position, [0, -9, 0], 0.1);
  });

  it('is a hundredth of its size beside 3D', async () => {
    const after =
      '[node name="Flat" type="CPUParticles2D" parent="."]; position = Vector2(200, 0); amount = 1; lifetime = 2.0';
    const [{ position, size }] = (await particlesAt(scene3D({ after }), 1)).Flat;
    expectNear([...position, size as number], [2, -4.9, 0, 0.01], 0.001);
  });
});

describe('what is carried over or reported', () => {
  const LIT = 'shading_mode = 1';
  const BOX = {
    resources: '[sub_resource type="BoxMesh" id="B"]',
    node: 'draw_pass_1 = SubResource("B"); material_override = SubResource("M")',
  };
  const STILL = 'billboard_mode = 0';

  it.for<[Parts, string[]]>([
    [{ node: 'fixed_fps = 12; interpolate = false' }, ['fixed_fps']],
    [{ node: 'fixed_fps = 12' }, []],
    [{ node: 'amount = 2; explosiveness = 0.5; randomness = 1.0' }, ['randomness']],
    [{ node: 'amount = 200; explosiveness = 0.5; randomness = 1.0' }, []],
    [{ material: `${LIT}; roughness = 0.2; rim_enabled = true` }, ['roughness', 'rim']],
    [{ material: `${LIT}; roughness = 0.2; specular_mode = 2` }, []],
    [{ material: 'roughness = 0.2; rim_enabled = true' }, []],
    [{ material: STILL, process: 'particle_flag_rotate_y = true' }, ['cull_mode']],
    [{ material: `${STILL}; cull_mode = 2`, process: 'particle_flag_rotate_y = true' }, []],
  ])('%j loses %j', async ([parts, keys]) => {
    const { losses } = await importEffect(scene3D(parts));
    expect(losses.map(({ key }) => key.split('.').at(-1))).toEqual(keys);
  });

  it.for<[Parts, object]>([
    [{ ...BOX, material: STILL }, { side: 'front' }],
    [{ ...BOX, material: `${STILL}; cull_mode = 2` }, { side: 'both' }],
    [{ ...BOX, resources: `${BOX.resources}; flip_faces = true`, material: STILL }, { side: 'back' }],
    [
      { material: `${LIT}; rim_enabled = true; rim = 0.6` },
      { material: [{ type: 'lit', translucency: 0.6 }] },
    ],
  ])('%j is drawn with %j', async ([parts, draw]) => {
    const { effect, losses } = await importEffect(scene3D(parts));
    expect([effect.emitters[0], losses]).toMatchObject([{ draw }, []]);
  });

  it('has gaps between births that vary by randomness', async () => {
    const particles = await all(
      { node: 'amount = 200; lifetime = 100.0; explosiveness = 0.0; randomness = 1.0' },
      99,
    );
    const ages = particles.map(({ age }) => age).sort((a, b) => a - b);
    const gaps = ages.slice(1).map((age, i) => age - ages[i]);
    // A gap is 0.5, plus the difference of two even draws from 0 to 0.5.
    expectNear(
      [mean(gaps), Math.sqrt(mean(gaps.map((gap) => (gap - 0.5) ** 2)))],
      [0.5, 0.5 / Math.sqrt(6)],
      0.03,
    );
  });
});
