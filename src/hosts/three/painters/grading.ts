// From a particle's linear sRGB light to what three writes for a mesh of that colour.
import {
  Color,
  ColorManagement,
  LinearSRGBColorSpace,
  NoToneMapping,
  SRGBColorSpace,
  SRGBTransfer,
} from 'three';
import type { DrawOptions } from '../../../backends/gpu/scene-block.js';
import type { Dialect } from '../../../codegen/shaders/dialect.js';

type ColorSpace = Parameters<typeof ColorManagement.convert>[1];

/** What each material does to its colour before it is blended. */
export interface Output {
  readonly toneMapping: number;
  readonly colorSpace: string;
}

/** The names that a tone mapping's code has for the numbers of a grader. */
export const [TONE_MAPPING, EXPOSURE, IS_ENCODED] = [...'yzw'].map((axis) => `scene.grading[0].${axis}`);

const isEncoded = (space: string): boolean =>
  ColorManagement.getTransfer(space as ColorSpace) === SRGBTransfer;

/** The columns of the matrix from one space's linear light to another's. */
function gamutMatrix(from: string, to: string): number[][] {
  return [new Color(1, 0, 0), new Color(0, 1, 0), new Color(0, 0, 1)].map((primary) => {
    ColorManagement.convert(primary, from as ColorSpace, to as ColorSpace);
    return (isEncoded(to) && ColorManagement.enabled ? primary.convertSRGBToLinear() : primary).toArray();
  });
}

/** Shader text for the colour `c` times a matrix. */
export const transformed = (columns: readonly (readonly number[])[]): string =>
  columns.map((column, i) => `vec3f(${column.map((x) => x.toFixed(7))}) * c.${'rgb'[i]}`).join(' + ');

/** Statements that grade the straight colour `c`. The choices are uniforms, so changing one compiles nothing. */
export const gradeText = ({ declare }: Dialect, toneMap: string): string => `
c = ${transformed(gamutMatrix(LinearSRGBColorSpace, ColorManagement.workingColorSpace))};
${toneMap}
c = (scene.grading * vec4f(0.0, c)).rgb;
if (${IS_ENCODED} > 0.0) {
${declare('vec3f', 'curved', 'pow(max(c, vec3f(0.0031308)), vec3f(1.0 / 2.4)) * 1.055 - 0.055')}
c = mix(c * 12.92, curved, step(vec3f(0.0031308), c));
}`;

/**
 * `WebGLRenderer` mixes its fog into what is graded already. So this wraps the GLSL of `grade` in a function that takes
 * the fog out first, and puts it back afterwards.
 */
export const beforeFog = (grade: string): string => `${grade.replace('grade(', 'gradeClear(')}
vec3 grade(vec3 c, float fog) {
vec3 veil = scene.shading[0].rgb * fog;
return gradeClear(max(c - veil, 0.0) / max(1.0 - fog, 1e-6), 0.0) * (1.0 - fog) + veil;
}`;

const AS_WRITTEN = { linear: false };
const AS_LIGHT = { linear: true };

/** Gives a function from a material's output to the options that draw the same. */
export function createGrader(): (
  output: Output,
  exposure: number,
  /** Something has to be mixed in before the light is encoded. */
  needsLight?: boolean,
) => Pick<DrawOptions, 'linear' | 'grading'> {
  const working: string = ColorManagement.workingColorSpace;
  const grading = [1, ...Array<number>(15).fill(0)];
  let gradedSpace: string | undefined;
  return ({ toneMapping, colorSpace }, exposure, needsLight) => {
    // Without colour management, three takes a colour's numbers for light.
    const linear = ColorManagement.enabled;
    if (toneMapping === NoToneMapping && working === LinearSRGBColorSpace) {
      if (colorSpace === working) return linear ? AS_LIGHT : AS_WRITTEN;
      if (colorSpace === SRGBColorSpace && linear && !needsLight) return AS_WRITTEN;
    }
    if (colorSpace !== gradedSpace) {
      gamutMatrix(working, colorSpace).forEach((column, i) => grading.splice(4 + 4 * i, 3, ...column));
      grading[3] = Number(isEncoded(colorSpace));
      gradedSpace = colorSpace;
    }
    grading[1] = toneMapping;
    grading[2] = exposure;
    return { linear, grading };
  };
}
