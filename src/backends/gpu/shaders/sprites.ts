import { ROW } from '../../../compile/layout.js';
import type { DrawPlan, EmitterPlan } from '../../../compile/plan.js';
import type { Program } from '../../../ir/program.js';
import type { Dialect } from './dialect.js';
import { findEntry, fromTable, isOccupied, shapeOf } from './kernels.js';
import { Printer, type Printed } from './print.js';

/** Where a draw program gets its sprites: an emitter's store, or a batch of the CPU's that lies in the table. */
export interface SpriteSource {
  readonly label: string;
  readonly program: Program;
  readonly draw: Pick<DrawPlan, 'blend' | 'sizeUnit'>;
  readonly emitter?: EmitterPlan;
  /** Where the effect's params lie in the scene block, if they have found room. An entry's `tail.x` says whether to use them. */
  readonly sharedParams?: number;
  /** For a batch: the quads that one sprite takes, from the address in `tail.y` on. */
  readonly quads?: number;
}

export interface DrawSource {
  readonly label: string;
  readonly blend: DrawPlan['blend'];
  /** From the u32 `number` and `job`, to the bool `isAlive`. */
  readonly alive: string;
  /** From `number`, `job` and the u32 `corner`, 0 to 3, to `clip` and the varyings, all vec4f and zero beforehand. */
  readonly vertex: string;
  /** From the varyings to the premultiplied vec4f `color`. */
  readonly fragment: string;
  readonly varyings: readonly string[];
}

/** Quads drawn by one instance. Hardware and software rasterisers alike are slow with instances of one quad. */
export const QUADS_PER_INSTANCE = 1024;

export function quadIndices(): Uint16Array<ArrayBuffer> {
  return Uint16Array.from(
    { length: QUADS_PER_INSTANCE * 6 },
    (_, i) => Math.floor(i / 6) * 4 + [0, 1, 2, 2, 1, 3][i % 6],
  );
}

function fetchSprite(dialect: Dialect, source: SpriteSource, wanted?: string[]): Printed {
  const { emitter, sharedParams, quads } = source;
  const printer = new Printer(dialect);
  const sprite = printer.print(source.program, wanted);
  const isAlive = dialect.declare(
    'bool',
    'isAlive',
    `${emitter ? isOccupied(printer, emitter) : 'true'} && ${sprite.value('alive')}`,
  );
  const rowQuad = (quad: number): string => {
    const own = fromTable('head.w')(quad);
    const param = quad - ROW.params / 4;
    return sharedParams === undefined || param < 0
      ? own
      : dialect.select('tail.x != 0u', `asQuad(scene.params[${sharedParams + param}])`, own);
  };
  const code = [
    findEntry(dialect, 'number'),
    printer.declare('row', rowQuad),
    printer.declare('span', fromTable(`tail.y + item * ${quads}u`)),
    emitter
      ? printer.declare('record', (layer) => dialect.load('record', shapeOf(emitter), layer, 'slot'))
      : '',
    sprite.code,
    isAlive,
  ];
  return { ...sprite, code: code.join('\n') };
}

const toLinear = (color: string): string =>
  `mix(${color} / 12.92, pow((${color} + 0.055) / 1.055, vec3f(2.4)), step(vec3f(0.04045), ${color}))`;

export function drawSource(dialect: Dialect, source: SpriteSource): DrawSource {
  const { declare, sample } = dialect;
  const { blend, sizeUnit } = source.draw;
  const sprite = fetchSprite(dialect, source);
  const vectorOf = (name: string, size: number): string =>
    Array.from({ length: size }, (_, i) => sprite.value(name + i)).join(', ');
  const hasFrames = 'rect0' in source.program.outputs;
  const toClip = (offset: string): string =>
    sizeUnit === 'pixels'
      ? `vec4f(${offset} * sign(vec2f(scene.projection[0].x, scene.projection[1].y)) * scene.pixelRatio * center.w / scene.viewport, 0.0, 0.0)`
      : `scene.projection * vec4f(${offset} * 0.5, 0.0, 0.0)`;

  // A quad is drawn half a pixel larger all round, and `edge` works out how much of each pixel it covers.
  // So edges are smooth with no multisampling, and a quad far under a pixel keeps its light and does not flicker.
  const vertex = `${sprite.code}
${declare('vec4f', 'center', `scene.projection * (scene.view * vec4f(${vectorOf('position', 3)}, 1.0))`)}
${declare('vec2f', 'heading', `vec2f(cos(${sprite.value('rotation')}), sin(${sprite.value('rotation')}))`)}
${declare('vec4f', 'right', toClip(`heading * ${sprite.value('size0')}`))}
${declare('vec4f', 'up', toClip(`vec2f(-heading.y, heading.x) * scene.up * ${sprite.value('size1')}`))}
${declare('vec2f', 'reach', 'vec2f(length(right.xy * scene.viewport), length(up.xy * scene.viewport)) * 0.5 / center.w')}
${declare('vec4f', 'paint', `clamp(vec4f(${vectorOf('color', 4)}), vec4f(0.0), vec4f(1.0))`)}
if (isAlive && paint.a > 0.0 && min(reach.x, reach.y) > 1e-4) {
${declare('vec2f', 'side', '(vec2f(f32(corner & 1u), f32(corner >> 1u)) * 2.0 - 1.0) * (1.0 + 0.5 / reach)')}
clip = center + right * side.x + up * side.y;
edge = vec4f(side * reach, reach);
if (scene.isLinear > 0.0) { paint = vec4f(${toLinear('paint.rgb')}, paint.a); }
tint = vec4f(paint.rgb * paint.a, paint.a);
${hasFrames ? `rect = vec4f(${vectorOf('rect', 4)});` : ''}
}`;

  // Half a pixel in from a frame's edge, filtering no longer reaches its neighbour.
  const fragment = `${declare('vec2f', 'uv', 'edge.xy / edge.zw * vec2f(0.5, -0.5) + 0.5')}
${hasFrames ? declare('vec2f', 'inset', 'min(0.25 / edge.zw, vec2f(0.5))') : ''}
${declare('vec4f', 'texel', hasFrames ? sample('mix(rect.xy, rect.zw, clamp(uv, inset, 1.0 - inset))', 'mix(rect.xy, rect.zw, uv)') : sample('uv'))}
${declare('vec2f', 'cover', 'clamp(edge.zw + 0.5 - abs(edge.xy), vec2f(0.0), min(edge.zw * 2.0, vec2f(1.0)))')}
if (scene.isLinear > 0.0) {
${declare('vec3f', 'straight', 'texel.rgb / max(texel.a, 1e-4)')}
texel = vec4f(${toLinear('straight')} * texel.a, texel.a);
}
${declare('vec4f', 'color', 'texel * tint * (cover.x * cover.y)')}
if (color.a <= 0.0) { discard; }
${blend === 'add' || blend === 'screen' ? 'color.a = min(1.0, max(color.r, max(color.g, color.b)));' : ''}`;

  return {
    label: source.label,
    blend,
    alive: fetchSprite(dialect, source, ['alive']).code,
    vertex,
    fragment,
    varyings: ['tint', 'edge', ...(hasFrames ? ['rect'] : [])],
  };
}
