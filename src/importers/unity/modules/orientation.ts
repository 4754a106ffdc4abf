import type { Value } from '../../../compiler/modules/values/schema.js';
import type { DrawFile } from '../../../compiler/schema/draw.js';
import { compose, fromEuler } from '../../../math/matrix.js';
import { decompose } from '../../shared/transform.js';
import { product } from '../../shared/values.js';
import { rounded } from '../scene/frame.js';
import type { System } from '../system.js';
import { rotationOf } from './appearance.js';
import { curveIn } from './min-max-curve.js';

export interface Orientation {
  readonly rotation?: Value;
  readonly draw: Pick<DrawFile, 'type' | 'orientation' | 'normal' | 'heading' | 'axis' | 'facing'>;
}

/** The types of the boxes and the rectangle. */
const ALONG_Z = [5, 15, 16, 18];

const unless = <T>(usual: readonly number[], vector: T[]): T[] | undefined =>
  vector.every((part, i) => part === usual[i]) ? undefined : vector;

/** Its particles start at all angles, so that no order of turns and no choice of axes shows. */
function isTumbled({ main }: System): boolean {
  const ranges = ['startRotationX', 'startRotationY'].map((key) => curveIn(main, key));
  return main.flag('rotation3D') && ranges.some(({ least, most }) => most - least > 3);
}

/** Unity turns about z, x and then y. `orientation` turns about z, y and then x. */
function eulerOf(angles: Value[], system: System): Value[] {
  if (angles[0] === 0 || angles[1] === 0) return angles;
  if (angles.every((angle) => typeof angle === 'number'))
    return rounded(decompose(compose(undefined, fromEuler(angles, 'YXZ'))).rotation);
  if (!isTumbled(system))
    system.main.lose('rotation3D', 'approximated', 'the turns about x and y are in the other order');
  return angles;
}

/** The way that a particle faces before its own rotation. */
function alignmentOf(system: System, isAimed: boolean): Orientation['draw'] {
  const { alignment, frame } = system;
  if (alignment === 'velocity') return { normal: '-velocity' };
  if (isAimed) {
    system.attributes.aim = curveIn(system.main, 'startSpeed', 5).isZero ? 'position' : 'velocity';
    return { normal: '-aim' };
  }
  if (alignment === 'local') return {};
  return {
    normal: unless([0, 0, 1], frame.direction([0, 0, 1])),
    heading: unless([0, 1, 0], frame.direction([0, 1, 0])),
  };
}

/** With a shape, a mesh's one angle is about an axis across its direction and z, or about y where those are the same. */
function aboutShapeAxis(angle: Value, system: System): Orientation | undefined {
  const { fields, main } = system;
  const shape = fields.module('ShapeModule');
  const hasAxes = ['RotationModule', 'RotationBySpeedModule'].some((name) =>
    fields.module(name)?.flag('separateAxes'),
  );
  if (!shape || angle === 0 || hasAxes || main.flag('rotation3D') || shape.flag('alignToDirection'))
    return undefined;
  const isAlongZ = ALONG_Z.includes(shape.number('type')) && !shape.number('randomDirectionAmount');
  // A turn about z after the one about y gives each particle an axis of its own.
  return {
    rotation: isAlongZ ? undefined : { min: 0, max: 360 },
    draw: { orientation: [0, product(angle, -1), 0] },
  };
}

export function orientationOf(system: System, isRound: boolean): Orientation {
  const { mode, alignment, frame, renderer } = system;
  if (mode === 'stretched') return { draw: { type: 'stretched' } };
  // A sprite turns clockwise. A mesh turns as a transform does, here seen in a mirror.
  const angles = rotationOf(system, mode === 'mesh' ? [-1, -1, 1] : [1, 1, -1]);
  const rotation = angles[2] || undefined;
  const up = frame.direction([0, 1, 0]);
  if (mode === 'horizontal')
    return { rotation, draw: { type: 'quad', normal: up, heading: frame.direction([0, 0, -1]) } };
  if (mode === 'vertical') return { rotation, draw: { axis: up } };

  const isAimed = !!system.fields.module('ShapeModule')?.flag('alignToDirection');
  const isTilted = angles[0] !== 0 || angles[1] !== 0;
  const followsCamera = !isAimed && (alignment === 'view' || alignment === 'facing');
  if (mode !== 'mesh' && followsCamera && !isTilted)
    return { rotation, draw: { facing: alignment === 'facing' ? 'eye' : undefined } };
  if (followsCamera && !isRound && !isTumbled(system))
    renderer.lose(
      'm_RenderAlignment',
      'approximated',
      'particles do not turn with the camera, but face one that looks along -z',
    );
  const turns: Orientation =
    (mode === 'mesh' ? aboutShapeAxis(angles[2], system) : undefined) ??
    (isTilted ? { draw: { orientation: eulerOf(angles, system) } } : { rotation, draw: {} });
  const type = mode === 'mesh' ? 'mesh' : 'quad';
  return { ...turns, draw: { type, ...turns.draw, ...alignmentOf(system, isAimed) } };
}
