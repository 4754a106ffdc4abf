// What an object held under each `type` that it has had, so that trying another type loses nothing.
import { formatPath, type Path } from 'iskra/tools';
import { oneStep, setValue, valueAt } from '../../document/document.js';
import { opened } from '../../state.js';
import { writeKey } from './companions.js';
import type { ObjectField } from './field.js';

type Settings = Record<string, unknown>;

const places = new Map<string, { type: string; byType: Map<string, Settings> }>();

/** Sets aside the settings of the type `from`, and gives those that `to` had, if any. */
export function swapSettings(path: Path, from: string, to: string, settings: Settings): Settings | undefined {
  const place = `${opened.peek()} ${formatPath(path)}`;
  const last = places.get(place);
  // With another type than it was left with, another object has come to this place.
  const byType = last?.type === from ? last.byType : new Map<string, Settings>();
  places.set(place, { type: to, byType: byType.set(from, settings) });
  return byType.get(to);
}

/**
 * For an object some of whose keys are only for some types. Sets aside those that the new type does not take, and
 * brings back those that it had. With no `type`, the object gets the default one.
 */
export function setType(path: Path, { fields }: ObjectField, type: string | undefined): void {
  const typePath = [...path, 'type'];
  const [from, to] = [valueAt(typePath), type].map(
    (name) => (name ?? fields.get('type')?.fallback) as string,
  );
  const dependents = [...fields].filter(
    ([key, { onlyFor }]) => onlyFor && valueAt([...path, key]) !== undefined,
  );
  const settings = Object.fromEntries(dependents.map(([key]) => [key, valueAt([...path, key])]));
  oneStep(() => {
    for (const [key, { onlyFor }] of dependents)
      if (!onlyFor?.includes(to)) setValue([...path, key], undefined);
    for (const [key, value] of Object.entries(swapSettings(typePath, from, to, settings) ?? {}))
      if (!Object.hasOwn(settings, key)) setValue([...path, key], value);
    writeKey(typePath, type);
  });
}
