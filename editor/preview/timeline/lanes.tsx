import { selected, soloed } from '../../state.js';
import { lanes } from '../effect/facts.js';
import type { Burst, Lane } from '../effect/lanes.js';
import { shots } from '../stage/recording.js';
import { placeOf, repeatsOn, spanOf } from './scale.js';
import { page } from './transport.js';

/** Marks any closer would run together, so they are drawn as a bar. */
const MOST_MARKS = 60;

const isDense = ({ every = Infinity }: Burst): boolean =>
  (page.value.to - page.value.from) / every > MOST_MARKS;

function marksOf({ waits, bursts, last }: Lane): number[] {
  const marks = waits
    ? shots.value.map(({ time }) => time)
    : bursts.flatMap((burst) => {
        if (isDense(burst)) return [];
        return burst.every ? repeatsOn(page.value, burst.time, burst.every) : [burst.time];
      });
  return marks.filter((time) => time >= page.value.from && time <= Math.min(page.value.to, last));
}

/** Births are a bar or a mark, and a thinner tail shows how long the particles may live on. */
function Bars({ lane }: { lane: Lane }) {
  const { first, last, longestLife, waits } = lane;
  const marks = marksOf(lane);
  const tails = waits ? marks.map((time) => [time, time]) : [[first, last]];
  return (
    <>
      {tails.map(([from, to]) => (
        <i class="lane-tail" style={spanOf(from, to + longestLife)} />
      ))}
      {(lane.flows || lane.bursts.some(isDense)) && <i class="lane-bar" style={spanOf(first, last)} />}
      {marks.map((time) => (
        <i class="lane-mark" style={{ left: placeOf(time) }} />
      ))}
    </>
  );
}

export function Lanes() {
  const hasSolo = lanes.value.some(({ name }) => soloed.value.has(name));
  return (
    <>
      {lanes.value.map((lane, i) => (
        <div
          key={lane.name}
          class={`lane ${i === selected.value ? 'selected' : ''} ${hasSolo && !soloed.value.has(lane.name) ? 'hidden' : ''}`}
        >
          {/* The list of emitters is the way to these from the keyboard. */}
          <span
            class="lane-name"
            title={lane.name}
            onPointerDown={(event) => (event.stopPropagation(), (selected.value = i))}
          >
            {lane.name}
          </span>
          <div class="lane-track">
            <Bars lane={lane} />
          </div>
        </div>
      ))}
    </>
  );
}
