import { readAngle, readAngles, readPoint } from './axes.js';
import type { Field } from './field.js';
import { readBurst, readChains, readRect, readTorus } from './read-place.js';
import { readColor, readScalar, readTrack, readVaried, type Ease } from './read-track.js';
import { steady, type Movement, type Place, type Settings, type Varied } from './settings.js';

/** The multiplier of a list stands beside it, and that of a `{ start, end }` inside it. */
function readMultiplied(config: Field, key: string, multiplier: string, ease?: Ease): Varied | undefined {
  const field = config.get(key);
  if (!field.exists) return undefined;
  return readVaried(field, (field.get('list').exists ? config : field).get(multiplier), ease);
}

function readMovement(config: Field, ease?: Ease): Movement {
  const field = config.get('speed');
  const speed = readMultiplied(config, 'speed', 'minimumSpeedMultiplier', ease) ?? steady([0, 0]);
  const acceleration = readPoint(config.get('acceleration'));
  const maxSpeed = config.get('maxSpeed').number(0);
  if (acceleration.some(Boolean)) {
    // With an acceleration, Pixi uses only the first speed.
    const [[, [first]]] = speed.track;
    const push = { acceleration, maxSpeed, turns: !config.get('noRotation').flag() };
    return { field, push, speed: steady([first * speed.factor[0], first * speed.factor[1]]) };
  }
  const extra = config.get('extraData');
  const path = extra.type === 'object' && extra.get('path').flag() ? extra.get('path') : undefined;
  // The rest of it is for the game's own code.
  config.ignore('extraData');
  return { field, speed, path };
}

const KEYS_OF_SPAWN_TYPES = {
  spawnRect: ['rect'],
  spawnCircle: ['circle', 'ring'],
  spawnPolygon: ['polygonalChain'],
  angleStart: ['burst'],
  particleSpacing: ['burst'],
};

function readPlace(config: Field): Place | undefined {
  const type = config.get('spawnType');
  // The editor keeps the keys of the spawn types that are not in use.
  const unused = Object.entries(KEYS_OF_SPAWN_TYPES).filter(
    ([, types]) => !types.includes(type.text('point')),
  );
  config.ignore(...unused.map(([key]) => key));
  switch (type.text('point')) {
    case 'rect':
      return readRect(config.get('spawnRect'));
    case 'circle':
    case 'ring': {
      const [circle, isRing] = [config.get('spawnCircle'), type.text() === 'ring'];
      circle.ignore('minR');
      return readTorus(circle, [isRing ? circle.get('minR').number(0) : 0, circle.get('r').number()], isRing);
    }
    case 'polygonalChain':
      return readChains(config.get('spawnPolygon'));
    case 'burst':
      return readBurst(config.get('angleStart'), config.get('particleSpacing'));
    default:
      // Pixi starts particles at a point under any other name too.
      return undefined;
  }
}

/** A config from before version 5, read as that version's `upgradeConfig` reads it. */
export function readOld(config: Field, ease?: Ease): Settings {
  const [alpha, color, ordered] = ['alpha', 'color', 'orderedArt'].map((key) => config.get(key));
  if (ordered.flag())
    ordered.lose('dropped', 'the config does not name the images that it would put in order');
  return {
    headings: [readAngles(config.get('startRotation'))],
    spin: {
      speed: readAngles(config.get('rotationSpeed')),
      acceleration: readAngle(config.get('rotationAcceleration')),
    },
    facing: config.get('noRotation').flag() ? 0 : undefined,
    movement: readMovement(config, ease),
    place: readPlace(config),
    scale: readMultiplied(config, 'scale', 'minimumScaleMultiplier', ease),
    alpha: alpha.exists ? readTrack(alpha, readScalar, ease) : undefined,
    color: color.exists ? readTrack(color, readColor, ease) : undefined,
    blend: config.get('blendMode'),
  };
}
