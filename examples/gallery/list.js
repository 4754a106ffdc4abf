import { GALLERY_GROUPS, isFound } from './preset-kind.ts';
import { byId, create } from './dom.js';

const links = new Map();

/** Lists the presets by group, under a search field. */
export function listPresets(presets) {
  for (const { title, names } of GALLERY_GROUPS) {
    for (const name of names) links.set(name, create('a', { href: `#${name}` }, name));
    byId('presets').append(
      create('section', {}, create('h3', {}, title), ...names.map((name) => links.get(name))),
    );
  }
  const search = byId('search');

  search.addEventListener('input', () => {
    for (const [name, link] of links) link.hidden = !isFound(search.value, name, presets.get(name));
  });
  search.addEventListener('keydown', ({ key }) => key === 'Enter' && shownLinks()[0]?.click());
}

const shownLinks = () => [...links.values()].filter(({ hidden }) => !hidden);

export function markCurrent(current) {
  for (const [name, link] of links) link.ariaCurrent = String(name === current);
  links.get(current).scrollIntoView({ block: 'nearest', inline: 'center' });
}

/** Goes so many places on in the list, round its ends. */
export function stepInList(step) {
  const shown = shownLinks();
  const at = shown.findIndex(({ ariaCurrent }) => ariaCurrent === 'true');
  shown.at((at + step) % shown.length)?.click();
}
