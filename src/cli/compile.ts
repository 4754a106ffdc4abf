import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readResource } from '../loading/files.js';
import {
  type GivenTextures,
  type PrecompiledFile,
  precompileFile,
  readSamples,
} from '../loading/precompile-file.js';
import { precompile } from '../loading/precompile.js';
import { findRoot, followLinks, isInside } from '../loading/root.node.js';
import { printable, quote } from '../messages/wording.js';
import { FIELD_PREFIX } from '../plan/fields.js';
import { MAX_FILE_BYTES } from '../plan/limits.js';
import { MODEL_PREFIX } from '../plan/models.js';
import type { AccessFlags } from './options/access.js';
import { reportLosses } from './import/report-losses.js';
import { checkNonePicked, importInstead } from './load-any.js';
import { note, reportWarnings } from './report.js';
import { effectPath } from './stage.js';
import type { TextureFlags } from './options/texture.js';
import { checkDestination } from './write/destination.js';
import { writeOutput } from './write/output.js';
import { pathFrom } from './write/reference.js';

interface CompileFlags extends AccessFlags, TextureFlags {
  output: string;
  given?: GivenTextures;
}

const dataUriOf = (bytes: Uint8Array): string =>
  `data:application/octet-stream;base64,${Buffer.from(bytes).toString('base64')}`;

/** The files of `--texture`. They may lie where no effect could read them, so they travel inside the output. */
async function ownPaths(
  effect: unknown,
  { texture, root, given = {}, onRead }: CompileFlags & { onRead(file: URL): void },
): Promise<Record<string, string>> {
  if (!texture) return {};
  const { readOwnTextures } = await import('./own-textures.js');
  const { fileOf } = await import('../importers/textures/picture.js');
  const own = await readOwnTextures(texture, effect, { root, onRead, note });
  const twice = Object.keys(given).find((name) => own.has(name));
  if (twice) throw new Error(`both --texture and --given name ${quote(twice)}; leave one out`);
  return Object.fromEntries([...own].map(([name, picture]) => [name, dataUriOf(fileOf(picture).bytes)]));
}

/** Compiles an effect file, or else imports it. It adds each file that it reads to `inputs`. */
async function precompileAny(argument: string, flags: CompileFlags, inputs: URL[]): Promise<PrecompiledFile> {
  const path = effectPath(argument);
  const options = { ...flags, onRead: (file: URL) => inputs.push(file) };
  try {
    checkNonePicked(path, flags.effect);
    return await precompileFile(path, { ...options, pathsFor: (effect) => ownPaths(effect, options) });
  } catch (mistake) {
    const imported = await importInstead(path, flags, mistake);
    reportLosses(argument, imported);
    inputs.push(...imported.inputs);
    const files = { ...imported.textures, ...imported.meshes };
    const paths = await ownPaths(imported.effect, options);
    const places = new Map<string, URL>();
    // An import's files may have been converted, or unpacked from the source, so they travel inside the output.
    const readTexture = async (file: string, name: string): Promise<Uint8Array> => {
      const bytes = files[file] ?? (await readResource(file, {}));
      places.set(name, new URL(dataUriOf(bytes)));
      return bytes;
    };
    const made = await precompile(imported.effect, {
      textures: await readSamples(options),
      paths,
      readTexture,
    });
    return { ...made, places: new Map([...places].sort(([a], [b]) => (a < b ? -1 : 1))) };
  }
}

/** A file as its author named it. A mesh has a prefix in `paths`, and its own files follow it after a bar. */
const authorsName = (name: string): string =>
  MODEL_PREFIX.test(name)
    ? name.replace(MODEL_PREFIX, '').replace(/^.*\|/, '')
    : name.replace(FIELD_PREFIX, '');

function noteUnreachable(output: string, root: string, places: PrecompiledFile['places']): void {
  for (const [name, place] of places) {
    if (place.protocol !== 'file:' || isInside(root, followLinks(fileURLToPath(place)) ?? root)) continue;
    note(
      `the ${name !== authorsName(name) ? 'file' : 'texture'} ${quote(authorsName(name))} lies outside the root of ${output}, ${root}; ` +
        'to load that from disk, name a root that holds both with --root, or the option "root"',
    );
  }
}

export async function compile(argument: string, flags: CompileFlags): Promise<void> {
  const { output } = flags;
  const inputs: URL[] = [];
  const { compiled, warnings, places } = await precompileAny(argument, flags, inputs);
  reportWarnings(argument, warnings);

  const { isStream } = checkDestination(output, { inputs });
  const folder = isStream ? process.cwd() : dirname(resolve(output));
  const paths = [...places]
    .map(([name, place]) => [name, pathFrom(folder, place)])
    .filter(([name, path]) => name !== path);
  const contents = { ...compiled, ...(paths.length > 0 && { paths: Object.fromEntries(paths) }) };
  const text = `${JSON.stringify(contents)}\n`;
  if (Buffer.byteLength(text) > MAX_FILE_BYTES)
    throw new Error(
      `with its images inside, ${output} would pass the limit of ${MAX_FILE_BYTES / 2 ** 20} MB for an effect; use smaller ones`,
    );
  await writeOutput(output, text, { inputs });
  noteUnreachable(output, findRoot(folder), places);
  const above = new Map(
    paths.filter(([, path]) => path.startsWith('../')).map(([name, path]) => [path, name]),
  );
  for (const [path, name] of above)
    note(
      `${output} finds ${quote(authorsName(name))} at ${quote(path)}, outside its own folder: deploy that too`,
    );
  if (!isStream && output !== '/dev/stdout') console.log(`Wrote ${printable(output)}`);
}
