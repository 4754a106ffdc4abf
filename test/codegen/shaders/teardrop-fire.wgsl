// ==== flame: birth ====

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
  var span6: vec4u = table(tail.x + 6u);
  var record0: vec4u = vec4u(0u);
  var record1: vec4u = vec4u(0u);
  var record2: vec4u = vec4u(0u);
  var record3: vec4u = vec4u(0u);
  var record4: vec4u = vec4u(0u);
  var record5: vec4u = vec4u(0u);
  var record6: vec4u = vec4u(0u);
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
  var v0_35: f32 = v0_26 + (v0_23 * v0_29);
  var v0_36: f32 = v0_27 + (v0_23 * v0_30);
  var v0_37: f32 = v0_28 + (v0_23 * v0_31);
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
  var v0_62: u32 = v0_61 ^ 2488060228u;
  var v0_65: u32 = (v0_62 ^ (v0_62 >> 16u)) * 2146121005u;
  var v0_68: u32 = (v0_65 ^ (v0_65 >> 15u)) * 2221713035u;
  var v0_72: u32 = (v0_68 ^ (v0_68 >> 16u)) + (v0_20 * 2654435769u);
  var v0_75: u32 = (v0_72 ^ (v0_72 >> 16u)) * 2146121005u;
  var v0_78: u32 = (v0_75 ^ (v0_75 >> 15u)) * 2221713035u;
  var v0_80: u32 = v0_78 ^ (v0_78 >> 16u);
  var v0_81: u32 = v0_80 ^ 3216677884u;
  var v0_84: u32 = (v0_81 ^ (v0_81 >> 16u)) * 2146121005u;
  var v0_87: u32 = (v0_84 ^ (v0_84 >> 15u)) * 2221713035u;
  var v0_91: f32 = f32(i32(((v0_87 ^ (v0_87 >> 16u)) >> 8u)));
  var v0_93: f32 = (v0_91 * 5.9604645e-8f) + (-0.5f);
  var v0_94: u32 = v0_80 ^ 3870542589u;
  var v0_97: u32 = (v0_94 ^ (v0_94 >> 16u)) * 2146121005u;
  var v0_100: u32 = (v0_97 ^ (v0_97 >> 15u)) * 2221713035u;
  var v0_104: f32 = f32(i32(((v0_100 ^ (v0_100 >> 16u)) >> 8u)));
  var v0_105: f32 = v0_104 * 5.9604645e-8f;
  var v0_109: f32 = sqrt(((v0_93 * v0_93) + (v0_105 * v0_105)));
  var v0_110: bool = v0_109 == 0.0f;
  var v0_112: f32 = 1.0f / (select(v0_109, 1.0f, v0_110));
  var v0_115: f32 = asFloat(span5.w);
  var v0_116: f32 = asFloat(span6.x);
  var v0_117: f32 = asFloat(span6.y);
  var v0_118: f32 = (v0_93 * v0_112) + v0_115;
  var v0_119: f32 = (v0_105 * v0_112) + v0_116;
  var v0_120: u32 = v0_80 ^ 4013451445u;
  var v0_123: u32 = (v0_120 ^ (v0_120 >> 16u)) * 2146121005u;
  var v0_126: u32 = (v0_123 ^ (v0_123 >> 15u)) * 2221713035u;
  var v0_130: f32 = f32(i32(((v0_126 ^ (v0_126 >> 16u)) >> 8u)));
  var v0_133: f32 = ((v0_130 * 5.9604645e-8f) * 0.2f) + 0.9f;
  var v0_134: bool = 0.016665667f < v0_60;
  var v0_135: f32 = select(v0_60, 0.016666668f, v0_134);
  var v0_137: f32 = v0_117 + (v0_118 + v0_119);
  var v0_139: bool = (asBits((v0_133 + v0_137)) & 0x7f800000u) != 0x7f800000u;
  var v0_140: f32 = select(v0_133, 0.0f, v0_133 < 0.0f);
  var v0_141: f32 = select((-1.0f), v0_140, v0_139);
  var v0_142: f32 = 0.016666668f - v0_135;
  var v0_144: f32 = (select(v0_142, 0.0f, v0_142 < 0.0f)) * 0.5f;
  var v0_146: f32 = (v0_118 * v0_144) * (-10.0f);
  var v0_147: bool = 0.0f < v0_141;
  var v0_150: bool = (asBits(((v0_137 + v0_146) + 1.0f)) & 0x7f800000u) != 0x7f800000u;
  var v0_151: bool = !v0_150;
  var v0_152: bool = v0_147 && v0_151;
  var v0_153: f32 = select(v0_141, (-1.0f), v0_152);
  record0.x = asBits(0.0f);
  record0.y = asBits(0.0f);
  record0.z = asBits(0.0f);
  record0.w = asBits(v0_118);
  record1.x = asBits(v0_119);
  record1.y = asBits(v0_117);
  record1.z = asBits(v0_146);
  record1.w = asBits(v0_153);
  record2.x = v0_58;
  record2.y = asBits(v0_135);
  record2.z = v0_20;
  record2.w = asBits(v0_35);
  record3.x = asBits(v0_36);
  record3.y = asBits(v0_37);
  record3.z = asBits(v0_38);
  record3.w = asBits(v0_39);
  record4.x = asBits(v0_40);
  record4.y = asBits(v0_41);
  record4.z = asBits(v0_42);
  record4.w = asBits(v0_43);
  record5.x = asBits(v0_44);
  record5.y = asBits(v0_45);
  record5.z = asBits(v0_46);
  record5.w = asBits(v0_47);
  record6.x = asBits(v0_133);
  var result0: vec4u = record0;
  var result1: vec4u = record1;
  var result2: vec4u = record2;
  var result3: vec4u = record3;
  var result4: vec4u = record4;
  var result5: vec4u = record5;
  var result6: vec4u = record6;
  records[slot * 7u + 0u] = result0;
  records[slot * 7u + 1u] = result1;
  records[slot * 7u + 2u] = result2;
  records[slot * 7u + 3u] = result3;
  records[slot * 7u + 4u] = result4;
  records[slot * 7u + 5u] = result5;
  records[slot * 7u + 6u] = result6;
}

// ==== flame: step ====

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

  var record0: vec4u = record((slot) * 7u + 0u);
  var record1: vec4u = record((slot) * 7u + 1u);
  var record2: vec4u = record((slot) * 7u + 2u);
  for (var turn: u32 = job.z; turn < min(job.w, tail.x); turn++) {
    var row: vec4u = table(head.w + min(turn, tail.y));

    if (turn >= row.z) {
      var argument: u32 = row.y + turn;
      var v0_0: u32 = argument;
      var v0_1: f32 = asFloat(record0.x);
      var v0_2: f32 = asFloat(record0.y);
      var v0_3: f32 = asFloat(record0.z);
      var v0_4: f32 = asFloat(record0.w);
      var v0_5: f32 = asFloat(record1.x);
      var v0_6: f32 = asFloat(record1.y);
      var v0_7: f32 = asFloat(record1.z);
      var v0_8: f32 = asFloat(record1.w);
      var v0_9: u32 = record2.x;
      var v0_10: f32 = asFloat(record2.y);
      var v0_12: f32 = f32(i32((v0_0 - v0_9)));
      var v0_13: bool = 0.0f < v0_12;
      var v0_16: f32 = (v0_12 * 0.016666668f) + (0.0f - v0_10);
      var v0_17: f32 = select(v0_16, 0.0f, v0_16 < 0.0f);
      var v0_18: f32 = select(v0_17, 0.016666668f, 0.016666668f < v0_17);
      var v0_20: f32 = (v0_18 * v0_18) * 0.5f;
      var v0_24: f32 = v0_1 + ((v0_4 * v0_18) + (v0_7 * v0_20));
      var v0_27: f32 = v0_2 + (v0_20 + (v0_5 * v0_18));
      var v0_29: f32 = v0_3 + (v0_6 * v0_18);
      var v0_31: f32 = v0_4 + (v0_7 * v0_18);
      var v0_32: f32 = v0_5 + v0_18;
      var v0_35: f32 = (v0_24 + (v0_31 * 0.008333334f)) * (-10.0f);
      var v0_36: bool = v0_16 < v0_8;
      var v0_40: f32 = v0_32 + (v0_31 + (v0_29 + (v0_24 + v0_27)));
      var v0_44: bool = (asBits(((v0_35 + (v0_6 + v0_40)) + 1.0f)) & 0x7f800000u) != 0x7f800000u;
      var v0_45: bool = !v0_44;
      var v0_46: bool = v0_36 && v0_45;
      var v0_47: f32 = select(v0_8, (-1.0f), v0_46);
      if (v0_13) {
        record0.x = asBits(v0_24);
        record0.y = asBits(v0_27);
        record0.z = asBits(v0_29);
        record0.w = asBits(v0_31);
        record1.x = asBits(v0_32);
        record1.y = asBits(v0_6);
        record1.z = asBits(v0_35);
        record1.w = asBits(v0_47);
      }
    }
  }
  var result0: vec4u = record0;
  var result1: vec4u = record1;
  records[slot * 7u + 0u] = result0;
  records[slot * 7u + 1u] = result1;
}

// ==== flame: drawing ====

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
    var uniforms7: vec4u = table(head.w + 7u);

    var record0: vec4u = record((slot) * 7u + 0u);
    var record1: vec4u = record((slot) * 7u + 1u);
    var record2: vec4u = record((slot) * 7u + 2u);
    var record3: vec4u = record((slot) * 7u + 3u);
    var record4: vec4u = record((slot) * 7u + 4u);
    var record5: vec4u = record((slot) * 7u + 5u);
    var v0_0: u32 = uniforms0.y;
    var v0_1: f32 = asFloat(uniforms0.w);
    var v0_2: f32 = asFloat(uniforms8.x);
    var v0_3: f32 = v0_2 + 2.0f;
    var v0_4: f32 = v0_2 + 1.0f;
    var v0_6: bool = !(v0_2 == 0.0f);
    var v0_8: bool = !(v0_3 == 0.0f);
    var v0_10: bool = !(v0_4 == 0.0f);
    var v0_11: f32 = asFloat(record0.x);
    var v0_12: f32 = asFloat(record0.y);
    var v0_13: f32 = asFloat(record0.z);
    var v0_14: f32 = asFloat(record0.w);
    var v0_15: f32 = asFloat(record1.x);
    var v0_16: f32 = asFloat(record1.y);
    var v0_17: f32 = asFloat(record1.z);
    var v0_18: f32 = asFloat(record1.w);
    var v0_19: u32 = record2.x;
    var v0_20: f32 = asFloat(record2.y);
    var v0_21: f32 = asFloat(record2.w);
    var v0_22: f32 = asFloat(record3.x);
    var v0_23: f32 = asFloat(record3.y);
    var v0_24: f32 = asFloat(record3.z);
    var v0_25: f32 = asFloat(record3.w);
    var v0_26: f32 = asFloat(record4.x);
    var v0_27: f32 = asFloat(record4.y);
    var v0_28: f32 = asFloat(record4.z);
    var v0_29: f32 = asFloat(record4.w);
    var v0_30: f32 = asFloat(record5.x);
    var v0_31: f32 = asFloat(record5.y);
    var v0_32: f32 = asFloat(record5.z);
    var v0_33: f32 = asFloat(record5.w);
    var v0_36: f32 = (f32(i32((v0_0 - v0_19)))) * 0.016666668f;
    var v0_38: f32 = v0_36 + (v0_1 - v0_20);
    var v0_39: f32 = select(v0_38, 0.0f, v0_38 < 0.0f);
    var v0_40: f32 = select(v0_39, v0_1, v0_1 < v0_39);
    var v0_42: f32 = (v0_40 * v0_40) * 0.5f;
    var v0_46: f32 = v0_11 + ((v0_14 * v0_40) + (v0_17 * v0_42));
    var v0_49: f32 = v0_12 + (v0_42 + (v0_15 * v0_40));
    var v0_51: f32 = v0_13 + (v0_16 * v0_40);
    var v0_64: f32 = (v0_30 * v0_51) + ((v0_24 * v0_46) + (v0_27 * v0_49));
    var v0_65: f32 = (v0_31 * v0_51) + ((v0_25 * v0_46) + (v0_28 * v0_49));
    var v0_66: f32 = (v0_32 * v0_51) + ((v0_26 * v0_46) + (v0_29 * v0_49));
    var v0_70: f32 = v0_21 + (v0_33 * v0_64);
    var v0_71: f32 = v0_22 + (v0_33 * v0_65);
    var v0_72: f32 = v0_23 + (v0_33 * v0_66);
    var v0_76: f32 = sqrt(((v0_46 * v0_46) + (v0_49 * v0_49)));
    var v0_79: f32 = (1.01f - (v0_76 * 0.9f)) * 50.0f;
    var v0_81: f32 = v0_33 * (select(v0_79, 0.0f, v0_79 < 0.0f));
    var v0_82: bool = (asBits(v0_81) & 0x7f800000u) != 0x7f800000u;
    var v0_83: f32 = select(0.0f, v0_81, v0_82);
    var v0_84: f32 = 1.2f - v0_76;
    var v0_85: f32 = 1.0f - v0_76;
    var v0_86: f32 = select(v0_84, 0.0f, v0_84 < 0.0f);
    var v0_87: u32 = asBits(v0_86);
    var v0_90: f32 = asFloat(((v0_87 & 8388607u) | 1065353216u));
    var v0_91: bool = 1.4142135f < v0_90;
    var v0_93: f32 = v0_90 * (select(1.0f, 0.5f, v0_91));
    var v0_97: f32 = (f32(i32((v0_87 >> 23u)))) - (select(127.0f, 126.0f, v0_91));
    var v0_100: f32 = (v0_93 - 1.0f) / (v0_93 + 1.0f);
    var v0_103: f32 = v0_100 * v0_100;
    var v0_108: f32 = v0_103 * v0_103;
    var v0_109: f32 = ((v0_103 * 0.14285715f) + 0.2f) * v0_108;
    var v0_110: f32 = ((v0_103 * 0.33333334f) + 1.0f) + v0_109;
    var v0_113: f32 = v0_110 + ((v0_108 * v0_108) * 0.11111111f);
    var v0_115: f32 = (v0_97 * 0.6931472f) + ((v0_100 * 2.0f) * v0_113);
    var v0_116: bool = v0_86 == 0.0f;
    var v0_117: f32 = sqrt(v0_86);
    var v0_118: f32 = select(v0_117, asFloat(4286578688u), v0_116);
    var v0_119: bool = 0.0f < v0_86;
    var v0_120: bool = (asBits(v0_86) & 0x7f800000u) != 0x7f800000u;
    var v0_121: bool = v0_119 && v0_120;
    var v0_122: f32 = select(v0_118, v0_115, v0_121);
    var v0_124: f32 = (v0_2 * v0_122) * 1.442695f;
    var v0_125: f32 = select(v0_124, (-127.0f), v0_124 < (-127.0f));
    var v0_126: f32 = select(v0_125, 128.0f, 128.0f < v0_125);
    var v0_127: f32 = round(v0_126);
    var v0_131: f32 = asFloat(((asBits((v0_127 + 8388735.0f))) << 23u));
    var v0_132: f32 = v0_126 - v0_127;
    var v0_139: f32 = v0_132 * v0_132;
    var v0_140: f32 = ((v0_132 * 0.05550411f) + 0.2402265f) * v0_139;
    var v0_143: f32 = ((v0_132 * 0.0013333558f) + 0.009618129f) + (v0_139 * 0.0001540353f);
    var v0_146: f32 = (((v0_132 * 0.6931472f) + 1.0f) + v0_140) + (v0_143 * (v0_139 * v0_139));
    var v0_147: f32 = v0_131 * v0_146;
    var v0_148: f32 = select(1.0f, v0_147, v0_6);
    var v0_149: bool = v0_84 < 0.0f;
    var v0_150: f32 = select(v0_148, 0.0f, v0_149);
    var v0_152: f32 = (v0_3 * v0_122) * 1.442695f;
    var v0_153: f32 = select(v0_152, (-127.0f), v0_152 < (-127.0f));
    var v0_154: f32 = select(v0_153, 128.0f, 128.0f < v0_153);
    var v0_155: f32 = round(v0_154);
    var v0_159: f32 = asFloat(((asBits((v0_155 + 8388735.0f))) << 23u));
    var v0_160: f32 = v0_154 - v0_155;
    var v0_167: f32 = v0_160 * v0_160;
    var v0_168: f32 = ((v0_160 * 0.05550411f) + 0.2402265f) * v0_167;
    var v0_171: f32 = ((v0_160 * 0.0013333558f) + 0.009618129f) + (v0_167 * 0.0001540353f);
    var v0_174: f32 = (((v0_160 * 0.6931472f) + 1.0f) + v0_168) + (v0_171 * (v0_167 * v0_167));
    var v0_175: f32 = v0_159 * v0_174;
    var v0_176: f32 = select(1.0f, v0_175, v0_8);
    var v0_177: f32 = select(v0_176, 0.0f, v0_149);
    var v0_178: f32 = select(v0_85, 0.0f, v0_85 < 0.0f);
    var v0_179: u32 = asBits(v0_178);
    var v0_182: f32 = asFloat(((v0_179 & 8388607u) | 1065353216u));
    var v0_183: bool = 1.4142135f < v0_182;
    var v0_185: f32 = v0_182 * (select(1.0f, 0.5f, v0_183));
    var v0_189: f32 = (f32(i32((v0_179 >> 23u)))) - (select(127.0f, 126.0f, v0_183));
    var v0_192: f32 = (v0_185 - 1.0f) / (v0_185 + 1.0f);
    var v0_195: f32 = v0_192 * v0_192;
    var v0_200: f32 = v0_195 * v0_195;
    var v0_201: f32 = ((v0_195 * 0.14285715f) + 0.2f) * v0_200;
    var v0_202: f32 = ((v0_195 * 0.33333334f) + 1.0f) + v0_201;
    var v0_205: f32 = v0_202 + ((v0_200 * v0_200) * 0.11111111f);
    var v0_207: f32 = (v0_189 * 0.6931472f) + ((v0_192 * 2.0f) * v0_205);
    var v0_208: bool = v0_178 == 0.0f;
    var v0_209: f32 = sqrt(v0_178);
    var v0_210: f32 = select(v0_209, asFloat(4286578688u), v0_208);
    var v0_211: bool = 0.0f < v0_178;
    var v0_212: bool = (asBits(v0_178) & 0x7f800000u) != 0x7f800000u;
    var v0_213: bool = v0_211 && v0_212;
    var v0_216: f32 = (v0_4 * (select(v0_210, v0_207, v0_213))) * 1.442695f;
    var v0_217: f32 = select(v0_216, (-127.0f), v0_216 < (-127.0f));
    var v0_218: f32 = select(v0_217, 128.0f, 128.0f < v0_217);
    var v0_219: f32 = round(v0_218);
    var v0_223: f32 = asFloat(((asBits((v0_219 + 8388735.0f))) << 23u));
    var v0_224: f32 = v0_218 - v0_219;
    var v0_231: f32 = v0_224 * v0_224;
    var v0_232: f32 = ((v0_224 * 0.05550411f) + 0.2402265f) * v0_231;
    var v0_235: f32 = ((v0_224 * 0.0013333558f) + 0.009618129f) + (v0_231 * 0.0001540353f);
    var v0_238: f32 = (((v0_224 * 0.6931472f) + 1.0f) + v0_232) + (v0_235 * (v0_231 * v0_231));
    var v0_239: f32 = v0_223 * v0_238;
    var v0_240: f32 = select(1.0f, v0_239, v0_10);
    var v0_241: bool = v0_85 < 0.0f;
    var v0_242: f32 = select(v0_240, 0.0f, v0_241);
    var v0_243: f32 = select(v0_150, 0.0f, v0_150 < 0.0f);
    var v0_244: f32 = select(v0_243, 1.0f, 1.0f < v0_243);
    var v0_245: f32 = select(v0_177, 0.0f, v0_177 < 0.0f);
    var v0_246: f32 = select(v0_245, 1.0f, 1.0f < v0_245);
    var v0_247: f32 = select(v0_242, 0.0f, v0_242 < 0.0f);
    var v0_248: f32 = select(v0_247, 1.0f, 1.0f < v0_247);
    var v0_249: bool = (asBits(v0_244) & 0x7f800000u) != 0x7f800000u;
    var v0_250: f32 = select(0.0f, v0_244, v0_249);
    var v0_251: bool = (asBits(v0_246) & 0x7f800000u) != 0x7f800000u;
    var v0_252: f32 = select(0.0f, v0_246, v0_251);
    var v0_253: bool = (asBits(v0_248) & 0x7f800000u) != 0x7f800000u;
    var v0_254: f32 = select(0.0f, v0_248, v0_253);
    var v0_257: bool = v0_39 < ((v0_18 * 0.99999976f) - 0.000001f);
    var v0_258: bool = (asBits(v0_70) & 0x7f800000u) != 0x7f800000u;
    var v0_259: f32 = select(3.4e+38f, v0_70, v0_258);
    var v0_260: bool = (asBits(v0_71) & 0x7f800000u) != 0x7f800000u;
    var v0_261: f32 = select(3.4e+38f, v0_71, v0_260);
    var v0_262: bool = (asBits(v0_72) & 0x7f800000u) != 0x7f800000u;
    var v0_263: f32 = select(3.4e+38f, v0_72, v0_262);
    var isAlive: bool = true && v0_257;
    if (isAlive) {
      var c0_0: f32 = (v0_259 + (asFloat(uniforms7.x) - scene.eye[0]));
      var c0_1: f32 = (v0_261 + (asFloat(uniforms7.y) - scene.eye[1]));
      var c0_2: f32 = (v0_263 + (asFloat(uniforms7.z) - scene.eye[2]));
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
      var c0_73: f32 = v0_83;
      var c0_74: f32 = v0_83;
      var c0_75: f32 = c0_73 * 0.5f;
      var c0_77: f32 = 0.0f;
      var c0_78: f32 = v0_250;
      var c0_79: f32 = v0_252;
      var c0_80: f32 = v0_254;
      var c0_81: f32 = 1.0f;
      var c0_83: f32 = round((c0_77 * 0.31830987f));
      var c0_87: f32 = (c0_77 - (c0_83 * 3.140625f)) - (c0_83 * 0.0009676536f);
      var c0_88: f32 = select(c0_87, (-1.6f), c0_87 < (-1.6f));
      var c0_89: f32 = select(c0_88, 1.6f, 1.6f < c0_88);
      var c0_90: f32 = c0_83 * 0.5f;
      var c0_94: f32 = 1.0f - ((c0_90 - (floor(c0_90))) * 4.0f);
      var c0_95: f32 = c0_89 * c0_89;
      var c0_99: f32 = (c0_95 * (-0.0013888889f)) + 0.041666668f;
      var c0_101: f32 = (c0_95 * (-2.755732e-7f)) + 0.000024801588f;
      var c0_102: f32 = c0_95 * c0_95;
      var c0_104: f32 = ((c0_95 * (-0.5f)) + 1.0f) + (c0_99 * c0_102);
      var c0_107: f32 = c0_102 * c0_102;
      var c0_108: f32 = (c0_101 + (c0_102 * 2.0876756e-9f)) * c0_107;
      var c0_110: f32 = c0_94 * (c0_104 + c0_108);
      var c0_115: f32 = (c0_95 * (-0.0001984127f)) + 0.008333334f;
      var c0_117: f32 = (c0_95 * (-2.5052108e-8f)) + 0.0000027557319f;
      var c0_119: f32 = ((c0_95 * (-0.16666667f)) + 1.0f) + (c0_102 * c0_115);
      var c0_122: f32 = (c0_89 * c0_94) * (c0_119 + (c0_107 * c0_117));
      var c0_123: f32 = vec4f(scene.viewport, scene.pixelRatio, 0.0).z;
      var c0_124: f32 = c0_72 * c0_123;
      var c0_125: f32 = vec4f(scene.viewport, scene.pixelRatio, 0.0).x;
      var c0_126: f32 = vec4f(scene.viewport, scene.pixelRatio, 0.0).y;
      var c0_127: f32 = c0_125 * 0.5f;
      var c0_128: f32 = c0_33 * c0_127;
      var c0_129: f32 = c0_126 * 0.5f;
      var c0_130: f32 = c0_43 * c0_129;
      var c0_134: f32 = sqrt(((c0_128 * c0_128) + (c0_130 * c0_130)));
      var c0_135: f32 = c0_124 / c0_134;
      var c0_136: f32 = c0_33 * c0_135;
      var c0_137: f32 = c0_43 * c0_135;
      var c0_138: f32 = c0_53 * c0_135;
      var c0_139: f32 = c0_34 * c0_127;
      var c0_140: f32 = c0_44 * c0_129;
      var c0_144: f32 = sqrt(((c0_139 * c0_139) + (c0_140 * c0_140)));
      var c0_145: f32 = c0_124 / c0_144;
      var c0_146: f32 = c0_34 * c0_145;
      var c0_147: f32 = c0_44 * c0_145;
      var c0_148: f32 = c0_54 * c0_145;
      var c0_149: f32 = c0_75 * c0_110;
      var c0_150: f32 = c0_75 * c0_122;
      var c0_157: f32 = (c0_136 * c0_149) + (c0_146 * c0_150);
      var c0_158: f32 = (c0_137 * c0_149) + (c0_147 * c0_150);
      var c0_161: f32 = vec4f(scene.up, scene.faintAlpha, scene.sizeScale, 0.5).x;
      var c0_162: f32 = (c0_74 * 0.5f) * c0_161;
      var c0_163: f32 = (-c0_122) * c0_162;
      var c0_164: f32 = c0_110 * c0_162;
      var c0_171: f32 = (c0_136 * c0_163) + (c0_146 * c0_164);
      var c0_172: f32 = (c0_137 * c0_163) + (c0_147 * c0_164);
      var c0_176: f32 = 1.0f / c0_72;
      var c0_177: f32 = (c0_127 * c0_157) * c0_176;
      var c0_178: f32 = (c0_129 * c0_158) * c0_176;
      var c0_181: f32 = c0_176 * (c0_127 * c0_171);
      var c0_182: f32 = c0_176 * (c0_129 * c0_172);
      var c0_186: f32 = sqrt(((c0_177 * c0_177) + (c0_178 * c0_178)));
      var c0_190: f32 = sqrt(((c0_181 * c0_181) + (c0_182 * c0_182)));
      var c0_191: f32 = (f32((corner >> 0u) & 1u) * 2.0 - 1.0);
      var c0_192: f32 = (f32((corner >> 1u) & 1u) * 2.0 - 1.0);
      var c0_193: f32 = vec4f(scene.up, scene.faintAlpha, scene.sizeScale, 0.5).w;
      var c0_196: f32 = c0_191 * ((c0_193 / c0_186) + 1.0f);
      var c0_199: f32 = c0_192 * ((c0_193 / c0_190) + 1.0f);
      var c0_203: f32 = 1.0f / ((c0_177 * c0_182) - (c0_178 * c0_181));
      var c0_210: f32 = c0_42 + ((c0_157 * c0_196) + (c0_171 * c0_199));
      var c0_211: f32 = c0_52 + ((c0_158 * c0_196) + (c0_172 * c0_199));
      var c0_214: f32 = c0_176 * (c0_127 * c0_210);
      var c0_215: f32 = c0_176 * (c0_129 * c0_211);
      var c0_219: f32 = ((round((c0_214 * 16.0f))) / 16.0f) - c0_214;
      var c0_223: f32 = ((round((c0_215 * 16.0f))) / 16.0f) - c0_215;
      var c0_224: f32 = c0_193 * 2.0f;
      var c0_225: f32 = c0_219 * c0_224;
      var c0_226: f32 = c0_223 * c0_224;
      var c0_233: f32 = c0_203 * ((c0_182 * c0_225) - (c0_181 * c0_226));
      var c0_234: f32 = c0_203 * ((c0_177 * c0_226) - (c0_178 * c0_225));
      var c0_235: f32 = c0_196 + c0_233;
      var c0_236: f32 = c0_199 + c0_234;
      var c0_245: f32 = ((c0_138 * c0_149) + (c0_148 * c0_150)) * c0_235;
      var c0_248: f32 = ((c0_138 * c0_163) + (c0_148 * c0_164)) * c0_236;
      var c0_252: f32 = c0_42 + ((c0_157 * c0_235) + (c0_171 * c0_236));
      var c0_253: f32 = c0_52 + ((c0_158 * c0_235) + (c0_172 * c0_236));
      var c0_254: f32 = (c0_56 + c0_61) + (c0_245 + c0_248);
      var c0_255: f32 = -c0_32;
      var c0_256: bool = 0.0f < c0_81;
      var c0_258: bool = 0.0001f < (select(c0_186, c0_190, c0_190 < c0_186));
      var c0_259: bool = c0_256 && c0_258;
      var c0_260: f32 = c0_186 * 2.0f;
      var c0_261: f32 = select(c0_260, 1.0f, 1.0f < c0_260);
      var c0_262: f32 = c0_190 * 2.0f;
      var c0_263: f32 = select(c0_262, 1.0f, 1.0f < c0_262);
      var c0_264: f32 = 64.0f;
      var c0_265: f32 = 64.0f;
      var c0_268: f32 = c0_264 * ((c0_182 * c0_203) * 0.5f);
      var c0_273: f32 = c0_265 * (0.0f - ((-(c0_178 * c0_203)) * 0.5f));
      var c0_274: f32 = c0_264 * ((-(c0_181 * c0_203)) * 0.5f);
      var c0_275: f32 = c0_265 * (0.0f - ((c0_177 * c0_203) * 0.5f));
      var c0_278: f32 = (c0_268 * c0_268) + (c0_273 * c0_273);
      var c0_281: f32 = (c0_274 * c0_274) + (c0_275 * c0_275);
      var c0_282: f32 = select(c0_278, c0_281, c0_278 < c0_281);
      var c0_284: u32 = asBits((select(1.0f, c0_282, 1.0f < c0_282)));
      var c0_287: f32 = ((f32(i32(c0_284))) * 1.1920929e-7f) - 127.0f;
      var c0_289: f32 = c0_287 - (floor(c0_287));
      var c0_293: f32 = c0_287 + ((c0_289 * (1.0f - c0_289)) * 0.346f);
      var c0_294: f32 = c0_293 * 0.5f;
      var c0_295: f32 = scene.tint.x;
      var c0_296: f32 = scene.tint.y;
      var c0_297: f32 = scene.tint.z;
      var c0_298: f32 = scene.tint.w;
      var c0_299: f32 = select(0.0f, c0_78, 0.0f < c0_78);
      var c0_302: f32 = (select(1.0f, c0_299, c0_299 < 1.0f)) * (select(1.0f, c0_295, c0_295 < 1.0f));
      var c0_306: f32 = (select(1.0f, c0_78, 1.0f < c0_78)) * (select(1.0f, c0_295, 1.0f < c0_295));
      var c0_307: f32 = (toTarget(c0_302, 1.0f)) * c0_306;
      var c0_308: f32 = select(0.0f, c0_79, 0.0f < c0_79);
      var c0_311: f32 = (select(1.0f, c0_308, c0_308 < 1.0f)) * (select(1.0f, c0_296, c0_296 < 1.0f));
      var c0_315: f32 = (select(1.0f, c0_79, 1.0f < c0_79)) * (select(1.0f, c0_296, 1.0f < c0_296));
      var c0_316: f32 = (toTarget(c0_311, 1.0f)) * c0_315;
      var c0_317: f32 = select(0.0f, c0_80, 0.0f < c0_80);
      var c0_320: f32 = (select(1.0f, c0_317, c0_317 < 1.0f)) * (select(1.0f, c0_297, c0_297 < 1.0f));
      var c0_324: f32 = (select(1.0f, c0_80, 1.0f < c0_80)) * (select(1.0f, c0_297, 1.0f < c0_297));
      var c0_325: f32 = (toTarget(c0_320, 1.0f)) * c0_324;
      var c0_326: f32 = select(0.0f, c0_81, 0.0f < c0_81);
      var c0_329: f32 = (select(1.0f, c0_326, c0_326 < 1.0f)) * (select(1.0f, c0_298, c0_298 < 1.0f));
      var c0_330: f32 = select(c0_307, 65504.0f, 65504.0f < c0_307);
      var c0_331: f32 = c0_329 * c0_330;
      var c0_332: f32 = select(65504.0f, c0_331, c0_331 < 65504.0f);
      var c0_333: f32 = select(c0_316, 65504.0f, 65504.0f < c0_316);
      var c0_334: f32 = c0_329 * c0_333;
      var c0_335: f32 = select(65504.0f, c0_334, c0_334 < 65504.0f);
      var c0_336: f32 = select(c0_325, 65504.0f, 65504.0f < c0_325);
      var c0_337: f32 = c0_329 * c0_336;
      var c0_338: f32 = select(65504.0f, c0_337, c0_337 < 65504.0f);
      var c0_339: f32 = select(c0_79, c0_80, c0_79 < c0_80);
      var c0_340: f32 = select(c0_78, c0_339, c0_78 < c0_339);
      var c0_341: f32 = select(0.0f, c0_340, 0.0f < c0_340);
      var c0_342: f32 = select(1.0f, c0_341, c0_341 < 1.0f);
      var c0_343: f32 = scene.shading[0].w;
      var c0_344: f32 = scene.shading[1].x;
      var c0_345: f32 = scene.shading[1].y;
      var c0_347: f32 = c0_344 * (c0_255 - c0_343);
      var c0_348: f32 = select(0.0f, c0_347, 0.0f < c0_347);
      var c0_349: f32 = select(1.0f, c0_348, c0_348 < 1.0f);
      var c0_350: f32 = c0_255 * c0_345;
      var c0_351: f32 = c0_350 * c0_350;
      var c0_354: f32 = c0_351 * ((c0_351 * 0.16666667f) + 0.5f);
      var c0_358: f32 = 1.0f / ((c0_351 * (c0_354 + 1.0f)) + 1.0f);
      var c0_359: f32 = c0_358 * c0_358;
      var c0_360: f32 = c0_359 * c0_359;
      var c0_361: f32 = c0_360 * c0_360;
      var c0_366: f32 = (c0_349 * c0_349) * (3.0f - (c0_349 + c0_349));
      var c0_368: f32 = (c0_361 * c0_361) * (1.0f - c0_366);
      var c0_369: f32 = 1.0f - c0_368;
      if (c0_259) {
        clip = vec4f(c0_252,c0_253,c0_254,c0_72);
        passed0.x = c0_235;
        passed0.y = c0_236;
        passed0.z = c0_186;
        passed0.w = c0_190;
        passed1.x = c0_261;
        passed1.y = c0_263;
        passed1.z = c0_294;
        passed1.w = c0_329;
        passed2.x = c0_332;
        passed2.y = c0_335;
        passed2.z = c0_338;
        passed2.w = c0_342;
        passed3.x = c0_368;
        passed3.y = c0_369;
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
  var v0_11: f32 = scene.shading[0].x;
  var v0_12: f32 = scene.shading[0].y;
  var v0_13: f32 = scene.shading[0].z;
  var v0_14: f32 = passed0.z;
  var v0_15: f32 = passed0.w;
  var v0_16: f32 = passed1.x;
  var v0_17: f32 = passed1.y;
  var v0_18: f32 = passed1.z;
  var v0_19: f32 = passed1.w;
  var v0_20: f32 = passed2.x;
  var v0_21: f32 = passed2.y;
  var v0_22: f32 = passed2.z;
  var v0_23: f32 = passed2.w;
  var v0_24: f32 = passed3.x;
  var v0_25: f32 = passed3.y;
  var v0_27: f32 = ((1.0f - (abs(v0_0))) * v0_14) + 0.5f;
  var v0_28: f32 = select(0.0f, v0_27, 0.0f < v0_27);
  var v0_31: f32 = ((1.0f - (abs(v0_1))) * v0_15) + 0.5f;
  var v0_32: f32 = select(0.0f, v0_31, 0.0f < v0_31);
  var v0_34: f32 = (select(v0_28, v0_16, v0_16 < v0_28)) * (select(v0_32, v0_17, v0_17 < v0_32));
  var v0_35: vec4f = textureSampleLevel(picture0, filtering0, vec2f(v0_7, v0_9), v0_18);
  var v0_39: f32 = v0_10 * v0_23;
  var v0_40: f32 = select(v0_35.a, v0_39, v0_35.a < v0_39);
  var v0_48: f32 = v0_19 * (toTarget(v0_35.a, v0_40));
  var v0_49: f32 = v0_24 * (v0_20 * (toTarget(v0_35.r, v0_40)));
  var v0_50: f32 = v0_24 * (v0_21 * (toTarget(v0_35.g, v0_40)));
  var v0_51: f32 = v0_24 * (v0_22 * (toTarget(v0_35.b, v0_40)));
  var v0_52: f32 = v0_25 * v0_48;
  var v0_56: f32 = v0_49 + (v0_11 * v0_52);
  var v0_57: f32 = v0_50 + (v0_12 * v0_52);
  var v0_58: f32 = v0_51 + (v0_13 * v0_52);
  var color: vec4f = vec4f(v0_56,v0_57,v0_58,v0_48) * v0_34;
  if (false || max(color.a, max(color.r, max(color.g, color.b))) <= 0.0) { discard; }

  return color;
}
