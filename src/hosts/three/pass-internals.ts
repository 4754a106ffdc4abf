// What shadows and post-processing use of three and of the `postprocessing` package beyond their documented interfaces.
import * as THREE from 'three';
import type { Material } from 'three';
import type { Renderer } from './renderer.js';

/** Its byte order changed in r167. It is not imported by name, since `three/webgpu` has no chunks. */
export const packingChunk = (): string => THREE.ShaderChunk.packing;

/** The override material of a `WebGPURenderer`'s shadow maps, by its present flag or by that of r170. */
export const isShadowMaterial = (material: Material): boolean =>
  'isShadowPassMaterial' in material || 'isShadowNodeMaterial' in material;

/** The target is that of a `postprocessing` composer, one of whose effects reads depth. */
export function rendersForDepthEffect(renderer: Renderer): boolean {
  const target = renderer.getRenderTarget();
  return Boolean(target?.depthTexture) && target?.texture?.name === 'EffectComposer.Buffer';
}

/** The target is the one in which a `SelectiveBloomEffect` keeps what is chosen. */
export const rendersBloomMask = (renderer: Renderer): boolean =>
  renderer.getRenderTarget()?.texture?.name === 'Bloom.Masked';

/** As much of a TSL node as is read here. */
export interface ShaderNode {
  readonly isPropertyNode?: boolean;
  readonly isInputNode?: boolean;
  readonly isTextureNode?: boolean;
  readonly isVarNode?: boolean;
  readonly name?: string;
  readonly value?: number | boolean | { toArray?(into: number[]): unknown };
  readonly node?: ShaderNode;
  readonly convertTo?: string;
  readonly components?: string;
  readonly op?: string;
  readonly aNode?: ShaderNode;
  readonly bNode?: ShaderNode;
}

/** What `mrt` gives. */
export interface Outputs {
  readonly outputNodes: Readonly<Record<string, ShaderNode | undefined>>;
}

export const outputsOf = (renderer: Renderer): Outputs | null =>
  'backend' in renderer ? (renderer.getMRT() as unknown as Outputs | null) : null;

/** Looks through variables, conversions and `.rgb`. */
function unwrapped(node: ShaderNode): ShaderNode {
  while (node.node && (node.isVarNode || node.convertTo || node.components?.startsWith('xyz')))
    node = node.node;
  return node;
}

/** Writes the four numbers of a constant or a uniform. False for any other node. */
export function readConstant(node: ShaderNode, into: number[]): boolean {
  const { isInputNode, isTextureNode, value } = unwrapped(node);
  if (!isInputNode || isTextureNode) return false;
  if (typeof value !== 'object') into.fill(Number(value));
  else if (value?.toArray) value.toArray(into.fill(0, 0, 3).fill(1, 3));
  else return false;
  return true;
}

function isOutput(node: ShaderNode): boolean {
  const { isPropertyNode, name } = unwrapped(node);
  return isPropertyNode === true && name === 'Output';
}

/** Writes the factor of `output`, or of `output` times a constant or a uniform. False for any other node. */
export function readGain(node: ShaderNode, into: number[]): boolean {
  into.fill(1);
  if (isOutput(node)) return true;
  const { op, aNode, bNode } = unwrapped(node);
  if (op !== '*' || !aNode || !bNode) return false;
  return isOutput(aNode) ? readConstant(bNode, into) : isOutput(bNode) && readConstant(aNode, into);
}
