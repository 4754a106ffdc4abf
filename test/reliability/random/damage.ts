import fc from 'fast-check';

/** Text that only a damaged file holds. */
export const FOREIGN = 'x9Foreign';

const NUMBERS = [0, 1, -1, 2, 0.5, 3, 32, 0x9b, 1024, 2 ** 24, 2 ** 32, -1e30, 1e300];
const CONSTANTS = ['0', '1', '-1', '0.5', '2.5', '40', '1e30', '4294967295', 'NaN', 'Infinity', '-Infinity'];
const STRANGERS = [null, true, '', [], {}, [[]], { length: 1e9 }, `1.0); ${FOREIGN}(`, `*/\n${FOREIGN}`];

type Holder = Record<string | number, unknown>;
const isHolder = (value: unknown): value is Holder => typeof value === 'object' && value !== null;

/** Every place in `data`, by its path with no list positions, so that a rare key is hit as often as a program's code. */
function placesOf(data: object) {
  const places = new Map<string, [Holder, string][]>();
  const visit = (holder: Holder, path: string) => {
    for (const key of Object.keys(holder)) {
      const inner = `${path}.${key.replace(/\d+$/, '')}`;
      if (!places.get(inner)?.push([holder, key])) places.set(inner, [[holder, key]]);
      if (isHolder(holder[key])) visit(holder[key], inner);
    }
  };
  visit(data as Holder, '');
  return [...places];
}

const KINDS = [
  'alike',
  'alike',
  'alike',
  'nudge',
  'swap',
  'stranger',
  'remove',
  'constant',
  'constant',
] as const;
const choice = fc.noBias(fc.nat());

/** One edit, as a function that makes it in place and says what it did. */
export const edits = fc
  .tuple(fc.noBias(fc.constantFrom(...KINDS)), choice, choice, choice)
  .map(([kind, first, second, third]) => (data: object) => {
    const pick = <Entry>(entries: readonly Entry[], by = third) => entries[by % entries.length];
    // A program that gives any constant still decodes, and so tests the host.
    const all = placesOf(data);
    const outputs = all.filter(([path]) => path.includes('.outputs.'));
    const [path, places] = pick(kind === 'constant' && outputs.length ? outputs : all, first);
    const [holder, key] = pick(places, second);
    const old = holder[key];
    const values = {
      alike: () =>
        typeof old === 'boolean' ? !old : pick<unknown>(typeof old === 'number' ? NUMBERS : CONSTANTS),
      nudge: () => (typeof old === 'number' ? old + pick([-1, 1]) : `${JSON.stringify(old)}${FOREIGN}`),
      swap: () => structuredClone(pick(places)[0][pick(places)[1]]),
      stranger: () => structuredClone(pick(STRANGERS)),
      constant: () => pick(CONSTANTS),
      remove: () => undefined,
    };
    const value = values[kind]();
    if (kind !== 'remove') holder[key] = value;
    else if (Array.isArray(holder)) holder.splice(Number(key), 1);
    else delete holder[key];
    return `${path} (${key}) = ${JSON.stringify(value)?.slice(0, 60)}`;
  });
