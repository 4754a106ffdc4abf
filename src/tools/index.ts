// `iskra/tools`: the engine's internals that the editor uses. Beside the public entries, the editor imports only
// this file. It is not among the package's exports, so it may change in any release.

// The effect file: its text, its keys and its messages.
export { checkName } from '../compiler/lower/names.js';
export { isRecord } from '../compiler/modules/schema.js';
export type { Curve, RandomPick, Range, Term, Value } from '../compiler/modules/values/schema.js';
export { textureOf, type DrawFile } from '../compiler/schema/draw.js';
export type { EffectFile } from '../compiler/schema/effect.js';
export { imageOf } from '../compiler/schema/emitter.js';
export { endsOf } from '../compiler/schema/seconds.js';
export { decodeText, NOT_TEXT, unicodeOf } from '../compiler/text/decode-text.js';
export { readableJson } from '../compiler/text/readable-json.js';
export { formatPath, type Path } from '../messages/errors.js';
export { folded, Mistake } from '../messages/wording.js';

// Evaluating a value or a module outside a simulation, for plots and gizmos.
export { quaternionOf } from '../bake/choreography/apply.js';
export { compileExpression } from '../bake/choreography/expression.js';
export { evaluatorOf } from '../compiler/flatten.js';
export { mul, select, sub } from '../compiler/ir/builder.js';
export { Data } from '../compiler/ir/data.js';
export { type F32, Graph, Stage } from '../compiler/ir/graph.js';
export { turnedBy } from '../compiler/ir/library/euler.js';
export type { Vector } from '../compiler/ir/library/vector.js';
export { PIXEL_NAMES } from '../compiler/language/lower.js';
export { Words } from '../compiler/lower/inputs.js';
export { Keys, type ParticleScope } from '../compiler/modules/keys.js';
export { colliders, lowerCurve, lowerExpression, lowerHermite, shapes } from './modules.js';
export type { Image } from '../compiler/modules/shapes/shape.js';
export { axesOf, scalesOf } from '../compiler/modules/transform.js';
export { hasSlopes } from '../compiler/modules/values/hermite.js';
export { CURVE_EASINGS } from '../compiler/modules/values/curve.js';

// Loading a plan, inspecting it and playing it.
export { resolve, readResource, messageOf } from '../loading/files.js';
export { loadEffect, type LoadedFile } from '../loading/load.js';
export { parseHexColor } from '../math/color.js';
export { GOLDEN, mixBits } from '../math/hash.js';
export { TICKS_PER_SECOND, HOUR, INSTANT } from '../math/time.js';
export { UNIFORMS } from '../plan/layout.js';
export { longestWith } from '../plan/lifetime.js';
export { MAX_FILE_DEPTH, MAX_IMAGE_SIDE, MAX_FILE_BYTES, MAX_EMITTERS } from '../plan/limits.js';
export { componentsOf, type Params } from '../plan/params.js';
export type { EffectPlan, EmitterPlan } from '../plan/plan.js';
export { toParamWords } from '../runtime/arguments.js';
export type { Simulation, InstanceUniforms, InstanceStorage } from '../runtime/backend.js';
export { CULLING } from '../runtime/culling/index.js';
export { World } from '../runtime/world.js';

// Drawing, on a canvas and in a terminal.
export { SPACE, WIDE_TAIL } from '../cells/cell-buffer.js';
export { glyphWidth } from '../cells/glyphs.js';
export { parseBackground } from '../hosts/web/background.js';
export { FrameLoop } from '../hosts/web/frame-loop.js';
export { BACKENDS, choosePainter } from '../hosts/web/painters/choose.js';
export type { Painter } from '../hosts/web/painters/painter.js';
export { PointerParams } from '../hosts/web/pointer-params.js';
export { PointerWatcher, type PointerPlace } from '../hosts/web/pointer-watcher.js';
export { presenceOf, findStillMoment } from '../hosts/web/still-frame.js';
export { heightShown } from '../render/camera.js';
export { CELL_ASPECT } from '../render/frame-cells.js';
export { Exposure } from '../terminal/exposure.js';
export type { Framing } from '../terminal/placement.js';

// Images, meshes, fields and imported files.
export { checkField, FIELD_KINDS, type FieldKind } from '../fields/field.js';
export { parseField } from '../loading/assets/field-file.js';
export { checkMeshFile } from '../meshes/check-file.js';
export { librariesIn, MAP_OPTIONS, statementsOf } from '../meshes/obj-text.js';
export { BUILTIN_TEXTURES, type BuiltinTexture } from '../images/builtin-names.js';
export { BUILTIN_MESHES } from '../meshes/builtin.js';
export { builtinTexture } from '../images/builtin.js';
export { imageFormatOf } from '../images/format.js';
export { MAX_SCENE_BYTES } from '../importers/conversion.js';
export { looksLikeEffect, verdictOn } from '../importers/is-foreign.js';
export { META_HEAD } from '../importers/project/guids.js';
export { isSkippedFolder } from '../importers/project/paths.js';
export { freeName, safeFileName } from '../importers/textures/file-name.js';
export { baseName, SUBFOLDERS } from '../importers/textures/folder.js';
export { fileOf, readPicture } from '../importers/textures/picture.js';

// The editor's server.
export {
  type DraftRecord,
  type SentImport,
  type Session,
  isAssetName,
  isAtlasName,
  isImageName,
  isFieldName,
  isMeshName,
  isEffectName,
  isForeignName,
  isProjectName,
  isSceneName,
  MAX_NAME_BYTES,
  SERVED_ATTRIBUTE,
} from './protocol.js';
