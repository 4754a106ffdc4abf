import { computed } from '@preact/signals';
import { imageOf } from 'iskra/tools';
import { selected, soloed } from '../../state.js';
import { constantScope } from '../effect/constants.js';
import { params } from '../effect/facts.js';
import { revision } from '../effect/load.js';
import { source } from '../stage/recording.js';
import { homeHeight, lens, pose } from '../view/camera.js';
import { isTurned, basisOf } from '../view/pose.js';
import { AXES, ORIGIN, sum, type Point } from '../view/vectors.js';
import { isInWorld, outlineCollider } from './colliders.js';
import { outlineShape } from './shapes.js';
import { lattice, transformed, type Wire } from './wires.js';
import './guides.css';

interface Guide {
  readonly kind: 'shape' | 'collider';
  readonly emitter: number;
  readonly name: string;
  readonly wires: readonly Wire[];
  readonly followsSource: boolean;
}

const guides = computed((): Guide[] => {
  if (!revision.value) return [];
  const { file, plan, textures } = revision.value.compiled;
  return file.emitters.flatMap((config, emitter): Guide[] => {
    if (config.type === 'cells') return [];
    const { name } = plan.members[emitter];
    const image = textures.get(imageOf(config) ?? '');
    const wires = outlineShape(config, params.value, homeHeight.value, image);
    const scope = constantScope(params.value, { attributes: config.attributes });
    return [
      { kind: 'shape', emitter, name, wires, followsSource: true },
      ...(config.colliders ?? []).map((collider): Guide => {
        const wires = outlineCollider(collider, scope, homeHeight.value);
        return {
          kind: 'collider',
          emitter,
          name,
          wires: isInWorld(collider) ? wires : transformed(wires, config.transform),
          followsSource: !isInWorld(collider),
        };
      }),
    ];
  });
});

function pathOf(wires: readonly Wire[], origin: Point): string {
  const pixelOf = (point: Point): string =>
    lens.value
      .project(sum(point, origin))
      .map((x) => x.toFixed(1))
      .join(' ');
  const drawable = wires.filter((wire) => wire.every((point) => point.every(Number.isFinite)));
  return drawable.map((wire) => `M${wire.map(pixelOf).join('L')}${wire.length > 1 ? '' : 'h0'}`).join('');
}

/** Once the camera has turned, a ground tells which way is which. Its squares are a power of two wide. */
function Ground() {
  const reach = 2 ** Math.round(Math.log2(homeHeight.value * 0.6));
  return <path class="ground" d={pathOf(lattice(ORIGIN, [AXES[0], AXES[2]], reach, 8), ORIGIN)} />;
}

/**
 * The selected emitter's shape, or all of them while the effect is selected, and every collider. A sub-emitter's
 * shape is drawn at the instance's position, in place of each parent particle's.
 */
export function Guides() {
  const hasSolo = guides.value.some(({ name }) => soloed.value.has(name));
  const shown = guides.value.filter(
    ({ kind, emitter, name }) =>
      emitter === selected.value ||
      ((kind === 'collider' || selected.value < 0) && (!hasSolo || soloed.value.has(name))),
  );
  return (
    <svg class="guides" aria-hidden>
      {isTurned(pose.value) && <Ground />}
      {shown.map(({ kind, emitter, wires, followsSource }) => (
        <path
          class={`${kind} ${emitter === selected.value ? 'selected' : ''} ${wires[0]?.length === 1 ? 'dots' : ''}`}
          d={pathOf(wires, followsSource ? source.value : ORIGIN)}
        />
      ))}
    </svg>
  );
}

const COLORS = ['#f0656b', '#5fbf6a', '#5aa2f5'];
const [ARM, LABEL] = [16, 23];

/** The world's axes, once the camera has turned. */
export function Compass() {
  if (!isTurned(pose.value)) return null;
  const [right, up] = basisOf(pose.value);
  return (
    <svg class="compass" width={60} height={60} viewBox="-30 -30 60 60" aria-hidden>
      {COLORS.map((color, axis) => (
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
