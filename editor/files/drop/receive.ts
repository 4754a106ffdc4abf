// Files from the user's own disk, dropped on the page or picked in a dialog.
import {
  decodeText,
  isAssetName,
  isAtlasName,
  isEffectName,
  isForeignName,
  isSceneName,
  looksLikeEffect,
  verdictOn,
} from 'iskra/tools';
import { readData } from '../../document/tree.js';
import { opened } from '../../state.js';
import { toast } from '../../ui/index.js';
import { fillersAmong, holdMissing, isMeshPart, missingAssets, useAssets } from './use-assets.js';
import { type DroppedFiles, looseFiles, readDropped } from './dropped-files.js';
import { foreignInFolder, foreignInPage } from '../import/foreign.js';
import { fileNamesOf, isSameBytes } from '../assets/assets.js';
import { baseName, folderOf } from '../names.js';
import { hasEdits, openFile } from '../open-file.js';
import { openFromFolder, openImport, openNew } from '../open/open.js';
import { askForFile } from './pick-file-dialog.js';
import { findAssets, readWhole } from './read-assets.js';
import { isServed, readFile } from '../server.js';
import { inTurn } from '../tasks.js';
import { decodeFile } from '../text-format.js';

/** A browser does not tell where a file lies, so one with the name and the bytes of a file in the folder is that file. */
async function isInFolder(name: string, bytes: Uint8Array): Promise<boolean> {
  return isServed && isSameBytes(bytes, (await readFile(name).catch(() => {}))?.bytes);
}

async function openEffect(files: DroppedFiles, path: string): Promise<void> {
  const [name, folder, bytes] = [baseName(path), folderOf(path), await readWhole(files, path)];
  const baseline = decodeFile(bytes).text;
  const before = opened.peek();
  if (await isInFolder(name, bytes)) {
    await openFromFolder(name);
    if (openFile.peek().name === name && !hasEdits.peek()) await holdMissing(files, folder);
  } else
    await openNew(
      { name, bytes, baseline },
      await findAssets(fileNamesOf(readData(baseline)), files, folder),
    );
  const missing = opened.peek() === before ? [] : await missingAssets();
  if (missing.length > 0) toast(`This effect needs ${missing.join(', ')}. Drop that here too.`, 'warning');
}

/** Most scenes and prefabs of a project have no particles. */
const PARTICLES = /!u!198 |Particles(2D|3D)?"|"particleSystems"/;

/** Those of the paths that hold effects, with Iskra's own first. */
async function effectsAmong(files: DroppedFiles, paths: string[]): Promise<string[]> {
  const [own, foreign, plain]: string[][] = [[], [], []];
  for (const path of paths) {
    const bytes = await readDropped(files, path).catch(() => undefined);
    if (!bytes) continue;
    if (looksLikeEffect(bytes)) own.push(path);
    else if (verdictOn(bytes, path) === 'importable') {
      const isPlain = isSceneName(path) && !/package$/i.test(path) && !PARTICLES.test(decodeText(bytes).text);
      (isPlain ? plain : foreign).push(path);
    }
  }
  return own.length + foreign.length > 0 ? [...own, ...foreign] : plain;
}

async function receiveAll(files: DroppedFiles, imageFiles: readonly string[]): Promise<unknown> {
  const paths = [...files.keys()];
  const hasFolder = paths.length === 0 || paths.some((path) => path.includes('/'));
  const assets = paths.filter((path) => isAssetName(path) || isMeshPart(path) || imageFiles.includes(path));
  const texts = paths.filter((path) =>
    hasFolder ? isEffectName(path) || isForeignName(path) : !assets.includes(path) && !isAtlasName(path),
  );
  const assetFiles = new Map(assets.map((path) => [path, files.get(path)!]));
  if (texts.length === 0 && assets.length > 0) return useAssets(assetFiles, hasFolder);
  const effects = await effectsAmong(files, hasFolder ? texts.sort() : texts);
  // Where none is an effect, the importer says what the likeliest is, or which formats there are.
  let main: string | undefined =
    effects[0] ?? texts.find(isSceneName) ?? (hasFolder ? undefined : (texts[0] ?? paths[0]));
  if (!main) throw new Error('no file in it holds an effect');
  if (effects.length > 1 && (hasFolder || effects.some(isSceneName))) main = await askForFile(effects);
  else if (effects.length > 1) toast(`One effect opens at a time: ${main}.`, 'warning');
  if (!main) return;
  const bytes = (await readDropped(files, main))!;
  if (looksLikeEffect(bytes)) return openEffect(files, main);
  // The server knows a file's project, but not what was dropped with it.
  const isServers = paths.length === assets.length + 1 && !hasFolder && (await isInFolder(main, bytes));
  const foreign = isServers ? foreignInFolder(main) : foreignInPage(files, main);
  return openImport(foreign, undefined, (gaps) => fillersAmong(assetFiles, gaps, !hasFolder));
}

/** Opens an effect with the files that came with it, or takes an asset. `list` also looks into folders. */
export function receive(files: File[], list = async () => looseFiles(files)): void {
  if (files.length === 0) return;
  const what = files.length === 1 ? files[0].name : 'these files';
  const images = files.filter(({ type }) => type.startsWith('image/')).map(({ name }) => name);
  inTurn(`use ${what}`, async () => receiveAll(await list(), images));
}
