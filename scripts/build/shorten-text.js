// Two savings that no minifier can make, as it knows neither WebGL nor GLSL.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const ts = require('typescript');

const DOM = readFileSync(require.resolve('typescript/lib/lib.dom.d.ts'), 'utf8');
const GL_CONSTANTS = new Map(
  [...DOM.match(/^declare var WebGL2RenderingContext: [^]*?^\}/m)[0].matchAll(/readonly (\w+): (\w+);/g)].map(
    ([, name, value]) => [name, value],
  ),
);

/** `gl.TRIANGLES` becomes its number, which the standard fixes. */
const inlineEnums = (code) =>
  code.replace(/(?<![\w.])gl\.([A-Z]\w+)/g, (access, name) => GL_CONSTANTS.get(name) ?? access);

/** Not those at `+`, `-`, `<`, `>`, `&` or `|`, nor one before `=`, where two tokens could join, as in `a - -b`. */
const NEEDLESS_BLANK = /(?<=[,;{=?:]) | (?=[{}?:])|(?<=[\w)\]]) (?=[*/+-]?= )/g;
const PRODUCT = / ([*/]) /g;

/** Takes blanks out of the strings of a file that prints shaders. The lines stay, for a driver's messages. */
function squeezeShaders(code, path) {
  const file = ts.createSourceFile(path, code, ts.ScriptTarget.Latest);
  let result = '';
  let done = 0;
  (function visit(node) {
    // Messages are for people.
    if (ts.isThrowStatement(node)) return;
    if (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) {
      const start = node.getStart(file);
      // The first and last character may be a template's own `}` and `{`.
      const text = code.slice(start + 1, node.end - 1);
      result += code.slice(done, start + 1) + text.replace(NEEDLESS_BLANK, '').replace(PRODUCT, '$1');
      done = node.end - 1;
    }
    ts.forEachChild(node, visit);
  })(file);
  return result + code.slice(done);
}

export function shortenText(code, path) {
  if (/^dist[\\/]backends[\\/]webgl2[\\/]/.test(path)) return inlineEnums(code);
  return /^dist[\\/]codegen[\\/](shaders[\\/]|glsl\.js)/.test(path) ? squeezeShaders(code, path) : code;
}
