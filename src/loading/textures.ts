import { textureOf } from '../compiler/schema/draw.js';
import { imageOf } from '../compiler/schema/emitter.js';
import type { Finding } from '../messages/errors.js';
import type { EffectFile } from '../compiler/schema/effect.js';
import { BUILTIN_TEXTURES } from '../images/builtin-names.js';
import { nearestName, quote } from '../messages/wording.js';
import type { Pixels } from '../render/batches.js';
import type { LoadOptions } from '../runtime/world.js';
import type { Access } from './files.js';
import { pixelsOf } from './given-texture.js';

async function loadTexture(
  name: string,
  { textures = {}, ...access }: LoadOptions & Access,
): Promise<Pixels> {
  if (Object.hasOwn(textures, name)) return pixelsOf(textures[name]);
  const builtin = BUILTIN_TEXTURES.find((known) => known === name);
  if (builtin) return (await import('../images/builtin.js')).builtinTexture(builtin);
  const [{ readResource }, { decodeImage }] = await Promise.all([
    import('./files.js'),
    import('../images/decode.js'),
  ]);
  return decodeImage(await (access.readTexture?.(name) ?? readResource(name, access)));
}

/** The textures of the visible emitters and the images of shapes, by name. Each one that fails is a finding at every key that uses it. */
export async function loadTextures(
  file: EffectFile,
  options: LoadOptions & Access,
): Promise<{ textures: Map<string, Pixels>; findings: Finding[] }> {
  const uses = file.emitters.flatMap((emitter, i) =>
    emitter.type === 'cells'
      ? []
      : [
          { name: textureOf(emitter.draw), path: ['emitters', i, 'draw', 'texture'] },
          { name: imageOf(emitter), path: ['emitters', i, 'shape', 'image'] },
        ],
  );
  const textures = new Map<string, Pixels>();
  const failures = new Map<string | undefined, string>();
  const load = async (name: string): Promise<void> => {
    try {
      textures.set(name, await loadTexture(name, options));
    } catch (error) {
      const { messageOf } = await import('./files.js');
      const known = [...BUILTIN_TEXTURES, ...Object.keys(options.textures ?? {})];
      const nearest = /[./:]/.test(name) || known.includes(name) ? undefined : nearestName(name, known);
      const hint = nearest ? `; did you mean ${quote(nearest)}?` : '';
      failures.set(name, `cannot load the texture ${quote(name)}: ${messageOf(error)}${hint}`);
    }
  };
  await Promise.all(
    [...new Set(uses.map(({ name }) => name))].filter((name) => name !== undefined).map(load),
  );
  const findings = uses.flatMap(({ name, path }) => {
    const message = failures.get(name);
    return message ? [{ path, message }] : [];
  });
  return { textures, findings };
}
