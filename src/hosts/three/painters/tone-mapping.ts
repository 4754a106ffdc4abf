import {
  ACESFilmicToneMapping,
  AgXToneMapping,
  CineonToneMapping,
  CustomToneMapping,
  LinearToneMapping,
  ReinhardToneMapping,
} from 'three';
import type { Dialect } from '../../../codegen/shaders/dialect.js';
import { EXPOSURE, TONE_MAPPING, transformed } from './grading.js';
import { NEUTRAL_TONE_MAPPING, toneMappingChunk } from '../internals.js';

const choose = (cases: [toneMapping: number, code: string][]): string =>
  cases.map(([value, code]) => `if (${TONE_MAPPING} == ${value}.0) {\n${code}\n}`).join(' else ');

const FUNCTIONS = {
  Linear: LinearToneMapping,
  Reinhard: ReinhardToneMapping,
  Cineon: CineonToneMapping,
  OptimizedCineon: CineonToneMapping,
  ACESFilmic: ACESFilmicToneMapping,
  AgX: AgXToneMapping,
  Neutral: NEUTRAL_TONE_MAPPING,
  Custom: CustomToneMapping,
};

/** For `WebGLRenderer`: the GLSL functions that this version of three has, and statements that run one on `c`. */
export function chunkToneMapping(): { functions: string; code: string } {
  const chunk = toneMappingChunk();
  const known = Object.entries(FUNCTIONS).filter(([name]) => chunk.includes(`vec3 ${name}ToneMapping`));
  return {
    functions: `#define toneMappingExposure ${EXPOSURE}\n${chunk.replace('uniform float toneMappingExposure;', '')}`,
    code: choose(known.map(([name, value]) => [value, `c = ${name}ToneMapping(c);`])),
  };
}

const SATURATE = 'c = clamp(c, vec3f(0.0), vec3f(1.0));';
const times = (...columns: number[][]): string => `c = ${transformed(columns)};`;

/** Hejl and Burgess-Dawson's fit, without its gamma. */
const CINEON = `c = max(c - 0.004, vec3f(0.0));
c = pow(c * (6.2 * c + 0.5) / (c * (6.2 * c + 1.7) + 0.06), vec3f(2.2));`;

/** Stephen Hill's fit, brightened as in three. */
const ACES = `c /= 0.6;
${times([0.59719, 0.076, 0.0284], [0.35458, 0.90834, 0.13383], [0.04823, 0.01566, 0.83777])}
c = (c * (c + 0.0245786) - 0.000090537) / (c * (0.983729 * c + 0.432951) + 0.238081);
${times([1.60475, -0.10208, -0.00327], [-0.53108, 1.10813, -0.07276], [-0.07367, -0.00605, 1.07602])}
${SATURATE}`;

/** To Rec. 2020, the inset, a sigmoid over 16.5 stops, and back. */
const AGX = `${times([0.6274, 0.0691, 0.0164], [0.3293, 0.9195, 0.088], [0.0433, 0.0113, 0.8956])}
${times([0.856627, 0.137319, 0.111898], [0.095121, 0.761242, 0.076799], [0.048252, 0.101439, 0.811302])}
c = (log2(max(c, vec3f(1e-10))) + 12.47393) / 16.5;
${SATURATE}
c = (((((15.5 * c - 40.14) * c + 31.96) * c - 6.868) * c + 0.4298) * c + 0.1191) * c - 0.00232;
${times([1.127101, -0.14133, -0.14133], [-0.110607, 1.157824, -0.110607], [-0.016494, -0.016494, 1.251936])}
c = pow(max(c, vec3f(0.0)), vec3f(2.2));
${times([1.6605, -0.1246, -0.0182], [-0.5876, 1.1329, -0.1006], [-0.0728, -0.0083, 1.1187])}
${SATURATE}`;

/** Khronos PBR Neutral. */
const neutral = ({
  declare,
}: Dialect): string => `${declare('f32', 'least', 'min(min(c.r, c.g), min(c.b, 0.08))')}
c -= least - 6.25 * least * least;
${declare('f32', 'peak', 'max(c.r, max(c.g, c.b))')}
if (peak > 0.76) {
${declare('f32', 'lowered', '1.0 - 0.0576 / (peak - 0.52)')}
c = mix(vec3f(lowered), c * lowered / peak, vec3f(1.0 / (0.15 * (peak - lowered) + 1.0)));
}`;

/** For `WebGPURenderer`, whose own are nodes that only it can compile: statements that tone-map `c`. */
export const nodeToneMapping = (dialect: Dialect): string => `if (${TONE_MAPPING} > 0.0) { c *= ${EXPOSURE}; }
${choose([
  [LinearToneMapping, SATURATE],
  [ReinhardToneMapping, `c /= c + 1.0;\n${SATURATE}`],
  [CineonToneMapping, CINEON],
  [ACESFilmicToneMapping, ACES],
  [AgXToneMapping, AGX],
  [NEUTRAL_TONE_MAPPING, neutral(dialect)],
])}`;
