import { printParseErrorCode, visit } from 'jsonc-parser';
import { DECIMAL_POINT, figure, quote } from '../../messages/wording.js';
import { decodeText, NOT_TEXT } from './decode-text.js';
import {
  EffectError,
  formatPath,
  MAX_FINDINGS,
  type EffectIssue,
  type Finding,
  type Path,
} from '../../messages/errors.js';
import { MAX_BLANK_RUN, MAX_EMITTERS, MAX_ESCAPES, MAX_FILE_DEPTH } from '../../plan/limits.js';
import { Tally } from '../schema/tally.js';
import { Lines } from './lines.js';

const SYNTAX_MESSAGES: Record<string, string> = {
  InvalidSymbol: 'expected a finite number, true, false, or a key or text in straight double quotes',
  InvalidNumberFormat: 'this is not a valid number',
  PropertyNameExpected: 'expected a key in double quotes',
  ValueExpected: 'expected a value',
  ColonExpected: 'expected ":"',
  CommaExpected: 'expected ","',
  CloseBraceExpected: 'expected "}"',
  CloseBracketExpected: 'expected "]"',
  EndOfFileExpected: 'expected the end of the file',
  UnexpectedEndOfComment: 'this comment is not closed',
  UnexpectedEndOfString: 'this text has no closing quote',
  UnexpectedEndOfNumber: 'this number is not finished',
  InvalidEscapeCharacter: 'a backslash in text must be doubled; in a path, write /',
  InvalidCharacter: 'a tab or another control character in text must be escaped',
};

const OPTIONS = { allowTrailingComma: true };
const TOO_MANY_BLANKS = new RegExp(`(?<![ \\t])[ \\t]{${MAX_BLANK_RUN + 1}}`);

interface Offsets {
  key?: number;
  value?: number;
  /** The value is written as it reads, so a place in an expression is a place in the file. */
  isVerbatim?: boolean;
  readonly inner: Map<string | number, Offsets>;
}

class AllFound extends Error {}

/** How many of these places the data has. */
function countPresent({ inner }: Offsets, data: unknown): number {
  let count = 1;
  for (const [key, place] of inner)
    if (Object.hasOwn(Object(data), key)) count += countPresent(place, (data as never)[key]);
  return count;
}

/** An effect file's text: JSON with comments and trailing commas, and the place of every key in it. */
export class SourceText {
  readonly data: unknown;
  /** Keys that are given twice, which would otherwise lose a value in silence. */
  readonly duplicates: EffectIssue[] = [];
  private readonly text: string;
  private readonly lines: Lines;

  constructor(
    contents: Uint8Array | string,
    private readonly file: string,
  ) {
    const { text, fault } = typeof contents === 'string' ? { text: contents } : decodeText(contents);
    this.text = text.trimEnd();
    this.lines = new Lines(text);
    if (text.slice(0, 2).includes('\0')) this.fail(0, [], NOT_TEXT);
    if (fault) this.fail(fault.offset, [], fault.message);
    if (!this.text) this.fail(0, [], 'the file is empty');
    const blanksAt = this.text.search(TOO_MANY_BLANKS);
    if (blanksAt >= 0)
      this.fail(blanksAt, [], `more blanks in a row than the limit of ${figure(MAX_BLANK_RUN)}`);
    for (let at = -2, count = 0; (at = text.indexOf('\\', at + 2)) >= 0;)
      if (++count > MAX_ESCAPES) this.fail(at, [], `more escapes than the limit of ${figure(MAX_ESCAPES)}`);
    this.data = this.parse();
  }

  /** A finding about a key that is absent gets the place of the object that lacks it. */
  locate(findings: readonly Finding[]): EffectIssue[] {
    const root: Offsets = { inner: new Map() };
    const trails = findings.map(({ path }) => {
      const trail = [root];
      for (const key of path) {
        const { inner } = trail[trail.length - 1];
        trail.push(inner.get(key) ?? { inner: new Map() });
        inner.set(key, trail[trail.length - 1]);
      }
      return trail;
    });
    this.findOffsets(root);
    const placed = findings.map(({ path, message, offset, inKey }, i) => {
      const { key, value = 0, isVerbatim } = trails[i].findLast((place) => place.value !== undefined) ?? root;
      const inExpression = isVerbatim && offset !== undefined ? offset + 1 : 0;
      return { at: (inKey ? key : undefined) ?? value + inExpression, path, message };
    });
    const issues = placed
      .sort((a, b) => a.at - b.at)
      .map(({ at, path, message }) => this.issueAt(at, path, message));
    return [...this.duplicates, ...issues].sort(
      (a, b) => Number(a.line) - Number(b.line) || Number(a.column) - Number(b.column),
    );
  }

  /** Fills in the offsets of `root` and of all within it. It reads no further than the last of them. */
  private findOffsets(root: Offsets): void {
    // Of a key that is given twice, the later one counts.
    let missing = this.duplicates.length ? Infinity : countPresent(root, this.data);
    const note = (path: Path, offsets: Partial<Offsets>): boolean => {
      const place = path.reduce<Offsets | undefined>((outer, key) => outer?.inner.get(key), root);
      // Returning false makes the parser skip the contents.
      if (!place) return false;
      Object.assign(place, offsets);
      if ('value' in offsets && --missing === 0) throw new AllFound();
      return true;
    };
    try {
      visit(
        this.text,
        {
          onObjectProperty: (name, key, _length, _line, _column, path) => note([...path(), name], { key }),
          onObjectBegin: (value, _length, _line, _column, path) => note(path(), { value }),
          onArrayBegin: (value, _length, _line, _column, path) => note(path(), { value }),
          // Without these two handlers the parser would never stop skipping.
          onObjectEnd() {},
          onArrayEnd() {},
          onLiteralValue: (literal, value, length, _line, _column, path) =>
            note(path(), { value, isVerbatim: String(literal).length === length - 2 }),
        },
        OPTIONS,
      );
    } catch (error) {
      if (!(error instanceof AllFound)) throw error;
    }
  }

  private parse(): unknown {
    const root: unknown[] = [];
    const open: object[] = [root];
    let key = '';
    const tally = new Tally();
    const put = (value: unknown, offset: number): void => {
      const owner = open[open.length - 1];
      const excess = tally.add(value, !Array.isArray(owner));
      if (excess) this.fail(offset, [], excess);
      if (Array.isArray(owner)) owner.push(value);
      else if (key !== '__proto__') (owner as Record<string, unknown>)[key] = value;
      // Defined, not assigned, so that it is a key like any other.
      else Object.defineProperty(owner, key, { value, enumerable: true, writable: true, configurable: true });
    };
    const begin = (container: object, offset: number): void => {
      if (open.length > MAX_FILE_DEPTH)
        this.fail(offset, [], `nested deeper than the limit of ${MAX_FILE_DEPTH}`);
      put(container, offset);
      const emitters = open.length === 3 && (root[0] as { emitters?: unknown }).emitters;
      if (Array.isArray(emitters) && emitters.length > MAX_EMITTERS * 16) {
        this.fail(offset, ['emitters'], `there are thousands of emitters; the limit is ${MAX_EMITTERS}`);
      }
      open.push(container);
    };
    visit(
      this.text,
      {
        onObjectBegin: (offset) => begin({}, offset),
        onArrayBegin: (offset) => begin([], offset),
        onObjectEnd: () => void open.pop(),
        onArrayEnd() {
          const list = open.pop() as unknown[];
          const owner = open[open.length - 1];
          // A list that has grown has room for 17, which would triple the memory of a list of points.
          if (list.length && Array.isArray(owner)) owner[owner.length - 1] = list.slice();
        },
        onLiteralValue: put,
        onObjectProperty: (name, offset, _length, _line, _column, path) => {
          key = name;
          if (!Object.hasOwn(open[open.length - 1], name)) return;
          this.duplicates.push(
            this.issueAt(offset, [...path(), name], `the key ${quote(name)} is given twice`),
          );
          if (this.duplicates.length >= MAX_FINDINGS) throw new EffectError(this.duplicates);
        },
        // What follows a syntax error cannot be trusted, so only the first is reported.
        onError: (code, offset, length) => {
          const token = this.text.slice(offset, offset + length).replace(/^"(.*)"$/s, '$1');
          const found = length ? `found ${quote(token)}` : 'the file ends here';
          const hint = /\d,\d/.test(this.text.slice(offset - 2, offset + 1)) ? `; ${DECIMAL_POINT}` : '';
          this.fail(
            offset,
            [],
            `not valid JSON: ${SYNTAX_MESSAGES[printParseErrorCode(code)] ?? 'unexpected text'}; ${found}${hint}`,
          );
        },
      },
      OPTIONS,
    );
    return root[0];
  }

  private fail(offset: number, path: Path, message: string): never {
    throw new EffectError([this.issueAt(offset, path, message)]);
  }

  private issueAt(offset: number, path: Path, message: string): EffectIssue {
    return { file: this.file, ...this.lines.placeOf(offset), path: formatPath(path), message };
  }
}
