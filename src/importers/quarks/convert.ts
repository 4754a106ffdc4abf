import type { EffectFile } from '../../compiler/schema/effect.js';
import { FILE_VERSION } from '../../plan/limits.js';
import type { Conversion } from '../conversion.js';
import { readSceneJson } from '../shared/json.js';
import { Names } from '../shared/names.js';
import { Reader } from '../shared/reader.js';
import { Assets } from './assets.js';
import { inDrawOrder } from './draw-order.js';
import { type Converted, emittersOf } from './emitter.js';
import { familiesOf } from './family.js';
import { readHierarchy } from './hierarchy.js';

export async function convert(text: string, conversion: Conversion): Promise<EffectFile> {
  const file = new Reader(conversion, readSceneJson(text, conversion));
  const hierarchy = readHierarchy(file.get('object'), conversion);
  const families = familiesOf(hierarchy);
  // Iskra prewarms a whole effect, so the systems that need less are delayed.
  const prewarm = Math.max(...families.map(({ system }) => system.prewarm));
  const context = { assets: new Assets(file, conversion), prewarm, names: new Names() };
  const all: Converted[] = [];
  for (const family of families) all.push(...(await emittersOf(family, context)));

  const emitters = inDrawOrder(all, [...hierarchy.byId.values()]);
  for (const { system } of all) system.field.reportUnread({}, 'three.quarks does not read this key');
  return {
    version: FILE_VERSION,
    name: hierarchy.name || undefined,
    prewarm: prewarm || undefined,
    emitters,
  };
}
