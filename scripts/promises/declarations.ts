import ts from 'typescript';
import type { Fact } from './snapshot.js';
import { TypeWalker } from './type-walker.js';

/** What the entries export. `entries` maps the name that a program imports to its declaration file. */
export function declaredFacts(
  program: ts.Program,
  entries: Record<string, string>,
  snapshot: string,
): Fact[] {
  const checker = program.getTypeChecker();
  const values: [path: string, type: ts.Type][] = [];
  const types: [path: string, type: ts.Type, name: string][] = [];

  for (const [entry, file] of Object.entries(entries)) {
    const source = program.getSourceFile(file);
    if (!source) throw new Error(`${file} is missing: run "npm run build"`);
    const module = checker.getSymbolAtLocation(source);
    for (const exported of module ? checker.getExportsOfModule(module) : []) {
      const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      const isTypeOnly = exported.declarations?.some(ts.isTypeOnlyExportDeclaration);
      if (symbol.flags & ts.SymbolFlags.Value && !isTypeOnly)
        values.push([`${entry} ${exported.name}`, checker.getTypeOfSymbol(symbol)]);
      if (symbol.flags & ts.SymbolFlags.Type)
        types.push([
          `${entry} type ${exported.name}`,
          checker.getDeclaredTypeOfSymbol(symbol),
          exported.name,
        ]);
    }
  }

  const walker = new TypeWalker(program, types, snapshot);
  for (const [path, type] of values) walker.value(path, type);
  for (const [, type] of types) walker.typeIfUnused(type);
  return walker.facts();
}
