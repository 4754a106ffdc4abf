import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { tags } from '@lezer/highlight';

/** JSON with comments. */
const jsonc = StreamLanguage.define({
  name: 'jsonc',
  startState: () => ({ depth: 0, isInComment: false }),
  token(stream, state) {
    if (state.isInComment || stream.match('/*')) {
      state.isInComment = !stream.match(/.*?\*\//);
      if (state.isInComment) stream.skipToEnd();
      return 'comment';
    }
    if (stream.eatSpace()) return null;
    if (stream.match(/\/\/.*/)) return 'comment';
    if (stream.match(/"[^"\\]*(?:\\.[^"\\]*)*"?/))
      return stream.match(/\s*:/, false) ? 'propertyName' : 'string';
    if (stream.match(/-?\d[\d.]*(?:e[+-]?\d+)?/i)) return 'number';
    if (stream.match(/(?:true|false|null)\b/)) return 'atom';
    if (stream.match(/\w+/)) return null;
    const sign = stream.next() as string;
    state.depth += Number('{['.includes(sign)) - Number(']}'.includes(sign));
    return 'punctuation';
  },
  indent: ({ depth }, after, { unit }) => Math.max(0, depth - Number(/^[\]}]/.test(after))) * unit,
  languageData: {
    commentTokens: { line: '//', block: { open: '/*', close: '*/' } },
    closeBrackets: { brackets: ['[', '{', '(', '"'], before: ')]},"' },
    indentOnInput: /^\s*[\]}]$/,
  },
});

const colors = HighlightStyle.define([
  { tag: tags.propertyName, color: 'var(--syntax-key)' },
  { tag: tags.string, color: 'var(--syntax-string)' },
  { tag: tags.number, color: 'var(--syntax-number)' },
  { tag: tags.atom, color: 'var(--syntax-word)' },
  { tag: tags.punctuation, color: 'var(--text-faint)' },
  { tag: tags.comment, color: 'var(--text-faint)', fontStyle: 'italic' },
]);

export const language = [jsonc, syntaxHighlighting(colors)];
