// A user's minifier cannot shorten a property's name, as it cannot know who else reads it. We can know.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, normalize } from 'node:path';

const require = createRequire(import.meta.url);
// An `import` would first scan all of it for exports.
const ts = require('typescript');

/** The folders whose objects meet only each other, the public API and the browser. */
const PLAYER =
  /^src[\\/](runtime|backends|codegen|plan|loading|math|messages|render|cells|hosts[\\/]web)[\\/]/;
/** Folders that see the player's objects, and no object of a package or of a user's file. */
const NEIGHBOURS = /^src.(hosts.(adapter|react)|terminal|bake(?!.formats)|compiler.(ir|lower))[\\/]/;
/** Folders that also see the objects of a host, with the host's code. */
const HOSTS = [
  [
    /^src.hosts.(three|fiber)[\\/]/,
    ['core', 'module', 'webgpu'].map((part) => `three/build/three.${part}.js`),
  ],
  [/^src.hosts.pixi[\\/]/, ['pixi.js/dist/pixi.min.mjs']],
];
/** Their text is a shader's, whose words may come from the keys of an object. */
const SHADERS = /^src.(codegen|backends.web\w+)[\\/]/;
/** Roughly what every page fetches. Its names are made the shortest. */
const ALWAYS_FETCHED = /^src.(runtime(?!.children)|plan|backends.(gpu|webgl2))[\\/]/;
/** The browser calls these, but its typings do not list them. */
const ELEMENT_HOOK = /Callback$|^(observedAttributes|formAssociated|disabledFeatures)$/;
/** Types that no entry exports, but that are written to files. */
const STORED = join('src', 'plan', 'stored.ts');

const isInternal = (node) =>
  node.modifiers?.some(
    ({ kind }) => kind === ts.SyntaxKind.PrivateKeyword || kind === ts.SyntaxKind.ProtectedKeyword,
  ) || node.file.text.slice(node.pos, node.getStart(node.file)).includes('@internal');
const isMember = (node) => ts.isClassElement(node) || ts.isTypeElement(node);
const isExported = (node) => node.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword);
const isProperty = (node) => isMember(node) || (ts.isParameter(node) && node.modifiers);
const bindingsOf = (statement) =>
  statement.declarationList?.declarations ??
  statement.exportClause?.elements ??
  statement.importClause?.namedBindings?.elements ?? [statement];
const exportsOf = (file) =>
  file?.statements
    .filter((node) => isExported(node) || ts.isExportDeclaration(node))
    .flatMap(bindingsOf)
    .filter(({ name }) => name) ?? [];

function visitAll(node, visit) {
  visit(node);
  ts.forEachChild(node, (child) => visitAll(child, visit));
}

function parse(path) {
  const options = {
    languageVersion: ts.ScriptTarget.Latest,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
  };
  const file = ts.createSourceFile(path, readFileSync(path, 'utf8'), options);
  file.nodes = [];
  visitAll(file, (node) => file.nodes.push(Object.assign(node, { file })));
  return file;
}

/** Every member and parameter of JavaScript and the DOM. */
function platformNames() {
  const folder = dirname(require.resolve('typescript'));
  return readdirSync(folder)
    .filter((name) => /^lib\.(dom|es).*\.d\.ts$/.test(name))
    .flatMap((name) => readFileSync(join(folder, name), 'utf8').match(/^(?!\s*\/?\*).+/gm) ?? [])
    .flatMap((line) => line.match(/\w+(?=\??[:(<])/g) ?? []);
}

/** The members of all types that a user can reach. */
function publicNames(files, entries) {
  // TypeScript turns Windows' backslashes into slashes.
  const byPath = new Map(files.map((file) => [normalize(file.fileName), file]));
  const walked = new Set();
  const names = new Set();

  /** The declarations of a name that a file has or imports. */
  const resolve = (file, name) =>
    (file?.statements ?? []).flatMap((statement) =>
      bindingsOf(statement)
        .filter((node) => node.name?.text === name)
        .flatMap((node) => {
          const source = statement.moduleSpecifier?.text.replace(/\.js$/, '.ts');
          const original = (node.propertyName ?? node.name).text;
          if (source) return resolve(byPath.get(join(dirname(file.fileName), source)), original);
          return original === name ? node : resolve(file, original);
        }),
    );
  const follow = (file, name) => resolve(file, name).forEach(walk);
  /** What a class is generic over shows only if a public member has the type of a parameter. */
  const hidesParameters = (type) => {
    const parameters = type?.typeParameters?.map(({ name }) => name.text);
    return parameters && !type.file.nodes.some((node) => walked.has(node) && parameters.includes(node.text));
  };
  function walk(node) {
    if (walked.has(node)) return;
    walked.add(node);
    names.add(propertyOf(node));
    if (ts.isIdentifier(node)) follow(node.file, node.text);
    if (ts.isShorthandPropertyAssignment(node)) follow(node.file, node.name.text);
    if (ts.isExpressionWithTypeArguments(node)) return walk(node.expression);
    // An inferred type may come from a private member.
    if (ts.isPropertyAccessExpression(node))
      node.file.nodes
        .filter((other) => isProperty(other) && other.name?.text === node.name.text)
        .forEach(walk);
    // A body matters only where the type is inferred from it.
    const isTyped = node.type || ts.isConstructorDeclaration(node) || ts.isSetAccessor(node);
    ts.forEachChild(node, (child) => {
      if (child === node.name || (isTyped && (child === node.body || child === node.initializer))) return;
      if (ts.isClassLike(node) && ts.isTypeParameterDeclaration(child)) return;
      if (!isProperty(child) || !isInternal(child)) walk(child);
      else if (ts.isParameter(child) && child.type) walk(child.type);
      else if (ts.isConstructorDeclaration(child))
        child.parameters.filter((part) => part.modifiers && !isInternal(part)).forEach(walk);
    });
  }

  for (const path of [...entries, STORED]) {
    const file = byPath.get(path);
    for (const { name } of exportsOf(file)) follow(file, name.text);
  }
  for (const node of walked) {
    if (ts.isClassLike(node) && !hidesParameters(node)) node.typeParameters?.forEach(walk);
    if (
      ts.isExpressionWithTypeArguments(node) &&
      !hidesParameters(resolve(node.file, node.expression.text)[0])
    )
      node.typeArguments?.forEach(walk);
  }
  return names;
}

const standsAlone = ({ fileName, statements }) =>
  !fileName.endsWith('.node.ts') &&
  !statements.some(({ moduleSpecifier }) => /^[^.#]/.test(moduleSpecifier?.text ?? ''));

/** Gives a test of whether a property in a file may belong to an object that is not ours. */
function foreignNames() {
  const hosts = HOSTS.map(([folder, paths]) => {
    const code = paths
      .map((path) => readFileSync(new URL(`../../node_modules/${path}`, import.meta.url), 'utf8'))
      .join();
    return [folder, new Set(code.match(/(?<=\.)\w+|\w+(?=:)/g))];
  });
  return (file) => {
    const { fileName } = file;
    if ((PLAYER.test(fileName) || NEIGHBOURS.test(fileName)) && standsAlone(file)) return () => false;
    // The internals are also those of older versions.
    const names = !fileName.includes('internals') && hosts.find(([folder]) => folder.test(fileName))?.[1];
    return (name) => !names || names.has(name);
  };
}

/** The files whose exports may be read as properties: all that are named anywhere but in an import of names. */
function namespacesOf(files) {
  const paths = files.flatMap(({ fileName, nodes, statements }) => {
    const byName = statements
      .filter(({ importClause }) => importClause?.namedBindings?.elements)
      .map(({ moduleSpecifier }) => moduleSpecifier);
    return nodes
      .filter((node) => ts.isStringLiteral(node) && node.text.endsWith('.js') && !byName.includes(node))
      .map(({ text }) => join(dirname(fileName), text.replace(/js$/, 'ts')));
  });
  return new Set(paths);
}

/** Strings that only name a file, or a member of a type, as in `Device['name']`. */
const inertStrings = ({ nodes }) =>
  nodes.flatMap((node) => {
    const isPick = ts.isTypeReferenceNode(node) && /^(Pick|Omit)$/.test(node.typeName.text);
    const keys = isPick ? node.typeArguments[1] : node.indexType;
    return node.moduleSpecifier ?? (keys?.types ?? [keys]).flatMap((key) => key?.literal ?? []);
  });

/** The property that a node reads, writes or declares, if any. */
function propertyOf(node) {
  if (ts.isBindingElement(node)) return (node.propertyName ?? node.name).text;
  if (ts.isPropertyAccessExpression(node) || ts.isObjectLiteralElement(node) || isProperty(node))
    return node.name?.text;
}

const CAPITALS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** The letters that private members share. The rest go to the commonest names. */
const SHARED = CAPITALS.slice(0, 8);

/** Capitals first, so that none meets a property that a user has put on one of our objects. */
function* freshNames(taken) {
  const seconds = [...'etnriosalcudhfpmgbvwyxkjqz', ...CAPITALS];
  yield* CAPITALS.slice(SHARED.length);
  for (let names = CAPITALS; ;) {
    names = seconds.flatMap((next) => names.map((name) => name + next));
    yield* names.filter((name) => !taken.has(name));
  }
}

/** No other class's private member is ever on the same object, unless this class is the one that extends. */
const isPrivateToBase = (node, file) =>
  node.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.PrivateKeyword) &&
  !file.nodes.some(({ token }) => token === ts.SyntaxKind.ExtendsKeyword);

/**
 * A short name for each property that only our own code can see. That is one which a class or a type
 * of the player declares, and which is not
 * - a name of the platform, or of the types that `entries` export;
 * - a property that may be a host's, a package's or a user's file's;
 * - a string, or a word of a shader;
 * - an export that `import()` or `import *` gives as a property.
 * Private members get single letters, which every file uses again, since gzip likes what it has seen.
 */
export function shortNames(sources, entries) {
  const files = sources.map(parse);
  const kept = new Set([...platformNames(), ...publicNames(files, entries)]);
  const foreignTo = foreignNames();
  const namespaces = new Set([...entries, ...namespacesOf(files)]);
  const declared = new Set();
  const uses = new Map();
  /** For a name: the one file that has it, as nothing but a private member. */
  const owners = new Map();
  for (const file of files) {
    const isOwn = PLAYER.test(file.fileName) && standsAlone(file);
    const isForeign = foreignTo(file);
    const weight = ALWAYS_FETCHED.test(file.fileName) ? 100 : 1;
    if (namespaces.has(normalize(file.fileName))) for (const { name } of exportsOf(file)) kept.add(name.text);
    const inert = new Set(inertStrings(file));
    for (const node of file.nodes) {
      if ((ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) && !inert.has(node))
        for (const word of SHADERS.test(file.fileName) ? node.text.split(/\W+/) : [node.text]) kept.add(word);
      const name = propertyOf(node);
      if (!name) continue;
      const isShared =
        (uses.has(name) && owners.get(name) !== file) ||
        (ts.isObjectLiteralElementLike(node) && !ts.isClassElement(node)) ||
        (isProperty(node) && !isPrivateToBase(node, file));
      owners.set(name, isShared ? undefined : file);
      uses.set(name, (uses.get(name) ?? 0) + weight);
      if (isForeign(name)) kept.add(name);
      else if (isOwn && isProperty(node)) declared.add(name);
    }
  }
  const fresh = freshNames(new Set([...kept, ...uses.keys()]));
  const letters = new Map(files.map((file) => [file, [...SHARED]]));
  return Object.fromEntries(
    [...declared]
      .filter((name) => /^[a-z]\w{2,}$/.test(name) && !kept.has(name) && !ELEMENT_HOOK.test(name))
      .sort((a, b) => uses.get(b) - uses.get(a))
      .map((name) => [name, letters.get(owners.get(name))?.shift() ?? fresh.next().value]),
  );
}
