import { useMemo } from 'preact/hooks';
import { hexOf } from '../model/color.js';
import type { Span } from '../model/curve-keys.js';
import { evaluate, type Names } from '../model/evaluate.js';
import { isCurve, resized, type Value } from '../model/value.js';

export type Trace = readonly { readonly life: number; readonly components: readonly number[] }[];

const PIECES = 96;
const JUST_BEFORE = 1e-4;

/** The value along a life. Both sides of each key are taken too, so that corners and steps stay sharp. */
function traceOf(value: Value, names: Names, pieces: number): Trace {
  const keys = isCurve(value) && value.curve.length <= pieces ? value.curve : [];
  const lives = [
    ...Array.from({ length: pieces + 1 }, (_, i) => i / pieces),
    ...keys.flatMap(([life]) => [life - JUST_BEFORE, life]),
  ];
  return lives
    .filter((life) => life >= 0 && life <= 1)
    .sort((a, b) => a - b)
    .flatMap((life) => {
      const components = evaluate(value, { life, draw: 0.5, names });
      return components ? { life, components } : [];
    });
}

/** Every edit renders the forms again from new data, and leaves most values as they were. */
export const useTrace = (value: Value, names: Names, pieces = PIECES): Trace =>
  useMemo(() => traceOf(value, names, pieces), [JSON.stringify([value, ...names]), pieces]);

export function gradientOf(trace: Trace, channels = 4): string {
  const stops = trace.map(
    ({ life, components }) => `${hexOf(components.slice(0, channels))} ${(life * 100).toFixed(2)}%`,
  );
  return stops.length > 1 ? `linear-gradient(90deg, ${stops.join()})` : 'none';
}

/** From 0 at the top to 100 at the bottom. */
export const depthOf = (x: number, { low, high }: Span): number => (100 * (high - x)) / (high - low);

interface PlotProps {
  trace: Trace;
  size: number;
  /** The components that get a line. */
  drawn: readonly number[];
  span: Span;
}

export function Plot({ trace, size, drawn, span }: PlotProps) {
  const zero = depthOf(0, span);
  return (
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
      <path class="grid" d={`M25 0V100M50 0V100M75 0V100M0 ${zero}H100`} />
      {drawn.map((component) => {
        const points = trace.map(
          ({ life, components }) => `${life * 100} ${depthOf(resized(components, size)[component], span)}`,
        );
        return (
          <g data-axis={drawn.length > 1 ? component : undefined}>
            {size === 1 && <polygon points={`0 ${zero} ${points.join(' ')} 100 ${zero}`} />}
            <polyline points={points.join(' ')} />
          </g>
        );
      })}
    </svg>
  );
}
