import { normalize, relative } from 'node:path';
import { build } from 'esbuild';
import { inlineConstants } from './inline-constants.js';
import { shortenText } from './shorten-text.js';

const DESCRIBED_CALL = /(?<![\w$]|function )described\(/g;
const DESCRIPTION = /(?<![\w$])described\(\s*(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`(?:[^`\\$]|\\.)*`)\s*,/g;

/** Empties the text of each `described('text', schema)`: the reference page needs it, and a game does not. */
function blankDescriptions(code, path) {
  if (code.match(DESCRIBED_CALL)?.length !== code.match(DESCRIPTION)?.length) {
    throw new Error(`${path}: the first argument of described() must be one plain string literal`);
  }
  return code.replace(DESCRIPTION, 'described("",');
}

const CLASS = /^(?:export )?class .*\{\n[^]*?^\}/gm;
const CONSTRUCTOR = /^ {2}constructor\([^]*?^ {2}\}/m;

/** Drops each bare `field;` that the constructor always assigns, as no minifier does. */
function dropAssignedFields(code, shortNames) {
  return code.replace(CLASS, (body) => {
    const assignments = CONSTRUCTOR.exec(body)?.[0] ?? '';
    return body.replace(/^ {2}(\w+);\n/gm, (line, name) =>
      // esbuild leaves the long name on the field of a parameter property.
      Object.hasOwn(shortNames, name) || assignments.includes(`\n    this.${name} = `) ? '' : line,
    );
  });
}

/**
 * One module for each source file, as [path, text], and the `graph` of their imports and exports.
 * `shortNames` renames properties.
 */
export async function transpile(sources, shortNames) {
  const { outputFiles, metafile } = await build({
    entryPoints: sources,
    outbase: 'src',
    outdir: 'dist',
    format: 'esm',
    target: 'es2022',
    charset: 'utf8',
    mangleProps: new RegExp(`^(${Object.keys(shortNames).join('|')})$`),
    mangleCache: shortNames,
    metafile: true,
    write: false,
  });
  const modules = outputFiles.map((file) => {
    const path = relative('.', file.path);
    return [path, shortenText(dropAssignedFields(blankDescriptions(file.text, path), shortNames), path)];
  });
  const graph = new Map(Object.entries(metafile.outputs).map(([path, links]) => [normalize(path), links]));
  return { modules: inlineConstants(modules), graph };
}
