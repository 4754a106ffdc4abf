import type { ParamValue } from 'iskra';
import { goodEffect, paramValues } from '../state.js';

/** The params whose sliders are off their defaults. A slider may outlive its param, which an instance would refuse. */
export function movedParams(): Record<string, ParamValue> {
  const params = goodEffect.value?.params ?? {};
  const isMoved = ([name, value]: [string, ParamValue]) =>
    Object.hasOwn(params, name) && String(value) !== String(params[name].default);
  return Object.fromEntries(Object.entries(paramValues.value).filter(isMoved));
}
