import type { EffectFile } from '../../compiler/schema/effect.js';
import { decodeText } from '../../compiler/text/decode-text.js';
import { MAX_EMITTERS } from '../../plan/limits.js';
import type { Conversion } from '../conversion.js';
import { BINARY_UNITY, isBinaryUnity } from '../refusals.js';
import { Names } from '../shared/names.js';
import { Source } from '../source.js';
import { stemOf } from '../textures/folder.js';
import { merge } from './merge.js';
import type { Asset } from './unpack.js';

/** The prefabs and scenes that have a Particle System, and the prefabs that are built on those. */
function withParticles(assets: readonly Asset[]): Asset[] {
  const found = new Set<Asset>();
  const users = new Map<string, Asset[]>();
  for (const asset of assets) {
    const { text } = decodeText(asset.bytes);
    if (text.includes('!u!198 ')) found.add(asset);
    else if (/\.prefab$/i.test(asset.path))
      for (const [, guid] of text.matchAll(/m_SourcePrefab: \{[^}]{0,64}guid: (\w{32})/g))
        if (!users.get(guid)?.push(asset)) users.set(guid, [asset]);
  }
  for (const { guid } of found) for (const user of users.get(guid) ?? []) found.add(user);
  return [...found].sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** The conversion of one file of a package: all of its effects, with `label` before the key of each loss. */
function within(conversion: Conversion, source: Source, label: string): Conversion {
  const labelled = <T extends { key: string }>(request: T): T => ({ ...request, key: label + request.key });
  return {
    ...conversion,
    lose: (key, kind, reason) => conversion.lose(label + key, kind, reason),
    refuse: source.refuse.bind(source),
    texture: (request) => conversion.texture(labelled(request)),
    pixels: (request) => conversion.pixels(labelled(request)),
    mesh: (request) => conversion.mesh(labelled(request)),
    choose: (names) => [...names],
  };
}

/** Each prefab or scene with particles is one of the package's effects. */
export async function convertPackage(
  assets: readonly Asset[],
  conversion: Conversion,
  packageName = 'package',
): Promise<EffectFile> {
  const scenes = assets.filter(({ path }) => /\.(prefab|unity)$/i.test(path));
  const binary = new Set(scenes.filter(({ bytes, path }) => isBinaryUnity(bytes, path)));
  const effectNames = new Names();
  const effects = new Map(
    withParticles(scenes.filter((asset) => !binary.has(asset))).map((asset) => [
      effectNames.unique(stemOf(asset.path)),
      asset,
    ]),
  );
  if (effects.size === 0) conversion.refuse('', whyNone(assets, binary.size > 0));
  const chosen = conversion.choose([...effects.keys()]);
  if (chosen.length === effects.size)
    for (const { path } of binary)
      conversion.lose(path, 'dropped', `it is binary-serialised; ${BINARY_UNITY}`);

  const parts: EffectFile[] = [];
  let count = 0;
  for (const name of chosen) {
    const { bytes, path } = effects.get(name)!;
    const source = new Source(bytes, `${packageName}: ${path}`);
    const label = chosen.length > 1 ? `${name}: ` : '';
    parts.push(await source.format.convert(source.text, within(conversion, source, label), bytes));
    // It will be refused, and the rest would only take time.
    if ((count += parts.at(-1)!.emitters.length) > MAX_EMITTERS) break;
  }
  return parts.length === 1 ? parts[0] : merge(parts);
}

function whyNone(assets: readonly Asset[], hasBinary: boolean): string {
  if (assets.length === 0)
    return 'this archive is not a .unitypackage; unpack it, and import a file that is in it';
  if (hasBinary)
    return `the package's prefabs are binary-serialised; add it to a project, then ${BINARY_UNITY}`;
  const graphs = assets.some(({ path }) => /\.vfx$/i.test(path)) ? '; a VFX Graph is not imported' : '';
  return `the package has no prefab or scene with a Particle System${graphs}`;
}
