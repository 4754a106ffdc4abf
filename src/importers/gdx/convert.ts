import type { EffectFile } from '../../compiler/schema/effect.js';
import type { EmitterFile } from '../../compiler/schema/emitter.js';
import { FILE_VERSION } from '../../plan/limits.js';
import type { Conversion } from '../conversion.js';
import { lifeOf, placeOf } from './birth.js';
import { cycleOf } from './cycle.js';
import { colorOf, drawOf, isAligned, rotationOf, sizeOf } from './look.js';
import { headingOf, motionOf } from './motion.js';
import { readEmitters, type Source } from './read.js';
import { spawnOf } from './spawn.js';
import { Values } from './values.js';

async function emitterOf(source: Source, conversion: Conversion): Promise<EmitterFile> {
  const values = new Values(conversion);
  const cycle = cycleOf(source);
  // Without a velocity, libGDX applies no wind or gravity either.
  const moves = source.velocity.active;
  const life = lifeOf(source, cycle, values);
  const place = placeOf(source, cycle, moves ? life.skipped : 0, values);
  const heading = () => headingOf(source, moves ? place.edge : undefined, values);
  const emitter: EmitterFile = {
    name: source.name,
    spawn: spawnOf(source, cycle, values),
    maxParticles: source.count.max,
    space: source.options.attached ? 'local' : undefined,
    attributes: values.attributes,
    ...life.keys,
    ...place.keys,
    ...(moves && motionOf(source, heading(), values)),
    size: sizeOf(source, values),
    rotation: rotationOf(source, isAligned(source) ? heading() : undefined, values),
    color: colorOf(source, values),
    draw: await drawOf(source, values),
  };
  if (Object.keys(values.attributes).length === 0) delete emitter.attributes;
  // Leaves out the keys that are undefined.
  return JSON.parse(JSON.stringify(emitter)) as EmitterFile;
}

export async function convert(text: string, conversion: Conversion): Promise<EffectFile> {
  const emitters: EmitterFile[] = [];
  for (const source of readEmitters(text, conversion)) emitters.push(await emitterOf(source, conversion));
  return { version: FILE_VERSION, emitters };
}
