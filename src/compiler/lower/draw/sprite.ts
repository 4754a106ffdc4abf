import { textureOf, type DrawFile } from '../../schema/draw.js';
import { iadd, imul, mul, toFloat } from '../../ir/builder.js';
import { Stage, type U32 } from '../../ir/graph.js';
import { radians, saturate } from '../../ir/library/scalar.js';
import { rotate, type Vector } from '../../ir/library/vector.js';
import { Keys, within } from '../../modules/keys.js';
import { Words, ySignOf } from '../inputs.js';
import { finiteOrZero, placeInHost, toHost } from './appearance.js';
import type { DrawPlan } from '../../../plan/plan.js';
import { float, outputsOf, type Outputs } from '../../record.js';
import { framesOf, lowerFlipbook } from './flipbook.js';
import { lowerOrientation } from './orientation.js';
import { lowerTrailPoint, spacingOf } from './trail.js';
import type { Stored } from '../../../plan/stored.js';
import { type ImageFact, IMAGE_FACTS } from '../../../plan/textures.js';
import { shortestSingle } from '../../flatten.js';
import { isStrip } from '../../../plan/outputs.js';
import type { Undrawn } from '../lowered.js';

const QUADS = ['billboard', 'stretched', 'quad'];
/** The types that each key is for. */
const TYPES_OF_KEY: Partial<Record<keyof DrawFile, readonly string[]>> = {
  pivot: QUADS,
  flipbook: QUADS,
  stretch: ['stretched'],
  normal: ['quad'],
  tumble: ['quad'],
  length: ['trail'],
  segments: ['trail'],
  widthAlong: ['ribbon', 'trail'],
  colorAlong: ['ribbon', 'trail'],
};

function checkKeys(keys: Keys<DrawFile>, type: DrawPlan['type']): void {
  for (const [key, types] of Object.entries(TYPES_OF_KEY)) {
    if (keys.config[key as keyof DrawFile] === undefined || types.includes(type)) continue;
    keys.refuse(
      [key],
      `"${key}" is for the draw type ${types.map((name) => `"${name}"`).join(' or ')}, not "${type}"`,
    );
  }
  if (isStrip(type) && keys.config.sort === 'depth')
    keys.refuse(['sort'], `a ${type} is drawn in order along itself, and cannot be sorted`);
  if (type === 'quad' && keys.config.sizeUnit === 'pixels')
    keys.refuse(['sizeUnit'], 'a quad lies in the world, and has its size in world units');
}

/** The points of a ribbon or a trail. Two in a row are joined if their links differ by one. */
function lowerStrip(emitter: Undrawn, draw: Keys<DrawFile>, points: number): Outputs {
  const { context, appearance, motionModel, subEmitter } = emitter;
  const { index } = motionModel.birth;
  const isTrail = draw.config.type === 'trail';
  const point = new Words(context.graph, 'argument', Stage.instance).integer(0);
  const along = isTrail ? mul(toFloat(point), 1 / (points - 1)) : saturate(draw.scope.progress());
  const keys = new Keys(draw.config, draw.place, {
    ...draw.scope,
    progress: () => along,
    lookUp: (name) => (name === 'along' ? [along] : draw.scope.lookUp(name)),
  });
  const position = isTrail
    ? placeInHost(context, motionModel, lowerTrailPoint(emitter, spacingOf(draw.config), toFloat(point)))
    : appearance.position;
  // Leaving one number out after each trail, or each parent's children, keeps it apart from the next.
  const link: U32 = isTrail ? iadd(imul(index, points + 1), point) : iadd(index, subEmitter?.gap ?? 0);
  const tint = keys.color('colorAlong');
  return {
    ...outputsOf('position', position),
    size0: float(finiteOrZero(mul(appearance.size[0], keys.number('widthAlong', 1)))),
    ...outputsOf(
      'color',
      appearance.color.map((channel, i) => finiteOrZero(mul(channel, tint[i]))),
    ),
    along: float(along),
    link: { type: 'u32', value: link },
  };
}

/** What an emitter's `sprite` program gives, and how that is to be drawn. */
export function lowerSprite(emitter: Undrawn): { draw: Stored<DrawPlan> | undefined; outputs: Outputs } {
  const { context, appearance, motionModel } = emitter;
  const keys = new Keys(context.file.draw ?? {}, within(context.place, 'draw'), appearance.scope);
  const {
    type = 'billboard',
    blend = 'alpha',
    sizeUnit = 'world',
    sort = 'none',
    pivot = [0, 0],
    flipbook,
  } = keys.config;
  const texture = textureOf(keys.config);
  const outputs: Outputs = { alive: { type: 'bool', value: appearance.alive } };
  if (type === 'none' || texture === undefined) return { draw: undefined, outputs };
  checkKeys(keys, type);

  const facts: ImageFact[] = flipbook?.frames ? ['width', 'height'] : [];
  if (appearance.size.length === 1 && !isStrip(type)) facts.push('aspect');
  const image = context.images.take(texture, ...facts);
  const book = flipbook && new Keys(flipbook, within(keys.place, 'flipbook'), appearance.scope);
  const frames = book && framesOf(book, image);
  const [u0, v0, u1, v1] = frames ?? [0, 0, 1, 1];
  const tallness = ((v1 - v0) / (u1 - u0)) * (image ? IMAGE_FACTS.aspect(image) : 1);
  const [width, height = tallness > 1 ? finiteOrZero(mul(width, tallness)) : mul(width, tallness)] =
    appearance.size;
  const points = type === 'trail' ? spacingOf(keys.config).segments + 1 : 1;
  Object.assign(outputs, {
    ...outputsOf('position', appearance.position),
    ...outputsOf('size', [width, isStrip(type) ? 0 : height]),
    rotation: float(
      type === 'quad' || isStrip(type) ? 0 : mul(radians(appearance.drawnRotation), ySignOf(context.graph)),
    ),
    ...outputsOf('color', appearance.color),
    ...(book && frames && lowerFlipbook(book, frames, appearance.age, appearance.scope.progress())),
    ...(emitter.parent && { index: { type: 'u32', value: motionModel.birth.index } }),
    ...emitter.subEmitter?.order,
  });

  if (isStrip(type)) Object.assign(outputs, lowerStrip(emitter, keys, points));
  if (type === 'stretched') {
    Object.assign(outputs, outputsOf('direction', appearance.velocity), {
      stretch: float(finiteOrZero(keys.number('stretch'))),
    });
  }
  if (type === 'quad') {
    const inWorld = (axis: Vector): Vector =>
      toHost(context, rotate(motionModel.birth.frame.rotation, axis).map(finiteOrZero));
    const { right, up } = lowerOrientation(keys, appearance.age, appearance.drawnRotation);
    Object.assign(outputs, outputsOf('right', inWorld(right)), outputsOf('up', inWorld(up)));
  }
  const draw = {
    type,
    texture,
    blend,
    sizeUnit,
    sort,
    pivot: [pivot[0], pivot[1]] as const,
    frames: frames && Array.from(frames, shortestSingle),
    blendFrames: flipbook?.blend ?? false,
    points,
  };
  return { draw, outputs };
}
