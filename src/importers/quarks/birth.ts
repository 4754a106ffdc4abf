// Where a particle starts, and how fast.
import type { Value } from '../../compiler/modules/values/schema.js';
import type { EmitterFile } from '../../compiler/schema/emitter.js';
import { type Draft, isUniform } from './draft.js';
import { isConstant, readGenerator, valueOf } from './generators.js';
import { pointOf, type Start } from './shapes.js';
import { startValueOf } from './spawn.js';
import { behaviorsOf } from './system.js';
import { call, plus, product, type Scalar, textOf, times, vec3, vectorOf } from './terms.js';

type BirthKeys = Pick<EmitterFile, 'shape' | 'position' | 'speed' | 'velocity'>;

/** For behaviours that go by it. */
export function startSpeedOf(draft: Draft): Scalar {
  const speed = startValueOf(draft, draft.system.speed);
  return typeof speed === 'number' ? speed : draft.attributes.once('startSpeed', speed);
}

/** A sub-emitter that goes by its parent's velocity has a z axis as long as that. */
const stretchOf = ({ link }: Draft): string | undefined =>
  link?.followsVelocity ? 'vec3(1, 1, length(parent.velocity))' : undefined;

function positionOf(draft: Draft, { shape, offset, symmetry }: Start): Value | undefined {
  const { spread, turn, link } = draft;
  const added = typeof offset === 'object' ? offset.some(Boolean) && vectorOf(offset) : offset;
  const isAtOrigin = !added && (!shape || ('radius' in shape && shape.radius === 0));
  const isEven = isUniform(spread) && spread[0] > 0;
  const isTurned = turn && (link?.followsVelocity || !hides(draft, symmetry));
  if (isAtOrigin || (isEven && !isTurned)) return added || undefined;
  const point = textOf(
    plus(shape ? pointOf(draft) : 0, typeof offset === 'object' ? vec3(offset) : (offset ?? 0)),
  );
  const stretched = `${times(point, stretchOf(draft) ?? 1)}`;
  const turned = isTurned ? turn(stretched) : stretched;
  return `${times(turned, isEven ? 1 : vec3(spread))} - ${pointOf(draft)}`;
}

/** Whether the parent's turn changes nothing that shows. */
function hides({ link, parent, system }: Draft, symmetry: Start['symmetry']): boolean {
  if (link?.followsVelocity) return symmetry === 'any' && system.isInWorld;
  return symmetry === 'any' || (symmetry === 'aboutZ' && parent?.system.mode !== 'mesh');
}

/** Each `ChangeEmitDirection` leans the velocity by an angle, towards any side. */
function scatterersOf(draft: Draft): ((velocity: string) => string)[] {
  return behaviorsOf(draft.system, 'ChangeEmitDirection').flatMap((behavior, i) => {
    const generator = readGenerator(behavior.get('angle'));
    if (i > 2) behavior.lose('dropped', 'only three changes of direction are kept');
    if (i > 2 || isConstant(generator, 0)) return [];
    const angle = draft.attributes.term('scatter', valueOf(generator, 0));
    const side = draft.attributes.anyDirection('side');
    return (v: string) =>
      textOf(
        plus(
          times(call('cos', angle), v),
          times(call('sin', angle), `length(${v}) * normalize(cross(${v}, ${side}))`),
        ),
      );
  });
}

export function birthOf(draft: Draft, start: Start): BirthKeys {
  const { system, turn } = draft;
  const { shape, outwards, ahead = 0, radial = 0 } = start;
  const keys = { shape, position: positionOf(draft, start) };
  const scatterers = scatterersOf(draft);
  if (isConstant(system.speed, 0)) return keys;

  const isShared =
    ahead || radial || behaviorsOf(system, 'ColorBySpeed', 'SizeBySpeed', 'RotationBySpeed').length;
  const speed = isShared
    ? product(startSpeedOf(draft), outwards)
    : product(startValueOf(draft, system.speed), outwards);
  const lift = ahead && times(startSpeedOf(draft), ahead);
  const added = radial ? times(startSpeedOf(draft), 'normalize(edge)') : lift && vec3([0, 0, lift]);
  const isTurned = turn && !hides(draft, start.symmetry);
  if (!isTurned && !scatterers.length)
    return {
      ...keys,
      speed: speed || undefined,
      velocity: lift ? vectorOf([0, 0, lift]) : added || undefined,
    };

  let velocity = textOf(plus('velocity', added));
  if (isTurned) velocity = turn(`${times(velocity, (!system.isInWorld && stretchOf(draft)) || 1)}`);
  for (const scatter of scatterers) velocity = scatter(velocity);
  return { ...keys, speed: speed || undefined, velocity: `${velocity} - velocity` };
}
