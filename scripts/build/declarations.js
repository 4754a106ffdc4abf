import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

/** The last result. An install from a git URL builds twice in a row, and declarations are most of a build. */
const CACHE = join('node_modules', '.cache', 'iskra-declarations.json');

function fail(diagnostics) {
  const host = { getCanonicalFileName: String, getCurrentDirectory: process.cwd, getNewLine: () => '\n' };
  throw new Error(ts.formatDiagnostics(diagnostics, host));
}

const digestOf = (text = '') => createHash('sha256').update(text).digest('hex');

/** The cached files, if nothing that the compiler read for them has changed. */
function cached(settings) {
  try {
    const last = JSON.parse(readFileSync(CACHE, 'utf8'));
    const isSame = ([path, digest]) => digestOf(ts.sys.readFile(path)) === digest;
    return last.settings === settings && last.read.every(isSame) ? last.files : undefined;
  } catch {
    return undefined;
  }
}

function emit(fileNames, options) {
  const read = [];
  const host = ts.createCompilerHost(options);
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  host.readFile = (path) => {
    const text = ts.sys.readFile(path);
    read.push([path, digestOf(text)]);
    return text;
  };
  const files = [];
  const { diagnostics } = ts
    .createProgram(fileNames, options, host)
    .emit(undefined, (path, text) => files.push([relative('.', path), text]));
  if (diagnostics.length > 0) fail(diagnostics);
  return { read, files };
}

/** The declaration files of the source, as [path, text]. Checking the types is left to `npm run typecheck`. */
export function declarations() {
  const { fileNames, options } = ts.getParsedCommandLineOfConfigFile(
    'tsconfig.json',
    { emitDeclarationOnly: true, noCheck: true },
    { ...ts.sys, onUnRecoverableConfigFileDiagnostic: (diagnostic) => fail([diagnostic]) },
  );
  const ownTexts = [fileURLToPath(import.meta.url), 'package-lock.json'].map((path) => ts.sys.readFile(path));
  const settings = digestOf(JSON.stringify([ts.version, options, fileNames, ownTexts]));
  const known = cached(settings);
  if (known) return known;
  const { read, files } = emit(fileNames, options);
  mkdirSync(dirname(CACHE), { recursive: true });
  writeFileSync(CACHE, JSON.stringify({ settings, read, files }));
  return files;
}
