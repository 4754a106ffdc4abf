import fc from 'fast-check';
import type { Expressions } from './expressions.js';
import { colour, curve, keysOf, number, ranged, typed, vector } from './values.js';

const extent = number(0, 2);
const spaced = { spacing: fc.constantFrom('random', 'even') };
const filled = { ...spaced, fill: fc.constantFrom('volume', 'surface') };
const space = fc.constantFrom('world', 'local');

export const shape = fc.oneof(
  typed('point'),
  ...['disc', 'sphere', 'hemisphere'].map((type) => typed(type, { radius: extent }, filled)),
  typed('box', { size: fc.tuple(extent, extent, extent) }, filled),
  typed('rectangle', { size: fc.tuple(extent, extent) }, filled),
  typed('cone', { radius: extent, angle: number(0, 180) }, filled),
  typed('torus', { radius: number(1, 2), thickness: extent }, filled),
  typed('ring', { radius: extent }, { thickness: extent, endAngle: number(0, 360), ...spaced }),
  typed('line', { from: vector(2), to: vector(2) }, spaced),
  typed(
    'polyline',
    { points: vector(2).map((corner) => [[-3, 0], corner, [3, 0]]) },
    { closed: fc.boolean(), ...spaced },
  ),
  typed(
    'mesh',
    {
      vertices: vector(2).map((apex) => [[0, 0, 0], [1, 0, 0], [0, 1, 0], apex]),
      triangles: fc.constant([
        [0, 1, 2],
        [0, 3, 1],
      ]),
    },
    spaced,
  ),
  typed('image', { image: fc.constant('flare') }, { size: extent, tint: fc.boolean(), ...spaced }),
);

const direction = fc.oneof(
  fc.constantFrom([0, 1, 0], [0, 0, 1]),
  vector(1).map(([x, , z]) => [x, 1, z]),
);
const about = { center: vector(2), axis: direction };
const strength = number(-5, 5);

export const forceOf = ({ inFlight }: Expressions) =>
  fc.oneof(
    { weight: 3, arbitrary: typed('gravity', { value: vector(10) }) },
    typed('drag', { value: fc.oneof(ranged(number(0, 1), number(1, 50)), fc.constant('heat')) }),
    typed('acceleration', { value: fc.oneof(curve(vector(3)), inFlight.vector) }),
    typed('turbulence', { value: number(0, 5), frequency: number(0.25, 4) }),
    typed('curl', { value: number(0, 3) }, { scroll: vector(1), flat: fc.boolean() }),
    typed(
      'attractor',
      { value: strength },
      { center: vector(2), falloff: fc.constantFrom('inverse', 'inverseSquare') },
    ),
    typed('vortex', { value: strength }, { ...about, radius: extent, pull: strength, lift: strength }),
    typed('radial', { value: strength }, about),
    typed('tangential', { value: strength }, about),
    typed('orbit', { value: number(-360, 360) }, { ...about, radialSpeed: number(-1, 1) }),
    typed('wind', { value: fc.oneof(vector(3), fc.constant('wind')) }, { drag: extent, space }),
    typed('speedLimit', { value: number(0, 4) }),
    typed('speedOverLife', { value: curve(extent) }),
  );

const surface = { bounce: number(0, 1), friction: number(0, 1), kill: fc.nat(3).map((n) => n === 0), space };
const body = { center: fc.oneof(vector(1), fc.constant('wind')), inside: fc.boolean(), ...surface };

export const collider = fc.oneof(
  typed('plane', {}, { point: fc.oneof(vector(1), fc.constant('wind')), normal: direction, ...surface }),
  typed('sphere', { radius: number(0, 3) }, body),
  typed('box', { size: number(0, 4) }, body),
);

export function drawOf({ inFlight }: Expressions) {
  const flipbook = keysOf(
    { columns: fc.integer({ min: 1, max: 4 }) },
    { play: fc.constantFrom('life', 'rate', 'random'), offset: inFlight.scalar, blend: fc.boolean() },
  );
  const quad = { flipbook, pivot: fc.constant([0, -0.5]), sort: fc.constant('depth') };
  const strip = { widthAlong: fc.oneof(curve(extent), inFlight.scalar), colorAlong: curve(colour) };
  return fc.oneof(
    typed('billboard', {}, quad),
    typed('stretched', {}, { stretch: inFlight.scalar, ...quad }),
    typed('quad', {}, { normal: fc.oneof(direction, inFlight.vector), tumble: inFlight.scalar, ...quad }),
    typed('trail', { segments: fc.integer({ min: 1, max: 4 }) }, { length: number(0.25, 1), ...strip }),
    typed('ribbon', {}, strip),
  );
}
