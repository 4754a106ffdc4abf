import type { Format } from '../../bake/formats/format.js';
import type { Kind } from './target.js';

/** Each thread loads only the format in use. */
export const FORMATS: Record<Kind, () => Promise<Format>> = {
  gif: async () => (await import('../../bake/formats/gif.js')).gif,
  apng: async () => (await import('../../bake/formats/apng.js')).apng,
  cast: async () => (await import('../../bake/formats/cast.js')).cast,
  sequence: async () => (await import('../../bake/formats/sequence.js')).sequence,
  sheet: async () => (await import('../../bake/formats/sheet.js')).sheet,
};
