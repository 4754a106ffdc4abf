import type { EmitterFile } from '../../compiler/schema/emitter.js';
import { quote } from '../../messages/wording.js';
import { randomOf, rangeOf, tidy, type Span } from '../shared/numbers.js';
import type { Reader } from '../shared/reader.js';
import { along, isUnturned, type Axes } from './axes.js';
import type { System } from './system.js';
import { drawn, drawnBetween, isZero, plus, textOf, times, type Vector } from './terms.js';

/** Where a particle starts and heads, in the emitter's axes. */
export interface Start {
  /** One of Iskra's shapes, which needs no turning. The point is added to its own. */
  readonly shape?: EmitterFile['shape'];
  readonly point: Vector;
  /** Not always of length 1. A number is a length along the shape's own direction. */
  readonly direction: Vector | number;
}

type Shape = (emitter: Reader, system: System, axes: Axes) => Start;

const UP = [0, 1, 0];
const CENTER = [0, 0, 0];
const ANY_ANGLE = 'random(0, 2 * PI)';

export const directionsOf = (emitter: Reader, system: System): Vector =>
  drawnBetween(system.vector(emitter.get('direction1'), UP), system.vector(emitter.get('direction2'), UP));

const isDirected = (emitter: Reader): boolean => emitter.get('type').text('').includes('Directed');

function radiiOf(emitter: Reader): Span {
  const radius = emitter.get('radius').number(1);
  return [radius * (1 - emitter.get('radiusRange').number(1)), radius];
}

/** Away from the centre. The randomizer only ever adds, so it leans towards Babylon's +x, +y and +z. */
function outwards(emitter: Reader, system: System, axes: Axes, point: Vector): Vector {
  if (isDirected(emitter)) return directionsOf(emitter, system);
  const most = emitter.get('directionRandomizer').number(0);
  const lean = drawnBetween(CENTER, system.mirrored([most, most, most]));
  // The CPU takes the way from the centre in the world's axes, and then turns it by the emitter's once more.
  const way = system.isGpu || isZero(point) ? point : `normalize(${textOf(along(axes, point))})`;
  const sum = plus(way, lean) as Vector;
  return isZero(sum) || (isZero(lean) && !system.isGpu) ? sum : `normalize(${textOf(sum)})`;
}

const point: Shape = (emitter, system) => ({ point: CENTER, direction: directionsOf(emitter, system) });

const box: Shape = (emitter, system, axes) => {
  const low = system.vector(emitter.get('minEmitBox'), [-0.5, -0.5, -0.5]);
  const high = system.vector(emitter.get('maxEmitBox'), [0.5, 0.5, 0.5]);
  const direction = directionsOf(emitter, system);
  const size = low.map((x, i) => tidy(Math.abs(high[i] - x)));
  if (!isUnturned(axes) || isZero(size)) return { point: drawnBetween(low, high), direction };
  return { shape: { type: 'box', size }, point: low.map((x, i) => (x + high[i]) / 2), direction };
};

/** Babylon draws the distance from the centre evenly, so its balls are densest in the middle. */
const ball =
  (type: 'sphere' | 'hemisphere'): Shape =>
  (emitter, system, axes) => {
    const radii = radiiOf(emitter);
    if (isZero(radii)) return { point: CENTER, direction: outwards(emitter, system, axes, CENTER) };
    const isPlain = isDirected(emitter) || emitter.get('directionRandomizer').number(0) === 0;
    if (isPlain && isUnturned(axes) && Math.min(...radii) >= 0) {
      const direction = isDirected(emitter) ? directionsOf(emitter, system) : 1;
      return { shape: { type, radius: rangeOf(radii), fill: 'surface' }, point: CENTER, direction };
    }
    system.named('rise', type === 'sphere' ? 'random(-1, 1)' : 'random(0, 1)');
    system.named('turn', ANY_ANGLE);
    system.named('girth', 'sqrt(1 - rise * rise)');
    const place = times(drawn(radii), 'vec3(girth * cos(turn), rise, girth * sin(turn))') as string;
    const point = system.named('point', place);
    return { point, direction: outwards(emitter, system, axes, point) };
  };

/** Its tip is at the emitter, and `angle` is its whole opening. */
const cone: Shape = (emitter, system, axes) => {
  const [radii, angle] = [radiiOf(emitter), emitter.get('angle').number(Math.PI)];
  const height = angle === 0 ? 1 : Number((radii[1] / Math.tan(angle / 2)).toFixed(9));
  const depth = randomOf([0, emitter.get('heightRange').number(1)]);
  const share = emitter.get('emitFromSpawnPointOnly').flag() ? 0.0001 : `1 - pow(${depth}, 2)`;
  system.named('turn', ANY_ANGLE);
  const spoke = system.named('spoke', drawn(radii));
  const ray = `vec3(${spoke} * sin(turn), ${tidy(height)}, ${spoke} * cos(turn))`;
  const point = system.named('point', times(share, ray) as string);
  const isStraight = system.isGpu && !isDirected(emitter) && Math.abs(Math.cos(angle)) > 1 - 1e-7;
  return { point, direction: isStraight ? UP : outwards(emitter, system, axes, point) };
};

const cylinder: Shape = (emitter, system) => {
  const [radius, height] = ['radius', 'height'].map((key) => emitter.get(key).number(1));
  const hole = (1 - emitter.get('radiusRange').number(1)) ** 2;
  system.named('turn', ANY_ANGLE);
  const spoke = system.named('spoke', times(radius, hole === 1 ? 1 : `sqrt(${randomOf([hole, 1])})`));
  const point = `vec3(${textOf(spoke)} * sin(turn), ${randomOf([-height / 2, height / 2])}, ${textOf(spoke)} * cos(turn))`;
  if (isDirected(emitter)) return { point, direction: directionsOf(emitter, system) };
  const half = emitter.get('directionRandomizer').number(0) / 2;
  if (half === 0) return { point, direction: 'vec3(sin(turn), 0, cos(turn))' };
  system.named('bearing', `turn + PI * ${randomOf([-half, half])}`);
  return { point, direction: `normalize(vec3(sin(bearing), ${randomOf([-half, half])}, cos(bearing)))` };
};

const custom: Shape = (emitter) => {
  emitter.lose('dropped', 'a script gives the places and directions; particles start at rest at the emitter');
  return { point: CENTER, direction: CENTER };
};

const SHAPES = new Map<string, Shape>([
  ['BoxEmitter', box],
  ['BoxParticleEmitter', box],
  ['PointParticleEmitter', point],
  ['SphereParticleEmitter', ball('sphere')],
  ['SphereDirectedParticleEmitter', ball('sphere')],
  ['HemisphericParticleEmitter', ball('hemisphere')],
  ['ConeEmitter', cone],
  ['ConeParticleEmitter', cone],
  ['ConeDirectedParticleEmitter', cone],
  ['CylinderParticleEmitter', cylinder],
  ['CylinderDirectedParticleEmitter', cylinder],
  ['CustomParticleEmitter', custom],
]);

export function startOf(system: System, axes: Axes): Start {
  const emitter = system.get('particleEmitterType');
  // Before Babylon 3.2 there was only the box, whose keys lay in the system.
  if (!emitter.exists) return box(system.field, system, axes);
  const type = emitter.get('type');
  const shape = SHAPES.get(type.text('BoxEmitter'));
  if (!shape)
    type.lose(
      'approximated',
      `${quote(type.text(''))} is not one of Babylon's emitters; a box takes its place`,
    );
  return (shape ?? box)(emitter, system, axes);
}
