import { parseHexColor } from '../../math/color.js';
import { tokenize, type Token } from './tokens.js';
import { DECIMAL_POINT, figure, Mistake, quote } from '../../messages/wording.js';

export const MAX_EXPRESSION_LENGTH = 4096;
const MAX_EXPRESSION_DEPTH = 64;

/** Runs of operators and of swizzles are flat lists, so the tree is only as deep as the text is nested. */
export type Syntax = { readonly token: Token } & (
  | { readonly kind: 'constant'; readonly value: readonly number[] }
  | { readonly kind: 'name' }
  | { readonly kind: 'call'; readonly operands: readonly Syntax[] }
  | { readonly kind: 'unary'; readonly operand: Syntax }
  | { readonly kind: 'swizzles'; readonly operand: Syntax; readonly swizzles: readonly Token[] }
  | { readonly kind: 'chain'; readonly first: Syntax; readonly rest: readonly [Token, Syntax][] }
  | { readonly kind: 'choice'; readonly condition: Syntax; readonly yes: Syntax; readonly no: Syntax }
);

/** From the loosest to the tightest. */
const PRECEDENCE = [['||'], ['&&'], ['==', '!='], ['<', '<=', '>', '>='], ['+', '-'], ['*', '/']];

class Parser {
  private at = 0;
  private depth = 0;

  constructor(private readonly tokens: readonly Token[]) {}

  whole(): Syntax {
    const syntax = this.choice();
    if (this.next.kind !== 'end') this.fail('an operator');
    return syntax;
  }

  private get next(): Token {
    return this.tokens[this.at];
  }

  private take(...symbols: string[]): Token | undefined {
    return symbols.includes(this.next.text) ? this.tokens[this.at++] : undefined;
  }

  private expect(symbol: string): void {
    if (!this.take(symbol)) this.fail(quote(symbol));
  }

  private fail(wanted: string): never {
    const { kind, text, offset } = this.next;
    const found = kind === 'end' ? 'the expression ends' : `found ${quote(text)}`;
    const isDecimalComma = text === ',' && this.depth === 0 && this.tokens[this.at - 1]?.kind === 'number';
    const hint = isDecimalComma ? `; ${DECIMAL_POINT}, and a vector as vec3(x, y, z)` : '';
    throw new Mistake(`expected ${wanted}, but ${found}${hint}`, offset);
  }

  private nested(parse = (): Syntax => this.choice()): Syntax {
    if (++this.depth > MAX_EXPRESSION_DEPTH) {
      throw new Mistake(
        `the expression is nested deeper than the limit of ${MAX_EXPRESSION_DEPTH}`,
        this.next.offset,
      );
    }
    const syntax = parse();
    this.depth--;
    return syntax;
  }

  private choice(): Syntax {
    const condition = this.chain(0);
    const token = this.take('?');
    if (!token) return condition;
    const yes = this.nested();
    this.expect(':');
    return { kind: 'choice', token, condition, yes, no: this.nested() };
  }

  private chain(level: number): Syntax {
    if (level === PRECEDENCE.length) return this.unary();
    const first = this.chain(level + 1);
    const rest: [Token, Syntax][] = [];
    for (let operator; (operator = this.take(...PRECEDENCE[level]));)
      rest.push([operator, this.chain(level + 1)]);
    return rest.length ? { kind: 'chain', token: first.token, first, rest } : first;
  }

  private unary(): Syntax {
    const token = this.take('-', '+', '!');
    if (token) return { kind: 'unary', token, operand: this.nested(() => this.unary()) };
    const operand = this.primary();
    const swizzles: Token[] = [];
    while (this.take('.')) {
      if (this.next.kind !== 'name') this.fail('components such as x or rgb');
      swizzles.push(this.tokens[this.at++]);
    }
    return swizzles.length ? { kind: 'swizzles', token: operand.token, operand, swizzles } : operand;
  }

  private primary(): Syntax {
    if (this.take('(')) {
      const inner = this.nested();
      this.expect(')');
      return inner;
    }
    const token = this.next;
    if (token.kind === 'symbol' || token.kind === 'end') this.fail('a value');
    this.at++;
    if (token.kind !== 'name') return { kind: 'constant', token, value: constantOf(token) };
    if (!this.take('(')) return { kind: 'name', token };
    const operands: Syntax[] = [];
    if (!this.take(')')) {
      do operands.push(this.nested());
      while (this.take(','));
      this.expect(')');
    }
    return { kind: 'call', token, operands };
  }
}

function constantOf({ kind, text, offset }: Token): readonly number[] {
  if (kind === 'number') {
    if (Number.isFinite(Math.fround(+text))) return [+text];
    throw new Mistake(`${quote(text)} is too large for a 32-bit float`, offset);
  }
  const color = parseHexColor(text);
  if (color) return color;
  throw new Mistake(`${quote(text)} is not a colour; write #rgb, #rgba, #rrggbb or #rrggbbaa`, offset);
}

/** Cached, since a key is lowered several times. A force, for example, is lowered for the birth and for the step. */
const parsed = new Map<string, Syntax>();
const REMEMBERED = 256;

export function parseExpression(text: string): Syntax {
  if (text.length > MAX_EXPRESSION_LENGTH) {
    const limit = figure(MAX_EXPRESSION_LENGTH);
    throw new Mistake(`the expression has ${figure(text.length)} characters; the limit is ${limit}`);
  }
  if (parsed.size >= REMEMBERED) parsed.clear();
  const syntax = parsed.get(text) ?? new Parser(tokenize(text)).whole();
  parsed.set(text, syntax);
  return syntax;
}
