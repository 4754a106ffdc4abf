import { Route } from 'lucide-preact';
import { Menu } from '../../ui/index.js';
import { ride } from '../stage/recording.js';
import { projection } from '../view/camera.js';
import { PATHS, type Axis, type Path } from './paths.js';
import { forward, lapsASecond, path } from './ride.js';
import './ride.css';

const STEPS = 96;

export function RideTools() {
  const choice = (label: string, value?: Path) => ({
    label,
    checked: path.value === value,
    onSelect: () => (path.value = value),
  });
  const turn = (label: string, axis?: Axis) => ({
    label,
    checked: forward.value === axis,
    disabled: !path.value,
    onSelect: () => (forward.value = axis),
  });
  const items = [
    choice('Stand still'),
    ...(Object.keys(PATHS) as Path[]).map((key) => choice(PATHS[key], key)),
    'separator' as const,
    turn('Do not turn'),
    ...(['x', 'y', 'z'] as const).map((axis) => turn(`Point +${axis} along the path`, axis)),
  ];
  return (
    <div class="preview-island ride" role="group" aria-label="Motion">
      <Menu label="Ride a path" icon={Route} iconOnly items={items} />
      {path.value && (
        <label title="Laps a second">
          <input
            type="range"
            aria-label="Laps a second"
            min={0.05}
            max={2}
            step={0.05}
            value={lapsASecond.value}
            onInput={(event) => (lapsASecond.value = event.currentTarget.valueAsNumber)}
          />
          {lapsASecond.value.toFixed(2)}/s
        </label>
      )}
    </div>
  );
}

/** One lap. */
export function RideOutline() {
  const placeAt = ride.value?.placeAt;
  if (!placeAt) return null;
  const lap = Array.from({ length: STEPS + 1 }, (_, i) => placeAt(i / STEPS / lapsASecond.value));
  return (
    <svg class="ride-outline" aria-hidden>
      <path d={projection.value.pathOf(lap)} />
    </svg>
  );
}
