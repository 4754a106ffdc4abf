import { PRESET_NAMES } from '../../gallery/presets.js';
import { unpack } from './link.js';
import { unusedName } from '../names.js';
import { openNew, openPreset } from '../open/open.js';
import { inTurn } from '../tasks.js';
import { decodeFile } from '../text-format.js';

/** The link in the page's address, which then leaves it, so that a reload brings back the work and not the link. */
export function takeLink(): URLSearchParams | undefined {
  const link = new URLSearchParams(location.hash.slice(1));
  if (!link.has('effect') && !link.has('preset')) return undefined;
  history.replaceState(null, '', location.pathname + location.search);
  return link;
}

async function open(link: URLSearchParams): Promise<unknown> {
  const preset = link.get('preset');
  if (preset !== null) {
    if (!PRESET_NAMES.includes(preset)) throw new Error('this editor has no preset of that name');
    return openPreset(preset);
  }
  const { text, isGuessed } = decodeFile(await unpack(link.get('effect')!));
  if (isGuessed) throw new Error('its text is not UTF-8');
  const name = unusedName(`${link.get('name') || 'shared'}.json`, 'json', []);
  return openNew({ name, baseline: text, isFromLink: true });
}

export const openLink = (link: URLSearchParams) => inTurn('open the link', () => open(link));
