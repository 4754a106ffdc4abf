import * as v from 'valibot';
import * as modules from '../modules/materials/all.js';
import type { Material, Phase } from '../modules/materials/material.js';
import { registry } from '../modules/module.js';
import { limitedList } from '../modules/schema.js';

const MAX_MODULES = 64;

/** The built-in texture that a module reads if it names no map. */
export const NOISE = 'noise';

export const materialSchema = limitedList(registry('material', modules).schema, 'modules', 0, MAX_MODULES);

export type MaterialFile = v.InferOutput<typeof materialSchema>;

const MODULES = new Map<string, unknown>(Object.values(modules).map((module) => [module.type, module]));

export function moduleOf<P extends Phase>({ type }: MaterialFile[number]): Material<MaterialFile[number], P> {
  return MODULES.get(type) as Material<MaterialFile[number], P>;
}

export const readsNoise = (entry: MaterialFile[number]): boolean =>
  moduleOf(entry).readsMap && (entry as { map?: string }).map === undefined;
