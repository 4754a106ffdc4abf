// ==== flame: birth ====

// Vertex shader
#version 300 es
precision highp float;
precision highp int;
#define f32 float
#define i32 int
#define u32 uint
#define vec2f vec2
#define vec3f vec3
#define vec4f vec4
#define vec4u uvec4
#define asFloat uintBitsToFloat
#define asBits floatBitsToUint
#define asBits4 floatBitsToUint
uniform highp usampler2D tableData;
uniform highp usampler2DArray recordMoving, recordFixed, parentMoving, parentFixed;
uniform uvec4 job;
ivec2 placeOf(uint slot) { return ivec2(slot % 2048u, slot / 2048u); }
uvec4 table(uint address) { return texelFetch(tableData, placeOf(address), 0); }
float quotient(float a, float b) {
  f32 q = a / b;
  f32 h = asFloat(asBits(q) & 0xfffff000u);
  f32 k = asFloat(asBits(b) & 0xfffff000u);
  f32 r = q + (max(max(max(a - h * k, -3e38) - h * (b - k), -3e38) - (q - h) * k, -3e38) - (q - h) * (b - k)) / b;
  return (asBits(r) - asBits(q) + 8u < 16u ? r : q);
}

uniform ivec3 target;
out float number;
void main() {
  int entry = gl_VertexID / 18;
  number = float(entry);
  uvec4 head = table(job.x + uint(entry) * 2u);
  int part = gl_VertexID / 6 % 3;
  ivec2 first = placeOf(head.z), end = placeOf(head.z + head.y);
  ivec4 box = part == 0 ? ivec4(first, end.y > first.y ? 2048 : end.x, first.y + 1)
  : part == 1 ? ivec4(0, first.y + 1, 2048, max(end.y, first.y + 1))
  : ivec4(0, end.y, end.y > first.y ? end.x : 0, end.y + 1);
  int corner = gl_VertexID % 6;
  corner -= corner < 3 ? 0 : 2;
  ivec2 at = min(ivec2(corner % 2 == 0 ? box.x : box.z, corner < 2 ? box.y : box.w), target.xy);
  gl_Position = vec4(vec2(at) / vec2(target.xy) * 2.0 - 1.0, 0.0, 1.0);
}

// Fragment shader
#version 300 es
precision highp float;
precision highp int;
#define f32 float
#define i32 int
#define u32 uint
#define vec2f vec2
#define vec3f vec3
#define vec4f vec4
#define vec4u uvec4
#define asFloat uintBitsToFloat
#define asBits floatBitsToUint
#define asBits4 floatBitsToUint
uniform highp usampler2D tableData;
uniform highp usampler2DArray recordMoving, recordFixed, parentMoving, parentFixed;
uniform uvec4 job;
ivec2 placeOf(uint slot) { return ivec2(slot % 2048u, slot / 2048u); }
uvec4 table(uint address) { return texelFetch(tableData, placeOf(address), 0); }
float quotient(float a, float b) {
  f32 q = a / b;
  f32 h = asFloat(asBits(q) & 0xfffff000u);
  f32 k = asFloat(asBits(b) & 0xfffff000u);
  f32 r = q + (max(max(max(a - h * k, -3e38) - h * (b - k), -3e38) - (q - h) * k, -3e38) - (q - h) * (b - k)) / b;
  return (asBits(r) - asBits(q) + 8u < 16u ? r : q);
}

uniform ivec3 target;
in float number;
layout(location = 0) out uvec4 written[4];
void main() {
  uint entry = job.x + uint(number + 0.5) * 2u;
  uvec4 head = table(entry), tail = table(entry + 1u);
  uint slot = uint(gl_FragCoord.y) * 2048u + uint(gl_FragCoord.x);
  uint item = slot - head.z;
  vec4u uniforms0 = table(head.w + 0u);
  vec4u span0 = table(tail.x + 0u);
  vec4u span1 = table(tail.x + 1u);
  vec4u span2 = table(tail.x + 2u);
  vec4u span3 = table(tail.x + 3u);
  vec4u span4 = table(tail.x + 4u);
  vec4u span5 = table(tail.x + 5u);
  vec4u span6 = table(tail.x + 6u);
  vec4u record0 = vec4u(0u);
  vec4u record1 = vec4u(0u);
  vec4u record2 = vec4u(0u);
  vec4u record3 = vec4u(0u);
  vec4u record4 = vec4u(0u);
  vec4u record5 = vec4u(0u);
  vec4u record6 = vec4u(0u);
  u32 argument = tail.y + item;
  u32 v0_0 = argument;
  u32 v0_1 = span0.w;
  u32 v0_2 = v0_0 * v0_1;
  u32 v0_7 = v0_0 & 127u;
  u32 v0_13 = (((v0_1 + (v0_2 & 127u)) >> 7u) + 1u) * (((v0_7 * v0_7) * 2654435769u) >> 25u);
  u32 v0_16 = span0.z;
  u32 v0_17 = ((v0_0 + (v0_2 >> 7u)) + (v0_13 >> 7u)) + v0_16;
  u32 v0_18 = span0.x;
  u32 v0_19 = v0_17 - v0_18;
  u32 v0_20 = v0_18 + v0_19;
  f32 v0_21 = asFloat(span1.y);
  f32 v0_22 = asFloat(span1.z);
  f32 v0_23 = f32(i32(v0_19));
  f32 v0_25 = v0_21 + (v0_22 * v0_23);
  f32 v0_26 = asFloat(span1.w);
  f32 v0_27 = asFloat(span2.x);
  f32 v0_28 = asFloat(span2.y);
  f32 v0_29 = asFloat(span2.z);
  f32 v0_30 = asFloat(span2.w);
  f32 v0_31 = asFloat(span3.x);
  f32 v0_35 = v0_26 + (v0_23 * v0_29);
  f32 v0_36 = v0_27 + (v0_23 * v0_30);
  f32 v0_37 = v0_28 + (v0_23 * v0_31);
  f32 v0_38 = asFloat(span3.z);
  f32 v0_39 = asFloat(span3.w);
  f32 v0_40 = asFloat(span4.x);
  f32 v0_41 = asFloat(span4.y);
  f32 v0_42 = asFloat(span4.z);
  f32 v0_43 = asFloat(span4.w);
  f32 v0_44 = asFloat(span5.x);
  f32 v0_45 = asFloat(span5.y);
  f32 v0_46 = asFloat(span5.z);
  f32 v0_47 = asFloat(span3.y);
  u32 v0_48 = span0.y;
  f32 v0_53 = (-(floor(((0.000001f - v0_25) * 60.0f)))) - 1.0f;
  f32 v0_54 = (v0_53 < 0.0f ? 0.0f : v0_53);
  u32 v0_57 = (asBits((v0_54 + 12582912.0f))) - 1262485504u;
  u32 v0_58 = v0_48 + v0_57;
  f32 v0_60 = v0_25 - (v0_54 * 0.016666668f);
  u32 v0_61 = uniforms0.x;
  u32 v0_62 = v0_61 ^ 2488060228u;
  u32 v0_65 = (v0_62 ^ (v0_62 >> 16u)) * 2146121005u;
  u32 v0_68 = (v0_65 ^ (v0_65 >> 15u)) * 2221713035u;
  u32 v0_72 = (v0_68 ^ (v0_68 >> 16u)) + (v0_20 * 2654435769u);
  u32 v0_75 = (v0_72 ^ (v0_72 >> 16u)) * 2146121005u;
  u32 v0_78 = (v0_75 ^ (v0_75 >> 15u)) * 2221713035u;
  u32 v0_80 = v0_78 ^ (v0_78 >> 16u);
  u32 v0_81 = v0_80 ^ 3216677884u;
  u32 v0_84 = (v0_81 ^ (v0_81 >> 16u)) * 2146121005u;
  u32 v0_87 = (v0_84 ^ (v0_84 >> 15u)) * 2221713035u;
  f32 v0_91 = f32(i32(((v0_87 ^ (v0_87 >> 16u)) >> 8u)));
  f32 v0_93 = (v0_91 * 5.9604645e-8f) + (-0.5f);
  u32 v0_94 = v0_80 ^ 3870542589u;
  u32 v0_97 = (v0_94 ^ (v0_94 >> 16u)) * 2146121005u;
  u32 v0_100 = (v0_97 ^ (v0_97 >> 15u)) * 2221713035u;
  f32 v0_104 = f32(i32(((v0_100 ^ (v0_100 >> 16u)) >> 8u)));
  f32 v0_105 = v0_104 * 5.9604645e-8f;
  f32 v0_109 = sqrt(((v0_93 * v0_93) + (v0_105 * v0_105)));
  bool v0_110 = v0_109 == 0.0f;
  f32 v0_112 = 1.0f / ((v0_110 ? 1.0f : v0_109));
  f32 v0_115 = asFloat(span5.w);
  f32 v0_116 = asFloat(span6.x);
  f32 v0_117 = asFloat(span6.y);
  f32 v0_118 = (v0_93 * v0_112) + v0_115;
  f32 v0_119 = (v0_105 * v0_112) + v0_116;
  u32 v0_120 = v0_80 ^ 4013451445u;
  u32 v0_123 = (v0_120 ^ (v0_120 >> 16u)) * 2146121005u;
  u32 v0_126 = (v0_123 ^ (v0_123 >> 15u)) * 2221713035u;
  f32 v0_130 = f32(i32(((v0_126 ^ (v0_126 >> 16u)) >> 8u)));
  f32 v0_133 = ((v0_130 * 5.9604645e-8f) * 0.2f) + 0.9f;
  bool v0_134 = 0.016665667f < v0_60;
  f32 v0_135 = (v0_134 ? 0.016666668f : v0_60);
  f32 v0_137 = v0_117 + (v0_118 + v0_119);
  bool v0_139 = (asBits((v0_133 + v0_137)) & 0x7f800000u) != 0x7f800000u;
  f32 v0_140 = (v0_133 < 0.0f ? 0.0f : v0_133);
  f32 v0_141 = (v0_139 ? v0_140 : (-1.0f));
  f32 v0_142 = 0.016666668f - v0_135;
  f32 v0_144 = ((v0_142 < 0.0f ? 0.0f : v0_142)) * 0.5f;
  f32 v0_146 = (v0_118 * v0_144) * (-10.0f);
  bool v0_147 = 0.0f < v0_141;
  bool v0_150 = (asBits(((v0_137 + v0_146) + 1.0f)) & 0x7f800000u) != 0x7f800000u;
  bool v0_151 = !v0_150;
  bool v0_152 = v0_147 && v0_151;
  f32 v0_153 = (v0_152 ? (-1.0f) : v0_141);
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
  vec4u result0 = record0;
  vec4u result1 = record1;
  vec4u result2 = record2;
  vec4u result3 = record3;
  vec4u result4 = record4;
  vec4u result5 = record5;
  vec4u result6 = record6;
  written[0] = result0;
  written[1] = result1;
  written[2] = result2;
  written[3] = result3;
  if (target.z == 1) written[0] = result4;
  if (target.z == 1) written[1] = result5;
  if (target.z == 1) written[2] = result6;
}

// ==== flame: step ====

// Vertex shader
#version 300 es
precision highp float;
precision highp int;
#define f32 float
#define i32 int
#define u32 uint
#define vec2f vec2
#define vec3f vec3
#define vec4f vec4
#define vec4u uvec4
#define asFloat uintBitsToFloat
#define asBits floatBitsToUint
#define asBits4 floatBitsToUint
uniform highp usampler2D tableData;
uniform highp usampler2DArray recordMoving, recordFixed, parentMoving, parentFixed;
uniform uvec4 job;
ivec2 placeOf(uint slot) { return ivec2(slot % 2048u, slot / 2048u); }
uvec4 table(uint address) { return texelFetch(tableData, placeOf(address), 0); }
float quotient(float a, float b) {
  f32 q = a / b;
  f32 h = asFloat(asBits(q) & 0xfffff000u);
  f32 k = asFloat(asBits(b) & 0xfffff000u);
  f32 r = q + (max(max(max(a - h * k, -3e38) - h * (b - k), -3e38) - (q - h) * k, -3e38) - (q - h) * (b - k)) / b;
  return (asBits(r) - asBits(q) + 8u < 16u ? r : q);
}

uniform ivec3 target;
out float number;
void main() {
  int entry = gl_VertexID / 18;
  number = float(entry);
  uvec4 head = table(job.x + uint(entry) * 2u);
  int part = gl_VertexID / 6 % 3;
  ivec2 first = placeOf(head.z), end = placeOf(head.z + head.y);
  ivec4 box = part == 0 ? ivec4(first, end.y > first.y ? 2048 : end.x, first.y + 1)
  : part == 1 ? ivec4(0, first.y + 1, 2048, max(end.y, first.y + 1))
  : ivec4(0, end.y, end.y > first.y ? end.x : 0, end.y + 1);
  int corner = gl_VertexID % 6;
  corner -= corner < 3 ? 0 : 2;
  ivec2 at = min(ivec2(corner % 2 == 0 ? box.x : box.z, corner < 2 ? box.y : box.w), target.xy);
  gl_Position = vec4(vec2(at) / vec2(target.xy) * 2.0 - 1.0, 0.0, 1.0);
}

// Fragment shader
#version 300 es
precision highp float;
precision highp int;
#define f32 float
#define i32 int
#define u32 uint
#define vec2f vec2
#define vec3f vec3
#define vec4f vec4
#define vec4u uvec4
#define asFloat uintBitsToFloat
#define asBits floatBitsToUint
#define asBits4 floatBitsToUint
uniform highp usampler2D tableData;
uniform highp usampler2DArray recordMoving, recordFixed, parentMoving, parentFixed;
uniform uvec4 job;
ivec2 placeOf(uint slot) { return ivec2(slot % 2048u, slot / 2048u); }
uvec4 table(uint address) { return texelFetch(tableData, placeOf(address), 0); }
float quotient(float a, float b) {
  f32 q = a / b;
  f32 h = asFloat(asBits(q) & 0xfffff000u);
  f32 k = asFloat(asBits(b) & 0xfffff000u);
  f32 r = q + (max(max(max(a - h * k, -3e38) - h * (b - k), -3e38) - (q - h) * k, -3e38) - (q - h) * (b - k)) / b;
  return (asBits(r) - asBits(q) + 8u < 16u ? r : q);
}

uniform ivec3 target;
in float number;
layout(location = 0) out uvec4 written[2];
void main() {
  uint entry = job.x + uint(number + 0.5) * 2u;
  uvec4 head = table(entry), tail = table(entry + 1u);
  uint slot = uint(gl_FragCoord.y) * 2048u + uint(gl_FragCoord.x);
  uint item = slot - head.z;

  vec4u record0 = texelFetch(recordMoving, ivec3(placeOf(slot), 0), 0);
  vec4u record1 = texelFetch(recordMoving, ivec3(placeOf(slot), 1), 0);
  vec4u record2 = texelFetch(recordFixed, ivec3(placeOf(slot), 0), 0);
  for (u32 turn = job.z; turn < min(job.w, tail.x); turn++) {
    vec4u row = table(head.w + min(turn, tail.y));

    if (turn >= row.z) {
      u32 argument = row.y + turn;
      u32 v0_0 = argument;
      f32 v0_1 = asFloat(record0.x);
      f32 v0_2 = asFloat(record0.y);
      f32 v0_3 = asFloat(record0.z);
      f32 v0_4 = asFloat(record0.w);
      f32 v0_5 = asFloat(record1.x);
      f32 v0_6 = asFloat(record1.y);
      f32 v0_7 = asFloat(record1.z);
      f32 v0_8 = asFloat(record1.w);
      u32 v0_9 = record2.x;
      f32 v0_10 = asFloat(record2.y);
      f32 v0_12 = f32(i32((v0_0 - v0_9)));
      bool v0_13 = 0.0f < v0_12;
      f32 v0_16 = (v0_12 * 0.016666668f) + (0.0f - v0_10);
      f32 v0_17 = (v0_16 < 0.0f ? 0.0f : v0_16);
      f32 v0_18 = (0.016666668f < v0_17 ? 0.016666668f : v0_17);
      f32 v0_20 = (v0_18 * v0_18) * 0.5f;
      f32 v0_24 = v0_1 + ((v0_4 * v0_18) + (v0_7 * v0_20));
      f32 v0_27 = v0_2 + (v0_20 + (v0_5 * v0_18));
      f32 v0_29 = v0_3 + (v0_6 * v0_18);
      f32 v0_31 = v0_4 + (v0_7 * v0_18);
      f32 v0_32 = v0_5 + v0_18;
      f32 v0_35 = (v0_24 + (v0_31 * 0.008333334f)) * (-10.0f);
      bool v0_36 = v0_16 < v0_8;
      f32 v0_40 = v0_32 + (v0_31 + (v0_29 + (v0_24 + v0_27)));
      bool v0_44 = (asBits(((v0_35 + (v0_6 + v0_40)) + 1.0f)) & 0x7f800000u) != 0x7f800000u;
      bool v0_45 = !v0_44;
      bool v0_46 = v0_36 && v0_45;
      f32 v0_47 = (v0_46 ? (-1.0f) : v0_8);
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
  vec4u result0 = record0;
  vec4u result1 = record1;
  written[0] = result0;
  written[1] = result1;

}

// ==== flame: drawing ====

// Vertex shader
#version 300 es
precision highp float;
precision highp int;
#define f32 float
#define i32 int
#define u32 uint
#define vec2f vec2
#define vec3f vec3
#define vec4f vec4
#define vec4u uvec4
#define asFloat uintBitsToFloat
#define asBits floatBitsToUint
#define asBits4 floatBitsToUint
uniform highp usampler2D tableData;
uniform highp usampler2DArray recordMoving, recordFixed, parentMoving, parentFixed;
uniform uvec4 job;
ivec2 placeOf(uint slot) { return ivec2(slot % 2048u, slot / 2048u); }
uvec4 table(uint address) { return texelFetch(tableData, placeOf(address), 0); }
float quotient(float a, float b) {
  f32 q = a / b;
  f32 h = asFloat(asBits(q) & 0xfffff000u);
  f32 k = asFloat(asBits(b) & 0xfffff000u);
  f32 r = q + (max(max(max(a - h * k, -3e38) - h * (b - k), -3e38) - (q - h) * k, -3e38) - (q - h) * (b - k)) / b;
  return (asBits(r) - asBits(q) + 8u < 16u ? r : q);
}
layout(std140) uniform Scene {
  mat4 view;
  mat4 projection;
  vec2 viewport;
  float pixelRatio;
  float up;
  float isLinear;
  float sizeScale;
  float faintAlpha;
  vec4 tint;
  vec4 eye;
  vec4 logDepth;
  mat4 grading;
  vec4 shading[37];
  vec4 params[64];
} scene;
uniform highp sampler2D picture0,picture1,picture2,picture3,picture4,picture5,picture6,picture7;
float toTarget(float value, float alpha) {
  if (scene.isLinear == 0.0) { return value; }
  f32 scale = max(max(value, alpha), 1e-4);
  f32 x = max(value, 0.0) / scale;
  return scale * (x < 0.04045 ? x / 12.92 : pow((x + 0.055) / 1.055, 2.4));
}

out vec4 passed0,passed1,passed2,passed3;
void main() {
  uint instance = uint(gl_InstanceID), index = uint(gl_VertexID);
  u32 number = (instance * 1024u + index / 4u) / 1u;
  u32 part = (instance * 1024u + index / 4u) % 1u;
  u32 corner = index % 4u;
  vec4 clip = vec4(0.0);
  passed0 = vec4(0.0);
  passed1 = vec4(0.0);
  passed2 = vec4(0.0);
  passed3 = vec4(0.0);
  if (number < job.z) {
    u32 entry = 0u;
    for (u32 left = job.y; left > 1u; left -= left / 2u) {
      if (table(job.x + (entry + left / 2u) * 2u).x <= number) { entry += left / 2u; }
    }
    vec4u head = table(job.x + entry * 2u);
    vec4u tail = table(job.x + entry * 2u + 1u);
    u32 item = number - head.x;
    u32 slot = head.z + item;
    vec4u uniforms0 = table(head.w + 0u);
    vec4u uniforms8 = table(head.w + 8u);
    vec4u uniforms7 = table(head.w + 7u);

    vec4u record0 = texelFetch(recordMoving, ivec3(placeOf(slot), 0), 0);
    vec4u record1 = texelFetch(recordMoving, ivec3(placeOf(slot), 1), 0);
    vec4u record2 = texelFetch(recordFixed, ivec3(placeOf(slot), 0), 0);
    vec4u record3 = texelFetch(recordFixed, ivec3(placeOf(slot), 1), 0);
    vec4u record4 = texelFetch(recordFixed, ivec3(placeOf(slot), 2), 0);
    vec4u record5 = texelFetch(recordFixed, ivec3(placeOf(slot), 3), 0);
    u32 v0_0 = uniforms0.y;
    f32 v0_1 = asFloat(uniforms0.w);
    f32 v0_2 = asFloat(uniforms8.x);
    f32 v0_3 = v0_2 + 2.0f;
    f32 v0_4 = v0_2 + 1.0f;
    bool v0_6 = !(v0_2 == 0.0f);
    bool v0_8 = !(v0_3 == 0.0f);
    bool v0_10 = !(v0_4 == 0.0f);
    f32 v0_11 = asFloat(record0.x);
    f32 v0_12 = asFloat(record0.y);
    f32 v0_13 = asFloat(record0.z);
    f32 v0_14 = asFloat(record0.w);
    f32 v0_15 = asFloat(record1.x);
    f32 v0_16 = asFloat(record1.y);
    f32 v0_17 = asFloat(record1.z);
    f32 v0_18 = asFloat(record1.w);
    u32 v0_19 = record2.x;
    f32 v0_20 = asFloat(record2.y);
    f32 v0_21 = asFloat(record2.w);
    f32 v0_22 = asFloat(record3.x);
    f32 v0_23 = asFloat(record3.y);
    f32 v0_24 = asFloat(record3.z);
    f32 v0_25 = asFloat(record3.w);
    f32 v0_26 = asFloat(record4.x);
    f32 v0_27 = asFloat(record4.y);
    f32 v0_28 = asFloat(record4.z);
    f32 v0_29 = asFloat(record4.w);
    f32 v0_30 = asFloat(record5.x);
    f32 v0_31 = asFloat(record5.y);
    f32 v0_32 = asFloat(record5.z);
    f32 v0_33 = asFloat(record5.w);
    f32 v0_36 = (f32(i32((v0_0 - v0_19)))) * 0.016666668f;
    f32 v0_38 = v0_36 + (v0_1 - v0_20);
    f32 v0_39 = (v0_38 < 0.0f ? 0.0f : v0_38);
    f32 v0_40 = (v0_1 < v0_39 ? v0_1 : v0_39);
    f32 v0_42 = (v0_40 * v0_40) * 0.5f;
    f32 v0_46 = v0_11 + ((v0_14 * v0_40) + (v0_17 * v0_42));
    f32 v0_49 = v0_12 + (v0_42 + (v0_15 * v0_40));
    f32 v0_51 = v0_13 + (v0_16 * v0_40);
    f32 v0_64 = (v0_30 * v0_51) + ((v0_24 * v0_46) + (v0_27 * v0_49));
    f32 v0_65 = (v0_31 * v0_51) + ((v0_25 * v0_46) + (v0_28 * v0_49));
    f32 v0_66 = (v0_32 * v0_51) + ((v0_26 * v0_46) + (v0_29 * v0_49));
    f32 v0_70 = v0_21 + (v0_33 * v0_64);
    f32 v0_71 = v0_22 + (v0_33 * v0_65);
    f32 v0_72 = v0_23 + (v0_33 * v0_66);
    f32 v0_76 = sqrt(((v0_46 * v0_46) + (v0_49 * v0_49)));
    f32 v0_79 = (1.01f - (v0_76 * 0.9f)) * 50.0f;
    f32 v0_81 = v0_33 * ((v0_79 < 0.0f ? 0.0f : v0_79));
    bool v0_82 = (asBits(v0_81) & 0x7f800000u) != 0x7f800000u;
    f32 v0_83 = (v0_82 ? v0_81 : 0.0f);
    f32 v0_84 = 1.2f - v0_76;
    f32 v0_85 = 1.0f - v0_76;
    f32 v0_86 = (v0_84 < 0.0f ? 0.0f : v0_84);
    u32 v0_87 = asBits(v0_86);
    f32 v0_90 = asFloat(((v0_87 & 8388607u) | 1065353216u));
    bool v0_91 = 1.4142135f < v0_90;
    f32 v0_93 = v0_90 * ((v0_91 ? 0.5f : 1.0f));
    f32 v0_97 = (f32(i32((v0_87 >> 23u)))) - ((v0_91 ? 126.0f : 127.0f));
    f32 v0_100 = (v0_93 - 1.0f) / (v0_93 + 1.0f);
    f32 v0_103 = v0_100 * v0_100;
    f32 v0_108 = v0_103 * v0_103;
    f32 v0_109 = ((v0_103 * 0.14285715f) + 0.2f) * v0_108;
    f32 v0_110 = ((v0_103 * 0.33333334f) + 1.0f) + v0_109;
    f32 v0_113 = v0_110 + ((v0_108 * v0_108) * 0.11111111f);
    f32 v0_115 = (v0_97 * 0.6931472f) + ((v0_100 * 2.0f) * v0_113);
    bool v0_116 = v0_86 == 0.0f;
    f32 v0_117 = sqrt(v0_86);
    f32 v0_118 = (v0_116 ? asFloat(4286578688u) : v0_117);
    bool v0_119 = 0.0f < v0_86;
    bool v0_120 = (asBits(v0_86) & 0x7f800000u) != 0x7f800000u;
    bool v0_121 = v0_119 && v0_120;
    f32 v0_122 = (v0_121 ? v0_115 : v0_118);
    f32 v0_124 = (v0_2 * v0_122) * 1.442695f;
    f32 v0_125 = (v0_124 < (-127.0f) ? (-127.0f) : v0_124);
    f32 v0_126 = (128.0f < v0_125 ? 128.0f : v0_125);
    f32 v0_127 = roundEven(v0_126);
    f32 v0_131 = asFloat(((asBits((v0_127 + 8388735.0f))) << 23u));
    f32 v0_132 = v0_126 - v0_127;
    f32 v0_139 = v0_132 * v0_132;
    f32 v0_140 = ((v0_132 * 0.05550411f) + 0.2402265f) * v0_139;
    f32 v0_143 = ((v0_132 * 0.0013333558f) + 0.009618129f) + (v0_139 * 0.0001540353f);
    f32 v0_146 = (((v0_132 * 0.6931472f) + 1.0f) + v0_140) + (v0_143 * (v0_139 * v0_139));
    f32 v0_147 = v0_131 * v0_146;
    f32 v0_148 = (v0_6 ? v0_147 : 1.0f);
    bool v0_149 = v0_84 < 0.0f;
    f32 v0_150 = (v0_149 ? 0.0f : v0_148);
    f32 v0_152 = (v0_3 * v0_122) * 1.442695f;
    f32 v0_153 = (v0_152 < (-127.0f) ? (-127.0f) : v0_152);
    f32 v0_154 = (128.0f < v0_153 ? 128.0f : v0_153);
    f32 v0_155 = roundEven(v0_154);
    f32 v0_159 = asFloat(((asBits((v0_155 + 8388735.0f))) << 23u));
    f32 v0_160 = v0_154 - v0_155;
    f32 v0_167 = v0_160 * v0_160;
    f32 v0_168 = ((v0_160 * 0.05550411f) + 0.2402265f) * v0_167;
    f32 v0_171 = ((v0_160 * 0.0013333558f) + 0.009618129f) + (v0_167 * 0.0001540353f);
    f32 v0_174 = (((v0_160 * 0.6931472f) + 1.0f) + v0_168) + (v0_171 * (v0_167 * v0_167));
    f32 v0_175 = v0_159 * v0_174;
    f32 v0_176 = (v0_8 ? v0_175 : 1.0f);
    f32 v0_177 = (v0_149 ? 0.0f : v0_176);
    f32 v0_178 = (v0_85 < 0.0f ? 0.0f : v0_85);
    u32 v0_179 = asBits(v0_178);
    f32 v0_182 = asFloat(((v0_179 & 8388607u) | 1065353216u));
    bool v0_183 = 1.4142135f < v0_182;
    f32 v0_185 = v0_182 * ((v0_183 ? 0.5f : 1.0f));
    f32 v0_189 = (f32(i32((v0_179 >> 23u)))) - ((v0_183 ? 126.0f : 127.0f));
    f32 v0_192 = (v0_185 - 1.0f) / (v0_185 + 1.0f);
    f32 v0_195 = v0_192 * v0_192;
    f32 v0_200 = v0_195 * v0_195;
    f32 v0_201 = ((v0_195 * 0.14285715f) + 0.2f) * v0_200;
    f32 v0_202 = ((v0_195 * 0.33333334f) + 1.0f) + v0_201;
    f32 v0_205 = v0_202 + ((v0_200 * v0_200) * 0.11111111f);
    f32 v0_207 = (v0_189 * 0.6931472f) + ((v0_192 * 2.0f) * v0_205);
    bool v0_208 = v0_178 == 0.0f;
    f32 v0_209 = sqrt(v0_178);
    f32 v0_210 = (v0_208 ? asFloat(4286578688u) : v0_209);
    bool v0_211 = 0.0f < v0_178;
    bool v0_212 = (asBits(v0_178) & 0x7f800000u) != 0x7f800000u;
    bool v0_213 = v0_211 && v0_212;
    f32 v0_216 = (v0_4 * ((v0_213 ? v0_207 : v0_210))) * 1.442695f;
    f32 v0_217 = (v0_216 < (-127.0f) ? (-127.0f) : v0_216);
    f32 v0_218 = (128.0f < v0_217 ? 128.0f : v0_217);
    f32 v0_219 = roundEven(v0_218);
    f32 v0_223 = asFloat(((asBits((v0_219 + 8388735.0f))) << 23u));
    f32 v0_224 = v0_218 - v0_219;
    f32 v0_231 = v0_224 * v0_224;
    f32 v0_232 = ((v0_224 * 0.05550411f) + 0.2402265f) * v0_231;
    f32 v0_235 = ((v0_224 * 0.0013333558f) + 0.009618129f) + (v0_231 * 0.0001540353f);
    f32 v0_238 = (((v0_224 * 0.6931472f) + 1.0f) + v0_232) + (v0_235 * (v0_231 * v0_231));
    f32 v0_239 = v0_223 * v0_238;
    f32 v0_240 = (v0_10 ? v0_239 : 1.0f);
    bool v0_241 = v0_85 < 0.0f;
    f32 v0_242 = (v0_241 ? 0.0f : v0_240);
    f32 v0_243 = (v0_150 < 0.0f ? 0.0f : v0_150);
    f32 v0_244 = (1.0f < v0_243 ? 1.0f : v0_243);
    f32 v0_245 = (v0_177 < 0.0f ? 0.0f : v0_177);
    f32 v0_246 = (1.0f < v0_245 ? 1.0f : v0_245);
    f32 v0_247 = (v0_242 < 0.0f ? 0.0f : v0_242);
    f32 v0_248 = (1.0f < v0_247 ? 1.0f : v0_247);
    bool v0_249 = (asBits(v0_244) & 0x7f800000u) != 0x7f800000u;
    f32 v0_250 = (v0_249 ? v0_244 : 0.0f);
    bool v0_251 = (asBits(v0_246) & 0x7f800000u) != 0x7f800000u;
    f32 v0_252 = (v0_251 ? v0_246 : 0.0f);
    bool v0_253 = (asBits(v0_248) & 0x7f800000u) != 0x7f800000u;
    f32 v0_254 = (v0_253 ? v0_248 : 0.0f);
    bool v0_257 = v0_39 < ((v0_18 * 0.99999976f) - 0.000001f);
    bool v0_258 = (asBits(v0_70) & 0x7f800000u) != 0x7f800000u;
    f32 v0_259 = (v0_258 ? v0_70 : 3.4e+38f);
    bool v0_260 = (asBits(v0_71) & 0x7f800000u) != 0x7f800000u;
    f32 v0_261 = (v0_260 ? v0_71 : 3.4e+38f);
    bool v0_262 = (asBits(v0_72) & 0x7f800000u) != 0x7f800000u;
    f32 v0_263 = (v0_262 ? v0_72 : 3.4e+38f);
    bool isAlive = true && v0_257;
    if (isAlive) {
      f32 c0_0 = (v0_259 + (asFloat(uniforms7.x) - scene.eye[0]));
      f32 c0_1 = (v0_261 + (asFloat(uniforms7.y) - scene.eye[1]));
      f32 c0_2 = (v0_263 + (asFloat(uniforms7.z) - scene.eye[2]));
      f32 c0_3 = scene.view[0].x;
      f32 c0_4 = scene.view[1].x;
      f32 c0_5 = scene.view[2].x;
      f32 c0_6 = scene.view[3].x;
      f32 c0_11 = ((c0_0 * c0_3) + (c0_1 * c0_4)) + (c0_2 * c0_5);
      f32 c0_12 = c0_6 + c0_11;
      f32 c0_13 = scene.view[0].y;
      f32 c0_14 = scene.view[1].y;
      f32 c0_15 = scene.view[2].y;
      f32 c0_16 = scene.view[3].y;
      f32 c0_21 = ((c0_0 * c0_13) + (c0_1 * c0_14)) + (c0_2 * c0_15);
      f32 c0_22 = c0_16 + c0_21;
      f32 c0_23 = scene.view[0].z;
      f32 c0_24 = scene.view[1].z;
      f32 c0_25 = scene.view[2].z;
      f32 c0_26 = scene.view[3].z;
      f32 c0_31 = ((c0_0 * c0_23) + (c0_1 * c0_24)) + (c0_2 * c0_25);
      f32 c0_32 = c0_26 + c0_31;
      f32 c0_33 = scene.projection[0].x;
      f32 c0_34 = scene.projection[1].x;
      f32 c0_35 = scene.projection[2].x;
      f32 c0_36 = scene.projection[3].x;
      f32 c0_41 = ((c0_12 * c0_33) + (c0_22 * c0_34)) + (c0_32 * c0_35);
      f32 c0_42 = c0_36 + c0_41;
      f32 c0_43 = scene.projection[0].y;
      f32 c0_44 = scene.projection[1].y;
      f32 c0_45 = scene.projection[2].y;
      f32 c0_46 = scene.projection[3].y;
      f32 c0_51 = ((c0_12 * c0_43) + (c0_22 * c0_44)) + (c0_32 * c0_45);
      f32 c0_52 = c0_46 + c0_51;
      f32 c0_53 = scene.projection[0].z;
      f32 c0_54 = scene.projection[1].z;
      f32 c0_55 = scene.projection[2].z;
      f32 c0_56 = scene.projection[3].z;
      f32 c0_61 = ((c0_12 * c0_53) + (c0_22 * c0_54)) + (c0_32 * c0_55);
      f32 c0_63 = scene.projection[0].w;
      f32 c0_64 = scene.projection[1].w;
      f32 c0_65 = scene.projection[2].w;
      f32 c0_66 = scene.projection[3].w;
      f32 c0_71 = ((c0_12 * c0_63) + (c0_22 * c0_64)) + (c0_32 * c0_65);
      f32 c0_72 = c0_66 + c0_71;
      f32 c0_73 = v0_83;
      f32 c0_74 = v0_83;
      f32 c0_75 = c0_73 * 0.5f;
      f32 c0_77 = 0.0f;
      f32 c0_78 = v0_250;
      f32 c0_79 = v0_252;
      f32 c0_80 = v0_254;
      f32 c0_81 = 1.0f;
      f32 c0_83 = roundEven((c0_77 * 0.31830987f));
      f32 c0_87 = (c0_77 - (c0_83 * 3.140625f)) - (c0_83 * 0.0009676536f);
      f32 c0_88 = (c0_87 < (-1.6f) ? (-1.6f) : c0_87);
      f32 c0_89 = (1.6f < c0_88 ? 1.6f : c0_88);
      f32 c0_90 = c0_83 * 0.5f;
      f32 c0_94 = 1.0f - ((c0_90 - (floor(c0_90))) * 4.0f);
      f32 c0_95 = c0_89 * c0_89;
      f32 c0_99 = (c0_95 * (-0.0013888889f)) + 0.041666668f;
      f32 c0_101 = (c0_95 * (-2.755732e-7f)) + 0.000024801588f;
      f32 c0_102 = c0_95 * c0_95;
      f32 c0_104 = ((c0_95 * (-0.5f)) + 1.0f) + (c0_99 * c0_102);
      f32 c0_107 = c0_102 * c0_102;
      f32 c0_108 = (c0_101 + (c0_102 * 2.0876756e-9f)) * c0_107;
      f32 c0_110 = c0_94 * (c0_104 + c0_108);
      f32 c0_115 = (c0_95 * (-0.0001984127f)) + 0.008333334f;
      f32 c0_117 = (c0_95 * (-2.5052108e-8f)) + 0.0000027557319f;
      f32 c0_119 = ((c0_95 * (-0.16666667f)) + 1.0f) + (c0_102 * c0_115);
      f32 c0_122 = (c0_89 * c0_94) * (c0_119 + (c0_107 * c0_117));
      f32 c0_123 = vec4f(scene.viewport, scene.pixelRatio, 0.0).z;
      f32 c0_124 = c0_72 * c0_123;
      f32 c0_125 = vec4f(scene.viewport, scene.pixelRatio, 0.0).x;
      f32 c0_126 = vec4f(scene.viewport, scene.pixelRatio, 0.0).y;
      f32 c0_127 = c0_125 * 0.5f;
      f32 c0_128 = c0_33 * c0_127;
      f32 c0_129 = c0_126 * 0.5f;
      f32 c0_130 = c0_43 * c0_129;
      f32 c0_134 = sqrt(((c0_128 * c0_128) + (c0_130 * c0_130)));
      f32 c0_135 = c0_124 / c0_134;
      f32 c0_136 = c0_33 * c0_135;
      f32 c0_137 = c0_43 * c0_135;
      f32 c0_138 = c0_53 * c0_135;
      f32 c0_139 = c0_34 * c0_127;
      f32 c0_140 = c0_44 * c0_129;
      f32 c0_144 = sqrt(((c0_139 * c0_139) + (c0_140 * c0_140)));
      f32 c0_145 = c0_124 / c0_144;
      f32 c0_146 = c0_34 * c0_145;
      f32 c0_147 = c0_44 * c0_145;
      f32 c0_148 = c0_54 * c0_145;
      f32 c0_149 = c0_75 * c0_110;
      f32 c0_150 = c0_75 * c0_122;
      f32 c0_157 = (c0_136 * c0_149) + (c0_146 * c0_150);
      f32 c0_158 = (c0_137 * c0_149) + (c0_147 * c0_150);
      f32 c0_161 = vec4f(scene.up, scene.faintAlpha, scene.sizeScale, 0.5).x;
      f32 c0_162 = (c0_74 * 0.5f) * c0_161;
      f32 c0_163 = (-c0_122) * c0_162;
      f32 c0_164 = c0_110 * c0_162;
      f32 c0_171 = (c0_136 * c0_163) + (c0_146 * c0_164);
      f32 c0_172 = (c0_137 * c0_163) + (c0_147 * c0_164);
      f32 c0_176 = 1.0f / c0_72;
      f32 c0_177 = (c0_127 * c0_157) * c0_176;
      f32 c0_178 = (c0_129 * c0_158) * c0_176;
      f32 c0_181 = c0_176 * (c0_127 * c0_171);
      f32 c0_182 = c0_176 * (c0_129 * c0_172);
      f32 c0_186 = sqrt(((c0_177 * c0_177) + (c0_178 * c0_178)));
      f32 c0_190 = sqrt(((c0_181 * c0_181) + (c0_182 * c0_182)));
      f32 c0_191 = (f32((corner >> 0u) & 1u) * 2.0 - 1.0);
      f32 c0_192 = (f32((corner >> 1u) & 1u) * 2.0 - 1.0);
      f32 c0_193 = vec4f(scene.up, scene.faintAlpha, scene.sizeScale, 0.5).w;
      f32 c0_196 = c0_191 * ((c0_193 / c0_186) + 1.0f);
      f32 c0_199 = c0_192 * ((c0_193 / c0_190) + 1.0f);
      f32 c0_203 = 1.0f / ((c0_177 * c0_182) - (c0_178 * c0_181));
      f32 c0_210 = c0_42 + ((c0_157 * c0_196) + (c0_171 * c0_199));
      f32 c0_211 = c0_52 + ((c0_158 * c0_196) + (c0_172 * c0_199));
      f32 c0_214 = c0_176 * (c0_127 * c0_210);
      f32 c0_215 = c0_176 * (c0_129 * c0_211);
      f32 c0_219 = ((roundEven((c0_214 * 16.0f))) / 16.0f) - c0_214;
      f32 c0_223 = ((roundEven((c0_215 * 16.0f))) / 16.0f) - c0_215;
      f32 c0_224 = c0_193 * 2.0f;
      f32 c0_225 = c0_219 * c0_224;
      f32 c0_226 = c0_223 * c0_224;
      f32 c0_233 = c0_203 * ((c0_182 * c0_225) - (c0_181 * c0_226));
      f32 c0_234 = c0_203 * ((c0_177 * c0_226) - (c0_178 * c0_225));
      f32 c0_235 = c0_196 + c0_233;
      f32 c0_236 = c0_199 + c0_234;
      f32 c0_245 = ((c0_138 * c0_149) + (c0_148 * c0_150)) * c0_235;
      f32 c0_248 = ((c0_138 * c0_163) + (c0_148 * c0_164)) * c0_236;
      f32 c0_252 = c0_42 + ((c0_157 * c0_235) + (c0_171 * c0_236));
      f32 c0_253 = c0_52 + ((c0_158 * c0_235) + (c0_172 * c0_236));
      f32 c0_254 = (c0_56 + c0_61) + (c0_245 + c0_248);
      f32 c0_255 = -c0_32;
      bool c0_256 = 0.0f < c0_81;
      bool c0_258 = 0.0001f < ((c0_190 < c0_186 ? c0_190 : c0_186));
      bool c0_259 = c0_256 && c0_258;
      f32 c0_260 = c0_186 * 2.0f;
      f32 c0_261 = (1.0f < c0_260 ? 1.0f : c0_260);
      f32 c0_262 = c0_190 * 2.0f;
      f32 c0_263 = (1.0f < c0_262 ? 1.0f : c0_262);
      f32 c0_264 = 64.0f;
      f32 c0_265 = 64.0f;
      f32 c0_268 = c0_264 * ((c0_182 * c0_203) * 0.5f);
      f32 c0_273 = c0_265 * (0.0f - ((-(c0_178 * c0_203)) * 0.5f));
      f32 c0_274 = c0_264 * ((-(c0_181 * c0_203)) * 0.5f);
      f32 c0_275 = c0_265 * (0.0f - ((c0_177 * c0_203) * 0.5f));
      f32 c0_278 = (c0_268 * c0_268) + (c0_273 * c0_273);
      f32 c0_281 = (c0_274 * c0_274) + (c0_275 * c0_275);
      f32 c0_282 = (c0_278 < c0_281 ? c0_281 : c0_278);
      u32 c0_284 = asBits(((1.0f < c0_282 ? c0_282 : 1.0f)));
      f32 c0_287 = ((f32(i32(c0_284))) * 1.1920929e-7f) - 127.0f;
      f32 c0_289 = c0_287 - (floor(c0_287));
      f32 c0_293 = c0_287 + ((c0_289 * (1.0f - c0_289)) * 0.346f);
      f32 c0_294 = c0_293 * 0.5f;
      f32 c0_295 = scene.tint.x;
      f32 c0_296 = scene.tint.y;
      f32 c0_297 = scene.tint.z;
      f32 c0_298 = scene.tint.w;
      f32 c0_299 = (0.0f < c0_78 ? c0_78 : 0.0f);
      f32 c0_302 = ((c0_299 < 1.0f ? c0_299 : 1.0f)) * ((c0_295 < 1.0f ? c0_295 : 1.0f));
      f32 c0_306 = ((1.0f < c0_78 ? c0_78 : 1.0f)) * ((1.0f < c0_295 ? c0_295 : 1.0f));
      f32 c0_307 = (toTarget(c0_302, 1.0f)) * c0_306;
      f32 c0_308 = (0.0f < c0_79 ? c0_79 : 0.0f);
      f32 c0_311 = ((c0_308 < 1.0f ? c0_308 : 1.0f)) * ((c0_296 < 1.0f ? c0_296 : 1.0f));
      f32 c0_315 = ((1.0f < c0_79 ? c0_79 : 1.0f)) * ((1.0f < c0_296 ? c0_296 : 1.0f));
      f32 c0_316 = (toTarget(c0_311, 1.0f)) * c0_315;
      f32 c0_317 = (0.0f < c0_80 ? c0_80 : 0.0f);
      f32 c0_320 = ((c0_317 < 1.0f ? c0_317 : 1.0f)) * ((c0_297 < 1.0f ? c0_297 : 1.0f));
      f32 c0_324 = ((1.0f < c0_80 ? c0_80 : 1.0f)) * ((1.0f < c0_297 ? c0_297 : 1.0f));
      f32 c0_325 = (toTarget(c0_320, 1.0f)) * c0_324;
      f32 c0_326 = (0.0f < c0_81 ? c0_81 : 0.0f);
      f32 c0_329 = ((c0_326 < 1.0f ? c0_326 : 1.0f)) * ((c0_298 < 1.0f ? c0_298 : 1.0f));
      f32 c0_331 = c0_329 * ((65504.0f < c0_307 ? 65504.0f : c0_307));
      f32 c0_332 = (c0_331 < 65504.0f ? c0_331 : 65504.0f);
      f32 c0_334 = c0_329 * ((65504.0f < c0_316 ? 65504.0f : c0_316));
      f32 c0_335 = (c0_334 < 65504.0f ? c0_334 : 65504.0f);
      f32 c0_337 = c0_329 * ((65504.0f < c0_325 ? 65504.0f : c0_325));
      f32 c0_338 = (c0_337 < 65504.0f ? c0_337 : 65504.0f);
      f32 c0_339 = (c0_79 < c0_80 ? c0_80 : c0_79);
      f32 c0_340 = (c0_78 < c0_339 ? c0_339 : c0_78);
      f32 c0_341 = (0.0f < c0_340 ? c0_340 : 0.0f);
      f32 c0_342 = (c0_341 < 1.0f ? c0_341 : 1.0f);
      f32 c0_343 = scene.shading[0].w;
      f32 c0_344 = scene.shading[1].x;
      f32 c0_345 = scene.shading[1].y;
      f32 c0_347 = c0_344 * (c0_255 - c0_343);
      f32 c0_348 = (0.0f < c0_347 ? c0_347 : 0.0f);
      f32 c0_349 = (c0_348 < 1.0f ? c0_348 : 1.0f);
      f32 c0_350 = c0_255 * c0_345;
      f32 c0_351 = c0_350 * c0_350;
      f32 c0_354 = c0_351 * ((c0_351 * 0.16666667f) + 0.5f);
      f32 c0_358 = 1.0f / ((c0_351 * (c0_354 + 1.0f)) + 1.0f);
      f32 c0_359 = c0_358 * c0_358;
      f32 c0_360 = c0_359 * c0_359;
      f32 c0_361 = c0_360 * c0_360;
      f32 c0_366 = (c0_349 * c0_349) * (3.0f - (c0_349 + c0_349));
      f32 c0_368 = (c0_361 * c0_361) * (1.0f - c0_366);
      f32 c0_369 = 1.0f - c0_368;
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
  gl_Position = clip;
}

// Fragment shader
#version 300 es
precision highp float;
precision highp int;
#define f32 float
#define i32 int
#define u32 uint
#define vec2f vec2
#define vec3f vec3
#define vec4f vec4
#define vec4u uvec4
#define asFloat uintBitsToFloat
#define asBits floatBitsToUint
#define asBits4 floatBitsToUint
uniform highp usampler2D tableData;
uniform highp usampler2DArray recordMoving, recordFixed, parentMoving, parentFixed;
uniform uvec4 job;
ivec2 placeOf(uint slot) { return ivec2(slot % 2048u, slot / 2048u); }
uvec4 table(uint address) { return texelFetch(tableData, placeOf(address), 0); }
float quotient(float a, float b) {
  f32 q = a / b;
  f32 h = asFloat(asBits(q) & 0xfffff000u);
  f32 k = asFloat(asBits(b) & 0xfffff000u);
  f32 r = q + (max(max(max(a - h * k, -3e38) - h * (b - k), -3e38) - (q - h) * k, -3e38) - (q - h) * (b - k)) / b;
  return (asBits(r) - asBits(q) + 8u < 16u ? r : q);
}
layout(std140) uniform Scene {
  mat4 view;
  mat4 projection;
  vec2 viewport;
  float pixelRatio;
  float up;
  float isLinear;
  float sizeScale;
  float faintAlpha;
  vec4 tint;
  vec4 eye;
  vec4 logDepth;
  mat4 grading;
  vec4 shading[37];
  vec4 params[64];
} scene;
uniform highp sampler2D picture0,picture1,picture2,picture3,picture4,picture5,picture6,picture7;
float toTarget(float value, float alpha) {
  if (scene.isLinear == 0.0) { return value; }
  f32 scale = max(max(value, alpha), 1e-4);
  f32 x = max(value, 0.0) / scale;
  return scale * (x < 0.04045 ? x / 12.92 : pow((x + 0.055) / 1.055, 2.4));
}
in vec4 passed0,passed1,passed2,passed3;
out vec4 fragment;

void main() {
  f32 v0_0 = passed0.x;
  f32 v0_1 = passed0.y;
  f32 v0_7 = (v0_0 * 0.5f) + 0.5f;
  f32 v0_9 = 0.5f - (v0_1 * 0.5f);
  f32 v0_10 = vec4f(scene.up, scene.faintAlpha, scene.sizeScale, 0.5).y;
  f32 v0_11 = scene.shading[0].x;
  f32 v0_12 = scene.shading[0].y;
  f32 v0_13 = scene.shading[0].z;
  f32 v0_14 = passed0.z;
  f32 v0_15 = passed0.w;
  f32 v0_16 = passed1.x;
  f32 v0_17 = passed1.y;
  f32 v0_18 = passed1.z;
  f32 v0_19 = passed1.w;
  f32 v0_20 = passed2.x;
  f32 v0_21 = passed2.y;
  f32 v0_22 = passed2.z;
  f32 v0_23 = passed2.w;
  f32 v0_24 = passed3.x;
  f32 v0_25 = passed3.y;
  f32 v0_27 = ((1.0f - (abs(v0_0))) * v0_14) + 0.5f;
  f32 v0_28 = (0.0f < v0_27 ? v0_27 : 0.0f);
  f32 v0_31 = ((1.0f - (abs(v0_1))) * v0_15) + 0.5f;
  f32 v0_32 = (0.0f < v0_31 ? v0_31 : 0.0f);
  f32 v0_34 = ((v0_16 < v0_28 ? v0_16 : v0_28)) * ((v0_17 < v0_32 ? v0_17 : v0_32));
  vec4f v0_35 = textureLod(picture0, vec2f(v0_7, v0_9), v0_18);
  f32 v0_39 = v0_10 * v0_23;
  f32 v0_40 = (v0_35.a < v0_39 ? v0_39 : v0_35.a);
  f32 v0_48 = v0_19 * (toTarget(v0_35.a, v0_40));
  f32 v0_49 = v0_24 * (v0_20 * (toTarget(v0_35.r, v0_40)));
  f32 v0_50 = v0_24 * (v0_21 * (toTarget(v0_35.g, v0_40)));
  f32 v0_51 = v0_24 * (v0_22 * (toTarget(v0_35.b, v0_40)));
  f32 v0_52 = v0_25 * v0_48;
  f32 v0_56 = v0_49 + (v0_11 * v0_52);
  f32 v0_57 = v0_50 + (v0_12 * v0_52);
  f32 v0_58 = v0_51 + (v0_13 * v0_52);
  vec4f color = vec4f(v0_56,v0_57,v0_58,v0_48) * v0_34;
  if (false || max(color.a, max(color.r, max(color.g, color.b))) <= 0.0) { discard; }

  fragment = color;
}
