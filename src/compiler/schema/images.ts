import type { Path } from '../../messages/errors.js';
import { drawsOf, modelOf, textureOf } from './draw.js';
import type { EffectFile } from './effect.js';
import { imageOf } from './emitter.js';
import { NOISE, readsNoise } from './material.js';

/** The textures, meshes and maps of the visible emitters, the images of shapes and the fields, each with the keys that name it. */
export function imagesOf({ emitters }: EffectFile): Map<string, Path[]> {
  const uses = new Map<string, Path[]>();
  const note = (name: string | undefined, ...path: Path): void => {
    if (name !== undefined) uses.set(name, [...(uses.get(name) ?? []), path]);
  };
  emitters.forEach((emitter, i) => {
    if (emitter.type === 'cells') return;
    for (const [draw, ...keys] of drawsOf(emitter)) {
      const path = ['emitters', i, ...keys];
      const [texture, model] = [textureOf(draw), modelOf(draw)];
      if (draw.type === 'none') continue;
      note(model, ...path, 'mesh');
      if (texture !== model) note(texture, ...path, 'texture');
      for (const [name, map] of Object.entries(draw.maps ?? {})) note(map, ...path, 'maps', name);
      draw.material?.forEach((entry, k) => readsNoise(entry) && note(NOISE, ...path, 'material', k));
    }
    // The shapes `image`, `text` and `mesh` each name their source by a key of that name.
    note(imageOf(emitter), 'emitters', i, 'shape', emitter.shape?.type as string);
    note(imageOf(emitter.arrive), 'emitters', i, 'arrive', 'shape', emitter.arrive?.shape?.type as string);
    for (const list of ['forces', 'colliders'] as const)
      emitter[list]?.forEach(
        (entry, k) =>
          'field' in entry && note(`${entry.type}:${entry.field}`, 'emitters', i, list, k, 'field'),
      );
  });
  return uses;
}
