import { compose, type Matrix, multiply, transformNormal } from '../../../math/matrix.js';
import { unit } from '../../../math/vector.js';
import { decompose } from '../../shared/transform.js';
import type { Collider } from '../../shared/types.js';
import { product } from '../../shared/values.js';
import type { Fields } from '../files/fields.js';
import { isBuiltIn } from '../files/project.js';
import { CLASS } from '../files/unity-file.js';
import { MESH } from '../meshes/meshes.js';
import { MIRROR, rounded } from '../scene/frame.js';
import type { SceneObject } from '../scene/scope.js';
import type { System } from '../system.js';
import { sizeForMotion } from './appearance.js';
import { curveIn } from './min-max-curve.js';

type Body = Collider & { center: number[] };

const SOLIDS = [
  CLASS.boxCollider,
  CLASS.sphereCollider,
  CLASS.capsuleCollider,
  CLASS.meshCollider,
  CLASS.terrainCollider,
];
/** Each costs every particle a test in every step. */
const MOST_BODIES = 16;
const THIN = 0.001;

export function isInMask(component: SceneObject, mask: Fields): boolean {
  const layer = component.gameObject?.fields().number('m_Layer') ?? 0;
  return ((mask.unbounded('m_Bits', -1) >>> layer) & 1) === 1;
}

/** The entries of a list, which was six numbered keys before Unity 2020.2. */
const listed = (module: Fields, list: string, prefix: string): Fields[] => [
  ...module.list(list),
  ...[0, 1, 2, 3, 4, 5].map((i) => module.child(`${prefix}${i}`)),
];

function bodyIn(matrix: Matrix, form: { size: number[] } | { radius: number; height?: number }): Body {
  const { position, rotation, scale } = decompose(multiply(matrix, MIRROR));
  const [x, y, z] = scale.map(Math.abs);
  const turn = rotation.map((degrees) => Number(degrees.toFixed(3)) || 0);
  const placed = { center: rounded(position), rotation: turn.some(Boolean) ? turn : undefined };
  if ('size' in form)
    return {
      type: 'box',
      size: form.size.map((side, i) => Math.max(THIN, Math.abs(side) * [x, y, z][i])),
      ...placed,
    };
  const radius = Math.abs(form.radius);
  if (form.height === undefined)
    return { type: 'sphere', radius: radius * Math.max(x, y, z), center: placed.center };
  return { type: 'capsule', radius: radius * Math.max(x, z), height: Math.abs(form.height) * y, ...placed };
}

const MESH_FORMS = new Map([
  [MESH.cube, { size: [1, 1, 1] }],
  [MESH.plane, { size: [10, 0, 10] }],
  [MESH.quad, { size: [1, 1, 0] }],
  [MESH.sphere, { radius: 0.5 }],
  [MESH.capsule, { radius: 0.5, height: 2 }],
]);

/** The quarter turns that bring y to x, y and z. */
const CAPSULE_AXES = [
  [0, 0, 1, 1],
  [0, 0, 0, 1],
  [1, 0, 0, 1],
];

function bodyOf(collider: SceneObject, { frame, scene }: System): Body[] {
  const node = scene.hierarchy.nodeOf(collider);
  const fields = collider.fields(node.name);
  const { classId } = collider.document;
  const turn = classId === CLASS.capsuleCollider ? fields.choice('m_Direction', CAPSULE_AXES, 1) : undefined;
  const matrix = multiply(frame.from(node), compose(fields.vector('m_Center'), turn));
  const radius = fields.number('m_Radius', 0.5);
  if (node.isRemoved) return [];
  if (classId === CLASS.boxCollider) return [bodyIn(matrix, { size: fields.vector('m_Size', 1) })];
  if (classId === CLASS.sphereCollider) return [bodyIn(matrix, { radius })];
  if (turn) return [bodyIn(matrix, { radius, height: fields.number('m_Height', 2) })];
  const mesh = fields.reference('m_Mesh');
  const form = mesh && isBuiltIn(mesh) ? MESH_FORMS.get(mesh.id) : undefined;
  if (form) return [bodyIn(matrix, form)];
  fields.lose(
    'Collider',
    'dropped',
    'particles pass through it, since it is no box, sphere, capsule or plane',
  );
  return [];
}

function worldOf(module: Fields, system: System): Collider[] {
  const isSolid = (collider: SceneObject): boolean =>
    collider.fields().flag('m_Enabled', true) &&
    !collider.fields().flag('m_IsTrigger') &&
    isInMask(collider, module.child('collidesWith'));
  const solids = module.flag('collisionMode')
    ? []
    : SOLIDS.flatMap((kind) => system.scene.root.all(kind)).filter(isSolid);
  if (solids.length === 0)
    module.lose('type', 'dropped', "the file has no 3D collider to hit; add the game's own to `colliders`");
  const gap = (body: Body): number =>
    Math.hypot(...body.center) - ('size' in body ? Math.hypot(...(body.size as number[])) / 2 : 0);
  const bodies = solids.flatMap((solid) => bodyOf(solid, system)).sort((a, b) => gap(a) - gap(b));
  if (bodies.length > MOST_BODIES)
    module.lose('type', 'approximated', `only the nearest ${MOST_BODIES} colliders count`);
  return bodies.slice(0, MOST_BODIES);
}

function planesOf(module: Fields, { object, frame, scene }: System): Collider[] {
  return listed(module, 'm_Planes', 'plane').flatMap((pointer): Collider[] => {
    const transform = object.follow(pointer);
    if (!transform && pointer.reference()) pointer.lose('', 'dropped', 'the plane is not in the file');
    if (!transform) return [];
    const matrix = frame.from(scene.hierarchy.nodeOf(transform));
    return [
      {
        type: 'plane',
        point: rounded(matrix.slice(12, 15)),
        normal: rounded(unit(transformNormal(matrix, [0, 1, 0]))),
      },
    ];
  });
}

function collisionOf(module: Fields, system: System): Collider[] {
  const colliders = module.flag('type') ? worldOf(module, system) : planesOf(module, system);
  if (colliders.length === 0) return [];
  const share = (key: string, old: string, fallback = 0) =>
    curveIn(module, module.has(key) ? key : old, fallback);
  const [dampen, bounce] = [share('m_Dampen', 'dampen'), share('m_Bounce', 'bounce', 1)];
  const loss = share('m_EnergyLossOnCollision', 'energyLossOnCollision');
  const kills = loss.least >= 1 || module.number('maxKillSpeed', 1) <= 0;
  if (!kills && module.number('minKillSpeed') > 0)
    module.lose('minKillSpeed', 'dropped', 'slow particles live on');
  if (!kills && module.number('maxKillSpeed', 1000) < 1000)
    module.lose('maxKillSpeed', 'dropped', 'fast particles live on');
  const particleRadius =
    product(sizeForMotion(system), Math.abs(module.number('radiusScale', 1)) / 2) || undefined;
  const response = kills
    ? { kill: true }
    : {
        bounce: product(bounce.value(), Math.max(0, 1 - dampen.mean)),
        friction: dampen.value() || undefined,
        lifetimeLoss: loss.value() || undefined,
      };
  return colliders.map((collider) => ({ ...collider, ...response, particleRadius }) as Collider);
}

/** Of a trigger's actions only `Kill` shows. The others call a script. */
function triggerOf(module: Fields, system: System): Collider[] {
  const kills = (key: string): boolean => module.number(key) === 1;
  const [within, without] = [kills('inside') || kills('enter'), kills('outside') || kills('exit')];
  if (!within && !without) return [];
  return listed(module, 'primitives', 'collisionShape').flatMap((pointer) => {
    const target = system.object.follow(pointer);
    const isCollider = SOLIDS.some((kind) => kind === target?.document.classId);
    const collider = isCollider ? target : target?.sibling(...SOLIDS);
    if (!collider && pointer.reference()) pointer.lose('', 'dropped', 'it is no 3D collider of the file');
    return (collider ? bodyOf(collider, system) : []).map((body) => ({
      ...body,
      kill: true,
      inside: !within || undefined,
    }));
  });
}

export function collidersOf(system: System): Collider[] {
  const [collision, trigger] = ['CollisionModule', 'TriggerModule'].map((name) => system.fields.module(name));
  return [
    ...(collision ? collisionOf(collision, system) : []),
    ...(trigger ? triggerOf(trigger, system) : []),
  ];
}
