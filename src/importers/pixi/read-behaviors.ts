import { figure, quote } from '../../messages/wording.js';
import type { Span } from '../shared/numbers.js';
import { MAX_PARTS } from '../shared/limits.js';
import { readAngle, readAngles, readPoint } from './axes.js';
import type { Field } from './field.js';
import { readBurst, readChains, readRect, readTorus } from './read-place.js';
import { readColor, readScalar, readTrack, readVaried, type Ease } from './read-track.js';
import { steady, type Animation, type Art, type Movement, type Place, type Settings } from './settings.js';
import { constant } from './track.js';

const MAX_FRAMES = 4096;

function readSpan(config: Field, min = 'min', max = 'max'): Span {
  return [config.get(min).number(), config.get(max).number()];
}

function readSpeedList(config: Field, ease?: Ease): Movement {
  const field = config.get('speed');
  return { field, speed: readVaried(field, config.get('minMult'), ease) };
}

function readShape(config: Field): Place | undefined {
  const data = config.get('data');
  switch (config.get('type').text()) {
    case 'rect':
      return readRect(data);
    case 'torus':
    case 'circle': {
      const radius: Span = [data.get('innerRadius').number(0), data.get('radius').number()];
      return readTorus(data, radius, data.get('affectRotation').flag());
    }
    case 'polygonalChain':
      return readChains(data);
    default:
      config.lose('dropped', "the shape is not one of Pixi's own, so particles start at a point");
      return undefined;
  }
}

function readAnimation(animation: Field): Animation {
  const [textures, rate] = [animation.get('textures'), animation.get('framerate')];
  const names: string[] = [];
  for (const frame of textures.items(1)) {
    const isCounted = frame.type === 'object';
    const count = isCounted ? Math.max(1, Math.ceil(frame.get('count').number(1))) : 1;
    if (names.length + count > MAX_FRAMES) textures.refuse(`there are more than ${MAX_FRAMES} frames`);
    names.push(...Array<string>(count).fill((isCounted ? frame.get('texture') : frame).text()));
  }
  const fps = rate.type === 'string' && rate.text() === 'matchLife' ? -1 : rate.number(0) || 60;
  return { names, loops: animation.get('loop').flag(), fps: fps < 0 ? undefined : fps };
}

function readAnimations(field: Field): Art {
  let frames = 0;
  const animations = field.items().map((item) => {
    const animation = readAnimation(item);
    if ((frames += animation.names.length) > MAX_PARTS)
      field.refuse(`there are more than ${figure(MAX_PARTS)} frames in all`);
    return animation;
  });
  return { field, animations };
}

function stills(field: Field, names: Field[], isOrdered = false): Art {
  return { field, isOrdered, animations: names.map((name) => ({ names: [name.text()] })) };
}

const BEHAVIORS: Record<string, (config: Field, ease?: Ease) => Partial<Settings>> = {
  alpha: (config, ease) => ({ alpha: readTrack(config.get('alpha'), readScalar, ease) }),
  alphaStatic: (config) => ({ alpha: constant(config.get('alpha').number()) }),
  color: (config, ease) => ({ color: readTrack(config.get('color'), readColor, ease) }),
  colorStatic: (config) => ({ color: constant(...readColor(config.get('color'))) }),
  scale: (config, ease) => ({ scale: readVaried(config.get('scale'), config.get('minMult'), ease) }),
  scaleStatic: (config) => ({ scale: steady(readSpan(config)) }),
  blendMode: (config) => ({ blend: config.get('blendMode') }),

  moveSpeed: (config, ease) => ({ movement: readSpeedList(config, ease) }),
  moveSpeedStatic: (config) => ({ movement: { field: config, speed: steady(readSpan(config)) } }),
  movePath: (config, ease) => ({ movement: { ...readSpeedList(config, ease), path: config.get('path') } }),
  moveAcceleration: (config) => ({
    movement: {
      field: config,
      speed: steady(readSpan(config, 'minStart', 'maxStart')),
      push: {
        acceleration: readPoint(config.get('accel')),
        maxSpeed: config.get('maxSpeed').number(0),
        turns: config.get('rotate').flag(),
      },
    },
  }),

  rotation: (config) => ({
    headings: [readAngles(config, 'minStart', 'maxStart')],
    spin: { speed: readAngles(config, 'minSpeed', 'maxSpeed'), acceleration: readAngle(config.get('accel')) },
  }),
  rotationStatic: (config) => ({ headings: [readAngles(config)] }),
  noRotation: (config) => ({ facing: readAngle(config.get('rotation')) }),

  spawnPoint: () => ({}),
  spawnShape: (config) => ({ place: readShape(config) }),
  spawnBurst: (config) => ({
    place: readBurst(config.get('start'), config.get('spacing'), config.get('distance').number(0)),
  }),

  textureSingle: (config) => ({ art: stills(config.get('texture'), [config.get('texture')]) }),
  textureRandom: (config) => ({ art: stills(config.get('textures'), config.get('textures').items()) }),
  textureOrdered: (config) => ({ art: stills(config.get('textures'), config.get('textures').items(), true) }),
  animatedSingle: (config) => ({
    art: { field: config.get('anim'), animations: [readAnimation(config.get('anim'))] },
  }),
  animatedRandom: (config) => ({ art: readAnimations(config.get('anims')) }),
};

/** The `behaviors` of a version 5 config. */
export function readBehaviors(behaviors: Field, ease?: Ease): Settings {
  const settings: Settings = { headings: [] };
  const setBy = new Map<string, Field>();
  for (const behavior of behaviors.items()) {
    const type = behavior.get('type').text();
    if (!Object.hasOwn(BEHAVIORS, type)) {
      behavior.lose('dropped', `${quote(type)} is not one of Pixi's own behaviours`);
      continue;
    }
    const { headings = [], ...rest } = BEHAVIORS[type](behavior.get('config'), ease);
    settings.headings.push(...headings);
    for (const setting of Object.keys(rest)) {
      setBy
        .get(setting)
        ?.lose('dropped', `${behavior.key} sets the ${setting} too, and only the last is kept`);
      setBy.set(setting, behavior);
    }
    Object.assign(settings, rest);
  }
  return settings;
}
