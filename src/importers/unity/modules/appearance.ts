// A particle's size, rotation and colour, which several modules each have a part in.
import type { Value } from '../../../compiler/modules/values/schema.js';
import { clamp01 } from '../../../math/clamp.js';
import { DEGREES } from '../../../math/matrix.js';
import { product, sum } from '../../shared/values.js';
import type { Fields } from '../files/fields.js';
import type { System } from '../system.js';
import { curveIn } from './min-max-curve.js';
import {
  type ColorFactor,
  colorFactor,
  colorProduct,
  gradientIn,
  type GradientUse,
} from './min-max-gradient.js';
import { noiseAmount } from './noise.js';

/** A value of births by its name, so that several keys see the same draw. */
function named(system: System, name: string, value: Value): Value {
  if (typeof value === 'number') return value;
  system.attributes[name] ??= value;
  return name;
}

function startSizeOf(system: System, key: string): Value {
  const own = curveIn(system.main, key, 1).value(1, system.cycleLife);
  const parent = system.inherits('size') ? system.link?.parent : undefined;
  return product(own, parent?.inheritable.size);
}

/** How many numbers its size has. */
export function sidesOf({ main, fields, mode }: System): number {
  const isSeparate = ['SizeModule', 'SizeBySpeedModule'].some((name) =>
    fields.module(name)?.flag('separateAxes'),
  );
  return main.flag('size3D') || isSeparate ? (mode === 'mesh' ? 3 : 2) : 1;
}

/** Its width, for a key other than `size`. Call it before `sizeOf`. */
export function sizeForMotion(system: System): Value {
  const overLife = system.fields.module('SizeModule');
  return product(
    named(system, 'startSize', startSizeOf(system, 'startSize')),
    overLife && curveIn(overLife, 'curve', 1).value(),
  );
}

export function sizeOf(system: System): Value {
  const { main, fields } = system;
  const sides = sidesOf(system);
  const width = 'startSize' in system.attributes ? 'startSize' : startSizeOf(system, 'startSize');
  const start = main.flag('size3D')
    ? [width, ...['startSizeY', 'startSizeZ'].map((key) => startSizeOf(system, key))].slice(0, sides)
    : width;
  const factorOf = (module: Fields | undefined, over?: () => string): Value | undefined => {
    const along = (key: string): Value | undefined => module && curveIn(module, key, 1).value(1, over);
    return module?.flag('separateAxes')
      ? (['curve', 'y', 'z'].slice(0, sides).map(along) as Value[])
      : along('curve');
  };
  const bySpeed = fields.module('SizeBySpeedModule');
  return product(
    start,
    factorOf(fields.module('SizeModule')),
    factorOf(bySpeed, bySpeed && system.bySpeed(bySpeed)),
    sum(1, product(0.5, noiseAmount(system, 'sizeAmount'))),
  );
}

/** Degrees about x, y and z, each times its sign. */
export function rotationOf(system: System, signs: readonly number[]): Value[] {
  const { main, fields, speed } = system;
  const [overLife, bySpeed] = ['RotationModule', 'RotationBySpeedModule'].map((name) => fields.module(name));
  const flipped = clamp01(main.number('randomizeRotationDirection'));
  const sense = flipped % 1 ? { pick: [1, -1], weights: [1 - flipped, flipped] } : 1 - 2 * flipped;
  const hasForces =
    !curveIn(main, 'gravityModifier').isZero ||
    ['ForceModule', 'ClampVelocityModule'].some((name) => fields.module(name));
  if (bySpeed && hasForces && curveIn(bySpeed, 'curve').isCurve)
    bySpeed.lose('curve', 'approximated', 'a particle is turned as if it had always had its present speed');

  return ['X', 'Y', ''].map((axis, i) => {
    const factor = signs[i] * DEGREES;
    const spinOf = (module: Fields | undefined, over?: () => string): Value =>
      module && (!axis || module.flag('separateAxes'))
        ? curveIn(module, axis.toLowerCase() || 'curve').value(factor * speed, over)
        : 0;
    const start =
      axis && !main.flag('rotation3D')
        ? 0
        : curveIn(main, `startRotation${axis}`).value(factor, system.cycleLife);
    const spin = sum(spinOf(overLife), spinOf(bySpeed, bySpeed && system.bySpeed(bySpeed)));
    const own = sum(
      start,
      spin === 0 ? 0 : { integral: spin },
      axis ? 0 : noiseAmount(system, 'rotationAmount'),
    );
    return sum(product(own, sense), !axis && system.inherits('rotation') ? 'parent.rotation' : 0);
  });
}

/** Without `m_ApplyActiveColorSpace`, a linear project takes a particle's colours as linear light. */
export const colorUseOf = ({ scene, renderer }: System): GradientUse => ({
  isLinear: scene.settings.isLinear && !renderer.flag('m_ApplyActiveColorSpace'),
});

/** With `namesStart`, the colour at birth is the attribute `startColor`. */
export function colorsOf(system: System, namesStart: boolean): ColorFactor[] {
  const { main, fields, link } = system;
  const use = colorUseOf(system);
  const [overLife, bySpeed] = ['ColorModule', 'ColorBySpeedModule'].map((name) => fields.module(name));
  let start = [
    gradientIn(main, 'startColor', { ...use, over: system.cycleLife }),
    ...(link && system.inherits('color') ? [colorFactor(link.parent.inheritable.color)] : []),
  ];
  if (namesStart) start = [colorFactor(named(system, 'startColor', colorProduct(...start) ?? '#ffffff'))];
  return [
    ...start,
    ...(overLife ? [gradientIn(overLife, 'gradient', use)] : []),
    ...(bySpeed ? [gradientIn(bySpeed, 'gradient', { ...use, over: system.bySpeed(bySpeed) })] : []),
  ];
}
