import type { Mistake } from '../../../messages/wording.js';
import { max, min, mul, or, sub } from '../../ir/builder.js';
import type { Bool, F32 } from '../../ir/graph.js';
import { saturate } from '../../ir/library/scalar.js';
import { times, type Vector } from '../../ir/library/vector.js';
import { Keys, placesOf, within } from '../../modules/keys.js';
import { DEFAULT_BEND, type Bend, type Phase, type Phases } from '../../modules/materials/material.js';
import { moduleOf, type MaterialFile } from '../../schema/material.js';
import { checkSize } from '../context.js';
import { litColor } from './lit-shading.js';
import { lowerDistortion } from './distortion.js';
import { atPixel, imageOfMap, nearTile, pixelOf, pixelScope, straight, type Canvas } from './pixel.js';
import { BRIGHTEST, lightOf, lowerShading } from './shading.js';
import type { Fragment } from './split-stages.js';

const WHITE = [1, 1, 1, 1];

/** In this order, `max` also turns a NaN into 0. */
const held = (color: Vector): Vector =>
  color.map((channel, i) => (i < 3 ? min(BRIGHTEST, max(0, channel)) : saturate(channel)));

const premultiplied = (color: Vector): Vector => [...times(color.slice(0, 3), color[3]), color[3]];

/** The colour of a pixel under a `material`. See modules/materials/material.ts for its phases. */
export function lowerMaterial(keys: Keys<{ material?: MaterialFile }>, canvas: Canvas): Fragment {
  const { stages, surface } = canvas;
  const { material = [] } = keys.config;
  const places = placesOf(material, within(keys.place, 'material'));
  const pixel = pixelOf(canvas);
  let colors: Parameters<typeof pixelScope>[3];

  /** Lowers the modules of one phase, each with what `given` is by then. */
  function* run<P extends Phase>(phase: P, given: () => Phases[P]['given']): Generator<Phases[P]['changes']> {
    for (const [i, entry] of material.entries()) {
      const module = moduleOf<P>(entry);
      if (module.phase !== phase) continue;
      const own = new Keys(entry, places[i], pixelScope(keys.scope, canvas, pixel, colors));
      const key = 'normalMap' in entry ? 'normalMap' : 'map';
      const map = (entry as Record<string, unknown>)[key] as string | undefined;
      let sample = pixel.sample;
      try {
        if (map !== undefined) imageOfMap(canvas, map);
      } catch (error) {
        own.refuse([key], (error as Mistake).message);
        sample = () => WHITE;
      }
      yield module.lower(own, { ...pixel, sample, ...given() });
      checkSize(stages.graph);
    }
  }

  let [coordinates, repeats] = [pixel.uv, false];
  for (const changes of run('coordinates', () => ({ coordinates }))) {
    coordinates = changes.coordinates;
    repeats ||= changes.repeats ?? false;
  }

  // The two factors stay apart until a module gives the whole colour, since a linear target decodes each by itself.
  let paint = canvas.readTexture(coordinates === pixel.uv ? coordinates : nearTile(coordinates), repeats);
  let base = straight(paint);
  let tint: Vector = surface.color.map((channel) => atPixel(canvas, channel));
  const colorSoFar = (): Vector => base.map((channel, i) => mul(channel, tint[i]));
  let discard: Bool = 0;
  colors = { texel: base, color: colorSoFar() };
  for (const changes of run('color', () => ({ base, color: colorSoFar() }))) {
    const { color, opacity = 1 } = changes;
    const replacement = color ?? changes.base;
    if (replacement) paint = premultiplied((base = held(replacement)));
    if (color) tint = WHITE;
    paint = times(paint, opacity);
    base = [...base.slice(0, 3), paint[3]];
    discard = or(discard, changes.discard ?? 0);
    colors = { texel: tint === WHITE ? colors.texel : base, color: colorSoFar() };
  }

  const own = tint === WHITE ? tint : surface.color;
  // An alpha that a module gives is the particle's own, and no texture's halo.
  const blend = own === WHITE && canvas.blend === 'alpha' ? undefined : canvas.blend;
  const fragment = lowerShading(stages, { ...surface, color: own }, paint, blend);
  const toOutput = (color: Vector): Vector => lightOf(stages, held(color));
  let output = fragment.color;
  for (const { light } of run('light', () => ({ stages, surface })))
    output = litColor(stages, own, paint, light, canvas.blend === 'opaque');
  // A GPU subtracts alpha too, and the target's is to stay.
  let covers: F32 = canvas.blend === 'subtract' ? 0 : 1;
  let bend: Bend = { strength: DEFAULT_BEND };
  for (const changes of run('output', () => ({ output, toOutput }))) {
    output = changes.output ?? output;
    bend = changes.bend ?? bend;
    covers = mul(covers, sub(1, changes.additive ?? 0));
    discard = or(discard, changes.discard ?? 0);
  }
  const plain = {
    ...fragment,
    color: held([...output.slice(0, 3), mul(output[3], covers)]),
    discard: or(fragment.discard, discard),
  };
  return canvas.blend === 'distort' ? lowerDistortion(canvas, plain, bend) : plain;
}
