import type { Conversion } from '../conversion.js';
import { isForeignJson, readJson } from '../shared/json.js';
import type { RuntimeName } from './runtimes.js';
import type { Entry } from './settings.js';

/** One of the ways in which Particle Designer writes the same settings. */
interface Spelling {
  /** The player that this export is made for. */
  readonly runtime: RuntimeName;
  recognises(text: string): boolean;
  read(text: string, conversion: Conversion, bytes: Uint8Array): Entry[] | Promise<Entry[]>;
}

const isXml = (text: string): boolean => /^\s*</.test(text);

export const binaryPlist: Spelling = {
  runtime: 'cocos2d',
  recognises: (text) => text.startsWith('bplist'),
  read: async (_, conversion, bytes) =>
    (await import('./binary-plist.js')).readBinaryPlist(bytes, conversion),
};

const plist: Spelling = {
  runtime: 'cocos2d',
  recognises: (text) => isXml(text) && /<(!DOCTYPE\s+)?plist\b/.test(text),
  async read(text, conversion: Conversion) {
    const root = (await import('./xml.js')).readXml(text, 'plist', conversion);
    const [dictionary] = root.children;
    if (dictionary?.tag !== 'dict' || root.children.length > 1)
      conversion.refuse('', 'expected one <dict> in <plist>', root.offset);
    const entries: Entry[] = [];
    for (let i = 0; i < dictionary.children.length; i += 2) {
      const [{ tag, text: key, offset }, value] = dictionary.children.slice(i, i + 2);
      if (tag !== 'key') conversion.refuse('', `expected <key>, found <${tag}>`, offset);
      if (!value || value.tag === 'key') conversion.refuse(key, 'this key has no value', offset);
      const isNested = value.tag === 'dict' || value.tag === 'array';
      const written = value.tag === 'true' || value.tag === 'false' ? value.tag : value.text;
      entries.push({ name: key, key, text: isNested ? undefined : written, offset: value.offset });
    }
    return entries;
  },
};

/** Otherwise a plist's name is the element's and the attribute's, joined: `startColor` and `red`. */
const PEX_NAMES = new Map([
  ['texturename', 'textureFileName'],
  ['texturedata', 'textureImageData'],
]);

const pex: Spelling = {
  runtime: 'starling',
  recognises: (text) => isXml(text) && /<particleEmitterConfig\b/i.test(text),
  read: async (text, conversion) =>
    (await import('./xml.js'))
      .readXml(text, 'particleEmitterConfig', conversion)
      .children.flatMap((element): Entry[] => {
        const { tag, offset } = element;
        const attributes = Object.entries(element.attributes);
        if (attributes.length === 0)
          return [{ name: tag, key: tag, text: element.children.length ? undefined : element.text, offset }];
        for (const child of element.children)
          conversion.lose(`${tag}.${child.tag}`, 'dropped', 'Starling reads no element inside another');
        return attributes.map(([attribute, value]) => {
          if (attribute.toLowerCase() === 'value') return { name: tag, key: tag, text: value, offset };
          const name = PEX_NAMES.get((tag + attribute).toLowerCase()) ?? tag + attribute;
          return { name, key: `${tag}.${attribute}`, text: value, offset };
        });
      }),
};

const JSON_KEYS =
  /"((start|finish)Color(Variance)?(Red|Green|Blue|Alpha)|(start|finish)ParticleSize|particleLifespan|sourcePosition(Variance)?[xy]|blendFunc(Source|Destination)|angleVariance|yCoordFlipped|textureImageData|configName)"\s*:/i;

const json: Spelling = {
  runtime: 'solar2d',
  recognises: (text) => isForeignJson(text) && JSON_KEYS.test(text),
  read(text, conversion) {
    const data = readJson(text, conversion);
    return Object.entries(data as object).map(([key, value]: [string, unknown]) => ({
      name: key,
      key,
      text: value && typeof value === 'object' ? undefined : String(value ?? ''),
      get offset() {
        return Math.max(0, text.lastIndexOf(JSON.stringify(key)));
      },
    }));
  },
};

export const SPELLINGS: readonly Spelling[] = [binaryPlist, plist, pex, json];
