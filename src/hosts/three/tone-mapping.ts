import {
  ACESFilmicToneMapping,
  AgXToneMapping,
  CineonToneMapping,
  CustomToneMapping,
  LinearToneMapping,
  NeutralToneMapping,
  ReinhardToneMapping,
  ShaderChunk,
} from 'three';

/** Each has a function of the same name in three's shader chunk. */
const TONE_MAPPINGS = {
  LinearToneMapping,
  ReinhardToneMapping,
  CineonToneMapping,
  ACESFilmicToneMapping,
  AgXToneMapping,
  NeutralToneMapping,
  CustomToneMapping,
};

/**
 * GLSL that runs three's own tone mappings. `scene.grading` has the one to use, the exposure, and whether to
 * encode as sRGB, so changing any of them compiles nothing.
 */
export function gradeSource(): string {
  const choices = Object.entries(TONE_MAPPINGS).map(
    ([name, value]) => `if (scene.grading[0].x == ${value}.0) color = ${name}(color);`,
  );
  return `#define toneMappingExposure scene.grading[0].y
${ShaderChunk.tonemapping_pars_fragment.replace('uniform float toneMappingExposure;', '')}
${ShaderChunk.colorspace_pars_fragment}
vec3 grade(vec3 color) {
${choices.join('\nelse ')}
return scene.grading[0].z > 0.0 ? sRGBTransferOETF(vec4(color, 1.0)).rgb : color;
}`;
}
