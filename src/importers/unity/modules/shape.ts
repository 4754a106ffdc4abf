import type { EmitterFile } from '../../../compiler/schema/emitter.js';
import { clamp, clamp01 } from '../../../math/clamp.js';
import {
  compose,
  fromEuler,
  IDENTITY,
  type Matrix,
  multiply,
  transformVector,
} from '../../../math/matrix.js';
import { unit } from '../../../math/vector.js';
import { tidy } from '../../shared/numbers.js';
import { transformKey } from '../../shared/transform.js';
import type { Shape } from '../../shared/types.js';
import type { Fields } from '../files/fields.js';
import { CLASS } from '../files/unity-file.js';
import { meshOf } from '../meshes/meshes.js';
import { MIRROR, rounded, scaling, SWAP } from '../scene/frame.js';
import type { System } from '../system.js';
import { curveIn } from './min-max-curve.js';

/** `ParticleSystemShapeType`. The shells are from before `radiusThickness`. */
const TYPES = [
  ...[
    'sphere',
    'sphereShell',
    'hemisphere',
    'hemisphereShell',
    'cone',
    'box',
    'mesh',
    'coneShell',
    'coneVolume',
  ],
  ...[
    'coneVolumeShell',
    'circle',
    'circleShell',
    'edge',
    'meshRenderer',
    'skinnedMesh',
    'boxSkin',
    'boxEdge',
  ],
  ...['donut', 'rectangle', 'sprite', 'spriteRenderer'],
];
const CONE = 4;

/** An Iskra shape, and the matrix from its axes to those of Unity's. */
interface Form {
  readonly shape: Record<string, unknown>;
  readonly axes: Matrix;
  /** Its size has taken the module's scale in. */
  readonly isScaled?: boolean;
  /** The way that Unity's emits, in the shape's axes, where Iskra's emits otherwise. */
  readonly ahead?: readonly number[];
}

/** `radius` and `arc` were plain numbers before Unity 5.6. */
const amountOf = (module: Fields, key: string, fallback: number): number =>
  Math.max(
    0,
    module.isMapping(key) ? module.child(key).number('value', fallback) : module.number(key, fallback),
  );

/** The order in which births go along an arc or an edge. `length` is in the units of its speed. */
function orderOf(order: Fields, length: number, system: System): Record<string, unknown> {
  const mode = order.choice('mode', ['random', 'loop', 'pingPong', 'burstSpread']);
  const step = tidy(order.number('spread'));
  if (mode === 'burstSpread') return { spacing: 'even' };
  if (mode === 'random') return step > 0 ? { sweep: `${step} * floor(random(0, ${tidy(1 / step)}))` } : {};
  const speed = curveIn(order, 'speed', 1);
  if (speed.isCurve) order.lose('speed', 'approximated', 'the mean of its curve is used');
  const start = system.wait + curveIn(system.fields, 'startDelay').mean / system.speed;
  const clock = system.link ? 'parent.age' : start ? `(time - ${tidy(start)})` : 'time';
  const travel = `${tidy((speed.mean * system.speed) / (length || 1))} * ${clock}`;
  const place = mode === 'loop' ? `fract(${travel})` : `(1 - abs(mod(${travel}, 2) - 1))`;
  return { sweep: step > 0 ? `${step} * floor(${place} / ${step})` : place };
}

function roundForm(type: string, module: Fields, system: System): Form {
  const radius = amountOf(module, 'radius', 1);
  const thickness = type.endsWith('Shell') ? 0 : clamp01(module.number('radiusThickness', 1));
  const degrees = Math.min(360, amountOf(module, 'arc', 360));
  const arc = {
    arc: degrees < 360 ? degrees : undefined,
    ...orderOf(module.child('arc'), degrees / 360, system),
  };
  const hollow = { radius, innerRadius: thickness < 1 ? radius * (1 - thickness) : undefined, ...arc };
  if (type === 'donut') {
    if (thickness > 0 && thickness < 1)
      module.lose('radiusThickness', 'approximated', 'the tube is not hollow');
    const tube = {
      thickness: 2 * Math.abs(module.number('donutRadius', 0.2)),
      fill: thickness ? undefined : 'surface',
    };
    return { shape: { type: 'torus', radius, ...tube, ...arc }, axes: MIRROR };
  }
  if (type.startsWith('circle')) return { shape: { type: 'disc', ...hollow }, axes: MIRROR };
  if (!type.startsWith('cone')) {
    const isWhole = type.startsWith('sphere') && !arc.arc && !('sweep' in arc);
    return {
      shape: { type: type.replace('Shell', ''), ...hollow },
      axes: isWhole ? system.frame.basis : SWAP,
    };
  }
  const angle = clamp(module.number('angle', 25), 0, 90);
  const length = type.includes('Volume') ? Math.max(0, module.number('length', 5)) : undefined;
  return { shape: { type: 'cone', angle, direction: 'fan', length, ...hollow }, axes: SWAP };
}

async function meshForm(type: string, module: Fields, system: System): Promise<Form | undefined> {
  const { object, scene, frame } = system;
  const key = { mesh: 'm_Mesh', meshRenderer: 'm_MeshRenderer' }[type] ?? 'm_SkinnedMeshRenderer';
  const renderer = type === 'mesh' ? undefined : object.follow(module.child(key));
  const owner = type === 'meshRenderer' ? renderer?.sibling(CLASS.meshFilter) : renderer;
  const pointer = (owner?.fields(system.name) ?? module).child(owner || type === 'mesh' ? 'm_Mesh' : 'none');
  if (!pointer.reference())
    return void module.lose(key, 'dropped', 'it has no mesh in the file, so it is a point');
  if (type === 'skinnedMesh') module.lose(key, 'approximated', 'the mesh is at rest');
  if (module.flag('m_UseMeshMaterialIndex'))
    module.lose('m_UseMeshMaterialIndex', 'dropped', 'all of the mesh emits');
  if (module.number('m_MeshNormalOffset'))
    module.lose('m_MeshNormalOffset', 'dropped', 'births are on the surface');
  if (module.child('m_MeshSpawn').flag('mode'))
    module.lose('m_MeshSpawn', 'dropped', 'births are at random places');
  const shape = {
    type: 'mesh',
    mesh: await meshOf(pointer, owner ?? object, scene.project),
    fill: module.choice('placementMode', ['vertices', 'edges', 'surface']),
    tint: module.flag('m_UseMeshColors', true) && undefined,
  };
  const placed = renderer ? multiply(frame.basis, frame.from(scene.hierarchy.nodeOf(renderer))) : IDENTITY;
  return { shape, axes: multiply(placed, MIRROR) };
}

/** A sprite that is a whole texture, or the texture of a rectangle. */
async function imageForm(type: string, module: Fields, { object, scene }: System): Promise<Form | undefined> {
  const holder =
    type === 'spriteRenderer' ? object.follow(module.child('m_SpriteRenderer'))?.fields() : module;
  const key = type === 'rectangle' ? 'm_Texture' : 'm_Sprite';
  const reference = holder?.reference(key);
  if (!reference) return undefined;
  const { texture, width, settings } = await scene.materials.textures.get(reference, module.keyOf(key));
  if (!settings || (type !== 'rectangle' && settings.number('spriteMode') === 2)) return undefined;
  module.lose(key, 'approximated', 'all births are on its opaque pixels');
  const size = type === 'rectangle' ? [1, 1] : width / (settings.number('spritePixelsToUnits') || 100);
  const tint = !!module.reference('m_Texture') && module.flag('m_TextureColorAffectsParticles', true);
  return { shape: { type: 'image', image: texture, size, tint }, axes: MIRROR, ahead: [0, 0, -1] };
}

async function formOf(
  type: string,
  module: Fields,
  scale: number[],
  system: System,
): Promise<Form | undefined> {
  if (/mesh/i.test(type)) return meshForm(type, module, system);
  const isSprite = type.startsWith('sprite');
  const image = isSprite || type === 'rectangle' ? await imageForm(type, module, system) : undefined;
  if (image) return image;
  if (isSprite) {
    module.lose('type', 'approximated', "a square of one unit takes the place of the sprite's outline");
    return formOf('rectangle', module, scale, system);
  }
  if (type === 'edge') {
    const radius = amountOf(module, 'radius', 1);
    const order = orderOf(module.child('radius'), 2 * radius, system);
    return { shape: { type: 'line', from: [-radius, 0, 0], to: [radius, 0, 0], ...order }, axes: MIRROR };
  }
  if (!type.startsWith('box') && type !== 'rectangle') return roundForm(type, module, system);
  const fill = { boxSkin: 'surface', boxEdge: 'edges' }[type];
  if (fill && module.vector('boxThickness').some(Boolean))
    module.lose('boxThickness', 'dropped', 'the shell is thin');
  const size = [scale[0], type === 'rectangle' ? 0 : scale[2], scale[1]].map(Math.abs);
  return {
    shape: { type: 'box', size, fill },
    axes: SWAP,
    isScaled: true,
    ahead: fill ? [0, 1, 0] : undefined,
  };
}

export interface Start extends Pick<EmitterFile, 'shape' | 'position'> {
  /** The way that all particles head, where the shape would send them otherwise. */
  readonly heading?: number[];
}

export async function shapeOf(system: System): Promise<Start> {
  const { basis, shapeScale } = system.frame;
  const module = system.fields.module('ShapeModule');
  const ahead = { heading: basis === SWAP ? undefined : [0, 0, -1] };
  if (!module) return ahead;
  const type = module.choice('type', TYPES, CONE);
  const oldScale = ['boxX', 'boxY', 'boxZ'].map((key) =>
    type.startsWith('box') ? module.number(key, 1) : 1,
  );
  const meshScale = /mesh/i.test(type) ? module.number('m_MeshScale', 1) : 1;
  const scale = module.has('m_Scale') ? module.vector('m_Scale', 1) : oldScale.map((x) => x * meshScale);
  const form = await formOf(type, module, scale, system);
  if (!form) return ahead;
  if (module.reference('m_Texture') && form.shape.type !== 'image')
    module.lose('m_Texture', 'dropped', 'it neither tints nor thins the births');

  const placed = compose(module.vector('m_Position'), fromEuler(module.vector('m_Rotation'), 'YXZ'));
  const matrix = multiply(basis, shapeScale, placed, form.isScaled ? IDENTITY : scaling(scale), form.axes);
  const share = (amount: number): number | undefined => clamp01(amount) || undefined;
  const outward = share(module.number('sphericalDirectionAmount'));
  const randomDirection = share(module.number('randomDirectionAmount', module.number('randomDirection')));
  const shape = { ...form.shape, outward, randomDirection, transform: transformKey(matrix) } as Shape;
  const jitter = tidy(Math.abs(module.number('randomPositionAmount')));
  const along = form.ahead && !outward && !randomDirection ? transformVector(matrix, form.ahead) : undefined;
  return {
    shape,
    position: jitter
      ? `random(0, ${jitter}) * normalize(vec3(random(-1, 1), random(-1, 1), random(-1, 1)))`
      : undefined,
    heading: along && rounded(unit(along)),
  };
}
