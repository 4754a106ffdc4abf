import ts from 'typescript';
import { type Fact, linesOf, pathOf } from './snapshot.js';

/** A program gives what flows in, and is given what flows out. */
type Flow = 'in' | 'out';

interface Place {
  readonly path: string;
  readonly flow: Flow;
  readonly isOptional?: boolean;
  readonly remark?: string;
  /** The line of what holds this place, unless a program may pick another holder. */
  readonly holder?: string;
}

const reverse = (flow: Flow): Flow => (flow === 'in' ? 'out' : 'in');
const membersOf = (type: ts.Type) => (type.isUnion() ? type.types : [type]);
/** A union as it was written, with the named unions in it still whole. The compiler keeps that as `origin`. */
const partsOf = (union: ts.UnionType & { origin?: ts.Type }) =>
  (union.origin?.isUnion() ? union.origin : union).types;
const isStructured = (type: ts.Type) => !!(type.flags & ts.TypeFlags.StructuredType);
const isHidden = (node?: ts.Declaration) =>
  !!node && !!(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier);

/**
 * Spells types out as facts, one for each member of a union. An exported type goes by its name. Any other goes by
 * the way to it, as `webgl2(2).preserveState` does, so that renaming it changes nothing.
 */
export class TypeWalker {
  private readonly checker: ts.TypeChecker;
  private readonly found = new Map<string, Fact>();
  private readonly flows = new Map<ts.Type, Set<Flow>>();
  /** The snapshot's lines that name no exported type, by their paths. */
  private readonly recorded = new Map<string, string[]>();
  private readonly afterwards: (() => void)[] = [];

  constructor(
    private readonly program: ts.Program,
    private readonly exported: [path: string, type: ts.Type, name: string][],
    snapshot: string,
  ) {
    this.checker = program.getTypeChecker();
    const names = new Set(exported.map(([, , name]) => name));
    for (const line of linesOf(snapshot))
      if (!names.has(line.slice(line.indexOf(': ') + 2)))
        this.recorded.set(pathOf(line), [...(this.recorded.get(pathOf(line)) ?? []), line]);
  }

  facts(): Fact[] {
    for (const finish of this.afterwards) finish();
    return [...this.found.values()];
  }

  value(path: string, type: ts.Type): void {
    this.walk(type, { path, flow: 'out' }, []);
  }

  typeIfUnused(type: ts.Type): void {
    if (!this.flows.has(type)) this.define(type, 'out');
  }

  private define(type: ts.Type, flow: Flow): void {
    const flows = this.flows.get(type) ?? new Set();
    if (flows.has(flow)) return;
    this.flows.set(type, flows.add(flow));
    for (const [path, other] of this.exported) if (other === type) this.walk(type, { path, flow }, [], type);
  }

  private add({ path, flow, isOptional, remark, holder }: Place, what: string): string {
    const [line, opposite] = [isOptional, !isOptional].map((mark) => `${path}${mark ? '?' : ''}: ${what}`);
    const keeps = (flow === 'in') === !!isOptional ? opposite : undefined;
    const requiredBy = flow === 'in' && !isOptional ? holder : undefined;
    // What flows both ways is bound by the rules of both.
    const earlier = this.found.get(line) ?? { keeps, requiredBy };
    this.found.set(line, {
      line,
      remark,
      keeps: earlier.keeps && keeps,
      requiredBy: earlier.requiredBy ?? requiredBy,
    });
    return line;
  }

  private walk(type: ts.Type, place: Place, above: ts.Type[], defining?: ts.Type): void {
    const members = (of: ts.Type) =>
      membersOf(of).filter((one) => !(place.isOptional && one.flags & ts.TypeFlags.Undefined));
    const hasChoice = members(type).filter(isStructured).length > 1;
    const named: ts.Type[] = [];
    const visit = (part: ts.Type): void => {
      const name = part === defining ? undefined : this.nameOf(part);
      if (name) {
        this.add(place, name);
        named.push(part);
      } else if (part.isUnion()) {
        partsOf(part).forEach(visit);
      } else if (members(part).length > 0) {
        this.member(part, place, above, hasChoice);
      }
    };
    visit(type);

    for (const part of named.filter((one) => this.exported.some(([, other]) => other === one))) {
      this.define(part, place.flow);
      // A type that was spelt out before it had a public name stays so.
      this.afterwards.push(() => {
        if (this.recorded.get(place.path)?.some((line) => !this.found.has(line)))
          for (const one of members(part)) this.member(one, place, above, hasChoice);
      });
    }
  }

  private nameOf(type: ts.Type): string | undefined {
    if (!isStructured(type)) return undefined;
    const alias = type.aliasTypeArguments ? undefined : type.aliasSymbol;
    if (alias && this.isForeign(alias)) return alias.name;
    return this.exported.find(([, other]) => other === type)?.[2];
  }

  private member(type: ts.Type, place: Place, above: ts.Type[], hasChoice: boolean): void {
    const { checker } = this;
    // `any` promises nothing, so a true type may take its place.
    if (type.flags & ts.TypeFlags.Any) return;
    if (type.flags & ts.TypeFlags.BooleanLiteral) return void this.add(place, 'boolean');
    if (!isStructured(type)) return void this.add(place, checker.typeToString(type));
    if (above.includes(type)) return void this.add(place, 'recursive');

    const typeArguments = () => checker.getTypeArguments(type as ts.TypeReference);
    const inner = (suffix: string, of: ts.Type, more?: Partial<Place>) =>
      this.walk(of, { path: place.path + suffix, flow: place.flow, ...more }, [...above, type]);

    if (checker.isTupleType(type)) {
      this.add(place, `tuple of ${typeArguments().length}`);
      for (const element of typeArguments()) inner('[]', element);
    } else if (checker.isArrayType(type)) {
      this.add(place, 'array');
      inner('[]', typeArguments()[0]);
    } else if (
      type.symbol?.flags & (ts.SymbolFlags.Class | ts.SymbolFlags.Interface) &&
      this.isForeign(type.symbol)
    ) {
      this.add(place, type.symbol.name);
      if (/^(Promise|ArrayLike|(Async)?(Iterable|Generator)|(Readonly)?Set)$/.test(type.symbol.name))
        inner('[]', typeArguments()[0]);
      if (/^(Readonly)?Map$/.test(type.symbol.name)) inner('[]', typeArguments()[1]);
    } else {
      this.object(type, place, [...above, type], hasChoice);
    }
  }

  private object(type: ts.Type, place: Place, above: ts.Type[], hasChoice: boolean): void {
    const { checker } = this;
    const tag = hasChoice ? this.tagOf(type) : '';
    const kind = type.getConstructSignatures().length
      ? 'class'
      : type.getCallSignatures().length
        ? 'function'
        : 'object';
    const line = this.add(place, kind + tag);
    const holder = hasChoice && !tag ? undefined : line;
    const path = place.path + tag;
    // A program never makes the members of a class, even where it hands an instance back.
    const flow = type.symbol?.flags & ts.SymbolFlags.Class ? 'out' : place.flow;

    for (const base of type.isClassOrInterface() ? checker.getBaseTypes(type) : [])
      if (
        base.symbol?.flags & (ts.SymbolFlags.Class | ts.SymbolFlags.Interface) &&
        this.isForeign(base.symbol)
      )
        this.add(place, `extends ${base.symbol.name}`);
    for (const property of type.getProperties()) {
      const isOurs = !this.isForeign(property) && !/^(#|prototype$)/.test(property.name);
      if (!isOurs || isHidden(property.valueDeclaration)) continue;
      const isOptional = !!(property.flags & ts.SymbolFlags.Optional);
      const at = { path: `${path}.${checker.symbolToString(property)}`, flow, isOptional, holder };
      this.walk(checker.getTypeOfSymbol(property), at, above);
    }
    for (const index of checker.getIndexInfosOfType(type))
      this.walk(index.type, { path: `${path}[]`, flow }, above);

    const signatures = [...type.getCallSignatures(), ...type.getConstructSignatures()].filter(
      ({ declaration }) => !isHidden(declaration),
    );
    for (const signature of signatures)
      this.signature(signature, { path, flow, holder: signatures.length === 1 ? holder : undefined }, above);
  }

  private signature(signature: ts.Signature, { path, flow, holder }: Place, above: ts.Type[]): void {
    signature.parameters.forEach((parameter, i) => {
      const node = parameter.valueDeclaration as ts.ParameterDeclaration;
      const isOptional = !!(node.questionToken ?? node.dotDotDotToken);
      const remark = ts.isIdentifier(node.name) ? parameter.name : undefined;
      const at = { path: `${path}(${i + 1})`, flow: reverse(flow), isOptional, remark, holder };
      this.walk(this.checker.getTypeOfSymbol(parameter), at, above);
    });
    const result = signature.getReturnType();
    if (!(result.flags & ts.TypeFlags.Void)) this.walk(result, { path: `${path}()`, flow }, above);
  }

  /** `<box>` for the member of a union whose `type` is `'box'`. */
  private tagOf(type: ts.Type): string {
    const property = type.getProperty('type') ?? type.getProperty('kind');
    const value = property && this.checker.getTypeOfSymbol(property).getNonNullableType();
    return value?.isStringLiteral() ? `<${value.value}>` : '';
  }

  private isForeign({ declarations }: ts.Symbol): boolean {
    return !!declarations?.some((node) => {
      const file = node.getSourceFile();
      return (
        this.program.isSourceFileDefaultLibrary(file) || this.program.isSourceFileFromExternalLibrary(file)
      );
    });
  }
}
