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
    const [[, [first]]] = speed.track;
    if (speed.track.length > 1)
      field.lose('approximated', 'with an acceleration only the first speed counts, as in Pixi');
    const push = { acceleration, maxSpeed, turns: !config.get('noRotation').flag() };
    return { field, push, speed: steady([first * speed.factor[0], first * speed.factor[1]]) };
  }
  if (maxSpeed) config.get('maxSpeed').lose('dropped', 'Pixi uses it only with an acceleration');
  const extra = config.get('extraData');
  const path = extra.type === 'object' && extra.get('path').flag() ? extra.get('path') : undefined;
  if (extra.exists && extra.type !== 'object') extra.lose('dropped', "it is for the game's own code");
  return { field, speed, path };
}

function readPlace(config: Field): Place | undefined {
  const type = config.get('spawnType');
  switch (type.text('point')) {
    case 'point':
      return undefined;
    case 'rect':
      return readRect(config.get('spawnRect'));
    case 'circle':
    case 'ring': {
      const [circle, isRing] = [config.get('spawnCircle'), type.text() === 'ring'];
      return readTorus(circle, [isRing ? circle.get('minR').number(0) : 0, circle.get('r').number()], isRing);
    }
    case 'polygonalChain':
      return readChains(config.get('spawnPolygon'));
    case 'burst':
      return readBurst(config.get('angleStart'), config.get('particleSpacing'));
    default:
      type.lose('dropped', 'Pixi has no such spawn type, and starts particles at a point');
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
