import { IMAGE_FACTS, type ImageFact } from '../../plan/textures.js';
import type { Image } from '../modules/shapes/shape.js';

/**
 * The images of an effect by name. It records which facts of each the compiler uses, since the plan then depends on
 * them.
 */
export class Images {
  private readonly taken = new Map<string, Partial<Record<ImageFact, number>>>();

  constructor(private readonly images: ReadonlyMap<string, Image>) {}

  /** The caller uses only these facts of it. One that failed to load is undefined, and is reported already. */
  take(name: string | undefined, ...facts: ImageFact[]): Image | undefined {
    const image = name === undefined ? undefined : this.images.get(name);
    if (name === undefined || !image) return undefined;
    const assumed = this.assumedOf(name);
    for (const fact of facts) assumed[fact] ??= IMAGE_FACTS[fact](image);
    this.taken.set(name, assumed);
    return image;
  }

  assumedOf(name: string): Partial<Record<ImageFact, number>> {
    return this.taken.get(name) ?? {};
  }
}
