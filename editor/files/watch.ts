import { computed, effect, signal } from '@preact/signals';
import { imagesChanged, usedImages } from './images.js';
import { openFile } from './open-file.js';
import { reconcile } from './save.js';
import { readFile, readSession, UnreachableError, watchFiles } from './server.js';
import { inTurn } from './tasks.js';

/** Some programs save by deleting or emptying a file, and then writing it. */
const SETTLING_MS = 200;

const boundName = computed(() => (openFile.value.isBound ? openFile.value.name : undefined));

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
  // With no file to read, this still finds out whether the server lives.
  if (!file.isBound) return void (await readSession());
  const disk = await (file.version ? readSettled : readFile)(file.name);
  if (disk?.version === file.version || (disk && disk.version === postponed)) return;
  if (!disk) openFile.value = { ...file, version: undefined, isGone: true };
  else if (!(await reconcile(disk))) postponed = disk.version;
}

function check(): void {
  inTurn(`follow ${openFile.peek().name} on disk`, () =>
    catchUp().catch((error) => {
      // A notice says so already.
      if (!(error instanceof UnreachableError)) throw error;
    }),
  );
}

/** Follows the open file, and its images, on disk. */
export function watchDisk(): void {
  // A browser allows a server six connections, so a hidden tab gives its own back.
  const isVisible = signal(!document.hidden);
  document.addEventListener('visibilitychange', () => {
    isVisible.value = !document.hidden;
    if (!document.hidden && usedImages.peek().length > 0) imagesChanged.value++;
  });
  effect(() => {
    if (!isVisible.value) return;
    const [effectName, images] = [boundName.value, usedImages.value.map((name) => name.replace(/^\.\//, ''))];
    return watchFiles(effectName ? [effectName, ...images] : images, (name) =>
      name === undefined || name === effectName ? check() : imagesChanged.value++,
    );
  });
}
