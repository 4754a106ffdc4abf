// ==== sparks: birth ====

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
layout(location = 0) out uvec4 written[3];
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
  vec4u span9 = table(tail.x + 9u);
  vec4u span8 = table(tail.x + 8u);
  vec4u span6 = table(tail.x + 6u);
  vec4u record0 = vec4u(0u);
  vec4u record1 = vec4u(0u);
  vec4u record2 = vec4u(0u);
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
  u32 v0_62 = v0_61 ^ 1260920420u;
  u32 v0_65 = (v0_62 ^ (v0_62 >> 16u)) * 2146121005u;
  u32 v0_68 = (v0_65 ^ (v0_65 >> 15u)) * 2221713035u;
  u32 v0_72 = (v0_68 ^ (v0_68 >> 16u)) + (v0_20 * 2654435769u);
  u32 v0_75 = (v0_72 ^ (v0_72 >> 16u)) * 2146121005u;
  u32 v0_78 = (v0_75 ^ (v0_75 >> 15u)) * 2221713035u;
  u32 v0_80 = v0_78 ^ (v0_78 >> 16u);
  u32 v0_81 = v0_80 ^ 3233918936u;
  u32 v0_84 = (v0_81 ^ (v0_81 >> 16u)) * 2146121005u;
  u32 v0_87 = (v0_84 ^ (v0_84 >> 15u)) * 2221713035u;
  f32 v0_91 = f32(i32(((v0_87 ^ (v0_87 >> 16u)) >> 8u)));
  f32 v0_93 = (v0_91 * 5.9604645e-8f) * 6.2831855f;
  f32 v0_94 = asFloat(span9.x);
  u32 v0_95 = v0_80 ^ 1467708835u;
  u32 v0_98 = (v0_95 ^ (v0_95 >> 16u)) * 2146121005u;
  u32 v0_101 = (v0_98 ^ (v0_98 >> 15u)) * 2221713035u;
  f32 v0_105 = f32(i32(((v0_101 ^ (v0_101 >> 16u)) >> 8u)));
  f32 v0_107 = v0_94 * (v0_105 * 5.9604645e-8f);
  f32 v0_109 = roundEven((v0_93 * 0.31830987f));
  f32 v0_113 = (v0_93 - (v0_109 * 3.140625f)) - (v0_109 * 0.0009676536f);
  f32 v0_114 = (v0_113 < (-1.6f) ? (-1.6f) : v0_113);
  f32 v0_115 = (1.6f < v0_114 ? 1.6f : v0_114);
  f32 v0_116 = v0_109 * 0.5f;
  f32 v0_120 = 1.0f - ((v0_116 - (floor(v0_116))) * 4.0f);
  f32 v0_121 = v0_115 * v0_115;
  f32 v0_125 = (v0_121 * (-0.0013888889f)) + 0.041666668f;
  f32 v0_127 = (v0_121 * (-2.755732e-7f)) + 0.000024801588f;
  f32 v0_128 = v0_121 * v0_121;
  f32 v0_130 = ((v0_121 * (-0.5f)) + 1.0f) + (v0_125 * v0_128);
  f32 v0_133 = v0_128 * v0_128;
  f32 v0_134 = (v0_127 + (v0_128 * 2.0876756e-9f)) * v0_133;
  f32 v0_141 = (v0_121 * (-0.0001984127f)) + 0.008333334f;
  f32 v0_143 = (v0_121 * (-2.5052108e-8f)) + 0.0000027557319f;
  f32 v0_145 = ((v0_121 * (-0.16666667f)) + 1.0f) + (v0_128 * v0_141);
  f32 v0_148 = (v0_115 * v0_120) * (v0_145 + (v0_133 * v0_143));
  f32 v0_149 = v0_107 * (v0_120 * (v0_130 + v0_134));
  f32 v0_150 = v0_107 * v0_148;
  f32 v0_151 = asFloat(span8.z);
  f32 v0_152 = -v0_151;
  f32 v0_156 = sqrt(((v0_149 * v0_149) + (v0_150 * v0_150)));
  bool v0_157 = v0_156 == 0.0f;
  f32 v0_159 = 1.0f / ((v0_157 ? 1.0f : v0_156));
  f32 v0_164 = asFloat(span5.w);
  f32 v0_165 = asFloat(span6.x);
  f32 v0_166 = asFloat(span6.y);
  f32 v0_167 = (v0_152 * (v0_149 * v0_159)) + v0_164;
  f32 v0_168 = (v0_152 * (v0_150 * v0_159)) + v0_165;
  f32 v0_169 = asFloat(span8.y);
  f32 v0_179 = v0_47 * ((v0_38 * v0_149) + (v0_41 * v0_150));
  f32 v0_180 = v0_47 * ((v0_39 * v0_149) + (v0_42 * v0_150));
  f32 v0_181 = v0_47 * ((v0_40 * v0_149) + (v0_43 * v0_150));
  f32 v0_182 = (v0_26 + (v0_23 * v0_29)) + v0_179;
  f32 v0_183 = (v0_27 + (v0_23 * v0_30)) + v0_180;
  f32 v0_184 = (v0_28 + (v0_23 * v0_31)) + v0_181;
  f32 v0_197 = (v0_44 * v0_166) + ((v0_38 * v0_167) + (v0_41 * v0_168));
  f32 v0_198 = (v0_45 * v0_166) + ((v0_39 * v0_167) + (v0_42 * v0_168));
  f32 v0_199 = (v0_46 * v0_166) + ((v0_40 * v0_167) + (v0_43 * v0_168));
  f32 v0_200 = v0_47 * v0_197;
  f32 v0_201 = v0_47 * v0_198;
  f32 v0_202 = v0_47 * v0_199;
  f32 v0_203 = (v0_169 < 0.0f ? 0.0f : v0_169);
  f32 v0_205 = v0_182 + (v0_200 * v0_203);
  f32 v0_207 = v0_183 + (v0_201 * v0_203);
  f32 v0_209 = v0_184 + (v0_202 * v0_203);
  f32 v0_213 = v0_201 + (v0_200 + (v0_209 + (v0_205 + v0_207)));
  f32 v0_217 = v0_209 + (v0_207 + (v0_205 + (v0_202 + v0_213)));
  bool v0_219 = (asBits((v0_169 + v0_217)) & 0x7f800000u) != 0x7f800000u;
  f32 v0_220 = (v0_219 ? v0_203 : (-1.0f));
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
  vec4u result0 = record0;
  vec4u result1 = record1;
  vec4u result2 = record2;
  written[0] = result0;
  written[1] = result1;
  written[2] = result2;

}

// ==== sparks: drawing ====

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
    vec4u uniforms9 = table(head.w + 9u);
    vec4u uniforms7 = table(head.w + 7u);

    vec4u record0 = texelFetch(recordFixed, ivec3(placeOf(slot), 0), 0);
    vec4u record1 = texelFetch(recordFixed, ivec3(placeOf(slot), 1), 0);
    vec4u record2 = texelFetch(recordFixed, ivec3(placeOf(slot), 2), 0);
    u32 v0_0 = uniforms0.y;
    f32 v0_1 = asFloat(uniforms0.w);
    f32 v0_2 = asFloat(uniforms8.x);
    f32 v0_3 = asFloat(uniforms8.y);
    f32 v0_4 = asFloat(uniforms8.z);
    f32 v0_5 = asFloat(uniforms8.w);
    f32 v0_6 = asFloat(uniforms9.x);
    bool v0_7 = (asBits(v0_3) & 0x7f800000u) != 0x7f800000u;
    f32 v0_8 = (v0_7 ? v0_3 : 0.0f);
    bool v0_9 = (asBits(v0_4) & 0x7f800000u) != 0x7f800000u;
    f32 v0_10 = (v0_9 ? v0_4 : 0.0f);
    bool v0_11 = (asBits(v0_5) & 0x7f800000u) != 0x7f800000u;
    f32 v0_12 = (v0_11 ? v0_5 : 0.0f);
    bool v0_13 = (asBits(v0_6) & 0x7f800000u) != 0x7f800000u;
    f32 v0_14 = (v0_13 ? v0_6 : 0.0f);
    f32 v0_15 = asFloat(record0.y);
    u32 v0_16 = record0.z;
    f32 v0_17 = asFloat(record0.w);
    f32 v0_18 = asFloat(record1.x);
    f32 v0_19 = asFloat(record1.y);
    f32 v0_20 = asFloat(record1.z);
    f32 v0_21 = asFloat(record1.w);
    f32 v0_22 = asFloat(record2.x);
    f32 v0_23 = asFloat(record2.y);
    f32 v0_24 = asFloat(record2.z);
    f32 v0_27 = (f32(i32((v0_0 - v0_16)))) * 0.016666668f;
    f32 v0_29 = v0_27 + (v0_1 - v0_17);
    f32 v0_30 = (v0_29 < 0.0f ? 0.0f : v0_29);
    f32 v0_32 = v0_18 + (v0_21 * v0_30);
    f32 v0_34 = v0_19 + (v0_22 * v0_30);
    f32 v0_36 = v0_20 + (v0_23 * v0_30);
    f32 v0_37 = v0_2 * v0_15;
    bool v0_38 = (asBits(v0_37) & 0x7f800000u) != 0x7f800000u;
    f32 v0_39 = (v0_38 ? v0_37 : 0.0f);
    bool v0_42 = v0_30 < ((v0_24 * 0.99999976f) - 0.000001f);
    bool isAlive = true && v0_42;
    if (isAlive) {
      f32 c0_0 = (v0_32 + (asFloat(uniforms7.x) - scene.eye[0]));
      f32 c0_1 = (v0_34 + (asFloat(uniforms7.y) - scene.eye[1]));
      f32 c0_2 = (v0_36 + (asFloat(uniforms7.z) - scene.eye[2]));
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
      f32 c0_73 = v0_39;
      f32 c0_74 = v0_39;
      f32 c0_76 = vec4f(scene.up, scene.faintAlpha, scene.sizeScale, 0.5).z;
      f32 c0_77 = (c0_73 * 0.5f) * c0_76;
      f32 c0_80 = 0.0f;
      f32 c0_81 = v0_8;
      f32 c0_82 = v0_10;
      f32 c0_83 = v0_12;
      f32 c0_84 = v0_14;
      f32 c0_86 = roundEven((c0_80 * 0.31830987f));
      f32 c0_90 = (c0_80 - (c0_86 * 3.140625f)) - (c0_86 * 0.0009676536f);
      f32 c0_91 = (c0_90 < (-1.6f) ? (-1.6f) : c0_90);
      f32 c0_92 = (1.6f < c0_91 ? 1.6f : c0_91);
      f32 c0_93 = c0_86 * 0.5f;
      f32 c0_97 = 1.0f - ((c0_93 - (floor(c0_93))) * 4.0f);
      f32 c0_98 = c0_92 * c0_92;
      f32 c0_102 = (c0_98 * (-0.0013888889f)) + 0.041666668f;
      f32 c0_104 = (c0_98 * (-2.755732e-7f)) + 0.000024801588f;
      f32 c0_105 = c0_98 * c0_98;
      f32 c0_107 = ((c0_98 * (-0.5f)) + 1.0f) + (c0_102 * c0_105);
      f32 c0_110 = c0_105 * c0_105;
      f32 c0_111 = (c0_104 + (c0_105 * 2.0876756e-9f)) * c0_110;
      f32 c0_113 = c0_97 * (c0_107 + c0_111);
      f32 c0_118 = (c0_98 * (-0.0001984127f)) + 0.008333334f;
      f32 c0_120 = (c0_98 * (-2.5052108e-8f)) + 0.0000027557319f;
      f32 c0_122 = ((c0_98 * (-0.16666667f)) + 1.0f) + (c0_105 * c0_118);
      f32 c0_125 = (c0_92 * c0_97) * (c0_122 + (c0_110 * c0_120));
      f32 c0_126 = c0_77 * c0_113;
      f32 c0_127 = c0_77 * c0_125;
      f32 c0_134 = (c0_33 * c0_126) + (c0_34 * c0_127);
      f32 c0_135 = (c0_43 * c0_126) + (c0_44 * c0_127);
      f32 c0_138 = vec4f(scene.up, scene.faintAlpha, scene.sizeScale, 0.5).x;
      f32 c0_139 = (c0_76 * (c0_74 * 0.5f)) * c0_138;
      f32 c0_140 = (-c0_125) * c0_139;
      f32 c0_141 = c0_113 * c0_139;
      f32 c0_148 = (c0_33 * c0_140) + (c0_34 * c0_141);
      f32 c0_149 = (c0_43 * c0_140) + (c0_44 * c0_141);
      f32 c0_151 = vec4f(scene.viewport, scene.pixelRatio, 0.0).x;
      f32 c0_152 = vec4f(scene.viewport, scene.pixelRatio, 0.0).y;
      f32 c0_153 = c0_151 * 0.5f;
      f32 c0_155 = c0_152 * 0.5f;
      f32 c0_157 = 1.0f / c0_72;
      f32 c0_158 = (c0_134 * c0_153) * c0_157;
      f32 c0_159 = (c0_135 * c0_155) * c0_157;
      f32 c0_162 = c0_157 * (c0_148 * c0_153);
      f32 c0_163 = c0_157 * (c0_149 * c0_155);
      f32 c0_167 = sqrt(((c0_158 * c0_158) + (c0_159 * c0_159)));
      f32 c0_171 = sqrt(((c0_162 * c0_162) + (c0_163 * c0_163)));
      f32 c0_172 = (f32((corner >> 0u) & 1u) * 2.0 - 1.0);
      f32 c0_173 = (f32((corner >> 1u) & 1u) * 2.0 - 1.0);
      f32 c0_174 = vec4f(scene.up, scene.faintAlpha, scene.sizeScale, 0.5).w;
      f32 c0_177 = c0_172 * ((c0_174 / c0_167) + 1.0f);
      f32 c0_180 = c0_173 * ((c0_174 / c0_171) + 1.0f);
      f32 c0_184 = 1.0f / ((c0_158 * c0_163) - (c0_159 * c0_162));
      f32 c0_191 = c0_42 + ((c0_134 * c0_177) + (c0_148 * c0_180));
      f32 c0_192 = c0_52 + ((c0_135 * c0_177) + (c0_149 * c0_180));
      f32 c0_195 = c0_157 * (c0_153 * c0_191);
      f32 c0_196 = c0_157 * (c0_155 * c0_192);
      f32 c0_200 = ((roundEven((c0_195 * 16.0f))) / 16.0f) - c0_195;
      f32 c0_204 = ((roundEven((c0_196 * 16.0f))) / 16.0f) - c0_196;
      f32 c0_205 = c0_174 * 2.0f;
      f32 c0_206 = c0_200 * c0_205;
      f32 c0_207 = c0_204 * c0_205;
      f32 c0_214 = c0_184 * ((c0_163 * c0_206) - (c0_162 * c0_207));
      f32 c0_215 = c0_184 * ((c0_158 * c0_207) - (c0_159 * c0_206));
      f32 c0_216 = c0_177 + c0_214;
      f32 c0_217 = c0_180 + c0_215;
      f32 c0_226 = ((c0_53 * c0_126) + (c0_54 * c0_127)) * c0_216;
      f32 c0_229 = ((c0_53 * c0_140) + (c0_54 * c0_141)) * c0_217;
      f32 c0_233 = c0_42 + ((c0_134 * c0_216) + (c0_148 * c0_217));
      f32 c0_234 = c0_52 + ((c0_135 * c0_216) + (c0_149 * c0_217));
      f32 c0_235 = (c0_56 + c0_61) + (c0_226 + c0_229);
      f32 c0_236 = -c0_32;
      bool c0_237 = 0.0f < c0_84;
      bool c0_239 = 0.0001f < ((c0_171 < c0_167 ? c0_171 : c0_167));
      bool c0_240 = c0_237 && c0_239;
      f32 c0_241 = c0_167 * 2.0f;
      f32 c0_242 = (1.0f < c0_241 ? 1.0f : c0_241);
      f32 c0_243 = c0_171 * 2.0f;
      f32 c0_244 = (1.0f < c0_243 ? 1.0f : c0_243);
      f32 c0_245 = 64.0f;
      f32 c0_246 = 64.0f;
      f32 c0_249 = c0_245 * ((c0_163 * c0_184) * 0.5f);
      f32 c0_254 = c0_246 * (0.0f - ((-(c0_159 * c0_184)) * 0.5f));
      f32 c0_255 = c0_245 * ((-(c0_162 * c0_184)) * 0.5f);
      f32 c0_256 = c0_246 * (0.0f - ((c0_158 * c0_184) * 0.5f));
      f32 c0_259 = (c0_249 * c0_249) + (c0_254 * c0_254);
      f32 c0_262 = (c0_255 * c0_255) + (c0_256 * c0_256);
      f32 c0_263 = (c0_259 < c0_262 ? c0_262 : c0_259);
      u32 c0_265 = asBits(((1.0f < c0_263 ? c0_263 : 1.0f)));
      f32 c0_268 = ((f32(i32(c0_265))) * 1.1920929e-7f) - 127.0f;
      f32 c0_270 = c0_268 - (floor(c0_268));
      f32 c0_274 = c0_268 + ((c0_270 * (1.0f - c0_270)) * 0.346f);
      f32 c0_275 = c0_274 * 0.5f;
      f32 c0_276 = scene.tint.x;
      f32 c0_277 = scene.tint.y;
      f32 c0_278 = scene.tint.z;
      f32 c0_279 = scene.tint.w;
      f32 c0_280 = (0.0f < c0_81 ? c0_81 : 0.0f);
      f32 c0_283 = ((c0_280 < 1.0f ? c0_280 : 1.0f)) * ((c0_276 < 1.0f ? c0_276 : 1.0f));
      f32 c0_287 = ((1.0f < c0_81 ? c0_81 : 1.0f)) * ((1.0f < c0_276 ? c0_276 : 1.0f));
      f32 c0_288 = (toTarget(c0_283, 1.0f)) * c0_287;
      f32 c0_289 = (0.0f < c0_82 ? c0_82 : 0.0f);
      f32 c0_292 = ((c0_289 < 1.0f ? c0_289 : 1.0f)) * ((c0_277 < 1.0f ? c0_277 : 1.0f));
      f32 c0_296 = ((1.0f < c0_82 ? c0_82 : 1.0f)) * ((1.0f < c0_277 ? c0_277 : 1.0f));
      f32 c0_297 = (toTarget(c0_292, 1.0f)) * c0_296;
      f32 c0_298 = (0.0f < c0_83 ? c0_83 : 0.0f);
      f32 c0_301 = ((c0_298 < 1.0f ? c0_298 : 1.0f)) * ((c0_278 < 1.0f ? c0_278 : 1.0f));
      f32 c0_305 = ((1.0f < c0_83 ? c0_83 : 1.0f)) * ((1.0f < c0_278 ? c0_278 : 1.0f));
      f32 c0_306 = (toTarget(c0_301, 1.0f)) * c0_305;
      f32 c0_307 = (0.0f < c0_84 ? c0_84 : 0.0f);
      f32 c0_310 = ((c0_307 < 1.0f ? c0_307 : 1.0f)) * ((c0_279 < 1.0f ? c0_279 : 1.0f));
      f32 c0_312 = c0_310 * ((65504.0f < c0_288 ? 65504.0f : c0_288));
      f32 c0_313 = (c0_312 < 65504.0f ? c0_312 : 65504.0f);
      f32 c0_315 = c0_310 * ((65504.0f < c0_297 ? 65504.0f : c0_297));
      f32 c0_316 = (c0_315 < 65504.0f ? c0_315 : 65504.0f);
      f32 c0_318 = c0_310 * ((65504.0f < c0_306 ? 65504.0f : c0_306));
      f32 c0_319 = (c0_318 < 65504.0f ? c0_318 : 65504.0f);
      f32 c0_320 = (0.000001f < c0_313 ? c0_313 : 0.000001f);
      f32 c0_321 = (c0_320 < c0_316 ? c0_316 : c0_320);
      f32 c0_322 = (c0_321 < c0_319 ? c0_319 : c0_321);
      f32 c0_323 = (c0_322 < c0_310 ? c0_310 : c0_322);
      f32 c0_324 = scene.shading[0].w;
      f32 c0_325 = scene.shading[1].x;
      f32 c0_326 = scene.shading[1].y;
      f32 c0_328 = c0_325 * (c0_236 - c0_324);
      f32 c0_329 = (0.0f < c0_328 ? c0_328 : 0.0f);
      f32 c0_330 = (c0_329 < 1.0f ? c0_329 : 1.0f);
      f32 c0_331 = c0_236 * c0_326;
      f32 c0_332 = c0_331 * c0_331;
      f32 c0_335 = c0_332 * ((c0_332 * 0.16666667f) + 0.5f);
      f32 c0_339 = 1.0f / ((c0_332 * (c0_335 + 1.0f)) + 1.0f);
      f32 c0_340 = c0_339 * c0_339;
      f32 c0_341 = c0_340 * c0_340;
      f32 c0_342 = c0_341 * c0_341;
      f32 c0_347 = (c0_330 * c0_330) * (3.0f - (c0_330 + c0_330));
      f32 c0_349 = (c0_342 * c0_342) * (1.0f - c0_347);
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
  f32 v0_11 = passed0.z;
  f32 v0_12 = passed0.w;
  f32 v0_13 = passed1.x;
  f32 v0_14 = passed1.y;
  f32 v0_15 = passed1.z;
  f32 v0_16 = passed1.w;
  f32 v0_17 = passed2.x;
  f32 v0_18 = passed2.y;
  f32 v0_19 = passed2.z;
  f32 v0_20 = passed2.w;
  f32 v0_21 = passed3.x;
  f32 v0_23 = ((1.0f - (abs(v0_0))) * v0_11) + 0.5f;
  f32 v0_24 = (0.0f < v0_23 ? v0_23 : 0.0f);
  f32 v0_27 = ((1.0f - (abs(v0_1))) * v0_12) + 0.5f;
  f32 v0_28 = (0.0f < v0_27 ? v0_27 : 0.0f);
  f32 v0_30 = ((v0_13 < v0_24 ? v0_13 : v0_24)) * ((v0_14 < v0_28 ? v0_14 : v0_28));
  vec4f v0_31 = textureLod(picture0, vec2f(v0_7, v0_9), v0_15);
  f32 v0_35 = v0_10 / v0_20;
  f32 v0_36 = (v0_31.a < v0_35 ? v0_35 : v0_31.a);
  f32 v0_45 = v0_21 * (v0_17 * (toTarget(v0_31.r, v0_36)));
  f32 v0_46 = v0_21 * (v0_18 * (toTarget(v0_31.g, v0_36)));
  f32 v0_47 = v0_21 * (v0_19 * (toTarget(v0_31.b, v0_36)));
  f32 v0_48 = v0_21 * (v0_16 * (toTarget(v0_31.a, v0_36)));
  vec4f color = vec4f(v0_45,v0_46,v0_47,v0_48) * v0_30;
  if (false || max(color.a, max(color.r, max(color.g, color.b))) <= 0.0) { discard; }

  color.a = min(1.0, max(color.r, max(color.g, color.b)));
  fragment = color;
}
