import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import type { PrecompiledFile } from '../loading/precompile-file.js';

/** How a module gets the full URL of a file that the bundler ships. */
export interface Asset {
  /** A module whose default export is the file's URL, which may be relative. */
  readonly from?: string;
  /** An expression: the full URL, or with `from`, what that one is relative to. */
  readonly url: string;
}

/** Bundlers take these for a query, a fragment, an escape or a loader. */
const UNSAFE_IN_A_REQUEST = /[?#%!]/;

type AssetOf = (path: string) => Asset | undefined;

async function assetFor(place: URL, assetOf: AssetOf): Promise<Asset> {
  if (place.protocol !== 'file:') return { url: JSON.stringify(place.href) };
  const path = fileURLToPath(place);
  const asset = UNSAFE_IN_A_REQUEST.test(path) ? undefined : assetOf(path);
  return asset ?? { url: `"data:application/octet-stream;base64,${await readFile(path, 'base64')}"` };
}

/** The code of a module whose default export is the compiled effect. */
export async function effectModule({ compiled, places }: PrecompiledFile, assetOf: AssetOf): Promise<string> {
  const imports: string[] = [];
  const paths: string[] = [];
  for (const [name, place] of places) {
    const { from, url } = await assetFor(place, assetOf);
    const variable = `texture${paths.length}`;
    if (from) imports.push(`import ${variable} from ${JSON.stringify(from)};\n`);
    paths.push(`[${JSON.stringify(name)}]: ${from ? `new URL(${variable}, ${url}).href` : url}`);
  }
  // As text, a minifier cannot reorder or respell what the checksum covers, and it parses faster too.
  const data = `/* @__PURE__ */ JSON.parse(${JSON.stringify(JSON.stringify(compiled))})`;
  return `${imports.join('')}export default ${paths.length ? `{ ...${data}, paths: { ${paths.join(', ')} } }` : data};\n`;
}
