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
layout(location = 0) out uvec4 written[4];
void main() {
  uint entry = job.x + uint(number + 0.5) * 2u;
  uvec4 head = table(entry), tail = table(entry + 1u);
  uint slot = uint(gl_FragCoord.y) * 2048u + uint(gl_FragCoord.x);
  uint item = slot - head.z;
  vec4u uniforms0 = table(head.w + 0u);
  vec4u uniforms8 = table(head.w + 8u);
  vec4u span0 = table(tail.x + 0u);
  vec4u span1 = table(tail.x + 1u);
  vec4u span2 = table(tail.x + 2u);
  vec4u span3 = table(tail.x + 3u);
  vec4u span4 = table(tail.x + 4u);
  vec4u span5 = table(tail.x + 5u);
  vec4u span7 = table(tail.x + 7u);
  vec4u span6 = table(tail.x + 6u);
  vec4u record0 = vec4u(0u);
  vec4u record1 = vec4u(0u);
  vec4u record2 = vec4u(0u);
  vec4u record3 = vec4u(0u);
  vec4u record4 = vec4u(0u);
  vec4u record5 = vec4u(0u);
  vec4u record6 = vec4u(0u);
  vec4u record7 = vec4u(0u);
  vec4u record8 = vec4u(0u);
  vec4u record9 = vec4u(0u);
  vec4u record10 = vec4u(0u);
  vec4u record11 = vec4u(0u);
  vec4u record12 = vec4u(0u);
  vec4u record13 = vec4u(0u);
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
  f32 v0_50 = ((f32(i32(v0_1))) * 0.0078125f) + 1.0f;
  u32 v0_51 = span0.y;
  f32 v0_56 = (-(floor(((0.000001f - v0_25) * 60.0f)))) - 1.0f;
  f32 v0_57 = (v0_56 < 0.0f ? 0.0f : v0_56);
  u32 v0_60 = (asBits((v0_57 + 12582912.0f))) - 1262485504u;
  u32 v0_61 = v0_51 + v0_60;
  f32 v0_63 = v0_25 - (v0_57 * 0.016666668f);
  u32 v0_64 = uniforms0.x;
  u32 v0_65 = v0_64 ^ 1260920420u;
  u32 v0_68 = (v0_65 ^ (v0_65 >> 16u)) * 2146121005u;
  u32 v0_71 = (v0_68 ^ (v0_68 >> 15u)) * 2221713035u;
  u32 v0_75 = (v0_71 ^ (v0_71 >> 16u)) + (v0_20 * 2654435769u);
  u32 v0_78 = (v0_75 ^ (v0_75 >> 16u)) * 2146121005u;
  u32 v0_81 = (v0_78 ^ (v0_78 >> 15u)) * 2221713035u;
  u32 v0_83 = v0_81 ^ (v0_81 >> 16u);
  u32 v0_84 = v0_83 ^ 483390301u;
  u32 v0_87 = (v0_84 ^ (v0_84 >> 16u)) * 2146121005u;
  u32 v0_90 = (v0_87 ^ (v0_87 >> 15u)) * 2221713035u;
  f32 v0_94 = f32(i32(((v0_90 ^ (v0_90 >> 16u)) >> 8u)));
  u32 v0_96 = v0_83 ^ 3273485010u;
  u32 v0_99 = (v0_96 ^ (v0_96 >> 16u)) * 2146121005u;
  u32 v0_102 = (v0_99 ^ (v0_99 >> 15u)) * 2221713035u;
  f32 v0_106 = f32(i32(((v0_102 ^ (v0_102 >> 16u)) >> 8u)));
  u32 v0_108 = v0_83 ^ 2751843333u;
  u32 v0_111 = (v0_108 ^ (v0_108 >> 16u)) * 2146121005u;
  u32 v0_114 = (v0_111 ^ (v0_111 >> 15u)) * 2221713035u;
  f32 v0_118 = f32(i32(((v0_114 ^ (v0_114 >> 16u)) >> 8u)));
  f32 v0_119 = v0_118 * 5.9604645e-8f;
  f32 v0_121 = ((v0_94 * 5.9604645e-8f) * 2.0f) + (-1.0f);
  f32 v0_123 = 1.0f - (v0_121 * v0_121);
  f32 v0_125 = sqrt(((v0_123 < 0.0f ? 0.0f : v0_123)));
  f32 v0_126 = (v0_106 * 5.9604645e-8f) * 6.2831855f;
  f32 v0_128 = roundEven((v0_126 * 0.31830987f));
  f32 v0_132 = (v0_126 - (v0_128 * 3.140625f)) - (v0_128 * 0.0009676536f);
  f32 v0_133 = (v0_132 < (-1.6f) ? (-1.6f) : v0_132);
  f32 v0_134 = (1.6f < v0_133 ? 1.6f : v0_133);
  f32 v0_135 = v0_128 * 0.5f;
  f32 v0_139 = 1.0f - ((v0_135 - (floor(v0_135))) * 4.0f);
  f32 v0_140 = v0_134 * v0_134;
  f32 v0_144 = (v0_140 * (-0.0013888889f)) + 0.041666668f;
  f32 v0_146 = (v0_140 * (-2.755732e-7f)) + 0.000024801588f;
  f32 v0_147 = v0_140 * v0_140;
  f32 v0_149 = ((v0_140 * (-0.5f)) + 1.0f) + (v0_144 * v0_147);
  f32 v0_152 = v0_147 * v0_147;
  f32 v0_153 = (v0_146 + (v0_147 * 2.0876756e-9f)) * v0_152;
  f32 v0_160 = (v0_140 * (-0.0001984127f)) + 0.008333334f;
  f32 v0_162 = (v0_140 * (-2.5052108e-8f)) + 0.0000027557319f;
  f32 v0_164 = ((v0_140 * (-0.16666667f)) + 1.0f) + (v0_147 * v0_160);
  f32 v0_167 = (v0_134 * v0_139) * (v0_164 + (v0_152 * v0_162));
  f32 v0_168 = v0_125 * (v0_139 * (v0_149 + v0_153));
  f32 v0_169 = v0_125 * v0_167;
  f32 v0_170 = (v0_119 < 0.0f ? 0.0f : v0_119);
  u32 v0_171 = asBits(v0_170);
  f32 v0_174 = asFloat(((v0_171 & 8388607u) | 1065353216u));
  bool v0_175 = 1.4142135f < v0_174;
  f32 v0_177 = v0_174 * ((v0_175 ? 0.5f : 1.0f));
  f32 v0_181 = (f32(i32((v0_171 >> 23u)))) - ((v0_175 ? 126.0f : 127.0f));
  f32 v0_184 = (v0_177 - 1.0f) / (v0_177 + 1.0f);
  f32 v0_187 = v0_184 * v0_184;
  f32 v0_192 = v0_187 * v0_187;
  f32 v0_193 = ((v0_187 * 0.14285715f) + 0.2f) * v0_192;
  f32 v0_194 = ((v0_187 * 0.33333334f) + 1.0f) + v0_193;
  f32 v0_197 = v0_194 + ((v0_192 * v0_192) * 0.11111111f);
  f32 v0_199 = (v0_181 * 0.6931472f) + ((v0_184 * 2.0f) * v0_197);
  bool v0_200 = v0_170 == 0.0f;
  f32 v0_201 = sqrt(v0_170);
  f32 v0_202 = (v0_200 ? asFloat(4286578688u) : v0_201);
  bool v0_203 = 0.0f < v0_170;
  bool v0_204 = (asBits(v0_170) & 0x7f800000u) != 0x7f800000u;
  bool v0_205 = v0_203 && v0_204;
  f32 v0_207 = ((v0_205 ? v0_199 : v0_202)) * 0.33333334f;
  f32 v0_208 = v0_207 * 1.442695f;
  f32 v0_209 = (v0_208 < (-127.0f) ? (-127.0f) : v0_208);
  f32 v0_210 = (128.0f < v0_209 ? 128.0f : v0_209);
  f32 v0_211 = roundEven(v0_210);
  f32 v0_215 = asFloat(((asBits((v0_211 + 8388735.0f))) << 23u));
  f32 v0_216 = v0_210 - v0_211;
  f32 v0_223 = v0_216 * v0_216;
  f32 v0_224 = ((v0_216 * 0.05550411f) + 0.2402265f) * v0_223;
  f32 v0_227 = ((v0_216 * 0.0013333558f) + 0.009618129f) + (v0_223 * 0.0001540353f);
  f32 v0_230 = (((v0_216 * 0.6931472f) + 1.0f) + v0_224) + (v0_227 * (v0_223 * v0_223));
  f32 v0_231 = v0_215 * v0_230;
  bool v0_232 = v0_119 < 0.0f;
  f32 v0_234 = ((v0_232 ? 0.0f : v0_231)) * 0.01f;
  f32 v0_237 = v0_169 * v0_234;
  f32 v0_238 = (v0_168 * v0_234) + (-1.5f);
  f32 v0_239 = (v0_121 * v0_234) + 1.4f;
  f32 v0_245 = (v0_43 * v0_44) - (v0_41 * v0_46);
  f32 v0_255 = v0_38 * ((v0_42 * v0_46) - (v0_43 * v0_45));
  f32 v0_258 = v0_40 * ((v0_41 * v0_45) - (v0_42 * v0_44));
  f32 v0_260 = 1.0f / ((v0_255 + (v0_39 * v0_245)) + v0_258);
  u32 v0_261 = v0_83 ^ 1613203735u;
  u32 v0_264 = (v0_261 ^ (v0_261 >> 16u)) * 2146121005u;
  u32 v0_267 = (v0_264 ^ (v0_264 >> 15u)) * 2221713035u;
  f32 v0_271 = f32(i32(((v0_267 ^ (v0_267 >> 16u)) >> 8u)));
  f32 v0_274 = ((v0_271 * 5.9604645e-8f) * 1.5f) + 0.2f;
  f32 v0_278 = asFloat(span7.y);
  f32 v0_280 = quotient((v0_278 * 3.1415927f), 180.0f);
  f32 v0_282 = roundEven((v0_280 * 0.31830987f));
  f32 v0_286 = (v0_280 - (v0_282 * 3.140625f)) - (v0_282 * 0.0009676536f);
  f32 v0_287 = (v0_286 < (-1.6f) ? (-1.6f) : v0_286);
  f32 v0_288 = (1.6f < v0_287 ? 1.6f : v0_287);
  f32 v0_289 = v0_282 * 0.5f;
  f32 v0_293 = 1.0f - ((v0_289 - (floor(v0_289))) * 4.0f);
  f32 v0_294 = v0_288 * v0_288;
  f32 v0_298 = (v0_294 * (-0.0013888889f)) + 0.041666668f;
  f32 v0_300 = (v0_294 * (-2.755732e-7f)) + 0.000024801588f;
  f32 v0_301 = v0_294 * v0_294;
  f32 v0_303 = ((v0_294 * (-0.5f)) + 1.0f) + (v0_298 * v0_301);
  f32 v0_306 = v0_301 * v0_301;
  f32 v0_307 = (v0_300 + (v0_301 * 2.0876756e-9f)) * v0_306;
  f32 v0_314 = (v0_294 * (-0.0001984127f)) + 0.008333334f;
  f32 v0_316 = (v0_294 * (-2.5052108e-8f)) + 0.0000027557319f;
  f32 v0_318 = ((v0_294 * (-0.16666667f)) + 1.0f) + (v0_301 * v0_314);
  f32 v0_321 = (v0_288 * v0_293) * (v0_318 + (v0_306 * v0_316));
  u32 v0_322 = v0_83 ^ 3216677884u;
  u32 v0_325 = (v0_322 ^ (v0_322 >> 16u)) * 2146121005u;
  u32 v0_328 = (v0_325 ^ (v0_325 >> 15u)) * 2221713035u;
  f32 v0_332 = f32(i32(((v0_328 ^ (v0_328 >> 16u)) >> 8u)));
  f32 v0_335 = ((v0_332 * 5.9604645e-8f) * 3.0f) + 1.2f;
  f32 v0_338 = (v0_168 * v0_274) + ((v0_293 * (v0_303 + v0_307)) * v0_335);
  f32 v0_340 = asFloat(span5.w);
  f32 v0_341 = asFloat(span6.x);
  f32 v0_342 = asFloat(span6.y);
  f32 v0_343 = v0_338 + v0_340;
  f32 v0_344 = ((v0_121 * v0_274) + (v0_321 * v0_335)) + v0_341;
  f32 v0_345 = (v0_169 * v0_274) + v0_342;
  u32 v0_346 = v0_83 ^ 4013451445u;
  u32 v0_349 = (v0_346 ^ (v0_346 >> 16u)) * 2146121005u;
  u32 v0_352 = (v0_349 ^ (v0_349 >> 15u)) * 2221713035u;
  f32 v0_356 = f32(i32(((v0_352 ^ (v0_352 >> 16u)) >> 8u)));
  f32 v0_359 = ((v0_356 * 5.9604645e-8f) * 1.5f) + 0.6f;
  f32 v0_361 = ((v0_38 * v0_46) - (v0_40 * v0_44)) * (-9.8f);
  f32 v0_362 = ((v0_40 * v0_41) - (v0_38 * v0_43)) * (-9.8f);
  f32 v0_363 = v0_260 * (v0_245 * (-9.8f));
  f32 v0_364 = v0_260 * v0_361;
  f32 v0_365 = v0_260 * v0_362;
  bool v0_366 = 0.016665667f < v0_63;
  f32 v0_367 = (v0_366 ? 0.016666668f : v0_63);
  f32 v0_371 = v0_344 + (v0_343 + (v0_237 + (v0_238 + v0_239)));
  bool v0_374 = (asBits((v0_359 + (v0_345 + v0_371))) & 0x7f800000u) != 0x7f800000u;
  f32 v0_375 = (v0_359 < 0.0f ? 0.0f : v0_359);
  f32 v0_376 = (v0_374 ? v0_375 : (-1.0f));
  f32 v0_377 = 0.016666668f - v0_367;
  f32 v0_378 = (v0_377 < 0.0f ? 0.0f : v0_377);
  f32 v0_380 = (v0_376 * 0.99999976f) - 0.000001f;
  bool v0_381 = 0.0f < v0_380;
  f32 v0_382 = v0_378 * v0_378;
  f32 v0_383 = v0_378 * 0.4f;
  f32 v0_388 = ((v0_383 * (-0.16666667f)) + 0.5f) + ((v0_383 * v0_383) * 0.041666668f);
  f32 v0_389 = v0_382 * v0_388;
  f32 v0_391 = v0_378 - (v0_389 * 0.4f);
  f32 v0_395 = v0_238 + ((v0_343 * v0_391) + (v0_363 * v0_389));
  f32 v0_399 = v0_239 + ((v0_344 * v0_391) + (v0_364 * v0_389));
  f32 v0_403 = v0_237 + ((v0_345 * v0_391) + (v0_365 * v0_389));
  f32 v0_405 = (v0_381 ? v0_399 : v0_239);
  bool v0_407 = 0.0f < v0_239;
  f32 v0_409 = v0_239 / (v0_239 - v0_405);
  f32 v0_410 = (0.0f < v0_409 ? v0_409 : 0.0f);
  f32 v0_411 = (v0_410 < 1.0f ? v0_410 : 1.0f);
  f32 v0_412 = (v0_407 ? v0_411 : 0.0f);
  f32 v0_416 = v0_412 * (((v0_381 ? v0_395 : v0_238)) - v0_238);
  f32 v0_418 = v0_412 * (((v0_381 ? v0_403 : v0_237)) - v0_237);
  f32 v0_420 = v0_239 + (v0_412 * (v0_405 - v0_239));
  f32 v0_422 = v0_420 - v0_420;
  bool v0_423 = v0_405 < 0.0f;
  f32 v0_426 = (abs((v0_238 + v0_416))) + (abs(v0_422));
  f32 v0_429 = (v0_426 + (abs((v0_237 + v0_418)))) + 1.0f;
  f32 v0_431 = v0_422 + (v0_429 * 0.000001f);
  f32 v0_432 = asFloat(uniforms8.z);
  u32 v0_433 = v0_83 ^ 2438354167u;
  u32 v0_436 = (v0_433 ^ (v0_433 >> 16u)) * 2146121005u;
  u32 v0_439 = (v0_436 ^ (v0_436 >> 15u)) * 2221713035u;
  f32 v0_443 = f32(i32(((v0_439 ^ (v0_439 >> 16u)) >> 8u)));
  f32 v0_446 = ((v0_443 * 5.9604645e-8f) * 0.4f) + 0.7f;
  bool v0_448 = v0_381 && v0_423;
  f32 v0_450 = (v0_239 - v0_431) - 0.000001f;
  f32 v0_451 = (v0_450 < 0.0f ? 0.0f : v0_450);
  f32 v0_455 = ((v0_399 - v0_431) - v0_451) - (v0_344 * v0_378);
  f32 v0_456 = v0_455 / v0_382;
  f32 v0_460 = (v0_344 * v0_344) - (v0_451 * (v0_456 * 4.0f));
  f32 v0_462 = sqrt(((v0_460 < 0.0f ? 0.0f : v0_460)));
  bool v0_463 = v0_344 < 0.0f;
  f32 v0_466 = (v0_451 * 2.0f) / (v0_462 - v0_344);
  f32 v0_469 = (v0_344 + v0_462) / (v0_456 * (-2.0f));
  f32 v0_470 = (v0_463 ? v0_466 : v0_469);
  f32 v0_471 = (0.0f < v0_470 ? v0_470 : 0.0f);
  f32 v0_472 = (v0_471 < v0_378 ? v0_471 : v0_378);
  f32 v0_476 = v0_472 / v0_378;
  f32 v0_477 = (0.0f < v0_476 ? v0_476 : 0.0f);
  f32 v0_478 = (v0_477 < v0_412 ? v0_477 : v0_412);
  f32 v0_482 = v0_238 + ((v0_395 - v0_238) * v0_478);
  f32 v0_483 = v0_239 + ((v0_399 - v0_239) * v0_478);
  f32 v0_484 = v0_237 + ((v0_403 - v0_237) * v0_478);
  f32 v0_486 = v0_483 - (v0_483 - v0_431);
  f32 v0_488 = v0_472 * 0.4f;
  f32 v0_493 = ((v0_488 * (-0.16666667f)) + 0.5f) + ((v0_488 * v0_488) * 0.041666668f);
  f32 v0_496 = v0_472 - (((v0_472 * v0_472) * v0_493) * 0.4f);
  f32 v0_498 = 1.0f - (v0_496 * 0.4f);
  f32 v0_506 = (v0_344 * v0_498) + (v0_364 * v0_496);
  f32 v0_508 = -v0_364;
  f32 v0_509 = (v0_508 < 0.0f ? 0.0f : v0_508);
  f32 v0_510 = v0_509 * 0.016666668f;
  f32 v0_512 = (v0_510 * 1.5f) + 0.000001f;
  f32 v0_513 = -v0_506;
  bool v0_514 = v0_512 < v0_513;
  f32 v0_515 = (v0_432 * v0_446) * v0_513;
  f32 v0_516 = (v0_506 < v0_515 ? v0_515 : v0_506);
  bool v0_517 = v0_516 < v0_510;
  f32 v0_519 = (v0_514 ? 0.75f : 1.0f);
  f32 v0_520 = ((v0_343 * v0_498) + (v0_363 * v0_496)) * v0_519;
  f32 v0_521 = (v0_506 - v0_506) * v0_519;
  f32 v0_522 = ((v0_345 * v0_498) + (v0_365 * v0_496)) * v0_519;
  f32 v0_523 = v0_378 - v0_472;
  f32 v0_524 = (v0_523 < 0.000001f ? 0.000001f : v0_523);
  f32 v0_525 = v0_364 + v0_509;
  f32 v0_529 = v0_520 + (v0_363 * v0_524);
  f32 v0_530 = v0_521 + (v0_524 * v0_525);
  f32 v0_531 = v0_522 + (v0_365 * v0_524);
  f32 v0_532 = 1.0f / v0_524;
  f32 v0_538 = ((v0_529 * v0_529) + (v0_530 * v0_530)) + (v0_531 * v0_531);
  f32 v0_539 = sqrt(v0_538);
  f32 v0_541 = (v0_509 * 0.25f) / ((v0_539 < 1e-9f ? 1e-9f : v0_539));
  f32 v0_542 = (v0_541 < v0_532 ? v0_541 : v0_532);
  f32 v0_544 = v0_521 + ((v0_517 ? 0.0f : v0_516));
  f32 v0_548 = v0_363 - (v0_529 * v0_542);
  f32 v0_549 = v0_525 - (v0_530 * v0_542);
  f32 v0_550 = v0_365 - (v0_531 * v0_542);
  f32 v0_551 = (v0_517 ? v0_548 : v0_363);
  f32 v0_552 = (v0_517 ? v0_549 : v0_364);
  f32 v0_553 = (v0_517 ? v0_550 : v0_365);
  bool v0_554 = v0_472 < v0_380;
  bool v0_555 = v0_448 && v0_554;
  f32 v0_556 = (v0_555 ? v0_472 : 1.0f);
  f32 v0_557 = (v0_555 ? v0_482 : v0_238);
  f32 v0_558 = (v0_555 ? v0_486 : v0_239);
  f32 v0_559 = (v0_555 ? v0_484 : v0_237);
  f32 v0_560 = (v0_555 ? v0_520 : v0_343);
  f32 v0_561 = (v0_555 ? v0_544 : v0_344);
  f32 v0_562 = (v0_555 ? v0_522 : v0_345);
  bool v0_563 = v0_514 && v0_555;
  f32 v0_564 = (v0_563 ? v0_472 : 1.0f);
  f32 v0_565 = (v0_563 ? v0_482 : v0_238);
  f32 v0_566 = (v0_563 ? v0_486 : v0_239);
  f32 v0_567 = (v0_563 ? v0_484 : v0_237);
  f32 v0_569 = (v0_555 ? v0_551 : v0_363);
  f32 v0_570 = (v0_555 ? v0_552 : v0_364);
  f32 v0_571 = (v0_555 ? v0_553 : v0_365);
  f32 v0_572 = v0_378 - ((v0_555 ? v0_472 : 0.0f));
  f32 v0_574 = v0_572 * 0.4f;
  f32 v0_579 = ((v0_574 * (-0.16666667f)) + 0.5f) + ((v0_574 * v0_574) * 0.041666668f);
  f32 v0_580 = (v0_572 * v0_572) * v0_579;
  f32 v0_582 = v0_572 - (v0_580 * 0.4f);
  f32 v0_584 = 1.0f - (v0_582 * 0.4f);
  f32 v0_588 = v0_557 + ((v0_560 * v0_582) + (v0_569 * v0_580));
  f32 v0_592 = v0_558 + ((v0_561 * v0_582) + (v0_570 * v0_580));
  f32 v0_596 = v0_559 + ((v0_562 * v0_582) + (v0_571 * v0_580));
  f32 v0_603 = (v0_560 * v0_584) + (v0_569 * v0_582);
  f32 v0_604 = (v0_561 * v0_584) + (v0_570 * v0_582);
  f32 v0_605 = (v0_562 * v0_584) + (v0_571 * v0_582);
  bool v0_606 = v0_564 < 1.0f;
  f32 v0_607 = (v0_606 ? 1.0f : 0.0f);
  f32 v0_608 = v0_367 + v0_564;
  f32 v0_609 = (0.016666668f < v0_608 ? 0.016666668f : v0_608);
  f32 v0_610 = (v0_606 ? v0_609 : (-1.0f));
  bool v0_611 = 0.0f < v0_376;
  f32 v0_615 = v0_604 + (v0_603 + (v0_596 + (v0_588 + v0_592)));
  f32 v0_619 = v0_365 + (v0_364 + (v0_363 + (v0_605 + v0_615)));
  bool v0_621 = (asBits((v0_619 + 0.4f)) & 0x7f800000u) != 0x7f800000u;
  bool v0_622 = !v0_621;
  bool v0_623 = v0_611 && v0_622;
  f32 v0_624 = (v0_623 ? (-1.0f) : v0_376);
  u32 v0_625 = v0_83 ^ 124241845u;
  u32 v0_628 = (v0_625 ^ (v0_625 >> 16u)) * 2146121005u;
  u32 v0_631 = (v0_628 ^ (v0_628 >> 15u)) * 2221713035u;
  f32 v0_635 = f32(i32(((v0_631 ^ (v0_631 >> 16u)) >> 8u)));
  f32 v0_638 = ((v0_635 * 5.9604645e-8f) * 0.022f) + 0.02f;
  record0.x = asBits(v0_238);
  record0.y = asBits(v0_239);
  record0.z = asBits(v0_237);
  record0.w = asBits(v0_343);
  record1.x = asBits(v0_344);
  record1.y = asBits(v0_345);
  record1.z = asBits(v0_607);
  record1.w = asBits(v0_610);
  record2.x = asBits(v0_565);
  record2.y = asBits(v0_566);
  record2.z = asBits(v0_567);
  record2.w = asBits(v0_557);
  record3.x = asBits(v0_558);
  record3.y = asBits(v0_559);
  record3.z = asBits(v0_560);
  record3.w = asBits(v0_561);
  record4.x = asBits(v0_562);
  record4.y = asBits(v0_556);
  record4.z = asBits(v0_588);
  record4.w = asBits(v0_592);
  record5.x = asBits(v0_596);
  record5.y = asBits(v0_603);
  record5.z = asBits(v0_604);
  record5.w = asBits(v0_605);
  record6.x = asBits(v0_378);
  record6.y = asBits(v0_624);
  record6.z = asBits(v0_343);
  record6.w = asBits(v0_344);
  record7.x = asBits(v0_345);
  record7.y = v0_61;
  record7.z = asBits(v0_363);
  record7.w = asBits(v0_364);
  record8.x = asBits(v0_365);
  record8.y = asBits(v0_367);
  record8.z = asBits(v0_446);
  record8.w = asBits(v0_512);
  record9.x = v0_20;
  record9.y = asBits(v0_35);
  record9.z = asBits(v0_36);
  record9.w = asBits(v0_37);
  record10.x = asBits(v0_38);
  record10.y = asBits(v0_39);
  record10.z = asBits(v0_40);
  record10.w = asBits(v0_41);
  record11.x = asBits(v0_42);
  record11.y = asBits(v0_43);
  record11.z = asBits(v0_44);
  record11.w = asBits(v0_45);
  record12.x = asBits(v0_46);
  record12.y = asBits(v0_47);
  record12.z = asBits(v0_50);
  record12.w = asBits(v0_359);
  record13.x = asBits(v0_638);
  vec4u result0 = record0;
  vec4u result1 = record1;
  vec4u result2 = record2;
  vec4u result3 = record3;
  vec4u result4 = record4;
  vec4u result5 = record5;
  vec4u result6 = record6;
  vec4u result7 = record7;
  vec4u result8 = record8;
  vec4u result9 = record9;
  vec4u result10 = record10;
  vec4u result11 = record11;
  vec4u result12 = record12;
  vec4u result13 = record13;
  written[0] = result0;
  written[1] = result1;
  written[2] = result2;
  written[3] = result3;
  if (target.z == 1) written[0] = result4;
  if (target.z == 1) written[1] = result5;
  if (target.z == 1) written[2] = result6;
  if (target.z == 1) written[3] = result7;
  if (target.z == 2) written[0] = result8;
  if (target.z == 2) written[1] = result9;
  if (target.z == 2) written[2] = result10;
  if (target.z == 2) written[3] = result11;
  if (target.z == 3) written[0] = result12;
  if (target.z == 3) written[1] = result13;
}

// ==== sparks: step ====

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

  vec4u record1 = texelFetch(recordMoving, ivec3(placeOf(slot), 1), 0);
  vec4u record4 = texelFetch(recordMoving, ivec3(placeOf(slot), 4), 0);
  vec4u record5 = texelFetch(recordMoving, ivec3(placeOf(slot), 5), 0);
  vec4u record6 = texelFetch(recordMoving, ivec3(placeOf(slot), 6), 0);
  vec4u record7 = texelFetch(recordMoving, ivec3(placeOf(slot), 7), 0);
  vec4u record8 = texelFetch(recordFixed, ivec3(placeOf(slot), 0), 0);
  vec4u record0 = texelFetch(recordMoving, ivec3(placeOf(slot), 0), 0);
  vec4u record2 = texelFetch(recordMoving, ivec3(placeOf(slot), 2), 0);
  vec4u record3 = texelFetch(recordMoving, ivec3(placeOf(slot), 3), 0);
  for (u32 turn = job.z; turn < min(job.w, tail.x); turn++) {
    vec4u row = table(head.w + min(turn, tail.y));
    vec4u uniforms8 = table(row.x + 8u);
    if (turn >= row.z) {
      u32 argument = row.y + turn;
      f32 v0_0 = asFloat(uniforms8.z);
      u32 v0_1 = argument;
      f32 v0_2 = asFloat(record1.z);
      f32 v0_3 = asFloat(record4.z);
      f32 v0_4 = asFloat(record4.w);
      f32 v0_5 = asFloat(record5.x);
      f32 v0_6 = asFloat(record5.y);
      f32 v0_7 = asFloat(record5.z);
      f32 v0_8 = asFloat(record5.w);
      f32 v0_9 = asFloat(record6.y);
      f32 v0_10 = asFloat(record6.z);
      f32 v0_11 = asFloat(record6.w);
      f32 v0_12 = asFloat(record7.x);
      u32 v0_13 = record7.y;
      f32 v0_14 = asFloat(record7.z);
      f32 v0_15 = asFloat(record7.w);
      f32 v0_16 = asFloat(record8.x);
      f32 v0_17 = asFloat(record8.y);
      f32 v0_18 = asFloat(record8.z);
      f32 v0_19 = asFloat(record8.w);
      f32 v0_21 = -v0_15;
      f32 v0_22 = (v0_21 < 0.0f ? 0.0f : v0_21);
      f32 v0_24 = v0_15 + v0_22;
      f32 v0_27 = f32(i32((v0_1 - v0_13)));
      bool v0_28 = 0.0f < v0_27;
      f32 v0_31 = (v0_27 * 0.016666668f) + (0.0f - v0_17);
      f32 v0_34 = ((v0_9 * 0.99999976f) - 0.000001f) - v0_31;
      bool v0_35 = 0.0f < v0_34;
      f32 v0_38 = (v0_6 * 0.016611235f) + (v0_14 * 0.00013858076f);
      f32 v0_39 = v0_3 + v0_38;
      f32 v0_42 = (v0_7 * 0.016611235f) + (v0_15 * 0.00013858076f);
      f32 v0_43 = v0_4 + v0_42;
      f32 v0_46 = (v0_8 * 0.016611235f) + (v0_16 * 0.00013858076f);
      f32 v0_47 = v0_5 + v0_46;
      f32 v0_49 = (v0_35 ? v0_43 : v0_4);
      bool v0_51 = 0.0f < v0_4;
      f32 v0_53 = v0_4 / (v0_4 - v0_49);
      f32 v0_54 = (0.0f < v0_53 ? v0_53 : 0.0f);
      f32 v0_55 = (v0_54 < 1.0f ? v0_54 : 1.0f);
      f32 v0_56 = (v0_51 ? v0_55 : 0.0f);
      f32 v0_60 = v0_56 * (((v0_35 ? v0_39 : v0_3)) - v0_3);
      f32 v0_62 = v0_56 * (((v0_35 ? v0_47 : v0_5)) - v0_5);
      f32 v0_64 = v0_4 + (v0_56 * (v0_49 - v0_4));
      f32 v0_66 = v0_64 - v0_64;
      bool v0_67 = v0_49 < 0.0f;
      f32 v0_72 = ((abs((v0_3 + v0_60))) + (abs(v0_66))) + (abs((v0_5 + v0_62)));
      f32 v0_75 = v0_66 + ((v0_72 + 1.0f) * 0.000001f);
      bool v0_76 = v0_35 && v0_67;
      f32 v0_78 = (v0_4 - v0_75) - 0.000001f;
      f32 v0_79 = (v0_78 < 0.0f ? 0.0f : v0_78);
      f32 v0_83 = ((v0_43 - v0_75) - v0_79) - (v0_7 * 0.016666668f);
      f32 v0_84 = v0_83 / 0.00027777778f;
      f32 v0_85 = v0_7 * v0_7;
      f32 v0_88 = v0_85 - (v0_79 * (v0_84 * 4.0f));
      f32 v0_90 = sqrt(((v0_88 < 0.0f ? 0.0f : v0_88)));
      bool v0_91 = v0_7 < 0.0f;
      f32 v0_94 = (v0_79 * 2.0f) / (v0_90 - v0_7);
      f32 v0_97 = (v0_7 + v0_90) / (v0_84 * (-2.0f));
      f32 v0_98 = (v0_91 ? v0_94 : v0_97);
      f32 v0_99 = (0.0f < v0_98 ? v0_98 : 0.0f);
      f32 v0_100 = (v0_99 < 0.016666668f ? v0_99 : 0.016666668f);
      f32 v0_104 = v0_100 / 0.016666668f;
      f32 v0_105 = (0.0f < v0_104 ? v0_104 : 0.0f);
      f32 v0_106 = (v0_105 < v0_56 ? v0_105 : v0_56);
      f32 v0_110 = v0_3 + ((v0_39 - v0_3) * v0_106);
      f32 v0_111 = v0_4 + ((v0_43 - v0_4) * v0_106);
      f32 v0_112 = v0_5 + ((v0_47 - v0_5) * v0_106);
      f32 v0_114 = v0_111 - (v0_111 - v0_75);
      f32 v0_116 = v0_100 * 0.4f;
      f32 v0_121 = ((v0_116 * (-0.16666667f)) + 0.5f) + ((v0_116 * v0_116) * 0.041666668f);
      f32 v0_124 = v0_100 - (((v0_100 * v0_100) * v0_121) * 0.4f);
      f32 v0_126 = 1.0f - (v0_124 * 0.4f);
      f32 v0_134 = (v0_7 * v0_126) + (v0_15 * v0_124);
      f32 v0_136 = -v0_134;
      bool v0_137 = v0_19 < v0_136;
      f32 v0_138 = (v0_0 * v0_18) * v0_136;
      f32 v0_139 = (v0_134 < v0_138 ? v0_138 : v0_134);
      bool v0_140 = v0_139 < (v0_22 * 0.016666668f);
      f32 v0_142 = (v0_137 ? 0.75f : 1.0f);
      f32 v0_143 = ((v0_6 * v0_126) + (v0_14 * v0_124)) * v0_142;
      f32 v0_144 = (v0_134 - v0_134) * v0_142;
      f32 v0_145 = ((v0_8 * v0_126) + (v0_16 * v0_124)) * v0_142;
      f32 v0_146 = 0.016666668f - v0_100;
      f32 v0_147 = (v0_146 < 0.000001f ? 0.000001f : v0_146);
      f32 v0_151 = v0_143 + (v0_14 * v0_147);
      f32 v0_152 = v0_144 + (v0_24 * v0_147);
      f32 v0_153 = v0_145 + (v0_16 * v0_147);
      f32 v0_154 = 1.0f / v0_147;
      f32 v0_159 = ((v0_151 * v0_151) + (v0_152 * v0_152)) + (v0_153 * v0_153);
      f32 v0_160 = sqrt(v0_159);
      f32 v0_162 = (v0_22 * 0.25f) / ((v0_160 < 1e-9f ? 1e-9f : v0_160));
      f32 v0_163 = (v0_162 < v0_154 ? v0_162 : v0_154);
      f32 v0_165 = v0_144 + ((v0_140 ? 0.0f : v0_139));
      f32 v0_169 = v0_14 - (v0_151 * v0_163);
      f32 v0_170 = v0_24 - (v0_152 * v0_163);
      f32 v0_171 = v0_16 - (v0_153 * v0_163);
      f32 v0_172 = (v0_140 ? v0_169 : v0_14);
      f32 v0_173 = (v0_140 ? v0_170 : v0_15);
      f32 v0_174 = (v0_140 ? v0_171 : v0_16);
      bool v0_175 = v0_100 < v0_34;
      bool v0_176 = v0_76 && v0_175;
      f32 v0_177 = (v0_176 ? v0_100 : 1.0f);
      f32 v0_178 = (v0_176 ? v0_110 : v0_3);
      f32 v0_179 = (v0_176 ? v0_114 : v0_4);
      f32 v0_180 = (v0_176 ? v0_112 : v0_5);
      f32 v0_181 = (v0_176 ? v0_143 : v0_6);
      f32 v0_182 = (v0_176 ? v0_165 : v0_7);
      f32 v0_183 = (v0_176 ? v0_145 : v0_8);
      bool v0_184 = v0_137 && v0_176;
      f32 v0_185 = (v0_184 ? v0_100 : 1.0f);
      f32 v0_186 = (v0_184 ? v0_110 : v0_3);
      f32 v0_187 = (v0_184 ? v0_114 : v0_4);
      f32 v0_188 = (v0_184 ? v0_112 : v0_5);
      f32 v0_190 = (v0_176 ? v0_172 : v0_14);
      f32 v0_191 = (v0_176 ? v0_173 : v0_15);
      f32 v0_192 = (v0_176 ? v0_174 : v0_16);
      f32 v0_193 = 0.016666668f - ((v0_176 ? v0_100 : 0.0f));
      f32 v0_195 = v0_193 * 0.4f;
      f32 v0_200 = ((v0_195 * (-0.16666667f)) + 0.5f) + ((v0_195 * v0_195) * 0.041666668f);
      f32 v0_201 = (v0_193 * v0_193) * v0_200;
      f32 v0_203 = v0_193 - (v0_201 * 0.4f);
      f32 v0_205 = 1.0f - (v0_203 * 0.4f);
      f32 v0_209 = v0_178 + ((v0_181 * v0_203) + (v0_190 * v0_201));
      f32 v0_213 = v0_179 + ((v0_182 * v0_203) + (v0_191 * v0_201));
      f32 v0_217 = v0_180 + ((v0_183 * v0_203) + (v0_192 * v0_201));
      f32 v0_224 = (v0_181 * v0_205) + (v0_190 * v0_203);
      f32 v0_225 = (v0_182 * v0_205) + (v0_191 * v0_203);
      f32 v0_226 = (v0_183 * v0_205) + (v0_192 * v0_203);
      bool v0_227 = v0_185 < 1.0f;
      f32 v0_229 = v0_2 + ((v0_227 ? 1.0f : 0.0f));
      f32 v0_230 = (0.016666668f < v0_185 ? 0.016666668f : v0_185);
      f32 v0_231 = (v0_227 ? v0_230 : (-1.0f));
      bool v0_232 = v0_31 < v0_9;
      f32 v0_236 = v0_225 + (v0_224 + (v0_217 + (v0_209 + v0_213)));
      f32 v0_240 = v0_16 + (v0_15 + (v0_14 + (v0_226 + v0_236)));
      bool v0_242 = (asBits((v0_240 + 0.4f)) & 0x7f800000u) != 0x7f800000u;
      bool v0_243 = !v0_242;
      bool v0_244 = v0_232 && v0_243;
      f32 v0_245 = (v0_244 ? (-1.0f) : v0_9);
      f32 v0_250 = ((v0_10 * v0_10) + (v0_11 * v0_11)) + (v0_12 * v0_12);
      f32 v0_254 = (v0_85 + (v0_6 * v0_6)) + (v0_8 * v0_8);
      f32 v0_255 = v0_250 / v0_254;
      f32 v0_257 = sqrt(((1.0f < v0_255 ? v0_255 : 1.0f)));
      f32 v0_258 = v0_6 * v0_257;
      f32 v0_259 = v0_7 * v0_257;
      f32 v0_260 = v0_8 * v0_257;
      bool v0_262 = (v0_250 * 1e-8f) < v0_254;
      f32 v0_263 = (v0_262 ? v0_258 : v0_10);
      f32 v0_264 = (v0_262 ? v0_259 : v0_11);
      f32 v0_265 = (v0_262 ? v0_260 : v0_12);
      if (v0_28) {
        record0.x = asBits(v0_3);
        record0.y = asBits(v0_4);
        record0.z = asBits(v0_5);
        record0.w = asBits(v0_6);
        record1.x = asBits(v0_7);
        record1.y = asBits(v0_8);
        record1.z = asBits(v0_229);
        record1.w = asBits(v0_231);
        record2.x = asBits(v0_186);
        record2.y = asBits(v0_187);
        record2.z = asBits(v0_188);
        record2.w = asBits(v0_178);
        record3.x = asBits(v0_179);
        record3.y = asBits(v0_180);
        record3.z = asBits(v0_181);
        record3.w = asBits(v0_182);
        record4.x = asBits(v0_183);
        record4.y = asBits(v0_177);
        record4.z = asBits(v0_209);
        record4.w = asBits(v0_213);
        record5.x = asBits(v0_217);
        record5.y = asBits(v0_224);
        record5.z = asBits(v0_225);
        record5.w = asBits(v0_226);
        record6.x = asBits(0.016666668f);
        record6.y = asBits(v0_245);
        record6.z = asBits(v0_263);
        record6.w = asBits(v0_264);
        record7.x = asBits(v0_265);
      }
    }
  }
  vec4u result0 = record0;
  vec4u result1 = record1;
  vec4u result2 = record2;
  vec4u result3 = record3;
  vec4u result4 = record4;
  vec4u result5 = record5;
  vec4u result6 = record6;
  vec4u result7 = record7;
  written[0] = result0;
  written[1] = result1;
  written[2] = result2;
  written[3] = result3;
  if (target.z == 1) written[0] = result4;
  if (target.z == 1) written[1] = result5;
  if (target.z == 1) written[2] = result6;
  if (target.z == 1) written[3] = result7;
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

out vec4 passed0,passed1,passed2,passed3,passed4;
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
  passed4 = vec4(0.0);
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
    vec4u uniforms7 = table(head.w + 7u);

    vec4u record0 = texelFetch(recordMoving, ivec3(placeOf(slot), 0), 0);
    vec4u record1 = texelFetch(recordMoving, ivec3(placeOf(slot), 1), 0);
    vec4u record2 = texelFetch(recordMoving, ivec3(placeOf(slot), 2), 0);
    vec4u record3 = texelFetch(recordMoving, ivec3(placeOf(slot), 3), 0);
    vec4u record4 = texelFetch(recordMoving, ivec3(placeOf(slot), 4), 0);
    vec4u record5 = texelFetch(recordMoving, ivec3(placeOf(slot), 5), 0);
    vec4u record6 = texelFetch(recordMoving, ivec3(placeOf(slot), 6), 0);
    vec4u record7 = texelFetch(recordMoving, ivec3(placeOf(slot), 7), 0);
    vec4u record8 = texelFetch(recordFixed, ivec3(placeOf(slot), 0), 0);
    vec4u record9 = texelFetch(recordFixed, ivec3(placeOf(slot), 1), 0);
    vec4u record10 = texelFetch(recordFixed, ivec3(placeOf(slot), 2), 0);
    vec4u record11 = texelFetch(recordFixed, ivec3(placeOf(slot), 3), 0);
    vec4u record12 = texelFetch(recordFixed, ivec3(placeOf(slot), 4), 0);
    vec4u record13 = texelFetch(recordFixed, ivec3(placeOf(slot), 5), 0);
    u32 v0_0 = uniforms0.y;
    f32 v0_1 = asFloat(uniforms0.w);
    f32 v0_2 = asFloat(record0.x);
    f32 v0_3 = asFloat(record0.y);
    f32 v0_4 = asFloat(record0.z);
    f32 v0_5 = asFloat(record0.w);
    f32 v0_6 = asFloat(record1.x);
    f32 v0_7 = asFloat(record1.y);
    f32 v0_8 = asFloat(record2.w);
    f32 v0_9 = asFloat(record3.x);
    f32 v0_10 = asFloat(record3.y);
    f32 v0_11 = asFloat(record3.z);
    f32 v0_12 = asFloat(record3.w);
    f32 v0_13 = asFloat(record4.x);
    f32 v0_14 = asFloat(record4.y);
    f32 v0_15 = asFloat(record4.z);
    f32 v0_16 = asFloat(record4.w);
    f32 v0_17 = asFloat(record5.x);
    f32 v0_18 = asFloat(record5.y);
    f32 v0_19 = asFloat(record5.z);
    f32 v0_20 = asFloat(record5.w);
    f32 v0_21 = asFloat(record6.x);
    f32 v0_22 = asFloat(record6.y);
    f32 v0_23 = asFloat(record6.z);
    f32 v0_24 = asFloat(record6.w);
    f32 v0_25 = asFloat(record7.x);
    u32 v0_26 = record7.y;
    f32 v0_27 = asFloat(record7.z);
    f32 v0_28 = asFloat(record7.w);
    f32 v0_29 = asFloat(record8.x);
    f32 v0_30 = asFloat(record8.y);
    f32 v0_31 = asFloat(record9.y);
    f32 v0_32 = asFloat(record9.z);
    f32 v0_33 = asFloat(record9.w);
    f32 v0_34 = asFloat(record10.x);
    f32 v0_35 = asFloat(record10.y);
    f32 v0_36 = asFloat(record10.z);
    f32 v0_37 = asFloat(record10.w);
    f32 v0_38 = asFloat(record11.x);
    f32 v0_39 = asFloat(record11.y);
    f32 v0_40 = asFloat(record11.z);
    f32 v0_41 = asFloat(record11.w);
    f32 v0_42 = asFloat(record12.x);
    f32 v0_43 = asFloat(record12.y);
    f32 v0_44 = asFloat(record12.w);
    f32 v0_45 = asFloat(record13.x);
    f32 v0_50 = (f32(i32((v0_0 - v0_26)))) * 0.016666668f;
    f32 v0_52 = v0_50 + (v0_1 - v0_30);
    f32 v0_53 = (v0_52 < 0.0f ? 0.0f : v0_52);
    f32 v0_54 = (v0_1 < v0_53 ? v0_1 : v0_53);
    f32 v0_56 = v0_54 * 0.4f;
    f32 v0_61 = ((v0_56 * (-0.16666667f)) + 0.5f) + ((v0_56 * v0_56) * 0.041666668f);
    f32 v0_62 = (v0_54 * v0_54) * v0_61;
    f32 v0_64 = v0_54 - (v0_62 * 0.4f);
    f32 v0_66 = 1.0f - (v0_64 * 0.4f);
    f32 v0_70 = v0_2 + ((v0_5 * v0_64) + (v0_27 * v0_62));
    f32 v0_74 = v0_3 + ((v0_6 * v0_64) + (v0_28 * v0_62));
    f32 v0_78 = v0_4 + ((v0_7 * v0_64) + (v0_29 * v0_62));
    f32 v0_85 = (v0_5 * v0_66) + (v0_27 * v0_64);
    f32 v0_86 = (v0_6 * v0_66) + (v0_28 * v0_64);
    f32 v0_87 = (v0_7 * v0_66) + (v0_29 * v0_64);
    f32 v0_90 = (v0_54 - v0_14) / (v0_21 - v0_14);
    f32 v0_91 = (0.0f < v0_90 ? v0_90 : 0.0f);
    f32 v0_92 = (v0_91 < 1.0f ? v0_91 : 1.0f);
    bool v0_93 = v0_54 < v0_14;
    f32 v0_96 = v0_8 + (v0_92 * (v0_15 - v0_8));
    f32 v0_99 = v0_9 + (v0_92 * (v0_16 - v0_9));
    f32 v0_102 = v0_10 + (v0_92 * (v0_17 - v0_10));
    f32 v0_105 = v0_11 + (v0_92 * (v0_18 - v0_11));
    f32 v0_108 = v0_12 + (v0_92 * (v0_19 - v0_12));
    f32 v0_111 = v0_13 + (v0_92 * (v0_20 - v0_13));
    f32 v0_112 = (v0_93 ? v0_70 : v0_96);
    f32 v0_113 = (v0_93 ? v0_74 : v0_99);
    f32 v0_114 = (v0_93 ? v0_78 : v0_102);
    f32 v0_115 = (v0_93 ? v0_85 : v0_105);
    f32 v0_116 = (v0_93 ? v0_86 : v0_108);
    f32 v0_117 = (v0_93 ? v0_87 : v0_111);
    f32 v0_130 = (v0_40 * v0_114) + ((v0_34 * v0_112) + (v0_37 * v0_113));
    f32 v0_131 = (v0_41 * v0_114) + ((v0_35 * v0_112) + (v0_38 * v0_113));
    f32 v0_132 = (v0_42 * v0_114) + ((v0_36 * v0_112) + (v0_39 * v0_113));
    f32 v0_136 = v0_31 + (v0_43 * v0_130);
    f32 v0_137 = v0_32 + (v0_43 * v0_131);
    f32 v0_138 = v0_33 + (v0_43 * v0_132);
    f32 v0_151 = (v0_40 * v0_117) + ((v0_34 * v0_115) + (v0_37 * v0_116));
    f32 v0_152 = (v0_41 * v0_117) + ((v0_35 * v0_115) + (v0_38 * v0_116));
    f32 v0_153 = (v0_42 * v0_117) + ((v0_36 * v0_115) + (v0_39 * v0_116));
    f32 v0_154 = v0_43 * v0_151;
    f32 v0_155 = v0_43 * v0_152;
    f32 v0_156 = v0_43 * v0_153;
    f32 v0_157 = quotient(v0_53, v0_44);
    f32 v0_161 = v0_43 * (v0_45 * (1.0f - (v0_157 * 0.4f)));
    bool v0_162 = (asBits(v0_161) & 0x7f800000u) != 0x7f800000u;
    f32 v0_163 = (v0_162 ? v0_161 : 0.0f);
    f32 v0_164 = v0_157 * 3.3333333f;
    f32 v0_165 = (0.0f < v0_164 ? v0_164 : 0.0f);
    f32 v0_166 = (v0_165 < 1.0f ? v0_165 : 1.0f);
    f32 v0_168 = (v0_157 - 0.3f) * 2.5f;
    f32 v0_169 = (0.0f < v0_168 ? v0_168 : 0.0f);
    f32 v0_170 = (v0_169 < 1.0f ? v0_169 : 1.0f);
    f32 v0_172 = (v0_157 - 0.7f) * 3.3333333f;
    f32 v0_173 = (0.0f < v0_172 ? v0_172 : 0.0f);
    f32 v0_174 = (v0_173 < 1.0f ? v0_173 : 1.0f);
    f32 v0_176 = (v0_174 * (-0.24705882f)) + 1.0f;
    f32 v0_181 = (v0_170 * (-0.3137255f)) + ((v0_166 * (-0.09019608f)) + 1.0f);
    f32 v0_182 = (v0_174 * (-0.47058824f)) + v0_181;
    f32 v0_187 = (v0_170 * (-0.4392157f)) + ((v0_166 * (-0.3764706f)) + 0.9411765f);
    f32 v0_188 = (v0_174 * (-0.1254902f)) + v0_187;
    f32 v0_190 = (v0_174 * (-1.0f)) + 1.0f;
    bool v0_191 = v0_53 < ((v0_22 * 0.99999976f) - 0.000001f);
    bool v0_192 = (asBits(v0_136) & 0x7f800000u) != 0x7f800000u;
    f32 v0_193 = (v0_192 ? v0_136 : 3.4e+38f);
    bool v0_194 = (asBits(v0_137) & 0x7f800000u) != 0x7f800000u;
    f32 v0_195 = (v0_194 ? v0_137 : 3.4e+38f);
    bool v0_196 = (asBits(v0_138) & 0x7f800000u) != 0x7f800000u;
    f32 v0_197 = (v0_196 ? v0_138 : 3.4e+38f);
    bool v0_198 = (asBits(v0_154) & 0x7f800000u) != 0x7f800000u;
    f32 v0_199 = (v0_198 ? v0_154 : 0.0f);
    bool v0_200 = (asBits(v0_155) & 0x7f800000u) != 0x7f800000u;
    f32 v0_201 = (v0_200 ? v0_155 : 0.0f);
    bool v0_202 = (asBits(v0_156) & 0x7f800000u) != 0x7f800000u;
    f32 v0_203 = (v0_202 ? v0_156 : 0.0f);
    f32 v0_216 = (v0_25 * v0_40) + ((v0_23 * v0_34) + (v0_24 * v0_37));
    f32 v0_217 = (v0_25 * v0_41) + ((v0_23 * v0_35) + (v0_24 * v0_38));
    f32 v0_218 = (v0_25 * v0_42) + ((v0_23 * v0_36) + (v0_24 * v0_39));
    f32 v0_219 = v0_43 * v0_216;
    f32 v0_220 = v0_43 * v0_217;
    f32 v0_221 = v0_43 * v0_218;
    bool v0_222 = (asBits(v0_219) & 0x7f800000u) != 0x7f800000u;
    f32 v0_223 = (v0_222 ? v0_219 : 0.0f);
    bool v0_224 = (asBits(v0_220) & 0x7f800000u) != 0x7f800000u;
    f32 v0_225 = (v0_224 ? v0_220 : 0.0f);
    bool v0_226 = (asBits(v0_221) & 0x7f800000u) != 0x7f800000u;
    f32 v0_227 = (v0_226 ? v0_221 : 0.0f);
    f32 v0_232 = ((v0_223 * v0_223) + (v0_225 * v0_225)) + (v0_227 * v0_227);
    f32 v0_238 = ((v0_199 * v0_199) + (v0_201 * v0_201)) + (v0_203 * v0_203);
    bool v0_239 = (v0_232 * 1e-8f) < v0_238;
    f32 v0_240 = v0_223 * 0.0001f;
    f32 v0_241 = v0_225 * 0.0001f;
    f32 v0_242 = v0_227 * 0.0001f;
    f32 v0_243 = (v0_239 ? v0_199 : v0_240);
    f32 v0_244 = (v0_239 ? v0_201 : v0_241);
    f32 v0_245 = (v0_239 ? v0_203 : v0_242);
    bool isAlive = true && v0_191;
    if (isAlive) {
      f32 c0_0 = (v0_193 + (asFloat(uniforms7.x) - scene.eye[0]));
      f32 c0_1 = (v0_195 + (asFloat(uniforms7.y) - scene.eye[1]));
      f32 c0_2 = (v0_197 + (asFloat(uniforms7.z) - scene.eye[2]));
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
      f32 c0_73 = v0_163;
      f32 c0_74 = v0_163;
      f32 c0_76 = vec4f(scene.up, scene.faintAlpha, scene.sizeScale, 0.5).z;
      f32 c0_77 = (c0_73 * 0.5f) * c0_76;
      f32 c0_79 = c0_76 * (c0_74 * 0.5f);
      f32 c0_80 = 0.0f;
      f32 c0_81 = v0_176;
      f32 c0_82 = v0_182;
      f32 c0_83 = v0_188;
      f32 c0_84 = v0_190;
      f32 c0_85 = v0_243;
      f32 c0_86 = v0_244;
      f32 c0_87 = v0_245;
      f32 c0_88 = 0.04f;
      f32 c0_93 = ((c0_3 * c0_85) + (c0_4 * c0_86)) + (c0_5 * c0_87);
      f32 c0_98 = ((c0_13 * c0_85) + (c0_14 * c0_86)) + (c0_15 * c0_87);
      f32 c0_103 = ((c0_23 * c0_85) + (c0_24 * c0_86)) + (c0_25 * c0_87);
      f32 c0_108 = ((c0_33 * c0_93) + (c0_34 * c0_98)) + (c0_35 * c0_103);
      f32 c0_113 = ((c0_43 * c0_93) + (c0_44 * c0_98)) + (c0_45 * c0_103);
      f32 c0_118 = ((c0_63 * c0_93) + (c0_64 * c0_98)) + (c0_65 * c0_103);
      f32 c0_119 = c0_118 / c0_72;
      f32 c0_122 = c0_108 - (c0_42 * c0_119);
      f32 c0_123 = c0_113 - (c0_52 * c0_119);
      f32 c0_133 = 1.0f / ((c0_33 * c0_44) - (c0_34 * c0_43));
      f32 c0_134 = ((c0_44 * c0_122) - (c0_34 * c0_123)) * c0_133;
      f32 c0_135 = ((c0_33 * c0_123) - (c0_43 * c0_122)) * c0_133;
      f32 c0_139 = sqrt(((c0_134 * c0_134) + (c0_135 * c0_135)));
      f32 c0_144 = ((c0_85 * c0_85) + (c0_86 * c0_86)) + (c0_87 * c0_87);
      bool c0_147 = ((sqrt(c0_144)) * 0.00001f) < c0_139;
      f32 c0_148 = vec4f(scene.up, scene.faintAlpha, scene.sizeScale, 0.5).x;
      f32 c0_149 = c0_148 / c0_139;
      f32 c0_150 = c0_134 * c0_149;
      f32 c0_151 = c0_135 * c0_149;
      f32 c0_153 = roundEven((c0_80 * 0.31830987f));
      f32 c0_157 = (c0_80 - (c0_153 * 3.140625f)) - (c0_153 * 0.0009676536f);
      f32 c0_158 = (c0_157 < (-1.6f) ? (-1.6f) : c0_157);
      f32 c0_159 = (1.6f < c0_158 ? 1.6f : c0_158);
      f32 c0_160 = c0_153 * 0.5f;
      f32 c0_164 = 1.0f - ((c0_160 - (floor(c0_160))) * 4.0f);
      f32 c0_165 = c0_159 * c0_159;
      f32 c0_169 = (c0_165 * (-0.0013888889f)) + 0.041666668f;
      f32 c0_171 = (c0_165 * (-2.755732e-7f)) + 0.000024801588f;
      f32 c0_172 = c0_165 * c0_165;
      f32 c0_174 = ((c0_165 * (-0.5f)) + 1.0f) + (c0_169 * c0_172);
      f32 c0_177 = c0_172 * c0_172;
      f32 c0_178 = (c0_171 + (c0_172 * 2.0876756e-9f)) * c0_177;
      f32 c0_180 = c0_164 * (c0_174 + c0_178);
      f32 c0_185 = (c0_165 * (-0.0001984127f)) + 0.008333334f;
      f32 c0_187 = (c0_165 * (-2.5052108e-8f)) + 0.0000027557319f;
      f32 c0_189 = ((c0_165 * (-0.16666667f)) + 1.0f) + (c0_172 * c0_185);
      f32 c0_192 = (c0_159 * c0_164) * (c0_189 + (c0_177 * c0_187));
      f32 c0_198 = (c0_151 * c0_180) + (c0_150 * c0_192);
      f32 c0_199 = (c0_180 * (-c0_150)) + (c0_151 * c0_192);
      bool c0_201 = c0_79 < 0.0f;
      f32 c0_203 = (c0_88 * c0_139) * ((c0_201 ? (-0.5f) : 0.5f));
      f32 c0_206 = (c0_147 ? c0_198 : c0_180);
      f32 c0_207 = (c0_147 ? c0_199 : c0_192);
      f32 c0_208 = c0_77 * c0_206;
      f32 c0_209 = c0_77 * c0_207;
      f32 c0_216 = (c0_33 * c0_208) + (c0_34 * c0_209);
      f32 c0_217 = (c0_43 * c0_208) + (c0_44 * c0_209);
      f32 c0_220 = c0_148 * (c0_79 + ((c0_147 ? c0_203 : 0.0f)));
      f32 c0_221 = (-c0_207) * c0_220;
      f32 c0_222 = c0_206 * c0_220;
      f32 c0_229 = (c0_33 * c0_221) + (c0_34 * c0_222);
      f32 c0_230 = (c0_43 * c0_221) + (c0_44 * c0_222);
      f32 c0_232 = vec4f(scene.viewport, scene.pixelRatio, 0.0).x;
      f32 c0_233 = vec4f(scene.viewport, scene.pixelRatio, 0.0).y;
      f32 c0_234 = c0_232 * 0.5f;
      f32 c0_236 = c0_233 * 0.5f;
      f32 c0_238 = 1.0f / c0_72;
      f32 c0_239 = (c0_216 * c0_234) * c0_238;
      f32 c0_240 = (c0_217 * c0_236) * c0_238;
      f32 c0_243 = c0_238 * (c0_229 * c0_234);
      f32 c0_244 = c0_238 * (c0_230 * c0_236);
      f32 c0_248 = sqrt(((c0_239 * c0_239) + (c0_240 * c0_240)));
      f32 c0_252 = sqrt(((c0_243 * c0_243) + (c0_244 * c0_244)));
      f32 c0_253 = (f32((corner >> 0u) & 1u) * 2.0 - 1.0);
      f32 c0_254 = (f32((corner >> 1u) & 1u) * 2.0 - 1.0);
      f32 c0_255 = vec4f(scene.up, scene.faintAlpha, scene.sizeScale, 0.5).w;
      f32 c0_258 = c0_253 * ((c0_255 / c0_248) + 1.0f);
      f32 c0_261 = c0_254 * ((c0_255 / c0_252) + 1.0f);
      f32 c0_265 = 1.0f / ((c0_239 * c0_244) - (c0_240 * c0_243));
      f32 c0_272 = c0_42 + ((c0_216 * c0_258) + (c0_229 * c0_261));
      f32 c0_273 = c0_52 + ((c0_217 * c0_258) + (c0_230 * c0_261));
      f32 c0_276 = c0_238 * (c0_234 * c0_272);
      f32 c0_277 = c0_238 * (c0_236 * c0_273);
      f32 c0_281 = ((roundEven((c0_276 * 16.0f))) / 16.0f) - c0_276;
      f32 c0_285 = ((roundEven((c0_277 * 16.0f))) / 16.0f) - c0_277;
      f32 c0_286 = c0_255 * 2.0f;
      f32 c0_287 = c0_281 * c0_286;
      f32 c0_288 = c0_285 * c0_286;
      f32 c0_295 = c0_265 * ((c0_244 * c0_287) - (c0_243 * c0_288));
      f32 c0_296 = c0_265 * ((c0_239 * c0_288) - (c0_240 * c0_287));
      f32 c0_297 = c0_258 + c0_295;
      f32 c0_298 = c0_261 + c0_296;
      f32 c0_307 = ((c0_53 * c0_208) + (c0_54 * c0_209)) * c0_297;
      f32 c0_310 = ((c0_53 * c0_221) + (c0_54 * c0_222)) * c0_298;
      f32 c0_314 = c0_42 + ((c0_216 * c0_297) + (c0_229 * c0_298));
      f32 c0_315 = c0_52 + ((c0_217 * c0_297) + (c0_230 * c0_298));
      f32 c0_316 = (c0_56 + c0_61) + (c0_307 + c0_310);
      f32 c0_317 = -c0_32;
      bool c0_318 = 0.0f < c0_84;
      bool c0_320 = 0.0001f < ((c0_252 < c0_248 ? c0_252 : c0_248));
      bool c0_321 = c0_318 && c0_320;
      f32 c0_322 = c0_248 * 2.0f;
      f32 c0_323 = (1.0f < c0_322 ? 1.0f : c0_322);
      f32 c0_324 = c0_252 * 2.0f;
      f32 c0_325 = (1.0f < c0_324 ? 1.0f : c0_324);
      f32 c0_326 = 64.0f;
      f32 c0_327 = 64.0f;
      f32 c0_330 = c0_326 * ((c0_244 * c0_265) * 0.5f);
      f32 c0_335 = c0_327 * (0.0f - ((-(c0_240 * c0_265)) * 0.5f));
      f32 c0_336 = c0_326 * ((-(c0_243 * c0_265)) * 0.5f);
      f32 c0_337 = c0_327 * (0.0f - ((c0_239 * c0_265) * 0.5f));
      f32 c0_340 = (c0_330 * c0_330) + (c0_335 * c0_335);
      f32 c0_343 = (c0_336 * c0_336) + (c0_337 * c0_337);
      f32 c0_344 = (c0_340 < c0_343 ? c0_343 : c0_340);
      u32 c0_346 = asBits(((1.0f < c0_344 ? c0_344 : 1.0f)));
      f32 c0_349 = ((f32(i32(c0_346))) * 1.1920929e-7f) - 127.0f;
      f32 c0_351 = c0_349 - (floor(c0_349));
      f32 c0_355 = c0_349 + ((c0_351 * (1.0f - c0_351)) * 0.346f);
      f32 c0_356 = c0_355 * 0.5f;
      f32 c0_357 = scene.tint.x;
      f32 c0_358 = scene.tint.y;
      f32 c0_359 = scene.tint.z;
      f32 c0_360 = scene.tint.w;
      f32 c0_362 = toTarget(((c0_357 < 1.0f ? c0_357 : 1.0f)), 1.0f);
      f32 c0_364 = c0_362 * ((1.0f < c0_357 ? c0_357 : 1.0f));
      f32 c0_366 = toTarget(((c0_358 < 1.0f ? c0_358 : 1.0f)), 1.0f);
      f32 c0_368 = c0_366 * ((1.0f < c0_358 ? c0_358 : 1.0f));
      f32 c0_370 = toTarget(((c0_359 < 1.0f ? c0_359 : 1.0f)), 1.0f);
      f32 c0_372 = c0_370 * ((1.0f < c0_359 ? c0_359 : 1.0f));
      f32 c0_373 = (c0_360 < 1.0f ? c0_360 : 1.0f);
      f32 c0_375 = c0_373 * ((65504.0f < c0_364 ? 65504.0f : c0_364));
      f32 c0_376 = (c0_375 < 65504.0f ? c0_375 : 65504.0f);
      f32 c0_378 = c0_373 * ((65504.0f < c0_368 ? 65504.0f : c0_368));
      f32 c0_379 = (c0_378 < 65504.0f ? c0_378 : 65504.0f);
      f32 c0_381 = c0_373 * ((65504.0f < c0_372 ? 65504.0f : c0_372));
      f32 c0_382 = (c0_381 < 65504.0f ? c0_381 : 65504.0f);
      f32 c0_383 = scene.shading[0].w;
      f32 c0_384 = scene.shading[1].x;
      f32 c0_385 = scene.shading[1].y;
      f32 c0_387 = c0_384 * (c0_317 - c0_383);
      f32 c0_388 = (0.0f < c0_387 ? c0_387 : 0.0f);
      f32 c0_389 = (c0_388 < 1.0f ? c0_388 : 1.0f);
      f32 c0_390 = c0_317 * c0_385;
      f32 c0_391 = c0_390 * c0_390;
      f32 c0_394 = c0_391 * ((c0_391 * 0.16666667f) + 0.5f);
      f32 c0_398 = 1.0f / ((c0_391 * (c0_394 + 1.0f)) + 1.0f);
      f32 c0_399 = c0_398 * c0_398;
      f32 c0_400 = c0_399 * c0_399;
      f32 c0_401 = c0_400 * c0_400;
      f32 c0_406 = (c0_389 * c0_389) * (3.0f - (c0_389 + c0_389));
      f32 c0_408 = (c0_401 * c0_401) * (1.0f - c0_406);
      f32 c0_409 = 1.0f - c0_408;
      if (c0_321) {
        clip = vec4f(c0_314,c0_315,c0_316,c0_72);
        passed0.x = c0_297;
        passed0.y = c0_298;
        passed0.z = c0_81;
        passed0.w = c0_82;
        passed1.x = c0_83;
        passed1.y = c0_84;
        passed1.z = c0_248;
        passed1.w = c0_252;
        passed2.x = c0_323;
        passed2.y = c0_325;
        passed2.z = c0_356;
        passed2.w = c0_373;
        passed3.x = c0_376;
        passed3.y = c0_379;
        passed3.z = c0_382;
        passed3.w = c0_408;
        passed4.x = c0_409;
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
in vec4 passed0,passed1,passed2,passed3,passed4;
out vec4 fragment;

void main() {
  f32 v0_0 = passed0.x;
  f32 v0_1 = passed0.y;
  f32 v0_7 = (v0_0 * 0.5f) + 0.5f;
  f32 v0_9 = 0.5f - (v0_1 * 0.5f);
  f32 v0_10 = scene.shading[0].x;
  f32 v0_11 = scene.shading[0].y;
  f32 v0_12 = scene.shading[0].z;
  f32 v0_13 = passed0.z;
  f32 v0_14 = passed0.w;
  f32 v0_15 = passed1.x;
  f32 v0_16 = passed1.y;
  f32 v0_17 = passed1.z;
  f32 v0_18 = passed1.w;
  f32 v0_19 = passed2.x;
  f32 v0_20 = passed2.y;
  f32 v0_21 = passed2.z;
  f32 v0_22 = passed2.w;
  f32 v0_23 = passed3.x;
  f32 v0_24 = passed3.y;
  f32 v0_25 = passed3.z;
  f32 v0_26 = passed3.w;
  f32 v0_27 = passed4.x;
  f32 v0_29 = ((1.0f - (abs(v0_0))) * v0_17) + 0.5f;
  f32 v0_30 = (0.0f < v0_29 ? v0_29 : 0.0f);
  f32 v0_33 = ((1.0f - (abs(v0_1))) * v0_18) + 0.5f;
  f32 v0_34 = (0.0f < v0_33 ? v0_33 : 0.0f);
  f32 v0_36 = ((v0_19 < v0_30 ? v0_19 : v0_30)) * ((v0_20 < v0_34 ? v0_20 : v0_34));
  vec4f v0_37 = textureLod(picture0, vec2f(v0_7, v0_9), v0_21);
  f32 v0_41 = (v0_37.a < 0.000001f ? 0.000001f : v0_37.a);
  f32 v0_42 = 1.0f / v0_41;
  f32 v0_50 = v0_37.a / 0.5f;
  f32 v0_51 = (0.0f < v0_50 ? v0_50 : 0.0f);
  f32 v0_52 = (v0_51 < 1.0f ? v0_51 : 1.0f);
  f32 v0_56 = (v0_52 * v0_52) * (3.0f - (v0_52 * 2.0f));
  f32 v0_63 = (v0_13 * (v0_37.r * v0_42)) * ((v0_56 * 0.3f) + 1.0f);
  f32 v0_64 = (v0_14 * (v0_37.g * v0_42)) * ((v0_56 * 0.85f) + 0.45f);
  f32 v0_65 = (v0_15 * (v0_37.b * v0_42)) * ((v0_56 * 1.25f) + 0.05f);
  f32 v0_66 = (v0_16 * v0_37.a) * 2.0f;
  f32 v0_67 = (v0_66 < 1.0f ? v0_66 : 1.0f);
  f32 v0_68 = (0.0f < v0_63 ? v0_63 : 0.0f);
  f32 v0_70 = (0.0f < v0_64 ? v0_64 : 0.0f);
  f32 v0_72 = (0.0f < v0_65 ? v0_65 : 0.0f);
  f32 v0_74 = (0.0f < v0_67 ? v0_67 : 0.0f);
  f32 v0_75 = (v0_74 < 1.0f ? v0_74 : 1.0f);
  f32 v0_76 = ((v0_68 < 65504.0f ? v0_68 : 65504.0f)) * v0_75;
  f32 v0_77 = ((v0_70 < 65504.0f ? v0_70 : 65504.0f)) * v0_75;
  f32 v0_78 = ((v0_72 < 65504.0f ? v0_72 : 65504.0f)) * v0_75;
  f32 v0_80 = v0_23 * (toTarget(v0_76, v0_75));
  f32 v0_82 = v0_24 * (toTarget(v0_77, v0_75));
  f32 v0_84 = v0_25 * (toTarget(v0_78, v0_75));
  f32 v0_85 = v0_22 * v0_75;
  f32 v0_86 = (0.0f < v0_80 ? v0_80 : 0.0f);
  f32 v0_88 = (0.0f < v0_82 ? v0_82 : 0.0f);
  f32 v0_90 = (0.0f < v0_84 ? v0_84 : 0.0f);
  f32 v0_92 = (0.0f < v0_85 ? v0_85 : 0.0f);
  f32 v0_93 = (v0_92 < 1.0f ? v0_92 : 1.0f);
  f32 v0_94 = v0_26 * ((v0_86 < 65504.0f ? v0_86 : 65504.0f));
  f32 v0_95 = v0_26 * ((v0_88 < 65504.0f ? v0_88 : 65504.0f));
  f32 v0_96 = v0_26 * ((v0_90 < 65504.0f ? v0_90 : 65504.0f));
  f32 v0_97 = v0_27 * v0_93;
  f32 v0_101 = v0_94 + (v0_10 * v0_97);
  f32 v0_102 = v0_95 + (v0_11 * v0_97);
  f32 v0_103 = v0_96 + (v0_12 * v0_97);
  vec4f color = vec4f(v0_101,v0_102,v0_103,v0_93) * v0_36;
  if (false || max(color.a, max(color.r, max(color.g, color.b))) <= 0.0) { discard; }

  fragment = color;
}

// ==== scorch: birth ====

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

  vec4u record2 = texelFetch(recordMoving, ivec3(placeOf(slot), 2), 0);
  vec4u record0 = texelFetch(recordMoving, ivec3(placeOf(slot), 0), 0);
  vec4u record1 = texelFetch(recordMoving, ivec3(placeOf(slot), 1), 0);
  u32 width = tail.z >> 2u;
  u32 parentage = tail.z & 3u;
  if (job.z == 0u && parentage != 0u) {
    record2.x = (parentage == 1u ? record2.x & ~3u : 0u);

  }
  for (u32 turn = job.z; turn < min(job.w, tail.x); turn++) {
    vec4u row = table(head.w + min(turn, tail.y));
    vec4u uniforms0 = table(row.x + 0u);
    vec4u uniforms5 = table(row.x + 5u);
    vec4u uniforms1 = table(row.x + 1u);
    if (uniforms0.y != row.y + turn) {
      uniforms1.x = asBits(f32(uniforms0.y - row.y - turn - 1u) * 0.016666666666666666f + asFloat(uniforms0.w));
      uniforms0.w = asBits(0.016666666666666666f);
    }
    uniforms0.y = row.y + turn;
    if (((record2.x & 3u) == 1u) && turn >= row.z) {
      u32 argument = uniforms0.y;

    }
    if ((record2.x & 3u) == 0u) {
      u32 argument = slot % width;
      bool isDue = false;
      bool exists = false;
      vec4u parent1 = texelFetch(parentMoving, ivec3(placeOf(slot / width), 1), 0);
      vec4u parent7 = texelFetch(parentMoving, ivec3(placeOf(slot / width), 7), 0);
      vec4u parent8 = texelFetch(parentFixed, ivec3(placeOf(slot / width), 0), 0);
      vec4u parent12 = texelFetch(parentFixed, ivec3(placeOf(slot / width), 4), 0);
      vec4u parent2 = texelFetch(parentMoving, ivec3(placeOf(slot / width), 2), 0);
      vec4u parent9 = texelFetch(parentFixed, ivec3(placeOf(slot / width), 1), 0);
      vec4u parent10 = texelFetch(parentFixed, ivec3(placeOf(slot / width), 2), 0);
      vec4u parent11 = texelFetch(parentFixed, ivec3(placeOf(slot / width), 3), 0);
      u32 v0_0 = uniforms0.y;
      f32 v0_1 = asFloat(uniforms0.w);
      f32 v0_2 = asFloat(uniforms5.z);
      f32 v0_3 = asFloat(parent1.z);
      f32 v0_4 = asFloat(parent1.w);
      u32 v0_5 = parent7.y;
      f32 v0_6 = asFloat(parent8.y);
      f32 v0_7 = asFloat(parent12.z);
      f32 v0_10 = (f32(i32((v0_0 - v0_5)))) * 0.016666668f;
      bool v0_13 = v0_1 < v0_4;
      f32 v0_15 = v0_3 - ((v0_13 ? 1.0f : 0.0f));
      bool v0_16 = (v0_10 + (v0_1 - v0_6)) < 0.0f;
      f32 v0_17 = (v0_16 ? 0.0f : v0_15);
      f32 v0_18 = v0_2 * v0_7;
      bool v0_19 = v0_18 < 0.99f;
      f32 v0_20 = (v0_19 ? v0_18 : 1.0f);
      if (argument - 0u < 1u) {
        isDue = f32((argument - 0u) / 1u) < v0_17;
        exists = f32((argument - 0u) % 1u) < 1.0f && f32((((argument - 0u) % 1u) * 2515933592u) >> 8u) <= v0_20 * 16777216.0f;
      }
      if (isDue && (record2.x & 3u) == 0u && true) {
        if (exists) {
          u32 v1_0 = uniforms0.y;
          u32 v1_1 = argument;
          f32 v1_2 = asFloat(parent1.w);
          f32 v1_3 = asFloat(parent2.x);
          f32 v1_4 = asFloat(parent2.y);
          f32 v1_5 = asFloat(parent2.z);
          u32 v1_6 = parent9.x;
          f32 v1_7 = asFloat(parent9.y);
          f32 v1_8 = asFloat(parent9.z);
          f32 v1_9 = asFloat(parent9.w);
          f32 v1_10 = asFloat(parent10.x);
          f32 v1_11 = asFloat(parent10.y);
          f32 v1_12 = asFloat(parent10.z);
          f32 v1_13 = asFloat(parent10.w);
          f32 v1_14 = asFloat(parent11.x);
          f32 v1_15 = asFloat(parent11.y);
          f32 v1_16 = asFloat(parent11.z);
          f32 v1_17 = asFloat(parent11.w);
          f32 v1_18 = asFloat(parent12.x);
          f32 v1_19 = asFloat(parent12.y);
          u32 v1_20 = v1_1 + v1_6;
          f32 v1_33 = (v1_5 * v1_16) + ((v1_3 * v1_10) + (v1_4 * v1_13));
          f32 v1_34 = (v1_5 * v1_17) + ((v1_3 * v1_11) + (v1_4 * v1_14));
          f32 v1_35 = (v1_5 * v1_18) + ((v1_3 * v1_12) + (v1_4 * v1_15));
          f32 v1_39 = v1_7 + (v1_19 * v1_33);
          f32 v1_40 = v1_8 + (v1_19 * v1_34);
          f32 v1_41 = v1_9 + (v1_19 * v1_35);
          f32 v1_45 = v1_40 + (v1_39 + (v1_41 + (v1_39 + v1_40)));
          bool v1_48 = (asBits(((v1_41 + v1_45) + 0.25f)) & 0x7f800000u) != 0x7f800000u;
          f32 v1_49 = (v1_48 ? 0.25f : (-1.0f));
          record0.x = asBits(v1_19);
          record0.y = v1_0;
          record0.z = v1_20;
          record0.w = asBits(v1_2);
          record1.x = asBits(v1_39);
          record1.y = asBits(v1_41);
          record1.z = asBits(v1_49);
          record1.w = asBits(v1_40);
        }
        record2.x += (exists ? 5u : 2u);
      }
    }
  }
  vec4u result0 = record0;
  vec4u result1 = record1;
  vec4u result2 = record2;
  written[0] = result0;
  written[1] = result1;
  written[2] = result2;

}

// ==== scorch: drawing ====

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
    vec4u uniforms7 = table(head.w + 7u);

    vec4u record0 = texelFetch(recordMoving, ivec3(placeOf(slot), 0), 0);
    vec4u record1 = texelFetch(recordMoving, ivec3(placeOf(slot), 1), 0);
    vec4u record2 = texelFetch(recordMoving, ivec3(placeOf(slot), 2), 0);
    u32 v0_0 = uniforms0.y;
    f32 v0_1 = asFloat(uniforms0.w);
    f32 v0_2 = asFloat(record0.x);
    u32 v0_3 = record0.y;
    f32 v0_5 = asFloat(record0.w);
    f32 v0_6 = asFloat(record1.x);
    f32 v0_7 = asFloat(record1.y);
    f32 v0_8 = asFloat(record1.z);
    f32 v0_9 = asFloat(record1.w);
    f32 v0_12 = (f32(i32((v0_0 - v0_3)))) * 0.016666668f;
    f32 v0_14 = v0_12 + (v0_1 - v0_5);
    f32 v0_15 = (v0_14 < 0.0f ? 0.0f : v0_14);
    f32 v0_17 = v0_2 * 0.5f;
    f32 v0_18 = v0_2 * 0.12f;
    f32 v0_20 = (1.0f - (quotient(v0_15, v0_8))) * 0.22f;
    bool v0_21 = (asBits(v0_20) & 0x7f800000u) != 0x7f800000u;
    f32 v0_22 = (v0_21 ? v0_20 : 0.0f);
    bool v0_25 = v0_15 < ((v0_8 * 0.99999976f) - 0.000001f);
    bool isAlive = ((record2.x & 3u) == 1u) && v0_25;
    if (isAlive) {
      f32 c0_0 = (v0_6 + (asFloat(uniforms7.x) - scene.eye[0]));
      f32 c0_1 = (v0_9 + (asFloat(uniforms7.y) - scene.eye[1]));
      f32 c0_2 = (v0_7 + (asFloat(uniforms7.z) - scene.eye[2]));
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
      f32 c0_73 = v0_17;
      f32 c0_74 = v0_18;
      f32 c0_76 = vec4f(scene.up, scene.faintAlpha, scene.sizeScale, 0.5).z;
      f32 c0_77 = (c0_73 * 0.5f) * c0_76;
      f32 c0_80 = 0.0f;
      f32 c0_81 = 1.0f;
      f32 c0_82 = 0.45f;
      f32 c0_83 = 0.12f;
      f32 c0_84 = v0_22;
      f32 c0_85 = 0.0f;
      f32 c0_86 = (-0.25f);
      f32 c0_88 = roundEven((c0_80 * 0.31830987f));
      f32 c0_92 = (c0_80 - (c0_88 * 3.140625f)) - (c0_88 * 0.0009676536f);
      f32 c0_93 = (c0_92 < (-1.6f) ? (-1.6f) : c0_92);
      f32 c0_94 = (1.6f < c0_93 ? 1.6f : c0_93);
      f32 c0_95 = c0_88 * 0.5f;
      f32 c0_99 = 1.0f - ((c0_95 - (floor(c0_95))) * 4.0f);
      f32 c0_100 = c0_94 * c0_94;
      f32 c0_104 = (c0_100 * (-0.0013888889f)) + 0.041666668f;
      f32 c0_106 = (c0_100 * (-2.755732e-7f)) + 0.000024801588f;
      f32 c0_107 = c0_100 * c0_100;
      f32 c0_109 = ((c0_100 * (-0.5f)) + 1.0f) + (c0_104 * c0_107);
      f32 c0_112 = c0_107 * c0_107;
      f32 c0_113 = (c0_106 + (c0_107 * 2.0876756e-9f)) * c0_112;
      f32 c0_115 = c0_99 * (c0_109 + c0_113);
      f32 c0_120 = (c0_100 * (-0.0001984127f)) + 0.008333334f;
      f32 c0_122 = (c0_100 * (-2.5052108e-8f)) + 0.0000027557319f;
      f32 c0_124 = ((c0_100 * (-0.16666667f)) + 1.0f) + (c0_107 * c0_120);
      f32 c0_127 = (c0_94 * c0_99) * (c0_124 + (c0_112 * c0_122));
      f32 c0_128 = c0_77 * c0_115;
      f32 c0_129 = c0_77 * c0_127;
      f32 c0_136 = (c0_33 * c0_128) + (c0_34 * c0_129);
      f32 c0_137 = (c0_43 * c0_128) + (c0_44 * c0_129);
      f32 c0_140 = vec4f(scene.up, scene.faintAlpha, scene.sizeScale, 0.5).x;
      f32 c0_141 = (c0_76 * (c0_74 * 0.5f)) * c0_140;
      f32 c0_142 = (-c0_127) * c0_141;
      f32 c0_143 = c0_115 * c0_141;
      f32 c0_150 = (c0_33 * c0_142) + (c0_34 * c0_143);
      f32 c0_151 = (c0_43 * c0_142) + (c0_44 * c0_143);
      f32 c0_153 = vec4f(scene.viewport, scene.pixelRatio, 0.0).x;
      f32 c0_154 = vec4f(scene.viewport, scene.pixelRatio, 0.0).y;
      f32 c0_155 = c0_153 * 0.5f;
      f32 c0_157 = c0_154 * 0.5f;
      f32 c0_159 = 1.0f / c0_72;
      f32 c0_160 = (c0_136 * c0_155) * c0_159;
      f32 c0_161 = (c0_137 * c0_157) * c0_159;
      f32 c0_164 = c0_159 * (c0_150 * c0_155);
      f32 c0_165 = c0_159 * (c0_151 * c0_157);
      f32 c0_169 = sqrt(((c0_160 * c0_160) + (c0_161 * c0_161)));
      f32 c0_173 = sqrt(((c0_164 * c0_164) + (c0_165 * c0_165)));
      f32 c0_174 = (f32((corner >> 0u) & 1u) * 2.0 - 1.0);
      f32 c0_175 = (f32((corner >> 1u) & 1u) * 2.0 - 1.0);
      f32 c0_176 = vec4f(scene.up, scene.faintAlpha, scene.sizeScale, 0.5).w;
      f32 c0_179 = c0_174 * ((c0_176 / c0_169) + 1.0f);
      f32 c0_182 = c0_175 * ((c0_176 / c0_173) + 1.0f);
      f32 c0_186 = 1.0f / ((c0_160 * c0_165) - (c0_161 * c0_164));
      f32 c0_187 = c0_85 * 2.0f;
      f32 c0_188 = c0_86 * 2.0f;
      f32 c0_189 = c0_179 - c0_187;
      f32 c0_190 = c0_182 - c0_188;
      f32 c0_197 = c0_42 + ((c0_136 * c0_189) + (c0_150 * c0_190));
      f32 c0_198 = c0_52 + ((c0_137 * c0_189) + (c0_151 * c0_190));
      f32 c0_201 = c0_159 * (c0_155 * c0_197);
      f32 c0_202 = c0_159 * (c0_157 * c0_198);
      f32 c0_206 = ((roundEven((c0_201 * 16.0f))) / 16.0f) - c0_201;
      f32 c0_210 = ((roundEven((c0_202 * 16.0f))) / 16.0f) - c0_202;
      f32 c0_211 = c0_176 * 2.0f;
      f32 c0_212 = c0_206 * c0_211;
      f32 c0_213 = c0_210 * c0_211;
      f32 c0_220 = c0_186 * ((c0_165 * c0_212) - (c0_164 * c0_213));
      f32 c0_221 = c0_186 * ((c0_160 * c0_213) - (c0_161 * c0_212));
      f32 c0_222 = c0_179 + c0_220;
      f32 c0_223 = c0_182 + c0_221;
      f32 c0_230 = c0_222 - c0_187;
      f32 c0_231 = c0_223 - c0_188;
      f32 c0_234 = ((c0_53 * c0_128) + (c0_54 * c0_129)) * c0_230;
      f32 c0_237 = ((c0_53 * c0_142) + (c0_54 * c0_143)) * c0_231;
      f32 c0_241 = c0_42 + ((c0_136 * c0_230) + (c0_150 * c0_231));
      f32 c0_242 = c0_52 + ((c0_137 * c0_230) + (c0_151 * c0_231));
      f32 c0_243 = (c0_56 + c0_61) + (c0_234 + c0_237);
      f32 c0_244 = -c0_32;
      bool c0_245 = 0.0f < c0_84;
      bool c0_247 = 0.0001f < ((c0_173 < c0_169 ? c0_173 : c0_169));
      bool c0_248 = c0_245 && c0_247;
      f32 c0_249 = c0_169 * 2.0f;
      f32 c0_250 = (1.0f < c0_249 ? 1.0f : c0_249);
      f32 c0_251 = c0_173 * 2.0f;
      f32 c0_252 = (1.0f < c0_251 ? 1.0f : c0_251);
      f32 c0_253 = 64.0f;
      f32 c0_254 = 64.0f;
      f32 c0_257 = c0_253 * ((c0_165 * c0_186) * 0.5f);
      f32 c0_262 = c0_254 * (0.0f - ((-(c0_161 * c0_186)) * 0.5f));
      f32 c0_263 = c0_253 * ((-(c0_164 * c0_186)) * 0.5f);
      f32 c0_264 = c0_254 * (0.0f - ((c0_160 * c0_186) * 0.5f));
      f32 c0_267 = (c0_257 * c0_257) + (c0_262 * c0_262);
      f32 c0_270 = (c0_263 * c0_263) + (c0_264 * c0_264);
      f32 c0_271 = (c0_267 < c0_270 ? c0_270 : c0_267);
      u32 c0_273 = asBits(((1.0f < c0_271 ? c0_271 : 1.0f)));
      f32 c0_276 = ((f32(i32(c0_273))) * 1.1920929e-7f) - 127.0f;
      f32 c0_278 = c0_276 - (floor(c0_276));
      f32 c0_282 = c0_276 + ((c0_278 * (1.0f - c0_278)) * 0.346f);
      f32 c0_283 = c0_282 * 0.5f;
      f32 c0_284 = scene.tint.x;
      f32 c0_285 = scene.tint.y;
      f32 c0_286 = scene.tint.z;
      f32 c0_287 = scene.tint.w;
      f32 c0_288 = (0.0f < c0_81 ? c0_81 : 0.0f);
      f32 c0_291 = ((c0_288 < 1.0f ? c0_288 : 1.0f)) * ((c0_284 < 1.0f ? c0_284 : 1.0f));
      f32 c0_295 = ((1.0f < c0_81 ? c0_81 : 1.0f)) * ((1.0f < c0_284 ? c0_284 : 1.0f));
      f32 c0_296 = (toTarget(c0_291, 1.0f)) * c0_295;
      f32 c0_297 = (0.0f < c0_82 ? c0_82 : 0.0f);
      f32 c0_300 = ((c0_297 < 1.0f ? c0_297 : 1.0f)) * ((c0_285 < 1.0f ? c0_285 : 1.0f));
      f32 c0_304 = ((1.0f < c0_82 ? c0_82 : 1.0f)) * ((1.0f < c0_285 ? c0_285 : 1.0f));
      f32 c0_305 = (toTarget(c0_300, 1.0f)) * c0_304;
      f32 c0_306 = (0.0f < c0_83 ? c0_83 : 0.0f);
      f32 c0_309 = ((c0_306 < 1.0f ? c0_306 : 1.0f)) * ((c0_286 < 1.0f ? c0_286 : 1.0f));
      f32 c0_313 = ((1.0f < c0_83 ? c0_83 : 1.0f)) * ((1.0f < c0_286 ? c0_286 : 1.0f));
      f32 c0_314 = (toTarget(c0_309, 1.0f)) * c0_313;
      f32 c0_315 = (0.0f < c0_84 ? c0_84 : 0.0f);
      f32 c0_318 = ((c0_315 < 1.0f ? c0_315 : 1.0f)) * ((c0_287 < 1.0f ? c0_287 : 1.0f));
      f32 c0_320 = c0_318 * ((65504.0f < c0_296 ? 65504.0f : c0_296));
      f32 c0_321 = (c0_320 < 65504.0f ? c0_320 : 65504.0f);
      f32 c0_323 = c0_318 * ((65504.0f < c0_305 ? 65504.0f : c0_305));
      f32 c0_324 = (c0_323 < 65504.0f ? c0_323 : 65504.0f);
      f32 c0_326 = c0_318 * ((65504.0f < c0_314 ? 65504.0f : c0_314));
      f32 c0_327 = (c0_326 < 65504.0f ? c0_326 : 65504.0f);
      f32 c0_328 = (c0_82 < c0_83 ? c0_83 : c0_82);
      f32 c0_329 = (c0_81 < c0_328 ? c0_328 : c0_81);
      f32 c0_330 = (0.0f < c0_329 ? c0_329 : 0.0f);
      f32 c0_331 = (c0_330 < 1.0f ? c0_330 : 1.0f);
      f32 c0_332 = scene.shading[0].w;
      f32 c0_333 = scene.shading[1].x;
      f32 c0_334 = scene.shading[1].y;
      f32 c0_336 = c0_333 * (c0_244 - c0_332);
      f32 c0_337 = (0.0f < c0_336 ? c0_336 : 0.0f);
      f32 c0_338 = (c0_337 < 1.0f ? c0_337 : 1.0f);
      f32 c0_339 = c0_244 * c0_334;
      f32 c0_340 = c0_339 * c0_339;
      f32 c0_343 = c0_340 * ((c0_340 * 0.16666667f) + 0.5f);
      f32 c0_347 = 1.0f / ((c0_340 * (c0_343 + 1.0f)) + 1.0f);
      f32 c0_348 = c0_347 * c0_347;
      f32 c0_349 = c0_348 * c0_348;
      f32 c0_350 = c0_349 * c0_349;
      f32 c0_355 = (c0_338 * c0_338) * (3.0f - (c0_338 + c0_338));
      f32 c0_357 = (c0_350 * c0_350) * (1.0f - c0_355);
      f32 c0_358 = 1.0f - c0_357;
      if (c0_248) {
        clip = vec4f(c0_241,c0_242,c0_243,c0_72);
        passed0.x = c0_222;
        passed0.y = c0_223;
        passed0.z = c0_169;
        passed0.w = c0_173;
        passed1.x = c0_250;
        passed1.y = c0_252;
        passed1.z = c0_283;
        passed1.w = c0_318;
        passed2.x = c0_321;
        passed2.y = c0_324;
        passed2.z = c0_327;
        passed2.w = c0_331;
        passed3.x = c0_357;
        passed3.y = c0_358;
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

// ==== arc: birth ====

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
  u32 v0_62 = v0_61 ^ 2520146697u;
  u32 v0_65 = (v0_62 ^ (v0_62 >> 16u)) * 2146121005u;
  u32 v0_68 = (v0_65 ^ (v0_65 >> 15u)) * 2221713035u;
  f32 v0_71 = asFloat(span5.w);
  f32 v0_72 = asFloat(span6.x);
  f32 v0_73 = asFloat(span6.y);
  f32 v0_83 = v0_47 * ((v0_38 * (-1.5f)) + (v0_41 * 1.4f));
  f32 v0_84 = v0_47 * ((v0_39 * (-1.5f)) + (v0_42 * 1.4f));
  f32 v0_85 = v0_47 * ((v0_40 * (-1.5f)) + (v0_43 * 1.4f));
  f32 v0_86 = (v0_26 + (v0_23 * v0_29)) + v0_83;
  f32 v0_87 = (v0_27 + (v0_23 * v0_30)) + v0_84;
  f32 v0_88 = (v0_28 + (v0_23 * v0_31)) + v0_85;
  f32 v0_101 = (v0_44 * v0_73) + ((v0_38 * v0_71) + (v0_41 * v0_72));
  f32 v0_102 = (v0_45 * v0_73) + ((v0_39 * v0_71) + (v0_42 * v0_72));
  f32 v0_103 = (v0_46 * v0_73) + ((v0_40 * v0_71) + (v0_43 * v0_72));
  f32 v0_104 = v0_47 * v0_101;
  f32 v0_105 = v0_47 * v0_102;
  f32 v0_106 = v0_47 * v0_103;
  f32 v0_108 = v0_86 + (v0_104 * 0.08f);
  f32 v0_110 = v0_87 + (v0_105 * 0.08f);
  f32 v0_112 = v0_88 + (v0_106 * 0.08f);
  f32 v0_116 = v0_105 + (v0_104 + (v0_112 + (v0_108 + v0_110)));
  f32 v0_120 = v0_112 + (v0_110 + (v0_108 + (v0_106 + v0_116)));
  bool v0_122 = (asBits((v0_120 + 0.08f)) & 0x7f800000u) != 0x7f800000u;
  f32 v0_123 = (v0_122 ? 0.08f : (-1.0f));
  u32 v0_125 = (v0_68 ^ (v0_68 >> 16u)) + (v0_20 * 2654435769u);
  u32 v0_128 = (v0_125 ^ (v0_125 >> 16u)) * 2146121005u;
  u32 v0_131 = (v0_128 ^ (v0_128 >> 15u)) * 2221713035u;
  u32 v0_133 = v0_131 ^ (v0_131 >> 16u);
  u32 v0_134 = v0_133 ^ 2653997305u;
  u32 v0_137 = (v0_134 ^ (v0_134 >> 16u)) * 2146121005u;
  u32 v0_140 = (v0_137 ^ (v0_137 >> 15u)) * 2221713035u;
  f32 v0_144 = f32(i32(((v0_140 ^ (v0_140 >> 16u)) >> 8u)));
  f32 v0_147 = ((v0_144 * 5.9604645e-8f) * 0.7f) + 0.5f;
  f32 v0_148 = v0_47 * v0_147;
  bool v0_149 = (asBits(v0_148) & 0x7f800000u) != 0x7f800000u;
  f32 v0_150 = (v0_149 ? v0_148 : 0.0f);
  u32 v0_151 = v0_133 ^ 702240379u;
  u32 v0_154 = (v0_151 ^ (v0_151 >> 16u)) * 2146121005u;
  u32 v0_157 = (v0_154 ^ (v0_154 >> 15u)) * 2221713035u;
  f32 v0_161 = f32(i32(((v0_157 ^ (v0_157 >> 16u)) >> 8u)));
  f32 v0_163 = (v0_161 * 5.9604645e-8f) * 90.0f;
  bool v0_164 = (asBits(v0_163) & 0x7f800000u) != 0x7f800000u;
  f32 v0_165 = (v0_164 ? v0_163 : 0.0f);
  record0.x = v0_20;
  record0.y = v0_58;
  record0.z = asBits(v0_60);
  record0.w = asBits(v0_86);
  record1.x = asBits(v0_87);
  record1.y = asBits(v0_88);
  record1.z = asBits(v0_104);
  record1.w = asBits(v0_105);
  record2.x = asBits(v0_106);
  record2.y = asBits(v0_123);
  record2.z = asBits(v0_150);
  record2.w = asBits(v0_165);
  vec4u result0 = record0;
  vec4u result1 = record1;
  vec4u result2 = record2;
  written[0] = result0;
  written[1] = result1;
  written[2] = result2;

}

// ==== arc: drawing ====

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
    vec4u uniforms7 = table(head.w + 7u);

    vec4u record0 = texelFetch(recordFixed, ivec3(placeOf(slot), 0), 0);
    vec4u record1 = texelFetch(recordFixed, ivec3(placeOf(slot), 1), 0);
    vec4u record2 = texelFetch(recordFixed, ivec3(placeOf(slot), 2), 0);
    u32 v0_0 = uniforms0.y;
    f32 v0_1 = asFloat(uniforms0.w);
    u32 v0_2 = record0.y;
    f32 v0_3 = asFloat(record0.z);
    f32 v0_4 = asFloat(record0.w);
    f32 v0_5 = asFloat(record1.x);
    f32 v0_6 = asFloat(record1.y);
    f32 v0_7 = asFloat(record1.z);
    f32 v0_8 = asFloat(record1.w);
    f32 v0_9 = asFloat(record2.x);
    f32 v0_10 = asFloat(record2.y);
    f32 v0_11 = asFloat(record2.z);
    f32 v0_12 = asFloat(record2.w);
    f32 v0_15 = (f32(i32((v0_0 - v0_2)))) * 0.016666668f;
    f32 v0_17 = v0_15 + (v0_1 - v0_3);
    f32 v0_18 = (v0_17 < 0.0f ? 0.0f : v0_17);
    f32 v0_20 = v0_4 + (v0_7 * v0_18);
    f32 v0_22 = v0_5 + (v0_8 * v0_18);
    f32 v0_24 = v0_6 + (v0_9 * v0_18);
    bool v0_27 = v0_18 < ((v0_10 * 0.99999976f) - 0.000001f);
    f32 v0_28 = v0_12 * 0.017453292f;
    bool isAlive = true && v0_27;
    if (isAlive) {
      f32 c0_0 = (v0_20 + (asFloat(uniforms7.x) - scene.eye[0]));
      f32 c0_1 = (v0_22 + (asFloat(uniforms7.y) - scene.eye[1]));
      f32 c0_2 = (v0_24 + (asFloat(uniforms7.z) - scene.eye[2]));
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
      f32 c0_73 = v0_11;
      f32 c0_74 = v0_11;
      f32 c0_76 = vec4f(scene.up, scene.faintAlpha, scene.sizeScale, 0.5).z;
      f32 c0_77 = (c0_73 * 0.5f) * c0_76;
      f32 c0_80 = v0_28;
      f32 c0_81 = 1.0f;
      f32 c0_82 = 0.8156863f;
      f32 c0_83 = 0.5019608f;
      f32 c0_84 = 0.6901961f;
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
      f32 c0_245 = 65.0f;
      f32 c0_246 = 65.0f;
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
      f32 c0_320 = (c0_82 < c0_83 ? c0_83 : c0_82);
      f32 c0_321 = (c0_81 < c0_320 ? c0_320 : c0_81);
      f32 c0_322 = (0.0f < c0_321 ? c0_321 : 0.0f);
      f32 c0_323 = (c0_322 < 1.0f ? c0_322 : 1.0f);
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
      f32 c0_350 = 1.0f - c0_349;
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
        passed3.y = c0_350;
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
  f32 v0_42 = v0_20 * (toTarget(v0_35.r, v0_40));
  f32 v0_44 = v0_21 * (toTarget(v0_35.g, v0_40));
  f32 v0_46 = v0_22 * (toTarget(v0_35.b, v0_40));
  f32 v0_49 = (v0_19 * (toTarget(v0_35.a, v0_40))) * 0.6f;
  f32 v0_50 = (0.0f < v0_42 ? v0_42 : 0.0f);
  f32 v0_52 = (0.0f < v0_44 ? v0_44 : 0.0f);
  f32 v0_54 = (0.0f < v0_46 ? v0_46 : 0.0f);
  f32 v0_56 = (0.0f < v0_49 ? v0_49 : 0.0f);
  f32 v0_57 = (v0_56 < 1.0f ? v0_56 : 1.0f);
  f32 v0_58 = v0_24 * ((v0_50 < 65504.0f ? v0_50 : 65504.0f));
  f32 v0_59 = v0_24 * ((v0_52 < 65504.0f ? v0_52 : 65504.0f));
  f32 v0_60 = v0_24 * ((v0_54 < 65504.0f ? v0_54 : 65504.0f));
  f32 v0_61 = v0_25 * v0_57;
  f32 v0_65 = v0_58 + (v0_11 * v0_61);
  f32 v0_66 = v0_59 + (v0_12 * v0_61);
  f32 v0_67 = v0_60 + (v0_13 * v0_61);
  vec4f color = vec4f(v0_65,v0_66,v0_67,v0_57) * v0_34;
  if (false || max(color.a, max(color.r, max(color.g, color.b))) <= 0.0) { discard; }

  fragment = color;
}
