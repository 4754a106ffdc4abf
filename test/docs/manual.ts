import { readdirSync, readFileSync } from 'node:fs';

export interface Block {
  /** Such as `docs/web.md#confetti js`, with ` 2` after it for the section's second block in that language. */
  id: string;
  language: string;
  code: string;
}

const FENCED = /^ *(`{3,}|~{3,})(.*)\n([^]*?)^ *\1$/gm;

const pagesIn = (folder: string) =>
  readdirSync(folder, { recursive: folder !== '.', encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `${folder}/${name}`.replace('./', ''));

export const pages = ['.', 'docs', 'examples'].flatMap(pagesIn);

/** A page without its code blocks. */
export const proseOf = (page: string) => readFileSync(page, 'utf8').replace(FENCED, '');

/** The anchors that GitHub gives to the headings of some prose, in order. */
export function anchorsOf(prose: string): string[] {
  const slugs = [...prose.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
  return numbered(slugs, (repeats) => `-${repeats}`);
}

function numbered(names: string[], suffix: (repeats: number) => string): string[] {
  return names.map((name, i) => {
    const repeats = names.slice(0, i).filter((earlier) => earlier === name).length;
    return repeats ? name + suffix(repeats) : name;
  });
}

function blocksOf(page: string): Block[] {
  const text = readFileSync(page, 'utf8');
  const found = [...text.matchAll(FENCED)].map(({ 2: language, 3: code, index }) => ({
    language: language || 'text',
    code,
    section: anchorsOf(text.slice(0, index).replace(FENCED, '')).at(-1),
  }));
  const names = found.map(({ section, language }) => `${page}#${section} ${language}`);
  const ids = numbered(names, (repeats) => ` ${repeats + 1}`);
  return found.map(({ language, code }, i) => ({ id: ids[i], language, code }));
}

export const blocks = pages.flatMap(blocksOf);

export const blocksIn = (...languages: string[]) =>
  blocks.filter(({ language }) => languages.includes(language));

export function codeOf(id: string): string {
  const block = blocks.find((block) => block.id === id);
  if (!block) throw new Error(`The manual has no block "${id}"`);
  return block.code;
}
