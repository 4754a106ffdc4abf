// A user's minifier keeps `SPAN.origin` as a lookup, and a constant that another chunk reads as an export.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const ts = createRequire(import.meta.url)('typescript');

const NUMBER = /^const ([A-Z][A-Z\d_]+) = (\d[\de.-]{0,4});$/gm;
const TABLE = /^const ([A-Z][A-Z\d_]+) = \{([^{}]*)\};$/gm;
const COMMENT = /\/\*[^]*?\*\/|\/\/.*/g;
const IMPORT = /^import \{([^}]*)\} from "(\.[^"]*)";/gm;

/** A module's short numbers, and the entries of its tables of whole numbers, as [expression, number]. */
function constantsOf(code) {
  const numbers = [...code.matchAll(NUMBER)].map(([, name, value]) => [name, value]);
  const entries = [...code.matchAll(TABLE)].flatMap(([, name, body]) => {
    const pairs = body
      .replace(COMMENT, '')
      .split(',')
      .map((entry) => /^\s*(\w+): (\d+)\s*$/.exec(entry));
    return pairs.every(Boolean) ? pairs.map(([, key, value]) => [`${name}.${key}`, value]) : [];
  });
  return [...numbers, ...entries];
}

/** Those of its own, and those that it imports under their own names. */
function constantsIn(code, path, byPath) {
  const imported = [...code.matchAll(IMPORT)].flatMap(([, list, source]) => {
    const names = list.split(',').map((name) => name.trim());
    return (byPath.get(join(dirname(path), source)) ?? []).filter(([key]) =>
      names.includes(key.split('.')[0]),
    );
  });
  return new Map([...byPath.get(path), ...imported]);
}

function inline(code, path, constants) {
  const file = ts.createSourceFile(path, code, ts.ScriptTarget.Latest);
  let result = '';
  let done = 0;
  (function visit(node, parent) {
    if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return;
    const isName = ts.isIdentifier(node) || ts.isPropertyAccessExpression(node);
    const text = isName ? node.getText(file) : '';
    if (!constants.has(text)) return ts.forEachChild(node, (child) => void visit(child, node));
    if (parent.name === node || parent.propertyName === node) {
      if (parent.name === node && isLocal(parent))
        throw new Error(`${path}: a local ${text} hides a constant`);
      return;
    }
    // The comment is for whoever reads dist/. The brackets are for `MOST.toFixed()`.
    result += `${code.slice(done, node.getStart(file))}(/* ${text} */ ${constants.get(text)})`;
    done = node.end;
  })(file);
  return result + code.slice(done);

  /** esbuild starts a line with each `const` of the module itself. */
  function isLocal(node) {
    const declares = ts.isVariableDeclaration(node) || ts.isParameter(node) || ts.isBindingElement(node);
    return declares && !/(^|\n)const $/.test(code.slice(Math.max(0, node.pos - 6), node.pos + 1));
  }
}

/** The modules, as [path, text], with a number in place of each use of a numeric constant in capitals. */
export function inlineConstants(modules) {
  const byPath = new Map(modules.map(([path, code]) => [path, constantsOf(code)]));
  return modules.map(([path, code]) => {
    const constants = constantsIn(code, path, byPath);
    return [path, constants.size ? inline(code, path, constants) : code];
  });
}
