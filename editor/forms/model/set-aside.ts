// What an object held under each `type` that it has had, so that trying another type loses nothing.
import { formatPath, type Path } from 'iskra/tools';
import { opened } from '../../state.js';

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
