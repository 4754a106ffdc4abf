import { computed, signal } from '@preact/signals';
import { isParsed } from '../../../document/document.js';
import { tidy } from '../../../forms/model/numbers.js';
import { issues, selected } from '../../../state.js';
import { params } from '../../effect/facts.js';
import { revision } from '../../effect/load.js';
import { anglesNow, sourceNow } from '../../stage/recording.js';
import { homeHeight, pose, projection } from '../../view/camera.js';
import type { Pixel } from '../../view/projection.js';
import { turnedFrame } from '../frames.js';
import { AXIS_COLORS } from '../wires.js';
import { bindingOf, type Binding } from './binding.js';
import { dragged, dragHandle, nudgeHandle } from './drag.js';
import { headingOf, ringOf, worldPointOf } from './follow.js';
import { idOf, type Handle } from './handle.js';
import { layOut, type Spot } from './layout.js';
import { handlesOf } from './of-emitter.js';
import './handles.css';

/** As a share of the picture's height. */
const LEVER = 0.17;

/** The place that was last touched. It has the arrows, and the handles of its rotation. */
const chosen = signal<string | undefined>(undefined);

const handles = computed((): Handle[] => {
  const compiled = revision.value?.compiled;
  const emitter = compiled?.file.emitters[selected.value];
  // With a mistake, the effect that plays is not that of the text.
  if (!compiled || !emitter || emitter.type === 'cells' || !isParsed.value || issues.value.length > 0)
    return [];
  const setting = {
    params: compiled.plan.params,
    values: params.value,
    instance: turnedFrame(sourceNow.value, anglesNow.value),
    viewHeight: homeHeight.value,
    lever: LEVER * pose.value.height,
  };
  const all = handlesOf(emitter, selected.value, setting);
  return all.filter(({ shownWith }) => !shownWith || shownWith === chosen.value);
});

const spots = computed(() => {
  const { id, value } = dragged.value ?? {};
  const present = handles.value.map((handle) =>
    value && idOf(handle) === id && !bindingFor(handle).param ? { ...handle, value } : handle,
  );
  return layOut(present, projection.value.pixelOf(sourceNow.value), projection.value);
});

const bindingFor = (handle: Handle): Binding => bindingOf(handle, revision.value!.compiled.plan.params);

const at = ([x, y]: Pixel): string => `translate(${x.toFixed(1)} ${y.toFixed(1)})`;

/** A rotation has the colour of its axis. Any other handle has that of its kind, from the style sheet. */
const colorOf = ({ size }: Handle): string | undefined =>
  size?.isTurn ? AXIS_COLORS[size.component] : undefined;

function captionOf({ label, value, size }: Handle, { param, refusal }: Binding): string {
  if (refusal) return `${label} (not a constant)`;
  const numbers = (size ? [value[size.component]] : value).map((x) => tidy(x)).join(', ');
  return `${label} ${numbers}${param ? ` (the slider ${param})` : ''}`;
}

function Arrows({ spot }: { spot: Spot }) {
  const binding = bindingFor(spot.handle);
  if (binding.refusal || (!spot.handle.size && spot.handle.isDirection)) return null;
  return (
    <g transform={at(spot.knob)} aria-hidden>
      {AXIS_COLORS.map((color, axis) => {
        const heading = headingOf(spot.handle, projection.value, axis);
        if (!heading) return null;
        const [x, y] = heading;
        return (
          <g
            key={axis}
            class={`handle-arrow ${'xyz'[axis]}`}
            style={{ color }}
            transform={`matrix(${x} ${y} ${-y} ${x} 0 0)`}
            onPointerDown={(press) => dragHandle(press, spot, binding, axis)}
          >
            <rect x={12} y={-8} width={52} height={16} />
            <path d="M8 -1H48V-5L61 0L48 5V1H8Z" />
          </g>
        );
      })}
    </g>
  );
}

function Knob({ spot }: { spot: Spot }) {
  const { handle, pixel, knob } = spot;
  const [id, binding] = [idOf(handle), bindingFor(handle)];
  const choose = () => (chosen.value = handle.size ? handle.shownWith : id);
  return (
    <g
      class={`handle of-${handle.kind} ${binding.refusal ? 'locked' : ''} ${dragged.value?.id === id ? 'dragged' : ''}`}
      style={{ color: colorOf(handle) }}
      transform={at(knob)}
    >
      {knob !== pixel && <line x2={pixel[0] - knob[0]} y2={pixel[1] - knob[1]} />}
      <circle
        class="handle-grip"
        r={9}
        role="application"
        tabindex={0}
        aria-label={handle.label}
        aria-description={binding.refusal ?? 'Drag it, or move it with the arrow keys'}
        onFocus={choose}
        onPointerDown={(press) => (choose(), dragHandle(press, spot, binding))}
        onKeyDown={(event) => nudgeHandle(event, spot, binding)}
      />
      {handle.size ? (
        <rect class="handle-knob" x={-4} y={-4} width={8} height={8} rx={1.5} />
      ) : (
        <circle class="handle-knob" r={5.5} />
      )}
      <text x={12} y={22} aria-hidden>
        {captionOf(handle, binding)}
      </text>
    </g>
  );
}

/** The circle of a rotation, or the stem of a direction. */
function Track({ handle }: { handle: Handle }) {
  const isShown = handle.size ? handle.size.isTurn : handle.isDirection;
  if (!isShown) return null;
  const wire = handle.size ? ringOf(handle) : [handle.frame.origin, worldPointOf(handle)];
  return <path class="handle-track" style={{ color: colorOf(handle) }} d={projection.value.pathOf(wire)} />;
}

/** Those of the selected emitter. */
export function Handles() {
  const withArrows = spots.value.find(({ handle }) => idOf(handle) === chosen.value);
  return (
    <svg class="handles">
      {spots.value.map(({ handle }) => (
        <Track handle={handle} />
      ))}
      {withArrows && <Arrows spot={withArrows} />}
      <g>
        {spots.value.map((spot) => (
          <Knob key={idOf(spot.handle)} spot={spot} />
        ))}
      </g>
    </svg>
  );
}
