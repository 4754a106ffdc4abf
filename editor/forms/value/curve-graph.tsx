import { useRef, useState } from 'preact/hooks';
import { SLACK, startDrag } from '../controls/drag.js';
import { focusQuietly, focusSoon } from '../controls/focus.js';
import { hexOf } from '../model/color.js';
import {
  grainOf,
  keyAt,
  lifeBeside,
  lifeBetween,
  spanOf,
  withComponent,
  type Key,
  type Span,
} from '../model/curve-keys.js';
import { evaluate } from '../model/evaluate.js';
import type { Limits } from '../model/field.js';
import { paceOf, snap, tidy, within } from '../model/numbers.js';
import { paramDefaults } from '../model/params.js';
import { componentsOf, resized, withKey, type Curve } from '../model/value.js';
import { depthOf, gradientOf, Plot, useTrace } from './plot.js';

export interface KeyEdits {
  select(index: number): void;
  set(index: number, key: Key): void;
  add(index: number, key: Key): void;
  remove(index: number): void;
}

interface CurveGraphProps {
  label: string;
  value: Curve;
  limits: Limits;
  /** Then it is a gradient, and a key's height is its alpha. */
  isColor: boolean;
  chosen: number;
  edits: KeyEdits;
}

const ALPHA = { component: 3, span: { low: 0, high: 1 }, limits: { least: 0, most: 1 } };
const LIFE_STEP = 0.01;
/** Of a longer curve, only the chosen key has a handle. */
const MOST_HANDLES = 64;
const ARROWS: Record<string, [life: number, value: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const HELP =
  'Drag a point, or move it with the arrow keys. Click the graph or press Enter to add one. Double-click or press Delete to remove one.';

export function CurveGraph({ label, value, isColor, chosen, edits, ...props }: CurveGraphProps) {
  const area = useRef<HTMLDivElement>(null);
  // The scale holds still under the pointer, and grows only if the point leaves it.
  const [held, hold] = useState<Span>();
  const names = paramDefaults.value;
  const trace = useTrace(value, names);
  const size = isColor ? 4 : Math.max(1, ...trace.map(({ components }) => components.length));
  const drawn = isColor ? [ALPHA.component] : [...Array(size).keys()];
  const limits = isColor ? ALPHA.limits : props.limits;
  const values = trace.flatMap(({ components }) => components).filter(Number.isFinite);
  const isHeld = held && values.every((x) => x >= held.low && x <= held.high);
  const span = isColor ? ALPHA.span : isHeld ? held : spanOf(values);
  const grain = grainOf(span);

  const numbersOf = ([life, term]: Key) => resized(evaluate(term, { life, draw: 0.5, names }) ?? [0], size);
  const focusKey = (index: number) => focusSoon(() => area.current?.querySelector(`[data-key="${index}"]`));

  function moved(
    curve: Curve,
    index: number,
    component: number,
    byLife: number,
    byValue: number,
    fineness = 1,
  ): Key {
    const key = curve.curve[index];
    const life = byLife ? lifeBetween(curve, index, snap(key[0] + byLife, LIFE_STEP * fineness)) : key[0];
    const x = within(snap(numbersOf(key)[component] + byValue, grain * fineness), limits);
    return withKey(key, life, byValue ? withComponent(key[1], size, component, x) : key[1]);
  }

  function drag(down: PointerEvent, curve: Curve, index: number, component: number, begin?: () => void) {
    if (down.button !== 0) return;
    const { width, height } = area.current!.getBoundingClientRect();
    // A slide along one axis leaves the other exactly as it was.
    const firm = (pixels: number) => (Math.abs(pixels) > SLACK ? pixels : 0);
    startDrag(down, {
      move: (dx, dy) =>
        edits.set(
          index,
          moved(curve, index, component, firm(dx) / width, (-firm(dy) / height) * (span.high - span.low)),
        ),
      end: () => hold(undefined),
    });
    hold(span);
    begin?.();
    edits.select(index);
    setTimeout(() =>
      focusQuietly(
        area.current?.querySelector<HTMLElement>(`[data-key="${index}"][data-component="${component}"]`),
      ),
    );
  }

  function addAtPointer(down: PointerEvent) {
    const { left, top, width, height } = area.current!.getBoundingClientRect();
    const life = within(snap((down.clientX - left) / width, LIFE_STEP), ALPHA.limits);
    const x = within(
      snap(span.high - ((down.clientY - top) / height) * (span.high - span.low), grain),
      limits,
    );
    const { index, key: onCurve } = keyAt(value, life, names);
    const gaps = numbersOf(onCurve).map((other) => Math.abs(other - x));
    const component = drawn.reduce((best, other) => (gaps[other] < gaps[best] ? other : best));
    // A click on a gradient adds a stop, and leaves the gradient as it looks.
    const key: Key = isColor
      ? onCurve
      : withKey(onCurve, life, withComponent(onCurve[1], size, component, x));
    drag(down, { curve: value.curve.toSpliced(index, 0, key) }, index, component, () =>
      edits.add(index, key),
    );
  }

  function remove(index: number) {
    edits.remove(index);
    focusKey(Math.max(index - 1, 0));
  }

  function onKeyDown(event: KeyboardEvent, index: number, component: number) {
    const [arrow, pace] = [ARROWS[event.key], paceOf(event)];
    if (arrow)
      edits.set(
        index,
        moved(
          value,
          index,
          component,
          arrow[0] * LIFE_STEP * pace,
          arrow[1] * grain * pace,
          Math.min(pace, 1),
        ),
      );
    else if (event.key === 'Delete' || event.key === 'Backspace') remove(index);
    else if (event.key === 'Enter' || event.key === 'Insert') {
      const added = keyAt(value, lifeBeside(value, index), names);
      edits.add(added.index, added.key);
      focusKey(added.index);
    } else return;
    event.preventDefault();
  }

  const handle = (index: number, component: number) => {
    const key = value.curve[index];
    const numbers = numbersOf(key);
    const x = tidy(numbers[component], 3);
    return (
      <div
        key={`${index}.${component}`}
        role="slider"
        tabIndex={0}
        class={`curve-key ${index === chosen ? 'chosen' : ''} ${componentsOf(key[1]) ? '' : 'computed'}`}
        data-key={index}
        data-component={component}
        data-axis={drawn.length > 1 ? component : undefined}
        aria-label={`${label} point ${index + 1}${drawn.length > 1 ? ` ${'xyzw'[component]}` : ''}`}
        aria-valuemin={span.low}
        aria-valuemax={span.high}
        aria-valuenow={x}
        aria-valuetext={`${isColor ? hexOf(numbers) : x} at ${key[0]}`}
        style={{
          left: `${within(key[0], ALPHA.limits) * 100}%`,
          top: `${within(depthOf(x, span), { least: 0, most: 100 })}%`,
          ...(isColor && { '--fill': hexOf(numbers.slice(0, 3)) }),
        }}
        onFocus={() => edits.select(index)}
        onKeyDown={(event) => onKeyDown(event, index, component)}
        onDblClick={() => remove(index)}
        onPointerDown={(event) => {
          event.stopPropagation();
          drag(event, value, index, component);
        }}
      />
    );
  };

  const handled = value.curve.length <= MOST_HANDLES ? [...value.curve.keys()] : [chosen];
  return (
    <div
      class={`curve-graph ${isColor ? 'gradient' : ''}`}
      role="group"
      aria-label={`${label} curve`}
      title={HELP}
      onPointerDown={addAtPointer}
    >
      <div ref={area} class={`curve-area ${isColor ? 'checkered' : ''}`}>
        {isColor && (
          <div class="curve-tint" style={{ '--tint': gradientOf(trace), '--opaque': gradientOf(trace, 3) }} />
        )}
        <Plot {...{ trace, size, drawn, span }} />
        {!isColor && (
          <div class="curve-scale" aria-hidden>
            <span>{span.high}</span>
            <span>{span.low < 0 && span.low}</span>
          </div>
        )}
        {handled.flatMap((index) => drawn.map((component) => handle(index, component)))}
      </div>
    </div>
  );
}
