import { basename } from 'node:path';
import { imagesOf } from '../../compiler/schema/images.js';
import { OutputNames } from '../../importers/textures/file-name.js';
import { fileOf } from '../../importers/textures/picture.js';
import { compileSource } from '../../loading/compile-source.js';
import { formatPath, type Path } from '../../messages/errors.js';
import { quote } from '../../messages/wording.js';
import { readOwnTextures } from '../own-textures.js';
import { note } from '../report.js';
import type { ImportedFile } from './import-file.js';

type Keys = Record<string | number, unknown>;

function setAt(effect: object, path: Path, value: string): void {
  const owner = path.slice(0, -1).reduce((keys, key) => (keys[key] ??= {}) as Keys, effect as Keys);
  owner[path[path.length - 1]] = value;
}

/** The import with the files of `--texture NAME=FILE` among its own, in place of the pictures that they name. */
export async function replaceTextures(
  imported: ImportedFile,
  flags: readonly string[],
  root?: string,
): Promise<ImportedFile> {
  const inputs = [...imported.inputs];
  const own = await readOwnTextures(flags, imported.effect, {
    root,
    note,
    onRead: (url) => inputs.push(url),
  });
  const effect = structuredClone(imported.effect);
  const uses = imagesOf(effect);
  const textures = Object.fromEntries(Object.entries(imported.textures).filter(([name]) => !own.has(name)));
  const pixels = { ...imported.loadOptions.textures };
  const names = new OutputNames();
  for (const [name, bytes] of Object.entries(textures)) names.add(name, name.replace(/^.*\./, ''), bytes);

  for (const [name, picture] of own) {
    const { bytes, extension } = fileOf(picture);
    const fileName = names.add(basename(picture.path), extension, bytes);
    textures[fileName] = bytes;
    pixels[fileName] = picture.pixels;
    for (const path of uses.get(name) ?? []) {
      if (path.at(-2) === 'material')
        throw new Error(`--texture: ${formatPath(path)} reads ${quote(name)} with no key to name a file in`);
      setAt(effect, path, fileName);
    }
  }
  const loadOptions = { ...imported.loadOptions, textures: pixels };
  // A picture may be too small for an atlas's frames, or too clear for a shape.
  await compileSource(effect, loadOptions);
  return { ...imported, effect, textures, loadOptions, inputs };
}
