import { clipPerUnit, determinant, project, scaled, toClip } from './camera.js';
import { declarePaint, SET_TINT } from './color.js';
import type { Dialect } from './dialect.js';
import { fetchSprite, type Sprite, type SpriteSource } from './fetch-sprite.js';
import { printConstant } from './print.js';
import type { Geometry } from './geometry.js';

// A quad is drawn half a pixel larger all round, and the fragment works out how much of each pixel it covers.
// So edges are smooth with no multisampling, and a quad far under a pixel keeps its light and does not flicker.
// `edge` has the place in the quad, -1 to 1 inside it, and if it faces the camera its `reach`: the pixels from
// its centre to its sides.

interface Placement {
  /** Declares `right` and `up`: from the quad's centre to its sides, in clip space. */
  readonly axes: string;
  /** The same at all four corners. */
  readonly hasArea: string;
  /** From `center` and the vec2f `side`, which is ±1, to `clip` and `edge`. */
  readonly corner: string;
  /** Declares the vec2f `reach` in the fragment. */
  readonly reach: string;
}

/** Turns `heading` so that the top points along the travel on screen, and adds to the height. */
function stretch({ declare, select }: Dialect, { draw }: SpriteSource, sprite: Sprite): string {
  return `${declare('vec4f', 'motion', project(sprite.vector('direction', 3), 0))}
${declare('vec4f', 'unit', clipPerUnit(draw.sizeUnit))}
${declare('vec2f', 'drift', 'motion.xy - center.xy * (motion.w / center.w)')}
${declare('vec2f', 'travel', `(drift * unit.wx - drift.yx * unit.zy) / ${determinant('unit')}`)}
if (length(travel) > 1e-5 * length(${sprite.vector('direction', 3)})) {
${declare('vec2f', 'ahead', 'normalize(travel) * scene.up')}
heading = heading.x * vec2f(ahead.y, -ahead.x) + heading.y * ahead;
size.y += ${select('size.y < 0.0', '-0.5', '0.5')} * ${sprite.value('stretch')} * length(travel);
}`;
}

function facingCamera(dialect: Dialect, source: SpriteSource, sprite: Sprite): Placement {
  const { declare } = dialect;
  const { type, sizeUnit } = source.draw;
  const rotation = sprite.value('rotation');
  return {
    axes: `${declare('vec2f', 'heading', `vec2f(cos(${rotation}), sin(${rotation}))`)}
${type === 'stretched' ? stretch(dialect, source, sprite) : ''}
${declare('vec4f', 'right', toClip(sizeUnit, 'heading * size.x'))}
${declare('vec4f', 'up', toClip(sizeUnit, 'vec2f(-heading.y, heading.x) * scene.up * size.y'))}
${declare('vec2f', 'reach', 'vec2f(length(right.xy * scene.viewport), length(up.xy * scene.viewport)) * 0.5 / center.w')}`,
    hasArea: 'min(reach.x, reach.y) > 1e-4',
    corner: `side *= 1.0 + 0.5 / reach;
clip = center + right * side.x + up * side.y;
edge = vec4f(side, reach);`,
    reach: declare('vec2f', 'reach', 'edge.zw'),
  };
}

/**
 * Each corner sees the axes foreshortened in its own way, and moves out on screen alone. Nearly edge on, half a
 * pixel beyond both sides would be far beyond the tip, so there the filter narrows.
 */
function inWorld({ declare, derivatives: [dx, dy] }: Dialect, sprite: Sprite): Placement {
  const leastSine = '0.25';
  const axis = (name: string, size: string): string =>
    declare(
      'vec4f',
      name,
      `scene.projection * normalize(scene.view * vec4f(${sprite.vector(name, 3)}, 0.0)) * ${size}`,
    );
  return {
    axes: `${axis('right', 'size.x')}\n${axis('up', 'size.y')}`,
    hasArea: 'size.x != 0.0 && size.y != 0.0',
    corner: `clip = center + right * side.x + up * side.y;
${declare('f32', 'depth', 'max(clip.w, 1e-3 * (abs(right.w) + abs(up.w)) + 1e-9)')}
${declare('vec2f', 'alongX', '(right.xy - clip.xy * (right.w / depth)) * scene.viewport * 0.5 / depth')}
${declare('vec2f', 'alongY', '(up.xy - clip.xy * (up.w / depth)) * scene.viewport * 0.5 / depth')}
${declare('vec2f', 'reach', 'max(vec2f(length(alongX), length(alongY)), vec2f(1e-4))')}
reach *= max(abs(alongX.x * alongY.y - alongX.y * alongY.x) / (reach.x * reach.y), ${leastSine});
${declare('vec2f', 'margin', 'side * 0.5 / reach')}
clip += vec4f((alongX * margin.x + alongY * margin.y) * 2.0 * depth / scene.viewport, 0.0, 0.0);
edge = vec4f(side + margin, 0.0, 0.0);`,
    reach: `${declare('vec4f', 'slopes', `vec4f(${dx}(edge.xy), ${dy}(edge.xy))`)}
${declare('vec2f', 'steep', 'vec2f(length(slopes.xz), length(slopes.yw))')}
${declare('vec2f', 'reach', `max(1.0 / steep, ${leastSine} * steep.yx / max(abs(slopes.x * slopes.w - slopes.y * slopes.z), 1e-20))`)}`,
  };
}

/** Half a texel in from a frame's edge, at the level of detail in use, filtering no longer reaches its neighbour. */
function sampleFrame({ declare, sample, pictureSize }: Dialect, texel: string, rect: string): string {
  const [texels, inset] = [`${texel}Span`, `${texel}Inset`];
  const within = (uv: string): string => `mix(${rect}.xy, ${rect}.zw, ${uv})`;
  return `${declare('vec2f', texels, `abs(${rect}.zw - ${rect}.xy) * ${pictureSize}`)}
${declare('vec2f', inset, `min(max(0.5, 0.25 * max(${texels}.x / reach.x, ${texels}.y / reach.y)) / ${texels}, vec2f(0.5))`)}
${declare('vec4f', texel, sample(within(`clamp(uv, ${inset}, 1.0 - ${inset})`), within('uv')))}`;
}

/** A billboard, a stretched billboard, or a quad with its own place in the world. */
export function quadGeometry(dialect: Dialect, source: SpriteSource): Geometry {
  const { declare, sample } = dialect;
  const { type, sizeUnit, pivot } = source.draw;
  const sprite = fetchSprite(dialect, source, 'number');
  const rects = ['rect', 'nextRect'].filter((name) => `${name}0` in source.program.outputs);
  const blendsFrames = rects.length > 1;
  const { axes, hasArea, corner, reach } =
    type === 'quad' ? inWorld(dialect, sprite) : facingCamera(dialect, source, sprite);
  const [pivotX, pivotY] = pivot.map((share) => printConstant('f32', share * 2));

  const vertex = `${sprite.load}
${sprite.code}
${declare('vec4f', 'center', project(sprite.vector('position', 3), 1))}
${declare('vec2f', 'size', scaled(sizeUnit, `vec2f(${sprite.value('size0')}, ${sprite.value('size1')}) * 0.5`))}
${axes}
${declarePaint(dialect, sprite)}
if (isAlive && paint.a > 0.0 && ${hasArea}) {
${pivot.some(Boolean) ? `center -= right * ${pivotX} + up * ${pivotY};` : ''}
${declare('vec2f', 'side', 'vec2f(f32(corner & 1u), f32(corner >> 1u)) * 2.0 - 1.0')}
${corner}
${SET_TINT}
${rects.map((name) => `${name} = ${sprite.vector(name, 4)};`).join('\n')}
${blendsFrames ? `fade.x = fract(${sprite.value('frame')});` : ''}
}`;

  const fragment = `${reach}
${declare('vec2f', 'uv', 'edge.xy * vec2f(0.5, -0.5) + 0.5')}
${rects.length ? sampleFrame(dialect, 'texel', 'rect') : declare('vec4f', 'texel', sample('uv'))}
${blendsFrames ? `${sampleFrame(dialect, 'coming', 'nextRect')}\ntexel = mix(texel, coming, fade.x);` : ''}
${declare('vec2f', 'covers', 'clamp((1.0 - abs(edge.xy)) * reach + 0.5, vec2f(0.0), min(reach * 2.0, vec2f(1.0)))')}
${declare('f32', 'cover', 'covers.x * covers.y')}`;

  return { vertex, fragment, varyings: ['tint', 'edge', ...rects, ...(blendsFrames ? ['fade'] : [])] };
}
