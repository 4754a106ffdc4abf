import { isAbsolute, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

/** How a file in `folder` names a place. */
export function pathFrom(folder: string, place: URL): string {
  if (place.protocol !== 'file:') return place.href;
  const path = relative(folder, fileURLToPath(place));
  // On Windows no relative path leads to another drive.
  if (isAbsolute(path)) return place.href;
  // Before a colon, a name would be taken for a URL's scheme.
  return (path.includes(':') ? './' : '') + path.replaceAll(sep, '/');
}
