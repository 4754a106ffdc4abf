import * as v from 'valibot';
import type { Material, Phase } from '../modules/materials/material.js';
import { materials } from '../modules/registries.js';
import { limitedList } from '../modules/schema.js';

const MAX_MODULES = 64;

/** The built-in texture that a module reads if it names no map. */
export const NOISE = 'noise';

export const materialSchema = limitedList(materials.schema, 'modules', 0, MAX_MODULES);

export type MaterialFile = v.InferOutput<typeof materialSchema>;

export function moduleOf<P extends Phase>(entry: MaterialFile[number]): Material<MaterialFile[number], P> {
  return materials.find(entry) as Material<MaterialFile[number], P>;
}

export const readsNoise = (entry: MaterialFile[number]): boolean =>
  moduleOf(entry).readsMap && (entry as { map?: string }).map === undefined;
