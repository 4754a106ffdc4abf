import type { DrawFile } from '../../compiler/schema/draw.js';
import type { Value } from '../../compiler/modules/values/schema.js';
import { clamp01 } from '../../math/clamp.js';
import type { Source } from './read.js';
import { plus, textOf, type Term } from './terms.js';
import type { Track } from './tracks.js';
import type { Values } from './values.js';

export function sizeOf({ xScale: width, yScale: height }: Source, values: Values): Value {
  return values.alone(height?.active ? { width, height } : { width });
}

export function colorOf({ name, tint, transparency }: Source, values: Values): Value {
  const channels = tint.map((scale): Track => ({ key: `${name}.Tint`, scale, valueFor: (value) => value }));
  const saturated = (term: Term): Term => (typeof term === 'number' ? clamp01(term) : term);
  return values.alone({ alpha: transparency }, ([alpha]) =>
    values.overLife([...channels, alpha], (rgba) => rgba.map(saturated)),
  );
}

/** `aligned` adds the angle only in those branches of libGDX's update that set the rotation with it. */
export function isAligned({ options, velocity, angle, rotation }: Source): boolean {
  if (!options.aligned) return false;
  if (velocity.active) return !angle.hasTimeline || rotation.hasTimeline;
  return rotation.active && !rotation.hasTimeline && !angle.hasTimeline;
}

export function rotationOf(
  { rotation }: Source,
  heading: Track | undefined,
  values: Values,
): Value | undefined {
  if (!heading) return rotation.active ? values.alone({ rotation }) : undefined;
  return values.overLife([values.track('rotation', rotation), heading], ([own, angle]) => [plus(own, angle)]);
}

export async function drawOf(
  { name, options, images }: Source,
  { conversion, start }: Values,
): Promise<DrawFile> {
  const { key, names } = images;
  const { spriteMode, additive, behind, premultipliedAlpha } = options;
  const option = (title: string): string => `${name}.Options.${title}`;
  const look = {
    blend: additive ? 'add' : 'alpha',
    ...(premultipliedAlpha && { premultiplied: true }),
    ...(behind && { behind }),
  } as const;
  const { texture, frames } = await (spriteMode === 'single' || names.length < 2
    ? conversion.texture({ key, name: names[0] })
    : conversion.frames(key, names));
  if (!frames) return { texture, ...look };
  if (spriteMode === 'random') return { texture, ...look, flipbook: { frames, play: 'random' } };
  const lose = (reason: string): void => conversion.lose(option('spriteMode'), 'approximated', reason);
  if (frames.some(([, , width, height]) => width !== frames[0][2] || height !== frames[0][3]))
    lose('libGDX draws a larger image larger; here all are as wide as the first');
  if (start === 0) return { texture, ...look, flipbook: { frames, play: 'life' } };
  const frame = `min(floor(mix(${textOf(start)}, 1, life) * ${frames.length}), ${frames.length - 1})`;
  return { texture, ...look, flipbook: { frames, frame } };
}
