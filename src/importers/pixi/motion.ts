import type { EmitterFile } from '../../compiler/schema/emitter.js';
import { parseExpression } from '../../compiler/language/parse.js';
import { Mistake } from '../../messages/wording.js';
import { randomOf, rangeOf, tidy } from '../numbers.js';
import type { Point } from './axes.js';
import type { Field } from './field.js';
import { pathAt } from './path.js';
import type { Start } from './place.js';
import type { Movement, Settings } from './settings.js';
import { constant, type Track } from './track.js';

type Motion = Pick<EmitterFile, 'attributes' | 'position' | 'velocity' | 'forces' | 'rotation'>;

const AHEAD = 'vec3(cos(heading * PI / 180), sin(heading * PI / 180), 0)';
/** Per second: how fast a particle takes on the path's velocity, and how fast it makes up for straying. */
const [GRIP, CORRECTION] = [1000, 20];

function rotationOf({ movement, spin, facing }: Settings): string {
  if (movement?.push?.turns) return 'atan2(velocity.y, velocity.x) * 180 / PI';
  const terms = [facing === undefined ? 'heading' : `${facing}`];
  if (spin?.speed.some(Boolean)) terms.push(`${randomOf(spin.speed)} * age`);
  if (spin?.acceleration) terms.push(`${spin.acceleration / 2} * age * age`);
  return terms.join(' + ');
}

/** Off a path, Pixi keeps the direction in the velocity alone: a particle that has stood still never moves again. */
function speedTrackOf({ speed: { track }, path, field }: Movement): Track {
  if (track.some(([, [speed]]) => speed < 0)) field.lose('approximated', 'a speed below 0 counts as 0');
  if (path) return track;
  const stop = track.findIndex(([life, [speed]], i) => {
    const next = track.at(i + 1);
    return i === 0 ? speed === 0 : speed === 0 && next && next[0] > life && next[1][0] === 0;
  });
  return stop < 0 ? track : stop ? track.slice(0, stop + 1) : constant(0);
}

/** A wind that blows along the path, and back towards it. */
function alongPath(field: Field, [x, y]: Point): Motion | undefined {
  try {
    const at = (distance: string): string => pathAt(field.text('') || 'x', distance);
    const tangent = (distance: string): string =>
      `ahead + aside * 10 * (${at(`(${distance} + 0.1)`)} - ${at(distance)})`;
    const gone = 'dot(position - start, ahead)';
    const strayed = `${at(gone)} - ${at('0')} - dot(position - start, aside)`;
    const wind = `speed * (${tangent(gone)}) + aside * ${CORRECTION} * (${strayed})`;
    parseExpression(wind);
    field.lose('approximated', 'a force steers particles along the path, so they round its sharp corners');
    return {
      attributes: { ahead: AHEAD, aside: 'vec3(ahead.y, -ahead.x, 0)', start: 'position' },
      position: `vec3(${x}, ${y}, 0) + aside * ${at('0')}`,
      velocity: `speed * (${tangent('0')})`,
      forces: [{ type: 'wind', value: wind, drag: GRIP, space: 'local' }],
    };
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    field.lose('dropped', `particles fly straight, since the path cannot be carried over: ${error.message}`);
    return undefined;
  }
}

function flightOf(movement: Movement, origin: Point): Motion {
  const track = speedTrackOf(movement);
  const peak = Math.max(0, ...track.map(([, [speed]]) => speed));
  const [least, most] = movement.speed.factor;
  const path = movement.path && alongPath(movement.path, origin);
  const forces = path?.forces ?? [];
  if (track.length > 1 && peak) {
    const curve = track.map(([life, [speed]]) => [life, tidy(Math.max(0, speed) / peak)] as const);
    forces.push({ type: 'speedOverLife', value: { curve } });
  }
  const { acceleration = [0, 0], maxSpeed = 0 } = movement.push ?? {};
  if (acceleration.some(Boolean)) forces.push({ type: 'gravity', value: [...acceleration, 0] });
  if (maxSpeed) forces.push({ type: 'speedLimit', value: Math.abs(maxSpeed) });
  const speed = rangeOf([least * peak, most * peak]);
  return {
    ...(speed !== 0 && { velocity: `speed * ${AHEAD}` }),
    ...path,
    attributes: { speed, ...path?.attributes },
    ...(forces.length > 0 && { forces }),
  };
}

export function motionOf(settings: Settings, start: Start, pos: Point): Motion {
  const origin: Point = [tidy(pos[0] + start.center[0]), tidy(pos[1] + start.center[1])];
  const spans = settings.headings.filter((span) => span.some(Boolean));
  const heading =
    start.turn || spans.length > 1
      ? [start.turn, ...spans.map(randomOf)].filter(Boolean).join(' + ')
      : rangeOf(spans[0] ?? [0, 0]);
  const flight = settings.movement && flightOf(settings.movement, origin);
  return {
    ...(origin.some(Boolean) && { position: [...origin, 0] }),
    ...flight,
    attributes: { ...start.attributes, heading, ...flight?.attributes },
    rotation: rotationOf(settings),
  };
}
