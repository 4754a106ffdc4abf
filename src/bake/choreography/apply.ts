import { fromEuler } from '../../math/matrix.js';
import { quote } from '../../messages/wording.js';
import { type Choreography, choreographFrom } from '../../runtime/choreography/choreograph.js';
import type { Instance } from '../../runtime/instance.js';
import { compileExpression } from './expression.js';
import type { Script } from './options.js';

const compiled = new WeakMap<Script, Choreography>();

/** `key` is `position`, `rotation` or the name of a param. */
export function labelOf({ areFlags }: Script, key: string, isParam = false): string {
  if (isParam) return areFlags ? `--param ${key}` : `param ${quote(key)}`;
  return areFlags ? `--${key}` : key;
}

/** Of degrees about z, or of Euler angles XYZ. */
export const quaternionOf = (degrees: readonly number[]): number[] =>
  fromEuler(degrees.length === 1 ? [0, 0, degrees[0]] : degrees);

function compile(script: Script): Choreography {
  const { position, rotation, params, loop } = script;
  const functionOf = <Value>(
    source: string | Value | ((time: number) => Value),
    label: string,
    sizes?: number[],
    convert = (components: number[]) => components as Value,
  ): ((time: number) => Value) => {
    const expression = typeof source === 'string' && compileExpression(source, label, sizes);
    const at = expression
      ? (time: number) => convert(expression(time))
      : typeof source === 'function'
        ? (source as (time: number) => Value)
        : () => source as Value;
    if (!loop) return at;
    return (time) => at((time / loop.duration - Math.floor(time / loop.duration)) * loop.period);
  };
  const valueOf = (components: number[]) => (components.length > 1 ? components : components[0]);
  return {
    position: position === undefined ? undefined : functionOf(position, labelOf(script, 'position'), [2, 3]),
    rotation:
      rotation === undefined
        ? undefined
        : functionOf<ArrayLike<number>>(rotation, labelOf(script, 'rotation'), [1, 3], quaternionOf),
    params: Object.fromEntries(
      Object.entries(params).map(([name, source]) => [
        name,
        functionOf(source, labelOf(script, name, true), undefined, valueOf),
      ]),
    ),
  };
}

/** Throws for a mistake in an expression. */
export function choreographyOf(script: Script): Choreography {
  if (!compiled.has(script)) compiled.set(script, compile(script));
  return compiled.get(script) as Choreography;
}

/** The script's time is 0 when that of the instance is `start`. */
export function applyChoreography(instance: Instance, script: Script | undefined, start = 0): void {
  if (script) choreographFrom(instance, choreographyOf(script), start);
}
