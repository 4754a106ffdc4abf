export const code = (text: unknown): string => `\`${text}\``;

export function table(heads: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [heads, heads.map(() => '---'), ...rows].map(line).join('\n');
}

export const paragraphs = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join('\n\n');

/** Replaces each comment `<!-- NAME -->` of a page with the part of that name. */
export function fill(template: string, parts: Record<string, string>): string {
  return Object.entries(parts).reduce((page, [name, text]) => {
    if (!page.includes(`<!-- ${name} -->`)) throw new Error(`The page has no place for <!-- ${name} -->`);
    return page.replace(`<!-- ${name} -->`, () => text);
  }, template);
}
