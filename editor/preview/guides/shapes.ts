import type { EmitterFile, Pixels } from 'iskra';
import { Data, imageOf, shapes, type Image } from 'iskra/tools';
import { ANYWHERE, constantScope, Constants, type ParamNumbers } from '../effect/constants.js';
import { AXES, ORIGIN, radians, scaled, sum } from '../view/vectors.js';
import { sample } from './sample.js';
import { arc, ball, edges, moved, transformed, type Wire } from './wires.js';

const SAMPLES = 400;
/** A cone has no length, so its sides are drawn over this share of the view's height. */
const CONE_LENGTH = 0.14;
const [X, Y, Z] = AXES;
const SPOKES = [X, Z, scaled(X, -1), scaled(Z, -1)];

/** Shapes with a plain geometry are drawn as lines. Any other shows as a sample of its start points. */
const OUTLINES: Record<string, (keys: Constants, viewHeight: number) => Wire[]> = {
  point: () => [[ORIGIN]],
  line: (keys) => [[keys.vector('from', [-0.5, 0, 0]), keys.vector('to', [0.5, 0, 0])]],
  polyline({ config }) {
    const points = (config.points as number[][]).map(([x, y, z = 0]) => [x, y, z]);
    return [config.closed ? [...points, points[0]] : points];
  },
  disc: (keys) => [arc(keys.number('radius', 1))],
  ring(keys) {
    const [radius, half, start] = [
      keys.number('radius', 1),
      keys.number('thickness') / 2,
      keys.number('startAngle'),
    ];
    const end = keys.number('endAngle', start + 360);
    const [inner, outer] = [Math.max(0, radius - half), radius + half].map((r) =>
      arc(r, [X, Y], ORIGIN, start, end),
    );
    return Math.abs(end - start) < 360 ? [[...inner, ...outer.toReversed(), inner[0]]] : [inner, outer];
  },
  rectangle: (keys) => edges([...keys.extent('size', 2), 0]),
  box: (keys) => edges(keys.extent('size', 3)),
  sphere: (keys) => ball(keys.number('radius', 1)),
  hemisphere(keys) {
    const radius = keys.number('radius', 1);
    return [arc(radius, [X, Z]), ...[X, Z].map((u) => arc(radius, [u, Y], ORIGIN, 0, 180))];
  },
  cone(keys, viewHeight) {
    const degrees = Math.min(keys.number('angle', 30), 180);
    const [radius, angle, length] = [keys.number('radius'), radians(degrees), viewHeight * CONE_LENGTH];
    const [mouth, top] = [radius + length * Math.sin(angle), scaled(Y, length * Math.cos(angle))];
    const sides = SPOKES.map((spoke) => [scaled(spoke, radius), sum(top, scaled(spoke, mouth))]);
    // Past a right angle, the sides alone would look like a narrow cone that points down.
    const dome =
      degrees > 90 ? SPOKES.map((spoke) => arc(length, [Y, spoke], scaled(spoke, radius), 0, degrees)) : [];
    return [arc(radius, [X, Z]), arc(mouth, [X, Z], top), ...sides, ...dome];
  },
  torus(keys) {
    const radius = keys.number('radius', 1);
    const tube = Math.min(keys.number('thickness', 0.5) / 2, radius);
    const spokes = [X, Y, scaled(X, -1), scaled(Y, -1)];
    return [
      arc(radius - tube),
      arc(radius + tube),
      ...spokes.map((spoke) => arc(tube, [spoke, Z], scaled(spoke, radius))),
    ];
  },
};

/** Asks the shape's own module where particles start. */
function sampleShape(emitter: EmitterFile, params: ParamNumbers, image?: Image): Wire[] {
  const { shape, attributes } = emitter;
  if (!shape) return [];
  // Nothing binds a mesh's table here, so it is read from the start of the data.
  const data = new Data(undefined, [imageOf(emitter) ?? '']);
  data.startOf((image as Pixels | undefined)?.table?.words ?? []);
  return sample(
    SAMPLES,
    (random, serial) => {
      const scope = constantScope(params, { attributes, random });
      return shapes.lower(shape, ANYWHERE, scope, { burstSize: 0, serial, image }).point;
    },
    data,
  ).map((point) => [point]);
}

/** In the effect's frame. A range shows at its widest, and `position` at its mean. */
export function outlineShape(
  emitter: EmitterFile,
  params: ParamNumbers,
  viewHeight: number,
  image?: Image,
): Wire[] {
  const { shape = { type: 'point' }, attributes } = emitter;
  const outline = OUTLINES[shape.type];
  const wires = outline
    ? transformed(
        outline(new Constants(shape, constantScope(params, { attributes })), viewHeight),
        shape.transform,
      )
    : sampleShape(emitter, params, image);
  const keys = new Constants(emitter, constantScope(params, { attributes, random: () => 0.5 }));
  return transformed(moved(wires, keys.vector('position')), emitter.transform);
}
