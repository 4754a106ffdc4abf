// Rewrites expressions of `time` so that they repeat with a loop's period. Every copy then sees the same values at
// the same moment, so a source, a force or a colour is as continuous at the seam as anywhere else.
import { mapDraws } from '../../compiler/schema/map-draws.js';
import type { EmitterFile } from '../../compiler/schema/emitter.js';
import { mapTimeExpressions } from '../../compiler/schema/time-expressions.js';
import { parseExpression, type Syntax } from '../../compiler/language/parse.js';

/** The share of a period that a swinging clock covers. It is then never much faster than the real one. */
export const SWING = 0.4;
/** A wave with fewer cycles in a period would have to be sped up too much. */
const FEWEST_CYCLES = 0.75;
/** Cycles. A wave this near to a whole number comes round as it is. */
const ROUNDING = 1e-3;

/** Whether a `fract` or a `mod` of time starts again between two moments. */
export type Wraps = (from: number, to: number) => boolean;

export interface LoopClock {
  readonly period: number;
  /** The instance's time at the start of a period. */
  readonly origin: number;
  /** An expression for the time from which the clock swings. */
  readonly from: string;
  /** The values of the names that are constant numbers. */
  readonly constants: ReadonlyMap<string, number>;
  onSwing?(): void;
  /** Told of each sawtooth that is too slow to fit, and so swings. */
  onSawtooth?(wraps: Wraps): void;
  /** Told of each change to the seconds that a wave takes. */
  onRetime?(was: number, is: number): void;
}

function operandsOf(syntax: Syntax): readonly Syntax[] {
  if (syntax.kind === 'call') return syntax.operands;
  if (syntax.kind === 'chain') return [syntax.first, ...syntax.rest.map(([, operand]) => operand)];
  if (syntax.kind === 'choice') return [syntax.condition, syntax.yes, syntax.no];
  return 'operand' in syntax ? [syntax.operand] : [];
}

const isTime = ({ kind, token }: Syntax): boolean => kind === 'name' && token.text === 'time';

/** Where `time` stands in the text, from left to right. */
const offsetsOfTime = (syntax: Syntax): number[] =>
  isTime(syntax) ? [syntax.token.offset] : operandsOf(syntax).flatMap(offsetsOfTime);

function replaceTime(text: string, replacement: (offset: number) => string): string {
  return offsetsOfTime(parseExpression(text)).reduceRight(
    (rest, offset) => rest.slice(0, offset) + replacement(offset) + rest.slice(offset + 'time'.length),
    text,
  );
}

/** `slope` × time + `value`. Either is NaN where it is no known constant. */
interface Line {
  readonly slope: number;
  readonly value: number;
}

function combine(a: Line, operator: string, b: Line): Line {
  const scale = (slope: number, by: number): number => (slope === 0 ? 0 : slope * by);
  if (operator === '+') return { slope: a.slope + b.slope, value: a.value + b.value };
  if (operator === '-') return { slope: a.slope - b.slope, value: a.value - b.value };
  if (operator === '*' && (a.slope === 0 || b.slope === 0))
    return { slope: scale(a.slope, b.value) + scale(b.slope, a.value), value: a.value * b.value };
  if (operator === '/' && b.slope === 0)
    return { slope: scale(a.slope, 1 / b.value), value: a.value / b.value };
  return { slope: a.slope === 0 && b.slope === 0 ? 0 : NaN, value: NaN };
}

function lineOf(syntax: Syntax, constants: LoopClock['constants']): Line {
  const { kind, token } = syntax;
  if (isTime(syntax)) return { slope: 1, value: 0 };
  if (kind === 'name') return { slope: 0, value: constants.get(token.text) ?? NaN };
  if (kind === 'constant' && syntax.value.length === 1) return { slope: 0, value: syntax.value[0] };
  if (kind === 'unary') return combine({ slope: 0, value: 0 }, token.text, lineOf(syntax.operand, constants));
  if (kind !== 'chain') return { slope: offsetsOfTime(syntax).length > 0 ? NaN : 0, value: NaN };
  return syntax.rest.reduce(
    (line, [{ text }, operand]) => combine(line, text, lineOf(operand, constants)),
    lineOf(syntax.first, constants),
  );
}

/** After how much of its first operand a call repeats, or NaN. */
function cycleOf(syntax: Syntax, constants: LoopClock['constants']): number {
  if (syntax.kind !== 'call') return NaN;
  const { token, operands } = syntax;
  if (token.text === 'sin' || token.text === 'cos') return 2 * Math.PI;
  if (token.text === 'tan') return Math.PI;
  if (token.text === 'fract' || token.text === 'hsv') return 1;
  const divisor = token.text === 'mod' ? lineOf(operands[1], constants) : undefined;
  return divisor?.slope === 0 ? divisor.value : NaN;
}

/** After how much the value of a key looks the same again, or NaN. */
function cycleOfKey(key: string, owner: string): number {
  if (key === 'rotation' || key === 'orientation') return 360;
  return key === 'offset' && owner === 'material' ? 1 : NaN;
}

/** For each `time` in a wave that can be fitted to the period, the factor that fits it. */
function fitWaves(
  whole: Syntax,
  keyCycle: number,
  { period, constants, onRetime, onSawtooth }: LoopClock,
): Map<number, number> {
  const factors = new Map<number, number>();
  const fit = (phase: Syntax, cycle: number): boolean => {
    const cycles = Math.abs((lineOf(phase, constants).slope * period) / cycle);
    if (!(cycles >= FEWEST_CYCLES && cycles < Infinity)) return false;
    const fitted = Math.round(cycles);
    for (const offset of offsetsOfTime(phase))
      factors.set(offset, Math.abs(fitted - cycles) < ROUNDING ? 1 : fitted / cycles);
    onRetime?.(period / cycles, period / fitted);
    return true;
  };
  /** A sum or a vector repeats if each of its parts does. */
  const fitParts = (syntax: Syntax, cycle: number): void => {
    if (fit(syntax, cycle)) return;
    const isSum = syntax.kind === 'chain' && syntax.rest.every(([{ text }]) => text === '+' || text === '-');
    const isVector = syntax.kind === 'call' && ['vec2', 'vec3'].includes(syntax.token.text);
    if (cycle && (isSum || isVector)) operandsOf(syntax).forEach((part) => fitParts(part, cycle));
    else visit(syntax);
  };
  const visit = (syntax: Syntax): void => {
    if (syntax.kind === 'call' && syntax.token.text === 'sample') return fitParts(syntax.operands[1], 1);
    const [operands, cycle] = [operandsOf(syntax), cycleOf(syntax, constants)];
    if (cycle && fit(operands[0], cycle)) return;
    if (cycle && ['fract', 'mod'].includes(syntax.token.text)) {
      const { slope, value } = lineOf(operands[0], constants);
      const toothAt = (time: number): number => Math.floor((slope * time + value) / cycle);
      onSawtooth?.((from, to) => Math.abs(toothAt(to) - toothAt(from)) > 0);
    }
    operands.forEach(visit);
  };
  fitParts(whole, keyCycle);
  return factors;
}

const phaseOf = ({ origin }: LoopClock): string => (origin ? `(time - ${origin})` : 'time');

/** Goes from 0 to `SWING` periods and back in each period. */
const swingOf = (clock: LoopClock): string =>
  `${(SWING * clock.period) / 2} * (1 - cos(${phaseOf(clock)} * ${(2 * Math.PI) / clock.period}))`;

/** A wave is retimed to whole cycles. Any other `time` swings back and forth. */
export function makePeriodic<Part>(part: Part, clock: LoopClock): Part {
  return mapTimeExpressions(part, (text, key, owner) => {
    const factors = fitWaves(parseExpression(text), cycleOfKey(key, owner), clock);
    return replaceTime(text, (offset) => {
      const factor = factors.get(offset);
      if (factor) return factor === 1 ? phaseOf(clock) : `(${phaseOf(clock)} * ${factor})`;
      clock.onSwing?.();
      return `(${clock.from} + ${swingOf(clock)})`;
    });
  });
}

/** Changes a constant pace to make whole cycles in a period. A pace of `cycle` makes one a second. */
function fitPace(pace: unknown, cycle: number, clock: LoopClock): unknown {
  if (Array.isArray(pace)) return pace.map((component) => fitPace(component, cycle, clock));
  const known = typeof pace === 'string' ? clock.constants.get(pace.trim()) : pace;
  if (typeof known !== 'number') return pace;
  const cycles = Math.abs((known * clock.period) / cycle);
  if (cycles < FEWEST_CYCLES) return pace;
  const fitted = Math.round(cycles);
  clock.onRetime?.(clock.period / cycles, clock.period / fitted);
  return (known * fitted) / cycles;
}

/** These go by `age`, so a particle that stands through the loop would show double where it dissolves. */
export function fitScrollAndTumble(emitter: EmitterFile, clock: LoopClock): EmitterFile {
  const fitted = <Part extends object>(part: Part, key: string, cycle: number): Part =>
    key in part ? { ...part, [key]: fitPace(part[key as keyof Part], cycle, clock) } : part;
  return mapDraws(emitter, (draw) => {
    const material = draw.material?.map((module) => fitted(module, 'scroll', 1));
    return { ...fitted(draw, 'tumble', 360), ...(material && { material }) };
  });
}

export function shiftTime<Part>(part: Part, by: string): Part {
  return mapTimeExpressions(part, (text) => replaceTime(text, () => `(time + ${by})`));
}

/** A field lies at its `scroll` times `time`, so this makes it sway, alike for every copy. */
export function swayFields(emitter: EmitterFile, clock: LoopClock): EmitterFile {
  const factor = `(${swingOf(clock)} / max(time, 1e-6))`;
  const forces = emitter.forces?.map((force) =>
    'scroll' in force && [force.scroll].flat().some(Boolean)
      ? ({ ...force, scroll: { multiply: [force.scroll, factor] } } as typeof force)
      : force,
  );
  return forces ? { ...emitter, forces } : emitter;
}
