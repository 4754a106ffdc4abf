import { TICKS_PER_SECOND } from 'iskra/tools';
import { useRef } from 'preact/hooks';
import { clamp } from '../../clamp.js';
import { time } from '../../state.js';
import { followDrag } from '../../ui/pointer.js';
import { takeArrow } from '../arrows.js';
import { drags } from '../stage/recording.js';
import { Lanes } from './lanes.js';
import { placeOf, repeatsOn, roundStep, shareOf, spanOf, timeAt } from './scale.js';
import {
  chosenRange,
  isScrubbing,
  moveEnd,
  page,
  range,
  scrubLimit,
  seek,
  snap,
  step,
  type Range,
} from './transport.js';

type Press = PointerEvent & { currentTarget: Element };

const LABELS = 10;

/** Frames. Right and up go forward. */
function takeFrames(event: KeyboardEvent): number | undefined {
  const arrow = takeArrow(event);
  return arrow && (arrow[0] - arrow[1]) * (event.shiftKey ? 10 : 1);
}

function sliderAt(seconds: number) {
  return {
    role: 'slider' as const,
    tabIndex: 0,
    'aria-valuemin': page.value.from,
    'aria-valuemax': page.value.to,
    'aria-valuenow': Number(seconds.toFixed(3)),
    'aria-valuetext': `${seconds.toFixed(2)} seconds`,
  };
}

function Ticks() {
  const major = roundStep(page.value.to - page.value.from, LABELS);
  return (
    <div aria-hidden>
      {repeatsOn(page.value, 0, major / 2).map((seconds) => {
        const isMajor = Math.round((2 * seconds) / major) % 2 === 0;
        return (
          <span class={`tick ${isMajor ? 'major' : ''}`} style={{ left: placeOf(seconds) }}>
            {isMajor && <b>{Number(seconds.toPrecision(8))}</b>}
          </span>
        );
      })}
    </div>
  );
}

/** The stretch in which the source or a slider was dragged. */
function Drags() {
  const frames = drags.value;
  return frames.length > 0 ? <div class="drags" style={spanOf(frames[0].time, frames.at(-1)!.time)} /> : null;
}

function Playhead() {
  function onKeyDown(event: KeyboardEvent) {
    const frames = takeFrames(event);
    if (frames) step(frames);
    else if (event.key === 'Home' || event.key === 'End') seek(event.key === 'Home' ? 0 : page.value.to);
  }
  return (
    <div class="playhead" style={{ translate: `${shareOf(time.value) * 100}cqw` }}>
      <div aria-label="Playhead" {...sliderAt(time.value)} onKeyDown={onKeyDown} />
    </div>
  );
}

function LoopEnd({
  end,
  drag,
}: {
  end: keyof Range;
  drag(press: Press, to: (seconds: number) => void): void;
}) {
  const seconds = range.value[end] < Infinity ? range.value[end] : page.value.to;
  function onKeyDown(event: KeyboardEvent) {
    const frames = takeFrames(event);
    if (frames) moveEnd(end, snap(seconds + frames / TICKS_PER_SECOND));
    else if (event.key === 'Delete' || event.key === 'Backspace') chosenRange.value = undefined;
  }
  return (
    <div
      class={`loop-end ${end}`}
      style={{ left: placeOf(seconds) }}
      aria-label={end === 'from' ? 'Loop start' : 'Loop end'}
      title="Drag to play only a part. Double-click to play it all."
      {...sliderAt(seconds)}
      onPointerDown={(press) => drag(press, (to) => moveEnd(end, clamp(to, page.value.from, page.value.to)))}
      onDblClick={() => (chosenRange.value = undefined)}
      onKeyDown={onKeyDown}
    />
  );
}

/** The ruler and a lane for each emitter. A press anywhere on them scrubs. */
export function Tracks() {
  const ruler = useRef<HTMLDivElement>(null);

  /** On the page as it was at the press, so that the time does not leap when it turns over. */
  function drag(press: Press, to: (seconds: number) => void, end?: () => void) {
    const [track, shown] = [ruler.current!.getBoundingClientRect(), page.value];
    const move = (event: PointerEvent) => to(snap(timeAt(event, track, shown)));
    followDrag(press, move, end);
    return move;
  }

  function scrub(press: Press) {
    // The lanes' scroll bar lies to the right of the ruler.
    if (press.button !== 0 || press.clientX > ruler.current!.getBoundingClientRect().right + 4) return;
    isScrubbing.value = true;
    const latest = scrubLimit.value;
    drag(
      press,
      (to) => seek(Math.min(to, latest)),
      () => (isScrubbing.value = false),
    )(press);
  }

  return (
    <div class="tracks" onPointerDown={scrub}>
      <div class="lanes" tabIndex={-1} aria-hidden>
        <Lanes />
      </div>
      <div ref={ruler} class={`ruler ${chosenRange.value ? 'has-range' : ''}`}>
        {chosenRange.value && <div class="loop-range" style={spanOf(range.value.from, range.value.to)} />}
        <Drags />
        <Ticks />
        <Playhead />
        <LoopEnd end="from" drag={drag} />
        <LoopEnd end="to" drag={drag} />
      </div>
    </div>
  );
}
