import type { DrawFile } from '../../compiler/schema/draw.js';
import type { EmitterFile } from '../../compiler/schema/emitter.js';
import type { Converted } from './emitter.js';
import type { System } from './system.js';

/** Systems that are drawn alike share a batch. */
function batchOf({ system: { field, mode }, emitter }: Converted): string {
  const { texture, blend } = emitter.draw as DrawFile;
  const settings = ['renderOrder', 'instancingGeometry', 'uTileCount', 'vTileCount'].map(
    (key) => field.get(key).data,
  );
  return JSON.stringify([texture, blend, mode, settings]);
}

/** By `renderOrder`, then by where a batch's first system stands in the file, then by the system's own place. */
export function inDrawOrder(all: readonly Converted[], inFile: readonly System[]): EmitterFile[] {
  const places = new Map(inFile.map(({ field }, i) => [field, i]));
  const placeOf = ({ system }: Converted): number => places.get(system.field) ?? 0;
  const sorted = [...all].sort((a, b) => placeOf(a) - placeOf(b));
  const batches = sorted.map(batchOf);
  return sorted
    .map(({ system, emitter }, i) => ({
      emitter,
      order: system.field.get('renderOrder').number(0),
      batch: batches.indexOf(batches[i]),
    }))
    .sort((a, b) => a.order - b.order || a.batch - b.batch)
    .map(({ emitter }) => emitter);
}
