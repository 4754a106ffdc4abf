import { eastAsianWidth } from 'get-east-asian-width';

const REPLACEMENT = 0xfffd;
/** A terminal would obey these, give them no cell of their own, or fail to decode them. */
const NO_GLYPH = /[\p{Cc}\p{Cf}\p{Cs}\p{Mn}\p{Me}\p{Zl}\p{Zp}\u1160-\u11ff]/u;

const LOOK_ALIKES: readonly (readonly [RegExp, string])[] = [
  [/[\s\u2800]/, ' '],
  [/[·∙•…░]/, '.'],
  [/[‘’′°˚]/, "'"],
  [/[“”]/, '"'],
  [/[─━═–—]/, '-'],
  [/[│┃║]/, '|'],
  [/[\u2500-\u257f]/, '+'],
  [/▒/, ':'],
  [/[\u2580-\u259f■]/, '#'],
  [/[○●◦]/, 'o'],
  [/[▲△↑]/, '^'],
  [/≈/, '~'],
  [/\ufffd/, '?'],
];

/** Memoised, since computing an answer allocates a string. */
function memoized(fallback: (glyph: number) => number): (glyph: number) => number {
  const answers = new Map<number, number>();
  return (glyph) => {
    if (glyph >= 0x20 && glyph < 0x7f) return glyph | 0;
    let answer = answers.get(glyph);
    if (answer === undefined) answers.set(glyph, (answer = fallback(glyph)));
    return answer;
  };
}

/** The glyph, or U+FFFD in place of a control character or anything else that takes no cell. */
export const safeGlyph = /* @__PURE__ */ memoized((glyph) => {
  const isCodePoint = Number.isInteger(glyph) && glyph >= 0 && glyph <= 0x10ffff;
  return isCodePoint && !NO_GLYPH.test(String.fromCodePoint(glyph)) ? glyph : REPLACEMENT;
});

/** The ASCII glyph that looks most like this one: a letter loses its accent, and what is like nothing is `*`. */
export const asciiGlyph = /* @__PURE__ */ memoized((glyph) => {
  const text = String.fromCodePoint(safeGlyph(glyph));
  const lookAlike = LOOK_ALIKES.find(([pattern]) => pattern.test(text))?.[1];
  return (lookAlike ?? /^[!-~]/.exec(text.normalize('NFKD'))?.[0] ?? '*').charCodeAt(0);
});

/** No code point before the Hangul Jamo is wide. */
const FIRST_WIDE = 0x1100;

/** The columns that a terminal gives a glyph. One of ambiguous width counts as narrow. */
export function glyphWidth(codePoint: number): 1 | 2 {
  return codePoint < FIRST_WIDE ? 1 : eastAsianWidth(codePoint);
}
