import { tidy } from '../shared/numbers.js';
import type { Force } from '../shared/types.js';
import { AS_AT_START, type Runtime } from './runtimes.js';
import type { Settings, Spread } from './settings.js';
import { drawn, isZero, scaled, type Attributes, type Part } from './values.js';

export interface Motion {
  readonly part: Part;
  /** An expression for the degrees at which a particle is turned at birth, if it faces its direction. */
  readonly heading?: string;
}

const GRAVITY_KEYS = [
  ...['speed', 'speedVariance', 'gravityx', 'gravityy', 'rotationIsDir'],
  ...['sourcePositionVariancex', 'sourcePositionVariancey'],
  ...['radialAcceleration', 'radialAccelVariance', 'tangentialAcceleration', 'tangentialAccelVariance'],
];
const RADIUS_KEYS = ['maxRadius', 'minRadius', 'rotatePerSecond'].flatMap((key) => [key, `${key}Variance`]);

const OUT_OF_SCREEN = [0, 0, 1];
/** On the axis itself an orbit would not know which way is out. */
const LEAST_RADIUS = 0.001;

export function motion(settings: Settings, runtime: Runtime, attributes: Attributes): Motion {
  const modeKey =
    settings.has('particleType') && !settings.has('emitterType') ? 'particleType' : 'emitterType';
  const mode = Math.trunc(settings.number(modeKey));
  if (mode !== 0 && mode !== 1) settings.refuse(modeKey, `expected 0 (gravity) or 1 (radius), found ${mode}`);
  settings.ignore('particleType', ...(mode === 0 ? RADIUS_KEYS : GRAVITY_KEYS));
  const flip = flipOf(settings);
  if (mode === 0) return gravityMode(settings, runtime, flip);
  if (modeKey === 'particleType') {
    settings.lose(
      modeKey,
      'approximated',
      'in 2010 the radius shrank by a step in each frame, and a particle died at minRadius; here it goes from maxRadius to minRadius over the life, as in later versions',
    );
  }
  const part = radiusMode(settings, runtime, runtime.up * flip, attributes);
  return { part: runtime.orbitsFollow ? { space: 'local', ...part } : part };
}

function flipOf(settings: Settings): number {
  const flip = settings.has('yCoordFlipped') ? settings.number('yCoordFlipped') : 1;
  if (Math.abs(flip) !== 1) settings.lose('yCoordFlipped', 'dropped', 'it is neither 1 nor -1');
  return flip === -1 ? -1 : 1;
}

const arc = (radius: number | string, { min, max }: Spread): Part['shape'] => ({
  type: 'ring',
  radius,
  startAngle: tidy(min),
  endAngle: tidy(max),
});

/** cocos2d multiplies each step of the way by `flip`, in x as well as in y. */
function gravityMode(settings: Settings, { up, clampsMotion }: Runtime, flip: number): Motion {
  const [x, y] = ['x', 'y'].map((axis) => tidy(Math.abs(settings.number(`sourcePositionVariance${axis}`))));
  const gravity = [settings.number('gravityx') * flip, settings.number('gravityy') * up * flip, 0].map(tidy);
  const radial = scaled(settings.spread('radialAcceleration', 'radialAccelVariance'), flip);
  const tangential = scaled(settings.spread('tangentialAcceleration', 'tangentialAccelVariance'), up * flip);
  const forces: Force[] = [];
  if (gravity.some(Boolean)) forces.push({ type: 'gravity', value: gravity });
  if (!isZero(radial)) forces.push({ type: 'radial', value: drawn(radial) });
  if (!isZero(tangential)) forces.push({ type: 'tangential', value: drawn(tangential), axis: OUT_OF_SCREEN });
  const sign = flip < 0 ? '-' : '';
  return {
    part: {
      shape: arc(0, scaled(settings.spread('angle'), up, flip < 0 ? 180 : 0)),
      ...((x > 0 || y > 0) && { position: { min: [-x, -y, 0].map(tidy), max: [x, y, 0] } }),
      speed: drawn(settings.spread('speed'), clampsMotion ? 0 : -Infinity),
      ...(forces.length > 0 && { forces }),
    },
    heading: settings.number('rotationIsDir')
      ? `atan2(${sign}velocity.y, ${sign}velocity.x) * 180 / PI`
      : undefined,
  };
}

/** The originals put a particle opposite its angle: at -(cos, sin) × radius. */
function radiusMode(settings: Settings, runtime: Runtime, up: number, attributes: Attributes): Part {
  const angles = scaled(settings.spread('angle'), up, 180);
  const turning = scaled(settings.spread('rotatePerSecond'), up);
  const starts = settings.spread('maxRadius');
  const ends = settings.spread('minRadius');
  const isSteady = runtime.hasAsAtStart && settings.number('minRadius') === AS_AT_START;
  const mayCrossCentre = !runtime.clampsMotion && (starts.min < 0 || (!isSteady && ends.min < 0));

  const start = attributes.hold('startRadius', drawn(starts, mayCrossCentre ? -Infinity : LEAST_RADIUS));
  const end = isSteady
    ? start
    : attributes.hold('endRadius', drawn(ends, runtime.clampsMotion ? 0 : -Infinity));
  // A lifetime may be 0.
  const radialSpeed = start === end ? 0 : `(${end} - ${start}) / max(lifetime, 0.001)`;
  if (!mayCrossCentre) {
    const orbit: Force = { type: 'orbit', value: drawn(turning), axis: OUT_OF_SCREEN };
    return { shape: arc(start, angles), forces: [radialSpeed ? { ...orbit, radialSpeed } : orbit] };
  }

  // An orbit's own radial speed stops at the centre. So the particle has a velocity, which is turned with it.
  const angle = attributes.hold('startAngle', drawn(angles));
  const turn = attributes.hold('turn', drawn(turning));
  const speed = attributes.hold('radialSpeed', radialSpeed);
  const along = (degrees: number | string): string =>
    `vec3(cos((${degrees}) * PI / 180), sin((${degrees}) * PI / 180), 0)`;
  const outwards = attributes.hold('outwards', along(angle));
  return {
    position: `${start} * ${outwards}`,
    velocity: `${speed} * ${outwards}`,
    forces: [
      { type: 'orbit', value: turn, axis: OUT_OF_SCREEN },
      {
        type: 'acceleration',
        value: `${speed} * ${turn} * PI / 180 * ${along(`${angle} + 90 + ${turn} * age`)}`,
      },
    ],
  };
}
