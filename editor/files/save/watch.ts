import { isImageName, isMeshName } from 'iskra/tools';
import { assetsChanged, usedAssets } from '../assets/assets.js';
import { openFile } from '../open-file.js';
import { assetStamps } from '../assets/read.js';
import { reconcile } from './save.js';
import { isUnreachable, readFile, readStamps, UnreachableError } from '../server.js';
import { inTurn } from '../tasks.js';

/** Some programs save by deleting or emptying a file, and then writing it. */
const SETTLING_MS = 200;

const POLL_MS = 300;

/** A conflict that the user has put off is not brought up again until a save. */
let postponed: string | undefined;

async function readSettled(name: string) {
  const disk = await readFile(name);
  if (disk?.bytes.length) return disk;
  await new Promise((resolve) => setTimeout(resolve, SETTLING_MS));
  return readFile(name);
}

async function catchUp(): Promise<void> {
  const file = openFile.peek();
  if (!file.isBound) return;
  const disk = await (file.version ? readSettled : readFile)(file.name);
  if (disk?.version === file.version || (disk && disk.version === postponed)) return;
  if (!disk) openFile.value = { ...file, version: undefined, isGone: true };
  else if (!(await reconcile(disk))) postponed = disk.version;
}

let lastStamp: string | undefined;

/** With no file to ask about, this still finds out whether the server lives. */
async function poll(): Promise<void> {
  const { name, isBound, version } = openFile.peek();
  const used = usedAssets.peek();
  // An image that the effect does not name was read for a thumbnail, unless a mesh names it.
  const hasMesh = used.some(isMeshName);
  const textures = [...assetStamps.keys()].filter(
    (texture) => hasMesh || !isImageName(texture) || used.includes(texture),
  );
  const [own, ...stamps] = await readStamps([name], textures);
  if (textures.some((texture, i) => assetStamps.get(texture) !== stamps[i])) {
    assetStamps.clear();
    assetsChanged.value++;
  }
  const stamp = JSON.stringify([name, version, own]);
  if (isBound && stamp !== lastStamp)
    await inTurn(`follow ${name} on disk`, () => catchUp().catch(unlessUnreachable));
  lastStamp = isUnreachable.peek() ? undefined : stamp;
}

/** A notice tells of that already. */
function unlessUnreachable(error: unknown): void {
  if (!(error instanceof UnreachableError)) throw error;
}

/** Follows the open file, and its assets, on disk. */
export async function watchDisk(): Promise<never> {
  for (;;) {
    if (!document.hidden) await poll().catch(() => {});
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}
