import { Route } from 'lucide-preact';
import { Menu } from '../../ui/index.js';
import { ride } from '../stage/recording.js';
import { projection } from '../view/camera.js';
import { PATHS, type Path } from './paths.js';
import { lapsASecond, path } from './ride.js';
import './ride.css';

const STEPS = 96;

export function RideTools() {
  const choice = (label: string, value?: Path) => ({
    label,
    checked: path.value === value,
    onSelect: () => (path.value = value),
  });
  const items = [
    choice('Stand still'),
    ...(Object.keys(PATHS) as Path[]).map((key) => choice(PATHS[key], key)),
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
  const placeAt = ride.value;
  if (!placeAt) return null;
  const lap = Array.from({ length: STEPS + 1 }, (_, i) => placeAt(i / STEPS / lapsASecond.value));
  return (
    <svg class="ride-outline" aria-hidden>
      <path d={projection.value.pathOf(lap)} />
    </svg>
  );
}
