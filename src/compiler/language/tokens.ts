import { Mistake, quote } from '../../messages/wording.js';

export interface Token {
  readonly kind: 'number' | 'color' | 'name' | 'symbol' | 'end';
  readonly text: string;
  readonly offset: number;
}

const TOKEN =
  /\s*(?:((?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)|(#\w*)|([\p{L}_][\p{L}\d_]*)|([<>=!]=|&&|\|\||[-+*/()<>?:,.!])|(\S)|$)/iuy;
const KINDS = ['number', 'color', 'name', 'symbol'] as const;

const HYPHEN = 'write a plain hyphen for minus';
const HINTS: Record<string, string> = {
  '%': 'write mod(a, b)',
  '^': 'write pow(a, b)',
  '=': 'write == to compare',
  '[': 'write a vector as vec3(x, y, z)',
  '−': HYPHEN,
  '–': HYPHEN,
  '—': HYPHEN,
};

export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  TOKEN.lastIndex = 0;
  for (;;) {
    const groups = (TOKEN.exec(text) as RegExpExecArray).slice(1);
    const group = groups.findIndex((match) => match !== undefined);
    if (group < 0) return [...tokens, { kind: 'end', text: '', offset: text.length }];
    const match = groups[group];
    const offset = TOKEN.lastIndex - match.length;
    if (group === KINDS.length) {
      throw new Mistake(`unexpected ${quote(match)}${match in HINTS ? `; ${HINTS[match]}` : ''}`, offset);
    }
    tokens.push({ kind: KINDS[group], text: match, offset });
  }
}
