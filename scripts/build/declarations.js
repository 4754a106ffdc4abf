import { relative } from 'node:path';
import ts from 'typescript';

function fail(diagnostics) {
  const host = { getCanonicalFileName: String, getCurrentDirectory: process.cwd, getNewLine: () => '\n' };
  throw new Error(ts.formatDiagnostics(diagnostics, host));
}

/** The declaration files of the source, as [path, text]. Checking the types is left to `npm run typecheck`. */
export function declarations() {
  const { fileNames, options } = ts.getParsedCommandLineOfConfigFile(
    'tsconfig.json',
    { emitDeclarationOnly: true, noCheck: true },
    { ...ts.sys, onUnRecoverableConfigFileDiagnostic: (diagnostic) => fail([diagnostic]) },
  );
  const files = [];
  const { diagnostics } = ts
    .createProgram(fileNames, options)
    .emit(undefined, (path, text) => files.push([relative('.', path), text]));
  if (diagnostics.length > 0) fail(diagnostics);
  return files;
}
