// For tools that walk all of the schema, and cannot wait for its lazy parts.
import { MODULES } from '../modules/all.js';
import { allModules } from '../modules/registries.js';
import * as cells from './cells.js';
import { cellKeys, effectSchema } from './effect.js';
import { fromKeys } from './emitter.js';
import * as from from './from.js';

export function wholeSchema(): typeof effectSchema {
  allModules.provide(MODULES);
  cellKeys.provide(cells);
  fromKeys.provide(from);
  return effectSchema;
}
