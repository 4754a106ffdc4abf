import { resolve } from 'node:path';
import ts from 'typescript';

/** The snapshot holds only the names of these packages' types, and reading them would be most of the cost. */
const PEER = /^(three|pixi\.js)(\/|$)/;

/** A module with an empty class for each name that an import asks for. */
function standInFor({ parent }: ts.StringLiteralLike): string {
  const names = new Set<string>();
  const visit = (node: ts.Node): void => {
    if (ts.isIdentifier(node)) names.add(node.text);
    ts.forEachChild(node, visit);
  };
  visit(ts.isLiteralTypeNode(parent) ? parent.parent : parent);
  return [...names].map((name) => `export declare class ${name}<A = 0, B = 0, C = 0> {}`).join('\n');
}

export function readDeclarations(paths: string[], lib = ['lib.es2023.d.ts', 'lib.dom.d.ts']): ts.Program {
  const options = { module: ts.ModuleKind.NodeNext, lib, types: [], strict: true };
  const standIns = new Map<string, string>();
  const host = ts.createCompilerHost(options);
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseNone;
  host.readFile = (path) => standIns.get(resolve(path)) ?? ts.sys.readFile(path);
  host.resolveModuleNameLiterals = (literals, importer) =>
    literals.map((literal) => {
      if (!PEER.test(literal.text))
        return ts.resolveModuleName(
          literal.text,
          importer,
          options,
          host,
          undefined,
          undefined,
          ts.ModuleKind.ESNext,
        );
      const resolvedFileName = resolve(`stand-in-${standIns.size}.d.ts`);
      standIns.set(resolvedFileName, standInFor(literal));
      return {
        resolvedModule: { resolvedFileName, extension: ts.Extension.Dts, isExternalLibraryImport: true },
      };
    });
  return ts.createProgram(paths, options, host);
}
