import type { EmitterFile } from '../../../compiler/schema/emitter.js';
import { tidy } from '../../shared/numbers.js';
import { product } from '../../shared/values.js';
import type { Fields } from '../files/fields.js';
import { unlessAbsent } from '../files/project.js';
import { CLASS } from '../files/unity-file.js';
import type { System } from '../system.js';
import { sizeForMotion } from './appearance.js';
import { curveIn } from './min-max-curve.js';
import { type ColorFactor, colorProduct } from './min-max-gradient.js';

const POINT = 2;
/** Units. Matched farther off, a light would burn out what is near it. */
const MATCHED_WITHIN = 2;

/** The light that is copied is in the file, or a prefab of its own. */
function templateOf(module: Fields, { object, scene, name }: System): Promise<Fields | undefined> {
  const { project } = scene;
  const reference = module.reference('light');
  const read = async (): Promise<Fields | undefined> =>
    reference?.guid
      ? project.object(await project.pathOf(reference, 'light'), CLASS.light, reference.id)
      : object.follow(module.child('light'))?.fields(`${name}.Light`);
  return unlessAbsent(read, (why) => void module.lose('light', 'dropped', why));
}

/** `colors` are the factors of the particle's colour. */
export async function lightOf(
  system: System,
  colors: readonly ColorFactor[],
  isScriptable: boolean,
): Promise<EmitterFile['light']> {
  const module = system.fields.module('LightsModule');
  const ratio = module?.number('ratio') ?? 0;
  const template =
    module && ratio > 0 && module.number('maxLights', 20) > 0 && (await templateOf(module, system));
  if (!module || !template) return undefined;
  if (template.number('m_Type', POINT) !== POINT) module.lose('light', 'approximated', 'it shines all round');
  const [reach, factor] = [Math.abs(template.number('m_Range', 10)), curveIn(module, 'rangeCurve', 1)];
  const bySize = module.flag('range', true);
  const range = product(
    factor.value(reach / (bySize ? 1 : system.frame.scale)),
    bySize ? sizeForMotion(system) : 1,
  );
  // The built-in pipeline's light falls as 1 / (1 + 25 d² / range²), which a candela can match at one distance.
  const { scale } = system.frame;
  const usual =
    reach * Math.abs(factor.mean) * (bySize ? curveIn(system.main, 'startSize', 1).mean * scale : 1) || 1;
  const distance = Math.min(Math.abs(usual) / 5, MATCHED_WITHIN);
  const falloff = (isScriptable ? 1 : distance ** 2 / (1 + ((5 * distance) / usual) ** 2)) / scale ** 2;
  const intensity = product(
    curveIn(module, 'intensityCurve', 1).value(Math.PI * Math.abs(template.number('m_Intensity', 1))),
    falloff,
    ratio < 1 ? `step(random(0, 1), ${tidy(ratio)})` : 1,
  );
  const [takesColor, takesAlpha] = [module.flag('color', true), module.flag('intensity', true)];
  const own = [...template.color('m_Color').slice(0, 3), 1];
  const particle = takesColor || takesAlpha ? colorProduct(...colors) : undefined;
  const kept = [takesColor, takesColor, takesColor, takesAlpha].map(Number);
  const taken =
    particle &&
    (takesColor && takesAlpha ? particle : { add: [product(particle, kept), kept.map((x) => 1 - x)] });
  const tint = colorProduct(own);
  return { intensity, range, color: taken || tint ? product(taken, tint) : '#ffffff' };
}
