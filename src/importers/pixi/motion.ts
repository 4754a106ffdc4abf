import type { EmitterFile } from '../../compiler/schema/emitter.js';
import { parseExpression } from '../../compiler/language/parse.js';
import { Mistake } from '../../messages/wording.js';
import { randomOf, rangeOf, tidy } from '../shared/numbers.js';
import type { Track } from '../shared/keyframes.js';
import type { Point } from './axes.js';
import type { Field } from './field.js';
import { pathAt } from './path.js';
import type { Start } from './place.js';
import type { Movement, Settings } from './settings.js';
import { constant } from './track.js';

type Motion = Pick<EmitterFile, 'attributes' | 'position' | 'velocity' | 'forces' | 'arrive' | 'rotation'>;

const AHEAD = 'vec3(cos(heading * PI / 180), sin(heading * PI / 180), 0)';

function rotationOf({ movement, spin, facing }: Settings): string {
  if (movement?.push?.turns) return 'atan2(velocity.y, velocity.x) * 180 / PI';
  const terms = [facing === undefined ? 'heading' : `${facing}`];
  if (spin?.speed.some(Boolean)) terms.push(`${randomOf(spin.speed)} * age`);
  if (spin?.acceleration) terms.push(`${spin.acceleration / 2} * age * age`);
  return terms.join(' + ');
}

const goesBack = (track: Track): boolean => track.some(([, [speed]]) => speed < 0);

/** Off a path, Pixi keeps the direction in the velocity alone: a particle that has stood still never moves again. */
function speedTrackOf({ speed: { track }, path, field }: Movement): Track {
  if (path) return track;
  if (goesBack(track)) field.lose('approximated', 'a speed below 0 counts as 0');
  const stop = track.findIndex(([life, [speed]], i) => {
    const next = track.at(i + 1);
    return i === 0 ? speed === 0 : speed === 0 && next && next[0] > life && next[1][0] === 0;
  });
  return stop < 0 ? track : stop ? track.slice(0, stop + 1) : constant(0);
}

/** Particles fly straight, and are always at the point of the path that lies beside them. */
function alongPath(field: Field): Motion | undefined {
  try {
    const target = `position + aside * ${pathAt(field.text('') || 'x', 'dot(position - start, ahead)')}`;
    parseExpression(target);
    return {
      attributes: { ahead: AHEAD, aside: 'vec3(ahead.y, -ahead.x, 0)', start: 'position' },
      arrive: { target, progress: 1 },
    };
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    field.lose('dropped', `particles fly straight, since the path cannot be carried over: ${error.message}`);
    return undefined;
  }
}

function flightOf(movement: Movement): Motion {
  const track = speedTrackOf(movement);
  const turnsBack = Boolean(movement.path) && goesBack(track);
  const peak = Math.max(0, ...track.map(([, [speed]]) => (turnsBack ? Math.abs(speed) : speed)));
  const [least, most] = movement.speed.factor;
  const path = movement.path && alongPath(movement.path);
  const forces: Motion['forces'] = [];
  if (turnsBack) {
    const curve = track.map(([life, [speed]]) => [life, `${tidy(speed / peak)} * speed * ${AHEAD}`] as const);
    forces.push({ type: 'velocity', value: { curve } });
  } else if (track.length > 1 && peak) {
    const curve = track.map(([life, [speed]]) => [life, tidy(Math.max(0, speed) / peak)] as const);
    forces.push({ type: 'speedOverLife', value: { curve } });
  }
  const { acceleration = [0, 0], maxSpeed = 0 } = movement.push ?? {};
  if (acceleration.some(Boolean)) forces.push({ type: 'gravity', value: [...acceleration, 0] });
  if (maxSpeed) forces.push({ type: 'speedLimit', value: Math.abs(maxSpeed) });
  const speed = rangeOf([least * peak, most * peak]);
  return {
    ...(speed !== 0 && !turnsBack && { velocity: `speed * ${AHEAD}` }),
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
  const flight = settings.movement && flightOf(settings.movement);
  return {
    ...(origin.some(Boolean) && { position: [...origin, 0] }),
    ...flight,
    attributes: { ...start.attributes, heading, ...flight?.attributes },
    rotation: rotationOf(settings),
  };
}
