import type { DrawPlan } from '../../../plan/draw.js';
import { TRAITS } from '../../../plan/models.js';
import { BATCH_COLUMNS } from '../../../plan/outputs.js';
import type { Stored } from '../../../plan/stored.js';
import { IMAGE_FACTS } from '../../../plan/textures.js';
import { shortestSingle } from '../../flatten.js';
import { fract } from '../../ir/library/scalar.js';
import type { Vector } from '../../ir/library/vector.js';
import { DrawStages } from '../../modules/drawing/stages.js';
import type { DrawnParticle } from '../../modules/drawing/surface.js';
import { Keys, within } from '../../modules/keys.js';
import { float, type Outputs } from '../../record.js';
import { DRAW_TYPES, modelOf, textureOf, type DrawFile } from '../../schema/draw.js';
import { lazy } from '../../lazy.js';
import type { Canvas } from './pixel.js';
import { lowerFog } from './fog.js';
import { lowerShading } from './shading.js';
import { splitStages } from './split-stages.js';
import { Graph } from '../../ir/graph.js';
import { Images } from '../images.js';

const flipbooks = lazy(() => import('./flipbook.js'));
const materials = lazy(() => import('./material.js'));
const opaque = lazy(() => import('./opaque.js'));
const looks = lazy(() => import('./looks.js'));

const ADJUSTING_KEY = /^(size|color|flip|m..Size)$/;

function checkKeys(keys: Keys<DrawFile>, type: string): void {
  for (const key of Object.keys(keys.config)) {
    const takers = Object.keys(DRAW_TYPES).filter((name) => key in DRAW_TYPES[name].keys);
    if (takers.length === 0 || takers.includes(type)) continue;
    keys.refuse(
      [key],
      `"${key}" is for the draw type ${takers.map((name) => `"${name}"`).join(' or ')}, not "${type}"`,
    );
  }
  const { sort = 'none' } = keys.config;
  if (DRAW_TYPES[type].primitive === 'strip' && sort !== 'none')
    keys.refuse(['sort'], `a ${type} is drawn in order along itself, and cannot be sorted`);
}

/** What a draw type needs of a particle, apart from what `lowerDrawing` adds. */
export type Particle = Omit<DrawnParticle, 'stages' | 'sizeUnit' | 'aspect' | 'isOpaque' | 'traits'> &
  Pick<Canvas, 'preciseAge'>;

/** Lowers a `draw` to its programs, and to the outputs that they need of the sprite program. Undefined if there are none. */
export function lowerDrawing(
  graph: Graph,
  keys: Keys<DrawFile>,
  given: Particle,
  images: Images,
): { draw: Stored<DrawPlan>; outputs: Outputs } | undefined {
  const { type = 'billboard', sizeUnit = 'world', sort = 'none', pivot = [0, 0] } = keys.config;
  const texture = textureOf(keys.config);
  if (texture === undefined) return undefined;
  checkKeys(keys, type);
  const adjusting = Object.keys(keys.config).some((key) => ADJUSTING_KEY.test(key)) ? looks() : undefined;
  const particle = adjusting?.withFactors(keys, given) ?? given;

  const { text } = (keys.config.texture ?? {}) as { text?: unknown };
  const flipbook = Array.isArray(text)
    ? flipbooks().flipbookOfTexts(keys, text.length)
    : keys.config.flipbook;
  const book = flipbook && new Keys(flipbook, within(keys.place, 'flipbook'), keys.scope);
  const frames =
    book && flipbooks().framesOf(book, flipbook.frames && images.take(texture, 'width', 'height'));
  const aspect = (): number => {
    const image = images.take(texture, 'aspect');
    const [u0, v0, u1, v1] = frames ?? [0, 0, 1, 1];
    return ((v1 - v0) / (u1 - u0)) * (image ? IMAGE_FACTS.aspect(image) : 1);
  };
  const drawType = DRAW_TYPES[type];
  const stages = new DrawStages(graph, drawType.primitive);
  const size =
    book && drawType.primitive === 'quad'
      ? flipbooks().sizeOfFrame(book, particle.size, particle.age)
      : particle.size;
  const blend = keys.config.blend ?? drawType.blend ?? 'alpha';
  const isOpaque = blend === 'opaque';
  const mesh = modelOf(keys.config);
  const traits = images.take(mesh, 'traits')?.traits ?? 0;
  const drawn = { ...particle, size, stages, sizeUnit, aspect, isOpaque, traits };
  const shape = adjusting?.lowerAdjusted(keys, drawn, drawType.lower) ?? drawType.lower(keys, drawn);
  const distorts = blend === 'distort';
  // A renderer that measures a parallelogram leaves out the `cover`, by which a distortion fades.
  const surface = isOpaque
    ? opaque().opaqueSurface(shape)
    : distorts
      ? { ...shape, isParallelogram: false }
      : shape;

  const { filter, premultiplied } = keys.config;
  const own = stages.bind({ name: texture, repeats: !!(traits & TRAITS.tiled), premultiplied });
  const readTexture = (uv: Vector, repeats = false): Vector => {
    // A frame repeats within the texture.
    if (book && frames)
      return flipbooks().sampleFlipbook(
        book,
        frames,
        particle.age,
        stages,
        own,
        repeats ? uv.map(fract) : uv,
      );
    if (repeats) stages.textures[own] = { ...stages.textures[own], repeats };
    return stages.sample(own, uv);
  };
  const { maps = {}, material = [], fog = true } = keys.config;
  const fragment =
    material.length || distorts || blend === 'subtract'
      ? materials().lowerMaterial(keys, { ...particle, stages, surface, sizeUnit, blend, maps, readTexture })
      : lowerShading(stages, surface, readTexture(surface.uv), blend);
  const whole = isOpaque ? opaque().opaqueFragment(stages, fragment) : fragment;
  // What a distortion shows has been fogged already.
  const programs = splitStages(
    stages,
    surface,
    fog && !distorts ? lowerFog(stages, surface.depth, blend, whole) : whole,
  );
  if (typeof programs === 'string') {
    keys.refuse(material.length ? ['material'] : [], programs);
    return undefined;
  }

  const outputs: Outputs = {};
  for (const name of BATCH_COLUMNS) outputs[name] = float(0);
  for (const [name, value] of stages.columnValues) outputs[name] = float(value);
  if (surface.link !== undefined) outputs.link = { type: 'u32', value: surface.link };
  const draw = {
    type,
    blend,
    sizeUnit,
    // The depth buffer does it better, and all that distorts shows the same scene.
    sort: isOpaque || distorts ? 'none' : sort,
    pivot: [pivot[0], pivot[1]] as const,
    frames: frames && Array.from(frames, shortestSingle),
    blendFrames: flipbook?.blend ?? false,
    points: surface.points ?? 1,
    programs: {
      ...programs,
      mesh,
      textures: programs.textures.map((binding) => ({ ...binding, ...(filter && { filter }) })),
    },
  };
  return { draw, outputs };
}
