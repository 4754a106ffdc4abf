import { DECIMAL } from '../../../messages/not-a-number.js';

/** A constructor call, such as `Vector3(0, 1, 0)` or `ExtResource("1")`. */
export class Call {
  constructor(
    readonly name: string,
    readonly args: readonly Variant[],
  ) {}
}

export type Variant = null | boolean | number | string | Call | Variant[] | Dictionary;
export type Dictionary = Map<string, Variant>;

export class SyntaxFault extends Error {
  constructor(
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }
}

const MAX_DEPTH = 64;
const BLANK = /\s*/y;
const TOKEN = /[\w.+-]+/y;
const QUOTE_OR_ESCAPE = /["\\]/g;
const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', b: '\b', f: '\f' };
const WORDS = new Map<string, Variant>([
  ['true', true],
  ['false', false],
  ['null', null],
  ['nil', null],
  ['inf', Infinity],
  ['-inf', -Infinity],
  ['inf_neg', -Infinity],
  ['nan', NaN],
]);

/** The offset after the string whose opening quote is at `start`. */
export function endOfString(text: string, start: number): number {
  QUOTE_OR_ESCAPE.lastIndex = start + 1;
  while (QUOTE_OR_ESCAPE.test(text)) {
    if (text[QUOTE_OR_ESCAPE.lastIndex - 1] === '"') return QUOTE_OR_ESCAPE.lastIndex;
    QUOTE_OR_ESCAPE.lastIndex++;
  }
  throw new SyntaxFault('this string is never closed, so the file may be cut short', start);
}

const unescaped = (text: string): string =>
  text.replace(/\\(?:u([\da-f]{4})|(.))/gis, (_, code: string | undefined, letter: string) =>
    code ? String.fromCharCode(parseInt(code, 16)) : (ESCAPES[letter] ?? letter),
  );

/** Reads Godot's values from a place in a text. */
export class VariantReader {
  constructor(
    private readonly text: string,
    public at: number,
  ) {}

  /** The next character that is neither blank nor in a comment, or '' at the end. */
  peek(): string {
    for (;;) {
      const next = this.text.charAt(this.at);
      if (next > ' ' && next < '\x7f' && next !== ';') return next;
      BLANK.lastIndex = this.at;
      BLANK.test(this.text);
      this.at = BLANK.lastIndex;
      if (this.text[this.at] !== ';') return this.text.charAt(this.at);
      while (this.at < this.text.length && !'\r\n'.includes(this.text[this.at])) this.at++;
    }
  }

  take(sign: string): boolean {
    const isThere = this.peek() === sign;
    if (isThere) this.at++;
    return isThere;
  }

  expect(sign: string): void {
    if (!this.take(sign)) this.fail(`"${sign}"`);
  }

  fail(expected: string): never {
    const ending = this.peek() ? '' : ', but the file ends here, so it may be cut short';
    throw new SyntaxFault(`expected ${expected}${ending}`, this.at);
  }

  token(expected: string): string {
    this.peek();
    const start = (TOKEN.lastIndex = this.at);
    if (!TOKEN.test(this.text)) this.fail(expected);
    return this.text.slice(start, (this.at = TOKEN.lastIndex));
  }

  value(depth = 0): Variant {
    if (depth > MAX_DEPTH) throw new SyntaxFault(`values are nested more than ${MAX_DEPTH} deep`, this.at);
    // These mark a StringName and a NodePath.
    if (this.take('&') || this.take('^') || this.take('@') || this.peek() === '"') return this.string();
    if (this.take('[')) return this.list(']', depth);
    if (this.take('{')) return this.dictionary(depth);
    const start = this.at;
    const token = this.token('a value');
    if (DECIMAL.test(token)) return Number(token);
    if (WORDS.has(token)) return WORDS.get(token)!;
    const isTyped = (token === 'Array' || token === 'Dictionary') && this.take('[');
    if (isTyped) this.list(']', depth);
    if (this.take('(')) {
      const args = this.list(')', depth);
      return isTyped ? (args[0] ?? null) : new Call(token, args);
    }
    // A class, as in `Array[int]` or `Object(Node, …)`.
    if (depth > 0 && /^[a-z_]\w*$/i.test(token)) return token;
    throw new SyntaxFault('expected a value', start);
  }

  private string(): string {
    if (this.peek() !== '"') this.fail('a string');
    const start = this.at;
    this.at = endOfString(this.text, start);
    return unescaped(this.text.slice(start + 1, this.at - 1));
  }

  private list(close: string, depth: number): Variant[] {
    const values: Variant[] = [];
    while (!this.take(close)) {
      values.push(this.value(depth + 1));
      // `Object(…)` has pairs among its arguments.
      if (!this.take(',') && !this.take(':') && this.peek() !== close) this.fail(`"," or "${close}"`);
    }
    return values;
  }

  private dictionary(depth: number): Dictionary {
    const entries: Dictionary = new Map();
    while (!this.take('}')) {
      const key = this.value(depth + 1);
      this.expect(':');
      entries.set(typeof key === 'string' ? key : `#${entries.size}`, this.value(depth + 1));
      if (!this.take(',') && this.peek() !== '}') this.fail('"," or "}"');
    }
    return entries;
  }
}

/** Godot keeps its numbers as 32-bit floats. */
export const isFloat = (value: unknown): value is number =>
  typeof value === 'number' && Number.isFinite(Math.fround(value));

/** The numbers of a vector, a colour or a packed array. Undefined for any other value. */
export function numbersOf(value: Variant | undefined): readonly number[] | undefined {
  const list = value instanceof Call ? value.args : value;
  return Array.isArray(list) && list.every(isFloat) ? (list as number[]) : undefined;
}

/** Format 4 writes a byte array as base64, and the earlier ones as numbers. */
export function bytesOf(value: Variant | undefined): Uint8Array {
  const base64 = value instanceof Call ? value.args[0] : undefined;
  if (typeof base64 !== 'string') return Uint8Array.from(numbersOf(value) ?? []);
  try {
    return Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  } catch {
    return new Uint8Array();
  }
}
