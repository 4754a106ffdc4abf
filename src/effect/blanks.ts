const [TAB, LF, CR, SPACE, QUOTE, STAR, SLASH, BACKSLASH] = [9, 10, 13, 32, 34, 42, 47, 92];

/** Longer than any indentation. */
const LONG_RUN = 64;

const isBlank = (code: number): boolean => code === SPACE || code === LF || code === CR || code === TAB;

/** Where the blanks, the comment or the string that starts at `at` ends; else the next character. */
function endOfPart(text: string, at: number): number {
  const first = text.charCodeAt(at++);
  if (isBlank(first)) while (isBlank(text.charCodeAt(at))) at++;
  else if (first === QUOTE) {
    for (let code; at < text.length && (code = text.charCodeAt(at++)) !== QUOTE;)
      if (code === BACKSLASH) at++;
  } else if (first === SLASH && text.charCodeAt(at) === STAR) {
    const close = text.indexOf('*/', at + 1);
    return close < 0 ? text.length : close + 2;
  } else if (first === SLASH && text.charCodeAt(at) === SLASH) {
    for (let code; at < text.length && (code = text.charCodeAt(at)) !== LF && code !== CR;) at++;
  }
  return at;
}

/** Whether a text begins as a JSON object does, after any blanks and comments. */
export function opensObject(text: string): boolean {
  let at = 0;
  while (isBlank(text.charCodeAt(at)) || text.charCodeAt(at) === SLASH) at = endOfPart(text, at);
  return text[at] === '{';
}

/**
 * JSON with each long run of blanks made a comment of the same length. The parser builds a string from a run
 * one character at a time, which takes many times its size in memory, but it steps over a comment.
 */
export function withoutLongBlanks(text: string): string {
  const parts: string[] = [];
  let copied = 0;
  for (let at = 0, end; at < text.length; at = end) {
    end = endOfPart(text, at);
    if (end - at < LONG_RUN || !isBlank(text.charCodeAt(at))) continue;
    // The first blank stays, since it may end a line comment or follow a stray slash.
    parts.push(text.slice(copied, at + 1), '/*', text.slice(at + 3, end - 2), '*/');
    copied = end;
  }
  return parts.join('') + text.slice(copied);
}
