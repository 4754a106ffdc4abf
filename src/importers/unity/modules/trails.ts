import type { Value } from '../../../compiler/modules/values/schema.js';
import type { DrawFile } from '../../../compiler/schema/draw.js';
import { clamp } from '../../../math/clamp.js';
import { tidy } from '../../shared/numbers.js';
import { product } from '../../shared/values.js';
import type { Fields } from '../files/fields.js';
import type { System } from '../system.js';
import { colorUseOf } from './appearance.js';
import { curveIn } from './min-max-curve.js';
import { colorProduct, gradientIn } from './min-max-gradient.js';
import { type Drawing, materialOf } from './renderer.js';

/** Unity adds a point for each step of distance. Here a trail has one for each step of time, within limits. */
const SEGMENTS = { perSecond: 20, fewest: 8, most: 32 };
/** A trail of the mean length passes for one that is within this share of it. */
const UNSEEN = 0.34;

/** Whether a particle cannot be seen as it dies, so that neither can a trail that takes after it. */
function fadesOut(module: Fields, { fields }: System): boolean {
  const [size, color] = [fields.module('SizeModule'), fields.module('ColorModule')];
  if (size && module.flag('sizeAffectsWidth', true) && curveIn(size, 'curve', 1).at(1) < 0.02) return true;
  const endsClear = (holder: Fields): boolean => {
    const keys = holder.child('maxGradient');
    return (
      holder.number('minMaxState') === 1 && keys.color(`key${keys.number('m_NumAlphaKeys', 2) - 1}`)[3] < 0.02
    );
  };
  const inherited = color && module.flag('inheritParticleColor', true) && endsClear(color.child('gradient'));
  return inherited || endsClear(module.child('colorOverLifetime'));
}

function trailKeysOf(module: Fields, system: System): DrawFile {
  const [share, life] = [curveIn(module, 'lifetime', 1), curveIn(system.main, 'startLifetime', 5)];
  const bySize = module.flag('sizeAffectsLifetime') ? curveIn(system.main, 'startSize', 1) : undefined;
  const [least, most] = (['least', 'most'] as const).map(
    (end) => share[end] * life[end] * (bySize?.[end] ?? 1),
  );
  // One that lasts as long as its particle reaches back to the birth, whatever the lifetime.
  const isWhole = share.least >= 1 && !bySize;
  if (!isWhole && most - least > UNSEEN * (most + least))
    module.lose('lifetime', 'approximated', 'all trails have the mean length');
  if (!module.flag('dieWithParticles', true) && !fadesOut(module, system))
    module.lose('dieWithParticles', 'dropped', 'a trail ends with its particle');
  const length = clamp((isWhole ? life.most : (least + most) / 2) / system.speed, 1 / 60, 60);
  const segments = clamp(Math.round(length * SEGMENTS.perSecond), SEGMENTS.fewest, SEGMENTS.most);
  return { type: 'trail', length, segments };
}

function ribbonKeysOf(module: Fields): DrawFile {
  if (module.number('ribbonCount', 1) > 1)
    module.lose('ribbonCount', 'dropped', 'one ribbon joins all the particles');
  if (module.flag('attachRibbonsToTransform'))
    module.lose('attachRibbonsToTransform', 'dropped', 'the ribbon starts at the newest particle');
  return { type: 'ribbon' };
}

export async function trailOf(module: Fields, system: System): Promise<Drawing> {
  const isRibbon = module.flag('mode');
  const material = await materialOf(system, 1);
  const use = colorUseOf(system);
  const width = curveIn(module, 'widthOverTrail', 1).value();
  const ratio = isRibbon ? 1 : module.number('ratio', 1);
  const shown: Value = ratio < 1 ? `step(random(0, 1), ${tidy(ratio)})` : 1;
  const size = product(shown, typeof width === 'number' ? width : 1);
  const textureMode = module.choice('textureMode', ['stretch', 'tile', 'distribute', 'repeat', 'static']);
  if (textureMode === 'repeat' || textureMode === 'static')
    module.lose('textureMode', 'approximated', 'the texture repeats once in a unit from the head');
  const isTiled = textureMode !== 'stretch' && textureMode !== 'distribute';
  const draw: DrawFile = {
    ...(isRibbon ? ribbonKeysOf(module) : trailKeysOf(module, system)),
    ...material.draw,
    size: size === 1 ? undefined : size,
    color: colorProduct(gradientIn(module, 'colorOverLifetime', use), material.tint),
    widthAlong: typeof width === 'number' ? undefined : width,
    colorAlong: colorProduct(gradientIn(module, 'colorOverTrail', use)),
    tileLength: isTiled ? 1 / (Math.abs(module.vector('textureScale', 1)[0]) || 1) : undefined,
  };
  return { draws: [draw], material };
}
