import type { DrawFile } from '../../compiler/schema/draw.js';
import type { EmitterFile } from '../../compiler/schema/emitter.js';
import { MAX_EXPRESSION_LENGTH } from '../../compiler/language/parse.js';
import type { Conversion } from '../conversion.js';
import type { Animation, Art } from './settings.js';

export interface Picture extends Pick<EmitterFile, 'attributes'> {
  readonly draw: DrawFile;
  /** In pixels. All frames are as wide. */
  readonly width: number;
}

/** An expression for the frame that is showing, where the animation's frames begin at `first`. */
function frameOf({ names: { length }, fps, loops }: Animation, first: number): string {
  if (length === 1) return `${first}`;
  const passed = fps === undefined ? `floor(life * ${length})` : `floor(age * ${fps})`;
  const frame = loops && fps ? `mod(${passed}, ${length})` : `min(${passed}, ${length - 1})`;
  return first ? `(${first} + ${frame})` : frame;
}

function chosenFrameOf(animations: readonly Animation[]): string {
  if (animations.length === 1) return frameOf(animations[0], 0);
  if (animations.every(({ names }) => names.length === 1)) return 'art';
  let end = 0;
  return animations
    .map((animation, i) => {
      const first = end;
      end += animation.names.length;
      return `(art == ${i} ? ${frameOf(animation, first)} : 0)`;
    })
    .join(' + ');
}

export async function pictureOf(art: Art | undefined, conversion: Conversion): Promise<Picture> {
  const names = art?.animations.flatMap((animation) => animation.names) ?? [];
  const distinct = [...new Set(names)];
  const found =
    art && names.length
      ? await conversion.frames(art.field.key, distinct)
      : await conversion.texture({ key: art?.field.key ?? 'texture' });
  const { texture, width, frames: rects } = found;
  if (!art || !rects) return { draw: { texture }, width };

  const rectOf = new Map(distinct.map((name, i) => [name, rects[i]]));
  const frames = names.map((name) => rectOf.get(name)!);
  const [{ fps, loops }, ...others] = art.animations;
  const frame = chosenFrameOf(art.animations);
  if (frame.length > MAX_EXPRESSION_LENGTH) {
    art.field.lose('approximated', 'there are too many animations, so all particles play the first');
    return pictureOf({ ...art, animations: art.animations.slice(0, 1) }, conversion);
  }
  const playing = (how: DrawFile['flipbook']): Picture => ({
    width,
    draw: { texture, flipbook: { frames, ...how } },
  });
  if (!others.length)
    return playing(fps === undefined ? { play: 'life' } : loops ? { fps } : { fps: 0, offset: frame });
  if (frame === 'art' && !art.isOrdered) return playing({ play: 'random' });
  const count = art.animations.length;
  return {
    ...playing({ fps: 0, offset: frame }),
    attributes: { art: art.isOrdered ? `mod(index, ${count})` : `floor(random(0, ${count}))` },
  };
}
