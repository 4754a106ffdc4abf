import { mixBits } from '../math/hash.js';

interface Image {
  readonly width: number;
  readonly height: number;
  readonly data: ArrayLike<number>;
  readonly traits?: number;
}

/** What a plan may take from an image when it is compiled, each as one number. */
export const IMAGE_FACTS = {
  /** For a sprite whose height follows its texture. */
  aspect: ({ width, height }: Image): number => height / width,
  /** For the frames of an atlas, which are given in pixels. */
  width: ({ width }: Image): number => width,
  height: ({ height }: Image): number => height,
  /** For a mesh: see `TRAITS`. */
  traits: ({ traits = 0 }: Image): number => traits,
  /** For an `image` shape, whose pixels become a table. */
  pixels({ width, data }: Image): number {
    let hash = width;
    for (let i = 0; i < data.length; i += 4)
      hash = mixBits(hash + (data[i] | (data[i + 1] << 8) | (data[i + 2] << 16) | (data[i + 3] << 24)) + 1);
    return hash;
  },
};

export type ImageFact = keyof typeof IMAGE_FACTS;

/** An image that the player binds by name. */
export interface TexturePlan {
  readonly name: string;
  /** The keys that name it, such as `emitters[0].draw.texture`. */
  readonly usedBy: readonly string[];
  /** What the plan took from it. With an image that differs in one of these, the effect is compiled again. */
  readonly assumed: Readonly<Partial<Record<ImageFact, number>>>;
}

export function suits({ assumed }: TexturePlan, image: Image): boolean {
  return (Object.keys(IMAGE_FACTS) as ImageFact[]).every(
    (fact) => assumed[fact] === undefined || assumed[fact] === IMAGE_FACTS[fact](image),
  );
}
