import {
  checkExtension,
  DOMAdapter,
  extensions,
  ExtensionType,
  LoaderParserPriority,
  loadJson,
  type LoaderParser,
} from 'pixi.js';
import { EffectError } from '../../messages/errors.js';

/** The file that each effect of `Assets.load` came from. */
export const origins = new WeakMap<object, string>();

/** Told from the text, since an effect with comments or a slip is no JSON. */
const looksLikeEffect = (text: string): boolean =>
  /"version"\s*:/.test(text) && /"emitters"\s*:\s*\[/.test(text);

/** Gives what Pixi's own parser gives for any JSON, and goes further only for an effect. */
const effectParser: LoaderParser = {
  extension: { type: ExtensionType.LoadParser, name: 'iskra', priority: LoaderParserPriority.Low + 0.5 },
  id: 'iskra',
  name: 'iskra',
  test: (url) => loadJson.test(url) || checkExtension(url, '.jsonc'),
  async load(url) {
    const response = await DOMAdapter.get().fetch(url);
    const bytes = new Uint8Array(await response.arrayBuffer());
    const text = new TextDecoder().decode(bytes);
    if (!looksLikeEffect(text)) return JSON.parse(text);
    let data;
    try {
      data = JSON.parse(text);
    } catch {
      const source = new (await import('../../compiler/text/source-text.js')).SourceText(bytes, url);
      if (source.duplicates.length) throw new EffectError(source.locate([]));
      data = source.data;
    }
    if (!url.startsWith('data:')) origins.set(data, response.url || url);
    return data;
  },
};

let isRegistered = false;

export function register(): void {
  if (!isRegistered) extensions.add(effectParser);
  isRegistered = true;
}
