import { textureOf } from '../../compiler/schema/draw.js';
import { EffectError, formatPath } from '../../messages/errors.js';
import type { EffectFile } from '../../compiler/schema/effect.js';
import { mapDraws } from '../../compiler/schema/map-draws.js';
import type { Atlas } from './textures.js';
import { checkSource } from '../../loading/check-source.js';
import type { LoadedFile } from '../../loading/load.js';

const LAYOUT_KEYS = ['columns', 'rows', 'count', 'frames'] as const;

/** The file with a flipbook for each emitter whose texture came in several frames. Undefined if none did. */
export async function withFlipbooks(loaded: LoadedFile): Promise<EffectFile | undefined> {
  const { file, textures } = await checkSource(loaded);
  const emitters = file.emitters.map((emitter, i) => {
    if (emitter.type === 'cells') return emitter;
    return mapDraws(emitter, (draw, keys) => {
      const { frames = [] } = (textures.get(textureOf(draw) as string) ?? {}) as Partial<Atlas>;
      if (frames.length < 2) return draw;
      const key = LAYOUT_KEYS.find((key) => draw.flipbook?.[key] !== undefined);
      if (key) {
        const path = formatPath(['emitters', i, ...keys, 'flipbook', key]);
        throw new EffectError([
          { path, message: 'a spritesheet brings its own frames; leave this out, or pass one Texture' },
        ]);
      }
      return { ...draw, flipbook: { ...draw.flipbook, frames } };
    });
  });
  return emitters.some((emitter, i) => emitter !== file.emitters[i]) ? { ...file, emitters } : undefined;
}
