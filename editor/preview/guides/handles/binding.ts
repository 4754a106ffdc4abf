// What a handle changes: a key of the text, or the slider of the param that the key names.
import { isRecord, type Params } from 'iskra/tools';
import { clamp } from '../../../clamp.js';
import { beginGesture, replaceText, setValue, text, valueAt } from '../../../document/document.js';
import { paramValues } from '../../../state.js';
import { asValue } from '../../effect/constants.js';
import type { Handle } from './handle.js';

/** One drag. */
export interface Change {
  set(value: readonly number[]): void;
  end(): void;
}

export type Binding =
  | { readonly param?: string; readonly refusal?: undefined; begin(): Change }
  | { readonly param?: undefined; readonly refusal: string };

const isSame = (a: readonly number[], b: readonly number[]): boolean => String(a) === String(b);

function changeText({ path, value: start }: Handle): Change {
  const endGesture = beginGesture();
  const before = text.peek();
  let written = before;
  return {
    set(value) {
      // An undo, or a change on disk, has come between. It must not be overwritten.
      if (text.peek() !== written) return;
      if (isSame(value, start)) replaceText(before, { keepHistory: true });
      else setValue(path, asValue(value));
      written = text.peek();
    },
    end: endGesture,
  };
}

function changeSlider({ value: start, size }: Handle, name: string, params: Params): Change {
  const { default: fallback, min, max } = params.get(name)!;
  const before = paramValues.peek();
  return {
    set(value) {
      const numbers = fallback.length === 1 ? [value[size?.component ?? 0]] : value;
      const held = fallback.map((_, i) => clamp(numbers[i], min[i], max[i]));
      paramValues.value = isSame(value, start) ? before : { ...before, [name]: asValue(held) };
    },
    end() {},
  };
}

function modeOf(value: unknown): string {
  if (!isRecord(value)) return 'an expression';
  if ('min' in value) return 'a range';
  return 'curve' in value ? 'a curve' : 'pick' in value ? 'a pick' : 'made of several values';
}

/** Only plain numbers are ever overwritten. */
export function bindingOf(handle: Handle, params: Params): Binding {
  const written = valueAt(handle.path);
  if (written === undefined || [written].flat().every((x) => typeof x === 'number'))
    return { begin: () => changeText(handle) };
  const param = typeof written === 'string' ? written.trim() : '';
  if (params.has(param)) return { param, begin: () => changeSlider(handle, param, params) };
  return {
    refusal: `${handle.label} is ${modeOf(written)}, which a drag would replace. Change it in the form.`,
  };
}
