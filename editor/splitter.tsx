import type { TargetedPointerEvent } from 'preact';
import { clamp } from './clamp.js';
import type { PaneWidth } from './layout.js';
import { followDrag } from './ui/pointer.js';
import './splitter.css';

const KEY_STEP = 16;

interface SplitterProps {
  label: string;
  width: PaneWidth;
  /** The side of the splitter that the pane is on. */
  side: 'left' | 'right';
}

export function Splitter({ label, width: { pixels, initial, min, max }, side }: SplitterProps) {
  const sign = side === 'left' ? 1 : -1;
  const resize = (width: number) => (pixels.value = Math.round(clamp(width, min, max)));

  function grab(press: TargetedPointerEvent<HTMLElement>) {
    const width = press.currentTarget.parentElement!.offsetWidth;
    followDrag(press, ({ clientX }) => resize(width + sign * (clientX - press.clientX)));
  }

  function onKeyDown({ key }: KeyboardEvent) {
    const step = sign * KEY_STEP;
    const width = { ArrowLeft: pixels.value - step, ArrowRight: pixels.value + step, Home: min, End: max }[
      key
    ];
    if (width !== undefined) resize(width);
  }

  return (
    <div
      class={`splitter of-${side}`}
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-orientation="vertical"
      aria-valuenow={pixels.value}
      aria-valuemin={min}
      aria-valuemax={max}
      onPointerDown={grab}
      onDblClick={() => resize(initial)}
      onKeyDown={onKeyDown}
    />
  );
}
