import { clipPerUnit, determinant, project, scaled } from './camera.js';
import { declarePaint, SET_TINT } from './color.js';
import type { Dialect } from './dialect.js';
import { fetchSprite, PLACE, type SpriteSource } from './fetch-sprite.js';
import type { Geometry } from './geometry.js';

/**
 * One segment of a ribbon or a trail, from a point to the next. A vertex looks at the points on both sides of
 * its own, so two segments that meet work out the very same edge and leave no crack. Whichever way
 * `along` runs, the texture is not mirrored.
 *
 * `edge` has the pixels from the middle line and the pixels to the side, both times w; w, by which the fragment
 * divides to have them vary evenly on screen; and `along`. `ends` is 1, but falls to 0 half a pixel beyond
 * the strip's first point in x, and beyond its last in y.
 */
export function stripGeometry(dialect: Dialect, source: SpriteSource): Geometry {
  const { declare, derivatives, select, sample } = dialect;
  const { type, sizeUnit, points } = source.draw;
  // A ribbon's points are items. A trail's are all of one item, whose words need loading only once.
  const isTrail = type === 'trail';
  const [first, count] = isTrail ? ['part', `${points}u`] : ['number', 'job.z'];
  const own = fetchSprite(dialect, source, isTrail ? 'number' : 'point');
  const other = fetchSprite(dialect, source, 'neighbour', [...PLACE, 'link', 'along']);

  const vertex = `${declare('u32', 'point', `${first} + (corner >> 1u)`)}
${isTrail ? declare('u32', 'argument', 'point') : ''}
${own.load}
${own.code}
${declare('vec4f', 'center', project(own.vector('position', 3), 1))}
${declare('u32', 'instanceRow', 'head.w')}
${declare('u32', 'strand', `${own.value('link')} - point`)}
${declare('vec4f', 'unit', clipPerUnit(sizeUnit, '1.0'))}
${declare('vec2f', 'tangent', 'vec2f(0.0)')}
${declare('f32', 'ownAlong', own.value('along'))}
${declare('bool', 'runsBack', 'false')}
${declare('vec2f', 'heading', 'vec2f(0.0)')}
${declare('f32', 'outwards', '0.0')}
${declare('bool', 'isDrawn', `isAlive && point < ${count}`)}
for (${declare('u32', 'way', '0u')} way < 2u && isDrawn; way++) {
${declare('u32', 'neighbour', 'point + way * 2u - 1u')}
${declare('f32', 'turn', 'f32(way) * 2.0 - 1.0')}
${declare('vec2f', 'forwards', 'vec2f(0.0)')}
${declare('bool', 'isJoined', 'false')}
if (neighbour < ${count}) {
${isTrail ? declare('u32', 'argument', 'neighbour') : other.load}
${other.code}
isJoined = isAlive && head.w == instanceRow && ${other.value('link')} - neighbour == strand;
if (way != (corner >> 1u)) { runsBack = (${other.value('along')} - ownAlong) * turn < 0.0; }
${declare('vec4f', 'there', project(other.vector('position', 3), 1))}
${declare('vec4f', 'stride', 'there - center')}
${declare('vec2f', 'onScreen', '(stride.xy * center.w - center.xy * stride.w) * scene.viewport')}
if (isJoined && length(onScreen) > 2e-3 * abs(center.w * there.w)) { forwards = normalize(onScreen) * turn; }
}
tangent += forwards;
if (way != (corner >> 1u)) { isDrawn = isJoined; heading = forwards; } else if (!isJoined) { outwards = turn; }
}
if (isDrawn) {
tangent = ${select('length(tangent) > 1e-4', 'normalize(tangent)', 'heading')};
${declare('vec2f', 'normal', `vec2f(-tangent.y, tangent.x) * sign(${determinant('unit')}) * scene.up`)}
${declare('f32', 'depth', 'max(center.w, 0.0)')}
${declare('f32', 'reach', `abs(${scaled(sizeUnit, own.value('size0'))}) * length(vec2f(dot(normal, unit.xy * scene.viewport), dot(normal, unit.zw * scene.viewport))) * 0.25${sizeUnit === 'pixels' ? ' * depth' : ''}`)}
${declare('f32', 'across', `${select('(corner & 1u) == 0u', '-1.0', '1.0')} * (reach + 0.5 * depth)`)}
clip = center + vec4f((normal * across * 2.0 + tangent * outwards * depth) / scene.viewport, 0.0, 0.0);
edge = vec4f(${select(`(${own.value('size0')} < 0.0) != runsBack`, '-across', 'across')}, reach, center.w, ownAlong);
ends = vec4f(min(1.0 + outwards, 1.0), min(1.0 - outwards, 1.0), 0.0, 0.0);
${declarePaint(dialect, own)}
${SET_TINT}
}`;

  const slope = (value: string): string =>
    `sqrt(${derivatives.map((d) => `${d}(${value}) * ${d}(${value})`).join(' + ')})`;
  const fragment = `${declare('vec2f', 'pixels', 'edge.xy / edge.z')}
${declare('vec4f', 'texel', sample('vec2f(edge.w, 0.5 - 0.5 * pixels.x / max(pixels.y, 1e-4))'))}
${declare('vec2f', 'caps', `clamp(ends.xy / max(${slope('ends.xy')}, vec2f(1e-6)), vec2f(0.0), vec2f(1.0))`)}
${declare('f32', 'cover', 'clamp(pixels.y + 0.5 - abs(pixels.x), 0.0, min(pixels.y * 2.0, 1.0)) * caps.x * caps.y')}`;

  return { vertex, fragment, varyings: ['tint', 'edge', 'ends'] };
}
