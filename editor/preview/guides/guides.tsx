import { computed } from '@preact/signals';
import type { EmitterFile } from 'iskra';
import { imageOf, type LoadedFile } from 'iskra/tools';
import { selected, soloed } from '../../state.js';
import { constantScope } from '../effect/constants.js';
import { params } from '../effect/facts.js';
import { revision } from '../effect/load.js';
import { isIn3d } from '../scene/settings.js';
import { anglesNow, sourceNow } from '../stage/recording.js';
import { homeHeight, pose, projection } from '../view/camera.js';
import { isTurned, basisOf } from '../view/pose.js';
import { AXES, ORIGIN } from '../view/vectors.js';
import { isInWorld, outlineCollider } from './colliders.js';
import { outlineForce } from './forces.js';
import { frameOf, nested, paramsIn, turnedFrame, WORLD, type Frame } from './frames.js';
import type { Kind } from './handles/handle.js';
import { Handles } from './handles/handles.js';
import { outlineShape } from './shapes.js';
import { AXIS_COLORS, lattice, placed, type Wire } from './wires.js';
import './guides.css';

interface Outline {
  readonly kind: Kind;
  readonly wires: readonly Wire[];
  /** Otherwise it follows the source. */
  readonly isInWorld?: boolean;
}

const instance = computed(() => turnedFrame(sourceNow.value, anglesNow.value));

/** Unless `isWhole`, only those of its colliders. */
function outlinesOf(emitter: EmitterFile, { plan, textures }: LoadedFile, isWhole: boolean): Outline[] {
  const { attributes, arrive, colliders = [], forces = [] } = emitter;
  const [frame, height] = [frameOf(emitter.transform), homeHeight.value];
  // Only what reads a point of the world changes as the source moves.
  const source = [...plan.params.values()].some(({ isWorld }) => isWorld) ? instance.value : WORLD;
  const values = paramsIn(nested(source, frame), params.value, plan.params);
  const [scope, worldScope] = [values, params.value].map((each) => constantScope(each, { attributes }));
  const ofColliders = colliders.map((collider): Outline =>
    isInWorld(collider)
      ? { kind: 'collider', wires: outlineCollider(collider, worldScope, height), isInWorld: true }
      : { kind: 'collider', wires: placed(outlineCollider(collider, scope, height), frame) },
  );
  if (!isWhole) return ofColliders;
  const shapeOf = (config: EmitterFile): Wire[] =>
    outlineShape(config, values, height, textures.get(imageOf(config) ?? ''));
  const goals = arrive?.shape ? [{ ...emitter, shape: arrive.shape, position: arrive.target }] : [];
  return [
    { kind: 'shape', wires: shapeOf(emitter) },
    ...goals.map((goal): Outline => ({ kind: 'target', wires: shapeOf(goal) })),
    ...forces.map((force): Outline => ({
      kind: 'force',
      wires: placed(outlineForce(force, scope, height), frame),
    })),
    ...ofColliders,
  ];
}

/** Only those that show, since every edit works them out again. */
const guides = computed(() => {
  if (!revision.value) return [];
  const { compiled } = revision.value;
  const { members } = compiled.plan;
  const hasSolo = members.some(({ name }) => soloed.value.has(name));
  return compiled.file.emitters.flatMap((config, place) => {
    const isSelected = place === selected.value;
    const isHidden = hasSolo && !soloed.value.has(members[place].name) && !isSelected;
    if (config.type === 'cells' || isHidden) return [];
    const outlines = outlinesOf(config, compiled, isSelected || selected.value < 0);
    return outlines.map((outline) => ({ ...outline, isSelected }));
  });
});

const pathOf = (wires: readonly Wire[], frame: Frame): string =>
  placed(wires, frame)
    .map((wire) => projection.value.pathOf(wire))
    .join('');

/** Once the camera has turned, a ground tells which way is which. Its squares are a power of two wide. */
function Ground() {
  const reach = 2 ** Math.round(Math.log2(homeHeight.value * 0.6));
  return <path class="ground" d={pathOf(lattice(ORIGIN, [AXES[0], AXES[2]], reach, 8), WORLD)} />;
}

/**
 * The selected emitter's outlines and handles, or all outlines while the effect is selected, and every collider. A sub-emitter's
 * shape is drawn at the instance's position, in place of each parent particle's.
 */
export function Guides() {
  return (
    <>
      <svg class="guides" aria-hidden>
        {isTurned(pose.value) && !isIn3d.value && <Ground />}
        {guides.value.map(({ kind, isSelected, wires, isInWorld }) => (
          <path
            class={`${kind} ${isSelected ? 'selected' : ''} ${wires[0]?.length === 1 ? 'dots' : ''}`}
            d={pathOf(wires, isInWorld ? WORLD : instance.value)}
          />
        ))}
      </svg>
      <Handles />
    </>
  );
}

const [ARM, LABEL] = [16, 23];

/** The world's axes, once the camera has turned. */
export function Compass() {
  if (!isTurned(pose.value)) return null;
  const [right, up] = basisOf(pose.value);
  return (
    <svg class="compass" width={60} height={60} viewBox="-30 -30 60 60" aria-hidden>
      {AXIS_COLORS.map((color, axis) => (
        <g fill={color}>
          <line x2={right[axis] * ARM} y2={-up[axis] * ARM} stroke={color} stroke-width={1.5} />
          <text x={right[axis] * LABEL} y={-up[axis] * LABEL}>
            {'XYZ'[axis]}
          </text>
        </g>
      ))}
    </svg>
  );
}
