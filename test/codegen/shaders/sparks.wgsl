// ==== sparks: birth ====

fn asFloat(bits: u32) -> f32 { return bitcast<f32>(bits); }
fn asBits(value: f32) -> u32 { return bitcast<u32>(value); }
fn asBits4(value: vec4f) -> vec4u { return bitcast<vec4u>(value); }
@group(0) @binding(0) var<storage> tableData: array<vec4u>;
fn table(address: u32) -> vec4u { return tableData[address]; }

struct Work { job: vec4u, items: u32 }
@group(0) @binding(1) var<storage, read_write> records: array<vec4u>;
@group(0) @binding(2) var<storage, read_write> others: array<vec4u>;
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
  var uniforms4: vec4u = table(head.w + 4u);
  var span0: vec4u = table(tail.x + 0u);
  var span1: vec4u = table(tail.x + 1u);
  var span2: vec4u = table(tail.x + 2u);
  var span3: vec4u = table(tail.x + 3u);
  var span4: vec4u = table(tail.x + 4u);
  var span5: vec4u = table(tail.x + 5u);
  var record0: vec4u = vec4u(0u);
  var record1: vec4u = vec4u(0u);
  var record2: vec4u = vec4u(0u);
  var record3: vec4u = vec4u(0u);
  var record4: vec4u = vec4u(0u);
  var record5: vec4u = vec4u(0u);
  var record6: vec4u = vec4u(0u);
  var record7: vec4u = vec4u(0u);
  var record8: vec4u = vec4u(0u);
  var record9: vec4u = vec4u(0u);
  var record10: vec4u = vec4u(0u);
  var record11: vec4u = vec4u(0u);
  var argument: u32 = tail.y + item;
  var v0_0: u32 = argument;
  var v0_1: u32 = span0.x;
  var v0_2: u32 = v0_0 + v0_1;
  var v0_3: f32 = asFloat(span1.x);
  var v0_4: f32 = asFloat(span1.y);
  var v0_5: f32 = f32(i32(v0_0));
  var v0_7: f32 = v0_3 + (v0_4 * v0_5);
  var v0_8: f32 = asFloat(span1.z);
  var v0_9: f32 = asFloat(span1.w);
  var v0_10: f32 = asFloat(span2.x);
  var v0_11: f32 = asFloat(span2.y);
  var v0_12: f32 = asFloat(span2.z);
  var v0_13: f32 = asFloat(span2.w);
  var v0_17: f32 = v0_8 + (v0_5 * v0_11);
  var v0_18: f32 = v0_9 + (v0_5 * v0_12);
  var v0_19: f32 = v0_10 + (v0_5 * v0_13);
  var v0_20: f32 = asFloat(span3.y);
  var v0_21: f32 = asFloat(span3.z);
  var v0_22: f32 = asFloat(span3.w);
  var v0_23: f32 = asFloat(span4.x);
  var v0_24: f32 = asFloat(span3.x);
  var v0_25: u32 = span0.y;
  var v0_30: f32 = (-(floor(((0.000001f - v0_7) * 60.0f)))) - 1.0f;
  var v0_31: f32 = select(v0_30, 0.0f, v0_30 < 0.0f);
  var v0_34: u32 = (asBits((v0_31 + 12582912.0f))) - 1262485504u;
  var v0_35: u32 = v0_25 + v0_34;
  var v0_37: f32 = v0_7 - (v0_31 * 0.016666668f);
  var v0_38: u32 = uniforms0.x;
  var v0_39: u32 = v0_38 ^ 1260920420u;
  var v0_42: u32 = (v0_39 ^ (v0_39 >> 16u)) * 2146121005u;
  var v0_45: u32 = (v0_42 ^ (v0_42 >> 15u)) * 2221713035u;
  var v0_49: u32 = (v0_45 ^ (v0_45 >> 16u)) + (v0_2 * 2654435769u);
  var v0_52: u32 = (v0_49 ^ (v0_49 >> 16u)) * 2146121005u;
  var v0_55: u32 = (v0_52 ^ (v0_52 >> 15u)) * 2221713035u;
  var v0_57: u32 = v0_55 ^ (v0_55 >> 16u);
  var v0_58: u32 = v0_57 ^ 483390301u;
  var v0_61: u32 = (v0_58 ^ (v0_58 >> 16u)) * 2146121005u;
  var v0_64: u32 = (v0_61 ^ (v0_61 >> 15u)) * 2221713035u;
  var v0_68: f32 = f32(i32(((v0_64 ^ (v0_64 >> 16u)) >> 8u)));
  var v0_70: u32 = v0_57 ^ 3273485010u;
  var v0_73: u32 = (v0_70 ^ (v0_70 >> 16u)) * 2146121005u;
  var v0_76: u32 = (v0_73 ^ (v0_73 >> 15u)) * 2221713035u;
  var v0_80: f32 = f32(i32(((v0_76 ^ (v0_76 >> 16u)) >> 8u)));
  var v0_82: u32 = v0_57 ^ 2751843333u;
  var v0_85: u32 = (v0_82 ^ (v0_82 >> 16u)) * 2146121005u;
  var v0_88: u32 = (v0_85 ^ (v0_85 >> 15u)) * 2221713035u;
  var v0_92: f32 = f32(i32(((v0_88 ^ (v0_88 >> 16u)) >> 8u)));
  var v0_93: f32 = v0_92 * 5.9604645e-8f;
  var v0_95: f32 = ((v0_68 * 5.9604645e-8f) * 2.0f) + (-1.0f);
  var v0_97: f32 = 1.0f - (v0_95 * v0_95);
  var v0_99: f32 = sqrt((select(v0_97, 0.0f, v0_97 < 0.0f)));
  var v0_100: f32 = (v0_80 * 5.9604645e-8f) * 6.2831855f;
  var v0_102: f32 = round((v0_100 * 0.31830987f));
  var v0_106: f32 = (v0_100 - (v0_102 * 3.140625f)) - (v0_102 * 0.0009676536f);
  var v0_107: f32 = select(v0_106, (-1.6f), v0_106 < (-1.6f));
  var v0_108: f32 = select(v0_107, 1.6f, 1.6f < v0_107);
  var v0_109: f32 = v0_102 * 0.5f;
  var v0_113: f32 = 1.0f - ((v0_109 - (floor(v0_109))) * 4.0f);
  var v0_114: f32 = v0_108 * v0_108;
  var v0_118: f32 = (v0_114 * (-0.0013888889f)) + 0.041666668f;
  var v0_120: f32 = (v0_114 * (-2.755732e-7f)) + 0.000024801588f;
  var v0_121: f32 = v0_114 * v0_114;
  var v0_123: f32 = ((v0_114 * (-0.5f)) + 1.0f) + (v0_118 * v0_121);
  var v0_126: f32 = v0_121 * v0_121;
  var v0_127: f32 = (v0_120 + (v0_121 * 2.0876756e-9f)) * v0_126;
  var v0_134: f32 = (v0_114 * (-0.0001984127f)) + 0.008333334f;
  var v0_136: f32 = (v0_114 * (-2.5052108e-8f)) + 0.0000027557319f;
  var v0_138: f32 = ((v0_114 * (-0.16666667f)) + 1.0f) + (v0_121 * v0_134);
  var v0_141: f32 = (v0_108 * v0_113) * (v0_138 + (v0_126 * v0_136));
  var v0_142: f32 = v0_99 * (v0_113 * (v0_123 + v0_127));
  var v0_143: f32 = v0_99 * v0_141;
  var v0_144: f32 = select(v0_93, 0.0f, v0_93 < 0.0f);
  var v0_145: u32 = asBits(v0_144);
  var v0_148: f32 = asFloat(((v0_145 & 8388607u) | 1065353216u));
  var v0_149: bool = 1.4142135f < v0_148;
  var v0_151: f32 = v0_148 * (select(1.0f, 0.5f, v0_149));
  var v0_155: f32 = (f32(i32((v0_145 >> 23u)))) - (select(127.0f, 126.0f, v0_149));
  var v0_158: f32 = (v0_151 - 1.0f) / (v0_151 + 1.0f);
  var v0_161: f32 = v0_158 * v0_158;
  var v0_166: f32 = v0_161 * v0_161;
  var v0_167: f32 = ((v0_161 * 0.14285715f) + 0.2f) * v0_166;
  var v0_168: f32 = ((v0_161 * 0.33333334f) + 1.0f) + v0_167;
  var v0_171: f32 = v0_168 + ((v0_166 * v0_166) * 0.11111111f);
  var v0_173: f32 = (v0_155 * 0.6931472f) + ((v0_158 * 2.0f) * v0_171);
  var v0_176: f32 = select((sqrt(v0_144)), asFloat(4286578688u), (v0_144 == 0.0f));
  var v0_178: bool = (asBits(v0_144) & 0x7f800000u) != 0x7f800000u;
  var v0_180: f32 = select(v0_176, v0_173, ((0.0f < v0_144) && v0_178));
  var v0_182: f32 = (v0_180 * 0.33333334f) * 1.442695f;
  var v0_183: f32 = select(v0_182, (-127.0f), v0_182 < (-127.0f));
  var v0_184: f32 = select(v0_183, 128.0f, 128.0f < v0_183);
  var v0_185: f32 = round(v0_184);
  var v0_189: f32 = asFloat(((asBits((v0_185 + 8388735.0f))) << 23u));
  var v0_190: f32 = v0_184 - v0_185;
  var v0_197: f32 = v0_190 * v0_190;
  var v0_198: f32 = ((v0_190 * 0.05550411f) + 0.2402265f) * v0_197;
  var v0_201: f32 = ((v0_190 * 0.0013333558f) + 0.009618129f) + (v0_197 * 0.0001540353f);
  var v0_204: f32 = (((v0_190 * 0.6931472f) + 1.0f) + v0_198) + (v0_201 * (v0_197 * v0_197));
  var v0_207: f32 = select((v0_189 * v0_204), 0.0f, (v0_93 < 0.0f));
  var v0_208: f32 = v0_207 * 0.01f;
  var v0_211: f32 = v0_143 * v0_208;
  var v0_212: f32 = (v0_142 * v0_208) + (-1.5f);
  var v0_213: f32 = (v0_95 * v0_208) + 1.4f;
  var v0_214: f32 = -v0_23;
  var v0_215: u32 = v0_57 ^ 1613203735u;
  var v0_218: u32 = (v0_215 ^ (v0_215 >> 16u)) * 2146121005u;
  var v0_221: u32 = (v0_218 ^ (v0_218 >> 15u)) * 2221713035u;
  var v0_225: f32 = f32(i32(((v0_221 ^ (v0_221 >> 16u)) >> 8u)));
  var v0_228: f32 = ((v0_225 * 5.9604645e-8f) * 1.5f) + 0.2f;
  var v0_232: f32 = asFloat(span5.y);
  var v0_234: f32 = (v0_232 * 3.1415927f) / 180.0f;
  var v0_236: f32 = round((v0_234 * 0.31830987f));
  var v0_240: f32 = (v0_234 - (v0_236 * 3.140625f)) - (v0_236 * 0.0009676536f);
  var v0_241: f32 = select(v0_240, (-1.6f), v0_240 < (-1.6f));
  var v0_242: f32 = select(v0_241, 1.6f, 1.6f < v0_241);
  var v0_243: f32 = v0_236 * 0.5f;
  var v0_247: f32 = 1.0f - ((v0_243 - (floor(v0_243))) * 4.0f);
  var v0_248: f32 = v0_242 * v0_242;
  var v0_252: f32 = (v0_248 * (-0.0013888889f)) + 0.041666668f;
  var v0_254: f32 = (v0_248 * (-2.755732e-7f)) + 0.000024801588f;
  var v0_255: f32 = v0_248 * v0_248;
  var v0_257: f32 = ((v0_248 * (-0.5f)) + 1.0f) + (v0_252 * v0_255);
  var v0_260: f32 = v0_255 * v0_255;
  var v0_261: f32 = (v0_254 + (v0_255 * 2.0876756e-9f)) * v0_260;
  var v0_268: f32 = (v0_248 * (-0.0001984127f)) + 0.008333334f;
  var v0_270: f32 = (v0_248 * (-2.5052108e-8f)) + 0.0000027557319f;
  var v0_272: f32 = ((v0_248 * (-0.16666667f)) + 1.0f) + (v0_255 * v0_268);
  var v0_275: f32 = (v0_242 * v0_247) * (v0_272 + (v0_260 * v0_270));
  var v0_276: u32 = v0_57 ^ 3216677884u;
  var v0_279: u32 = (v0_276 ^ (v0_276 >> 16u)) * 2146121005u;
  var v0_282: u32 = (v0_279 ^ (v0_279 >> 15u)) * 2221713035u;
  var v0_286: f32 = f32(i32(((v0_282 ^ (v0_282 >> 16u)) >> 8u)));
  var v0_289: f32 = ((v0_286 * 5.9604645e-8f) * 3.0f) + 1.2f;
  var v0_292: f32 = (v0_142 * v0_228) + ((v0_247 * (v0_257 + v0_261)) * v0_289);
  var v0_294: f32 = asFloat(span4.y);
  var v0_295: f32 = asFloat(span4.z);
  var v0_296: f32 = asFloat(span4.w);
  var v0_297: f32 = v0_292 + v0_294;
  var v0_298: f32 = ((v0_95 * v0_228) + (v0_275 * v0_289)) + v0_295;
  var v0_299: f32 = (v0_143 * v0_228) + v0_296;
  var v0_300: u32 = v0_57 ^ 4013451445u;
  var v0_303: u32 = (v0_300 ^ (v0_300 >> 16u)) * 2146121005u;
  var v0_306: u32 = (v0_303 ^ (v0_303 >> 15u)) * 2221713035u;
  var v0_310: f32 = f32(i32(((v0_306 ^ (v0_306 >> 16u)) >> 8u)));
  var v0_313: f32 = ((v0_310 * 5.9604645e-8f) * 1.5f) + 0.6f;
  var v0_317: f32 = (0.0f - (v0_22 * (-9.8f))) * 2.0f;
  var v0_318: f32 = (v0_20 * (-9.8f)) * 2.0f;
  var v0_324: f32 = (v0_22 * v0_317) - (v0_20 * v0_318);
  var v0_327: f32 = (v0_214 * v0_317) + (v0_21 * v0_318);
  var v0_328: f32 = v0_324 + (-9.8f);
  var v0_329: f32 = (v0_214 * v0_318) + (0.0f - (v0_21 * v0_317));
  var v0_331: f32 = select(v0_37, 0.016666668f, (0.016665667f < v0_37));
  var v0_335: f32 = v0_298 + (v0_297 + (v0_211 + (v0_212 + v0_213)));
  var v0_338: bool = (asBits((v0_313 + (v0_299 + v0_335))) & 0x7f800000u) != 0x7f800000u;
  var v0_340: f32 = select((-1.0f), (select(v0_313, 0.0f, v0_313 < 0.0f)), v0_338);
  var v0_341: f32 = 0.016666668f - v0_331;
  var v0_342: f32 = select(v0_341, 0.0f, v0_341 < 0.0f);
  var v0_344: f32 = (v0_340 * 0.99999976f) - 0.000001f;
  var v0_345: bool = 0.0f < v0_344;
  var v0_346: f32 = v0_342 * v0_342;
  var v0_347: f32 = v0_342 * 0.4f;
  var v0_352: f32 = ((v0_347 * (-0.16666667f)) + 0.5f) + ((v0_347 * v0_347) * 0.041666668f);
  var v0_353: f32 = v0_346 * v0_352;
  var v0_355: f32 = v0_342 - (v0_353 * 0.4f);
  var v0_359: f32 = v0_212 + ((v0_297 * v0_355) + (v0_327 * v0_353));
  var v0_363: f32 = v0_213 + ((v0_298 * v0_355) + (v0_328 * v0_353));
  var v0_367: f32 = v0_211 + ((v0_299 * v0_355) + (v0_329 * v0_353));
  var v0_369: f32 = select(v0_213, v0_363, v0_345);
  var v0_373: f32 = v0_213 / (v0_213 - v0_369);
  var v0_374: f32 = select(0.0f, v0_373, 0.0f < v0_373);
  var v0_376: f32 = select(0.0f, (select(1.0f, v0_374, v0_374 < 1.0f)), (0.0f < v0_213));
  var v0_377: f32 = (select(v0_212, v0_359, v0_345)) - v0_212;
  var v0_379: f32 = (select(v0_211, v0_367, v0_345)) - v0_211;
  var v0_384: f32 = v0_213 + (v0_376 * (v0_369 - v0_213));
  var v0_386: f32 = v0_384 - v0_384;
  var v0_390: f32 = (abs((v0_212 + (v0_376 * v0_377)))) + (abs(v0_386));
  var v0_392: f32 = v0_390 + (abs((v0_211 + (v0_376 * v0_379))));
  var v0_395: f32 = v0_386 + ((v0_392 + 1.0f) * 0.000001f);
  var v0_396: f32 = asFloat(uniforms4.z);
  var v0_397: u32 = v0_57 ^ 2438354167u;
  var v0_400: u32 = (v0_397 ^ (v0_397 >> 16u)) * 2146121005u;
  var v0_403: u32 = (v0_400 ^ (v0_400 >> 15u)) * 2221713035u;
  var v0_407: f32 = f32(i32(((v0_403 ^ (v0_403 >> 16u)) >> 8u)));
  var v0_410: f32 = ((v0_407 * 5.9604645e-8f) * 0.4f) + 0.7f;
  var v0_414: f32 = (v0_213 - v0_395) - 0.000001f;
  var v0_415: f32 = select(v0_414, 0.0f, v0_414 < 0.0f);
  var v0_419: f32 = ((v0_363 - v0_395) - v0_415) - (v0_298 * v0_342);
  var v0_420: f32 = v0_419 / v0_346;
  var v0_424: f32 = (v0_298 * v0_298) - (v0_415 * (v0_420 * 4.0f));
  var v0_426: f32 = sqrt((select(v0_424, 0.0f, v0_424 < 0.0f)));
  var v0_434: f32 = select(((v0_298 + v0_426) / (v0_420 * (-2.0f))), ((v0_415 * 2.0f) / (v0_426 - v0_298)), (v0_298 < 0.0f));
  var v0_435: f32 = select(0.0f, v0_434, 0.0f < v0_434);
  var v0_436: f32 = select(v0_342, v0_435, v0_435 < v0_342);
  var v0_440: f32 = v0_436 / v0_342;
  var v0_441: f32 = select(0.0f, v0_440, 0.0f < v0_440);
  var v0_442: f32 = select(v0_376, v0_441, v0_441 < v0_376);
  var v0_446: f32 = v0_212 + ((v0_359 - v0_212) * v0_442);
  var v0_447: f32 = v0_213 + ((v0_363 - v0_213) * v0_442);
  var v0_448: f32 = v0_211 + ((v0_367 - v0_211) * v0_442);
  var v0_450: f32 = v0_447 - (v0_447 - v0_395);
  var v0_452: f32 = v0_436 * 0.4f;
  var v0_457: f32 = ((v0_452 * (-0.16666667f)) + 0.5f) + ((v0_452 * v0_452) * 0.041666668f);
  var v0_460: f32 = v0_436 - (((v0_436 * v0_436) * v0_457) * 0.4f);
  var v0_462: f32 = 1.0f - (v0_460 * 0.4f);
  var v0_470: f32 = (v0_298 * v0_462) + (v0_328 * v0_460);
  var v0_472: f32 = -v0_328;
  var v0_473: f32 = select(v0_472, 0.0f, v0_472 < 0.0f);
  var v0_474: f32 = v0_473 * 0.016666668f;
  var v0_477: f32 = -v0_470;
  var v0_478: bool = ((v0_474 * 1.5f) + 0.000001f) < v0_477;
  var v0_479: f32 = (v0_396 * v0_410) * v0_477;
  var v0_480: f32 = select(v0_470, v0_479, v0_470 < v0_479);
  var v0_481: bool = v0_480 < v0_474;
  var v0_483: f32 = select(1.0f, 0.75f, v0_478);
  var v0_484: f32 = ((v0_297 * v0_462) + (v0_327 * v0_460)) * v0_483;
  var v0_485: f32 = (v0_470 - v0_470) * v0_483;
  var v0_486: f32 = ((v0_299 * v0_462) + (v0_329 * v0_460)) * v0_483;
  var v0_487: f32 = v0_342 - v0_436;
  var v0_488: f32 = select(v0_487, 0.000001f, v0_487 < 0.000001f);
  var v0_489: f32 = v0_328 + v0_473;
  var v0_493: f32 = v0_484 + (v0_327 * v0_488);
  var v0_494: f32 = v0_485 + (v0_488 * v0_489);
  var v0_495: f32 = v0_486 + (v0_329 * v0_488);
  var v0_496: f32 = 1.0f / v0_488;
  var v0_497: f32 = v0_473 * 0.25f;
  var v0_502: f32 = ((v0_493 * v0_493) + (v0_494 * v0_494)) + (v0_495 * v0_495);
  var v0_503: f32 = sqrt(v0_502);
  var v0_505: f32 = v0_497 / (select(v0_503, 1e-9f, v0_503 < 1e-9f));
  var v0_506: f32 = select(v0_496, v0_505, v0_505 < v0_496);
  var v0_515: f32 = select(v0_327, (v0_327 - (v0_493 * v0_506)), v0_481);
  var v0_516: f32 = select(v0_328, (v0_489 - (v0_494 * v0_506)), v0_481);
  var v0_517: f32 = select(v0_329, (v0_329 - (v0_495 * v0_506)), v0_481);
  var v0_519: bool = (v0_345 && (v0_369 < 0.0f)) && (v0_436 < v0_344);
  var v0_520: f32 = select(1.0f, v0_436, v0_519);
  var v0_521: f32 = select(v0_212, v0_446, v0_519);
  var v0_522: f32 = select(v0_213, v0_450, v0_519);
  var v0_523: f32 = select(v0_211, v0_448, v0_519);
  var v0_524: f32 = select(v0_297, v0_484, v0_519);
  var v0_525: f32 = select(v0_298, (v0_485 + (select(v0_480, 0.0f, v0_481))), v0_519);
  var v0_526: f32 = select(v0_299, v0_486, v0_519);
  var v0_527: bool = v0_478 && v0_519;
  var v0_528: f32 = select(1.0f, v0_436, v0_527);
  var v0_529: f32 = select(v0_212, v0_446, v0_527);
  var v0_530: f32 = select(v0_213, v0_450, v0_527);
  var v0_531: f32 = select(v0_211, v0_448, v0_527);
  var v0_533: f32 = select(v0_327, v0_515, v0_519);
  var v0_534: f32 = select(v0_328, v0_516, v0_519);
  var v0_535: f32 = select(v0_329, v0_517, v0_519);
  var v0_536: f32 = v0_342 - (select(0.0f, v0_436, v0_519));
  var v0_538: f32 = v0_536 * 0.4f;
  var v0_543: f32 = ((v0_538 * (-0.16666667f)) + 0.5f) + ((v0_538 * v0_538) * 0.041666668f);
  var v0_544: f32 = (v0_536 * v0_536) * v0_543;
  var v0_546: f32 = v0_536 - (v0_544 * 0.4f);
  var v0_548: f32 = 1.0f - (v0_546 * 0.4f);
  var v0_552: f32 = v0_521 + ((v0_524 * v0_546) + (v0_533 * v0_544));
  var v0_556: f32 = v0_522 + ((v0_525 * v0_546) + (v0_534 * v0_544));
  var v0_560: f32 = v0_523 + ((v0_526 * v0_546) + (v0_535 * v0_544));
  var v0_567: f32 = (v0_524 * v0_548) + (v0_533 * v0_546);
  var v0_568: f32 = (v0_525 * v0_548) + (v0_534 * v0_546);
  var v0_569: f32 = (v0_526 * v0_548) + (v0_535 * v0_546);
  var v0_570: bool = v0_528 < 1.0f;
  var v0_571: f32 = select(0.0f, 1.0f, v0_570);
  var v0_572: f32 = v0_331 + v0_528;
  var v0_573: f32 = select(v0_572, 0.016666668f, 0.016666668f < v0_572);
  var v0_574: f32 = select((-1.0f), v0_573, v0_570);
  var v0_579: f32 = v0_568 + (v0_567 + (v0_560 + (v0_552 + v0_556)));
  var v0_583: f32 = v0_329 + (v0_328 + (v0_327 + (v0_569 + v0_579)));
  var v0_585: bool = (asBits((v0_583 + 0.4f)) & 0x7f800000u) != 0x7f800000u;
  var v0_588: f32 = select(v0_340, (-1.0f), ((0.0f < v0_340) && (!v0_585)));
  var v0_589: u32 = v0_57 ^ 124241845u;
  var v0_592: u32 = (v0_589 ^ (v0_589 >> 16u)) * 2146121005u;
  var v0_595: u32 = (v0_592 ^ (v0_592 >> 15u)) * 2221713035u;
  var v0_599: f32 = f32(i32(((v0_595 ^ (v0_595 >> 16u)) >> 8u)));
  var v0_602: f32 = ((v0_599 * 5.9604645e-8f) * 0.022f) + 0.018f;
  record0.x = asBits(v0_212);
  record0.y = asBits(v0_213);
  record0.z = asBits(v0_211);
  record0.w = asBits(v0_297);
  record1.x = asBits(v0_298);
  record1.y = asBits(v0_299);
  record1.z = asBits(v0_571);
  record1.w = asBits(v0_574);
  record2.x = asBits(v0_529);
  record2.y = asBits(v0_530);
  record2.z = asBits(v0_531);
  record2.w = asBits(v0_521);
  record3.x = asBits(v0_522);
  record3.y = asBits(v0_523);
  record3.z = asBits(v0_524);
  record3.w = asBits(v0_525);
  record4.x = asBits(v0_526);
  record4.y = asBits(v0_520);
  record4.z = asBits(v0_552);
  record4.w = asBits(v0_556);
  record5.x = asBits(v0_560);
  record5.y = asBits(v0_567);
  record5.z = asBits(v0_568);
  record5.w = asBits(v0_569);
  record6.x = asBits(v0_342);
  record6.y = asBits(v0_588);
  record6.z = v0_35;
  record6.w = asBits(v0_324);
  record7.x = asBits(v0_327);
  record7.y = asBits(v0_329);
  record7.z = asBits(v0_331);
  record7.w = asBits(v0_410);
  record8.x = asBits(v0_474);
  record8.y = asBits(v0_489);
  record8.z = asBits(v0_497);
  record8.w = v0_2;
  record9.x = asBits(v0_17);
  record9.y = asBits(v0_18);
  record9.z = asBits(v0_19);
  record9.w = asBits(v0_20);
  record10.x = asBits(v0_21);
  record10.y = asBits(v0_22);
  record10.z = asBits(v0_23);
  record10.w = asBits(v0_24);
  record11.x = asBits(v0_313);
  record11.y = asBits(v0_602);
  var result0: vec4u = record0;
  var result1: vec4u = record1;
  var result2: vec4u = record2;
  var result3: vec4u = record3;
  var result4: vec4u = record4;
  var result5: vec4u = record5;
  var result6: vec4u = record6;
  var result7: vec4u = record7;
  var result8: vec4u = record8;
  var result9: vec4u = record9;
  var result10: vec4u = record10;
  var result11: vec4u = record11;
  records[slot * 12u + 0u] = result0;
  records[slot * 12u + 1u] = result1;
  records[slot * 12u + 2u] = result2;
  records[slot * 12u + 3u] = result3;
  records[slot * 12u + 4u] = result4;
  records[slot * 12u + 5u] = result5;
  records[slot * 12u + 6u] = result6;
  records[slot * 12u + 7u] = result7;
  records[slot * 12u + 8u] = result8;
  records[slot * 12u + 9u] = result9;
  records[slot * 12u + 10u] = result10;
  records[slot * 12u + 11u] = result11;
}

// ==== sparks: step ====

fn asFloat(bits: u32) -> f32 { return bitcast<f32>(bits); }
fn asBits(value: f32) -> u32 { return bitcast<u32>(value); }
fn asBits4(value: vec4f) -> vec4u { return bitcast<vec4u>(value); }
@group(0) @binding(0) var<storage> tableData: array<vec4u>;
fn table(address: u32) -> vec4u { return tableData[address]; }

struct Work { job: vec4u, items: u32 }
@group(0) @binding(1) var<storage, read_write> records: array<vec4u>;
@group(0) @binding(2) var<storage, read_write> others: array<vec4u>;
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
  var uniforms4: vec4u = table(head.w + 4u);

  var record1: vec4u = records[(slot) * 12u + 1u];
  var record4: vec4u = records[(slot) * 12u + 4u];
  var record5: vec4u = records[(slot) * 12u + 5u];
  var record6: vec4u = records[(slot) * 12u + 6u];
  var record7: vec4u = records[(slot) * 12u + 7u];
  var record8: vec4u = records[(slot) * 12u + 8u];
  var record0: vec4u = records[(slot) * 12u + 0u];
  var record2: vec4u = records[(slot) * 12u + 2u];
  var record3: vec4u = records[(slot) * 12u + 3u];
  for (var turn: u32 = job.z; turn < min(job.w, tail.y); turn++) {
    var argument: u32 = tail.x + turn;
    var v0_0: f32 = asFloat(uniforms4.z);
    var v0_1: u32 = argument;
    var v0_2: f32 = asFloat(record1.z);
    var v0_3: f32 = asFloat(record4.z);
    var v0_4: f32 = asFloat(record4.w);
    var v0_5: f32 = asFloat(record5.x);
    var v0_6: f32 = asFloat(record5.y);
    var v0_7: f32 = asFloat(record5.z);
    var v0_8: f32 = asFloat(record5.w);
    var v0_9: f32 = asFloat(record6.y);
    var v0_10: u32 = record6.z;
    var v0_11: f32 = asFloat(record6.w);
    var v0_12: f32 = asFloat(record7.x);
    var v0_13: f32 = asFloat(record7.y);
    var v0_14: f32 = asFloat(record7.z);
    var v0_15: f32 = asFloat(record7.w);
    var v0_16: f32 = asFloat(record8.x);
    var v0_17: f32 = asFloat(record8.y);
    var v0_18: f32 = asFloat(record8.z);
    var v0_19: f32 = v0_11 + (-9.8f);
    var v0_24: f32 = f32(i32((v0_1 - v0_10)));
    var v0_25: bool = 0.0f < v0_24;
    var v0_28: f32 = (v0_24 * 0.016666668f) + (0.0f - v0_14);
    var v0_31: f32 = ((v0_9 * 0.99999976f) - 0.000001f) - v0_28;
    var v0_32: bool = 0.0f < v0_31;
    var v0_35: f32 = (v0_6 * 0.016611235f) + (v0_12 * 0.00013858076f);
    var v0_36: f32 = v0_3 + v0_35;
    var v0_39: f32 = (v0_7 * 0.016611235f) + (v0_19 * 0.00013858076f);
    var v0_40: f32 = v0_4 + v0_39;
    var v0_43: f32 = (v0_8 * 0.016611235f) + (v0_13 * 0.00013858076f);
    var v0_44: f32 = v0_5 + v0_43;
    var v0_46: f32 = select(v0_4, v0_40, v0_32);
    var v0_50: f32 = v0_4 / (v0_4 - v0_46);
    var v0_51: f32 = select(0.0f, v0_50, 0.0f < v0_50);
    var v0_53: f32 = select(0.0f, (select(1.0f, v0_51, v0_51 < 1.0f)), (0.0f < v0_4));
    var v0_57: f32 = v0_53 * ((select(v0_3, v0_36, v0_32)) - v0_3);
    var v0_59: f32 = v0_53 * ((select(v0_5, v0_44, v0_32)) - v0_5);
    var v0_61: f32 = v0_4 + (v0_53 * (v0_46 - v0_4));
    var v0_63: f32 = v0_61 - v0_61;
    var v0_69: f32 = ((abs((v0_3 + v0_57))) + (abs(v0_63))) + (abs((v0_5 + v0_59)));
    var v0_72: f32 = v0_63 + ((v0_69 + 1.0f) * 0.000001f);
    var v0_75: f32 = (v0_4 - v0_72) - 0.000001f;
    var v0_76: f32 = select(v0_75, 0.0f, v0_75 < 0.0f);
    var v0_80: f32 = ((v0_40 - v0_72) - v0_76) - (v0_7 * 0.016666668f);
    var v0_81: f32 = v0_80 / 0.00027777778f;
    var v0_85: f32 = (v0_7 * v0_7) - (v0_76 * (v0_81 * 4.0f));
    var v0_87: f32 = sqrt((select(v0_85, 0.0f, v0_85 < 0.0f)));
    var v0_95: f32 = select(((v0_7 + v0_87) / (v0_81 * (-2.0f))), ((v0_76 * 2.0f) / (v0_87 - v0_7)), (v0_7 < 0.0f));
    var v0_96: f32 = select(0.0f, v0_95, 0.0f < v0_95);
    var v0_97: f32 = select(0.016666668f, v0_96, v0_96 < 0.016666668f);
    var v0_101: f32 = v0_97 / 0.016666668f;
    var v0_102: f32 = select(0.0f, v0_101, 0.0f < v0_101);
    var v0_103: f32 = select(v0_53, v0_102, v0_102 < v0_53);
    var v0_107: f32 = v0_3 + ((v0_36 - v0_3) * v0_103);
    var v0_108: f32 = v0_4 + ((v0_40 - v0_4) * v0_103);
    var v0_109: f32 = v0_5 + ((v0_44 - v0_5) * v0_103);
    var v0_111: f32 = v0_108 - (v0_108 - v0_72);
    var v0_113: f32 = v0_97 * 0.4f;
    var v0_118: f32 = ((v0_113 * (-0.16666667f)) + 0.5f) + ((v0_113 * v0_113) * 0.041666668f);
    var v0_121: f32 = v0_97 - (((v0_97 * v0_97) * v0_118) * 0.4f);
    var v0_123: f32 = 1.0f - (v0_121 * 0.4f);
    var v0_131: f32 = (v0_7 * v0_123) + (v0_19 * v0_121);
    var v0_133: f32 = -v0_131;
    var v0_134: bool = ((v0_16 * 1.5f) + 0.000001f) < v0_133;
    var v0_135: f32 = (v0_0 * v0_15) * v0_133;
    var v0_136: f32 = select(v0_131, v0_135, v0_131 < v0_135);
    var v0_137: bool = v0_136 < v0_16;
    var v0_139: f32 = select(1.0f, 0.75f, v0_134);
    var v0_140: f32 = ((v0_6 * v0_123) + (v0_12 * v0_121)) * v0_139;
    var v0_141: f32 = (v0_131 - v0_131) * v0_139;
    var v0_142: f32 = ((v0_8 * v0_123) + (v0_13 * v0_121)) * v0_139;
    var v0_143: f32 = 0.016666668f - v0_97;
    var v0_144: f32 = select(v0_143, 0.000001f, v0_143 < 0.000001f);
    var v0_148: f32 = v0_140 + (v0_12 * v0_144);
    var v0_149: f32 = v0_141 + (v0_17 * v0_144);
    var v0_150: f32 = v0_142 + (v0_13 * v0_144);
    var v0_151: f32 = 1.0f / v0_144;
    var v0_156: f32 = ((v0_148 * v0_148) + (v0_149 * v0_149)) + (v0_150 * v0_150);
    var v0_157: f32 = sqrt(v0_156);
    var v0_159: f32 = v0_18 / (select(v0_157, 1e-9f, v0_157 < 1e-9f));
    var v0_160: f32 = select(v0_151, v0_159, v0_159 < v0_151);
    var v0_169: f32 = select(v0_12, (v0_12 - (v0_148 * v0_160)), v0_137);
    var v0_170: f32 = select(v0_19, (v0_17 - (v0_149 * v0_160)), v0_137);
    var v0_171: f32 = select(v0_13, (v0_13 - (v0_150 * v0_160)), v0_137);
    var v0_173: bool = (v0_32 && (v0_46 < 0.0f)) && (v0_97 < v0_31);
    var v0_174: f32 = select(1.0f, v0_97, v0_173);
    var v0_175: f32 = select(v0_3, v0_107, v0_173);
    var v0_176: f32 = select(v0_4, v0_111, v0_173);
    var v0_177: f32 = select(v0_5, v0_109, v0_173);
    var v0_178: f32 = select(v0_6, v0_140, v0_173);
    var v0_179: f32 = select(v0_7, (v0_141 + (select(v0_136, 0.0f, v0_137))), v0_173);
    var v0_180: f32 = select(v0_8, v0_142, v0_173);
    var v0_181: bool = v0_134 && v0_173;
    var v0_182: f32 = select(1.0f, v0_97, v0_181);
    var v0_183: f32 = select(v0_3, v0_107, v0_181);
    var v0_184: f32 = select(v0_4, v0_111, v0_181);
    var v0_185: f32 = select(v0_5, v0_109, v0_181);
    var v0_187: f32 = select(v0_12, v0_169, v0_173);
    var v0_188: f32 = select(v0_19, v0_170, v0_173);
    var v0_189: f32 = select(v0_13, v0_171, v0_173);
    var v0_190: f32 = 0.016666668f - (select(0.0f, v0_97, v0_173));
    var v0_192: f32 = v0_190 * 0.4f;
    var v0_197: f32 = ((v0_192 * (-0.16666667f)) + 0.5f) + ((v0_192 * v0_192) * 0.041666668f);
    var v0_198: f32 = (v0_190 * v0_190) * v0_197;
    var v0_200: f32 = v0_190 - (v0_198 * 0.4f);
    var v0_202: f32 = 1.0f - (v0_200 * 0.4f);
    var v0_206: f32 = v0_175 + ((v0_178 * v0_200) + (v0_187 * v0_198));
    var v0_210: f32 = v0_176 + ((v0_179 * v0_200) + (v0_188 * v0_198));
    var v0_214: f32 = v0_177 + ((v0_180 * v0_200) + (v0_189 * v0_198));
    var v0_221: f32 = (v0_178 * v0_202) + (v0_187 * v0_200);
    var v0_222: f32 = (v0_179 * v0_202) + (v0_188 * v0_200);
    var v0_223: f32 = (v0_180 * v0_202) + (v0_189 * v0_200);
    var v0_224: bool = v0_182 < 1.0f;
    var v0_226: f32 = v0_2 + (select(0.0f, 1.0f, v0_224));
    var v0_227: f32 = select(v0_182, 0.016666668f, 0.016666668f < v0_182);
    var v0_228: f32 = select((-1.0f), v0_227, v0_224);
    var v0_233: f32 = v0_222 + (v0_221 + (v0_214 + (v0_206 + v0_210)));
    var v0_237: f32 = v0_13 + (v0_19 + (v0_12 + (v0_223 + v0_233)));
    var v0_239: bool = (asBits((v0_237 + 0.4f)) & 0x7f800000u) != 0x7f800000u;
    var v0_242: f32 = select(v0_9, (-1.0f), ((v0_28 < v0_9) && (!v0_239)));
    if (v0_25) {
      record0.x = asBits(v0_3);
      record0.y = asBits(v0_4);
      record0.z = asBits(v0_5);
      record0.w = asBits(v0_6);
      record1.x = asBits(v0_7);
      record1.y = asBits(v0_8);
      record1.z = asBits(v0_226);
      record1.w = asBits(v0_228);
      record2.x = asBits(v0_183);
      record2.y = asBits(v0_184);
      record2.z = asBits(v0_185);
      record2.w = asBits(v0_175);
      record3.x = asBits(v0_176);
      record3.y = asBits(v0_177);
      record3.z = asBits(v0_178);
      record3.w = asBits(v0_179);
      record4.x = asBits(v0_180);
      record4.y = asBits(v0_174);
      record4.z = asBits(v0_206);
      record4.w = asBits(v0_210);
      record5.x = asBits(v0_214);
      record5.y = asBits(v0_221);
      record5.z = asBits(v0_222);
      record5.w = asBits(v0_223);
      record6.x = asBits(0.016666668f);
      record6.y = asBits(v0_242);
    }
  }
  var result0: vec4u = record0;
  var result1: vec4u = record1;
  var result2: vec4u = record2;
  var result3: vec4u = record3;
  var result4: vec4u = record4;
  var result5: vec4u = record5;
  var result6: vec4u = record6;
  records[slot * 12u + 0u] = result0;
  records[slot * 12u + 1u] = result1;
  records[slot * 12u + 2u] = result2;
  records[slot * 12u + 3u] = result3;
  records[slot * 12u + 4u] = result4;
  records[slot * 12u + 5u] = result5;
  records[slot * 12u + 6u] = result6;
}

// ==== sparks: drawing ====

fn asFloat(bits: u32) -> f32 { return bitcast<f32>(bits); }
fn asBits(value: f32) -> u32 { return bitcast<u32>(value); }
fn asBits4(value: vec4f) -> vec4u { return bitcast<vec4u>(value); }
@group(0) @binding(0) var<storage> tableData: array<vec4u>;
fn table(address: u32) -> vec4u { return tableData[address]; }
struct Living { job: vec4u, masks: u32, blocks: u32, list: u32, count: u32, indirect: array<u32, 5>, axis: array<f32, 3>, cells: array<u32> }
struct Scene { view: mat4x4f, projection: mat4x4f, viewport: vec2f, pixelRatio: f32, time: f32, up: f32, isLinear: f32, sizeScale: f32, tint: vec4f, logDepth: vec4f, grading: vec4f, params: array<vec4f, 64> }
struct Varyings { @builtin(position) clip: vec4f, @location(0) passed0: vec4f, @location(1) passed1: vec4f, @location(2) passed2: vec4f }
@group(0) @binding(1) var<storage> records: array<vec4u>;
@group(0) @binding(2) var<storage> living: Living;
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
  let job = living.job;
  var rank: u32 = (instance * 1024u + index / 4u) / 1u;
  var part: u32 = (instance * 1024u + index / 4u) % 1u;
  var corner: u32 = index % 4u;
  var clip = vec4f(0.0);
  var passed0 = vec4f(0.0);
  var passed1 = vec4f(0.0);
  var passed2 = vec4f(0.0);
  if (rank < living.count) {
    let number = living.cells[living.list + rank];
    var entry: u32 = 0u;
    for (var left: u32 = job.y; left > 1u; left -= left / 2u) {
      if (table(job.x + (entry + left / 2u) * 2u).x <= number) { entry += left / 2u; }
    }
    var head: vec4u = table(job.x + entry * 2u);
    var tail: vec4u = table(job.x + entry * 2u + 1u);
    var item: u32 = number - head.x;
    var slot: u32 = head.z + item;
    var uniforms0: vec4u = table(head.w + 0u);

    var record0: vec4u = records[(slot) * 12u + 0u];
    var record1: vec4u = records[(slot) * 12u + 1u];
    var record2: vec4u = records[(slot) * 12u + 2u];
    var record3: vec4u = records[(slot) * 12u + 3u];
    var record4: vec4u = records[(slot) * 12u + 4u];
    var record5: vec4u = records[(slot) * 12u + 5u];
    var record6: vec4u = records[(slot) * 12u + 6u];
    var record7: vec4u = records[(slot) * 12u + 7u];
    var record9: vec4u = records[(slot) * 12u + 9u];
    var record10: vec4u = records[(slot) * 12u + 10u];
    var record11: vec4u = records[(slot) * 12u + 11u];
    var v0_0: u32 = uniforms0.y;
    var v0_1: f32 = asFloat(uniforms0.w);
    var v0_2: f32 = asFloat(record0.x);
    var v0_3: f32 = asFloat(record0.y);
    var v0_4: f32 = asFloat(record0.z);
    var v0_5: f32 = asFloat(record0.w);
    var v0_6: f32 = asFloat(record1.x);
    var v0_7: f32 = asFloat(record1.y);
    var v0_8: f32 = asFloat(record2.w);
    var v0_9: f32 = asFloat(record3.x);
    var v0_10: f32 = asFloat(record3.y);
    var v0_11: f32 = asFloat(record3.z);
    var v0_12: f32 = asFloat(record3.w);
    var v0_13: f32 = asFloat(record4.x);
    var v0_14: f32 = asFloat(record4.y);
    var v0_15: f32 = asFloat(record4.z);
    var v0_16: f32 = asFloat(record4.w);
    var v0_17: f32 = asFloat(record5.x);
    var v0_18: f32 = asFloat(record5.y);
    var v0_19: f32 = asFloat(record5.z);
    var v0_20: f32 = asFloat(record5.w);
    var v0_21: f32 = asFloat(record6.x);
    var v0_22: f32 = asFloat(record6.y);
    var v0_23: u32 = record6.z;
    var v0_24: f32 = asFloat(record6.w);
    var v0_25: f32 = asFloat(record7.x);
    var v0_26: f32 = asFloat(record7.y);
    var v0_27: f32 = asFloat(record7.z);
    var v0_28: f32 = asFloat(record9.x);
    var v0_29: f32 = asFloat(record9.y);
    var v0_30: f32 = asFloat(record9.z);
    var v0_31: f32 = asFloat(record9.w);
    var v0_32: f32 = asFloat(record10.x);
    var v0_33: f32 = asFloat(record10.y);
    var v0_34: f32 = asFloat(record10.z);
    var v0_35: f32 = asFloat(record10.w);
    var v0_36: f32 = asFloat(record11.x);
    var v0_37: f32 = asFloat(record11.y);
    var v0_38: f32 = v0_24 + (-9.8f);
    var v0_43: f32 = (f32(i32((v0_0 - v0_23)))) * 0.016666668f;
    var v0_45: f32 = v0_43 + (v0_1 - v0_27);
    var v0_46: f32 = select(v0_45, 0.0f, v0_45 < 0.0f);
    var v0_47: f32 = select(v0_46, v0_1, v0_1 < v0_46);
    var v0_49: f32 = v0_47 * 0.4f;
    var v0_54: f32 = ((v0_49 * (-0.16666667f)) + 0.5f) + ((v0_49 * v0_49) * 0.041666668f);
    var v0_55: f32 = (v0_47 * v0_47) * v0_54;
    var v0_57: f32 = v0_47 - (v0_55 * 0.4f);
    var v0_59: f32 = 1.0f - (v0_57 * 0.4f);
    var v0_63: f32 = v0_2 + ((v0_5 * v0_57) + (v0_25 * v0_55));
    var v0_67: f32 = v0_3 + ((v0_6 * v0_57) + (v0_38 * v0_55));
    var v0_71: f32 = v0_4 + ((v0_7 * v0_57) + (v0_26 * v0_55));
    var v0_83: f32 = (v0_47 - v0_14) / (v0_21 - v0_14);
    var v0_84: f32 = select(0.0f, v0_83, 0.0f < v0_83);
    var v0_85: f32 = select(1.0f, v0_84, v0_84 < 1.0f);
    var v0_86: bool = v0_47 < v0_14;
    var v0_105: f32 = select((v0_8 + (v0_85 * (v0_15 - v0_8))), v0_63, v0_86);
    var v0_106: f32 = select((v0_9 + (v0_85 * (v0_16 - v0_9))), v0_67, v0_86);
    var v0_107: f32 = select((v0_10 + (v0_85 * (v0_17 - v0_10))), v0_71, v0_86);
    var v0_108: f32 = select((v0_11 + (v0_85 * (v0_18 - v0_11))), ((v0_5 * v0_59) + (v0_25 * v0_57)), v0_86);
    var v0_109: f32 = select((v0_12 + (v0_85 * (v0_19 - v0_12))), ((v0_6 * v0_59) + (v0_38 * v0_57)), v0_86);
    var v0_110: f32 = select((v0_13 + (v0_85 * (v0_20 - v0_13))), ((v0_7 * v0_59) + (v0_26 * v0_57)), v0_86);
    var v0_120: f32 = ((v0_32 * v0_107) - (v0_33 * v0_106)) * 2.0f;
    var v0_121: f32 = ((v0_33 * v0_105) - (v0_31 * v0_107)) * 2.0f;
    var v0_122: f32 = ((v0_31 * v0_106) - (v0_32 * v0_105)) * 2.0f;
    var v0_138: f32 = (v0_105 + (v0_34 * v0_120)) + ((v0_32 * v0_122) - (v0_33 * v0_121));
    var v0_139: f32 = (v0_106 + (v0_34 * v0_121)) + ((v0_33 * v0_120) - (v0_31 * v0_122));
    var v0_140: f32 = (v0_107 + (v0_34 * v0_122)) + ((v0_31 * v0_121) - (v0_32 * v0_120));
    var v0_144: f32 = v0_28 + (v0_35 * v0_138);
    var v0_145: f32 = v0_29 + (v0_35 * v0_139);
    var v0_146: f32 = v0_30 + (v0_35 * v0_140);
    var v0_156: f32 = ((v0_32 * v0_110) - (v0_33 * v0_109)) * 2.0f;
    var v0_157: f32 = ((v0_33 * v0_108) - (v0_31 * v0_110)) * 2.0f;
    var v0_158: f32 = ((v0_31 * v0_109) - (v0_32 * v0_108)) * 2.0f;
    var v0_174: f32 = (v0_108 + (v0_34 * v0_156)) + ((v0_32 * v0_158) - (v0_33 * v0_157));
    var v0_175: f32 = (v0_109 + (v0_34 * v0_157)) + ((v0_33 * v0_156) - (v0_31 * v0_158));
    var v0_176: f32 = (v0_110 + (v0_34 * v0_158)) + ((v0_31 * v0_157) - (v0_32 * v0_156));
    var v0_177: f32 = v0_35 * v0_174;
    var v0_178: f32 = v0_35 * v0_175;
    var v0_179: f32 = v0_35 * v0_176;
    var v0_180: f32 = v0_46 / v0_36;
    var v0_184: f32 = v0_35 * (v0_37 * (1.0f - (v0_180 * 0.4f)));
    var v0_185: bool = (asBits(v0_184) & 0x7f800000u) != 0x7f800000u;
    var v0_186: f32 = select(0.0f, v0_184, v0_185);
    var v0_187: f32 = v0_180 * 4.0f;
    var v0_188: f32 = select(0.0f, v0_187, 0.0f < v0_187);
    var v0_189: f32 = select(1.0f, v0_188, v0_188 < 1.0f);
    var v0_191: f32 = (v0_180 - 0.25f) * 2.5f;
    var v0_192: f32 = select(0.0f, v0_191, 0.0f < v0_191);
    var v0_193: f32 = select(1.0f, v0_192, v0_192 < 1.0f);
    var v0_195: f32 = (v0_180 - 0.65f) * 2.857143f;
    var v0_196: f32 = select(0.0f, v0_195, 0.0f < v0_195);
    var v0_197: f32 = select(1.0f, v0_196, v0_196 < 1.0f);
    var v0_199: f32 = (v0_197 * (-0.18431373f)) + 1.0f;
    var v0_204: f32 = (v0_193 * (-0.34509805f)) + ((v0_189 * (-0.16862746f)) + 0.9843137f);
    var v0_205: f32 = (v0_197 * (-0.34509805f)) + v0_204;
    var v0_210: f32 = (v0_193 * (-0.3137255f)) + ((v0_189 * (-0.47058824f)) + 0.9098039f);
    var v0_211: f32 = (v0_197 * (-0.1254902f)) + v0_210;
    var v0_213: f32 = (v0_197 * (-1.0f)) + 1.0f;
    var v0_214: bool = v0_46 < ((v0_22 * 0.99999976f) - 0.000001f);
    var v0_215: bool = (asBits(v0_144) & 0x7f800000u) != 0x7f800000u;
    var v0_216: f32 = select(3.4e+38f, v0_144, v0_215);
    var v0_217: bool = (asBits(v0_145) & 0x7f800000u) != 0x7f800000u;
    var v0_218: f32 = select(3.4e+38f, v0_145, v0_217);
    var v0_219: bool = (asBits(v0_146) & 0x7f800000u) != 0x7f800000u;
    var v0_220: f32 = select(3.4e+38f, v0_146, v0_219);
    var v0_221: bool = (asBits(v0_177) & 0x7f800000u) != 0x7f800000u;
    var v0_222: f32 = select(0.0f, v0_177, v0_221);
    var v0_223: bool = (asBits(v0_178) & 0x7f800000u) != 0x7f800000u;
    var v0_224: f32 = select(0.0f, v0_178, v0_223);
    var v0_225: bool = (asBits(v0_179) & 0x7f800000u) != 0x7f800000u;
    var v0_226: f32 = select(0.0f, v0_179, v0_225);
    var isAlive: bool = true && v0_214;
    if (isAlive) {
      var c0_0: f32 = v0_216;
      var c0_1: f32 = v0_218;
      var c0_2: f32 = v0_220;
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
      var c0_62: f32 = c0_56 + c0_61;
      var c0_63: f32 = scene.projection[0].w;
      var c0_64: f32 = scene.projection[1].w;
      var c0_65: f32 = scene.projection[2].w;
      var c0_66: f32 = scene.projection[3].w;
      var c0_71: f32 = ((c0_12 * c0_63) + (c0_22 * c0_64)) + (c0_32 * c0_65);
      var c0_72: f32 = c0_66 + c0_71;
      var c0_73: f32 = v0_186;
      var c0_74: f32 = v0_186;
      var c0_76: f32 = vec4f(scene.up, 0.0, scene.sizeScale, 0.5).z;
      var c0_77: f32 = (c0_73 * 0.5f) * c0_76;
      var c0_79: f32 = c0_76 * (c0_74 * 0.5f);
      var c0_80: f32 = 0.0f;
      var c0_81: f32 = v0_199;
      var c0_82: f32 = v0_205;
      var c0_83: f32 = v0_211;
      var c0_84: f32 = v0_213;
      var c0_85: f32 = v0_222;
      var c0_86: f32 = v0_224;
      var c0_87: f32 = v0_226;
      var c0_88: f32 = 0.04f;
      var c0_93: f32 = ((c0_3 * c0_85) + (c0_4 * c0_86)) + (c0_5 * c0_87);
      var c0_98: f32 = ((c0_13 * c0_85) + (c0_14 * c0_86)) + (c0_15 * c0_87);
      var c0_103: f32 = ((c0_23 * c0_85) + (c0_24 * c0_86)) + (c0_25 * c0_87);
      var c0_108: f32 = ((c0_33 * c0_93) + (c0_34 * c0_98)) + (c0_35 * c0_103);
      var c0_113: f32 = ((c0_43 * c0_93) + (c0_44 * c0_98)) + (c0_45 * c0_103);
      var c0_118: f32 = ((c0_63 * c0_93) + (c0_64 * c0_98)) + (c0_65 * c0_103);
      var c0_119: f32 = c0_118 / c0_72;
      var c0_122: f32 = c0_108 - (c0_42 * c0_119);
      var c0_123: f32 = c0_113 - (c0_52 * c0_119);
      var c0_133: f32 = 1.0f / ((c0_33 * c0_44) - (c0_34 * c0_43));
      var c0_134: f32 = ((c0_44 * c0_122) - (c0_34 * c0_123)) * c0_133;
      var c0_135: f32 = ((c0_33 * c0_123) - (c0_43 * c0_122)) * c0_133;
      var c0_139: f32 = sqrt(((c0_134 * c0_134) + (c0_135 * c0_135)));
      var c0_144: f32 = ((c0_85 * c0_85) + (c0_86 * c0_86)) + (c0_87 * c0_87);
      var c0_147: bool = ((sqrt(c0_144)) * 0.00001f) < c0_139;
      var c0_148: f32 = vec4f(scene.up, 0.0, scene.sizeScale, 0.5).x;
      var c0_149: f32 = c0_148 / c0_139;
      var c0_150: f32 = c0_134 * c0_149;
      var c0_151: f32 = c0_135 * c0_149;
      var c0_153: f32 = round((c0_80 * 0.31830987f));
      var c0_157: f32 = (c0_80 - (c0_153 * 3.140625f)) - (c0_153 * 0.0009676536f);
      var c0_158: f32 = select(c0_157, (-1.6f), c0_157 < (-1.6f));
      var c0_159: f32 = select(c0_158, 1.6f, 1.6f < c0_158);
      var c0_160: f32 = c0_153 * 0.5f;
      var c0_164: f32 = 1.0f - ((c0_160 - (floor(c0_160))) * 4.0f);
      var c0_165: f32 = c0_159 * c0_159;
      var c0_169: f32 = (c0_165 * (-0.0013888889f)) + 0.041666668f;
      var c0_171: f32 = (c0_165 * (-2.755732e-7f)) + 0.000024801588f;
      var c0_172: f32 = c0_165 * c0_165;
      var c0_174: f32 = ((c0_165 * (-0.5f)) + 1.0f) + (c0_169 * c0_172);
      var c0_177: f32 = c0_172 * c0_172;
      var c0_178: f32 = (c0_171 + (c0_172 * 2.0876756e-9f)) * c0_177;
      var c0_180: f32 = c0_164 * (c0_174 + c0_178);
      var c0_185: f32 = (c0_165 * (-0.0001984127f)) + 0.008333334f;
      var c0_187: f32 = (c0_165 * (-2.5052108e-8f)) + 0.0000027557319f;
      var c0_189: f32 = ((c0_165 * (-0.16666667f)) + 1.0f) + (c0_172 * c0_185);
      var c0_192: f32 = (c0_159 * c0_164) * (c0_189 + (c0_177 * c0_187));
      var c0_199: f32 = (c0_180 * (-c0_150)) + (c0_151 * c0_192);
      var c0_203: f32 = (c0_88 * c0_139) * (select(0.5f, (-0.5f), (c0_79 < 0.0f)));
      var c0_206: f32 = select(c0_180, ((c0_151 * c0_180) + (c0_150 * c0_192)), c0_147);
      var c0_207: f32 = select(c0_192, c0_199, c0_147);
      var c0_208: f32 = c0_77 * c0_206;
      var c0_209: f32 = c0_77 * c0_207;
      var c0_214: f32 = (c0_33 * c0_208) + (c0_34 * c0_209);
      var c0_215: f32 = (c0_43 * c0_208) + (c0_44 * c0_209);
      var c0_217: f32 = c0_148 * (c0_79 + (select(0.0f, c0_203, c0_147)));
      var c0_218: f32 = (-c0_207) * c0_217;
      var c0_219: f32 = c0_206 * c0_217;
      var c0_224: f32 = (c0_33 * c0_218) + (c0_34 * c0_219);
      var c0_225: f32 = (c0_43 * c0_218) + (c0_44 * c0_219);
      var c0_226: f32 = vec4f(scene.viewport, scene.pixelRatio, 0.0).x;
      var c0_227: f32 = vec4f(scene.viewport, scene.pixelRatio, 0.0).y;
      var c0_228: f32 = c0_226 * 0.5f;
      var c0_230: f32 = c0_227 * 0.5f;
      var c0_232: f32 = 1.0f / c0_72;
      var c0_233: f32 = (c0_214 * c0_228) * c0_232;
      var c0_234: f32 = (c0_215 * c0_230) * c0_232;
      var c0_237: f32 = c0_232 * (c0_224 * c0_228);
      var c0_238: f32 = c0_232 * (c0_225 * c0_230);
      var c0_242: f32 = sqrt(((c0_233 * c0_233) + (c0_234 * c0_234)));
      var c0_246: f32 = sqrt(((c0_237 * c0_237) + (c0_238 * c0_238)));
      var c0_247: f32 = (f32((corner >> 0u) & 1u) * 2.0 - 1.0);
      var c0_248: f32 = (f32((corner >> 1u) & 1u) * 2.0 - 1.0);
      var c0_249: f32 = vec4f(scene.up, 0.0, scene.sizeScale, 0.5).w;
      var c0_252: f32 = c0_247 * ((c0_249 / c0_242) + 1.0f);
      var c0_255: f32 = c0_248 * ((c0_249 / c0_246) + 1.0f);
      var c0_259: f32 = 1.0f / ((c0_233 * c0_238) - (c0_234 * c0_237));
      var c0_272: f32 = c0_42 + ((c0_214 * c0_252) + (c0_224 * c0_255));
      var c0_273: f32 = c0_52 + ((c0_215 * c0_252) + (c0_225 * c0_255));
      var c0_276: bool = 0.0001f < (select(c0_242, c0_246, c0_246 < c0_242));
      var c0_277: bool = (0.0f < c0_84) && c0_276;
      var c0_278: f32 = c0_242 * 2.0f;
      var c0_279: f32 = select(c0_278, 1.0f, 1.0f < c0_278);
      var c0_280: f32 = c0_246 * 2.0f;
      var c0_281: f32 = select(c0_280, 1.0f, 1.0f < c0_280);
      var c0_282: f32 = 64.0f;
      var c0_283: f32 = 64.0f;
      var c0_286: f32 = c0_282 * ((c0_238 * c0_259) * 0.5f);
      var c0_291: f32 = c0_283 * (0.0f - ((-(c0_234 * c0_259)) * 0.5f));
      var c0_292: f32 = c0_282 * ((-(c0_237 * c0_259)) * 0.5f);
      var c0_293: f32 = c0_283 * (0.0f - ((c0_233 * c0_259) * 0.5f));
      var c0_296: f32 = (c0_286 * c0_286) + (c0_291 * c0_291);
      var c0_299: f32 = (c0_292 * c0_292) + (c0_293 * c0_293);
      var c0_300: f32 = select(c0_296, c0_299, c0_296 < c0_299);
      var c0_302: u32 = asBits((select(1.0f, c0_300, 1.0f < c0_300)));
      var c0_305: f32 = ((f32(i32(c0_302))) * 1.1920929e-7f) - 127.0f;
      var c0_307: f32 = c0_305 - (floor(c0_305));
      var c0_311: f32 = c0_305 + ((c0_307 * (1.0f - c0_307)) * 0.346f);
      var c0_312: f32 = c0_311 * 0.5f;
      var c0_313: f32 = scene.tint.x;
      var c0_314: f32 = scene.tint.y;
      var c0_315: f32 = scene.tint.z;
      var c0_316: f32 = scene.tint.w;
      var c0_317: f32 = select(0.0f, c0_81, 0.0f < c0_81);
      var c0_320: f32 = (select(1.0f, c0_317, c0_317 < 1.0f)) * (select(1.0f, c0_313, c0_313 < 1.0f));
      var c0_324: f32 = (select(1.0f, c0_81, 1.0f < c0_81)) * (select(1.0f, c0_313, 1.0f < c0_313));
      var c0_325: f32 = (toTarget(c0_320, 1.0f)) * c0_324;
      var c0_326: f32 = select(0.0f, c0_82, 0.0f < c0_82);
      var c0_329: f32 = (select(1.0f, c0_326, c0_326 < 1.0f)) * (select(1.0f, c0_314, c0_314 < 1.0f));
      var c0_333: f32 = (select(1.0f, c0_82, 1.0f < c0_82)) * (select(1.0f, c0_314, 1.0f < c0_314));
      var c0_334: f32 = (toTarget(c0_329, 1.0f)) * c0_333;
      var c0_335: f32 = select(0.0f, c0_83, 0.0f < c0_83);
      var c0_338: f32 = (select(1.0f, c0_335, c0_335 < 1.0f)) * (select(1.0f, c0_315, c0_315 < 1.0f));
      var c0_342: f32 = (select(1.0f, c0_83, 1.0f < c0_83)) * (select(1.0f, c0_315, 1.0f < c0_315));
      var c0_343: f32 = (toTarget(c0_338, 1.0f)) * c0_342;
      var c0_344: f32 = select(0.0f, c0_84, 0.0f < c0_84);
      var c0_347: f32 = (select(1.0f, c0_344, c0_344 < 1.0f)) * (select(1.0f, c0_316, c0_316 < 1.0f));
      var c0_348: f32 = select(c0_325, 65504.0f, 65504.0f < c0_325);
      var c0_349: f32 = c0_347 * c0_348;
      var c0_350: f32 = select(65504.0f, c0_349, c0_349 < 65504.0f);
      var c0_351: f32 = select(c0_334, 65504.0f, 65504.0f < c0_334);
      var c0_352: f32 = c0_347 * c0_351;
      var c0_353: f32 = select(65504.0f, c0_352, c0_352 < 65504.0f);
      var c0_354: f32 = select(c0_343, 65504.0f, 65504.0f < c0_343);
      var c0_355: f32 = c0_347 * c0_354;
      var c0_356: f32 = select(65504.0f, c0_355, c0_355 < 65504.0f);
      if (c0_277) {
        clip = vec4f(c0_272,c0_273,c0_62,c0_72);
        passed0.x = c0_252;
        passed0.y = c0_255;
        passed0.z = c0_242;
        passed0.w = c0_246;
        passed1.x = c0_279;
        passed1.y = c0_281;
        passed1.z = c0_312;
        passed1.w = c0_347;
        passed2.x = c0_350;
        passed2.y = c0_353;
        passed2.z = c0_356;
        if (scene.logDepth.x > 0.0 && clip.z > -clip.w) {
          clip.z = (log2(clip.w * scene.logDepth.x + scene.logDepth.y) * scene.logDepth.z + scene.logDepth.w) * clip.w;
        }
      }
    }
  }
  return Varyings(clip, passed0,passed1,passed2);
}
@fragment fn shade(given: Varyings) -> @location(0) vec4f {
  let passed0 = given.passed0;
  let passed1 = given.passed1;
  let passed2 = given.passed2;
  var v0_0: f32 = passed0.x;
  var v0_1: f32 = passed0.y;
  var v0_7: f32 = (v0_0 * 0.5f) + 0.5f;
  var v0_9: f32 = 0.5f - (v0_1 * 0.5f);
  var v0_10: f32 = passed0.z;
  var v0_11: f32 = passed0.w;
  var v0_12: f32 = passed1.x;
  var v0_13: f32 = passed1.y;
  var v0_14: f32 = passed1.z;
  var v0_15: f32 = passed1.w;
  var v0_16: f32 = passed2.x;
  var v0_17: f32 = passed2.y;
  var v0_18: f32 = passed2.z;
  var v0_20: f32 = ((1.0f - (abs(v0_0))) * v0_10) + 0.5f;
  var v0_21: f32 = select(0.0f, v0_20, 0.0f < v0_20);
  var v0_24: f32 = ((1.0f - (abs(v0_1))) * v0_11) + 0.5f;
  var v0_25: f32 = select(0.0f, v0_24, 0.0f < v0_24);
  var v0_27: f32 = (select(v0_21, v0_12, v0_12 < v0_21)) * (select(v0_25, v0_13, v0_13 < v0_25));
  var v0_28: vec4f = textureSampleLevel(picture0, filtering0, vec2f(v0_7, v0_9), v0_14);
  var v0_33: f32 = v0_16 * (toTarget(v0_28.r, v0_28.a));
  var v0_35: f32 = v0_17 * (toTarget(v0_28.g, v0_28.a));
  var v0_37: f32 = v0_18 * (toTarget(v0_28.b, v0_28.a));
  var v0_38: f32 = v0_15 * v0_28.a;
  var color: vec4f = vec4f(v0_33,v0_35,v0_37,v0_38) * v0_27;
  if (false || max(color.a, max(color.r, max(color.g, color.b))) <= 0.0) { discard; }

  color.a = min(1.0, max(color.r, max(color.g, color.b)));
  return color;
}

// ==== scorch: birth ====

fn asFloat(bits: u32) -> f32 { return bitcast<f32>(bits); }
fn asBits(value: f32) -> u32 { return bitcast<u32>(value); }
fn asBits4(value: vec4f) -> vec4u { return bitcast<vec4u>(value); }
@group(0) @binding(0) var<storage> tableData: array<vec4u>;
fn table(address: u32) -> vec4u { return tableData[address]; }

struct Work { job: vec4u, items: u32 }
@group(0) @binding(1) var<storage, read_write> records: array<vec4u>;
@group(0) @binding(2) var<storage, read_write> others: array<vec4u>;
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
  var uniforms1: vec4u = table(head.w + 1u);

  var record2: vec4u = records[(slot) * 3u + 2u];
  var record0: vec4u = records[(slot) * 3u + 0u];
  var record1: vec4u = records[(slot) * 3u + 1u];
  if (job.z == 0u && tail.z != 0u) {
    record2.x = select(0u, record2.x & ~3u, tail.z == 1u);
  }
  if (job.z < tail.y) {
    if (uniforms0.y != tail.x + job.z) {
      uniforms1.x = asBits(f32(uniforms0.y - tail.x - job.z - 1u) * 0.016666666666666666f + asFloat(uniforms0.w));
      uniforms0.w = asBits(0.016666666666666666f);
    }
    uniforms0.y = tail.x + job.z;
    if (((record2.x & 3u) == 1u) && job.z > 0u) {
      var argument: u32 = uniforms0.y;

    } else if ((record2.x & 3u) == 0u) {
      var argument: u32 = slot % 1u;
      var isDue: bool = false;
      var exists: bool = false;
      var parent1: vec4u = others[(slot / 1u) * 12u + 1u];
      var parent6: vec4u = others[(slot / 1u) * 12u + 6u];
      var parent7: vec4u = others[(slot / 1u) * 12u + 7u];
      var parent2: vec4u = others[(slot / 1u) * 12u + 2u];
      var parent8: vec4u = others[(slot / 1u) * 12u + 8u];
      var parent9: vec4u = others[(slot / 1u) * 12u + 9u];
      var parent10: vec4u = others[(slot / 1u) * 12u + 10u];
      var v0_0: u32 = uniforms0.y;
      var v0_1: f32 = asFloat(uniforms0.w);
      var v0_2: f32 = asFloat(parent1.z);
      var v0_3: f32 = asFloat(parent1.w);
      var v0_4: u32 = parent6.z;
      var v0_5: f32 = asFloat(parent7.z);
      var v0_8: f32 = (f32(i32((v0_0 - v0_4)))) * 0.016666668f;
      var v0_13: f32 = v0_2 - (select(0.0f, 1.0f, (v0_1 < v0_3)));
      var v0_15: f32 = select(v0_13, 0.0f, ((v0_8 + (v0_1 - v0_5)) < 0.0f));
      if (argument - 0u < 1u) {
        isDue = f32((argument - 0u) / 1u) < v0_15;
        exists = f32((argument - 0u) % 1u) < 1.0f;
      }
      if (isDue && true) {
        if (exists) {
          var v1_0: u32 = uniforms0.y;
          var v1_1: u32 = argument;
          var v1_2: f32 = asFloat(parent1.w);
          var v1_3: f32 = asFloat(parent2.x);
          var v1_4: f32 = asFloat(parent2.y);
          var v1_5: f32 = asFloat(parent2.z);
          var v1_6: u32 = parent8.w;
          var v1_7: f32 = asFloat(parent9.x);
          var v1_8: f32 = asFloat(parent9.y);
          var v1_9: f32 = asFloat(parent9.z);
          var v1_10: f32 = asFloat(parent9.w);
          var v1_11: f32 = asFloat(parent10.x);
          var v1_12: f32 = asFloat(parent10.y);
          var v1_13: f32 = asFloat(parent10.z);
          var v1_14: f32 = asFloat(parent10.w);
          var v1_15: u32 = v1_1 + v1_6;
          var v1_25: f32 = ((v1_5 * v1_11) - (v1_4 * v1_12)) * 2.0f;
          var v1_26: f32 = ((v1_3 * v1_12) - (v1_5 * v1_10)) * 2.0f;
          var v1_27: f32 = ((v1_4 * v1_10) - (v1_3 * v1_11)) * 2.0f;
          var v1_43: f32 = (v1_3 + (v1_13 * v1_25)) + ((v1_11 * v1_27) - (v1_12 * v1_26));
          var v1_44: f32 = (v1_4 + (v1_13 * v1_26)) + ((v1_12 * v1_25) - (v1_10 * v1_27));
          var v1_45: f32 = (v1_5 + (v1_13 * v1_27)) + ((v1_10 * v1_26) - (v1_11 * v1_25));
          var v1_49: f32 = v1_7 + (v1_14 * v1_43);
          var v1_50: f32 = v1_8 + (v1_14 * v1_44);
          var v1_51: f32 = v1_9 + (v1_14 * v1_45);
          var v1_55: f32 = v1_50 + (v1_49 + (v1_51 + (v1_49 + v1_50)));
          var v1_58: bool = (asBits(((v1_51 + v1_55) + 0.25f)) & 0x7f800000u) != 0x7f800000u;
          var v1_59: f32 = select((-1.0f), 0.25f, v1_58);
          record0.x = asBits(v1_14);
          record0.y = v1_0;
          record0.z = v1_15;
          record0.w = asBits(v1_2);
          record1.x = asBits(v1_49);
          record1.y = asBits(v1_51);
          record1.z = asBits(v1_59);
          record1.w = asBits(v1_50);
        }
        record2.x += select(2u, 5u, exists);
      }
    }
  }
  var result0: vec4u = record0;
  var result1: vec4u = record1;
  var result2: vec4u = record2;
  records[slot * 3u + 0u] = result0;
  records[slot * 3u + 1u] = result1;
  records[slot * 3u + 2u] = result2;
}

// ==== scorch: drawing ====

fn asFloat(bits: u32) -> f32 { return bitcast<f32>(bits); }
fn asBits(value: f32) -> u32 { return bitcast<u32>(value); }
fn asBits4(value: vec4f) -> vec4u { return bitcast<vec4u>(value); }
@group(0) @binding(0) var<storage> tableData: array<vec4u>;
fn table(address: u32) -> vec4u { return tableData[address]; }
struct Living { job: vec4u, masks: u32, blocks: u32, list: u32, count: u32, indirect: array<u32, 5>, axis: array<f32, 3>, cells: array<u32> }
struct Scene { view: mat4x4f, projection: mat4x4f, viewport: vec2f, pixelRatio: f32, time: f32, up: f32, isLinear: f32, sizeScale: f32, tint: vec4f, logDepth: vec4f, grading: vec4f, params: array<vec4f, 64> }
struct Varyings { @builtin(position) clip: vec4f, @location(0) passed0: vec4f, @location(1) passed1: vec4f, @location(2) passed2: vec4f }
@group(0) @binding(1) var<storage> records: array<vec4u>;
@group(0) @binding(2) var<storage> living: Living;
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
  let job = living.job;
  var rank: u32 = (instance * 1024u + index / 4u) / 1u;
  var part: u32 = (instance * 1024u + index / 4u) % 1u;
  var corner: u32 = index % 4u;
  var clip = vec4f(0.0);
  var passed0 = vec4f(0.0);
  var passed1 = vec4f(0.0);
  var passed2 = vec4f(0.0);
  if (rank < living.count) {
    let number = living.cells[living.list + rank];
    var entry: u32 = 0u;
    for (var left: u32 = job.y; left > 1u; left -= left / 2u) {
      if (table(job.x + (entry + left / 2u) * 2u).x <= number) { entry += left / 2u; }
    }
    var head: vec4u = table(job.x + entry * 2u);
    var tail: vec4u = table(job.x + entry * 2u + 1u);
    var item: u32 = number - head.x;
    var slot: u32 = head.z + item;
    var uniforms0: vec4u = table(head.w + 0u);

    var record0: vec4u = records[(slot) * 3u + 0u];
    var record1: vec4u = records[(slot) * 3u + 1u];
    var record2: vec4u = records[(slot) * 3u + 2u];
    var v0_0: u32 = uniforms0.y;
    var v0_1: f32 = asFloat(uniforms0.w);
    var v0_2: f32 = asFloat(record0.x);
    var v0_3: u32 = record0.y;
    var v0_5: f32 = asFloat(record0.w);
    var v0_6: f32 = asFloat(record1.x);
    var v0_7: f32 = asFloat(record1.y);
    var v0_8: f32 = asFloat(record1.z);
    var v0_9: f32 = asFloat(record1.w);
    var v0_12: f32 = (f32(i32((v0_0 - v0_3)))) * 0.016666668f;
    var v0_14: f32 = v0_12 + (v0_1 - v0_5);
    var v0_15: f32 = select(v0_14, 0.0f, v0_14 < 0.0f);
    var v0_17: f32 = v0_2 * 0.5f;
    var v0_18: f32 = v0_2 * 0.12f;
    var v0_20: f32 = (1.0f - (v0_15 / v0_8)) * 0.22f;
    var v0_21: bool = (asBits(v0_20) & 0x7f800000u) != 0x7f800000u;
    var v0_22: f32 = select(0.0f, v0_20, v0_21);
    var v0_25: bool = v0_15 < ((v0_8 * 0.99999976f) - 0.000001f);
    var isAlive: bool = ((record2.x & 3u) == 1u) && v0_25;
    if (isAlive) {
      var c0_0: f32 = v0_6;
      var c0_1: f32 = v0_9;
      var c0_2: f32 = v0_7;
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
      var c0_43: f32 = scene.projection[0].y;
      var c0_44: f32 = scene.projection[1].y;
      var c0_45: f32 = scene.projection[2].y;
      var c0_46: f32 = scene.projection[3].y;
      var c0_51: f32 = ((c0_12 * c0_43) + (c0_22 * c0_44)) + (c0_32 * c0_45);
      var c0_53: f32 = scene.projection[0].z;
      var c0_54: f32 = scene.projection[1].z;
      var c0_55: f32 = scene.projection[2].z;
      var c0_56: f32 = scene.projection[3].z;
      var c0_61: f32 = ((c0_12 * c0_53) + (c0_22 * c0_54)) + (c0_32 * c0_55);
      var c0_62: f32 = c0_56 + c0_61;
      var c0_63: f32 = scene.projection[0].w;
      var c0_64: f32 = scene.projection[1].w;
      var c0_65: f32 = scene.projection[2].w;
      var c0_66: f32 = scene.projection[3].w;
      var c0_71: f32 = ((c0_12 * c0_63) + (c0_22 * c0_64)) + (c0_32 * c0_65);
      var c0_72: f32 = c0_66 + c0_71;
      var c0_73: f32 = v0_17;
      var c0_74: f32 = v0_18;
      var c0_76: f32 = vec4f(scene.up, 0.0, scene.sizeScale, 0.5).z;
      var c0_77: f32 = (c0_73 * 0.5f) * c0_76;
      var c0_80: f32 = 0.0f;
      var c0_81: f32 = 1.0f;
      var c0_82: f32 = 0.45f;
      var c0_83: f32 = 0.12f;
      var c0_84: f32 = v0_22;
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
      var c0_132: f32 = (c0_33 * c0_126) + (c0_34 * c0_127);
      var c0_133: f32 = (c0_43 * c0_126) + (c0_44 * c0_127);
      var c0_135: f32 = vec4f(scene.up, 0.0, scene.sizeScale, 0.5).x;
      var c0_136: f32 = (c0_76 * (c0_74 * 0.5f)) * c0_135;
      var c0_137: f32 = (-c0_125) * c0_136;
      var c0_138: f32 = c0_113 * c0_136;
      var c0_143: f32 = (c0_33 * c0_137) + (c0_34 * c0_138);
      var c0_144: f32 = (c0_43 * c0_137) + (c0_44 * c0_138);
      var c0_145: f32 = vec4f(scene.viewport, scene.pixelRatio, 0.0).x;
      var c0_146: f32 = vec4f(scene.viewport, scene.pixelRatio, 0.0).y;
      var c0_147: f32 = c0_145 * 0.5f;
      var c0_149: f32 = c0_146 * 0.5f;
      var c0_151: f32 = 1.0f / c0_72;
      var c0_152: f32 = (c0_132 * c0_147) * c0_151;
      var c0_153: f32 = (c0_133 * c0_149) * c0_151;
      var c0_156: f32 = c0_151 * (c0_143 * c0_147);
      var c0_157: f32 = c0_151 * (c0_144 * c0_149);
      var c0_161: f32 = sqrt(((c0_152 * c0_152) + (c0_153 * c0_153)));
      var c0_165: f32 = sqrt(((c0_156 * c0_156) + (c0_157 * c0_157)));
      var c0_166: f32 = (f32((corner >> 0u) & 1u) * 2.0 - 1.0);
      var c0_167: f32 = (f32((corner >> 1u) & 1u) * 2.0 - 1.0);
      var c0_168: f32 = vec4f(scene.up, 0.0, scene.sizeScale, 0.5).w;
      var c0_171: f32 = c0_166 * ((c0_168 / c0_161) + 1.0f);
      var c0_174: f32 = c0_167 * ((c0_168 / c0_165) + 1.0f);
      var c0_178: f32 = 1.0f / ((c0_152 * c0_157) - (c0_153 * c0_156));
      var c0_191: f32 = (c0_36 + c0_41) + ((c0_132 * c0_171) + (c0_143 * c0_174));
      var c0_192: f32 = (c0_46 + c0_51) + ((c0_133 * c0_171) + (c0_144 * c0_174));
      var c0_195: bool = 0.0001f < (select(c0_161, c0_165, c0_165 < c0_161));
      var c0_196: bool = (0.0f < c0_84) && c0_195;
      var c0_197: f32 = c0_161 * 2.0f;
      var c0_198: f32 = select(c0_197, 1.0f, 1.0f < c0_197);
      var c0_199: f32 = c0_165 * 2.0f;
      var c0_200: f32 = select(c0_199, 1.0f, 1.0f < c0_199);
      var c0_201: f32 = 64.0f;
      var c0_202: f32 = 64.0f;
      var c0_205: f32 = c0_201 * ((c0_157 * c0_178) * 0.5f);
      var c0_210: f32 = c0_202 * (0.0f - ((-(c0_153 * c0_178)) * 0.5f));
      var c0_211: f32 = c0_201 * ((-(c0_156 * c0_178)) * 0.5f);
      var c0_212: f32 = c0_202 * (0.0f - ((c0_152 * c0_178) * 0.5f));
      var c0_215: f32 = (c0_205 * c0_205) + (c0_210 * c0_210);
      var c0_218: f32 = (c0_211 * c0_211) + (c0_212 * c0_212);
      var c0_219: f32 = select(c0_215, c0_218, c0_215 < c0_218);
      var c0_221: u32 = asBits((select(1.0f, c0_219, 1.0f < c0_219)));
      var c0_224: f32 = ((f32(i32(c0_221))) * 1.1920929e-7f) - 127.0f;
      var c0_226: f32 = c0_224 - (floor(c0_224));
      var c0_230: f32 = c0_224 + ((c0_226 * (1.0f - c0_226)) * 0.346f);
      var c0_231: f32 = c0_230 * 0.5f;
      var c0_232: f32 = scene.tint.x;
      var c0_233: f32 = scene.tint.y;
      var c0_234: f32 = scene.tint.z;
      var c0_235: f32 = scene.tint.w;
      var c0_236: f32 = select(0.0f, c0_81, 0.0f < c0_81);
      var c0_239: f32 = (select(1.0f, c0_236, c0_236 < 1.0f)) * (select(1.0f, c0_232, c0_232 < 1.0f));
      var c0_243: f32 = (select(1.0f, c0_81, 1.0f < c0_81)) * (select(1.0f, c0_232, 1.0f < c0_232));
      var c0_244: f32 = (toTarget(c0_239, 1.0f)) * c0_243;
      var c0_245: f32 = select(0.0f, c0_82, 0.0f < c0_82);
      var c0_248: f32 = (select(1.0f, c0_245, c0_245 < 1.0f)) * (select(1.0f, c0_233, c0_233 < 1.0f));
      var c0_252: f32 = (select(1.0f, c0_82, 1.0f < c0_82)) * (select(1.0f, c0_233, 1.0f < c0_233));
      var c0_253: f32 = (toTarget(c0_248, 1.0f)) * c0_252;
      var c0_254: f32 = select(0.0f, c0_83, 0.0f < c0_83);
      var c0_257: f32 = (select(1.0f, c0_254, c0_254 < 1.0f)) * (select(1.0f, c0_234, c0_234 < 1.0f));
      var c0_261: f32 = (select(1.0f, c0_83, 1.0f < c0_83)) * (select(1.0f, c0_234, 1.0f < c0_234));
      var c0_262: f32 = (toTarget(c0_257, 1.0f)) * c0_261;
      var c0_263: f32 = select(0.0f, c0_84, 0.0f < c0_84);
      var c0_266: f32 = (select(1.0f, c0_263, c0_263 < 1.0f)) * (select(1.0f, c0_235, c0_235 < 1.0f));
      var c0_267: f32 = select(c0_244, 65504.0f, 65504.0f < c0_244);
      var c0_268: f32 = c0_266 * c0_267;
      var c0_269: f32 = select(65504.0f, c0_268, c0_268 < 65504.0f);
      var c0_270: f32 = select(c0_253, 65504.0f, 65504.0f < c0_253);
      var c0_271: f32 = c0_266 * c0_270;
      var c0_272: f32 = select(65504.0f, c0_271, c0_271 < 65504.0f);
      var c0_273: f32 = select(c0_262, 65504.0f, 65504.0f < c0_262);
      var c0_274: f32 = c0_266 * c0_273;
      var c0_275: f32 = select(65504.0f, c0_274, c0_274 < 65504.0f);
      if (c0_196) {
        clip = vec4f(c0_191,c0_192,c0_62,c0_72);
        passed0.x = c0_171;
        passed0.y = c0_174;
        passed0.z = c0_161;
        passed0.w = c0_165;
        passed1.x = c0_198;
        passed1.y = c0_200;
        passed1.z = c0_231;
        passed1.w = c0_266;
        passed2.x = c0_269;
        passed2.y = c0_272;
        passed2.z = c0_275;
        if (scene.logDepth.x > 0.0 && clip.z > -clip.w) {
          clip.z = (log2(clip.w * scene.logDepth.x + scene.logDepth.y) * scene.logDepth.z + scene.logDepth.w) * clip.w;
        }
      }
    }
  }
  return Varyings(clip, passed0,passed1,passed2);
}
@fragment fn shade(given: Varyings) -> @location(0) vec4f {
  let passed0 = given.passed0;
  let passed1 = given.passed1;
  let passed2 = given.passed2;
  var v0_0: f32 = passed0.x;
  var v0_1: f32 = passed0.y;
  var v0_7: f32 = (v0_0 * 0.5f) + 0.5f;
  var v0_9: f32 = 0.5f - (v0_1 * 0.5f);
  var v0_10: f32 = passed0.z;
  var v0_11: f32 = passed0.w;
  var v0_12: f32 = passed1.x;
  var v0_13: f32 = passed1.y;
  var v0_14: f32 = passed1.z;
  var v0_15: f32 = passed1.w;
  var v0_16: f32 = passed2.x;
  var v0_17: f32 = passed2.y;
  var v0_18: f32 = passed2.z;
  var v0_20: f32 = ((1.0f - (abs(v0_0))) * v0_10) + 0.5f;
  var v0_21: f32 = select(0.0f, v0_20, 0.0f < v0_20);
  var v0_24: f32 = ((1.0f - (abs(v0_1))) * v0_11) + 0.5f;
  var v0_25: f32 = select(0.0f, v0_24, 0.0f < v0_24);
  var v0_27: f32 = (select(v0_21, v0_12, v0_12 < v0_21)) * (select(v0_25, v0_13, v0_13 < v0_25));
  var v0_28: vec4f = textureSampleLevel(picture0, filtering0, vec2f(v0_7, v0_9), v0_14);
  var v0_33: f32 = v0_16 * (toTarget(v0_28.r, v0_28.a));
  var v0_35: f32 = v0_17 * (toTarget(v0_28.g, v0_28.a));
  var v0_37: f32 = v0_18 * (toTarget(v0_28.b, v0_28.a));
  var v0_38: f32 = v0_15 * v0_28.a;
  var color: vec4f = vec4f(v0_33,v0_35,v0_37,v0_38) * v0_27;
  if (false || max(color.a, max(color.r, max(color.g, color.b))) <= 0.0) { discard; }

  color.a = min(1.0, max(color.r, max(color.g, color.b)));
  return color;
}

// ==== arc: birth ====

fn asFloat(bits: u32) -> f32 { return bitcast<f32>(bits); }
fn asBits(value: f32) -> u32 { return bitcast<u32>(value); }
fn asBits4(value: vec4f) -> vec4u { return bitcast<vec4u>(value); }
@group(0) @binding(0) var<storage> tableData: array<vec4u>;
fn table(address: u32) -> vec4u { return tableData[address]; }

struct Work { job: vec4u, items: u32 }
@group(0) @binding(1) var<storage, read_write> records: array<vec4u>;
@group(0) @binding(2) var<storage, read_write> others: array<vec4u>;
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
  var record0: vec4u = vec4u(0u);
  var record1: vec4u = vec4u(0u);
  var record2: vec4u = vec4u(0u);
  var argument: u32 = tail.y + item;
  var v0_0: u32 = argument;
  var v0_1: u32 = span0.x;
  var v0_2: u32 = v0_0 + v0_1;
  var v0_3: f32 = asFloat(span1.x);
  var v0_4: f32 = asFloat(span1.y);
  var v0_5: f32 = f32(i32(v0_0));
  var v0_7: f32 = v0_3 + (v0_4 * v0_5);
  var v0_8: f32 = asFloat(span1.z);
  var v0_9: f32 = asFloat(span1.w);
  var v0_10: f32 = asFloat(span2.x);
  var v0_11: f32 = asFloat(span2.y);
  var v0_12: f32 = asFloat(span2.z);
  var v0_13: f32 = asFloat(span2.w);
  var v0_20: f32 = asFloat(span3.y);
  var v0_21: f32 = asFloat(span3.z);
  var v0_22: f32 = asFloat(span3.w);
  var v0_23: f32 = asFloat(span4.x);
  var v0_24: f32 = asFloat(span3.x);
  var v0_25: u32 = span0.y;
  var v0_30: f32 = (-(floor(((0.000001f - v0_7) * 60.0f)))) - 1.0f;
  var v0_31: f32 = select(v0_30, 0.0f, v0_30 < 0.0f);
  var v0_34: u32 = (asBits((v0_31 + 12582912.0f))) - 1262485504u;
  var v0_35: u32 = v0_25 + v0_34;
  var v0_37: f32 = v0_7 - (v0_31 * 0.016666668f);
  var v0_38: u32 = uniforms0.x;
  var v0_39: u32 = v0_38 ^ 2520146697u;
  var v0_42: u32 = (v0_39 ^ (v0_39 >> 16u)) * 2146121005u;
  var v0_45: u32 = (v0_42 ^ (v0_42 >> 15u)) * 2221713035u;
  var v0_48: f32 = asFloat(span4.y);
  var v0_49: f32 = asFloat(span4.z);
  var v0_50: f32 = asFloat(span4.w);
  var v0_57: f32 = (0.0f - (v0_22 * 1.4f)) * 2.0f;
  var v0_58: f32 = (v0_22 * (-1.5f)) * 2.0f;
  var v0_59: f32 = ((v0_20 * 1.4f) - (v0_21 * (-1.5f))) * 2.0f;
  var v0_74: f32 = ((v0_23 * v0_57) + (-1.5f)) + ((v0_21 * v0_59) - (v0_22 * v0_58));
  var v0_75: f32 = ((v0_23 * v0_58) + 1.4f) + ((v0_22 * v0_57) - (v0_20 * v0_59));
  var v0_76: f32 = (v0_23 * v0_59) + ((v0_20 * v0_58) - (v0_21 * v0_57));
  var v0_80: f32 = (v0_8 + (v0_5 * v0_11)) + (v0_24 * v0_74);
  var v0_81: f32 = (v0_9 + (v0_5 * v0_12)) + (v0_24 * v0_75);
  var v0_82: f32 = (v0_10 + (v0_5 * v0_13)) + (v0_24 * v0_76);
  var v0_92: f32 = ((v0_21 * v0_50) - (v0_22 * v0_49)) * 2.0f;
  var v0_93: f32 = ((v0_22 * v0_48) - (v0_20 * v0_50)) * 2.0f;
  var v0_94: f32 = ((v0_20 * v0_49) - (v0_21 * v0_48)) * 2.0f;
  var v0_110: f32 = (v0_48 + (v0_23 * v0_92)) + ((v0_21 * v0_94) - (v0_22 * v0_93));
  var v0_111: f32 = (v0_49 + (v0_23 * v0_93)) + ((v0_22 * v0_92) - (v0_20 * v0_94));
  var v0_112: f32 = (v0_50 + (v0_23 * v0_94)) + ((v0_20 * v0_93) - (v0_21 * v0_92));
  var v0_113: f32 = v0_24 * v0_110;
  var v0_114: f32 = v0_24 * v0_111;
  var v0_115: f32 = v0_24 * v0_112;
  var v0_117: f32 = v0_80 + (v0_113 * 0.08f);
  var v0_119: f32 = v0_81 + (v0_114 * 0.08f);
  var v0_121: f32 = v0_82 + (v0_115 * 0.08f);
  var v0_125: f32 = v0_114 + (v0_113 + (v0_121 + (v0_117 + v0_119)));
  var v0_129: f32 = v0_121 + (v0_119 + (v0_117 + (v0_115 + v0_125)));
  var v0_131: bool = (asBits((v0_129 + 0.08f)) & 0x7f800000u) != 0x7f800000u;
  var v0_132: f32 = select((-1.0f), 0.08f, v0_131);
  var v0_134: u32 = (v0_45 ^ (v0_45 >> 16u)) + (v0_2 * 2654435769u);
  var v0_137: u32 = (v0_134 ^ (v0_134 >> 16u)) * 2146121005u;
  var v0_140: u32 = (v0_137 ^ (v0_137 >> 15u)) * 2221713035u;
  var v0_142: u32 = v0_140 ^ (v0_140 >> 16u);
  var v0_143: u32 = v0_142 ^ 2653997305u;
  var v0_146: u32 = (v0_143 ^ (v0_143 >> 16u)) * 2146121005u;
  var v0_149: u32 = (v0_146 ^ (v0_146 >> 15u)) * 2221713035u;
  var v0_153: f32 = f32(i32(((v0_149 ^ (v0_149 >> 16u)) >> 8u)));
  var v0_156: f32 = ((v0_153 * 5.9604645e-8f) * 0.7f) + 0.5f;
  var v0_157: f32 = v0_24 * v0_156;
  var v0_158: bool = (asBits(v0_157) & 0x7f800000u) != 0x7f800000u;
  var v0_159: f32 = select(0.0f, v0_157, v0_158);
  var v0_160: u32 = v0_142 ^ 702240379u;
  var v0_163: u32 = (v0_160 ^ (v0_160 >> 16u)) * 2146121005u;
  var v0_166: u32 = (v0_163 ^ (v0_163 >> 15u)) * 2221713035u;
  var v0_170: f32 = f32(i32(((v0_166 ^ (v0_166 >> 16u)) >> 8u)));
  var v0_172: f32 = (v0_170 * 5.9604645e-8f) * 90.0f;
  var v0_173: bool = (asBits(v0_172) & 0x7f800000u) != 0x7f800000u;
  var v0_174: f32 = select(0.0f, v0_172, v0_173);
  record0.x = v0_2;
  record0.y = v0_35;
  record0.z = asBits(v0_37);
  record0.w = asBits(v0_80);
  record1.x = asBits(v0_81);
  record1.y = asBits(v0_82);
  record1.z = asBits(v0_113);
  record1.w = asBits(v0_114);
  record2.x = asBits(v0_115);
  record2.y = asBits(v0_132);
  record2.z = asBits(v0_159);
  record2.w = asBits(v0_174);
  var result0: vec4u = record0;
  var result1: vec4u = record1;
  var result2: vec4u = record2;
  records[slot * 3u + 0u] = result0;
  records[slot * 3u + 1u] = result1;
  records[slot * 3u + 2u] = result2;
}

// ==== arc: drawing ====

fn asFloat(bits: u32) -> f32 { return bitcast<f32>(bits); }
fn asBits(value: f32) -> u32 { return bitcast<u32>(value); }
fn asBits4(value: vec4f) -> vec4u { return bitcast<vec4u>(value); }
@group(0) @binding(0) var<storage> tableData: array<vec4u>;
fn table(address: u32) -> vec4u { return tableData[address]; }
struct Living { job: vec4u, masks: u32, blocks: u32, list: u32, count: u32, indirect: array<u32, 5>, axis: array<f32, 3>, cells: array<u32> }
struct Scene { view: mat4x4f, projection: mat4x4f, viewport: vec2f, pixelRatio: f32, time: f32, up: f32, isLinear: f32, sizeScale: f32, tint: vec4f, logDepth: vec4f, grading: vec4f, params: array<vec4f, 64> }
struct Varyings { @builtin(position) clip: vec4f, @location(0) passed0: vec4f, @location(1) passed1: vec4f, @location(2) passed2: vec4f }
@group(0) @binding(1) var<storage> records: array<vec4u>;
@group(0) @binding(2) var<storage> living: Living;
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
  let job = living.job;
  var rank: u32 = (instance * 1024u + index / 4u) / 1u;
  var part: u32 = (instance * 1024u + index / 4u) % 1u;
  var corner: u32 = index % 4u;
  var clip = vec4f(0.0);
  var passed0 = vec4f(0.0);
  var passed1 = vec4f(0.0);
  var passed2 = vec4f(0.0);
  if (rank < living.count) {
    let number = living.cells[living.list + rank];
    var entry: u32 = 0u;
    for (var left: u32 = job.y; left > 1u; left -= left / 2u) {
      if (table(job.x + (entry + left / 2u) * 2u).x <= number) { entry += left / 2u; }
    }
    var head: vec4u = table(job.x + entry * 2u);
    var tail: vec4u = table(job.x + entry * 2u + 1u);
    var item: u32 = number - head.x;
    var slot: u32 = head.z + item;
    var uniforms0: vec4u = table(head.w + 0u);

    var record0: vec4u = records[(slot) * 3u + 0u];
    var record1: vec4u = records[(slot) * 3u + 1u];
    var record2: vec4u = records[(slot) * 3u + 2u];
    var v0_0: u32 = uniforms0.y;
    var v0_1: f32 = asFloat(uniforms0.w);
    var v0_2: u32 = record0.y;
    var v0_3: f32 = asFloat(record0.z);
    var v0_4: f32 = asFloat(record0.w);
    var v0_5: f32 = asFloat(record1.x);
    var v0_6: f32 = asFloat(record1.y);
    var v0_7: f32 = asFloat(record1.z);
    var v0_8: f32 = asFloat(record1.w);
    var v0_9: f32 = asFloat(record2.x);
    var v0_10: f32 = asFloat(record2.y);
    var v0_11: f32 = asFloat(record2.z);
    var v0_12: f32 = asFloat(record2.w);
    var v0_15: f32 = (f32(i32((v0_0 - v0_2)))) * 0.016666668f;
    var v0_17: f32 = v0_15 + (v0_1 - v0_3);
    var v0_18: f32 = select(v0_17, 0.0f, v0_17 < 0.0f);
    var v0_20: f32 = v0_4 + (v0_7 * v0_18);
    var v0_22: f32 = v0_5 + (v0_8 * v0_18);
    var v0_24: f32 = v0_6 + (v0_9 * v0_18);
    var v0_27: bool = v0_18 < ((v0_10 * 0.99999976f) - 0.000001f);
    var v0_28: f32 = v0_12 * 0.017453292f;
    var isAlive: bool = true && v0_27;
    if (isAlive) {
      var c0_0: f32 = v0_20;
      var c0_1: f32 = v0_22;
      var c0_2: f32 = v0_24;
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
      var c0_43: f32 = scene.projection[0].y;
      var c0_44: f32 = scene.projection[1].y;
      var c0_45: f32 = scene.projection[2].y;
      var c0_46: f32 = scene.projection[3].y;
      var c0_51: f32 = ((c0_12 * c0_43) + (c0_22 * c0_44)) + (c0_32 * c0_45);
      var c0_53: f32 = scene.projection[0].z;
      var c0_54: f32 = scene.projection[1].z;
      var c0_55: f32 = scene.projection[2].z;
      var c0_56: f32 = scene.projection[3].z;
      var c0_61: f32 = ((c0_12 * c0_53) + (c0_22 * c0_54)) + (c0_32 * c0_55);
      var c0_62: f32 = c0_56 + c0_61;
      var c0_63: f32 = scene.projection[0].w;
      var c0_64: f32 = scene.projection[1].w;
      var c0_65: f32 = scene.projection[2].w;
      var c0_66: f32 = scene.projection[3].w;
      var c0_71: f32 = ((c0_12 * c0_63) + (c0_22 * c0_64)) + (c0_32 * c0_65);
      var c0_72: f32 = c0_66 + c0_71;
      var c0_73: f32 = v0_11;
      var c0_74: f32 = v0_11;
      var c0_76: f32 = vec4f(scene.up, 0.0, scene.sizeScale, 0.5).z;
      var c0_77: f32 = (c0_73 * 0.5f) * c0_76;
      var c0_80: f32 = v0_28;
      var c0_81: f32 = 1.0f;
      var c0_82: f32 = 0.8509804f;
      var c0_83: f32 = 0.627451f;
      var c0_84: f32 = 0.5647059f;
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
      var c0_132: f32 = (c0_33 * c0_126) + (c0_34 * c0_127);
      var c0_133: f32 = (c0_43 * c0_126) + (c0_44 * c0_127);
      var c0_135: f32 = vec4f(scene.up, 0.0, scene.sizeScale, 0.5).x;
      var c0_136: f32 = (c0_76 * (c0_74 * 0.5f)) * c0_135;
      var c0_137: f32 = (-c0_125) * c0_136;
      var c0_138: f32 = c0_113 * c0_136;
      var c0_143: f32 = (c0_33 * c0_137) + (c0_34 * c0_138);
      var c0_144: f32 = (c0_43 * c0_137) + (c0_44 * c0_138);
      var c0_145: f32 = vec4f(scene.viewport, scene.pixelRatio, 0.0).x;
      var c0_146: f32 = vec4f(scene.viewport, scene.pixelRatio, 0.0).y;
      var c0_147: f32 = c0_145 * 0.5f;
      var c0_149: f32 = c0_146 * 0.5f;
      var c0_151: f32 = 1.0f / c0_72;
      var c0_152: f32 = (c0_132 * c0_147) * c0_151;
      var c0_153: f32 = (c0_133 * c0_149) * c0_151;
      var c0_156: f32 = c0_151 * (c0_143 * c0_147);
      var c0_157: f32 = c0_151 * (c0_144 * c0_149);
      var c0_161: f32 = sqrt(((c0_152 * c0_152) + (c0_153 * c0_153)));
      var c0_165: f32 = sqrt(((c0_156 * c0_156) + (c0_157 * c0_157)));
      var c0_166: f32 = (f32((corner >> 0u) & 1u) * 2.0 - 1.0);
      var c0_167: f32 = (f32((corner >> 1u) & 1u) * 2.0 - 1.0);
      var c0_168: f32 = vec4f(scene.up, 0.0, scene.sizeScale, 0.5).w;
      var c0_171: f32 = c0_166 * ((c0_168 / c0_161) + 1.0f);
      var c0_174: f32 = c0_167 * ((c0_168 / c0_165) + 1.0f);
      var c0_178: f32 = 1.0f / ((c0_152 * c0_157) - (c0_153 * c0_156));
      var c0_191: f32 = (c0_36 + c0_41) + ((c0_132 * c0_171) + (c0_143 * c0_174));
      var c0_192: f32 = (c0_46 + c0_51) + ((c0_133 * c0_171) + (c0_144 * c0_174));
      var c0_195: bool = 0.0001f < (select(c0_161, c0_165, c0_165 < c0_161));
      var c0_196: bool = (0.0f < c0_84) && c0_195;
      var c0_197: f32 = c0_161 * 2.0f;
      var c0_198: f32 = select(c0_197, 1.0f, 1.0f < c0_197);
      var c0_199: f32 = c0_165 * 2.0f;
      var c0_200: f32 = select(c0_199, 1.0f, 1.0f < c0_199);
      var c0_201: f32 = 65.0f;
      var c0_202: f32 = 65.0f;
      var c0_205: f32 = c0_201 * ((c0_157 * c0_178) * 0.5f);
      var c0_210: f32 = c0_202 * (0.0f - ((-(c0_153 * c0_178)) * 0.5f));
      var c0_211: f32 = c0_201 * ((-(c0_156 * c0_178)) * 0.5f);
      var c0_212: f32 = c0_202 * (0.0f - ((c0_152 * c0_178) * 0.5f));
      var c0_215: f32 = (c0_205 * c0_205) + (c0_210 * c0_210);
      var c0_218: f32 = (c0_211 * c0_211) + (c0_212 * c0_212);
      var c0_219: f32 = select(c0_215, c0_218, c0_215 < c0_218);
      var c0_221: u32 = asBits((select(1.0f, c0_219, 1.0f < c0_219)));
      var c0_224: f32 = ((f32(i32(c0_221))) * 1.1920929e-7f) - 127.0f;
      var c0_226: f32 = c0_224 - (floor(c0_224));
      var c0_230: f32 = c0_224 + ((c0_226 * (1.0f - c0_226)) * 0.346f);
      var c0_231: f32 = c0_230 * 0.5f;
      var c0_232: f32 = scene.tint.x;
      var c0_233: f32 = scene.tint.y;
      var c0_234: f32 = scene.tint.z;
      var c0_235: f32 = scene.tint.w;
      var c0_236: f32 = select(0.0f, c0_81, 0.0f < c0_81);
      var c0_239: f32 = (select(1.0f, c0_236, c0_236 < 1.0f)) * (select(1.0f, c0_232, c0_232 < 1.0f));
      var c0_243: f32 = (select(1.0f, c0_81, 1.0f < c0_81)) * (select(1.0f, c0_232, 1.0f < c0_232));
      var c0_244: f32 = (toTarget(c0_239, 1.0f)) * c0_243;
      var c0_245: f32 = select(0.0f, c0_82, 0.0f < c0_82);
      var c0_248: f32 = (select(1.0f, c0_245, c0_245 < 1.0f)) * (select(1.0f, c0_233, c0_233 < 1.0f));
      var c0_252: f32 = (select(1.0f, c0_82, 1.0f < c0_82)) * (select(1.0f, c0_233, 1.0f < c0_233));
      var c0_253: f32 = (toTarget(c0_248, 1.0f)) * c0_252;
      var c0_254: f32 = select(0.0f, c0_83, 0.0f < c0_83);
      var c0_257: f32 = (select(1.0f, c0_254, c0_254 < 1.0f)) * (select(1.0f, c0_234, c0_234 < 1.0f));
      var c0_261: f32 = (select(1.0f, c0_83, 1.0f < c0_83)) * (select(1.0f, c0_234, 1.0f < c0_234));
      var c0_262: f32 = (toTarget(c0_257, 1.0f)) * c0_261;
      var c0_263: f32 = select(0.0f, c0_84, 0.0f < c0_84);
      var c0_266: f32 = (select(1.0f, c0_263, c0_263 < 1.0f)) * (select(1.0f, c0_235, c0_235 < 1.0f));
      var c0_267: f32 = select(c0_244, 65504.0f, 65504.0f < c0_244);
      var c0_268: f32 = c0_266 * c0_267;
      var c0_269: f32 = select(65504.0f, c0_268, c0_268 < 65504.0f);
      var c0_270: f32 = select(c0_253, 65504.0f, 65504.0f < c0_253);
      var c0_271: f32 = c0_266 * c0_270;
      var c0_272: f32 = select(65504.0f, c0_271, c0_271 < 65504.0f);
      var c0_273: f32 = select(c0_262, 65504.0f, 65504.0f < c0_262);
      var c0_274: f32 = c0_266 * c0_273;
      var c0_275: f32 = select(65504.0f, c0_274, c0_274 < 65504.0f);
      if (c0_196) {
        clip = vec4f(c0_191,c0_192,c0_62,c0_72);
        passed0.x = c0_171;
        passed0.y = c0_174;
        passed0.z = c0_161;
        passed0.w = c0_165;
        passed1.x = c0_198;
        passed1.y = c0_200;
        passed1.z = c0_231;
        passed1.w = c0_266;
        passed2.x = c0_269;
        passed2.y = c0_272;
        passed2.z = c0_275;
        if (scene.logDepth.x > 0.0 && clip.z > -clip.w) {
          clip.z = (log2(clip.w * scene.logDepth.x + scene.logDepth.y) * scene.logDepth.z + scene.logDepth.w) * clip.w;
        }
      }
    }
  }
  return Varyings(clip, passed0,passed1,passed2);
}
@fragment fn shade(given: Varyings) -> @location(0) vec4f {
  let passed0 = given.passed0;
  let passed1 = given.passed1;
  let passed2 = given.passed2;
  var v0_0: f32 = passed0.x;
  var v0_1: f32 = passed0.y;
  var v0_7: f32 = (v0_0 * 0.5f) + 0.5f;
  var v0_9: f32 = 0.5f - (v0_1 * 0.5f);
  var v0_10: f32 = passed0.z;
  var v0_11: f32 = passed0.w;
  var v0_12: f32 = passed1.x;
  var v0_13: f32 = passed1.y;
  var v0_14: f32 = passed1.z;
  var v0_15: f32 = passed1.w;
  var v0_16: f32 = passed2.x;
  var v0_17: f32 = passed2.y;
  var v0_18: f32 = passed2.z;
  var v0_20: f32 = ((1.0f - (abs(v0_0))) * v0_10) + 0.5f;
  var v0_21: f32 = select(0.0f, v0_20, 0.0f < v0_20);
  var v0_24: f32 = ((1.0f - (abs(v0_1))) * v0_11) + 0.5f;
  var v0_25: f32 = select(0.0f, v0_24, 0.0f < v0_24);
  var v0_27: f32 = (select(v0_21, v0_12, v0_12 < v0_21)) * (select(v0_25, v0_13, v0_13 < v0_25));
  var v0_28: vec4f = textureSampleLevel(picture0, filtering0, vec2f(v0_7, v0_9), v0_14);
  var v0_33: f32 = v0_16 * (toTarget(v0_28.r, v0_28.a));
  var v0_35: f32 = v0_17 * (toTarget(v0_28.g, v0_28.a));
  var v0_37: f32 = v0_18 * (toTarget(v0_28.b, v0_28.a));
  var v0_38: f32 = v0_15 * v0_28.a;
  var color: vec4f = vec4f(v0_33,v0_35,v0_37,v0_38) * v0_27;
  if (false || max(color.a, max(color.r, max(color.g, color.b))) <= 0.0) { discard; }

  color.a = min(1.0, max(color.r, max(color.g, color.b)));
  return color;
}
