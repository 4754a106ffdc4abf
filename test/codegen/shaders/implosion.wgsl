// ==== sparks: birth ====

fn asFloat(bits: u32) -> f32 { return bitcast<f32>(bits); }
fn asBits(value: f32) -> u32 { return bitcast<u32>(value); }
fn asBits4(value: vec4f) -> vec4u { return bitcast<vec4u>(value); }
fn quotient(a: f32, b: f32) -> f32 {
  var q: f32 = a / b;
  var h: f32 = asFloat(asBits(q) & 0xfffff000u);
  var k: f32 = asFloat(asBits(b) & 0xfffff000u);
  var r: f32 = q + (max(max(max(a - h * k, -3e38) - h * (b - k), -3e38) - (q - h) * k, -3e38) - (q - h) * (b - k)) / b;
  return select(q, r, asBits(r) - asBits(q) + 8u < 16u);
}
@group(0) @binding(0) var<storage, read> tables: array<vec4u>;
fn table(at: u32) -> vec4u { return tables[at]; }
@group(0) @binding(1) var<storage, read_write> records: array<vec4u>;
fn record(at: u32) -> vec4u { return records[at]; }
@group(0) @binding(2) var<storage, read_write> parents: array<vec4u>;
fn parent(at: u32) -> vec4u { return parents[at]; }

struct Work { job: vec4u, items: u32 }
@group(0) @binding(3) var<storage> work: Work;

@compute @workgroup_size(64) fn main(@builtin(global_invocation_id) id: vec3u) {
  let thread = id.y * 2097152u + id.x;
  let job = work.job;
  if (thread >= work.items) { return; }
  var entry: u32 = 0u;
  for (var left: u32 = job.y; left > 1u; left -= left / 2u) {
    if (table(job.x + (entry + left / 2u) * 2u).x <= thread) { entry += left / 2u; }
  }
  var head: vec4u = table(job.x + entry * 2u);
  var tail: vec4u = table(job.x + entry * 2u + 1u);
  var item: u32 = thread - head.x;
  var slot: u32 = head.z + item;
  var uniforms0: vec4u = table(head.w + 0u);
  var span0: vec4u = table(tail.x + 0u);
  var span1: vec4u = table(tail.x + 1u);
  var span2: vec4u = table(tail.x + 2u);
  var span3: vec4u = table(tail.x + 3u);
  var span4: vec4u = table(tail.x + 4u);
  var span5: vec4u = table(tail.x + 5u);
  var span9: vec4u = table(tail.x + 9u);
  var span8: vec4u = table(tail.x + 8u);
  var span6: vec4u = table(tail.x + 6u);
  var record0: vec4u = vec4u(0u);
  var record1: vec4u = vec4u(0u);
  var record2: vec4u = vec4u(0u);
  var argument: u32 = tail.y + item;
  var v0_0: u32 = argument;
  var v0_1: u32 = span0.w;
  var v0_2: u32 = v0_0 * v0_1;
  var v0_7: u32 = v0_0 & 127u;
  var v0_13: u32 = (((v0_1 + (v0_2 & 127u)) >> 7u) + 1u) * (((v0_7 * v0_7) * 2654435769u) >> 25u);
  var v0_16: u32 = span0.z;
  var v0_17: u32 = ((v0_0 + (v0_2 >> 7u)) + (v0_13 >> 7u)) + v0_16;
  var v0_18: u32 = span0.x;
  var v0_19: u32 = v0_17 - v0_18;
  var v0_20: u32 = v0_18 + v0_19;
  var v0_21: f32 = asFloat(span1.y);
  var v0_22: f32 = asFloat(span1.z);
  var v0_23: f32 = f32(i32(v0_19));
  var v0_25: f32 = v0_21 + (v0_22 * v0_23);
  var v0_26: f32 = asFloat(span1.w);
  var v0_27: f32 = asFloat(span2.x);
  var v0_28: f32 = asFloat(span2.y);
  var v0_29: f32 = asFloat(span2.z);
  var v0_30: f32 = asFloat(span2.w);
  var v0_31: f32 = asFloat(span3.x);
  var v0_38: f32 = asFloat(span3.z);
  var v0_39: f32 = asFloat(span3.w);
  var v0_40: f32 = asFloat(span4.x);
  var v0_41: f32 = asFloat(span4.y);
  var v0_42: f32 = asFloat(span4.z);
  var v0_43: f32 = asFloat(span4.w);
  var v0_44: f32 = asFloat(span5.x);
  var v0_45: f32 = asFloat(span5.y);
  var v0_46: f32 = asFloat(span5.z);
  var v0_47: f32 = asFloat(span3.y);
  var v0_48: u32 = span0.y;
  var v0_53: f32 = (-(floor(((0.000001f - v0_25) * 60.0f)))) - 1.0f;
  var v0_54: f32 = select(v0_53, 0.0f, v0_53 < 0.0f);
  var v0_57: u32 = (asBits((v0_54 + 12582912.0f))) - 1262485504u;
  var v0_58: u32 = v0_48 + v0_57;
  var v0_60: f32 = v0_25 - (v0_54 * 0.016666668f);
  var v0_61: u32 = uniforms0.x;
  var v0_62: u32 = v0_61 ^ 1260920420u;
  var v0_65: u32 = (v0_62 ^ (v0_62 >> 16u)) * 2146121005u;
  var v0_68: u32 = (v0_65 ^ (v0_65 >> 15u)) * 2221713035u;
  var v0_72: u32 = (v0_68 ^ (v0_68 >> 16u)) + (v0_20 * 2654435769u);
  var v0_75: u32 = (v0_72 ^ (v0_72 >> 16u)) * 2146121005u;
  var v0_78: u32 = (v0_75 ^ (v0_75 >> 15u)) * 2221713035u;
  var v0_80: u32 = v0_78 ^ (v0_78 >> 16u);
  var v0_81: u32 = v0_80 ^ 3233918936u;
  var v0_84: u32 = (v0_81 ^ (v0_81 >> 16u)) * 2146121005u;
  var v0_87: u32 = (v0_84 ^ (v0_84 >> 15u)) * 2221713035u;
  var v0_91: f32 = f32(i32(((v0_87 ^ (v0_87 >> 16u)) >> 8u)));
  var v0_93: f32 = (v0_91 * 5.9604645e-8f) * 6.2831855f;
  var v0_94: f32 = asFloat(span9.x);
  var v0_95: u32 = v0_80 ^ 1467708835u;
  var v0_98: u32 = (v0_95 ^ (v0_95 >> 16u)) * 2146121005u;
  var v0_101: u32 = (v0_98 ^ (v0_98 >> 15u)) * 2221713035u;
  var v0_105: f32 = f32(i32(((v0_101 ^ (v0_101 >> 16u)) >> 8u)));
  var v0_107: f32 = v0_94 * (v0_105 * 5.9604645e-8f);
  var v0_109: f32 = round((v0_93 * 0.31830987f));
  var v0_113: f32 = (v0_93 - (v0_109 * 3.140625f)) - (v0_109 * 0.0009676536f);
  var v0_114: f32 = select(v0_113, (-1.6f), v0_113 < (-1.6f));
  var v0_115: f32 = select(v0_114, 1.6f, 1.6f < v0_114);
  var v0_116: f32 = v0_109 * 0.5f;
  var v0_120: f32 = 1.0f - ((v0_116 - (floor(v0_116))) * 4.0f);
  var v0_121: f32 = v0_115 * v0_115;
  var v0_125: f32 = (v0_121 * (-0.0013888889f)) + 0.041666668f;
  var v0_127: f32 = (v0_121 * (-2.755732e-7f)) + 0.000024801588f;
  var v0_128: f32 = v0_121 * v0_121;
  var v0_130: f32 = ((v0_121 * (-0.5f)) + 1.0f) + (v0_125 * v0_128);
  var v0_133: f32 = v0_128 * v0_128;
  var v0_134: f32 = (v0_127 + (v0_128 * 2.0876756e-9f)) * v0_133;
  var v0_141: f32 = (v0_121 * (-0.0001984127f)) + 0.008333334f;
  var v0_143: f32 = (v0_121 * (-2.5052108e-8f)) + 0.0000027557319f;
  var v0_145: f32 = ((v0_121 * (-0.16666667f)) + 1.0f) + (v0_128 * v0_141);
  var v0_148: f32 = (v0_115 * v0_120) * (v0_145 + (v0_133 * v0_143));
  var v0_149: f32 = v0_107 * (v0_120 * (v0_130 + v0_134));
  var v0_150: f32 = v0_107 * v0_148;
  var v0_151: f32 = asFloat(span8.z);
  var v0_152: f32 = -v0_151;
  var v0_156: f32 = sqrt(((v0_149 * v0_149) + (v0_150 * v0_150)));
  var v0_157: bool = v0_156 == 0.0f;
  var v0_159: f32 = 1.0f / (select(v0_156, 1.0f, v0_157));
  var v0_164: f32 = asFloat(span5.w);
  var v0_165: f32 = asFloat(span6.x);
  var v0_166: f32 = asFloat(span6.y);
  var v0_167: f32 = (v0_152 * (v0_149 * v0_159)) + v0_164;
  var v0_168: f32 = (v0_152 * (v0_150 * v0_159)) + v0_165;
  var v0_169: f32 = asFloat(span8.y);
  var v0_179: f32 = v0_47 * ((v0_38 * v0_149) + (v0_41 * v0_150));
  var v0_180: f32 = v0_47 * ((v0_39 * v0_149) + (v0_42 * v0_150));
  var v0_181: f32 = v0_47 * ((v0_40 * v0_149) + (v0_43 * v0_150));
  var v0_182: f32 = (v0_26 + (v0_23 * v0_29)) + v0_179;
  var v0_183: f32 = (v0_27 + (v0_23 * v0_30)) + v0_180;
  var v0_184: f32 = (v0_28 + (v0_23 * v0_31)) + v0_181;
  var v0_197: f32 = (v0_44 * v0_166) + ((v0_38 * v0_167) + (v0_41 * v0_168));
  var v0_198: f32 = (v0_45 * v0_166) + ((v0_39 * v0_167) + (v0_42 * v0_168));
  var v0_199: f32 = (v0_46 * v0_166) + ((v0_40 * v0_167) + (v0_43 * v0_168));
  var v0_200: f32 = v0_47 * v0_197;
  var v0_201: f32 = v0_47 * v0_198;
  var v0_202: f32 = v0_47 * v0_199;
  var v0_203: f32 = select(v0_169, 0.0f, v0_169 < 0.0f);
  var v0_205: f32 = v0_182 + (v0_200 * v0_203);
  var v0_207: f32 = v0_183 + (v0_201 * v0_203);
  var v0_209: f32 = v0_184 + (v0_202 * v0_203);
  var v0_213: f32 = v0_201 + (v0_200 + (v0_209 + (v0_205 + v0_207)));
  var v0_217: f32 = v0_209 + (v0_207 + (v0_205 + (v0_202 + v0_213)));
  var v0_219: bool = (asBits((v0_169 + v0_217)) & 0x7f800000u) != 0x7f800000u;
  var v0_220: f32 = select((-1.0f), v0_203, v0_219);
  record0.x = v0_20;
  record0.y = asBits(v0_47);
  record0.z = v0_58;
  record0.w = asBits(v0_60);
  record1.x = asBits(v0_182);
  record1.y = asBits(v0_183);
  record1.z = asBits(v0_184);
  record1.w = asBits(v0_200);
  record2.x = asBits(v0_201);
  record2.y = asBits(v0_202);
  record2.z = asBits(v0_220);
  var result0: vec4u = record0;
  var result1: vec4u = record1;
  var result2: vec4u = record2;
  records[slot * 3u + 0u] = result0;
  records[slot * 3u + 1u] = result1;
  records[slot * 3u + 2u] = result2;
}

// ==== sparks: drawing ====

fn asFloat(bits: u32) -> f32 { return bitcast<f32>(bits); }
fn asBits(value: f32) -> u32 { return bitcast<u32>(value); }
fn asBits4(value: vec4f) -> vec4u { return bitcast<vec4u>(value); }
fn quotient(a: f32, b: f32) -> f32 {
  var q: f32 = a / b;
  var h: f32 = asFloat(asBits(q) & 0xfffff000u);
  var k: f32 = asFloat(asBits(b) & 0xfffff000u);
  var r: f32 = q + (max(max(max(a - h * k, -3e38) - h * (b - k), -3e38) - (q - h) * k, -3e38) - (q - h) * (b - k)) / b;
  return select(q, r, asBits(r) - asBits(q) + 8u < 16u);
}
@group(0) @binding(0) var<storage, read> tables: array<vec4u>;
fn table(at: u32) -> vec4u { return tables[at]; }
@group(0) @binding(1) var<storage, read> records: array<vec4u>;
fn record(at: u32) -> vec4u { return records[at]; }
@group(0) @binding(2) var<storage, read> livings: array<vec4u>;
fn living(at: u32) -> vec4u { return livings[at]; }

struct Scene { view: mat4x4f, projection: mat4x4f, viewport: vec2f, pixelRatio: f32, up: f32, isLinear: f32, sizeScale: f32, faintAlpha: f32, tint: vec4f, eye: vec4f, logDepth: vec4f, grading: mat4x4f, shading: array<vec4f, 37>, params: array<vec4f, 64> }
struct Varyings { @builtin(position) clip: vec4f, @location(0) passed0: vec4f, @location(1) passed1: vec4f, @location(2) passed2: vec4f, @location(3) passed3: vec4f }
@group(2) @binding(0) var picture0: texture_2d<f32>;
@group(2) @binding(1) var filtering0: sampler;
@group(1) @binding(0) var<uniform> scene: Scene;
fn toTarget(value: f32, alpha: f32) -> f32 {
  if (scene.isLinear == 0.0) { return value; }
  var scale: f32 = max(max(value, alpha), 1e-4);
  var x: f32 = max(value, 0.0) / scale;
  return scale * select(pow((x + 0.055) / 1.055, 2.4), x / 12.92, x < 0.04045);
}
@vertex fn place(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Varyings {
  let job = living(0u);
  let counts = living(1u);
  var rank: u32 = (instance * 1024u + index / 4u) / 1u;
  var part: u32 = (instance * 1024u + index / 4u) % 1u;
  var corner: u32 = index % 4u;
  var clip = vec4f(0.0);
  var passed0 = vec4f(0.0);
  var passed1 = vec4f(0.0);
  var passed2 = vec4f(0.0);
  var passed3 = vec4f(0.0);
  if (rank < counts.w) {
    let cell = 16u + counts.z + rank;
    let number = living(cell >> 2u)[cell & 3u];
    var entry: u32 = 0u;
    for (var left: u32 = job.y; left > 1u; left -= left / 2u) {
      if (table(job.x + (entry + left / 2u) * 2u).x <= number) { entry += left / 2u; }
    }
    var head: vec4u = table(job.x + entry * 2u);
    var tail: vec4u = table(job.x + entry * 2u + 1u);
    var item: u32 = number - head.x;
    var slot: u32 = head.z + item;
    var uniforms0: vec4u = table(head.w + 0u);
    var uniforms8: vec4u = table(head.w + 8u);
    var uniforms9: vec4u = table(head.w + 9u);
    var uniforms7: vec4u = table(head.w + 7u);

    var record0: vec4u = record((slot) * 3u + 0u);
    var record1: vec4u = record((slot) * 3u + 1u);
    var record2: vec4u = record((slot) * 3u + 2u);
    var v0_0: u32 = uniforms0.y;
    var v0_1: f32 = asFloat(uniforms0.w);
    var v0_2: f32 = asFloat(uniforms8.x);
    var v0_3: f32 = asFloat(uniforms8.y);
    var v0_4: f32 = asFloat(uniforms8.z);
    var v0_5: f32 = asFloat(uniforms8.w);
    var v0_6: f32 = asFloat(uniforms9.x);
    var v0_7: bool = (asBits(v0_3) & 0x7f800000u) != 0x7f800000u;
    var v0_8: f32 = select(0.0f, v0_3, v0_7);
    var v0_9: bool = (asBits(v0_4) & 0x7f800000u) != 0x7f800000u;
    var v0_10: f32 = select(0.0f, v0_4, v0_9);
    var v0_11: bool = (asBits(v0_5) & 0x7f800000u) != 0x7f800000u;
    var v0_12: f32 = select(0.0f, v0_5, v0_11);
    var v0_13: bool = (asBits(v0_6) & 0x7f800000u) != 0x7f800000u;
    var v0_14: f32 = select(0.0f, v0_6, v0_13);
    var v0_15: f32 = asFloat(record0.y);
    var v0_16: u32 = record0.z;
    var v0_17: f32 = asFloat(record0.w);
    var v0_18: f32 = asFloat(record1.x);
    var v0_19: f32 = asFloat(record1.y);
    var v0_20: f32 = asFloat(record1.z);
    var v0_21: f32 = asFloat(record1.w);
    var v0_22: f32 = asFloat(record2.x);
    var v0_23: f32 = asFloat(record2.y);
    var v0_24: f32 = asFloat(record2.z);
    var v0_27: f32 = (f32(i32((v0_0 - v0_16)))) * 0.016666668f;
    var v0_29: f32 = v0_27 + (v0_1 - v0_17);
    var v0_30: f32 = select(v0_29, 0.0f, v0_29 < 0.0f);
    var v0_32: f32 = v0_18 + (v0_21 * v0_30);
    var v0_34: f32 = v0_19 + (v0_22 * v0_30);
    var v0_36: f32 = v0_20 + (v0_23 * v0_30);
    var v0_37: f32 = v0_2 * v0_15;
    var v0_38: bool = (asBits(v0_37) & 0x7f800000u) != 0x7f800000u;
    var v0_39: f32 = select(0.0f, v0_37, v0_38);
    var v0_42: bool = v0_30 < ((v0_24 * 0.99999976f) - 0.000001f);
    var isAlive: bool = true && v0_42;
    if (isAlive) {
      var c0_0: f32 = (v0_32 + (asFloat(uniforms7.x) - scene.eye[0]));
      var c0_1: f32 = (v0_34 + (asFloat(uniforms7.y) - scene.eye[1]));
      var c0_2: f32 = (v0_36 + (asFloat(uniforms7.z) - scene.eye[2]));
      var c0_3: f32 = scene.view[0].x;
      var c0_4: f32 = scene.view[1].x;
      var c0_5: f32 = scene.view[2].x;
      var c0_6: f32 = scene.view[3].x;
      var c0_11: f32 = ((c0_0 * c0_3) + (c0_1 * c0_4)) + (c0_2 * c0_5);
      var c0_12: f32 = c0_6 + c0_11;
      var c0_13: f32 = scene.view[0].y;
      var c0_14: f32 = scene.view[1].y;
      var c0_15: f32 = scene.view[2].y;
      var c0_16: f32 = scene.view[3].y;
      var c0_21: f32 = ((c0_0 * c0_13) + (c0_1 * c0_14)) + (c0_2 * c0_15);
      var c0_22: f32 = c0_16 + c0_21;
      var c0_23: f32 = scene.view[0].z;
      var c0_24: f32 = scene.view[1].z;
      var c0_25: f32 = scene.view[2].z;
      var c0_26: f32 = scene.view[3].z;
      var c0_31: f32 = ((c0_0 * c0_23) + (c0_1 * c0_24)) + (c0_2 * c0_25);
      var c0_32: f32 = c0_26 + c0_31;
      var c0_33: f32 = scene.projection[0].x;
      var c0_34: f32 = scene.projection[1].x;
      var c0_35: f32 = scene.projection[2].x;
      var c0_36: f32 = scene.projection[3].x;
      var c0_41: f32 = ((c0_12 * c0_33) + (c0_22 * c0_34)) + (c0_32 * c0_35);
      var c0_42: f32 = c0_36 + c0_41;
      var c0_43: f32 = scene.projection[0].y;
      var c0_44: f32 = scene.projection[1].y;
      var c0_45: f32 = scene.projection[2].y;
      var c0_46: f32 = scene.projection[3].y;
      var c0_51: f32 = ((c0_12 * c0_43) + (c0_22 * c0_44)) + (c0_32 * c0_45);
      var c0_52: f32 = c0_46 + c0_51;
      var c0_53: f32 = scene.projection[0].z;
      var c0_54: f32 = scene.projection[1].z;
      var c0_55: f32 = scene.projection[2].z;
      var c0_56: f32 = scene.projection[3].z;
      var c0_61: f32 = ((c0_12 * c0_53) + (c0_22 * c0_54)) + (c0_32 * c0_55);
      var c0_63: f32 = scene.projection[0].w;
      var c0_64: f32 = scene.projection[1].w;
      var c0_65: f32 = scene.projection[2].w;
      var c0_66: f32 = scene.projection[3].w;
      var c0_71: f32 = ((c0_12 * c0_63) + (c0_22 * c0_64)) + (c0_32 * c0_65);
      var c0_72: f32 = c0_66 + c0_71;
      var c0_73: f32 = v0_39;
      var c0_74: f32 = v0_39;
      var c0_76: f32 = vec4f(scene.up, scene.faintAlpha, scene.sizeScale, 0.5).z;
      var c0_77: f32 = (c0_73 * 0.5f) * c0_76;
      var c0_80: f32 = 0.0f;
      var c0_81: f32 = v0_8;
      var c0_82: f32 = v0_10;
      var c0_83: f32 = v0_12;
      var c0_84: f32 = v0_14;
      var c0_86: f32 = round((c0_80 * 0.31830987f));
      var c0_90: f32 = (c0_80 - (c0_86 * 3.140625f)) - (c0_86 * 0.0009676536f);
      var c0_91: f32 = select(c0_90, (-1.6f), c0_90 < (-1.6f));
      var c0_92: f32 = select(c0_91, 1.6f, 1.6f < c0_91);
      var c0_93: f32 = c0_86 * 0.5f;
      var c0_97: f32 = 1.0f - ((c0_93 - (floor(c0_93))) * 4.0f);
      var c0_98: f32 = c0_92 * c0_92;
      var c0_102: f32 = (c0_98 * (-0.0013888889f)) + 0.041666668f;
      var c0_104: f32 = (c0_98 * (-2.755732e-7f)) + 0.000024801588f;
      var c0_105: f32 = c0_98 * c0_98;
      var c0_107: f32 = ((c0_98 * (-0.5f)) + 1.0f) + (c0_102 * c0_105);
      var c0_110: f32 = c0_105 * c0_105;
      var c0_111: f32 = (c0_104 + (c0_105 * 2.0876756e-9f)) * c0_110;
      var c0_113: f32 = c0_97 * (c0_107 + c0_111);
      var c0_118: f32 = (c0_98 * (-0.0001984127f)) + 0.008333334f;
      var c0_120: f32 = (c0_98 * (-2.5052108e-8f)) + 0.0000027557319f;
      var c0_122: f32 = ((c0_98 * (-0.16666667f)) + 1.0f) + (c0_105 * c0_118);
      var c0_125: f32 = (c0_92 * c0_97) * (c0_122 + (c0_110 * c0_120));
      var c0_126: f32 = c0_77 * c0_113;
      var c0_127: f32 = c0_77 * c0_125;
      var c0_134: f32 = (c0_33 * c0_126) + (c0_34 * c0_127);
      var c0_135: f32 = (c0_43 * c0_126) + (c0_44 * c0_127);
      var c0_138: f32 = vec4f(scene.up, scene.faintAlpha, scene.sizeScale, 0.5).x;
      var c0_139: f32 = (c0_76 * (c0_74 * 0.5f)) * c0_138;
      var c0_140: f32 = (-c0_125) * c0_139;
      var c0_141: f32 = c0_113 * c0_139;
      var c0_148: f32 = (c0_33 * c0_140) + (c0_34 * c0_141);
      var c0_149: f32 = (c0_43 * c0_140) + (c0_44 * c0_141);
      var c0_151: f32 = vec4f(scene.viewport, scene.pixelRatio, 0.0).x;
      var c0_152: f32 = vec4f(scene.viewport, scene.pixelRatio, 0.0).y;
      var c0_153: f32 = c0_151 * 0.5f;
      var c0_155: f32 = c0_152 * 0.5f;
      var c0_157: f32 = 1.0f / c0_72;
      var c0_158: f32 = (c0_134 * c0_153) * c0_157;
      var c0_159: f32 = (c0_135 * c0_155) * c0_157;
      var c0_162: f32 = c0_157 * (c0_148 * c0_153);
      var c0_163: f32 = c0_157 * (c0_149 * c0_155);
      var c0_167: f32 = sqrt(((c0_158 * c0_158) + (c0_159 * c0_159)));
      var c0_171: f32 = sqrt(((c0_162 * c0_162) + (c0_163 * c0_163)));
      var c0_172: f32 = (f32((corner >> 0u) & 1u) * 2.0 - 1.0);
      var c0_173: f32 = (f32((corner >> 1u) & 1u) * 2.0 - 1.0);
      var c0_174: f32 = vec4f(scene.up, scene.faintAlpha, scene.sizeScale, 0.5).w;
      var c0_177: f32 = c0_172 * ((c0_174 / c0_167) + 1.0f);
      var c0_180: f32 = c0_173 * ((c0_174 / c0_171) + 1.0f);
      var c0_184: f32 = 1.0f / ((c0_158 * c0_163) - (c0_159 * c0_162));
      var c0_191: f32 = c0_42 + ((c0_134 * c0_177) + (c0_148 * c0_180));
      var c0_192: f32 = c0_52 + ((c0_135 * c0_177) + (c0_149 * c0_180));
      var c0_195: f32 = c0_157 * (c0_153 * c0_191);
      var c0_196: f32 = c0_157 * (c0_155 * c0_192);
      var c0_200: f32 = ((round((c0_195 * 16.0f))) / 16.0f) - c0_195;
      var c0_204: f32 = ((round((c0_196 * 16.0f))) / 16.0f) - c0_196;
      var c0_205: f32 = c0_174 * 2.0f;
      var c0_206: f32 = c0_200 * c0_205;
      var c0_207: f32 = c0_204 * c0_205;
      var c0_214: f32 = c0_184 * ((c0_163 * c0_206) - (c0_162 * c0_207));
      var c0_215: f32 = c0_184 * ((c0_158 * c0_207) - (c0_159 * c0_206));
      var c0_216: f32 = c0_177 + c0_214;
      var c0_217: f32 = c0_180 + c0_215;
      var c0_226: f32 = ((c0_53 * c0_126) + (c0_54 * c0_127)) * c0_216;
      var c0_229: f32 = ((c0_53 * c0_140) + (c0_54 * c0_141)) * c0_217;
      var c0_233: f32 = c0_42 + ((c0_134 * c0_216) + (c0_148 * c0_217));
      var c0_234: f32 = c0_52 + ((c0_135 * c0_216) + (c0_149 * c0_217));
      var c0_235: f32 = (c0_56 + c0_61) + (c0_226 + c0_229);
      var c0_236: f32 = -c0_32;
      var c0_237: bool = 0.0f < c0_84;
      var c0_239: bool = 0.0001f < (select(c0_167, c0_171, c0_171 < c0_167));
      var c0_240: bool = c0_237 && c0_239;
      var c0_241: f32 = c0_167 * 2.0f;
      var c0_242: f32 = select(c0_241, 1.0f, 1.0f < c0_241);
      var c0_243: f32 = c0_171 * 2.0f;
      var c0_244: f32 = select(c0_243, 1.0f, 1.0f < c0_243);
      var c0_245: f32 = 64.0f;
      var c0_246: f32 = 64.0f;
      var c0_249: f32 = c0_245 * ((c0_163 * c0_184) * 0.5f);
      var c0_254: f32 = c0_246 * (0.0f - ((-(c0_159 * c0_184)) * 0.5f));
      var c0_255: f32 = c0_245 * ((-(c0_162 * c0_184)) * 0.5f);
      var c0_256: f32 = c0_246 * (0.0f - ((c0_158 * c0_184) * 0.5f));
      var c0_259: f32 = (c0_249 * c0_249) + (c0_254 * c0_254);
      var c0_262: f32 = (c0_255 * c0_255) + (c0_256 * c0_256);
      var c0_263: f32 = select(c0_259, c0_262, c0_259 < c0_262);
      var c0_265: u32 = asBits((select(1.0f, c0_263, 1.0f < c0_263)));
      var c0_268: f32 = ((f32(i32(c0_265))) * 1.1920929e-7f) - 127.0f;
      var c0_270: f32 = c0_268 - (floor(c0_268));
      var c0_274: f32 = c0_268 + ((c0_270 * (1.0f - c0_270)) * 0.346f);
      var c0_275: f32 = c0_274 * 0.5f;
      var c0_276: f32 = scene.tint.x;
      var c0_277: f32 = scene.tint.y;
      var c0_278: f32 = scene.tint.z;
      var c0_279: f32 = scene.tint.w;
      var c0_280: f32 = select(0.0f, c0_81, 0.0f < c0_81);
      var c0_283: f32 = (select(1.0f, c0_280, c0_280 < 1.0f)) * (select(1.0f, c0_276, c0_276 < 1.0f));
      var c0_287: f32 = (select(1.0f, c0_81, 1.0f < c0_81)) * (select(1.0f, c0_276, 1.0f < c0_276));
      var c0_288: f32 = (toTarget(c0_283, 1.0f)) * c0_287;
      var c0_289: f32 = select(0.0f, c0_82, 0.0f < c0_82);
      var c0_292: f32 = (select(1.0f, c0_289, c0_289 < 1.0f)) * (select(1.0f, c0_277, c0_277 < 1.0f));
      var c0_296: f32 = (select(1.0f, c0_82, 1.0f < c0_82)) * (select(1.0f, c0_277, 1.0f < c0_277));
      var c0_297: f32 = (toTarget(c0_292, 1.0f)) * c0_296;
      var c0_298: f32 = select(0.0f, c0_83, 0.0f < c0_83);
      var c0_301: f32 = (select(1.0f, c0_298, c0_298 < 1.0f)) * (select(1.0f, c0_278, c0_278 < 1.0f));
      var c0_305: f32 = (select(1.0f, c0_83, 1.0f < c0_83)) * (select(1.0f, c0_278, 1.0f < c0_278));
      var c0_306: f32 = (toTarget(c0_301, 1.0f)) * c0_305;
      var c0_307: f32 = select(0.0f, c0_84, 0.0f < c0_84);
      var c0_310: f32 = (select(1.0f, c0_307, c0_307 < 1.0f)) * (select(1.0f, c0_279, c0_279 < 1.0f));
      var c0_311: f32 = select(c0_288, 65504.0f, 65504.0f < c0_288);
      var c0_312: f32 = c0_310 * c0_311;
      var c0_313: f32 = select(65504.0f, c0_312, c0_312 < 65504.0f);
      var c0_314: f32 = select(c0_297, 65504.0f, 65504.0f < c0_297);
      var c0_315: f32 = c0_310 * c0_314;
      var c0_316: f32 = select(65504.0f, c0_315, c0_315 < 65504.0f);
      var c0_317: f32 = select(c0_306, 65504.0f, 65504.0f < c0_306);
      var c0_318: f32 = c0_310 * c0_317;
      var c0_319: f32 = select(65504.0f, c0_318, c0_318 < 65504.0f);
      var c0_320: f32 = select(0.000001f, c0_313, 0.000001f < c0_313);
      var c0_321: f32 = select(c0_320, c0_316, c0_320 < c0_316);
      var c0_322: f32 = select(c0_321, c0_319, c0_321 < c0_319);
      var c0_323: f32 = select(c0_322, c0_310, c0_322 < c0_310);
      var c0_324: f32 = scene.shading[0].w;
      var c0_325: f32 = scene.shading[1].x;
      var c0_326: f32 = scene.shading[1].y;
      var c0_328: f32 = c0_325 * (c0_236 - c0_324);
      var c0_329: f32 = select(0.0f, c0_328, 0.0f < c0_328);
      var c0_330: f32 = select(1.0f, c0_329, c0_329 < 1.0f);
      var c0_331: f32 = c0_236 * c0_326;
      var c0_332: f32 = c0_331 * c0_331;
      var c0_335: f32 = c0_332 * ((c0_332 * 0.16666667f) + 0.5f);
      var c0_339: f32 = 1.0f / ((c0_332 * (c0_335 + 1.0f)) + 1.0f);
      var c0_340: f32 = c0_339 * c0_339;
      var c0_341: f32 = c0_340 * c0_340;
      var c0_342: f32 = c0_341 * c0_341;
      var c0_347: f32 = (c0_330 * c0_330) * (3.0f - (c0_330 + c0_330));
      var c0_349: f32 = (c0_342 * c0_342) * (1.0f - c0_347);
      if (c0_240) {
        clip = vec4f(c0_233,c0_234,c0_235,c0_72);
        passed0.x = c0_216;
        passed0.y = c0_217;
        passed0.z = c0_167;
        passed0.w = c0_171;
        passed1.x = c0_242;
        passed1.y = c0_244;
        passed1.z = c0_275;
        passed1.w = c0_310;
        passed2.x = c0_313;
        passed2.y = c0_316;
        passed2.z = c0_319;
        passed2.w = c0_323;
        passed3.x = c0_349;
        if (scene.logDepth.x > 0.0 && clip.z > -clip.w) {
          clip.z = (log2(clip.w * scene.logDepth.x + scene.logDepth.y) * scene.logDepth.z + scene.logDepth.w) * clip.w;
        }
      }
    }
  }
  return Varyings(clip, passed0,passed1,passed2,passed3);
}
@fragment fn shade(given: Varyings) -> @location(0) vec4f {
  let passed0 = given.passed0;
  let passed1 = given.passed1;
  let passed2 = given.passed2;
  let passed3 = given.passed3;
  var v0_0: f32 = passed0.x;
  var v0_1: f32 = passed0.y;
  var v0_7: f32 = (v0_0 * 0.5f) + 0.5f;
  var v0_9: f32 = 0.5f - (v0_1 * 0.5f);
  var v0_10: f32 = vec4f(scene.up, scene.faintAlpha, scene.sizeScale, 0.5).y;
  var v0_11: f32 = passed0.z;
  var v0_12: f32 = passed0.w;
  var v0_13: f32 = passed1.x;
  var v0_14: f32 = passed1.y;
  var v0_15: f32 = passed1.z;
  var v0_16: f32 = passed1.w;
  var v0_17: f32 = passed2.x;
  var v0_18: f32 = passed2.y;
  var v0_19: f32 = passed2.z;
  var v0_20: f32 = passed2.w;
  var v0_21: f32 = passed3.x;
  var v0_23: f32 = ((1.0f - (abs(v0_0))) * v0_11) + 0.5f;
  var v0_24: f32 = select(0.0f, v0_23, 0.0f < v0_23);
  var v0_27: f32 = ((1.0f - (abs(v0_1))) * v0_12) + 0.5f;
  var v0_28: f32 = select(0.0f, v0_27, 0.0f < v0_27);
  var v0_30: f32 = (select(v0_24, v0_13, v0_13 < v0_24)) * (select(v0_28, v0_14, v0_14 < v0_28));
  var v0_31: vec4f = textureSampleLevel(picture0, filtering0, vec2f(v0_7, v0_9), v0_15);
  var v0_35: f32 = v0_10 / v0_20;
  var v0_36: f32 = select(v0_31.a, v0_35, v0_31.a < v0_35);
  var v0_45: f32 = v0_21 * (v0_17 * (toTarget(v0_31.r, v0_36)));
  var v0_46: f32 = v0_21 * (v0_18 * (toTarget(v0_31.g, v0_36)));
  var v0_47: f32 = v0_21 * (v0_19 * (toTarget(v0_31.b, v0_36)));
  var v0_48: f32 = v0_21 * (v0_16 * (toTarget(v0_31.a, v0_36)));
  var color: vec4f = vec4f(v0_45,v0_46,v0_47,v0_48) * v0_30;
  if (false || max(color.a, max(color.r, max(color.g, color.b))) <= 0.0) { discard; }

  color.a = min(1.0, max(color.r, max(color.g, color.b)));
  return color;
}
