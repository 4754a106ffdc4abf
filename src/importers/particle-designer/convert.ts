import type { EffectFile } from '../../compiler/schema/effect.js';
import { quote } from '../../messages/wording.js';
import { FILE_VERSION } from '../../plan/limits.js';
import type { Conversion, FoundTexture } from '../conversion.js';
import { tidy } from '../shared/numbers.js';
import { blending } from './blend.js';
import { emission } from './emission.js';
import { color, rotation, size } from './look.js';
import { motion } from './motion.js';
import { RUNTIME_KEYS, RUNTIMES } from './runtimes.js';
import { Settings } from './settings.js';
import { SPELLINGS } from './spellings.js';
import { Attributes } from './values.js';

/** cocos2d's `positionType` for particles that move with their emitter. */
const GROUPED = 2;

export async function convert(
  text: string,
  conversion: Conversion,
  bytes: Uint8Array = new TextEncoder().encode(text),
): Promise<EffectFile> {
  const spelling = SPELLINGS.find((candidate) => candidate.recognises(text));
  if (!spelling) conversion.refuse('', 'this is not a Particle Designer plist, pex or JSON file');
  const player = conversion.runtime ?? spelling.runtime;
  if (!Object.hasOwn(RUNTIMES, player))
    conversion.refuse(
      '',
      `the runtime is one of ${Object.keys(RUNTIMES).join(', ')}, not ${quote(String(player))}`,
    );
  const runtime = RUNTIMES[player];
  const settings = new Settings(await spelling.read(text, conversion, bytes), conversion);
  settings.forget(...RUNTIME_KEYS.filter((key) => !runtime.keys.includes(key)));
  const attributes = new Attributes();

  const births = emission(settings, runtime);
  const { part, heading } = motion(settings, runtime, attributes);
  const { draw, leastAlpha } = blending(settings, runtime);
  const { texture, width, height } = await findTexture(settings, conversion);
  const turn = rotation(settings, attributes, heading);
  const look = {
    size: size(settings, runtime, attributes, runtime.drawsSquares && width !== height),
    ...(turn !== 0 && { rotation: turn }),
    color: color(settings, runtime, attributes, leastAlpha),
  };
  // In spite of its name, `absolutePosition` given at the start has Solar2D move the particles with their emitter.
  const follows = settings.number('positionType') === GROUPED || settings.number('absolutePosition') !== 0;
  const emitter = {
    name: 'particles',
    ...births,
    ...(follows && { space: 'local' as const }),
    ...(Object.keys(attributes.all).length > 0 && { attributes: attributes.all }),
    ...part,
    ...look,
    draw: { texture, ...draw },
  };
  const name = settings.text('configName');
  const [x, y] = ['x', 'y'].map((axis) => tidy(settings.number(`sourcePosition${axis}`)));
  settings.loseUnread();
  return {
    version: FILE_VERSION,
    ...(name && { name }),
    description: `From Particle Designer, where its source position was ${x}, ${y}.`,
    emitters: [emitter],
  };
}

function findTexture(settings: Settings, conversion: Conversion): Promise<FoundTexture> {
  const embedded = settings.text('textureImageData');
  const key = settings.keyOf(embedded ? 'textureImageData' : 'textureFileName');
  return conversion.texture({ key, name: settings.text('textureFileName'), embedded });
}
