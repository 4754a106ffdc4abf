// The passes in which three wants something other than a particle's colour: shadow maps, depth, normals and masks.
import {
  BasicDepthPacking,
  RGBADepthPacking,
  type Camera,
  type Material,
  type MeshDepthMaterial,
} from 'three';
import type { PerspectiveCamera } from 'three';
import type { DrawOptions } from '../../../backends/gpu/scene-block.js';
import { isShadowMaterial, packingChunk } from '../pass-internals.js';

/** The options of `draw` that a pass sets, over the usual ones. */
export type Pass = Pick<
  DrawOptions,
  'grading' | 'attachment' | 'unblended' | 'opaque' | 'linear' | 'depthWrite' | 'logDepthFar'
>;

/** What a pixel writes. It is the first number of `grading`, where a number above 0 stands for a graded colour. */
const Writes = { constant: -1, greyDepth: -2, packedDepth: -3, distance: -4, normal: -5 } as const;

/** A pixel with less light than a hundredth, and less than half its alpha, is left out of a mask. */
const SKIP_FAINT = 'if (max(max(color.r, color.g), max(color.b, color.a * 0.02)) < 0.01) { discard; }';

/** Statements, in either language, that end a pixel for `WebGPURenderer`, which reads depth from the depth buffer alone. */
export const WRITE_CONSTANT = `if (scene.grading[0].x < 0.0) {
${SKIP_FAINT}
color = scene.grading[1];
}`;

/** GLSL that defines `finish`, which writes a pixel to whichever of `attachments` is drawn to. */
export const finishOnEach = (
  attachments: number,
): string => `layout(location = 0) out vec4 fragments[${attachments}];
void finish(vec4 color) {
${WRITE_CONSTANT}
${Array.from({ length: attachments }, (_, i) => `fragments[${i}] = color;`).join('\n')}
}`;

/** The same for `WebGLRenderer`, which has depth written as a colour. The faces of a point light's map lie in a grid. */
export const finishWithDepth = (): string => `${packingChunk()}
out vec4 fragment;
void finish(vec4 color) {
vec4 pass = scene.grading[0];
if (pass.x < 0.0) {
mat4 lens = scene.projection;
float depth = gl_FragCoord.z;
vec2 across = fract(gl_FragCoord.xy / scene.viewport) * 2.0 - 1.0;
vec3 place = vec3((across + lens[2].xy) / vec2(lens[0].x, lens[1].y), -1.0) / gl_FragCoord.w;
if (lens[2].w == 0.0) { place.z = depth * (lens[2].z > 0.0 ? 1.0 : 2.0) / lens[2].z; }
vec3 normal = cross(dFdx(place), dFdy(place));
${SKIP_FAINT}
if (pass.y * scene.logDepth.x > 0.0) { depth = (lens[3].z * gl_FragCoord.w - lens[2].z) * 0.5 + 0.5; }
if (pass.x == ${Writes.distance}.0) { depth = clamp((length(place) - pass.z) / (pass.w - pass.z), 0.0, 1.0); }
color = packDepthToRGBA(depth);
if (pass.x == ${Writes.constant}.0) { color = scene.grading[1]; }
if (pass.x == ${Writes.greyDepth}.0) { color = vec4(vec3(1.0 - depth), 1.0); }
if (pass.x == ${Writes.normal}.0) { color = vec4(normalize(normal) * 0.5 + 0.5, 1.0); }
}
fragment = color;
}`;

/** With `isProjective`, it writes the projection's own depth where the depth buffer is logarithmic, as a mesh does. */
const dataPass = (writes: number, isProjective = true) => ({
  grading: [writes, +isProjective, 0.5, 0.5, 0, 0, 0, 1],
  unblended: true,
  opaque: true,
  linear: true,
  depthWrite: true,
});

const SHADOW = dataPass(Writes.constant);
const GREY_DEPTH = dataPass(Writes.greyDepth);
const PACKED_DEPTH = dataPass(Writes.packedDepth);
/** three's own material for a point light's map never writes logarithmic depth. */
const DISTANCE = { ...dataPass(Writes.distance), logDepthFar: undefined };
const NORMAL = dataPass(Writes.normal);

/** These two give the same depth in the same pixels, as a colour and in the depth buffer, for a mask that compares them. */
export const MASK_AS_COLOR: Pass = dataPass(Writes.packedDepth, false);
export const MASK_AS_DEPTH: Pass = { ...dataPass(Writes.constant), attachment: -1 };

const gained = { grading: [1, 0, 1, ...Array<number>(13).fill(0)], attachment: 0, opaque: true };
const filled = { ...dataPass(Writes.constant), attachment: 0, depthWrite: false };

/** The particles' light times `gain`, blended as usual. The result is reused. */
export function lightPass(attachment: number, gain: readonly number[]): Pass {
  for (let i = 0; i < 3; i++) gained.grading[4 + 5 * i] = gain[i];
  gained.attachment = attachment;
  return gained;
}

/** `value`, wherever particles show. The result is reused. */
export function constantPass(attachment: number, value: readonly number[]): Pass {
  for (let i = 0; i < 4; i++) filled.grading[4 + i] = value[i];
  filled.attachment = attachment;
  return filled;
}

/** Does for opaque particles what `material` does for a mesh, if it is one of three's that draw no colour. */
export function passLike(material: Material, camera?: Camera): Pass | undefined {
  if (isShadowMaterial(material)) return SHADOW;
  if ('isMeshNormalMaterial' in material) return NORMAL;
  if ('isMeshDistanceMaterial' in material) {
    DISTANCE.grading[2] = (camera as PerspectiveCamera | undefined)?.near ?? 0;
    DISTANCE.grading[3] = (camera as PerspectiveCamera | undefined)?.far ?? 1;
    return DISTANCE;
  }
  const { depthPacking } = material as MeshDepthMaterial;
  if (depthPacking === BasicDepthPacking) return GREY_DEPTH;
  return depthPacking === RGBADepthPacking ? PACKED_DEPTH : undefined;
}
