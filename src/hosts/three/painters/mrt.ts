// What particles write to the attachments after the first, under a `WebGPURenderer`'s `mrt`.
import type { Glow } from '../glow.js';
import { outputsOf, readConstant, readGain, type Outputs } from '../pass-internals.js';
import { constantPass, lightPass, type Pass } from './passes.js';
import type { Renderer } from '../renderer.js';

const numbers = [0.5, 0.5, 0.5, 0.5];

/** The pass that fills an attachment, unless it is one that particles leave alone, such as normals. */
export function passOfAttachment(
  renderer: Renderer,
  { emissive, emissiveIntensity = 1, mrtNode }: Partial<Glow>,
  attachment: number,
): Pass | undefined {
  const name = renderer.getRenderTarget()?.textures[attachment].name ?? '';
  const own = (mrtNode as Outputs | null | undefined)?.outputNodes[name];
  const node = own ?? outputsOf(renderer)?.outputNodes[name];
  if (!node) return undefined;
  if (readConstant(node, numbers)) return constantPass(attachment, numbers);
  if (readGain(node, numbers)) return lightPass(attachment, numbers);
  if (own)
    throw new Error(
      `layer.material.mrtNode: "${name}" must be a constant, a uniform, \`output\`, or \`output\` times one of those`,
    );
  if (name !== 'emissive') return undefined;
  emissive?.toArray(numbers);
  for (let i = 0; i < 3; i++) numbers[i] *= emissive ? emissiveIntensity : 0;
  return lightPass(attachment, numbers);
}

/** A pass of the opaque objects alone whose first attachment is for something other than colour, such as normals. */
export function isDataPrepass(renderer: Renderer): boolean {
  if (!('backend' in renderer) || renderer.transparent !== false) return false;
  const node = outputsOf(renderer)?.outputNodes[renderer.getRenderTarget()?.texture?.name ?? ''];
  return node !== undefined && !readGain(node, numbers);
}
