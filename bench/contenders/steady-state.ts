import { FRAME, type Contender, type Sprite, type Workload } from './contender.js';
import { channelAt, fountain, sizeAt } from './fountain.js';

/** Enough for births and deaths to balance. */
export const FRAMES_TO_SETTLE = Math.ceil((fountain.lifetime.max + 0.25) / FRAME);

/** How common an age is among the living, up to a factor. */
export type AgeDensity = (age: number) => number;

const { min: shortest, max: longest } = fountain.lifetime;
const steadyBirths: AgeDensity = (age) => Math.min(1, (longest - age) / (longest - shortest));
/** Where each particle is born again as it dies, with the same lifetime: the short-lived are born more often. */
export const rebirths: AgeDensity = (age) => Math.log(longest / Math.max(age, shortest));

/** Plays until births and deaths balance, and returns the live count once it has passed the check. */
export function reachSteadyState(contender: Contender, workload: Workload): number {
  for (let frame = 0; frame < FRAMES_TO_SETTLE; frame++) contender.frame();
  return checkSteadyState(contender.sprites(), workload);
}

/** Returns the live count. Throws unless the sprites are, on average, what physics says of the fountain. */
export function checkSteadyState(
  sprites: Iterable<Sprite>,
  { alive, turbulent }: Workload,
  ages: AgeDensity = steadyBirths,
): number {
  let [count, height, size, alpha] = [0, 0, 0, 0];
  for (const sprite of sprites) {
    count++;
    height += sprite.y;
    size += sprite.size;
    alpha += sprite.alpha;
  }
  expectNear('live count', count, alive, 0.02 * alive);
  // In the steady state every stage of life is equally common.
  expectNear('mean size', size / count, meanOverUnit(sizeAt), 0.002);
  const meanAlpha = meanOverUnit((life) => channelAt(life, 3));
  expectNear('mean alpha', alpha / count, meanAlpha, 0.02);
  // Cones and integrators differ a little between engines, and noises a lot. Leaving out drag moves this by 1.
  // The second term is for chance, which matters with few particles.
  if (!turbulent) expectNear('mean height', height / count, meanHeight(ages), 0.3 + 10 / Math.sqrt(count));
  return count;
}

/** The exact solution for gravity with linear drag, averaged over the ages of the living. */
function meanHeight(ages: AgeDensity): number {
  const { lifetime, speed, halfAngle, gravity, drag } = fountain;
  const upward = ((speed.min + speed.max) / 2) * ((1 + Math.cos(halfAngle)) / 2);
  const terminal = gravity / drag;
  const height = (age: number) => terminal * age + ((upward - terminal) * -Math.expm1(-drag * age)) / drag;
  const overAges = (f: (age: number) => number) => meanOverUnit((u) => f(u * lifetime.max));
  return overAges((age) => height(age) * ages(age)) / overAges(ages);
}

function meanOverUnit(f: (u: number) => number, steps = 1000): number {
  let sum = 0;
  for (let step = 0; step < steps; step++) sum += f((step + 0.5) / steps);
  return sum / steps;
}

function expectNear(name: string, actual: number, expected: number, tolerance: number): void {
  if (Math.abs(actual - expected) <= tolerance) return;
  throw new Error(`the ${name} is ${actual}, where the fountain's is ${expected} ± ${tolerance}`);
}
