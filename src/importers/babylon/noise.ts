import { clamp01 } from '../../math/clamp.js';
import { tidy } from '../shared/numbers.js';
import { amountOf } from './read.js';
import { FRAME_RATE, type System } from './system.js';
import { isZero, plus, textOf, times, type Vector } from './terms.js';

/** The mean square of one octave of Babylon's gradient noise. */
const OCTAVE_VARIANCE = 0.0448;
/** The part of that, in the first octave, which is common to the quarter of the texture that particles read. */
const COMMON_VARIANCE = 0.0326;
const MOST_OCTAVES = 32;
/** Radians that the noise's gradients turn in a frame, at an `animationSpeedFactor` of 1. */
const TURN = 0.01;

/**
 * A particle reads three texels, the same all its life, as its push along x, y and z. Each texel of a
 * `NoiseProceduralTexture` is a sine of time. Its phase comes from a hash that differs from one GPU to the next, so
 * sines of the same strength and frequency, with random phases, are as near as Babylon is to itself.
 */
export function noiseOf(system: System): Vector | undefined {
  const texture = system.get('noiseTexture');
  const strength = system.vector(system.get('noiseStrength'), [10, 10, 10]).map((x) => x * system.pace ** 2);
  if (!texture.exists || isZero(strength)) return undefined;
  if (texture.get('customType').text('') !== 'BABYLON.NoiseProceduralTexture')
    texture.lose('approximated', "a noise with no bias takes the place of this texture's pixels");
  const brightness = texture.get('brightness').number(0.5);
  const persistence = texture.get('persistence').number(0.8);
  const octaves = Math.min(MOST_OCTAVES, Math.floor(amountOf(texture.get('octaves'), 3)));
  if (octaves === 0 || brightness === 1) return times(strength, 2 * clamp01(brightness) - 1) as Vector;

  let variance = -COMMON_VARIANCE;
  for (let i = 0; i < octaves; i++) variance += OCTAVE_VARIANCE * Math.min(1e6, persistence ** (2 * i));
  const amplitudeOf = (part: number): number =>
    Number((2 * (1 - brightness) * Math.sqrt(2 * part)).toPrecision(3));
  const angle = times(tidy(TURN * FRAME_RATE * texture.get('animationSpeedFactor').number(1)), 'time');
  const phases = system.named('noisePhase', '2 * PI * vec3(random(0, 1), random(0, 1), random(0, 1))');
  const push = [
    times(amplitudeOf(variance), `sin(${textOf(angle)} + ${phases})`),
    times(amplitudeOf(COMMON_VARIANCE), `sin(${textOf(angle)})`),
    2 * brightness - 1,
  ].reduce(plus);
  return times(strength, `clamp(${textOf(push)}, -1, 1)`) as Vector;
}
