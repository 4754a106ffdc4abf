// An arrow function is shorter than a declaration, but no minifier makes the change, as it may not know when one is called.
import { createRequire } from 'node:module';

const ts = createRequire(import.meta.url)('typescript');

/** What an arrow function would mean in another way. */
const OWN_BINDINGS = /\b(this|arguments|new\.target)\b/;

/** The variables that a statement may read. */
function namesIn(node, names = new Set()) {
  if (ts.isIdentifier(node) && (node.parent.name !== node || ts.isShorthandPropertyAssignment(node.parent)))
    names.add(node.text);
  ts.forEachChild(node, (child) => void namesIn(child, names));
  return names;
}

/** The name of a statement that only defines a function, and so calls nothing as the module starts. */
function functionNameOf(statement) {
  if (ts.isFunctionDeclaration(statement)) return statement.name.text;
  const [{ name, initializer } = {}, other] = statement.declarationList?.declarations ?? [];
  return !other && initializer && ts.isArrowFunction(initializer) ? name.text : undefined;
}

/** The functions that an earlier statement can reach, which must stay hoisted. */
function hoistedIn(statements) {
  const functions = new Map(statements.map((statement) => [functionNameOf(statement), statement]));
  const seen = new Set();
  const hoisted = new Set();
  for (const statement of statements.filter((node) => !functionNameOf(node))) {
    const waiting = [...namesIn(statement)];
    for (const name of waiting) {
      const node = functions.get(name);
      if (!node || seen.has(node)) continue;
      seen.add(node);
      if (node.pos > statement.pos) hoisted.add(node);
      waiting.push(...namesIn(node));
    }
  }
  return hoisted;
}

/** A module that is in no circle of imports, with arrow functions in place of those declarations that allow it. */
export function withArrowFunctions(code) {
  const { statements } = ts.createSourceFile('module.js', code, ts.ScriptTarget.Latest, true);
  const hoisted = hoistedIn(statements);
  return statements.reduceRight((result, node) => {
    if (!ts.isFunctionDeclaration(node) || node.asteriskToken || hoisted.has(node)) return result;
    if (OWN_BINDINGS.test(node.getText())) return result;
    const parameters = code.slice(node.name.end, node.body.pos);
    const arrow = `${node.modifiers ? 'async ' : ''}${parameters} => ${node.body.getText()}`;
    return `${result.slice(0, node.getStart())}var ${node.name.text} = ${arrow};${result.slice(node.end)}`;
  }, code);
}
