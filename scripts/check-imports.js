// Checks that each folder of src/ (or of the folder given) imports only the layers under it, and that
// Node's own modules stay out of the code that a browser loads.
import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { posix, relative, sep } from 'node:path';
import ts from 'typescript';
import { filesUnder } from './files-under.js';

/** What each folder may import, along with whatever those may import. */
const LAYERS = new Map([
  ['math', []],
  ['ir', ['math']],
  ['language', ['ir']],
  ['modules', ['language']],
  ['effect', ['modules']],
  ['compile', ['effect']],
  ['runtime', ['compile']],
  ['cells', ['runtime']],
  ['backends', ['runtime']],
  ['raster', ['runtime', 'cells']],
  ['terminal', ['raster']],
  ['images', []],
  ['importers', ['effect', 'images']],
  ['bake', ['terminal', 'images']],
  ['entries', ['backends', 'bake', 'importers']],
  ['hosts', ['entries']],
  ['cli', ['entries']],
]);

const folderOf = (file) => file.split('/')[0];
const reaches = (from, to) => from === to || LAYERS.get(from).some((below) => reaches(below, to));
const isNodeOnly = (file) => /^cli\/|\.node\.[jt]s$/.test(file);

/** The node that names a module, if this node imports one in any way, even for types alone. */
function specifierOf(node) {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return node.moduleSpecifier;
  if (ts.isImportTypeNode(node)) return node.argument.literal;
  if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword)
    return node.arguments[0];
}

/** The file that a specifier leads to, from the source root; undefined for another package. */
function targetOf(file, specifier) {
  if (specifier.startsWith('.')) return posix.join(posix.dirname(file), specifier);
  if (specifier === '#image-decoder') return 'images/decoder.js';
  if (/^#|^iskra(\/|$)/.test(specifier)) return `entries/${specifier}`;
}

function faultOf(file, specifier) {
  if (!ts.isStringLiteralLike(specifier)) {
    // The command line is the top layer and runs in Node alone, so it can break neither rule.
    // The decoder names its one package by a variable, to keep it out of bundles.
    const isExempt = folderOf(file) === 'cli' || file === 'images/decoder.node.ts';
    return isExempt ? undefined : 'an import must name its module in a plain string';
  }
  const target = targetOf(file, specifier.text);
  if (target && !reaches(folderOf(file), folderOf(target))) {
    return `${folderOf(file)}/ may not import ${folderOf(target)}/`;
  }
  const needsNode = target
    ? isNodeOnly(target)
    : specifier.text.startsWith('node:') || specifier.text === 'sharp' || isBuiltin(specifier.text);
  if (needsNode && !isNodeOnly(file)) return `${specifier.text} needs Node, and a browser may load this file`;
}

function faultsIn(path, file) {
  if (!LAYERS.has(folderOf(file))) return [`${path}: not in a folder that scripts/check-imports.js lists`];
  const source = ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest);
  const faults = [];
  const visit = (node) => {
    const specifier = specifierOf(node);
    const fault = specifier && faultOf(file, specifier);
    if (fault)
      faults.push(`${path}:${source.getLineAndCharacterOfPosition(specifier.end).line + 1}: ${fault}`);
    ts.forEachChild(node, visit);
  };
  visit(source);
  return faults;
}

const root = process.argv[2] ?? 'src';
const paths = filesUnder(root).filter((path) => /\.[cm]?[jt]sx?$/.test(path));
const faults = paths.flatMap((path) => faultsIn(path, relative(root, path).replaceAll(sep, '/')));
for (const fault of faults) console.error(fault);
console.log(`Imports: ${faults.length} wrong in ${paths.length} files`);
process.exitCode = faults.length > 0 ? 1 : 0;
