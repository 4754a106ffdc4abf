import { readFileSync } from 'node:fs';
import { defineConfig } from 'vitepress';

/** The README's list of pages is the sidebar: a group for each of its headings, and an item for each row's links. */
function sidebar() {
  const readme = readFileSync(new URL('../../README.md', import.meta.url), 'utf8');
  const [, ...groups] = readme.slice(readme.indexOf('\n## Docs')).split('\n### ');
  return groups.map((group, index) => {
    const firstCells = group.match(/^\|[^|]+/gm).join('');
    const items = [...firstCells.matchAll(/\[(.+?)\]\((.+?)\.md\)/g)].map(([, text, page]) => ({
      text,
      link: `/${page}`,
    }));
    if (index === 0) items.unshift({ text: 'What is Iskra?', link: '/README' });
    return { text: group.split('\n')[0], items, collapsed: index > 2 };
  });
}

/** GitHub's anchors, which the pages' links are written for. */
const slugify = (title) =>
  title
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

/** Lays the running step over each still of the tutorial. */
function livePictures(markdown) {
  const { rules } = markdown.renderer;
  const { image } = rules;
  rules.image = (tokens, index, ...rest) => {
    const step = /tutorial-(\d+)\.jpg$/.exec(tokens[index].attrGet('src'))?.[1];
    const still = image(tokens, index, ...rest);
    return step ? `<LivePicture step="${step}">${still}</LivePicture>` : still;
  };
}

/** Vite takes the path of an `<img>` for a package's name, unless it starts with a dot. */
function relativeImages({ renderer: { rules } }) {
  for (const kind of ['html_block', 'html_inline']) {
    const render = rules[kind];
    rules[kind] = (...token) => render(...token).replace(/(<img src=")(?=[\w-]+\/)/g, '$1./');
  }
}

export default defineConfig({
  title: 'Iskra',
  description: 'Particle effects for games and the web',
  srcDir: 'dist/pages',
  cacheDir: 'dist/cache',
  // The search index is one large chunk, which is fetched at the first search.
  vite: { build: { chunkSizeWarningLimit: 2000 } },
  appearance: 'dark',
  transformHead: ({ siteData }) => [['link', { rel: 'icon', href: `${siteData.base}editor/icon.svg` }]],
  markdown: {
    anchor: { slugify },
    attrs: { disable: true },
    config: (markdown) => markdown.use(livePictures).use(relativeImages),
  },
  themeConfig: {
    logo: '/editor/icon.svg',
    search: { provider: 'local' },
    outline: [2, 3],
    nav: [
      { text: 'Tutorial', link: '/docs/tutorial' },
      { text: 'Recipes', link: '/docs/recipes' },
      { text: 'Reference', link: '/docs/effect-file' },
      { text: 'Gallery', link: '/examples/gallery/', target: '_blank' },
      { text: 'Editor', link: '/editor/', target: '_blank' },
    ],
    sidebar: sidebar(),
  },
});
