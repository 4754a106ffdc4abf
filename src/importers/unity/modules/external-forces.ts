import { transformVector } from '../../../math/matrix.js';
import { tidy } from '../../shared/numbers.js';
import { decompose } from '../../shared/transform.js';
import type { Force } from '../../shared/types.js';
import { product } from '../../shared/values.js';
import type { Fields } from '../files/fields.js';
import { CLASS } from '../files/unity-file.js';
import { rounded } from '../scene/frame.js';
import type { SceneObject } from '../scene/scope.js';
import type { System } from '../system.js';
import { isInMask } from './collision.js';
import { curveIn } from './min-max-curve.js';

/** Where a zone is in the emitter's axes, and an expression that is 1 within its reach. */
function zoneOf(
  source: SceneObject,
  reach: number,
  { frame, scene }: System,
): { center: number[]; inside: string; matrix: readonly number[] } {
  const matrix = frame.from(scene.hierarchy.nodeOf(source));
  const { position, scale } = decompose(matrix);
  const center = rounded(position);
  const radius = tidy(reach * Math.max(...scale.map(Math.abs)));
  return { center, matrix, inside: `step(distance(position, vec3(${center.join(', ')})), ${radius})` };
}

function windOf(zone: SceneObject, system: System): Force[] {
  const fields = zone.fields(system.scene.hierarchy.nodeOf(zone).name);
  const strength = fields.number('m_WindMain', 1);
  const { center, inside, matrix } = zoneOf(zone, fields.number('m_Radius', 20), system);
  if (fields.number('m_WindPulseMagnitude'))
    fields.lose('m_WindPulseMagnitude', 'dropped', 'the wind is steady');
  if (fields.flag('m_Mode')) return [{ type: 'radial', value: product(strength, inside), center }];
  const way = transformVector(matrix, [0, 0, 1]);
  return [
    { type: 'acceleration', value: rounded(way.map((x) => (x * strength) / (Math.hypot(...way) || 1))) },
  ];
}

function fieldOf(source: SceneObject, system: System): Force[] {
  const fields = source.fields(system.scene.hierarchy.nodeOf(source).name).child('m_Parameters');
  const mean = (key: string): number => curveIn(fields, `m_${key}Curve`).mean;
  const { center, inside, matrix } = zoneOf(source, fields.number('m_EndRange', 1), system);
  fields.lose(
    '',
    'approximated',
    'the force field is a ball of even strength, with no vortex and no vector field',
  );
  const push = rounded(
    transformVector(
      matrix,
      ['X', 'Y', 'Z'].map((axis) => mean(`Direction${axis}`)),
    ),
  );
  const forces: Force[] = [
    { type: 'acceleration', value: push.some(Boolean) ? product(push, inside) : 0 },
    { type: 'attractor', value: product(mean('Gravity') * FRAMES, inside), center },
    { type: 'drag', value: product(mean('Drag'), inside) },
  ];
  return forces.filter((force) => 'value' in force && force.value !== 0);
}

/** A force field's gravity is a change of speed for each frame, of this many in a second. */
const FRAMES = 30;

/** The wind zones and force fields that are in the file. Those of a game's own scene are the game's to add. */
export function externalForcesOf(module: Fields, system: System): Force[] {
  const { root } = system.scene;
  const key = module.has('multiplierCurve') ? 'multiplierCurve' : 'multiplier';
  const factor = curveIn(module, key, 1).value(system.speed ** 2);
  const filter = module.choice('influenceFilter', ['mask', 'list', 'both']);
  const listed = module.list('influenceList').map((pointer) => system.object.follow(pointer));
  const isOn = (source: SceneObject): boolean => source.fields().flag('m_Enabled', true);
  const acts = (source: SceneObject): boolean =>
    (filter !== 'mask' && listed.includes(source)) ||
    (filter !== 'list' && isInMask(source, module.child('influenceMask')));
  const forces = [
    ...root
      .all(CLASS.windZone)
      .filter(isOn)
      .flatMap((zone) => windOf(zone, system)),
    ...root
      .all(CLASS.forceField)
      .filter(isOn)
      .filter(acts)
      .flatMap((source) => fieldOf(source, system)),
  ];
  if (factor === 0) return [];
  return forces.map((force) =>
    'value' in force ? ({ ...force, value: product(force.value, factor) } as Force) : force,
  );
}
