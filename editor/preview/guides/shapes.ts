import type { EmitterFile, Pixels } from 'iskra';
import { Data, imageOf, shapes, type Image } from 'iskra/tools';
import { ANYWHERE, constantScope, Constants, type ParamNumbers } from '../effect/constants.js';
import { AXES, ORIGIN, radians, scaled, sum, type Point } from '../view/vectors.js';
import { frameOf } from './frames.js';
import { sample } from './sample.js';
import { arc, edges, moved, placed, type Wire } from './wires.js';

const SAMPLES = 400;
/** The sides of a cone with no `length` are drawn over this share of the view's height. */
const CONE_LENGTH = 0.14;
const [X, Y, Z] = AXES;

export const coneLength = (keys: Constants, viewHeight: number): number =>
  keys.number('length') || viewHeight * CONE_LENGTH;

const arcOf = (keys: Constants): number => Math.min(keys.number('arc', 360), 360);

/** The part of a circle that `arc` leaves, from +x towards the axis `v`. */
const rim = (keys: Constants, radius: number, v: Point, center = ORIGIN): Wire =>
  arc(radius, [X, v], center, 0, arcOf(keys));

/** Directions from the axis: one for each quarter turn, and the end of the arc. */
function spokesOf(keys: Constants, v: Point): Point[] {
  const end = arcOf(keys);
  return [...[0, 90, 180, 270].filter((angle) => angle < end), ...(end < 360 ? [end] : [])].map((angle) =>
    sum(scaled(X, Math.cos(radians(angle))), scaled(v, Math.sin(radians(angle)))),
  );
}

/** The outer one, and the inner one if there is a hole. */
function radiiOf(keys: Constants, fallback: number): number[] {
  const [radius, inner] = [keys.number('radius', fallback), keys.number('innerRadius')];
  return inner > 0 ? [radius, Math.min(inner, radius)] : [radius];
}

/** The equator, and meridians from the top down to `degrees` from it. */
const dome = (keys: Constants, degrees: number): Wire[] =>
  radiiOf(keys, 1).flatMap((radius) => [
    rim(keys, radius, Z),
    ...spokesOf(keys, Z).map((spoke) => arc(radius, [Y, spoke], ORIGIN, 0, degrees)),
  ]);

/** Shapes with a plain geometry are drawn as lines. Any other shows as a sample of its start points. */
const OUTLINES: Record<string, (keys: Constants, viewHeight: number) => Wire[]> = {
  point: () => [[ORIGIN]],
  line: (keys) => [[keys.vector('from', [-0.5, 0, 0]), keys.vector('to', [0.5, 0, 0])]],
  polyline({ config }) {
    const points = (config.points as number[][]).map(([x, y, z = 0]) => [x, y, z]);
    return [config.closed ? [...points, points[0]] : points];
  },
  points: ({ config }) => (config.points as number[][]).slice(0, SAMPLES).map(([x, y, z = 0]) => [[x, y, z]]),
  disc: (keys) => radiiOf(keys, 1).map((radius) => rim(keys, radius, Y)),
  cylinder(keys) {
    const ends = [0.5, -0.5].map((side) => scaled(Y, side * keys.number('height', 1)));
    return radiiOf(keys, 1).flatMap((radius) => [
      ...ends.map((end) => rim(keys, radius, Z, end)),
      ...spokesOf(keys, Z).map((spoke) => ends.map((end) => sum(end, scaled(spoke, radius)))),
    ]);
  },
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
  sphere: (keys) => dome(keys, 180),
  hemisphere: (keys) => dome(keys, 90),
  cone(keys, viewHeight) {
    const degrees = Math.min(keys.number('angle', 30), 180);
    const [radius, angle] = [keys.number('radius'), radians(degrees)];
    const length = coneLength(keys, viewHeight);
    const spokes = spokesOf(keys, Z);
    const [mouth, top] = [radius + length * Math.sin(angle), scaled(Y, length * Math.cos(angle))];
    const sides = spokes.map((spoke) => [scaled(spoke, radius), sum(top, scaled(spoke, mouth))]);
    // Past a right angle, the sides alone would look like a narrow cone that points down.
    const bulge =
      degrees > 90 ? spokes.map((spoke) => arc(length, [Y, spoke], scaled(spoke, radius), 0, degrees)) : [];
    return [
      ...radiiOf(keys, 0).map((each) => rim(keys, each, Z)),
      rim(keys, mouth, Z, top),
      ...sides,
      ...bulge,
    ];
  },
  torus(keys) {
    const radius = keys.number('radius', 1);
    const tube = Math.min(keys.number('thickness', 0.5) / 2, radius);
    return [
      rim(keys, radius - tube, Y),
      rim(keys, radius + tube, Y),
      ...spokesOf(keys, Y).map((spoke) => arc(tube, [spoke, Z], scaled(spoke, radius))),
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
      const scope = constantScope(params, { attributes, random, image });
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
    ? placed(
        outline(new Constants(shape, constantScope(params, { attributes })), viewHeight),
        frameOf(shape.transform),
      )
    : sampleShape(emitter, params, image);
  const keys = new Constants(emitter, constantScope(params, { attributes, random: () => 0.5 }));
  return placed(moved(wires, keys.point('position').concat(0)), frameOf(emitter.transform));
}
