import { quote } from '../../../messages/wording.js';
import { isBuiltIn, type Project, unlessAbsent } from '../files/project.js';
import type { Properties } from './properties.js';
import type { Shading } from './shaders.js';

/** `BlendMode`, in the order of its values. */
const FACTORS =
  'zero one dstcolor srccolor oneminusdstcolor srcalpha oneminussrccolor dstalpha oneminusdstalpha srcalphasaturate oneminussrcalpha'.split(
    ' ',
  );

function blendingOf(source = '', target = ''): Shading | undefined {
  const premultiplied = source === 'one' || undefined;
  if (source === 'dstcolor' || target === 'srccolor') return { blend: 'multiply' };
  if (source === 'oneminusdstcolor' || target === 'oneminussrccolor') return { blend: 'screen' };
  if (target === 'one') return { blend: 'add', premultiplied };
  if (target === 'oneminussrcalpha') return { blend: 'alpha', premultiplied };
  return target === 'zero' ? { blend: 'opaque' } : undefined;
}

function likelyBlending(material: Properties, code: string): Shading {
  if (/\bGrabPass\b/.test(code)) return { blend: 'distort' };
  const property = (name: string): string | undefined => FACTORS[material.number(name, -1)];
  const factor = (word: string): string | undefined =>
    word.startsWith('[') ? property(word.slice(1, -1)) : word.toLowerCase();
  const line = /^(?:[^/\n]{0,200}[\s{])?Blend[ \t]+(\[\w+\]|\w+)[ \t]*(\[\w+\]|\b\w+)/im.exec(code);
  const written = line && blendingOf(factor(line[1]), factor(line[2]));
  if (written) return written;
  // A shader graph's.
  const graphMode = /"m_AlphaMode": *([0-3])/.exec(code)?.[1];
  const mode = material.has('_Surface') && material.has('_Blend') ? material.number('_Blend') : graphMode;
  if (graphMode) return { blend: (['alpha', 'alpha', 'add', 'multiply'] as const)[Number(mode)] ?? 'alpha' };
  // One and Zero are often left over from the Standard shader.
  const saved = blendingOf(property('_SrcBlend'), property('_DstBlend'));
  if (saved && saved.blend !== 'opaque') return saved;
  return { blend: /(?<![a-z])add|Add/.test(material.name) ? 'add' : 'alpha' };
}

/** A guess at a shader that is not Unity's own, from its source where the project has that. */
export async function customShading(material: Properties, project: Project): Promise<Shading> {
  const { shader, textureNames } = material;
  const read = async (): Promise<string> =>
    shader && !isBuiltIn(shader) ? project.text(await project.pathOf(shader, 'shader')) : '';
  const code = await unlessAbsent(read, () => '');
  const used = textureNames.filter((name) => code.includes(name));
  const names = used.length > 0 ? used : textureNames;
  const tint = ['_TintColor', '_BaseColor', '_Color'].find(
    (name) => material.has(name) && new RegExp(`\\b${name}\\b`).test(code),
  );
  const name = /\bShader\s+"([^"\n]+)"/.exec(code)?.[1];
  return {
    ...likelyBlending(material, code),
    texture: names.find((each) => /main|base|albedo|diffuse/i.test(each)) ?? names[0],
    tint,
    isDoubled: tint === '_TintColor',
    loss: `${name ? `the shader ${quote(name)}` : 'its shader'} is a custom one, so only its main texture and its likely blend are kept`,
  };
}
