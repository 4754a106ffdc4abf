import type { EffectFile } from '../../compiler/schema/effect.js';
import { FILE_VERSION } from '../../plan/limits.js';
import type { Conversion } from '../conversion.js';
import { pictureOf } from './art.js';
import { readPoint } from './axes.js';
import { readBirths } from './births.js';
import { Field } from './field.js';
import { blendOf, colorOf, sizeOf } from './look.js';
import { motionOf } from './motion.js';
import { startOf } from './place.js';
import { readBehaviors } from './read-behaviors.js';
import { readOld } from './read-old.js';
import { readEase } from './read-track.js';
import type { Settings } from './settings.js';

function reportPlayback(config: Field, { place, art }: Settings): void {
  // An effect plays when it is spawned, and the host updates it.
  config.ignore('emit', 'autoUpdate');
  const chance = config.get('spawnChance');
  const takesTurns = art?.isOrdered || (place?.kind === 'burst' && place.spacing);
  if (takesTurns && chance.number(1) > 0 && chance.number(1) < 1)
    chance.lose(
      'approximated',
      'a birth that fails uses up its angle or texture, where Pixi gives it to the next',
    );
}

export async function convert(text: string, conversion: Conversion): Promise<EffectFile> {
  const config = Field.parse(text, conversion);
  const { keys, perWave } = readBirths(config);
  const [ease, behaviors] = [readEase(config.get('ease')), config.get('behaviors')];
  const settings = behaviors.exists ? readBehaviors(behaviors, ease) : readOld(config, ease);
  const start = startOf(settings.place, perWave);
  const motion = motionOf(settings, start, readPoint(config.get('pos')));
  const blend = blendOf(settings.blend);
  const picture = await pictureOf(settings.art, conversion);
  // Under the other blends the order does not show.
  const isAtBack = config.get('addAtBack').flag() && blend === 'alpha';
  reportPlayback(config, settings);
  config.reportUnread();
  return {
    version: FILE_VERSION,
    emitters: [
      {
        name: 'particles',
        ...keys,
        ...(start.shape && { shape: start.shape }),
        ...motion,
        attributes: { ...motion.attributes, ...picture.attributes },
        size: sizeOf(picture.width, settings.scale),
        color: colorOf(settings),
        draw: { ...picture.draw, blend, ...(isAtBack && { sort: 'newest' as const }) },
      },
    ],
  };
}
