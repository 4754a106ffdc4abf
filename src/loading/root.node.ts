import { existsSync, readlinkSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join, parse, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const PROJECT_MARKS = ['.git', 'package.json', 'project.godot', 'Assets'];
/** As on Linux. */
const MAX_LINKS = 40;
export const LINK_LOOP = 'it is a loop of links';

const partsOf = (path: string): string[] =>
  path.slice(parse(path).root.length).split(sep === '/' ? '/' : /[\\/]/);

function targetOf(path: string): string | undefined {
  try {
    return readlinkSync(path);
  } catch {
    return undefined;
  }
}

/**
 * Where a path leads after every link, or `undefined` for a loop. Unlike `realpath` it goes on past what is
 * missing, so it follows a dangling link, and its result does not tell what exists. `visit` sees each place
 * on the way before it is looked at, and may throw.
 */
export function followLinks(path: string, visit?: (place: string) => void): string | undefined {
  let real = parse(path).root || process.cwd();
  const rest = partsOf(path).reverse();
  for (let links = 0; rest.length > 0;) {
    const next = join(real, rest.pop()!);
    visit?.(next);
    const target = targetOf(next);
    if (target === undefined) real = next;
    else if (++links > MAX_LINKS) return undefined;
    else {
      real = parse(target).root || real;
      rest.push(...partsOf(target).reverse());
    }
  }
  return real;
}

/** Both paths have had their links followed. A folder is inside itself. */
export function isInside(folder: string, path: string): boolean {
  const inner = relative(folder, path);
  return !isAbsolute(inner) && inner.split(sep, 1)[0] !== '..';
}

export function pathOfRoot(root: string | URL): string {
  if (typeof root !== 'string' && !(root instanceof URL))
    throw new TypeError(`the option "root" must be a path or a file URL, not ${root}`);
  return root instanceof URL || root.startsWith('file:') ? fileURLToPath(root) : root;
}

function namedRoot(root: string | URL): string {
  const path = pathOfRoot(root);
  if (!existsSync(path) || !statSync(path).isDirectory())
    throw new Error(`the root "${path}" is not a folder`);
  return followLinks(path)!;
}

function homeFolder(): string | undefined {
  try {
    return followLinks(homedir());
  } catch {
    // A container's user may have none.
    return undefined;
  }
}

/** The root of the effects in `folder`, with its links followed: the one that the user named, else their project. */
export function findRoot(folder: string, root?: string | URL): string {
  if (root !== undefined) return namedRoot(root);
  // An effect from a pipe, such as /dev/stdin, has no folder of its own.
  const start = followLinks(/^\/dev(\/fd)?\/?$/.test(folder) ? '.' : folder) ?? folder;
  const home = homeFolder();
  for (
    let above = start;
    above !== dirname(above) && !(home && isInside(above, home));
    above = dirname(above)
  )
    if (PROJECT_MARKS.some((mark) => existsSync(join(above, mark)))) return above;
  return start;
}

export class OutsideRootError extends Error {
  constructor(root: string) {
    super(`it leads outside the root, ${root}; --root, or the option "root", names another`);
  }
}

/**
 * Where a path leads. Throws if it leaves the root, in the same words whatever is there, and even if it comes
 * back: that would tell of a link outside. Only the way to the root and to the folders that the user `named` is open.
 */
export function confine(path: string, root: string, ...named: string[]): string {
  const open = new Set<string>();
  for (const folder of named) followLinks(folder, (place) => open.add(place));
  const real = followLinks(path, (place) => {
    if (!isInside(root, place) && !isInside(place, root) && !open.has(place))
      throw new OutsideRootError(root);
  });
  if (real === undefined) throw new Error(LINK_LOOP);
  if (!isInside(root, real)) throw new OutsideRootError(root);
  return real;
}
