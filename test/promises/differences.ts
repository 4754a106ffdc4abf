import type { Results } from '../../scripts/promises/results.js';

/** Far above the rounding of 32-bit floats over a second of steps, and far below what a changed meaning gives. */
const toleranceOf = (was: number) => 5e-4 + 1e-4 * Math.abs(was);

function differ(was: unknown, now: unknown, path: string): string[] {
  const fault = () => [`${path}: was ${JSON.stringify(was)}, is ${JSON.stringify(now)}`];
  if (typeof was === 'number' && typeof now === 'number')
    return Math.abs(now - was) <= (path.includes('.bytes') ? 1 : toleranceOf(was)) ? [] : fault();
  if (typeof was !== 'object' || !was) return was === now ? [] : fault();
  if (typeof now !== 'object' || !now) return fault();
  if (Array.isArray(was) && was.length !== (now as unknown[]).length) return fault();
  return Object.entries(was).flatMap(([key, value]) => differ(value, now[key], `${path}.${key}`));
}

/** Where results differ from those recorded. A field that is new is no difference, but a batch that is new is one. */
export function differences(recorded: Results, present: Results): string[] {
  const labels = new Set([...recorded.keys(), ...present.keys()]);
  return [...labels].flatMap((label) => differ(recorded.get(label), present.get(label), label));
}
