// Blends a pixel into the picture. All colours are premultiplied, and every mode keeps 0 ≤ colour ≤ alpha ≤ 1.
import type { Graph, Value } from '../../../codegen/spans/graph.js';
import type { Store } from '../../../codegen/spans/schedule.js';
import type { Blend } from '../../batches.js';
import { BLEND_FACTORS, type BlendFactor } from '../../blending.js';
import { PLANES, TARGET } from '../layout.js';

/** What a kernel knows of the picture. */
export interface Target {
  /** It stays so under every blend, and its alpha is never read. */
  readonly isOpaque: boolean;
  readonly hasDepth: boolean;
  readonly hasSceneDepth: boolean;
  readonly hasFog: boolean;
  /** The projection's near plane is tilted, as a mirror's is, so depth changes across a billboard. */
  readonly isOblique: boolean;
  /** How many words of the lights are in use. */
  readonly lightWords: number;
}

export interface Fragment {
  readonly color: readonly Value[];
  readonly cover: Value;
  readonly discard: Value;
  readonly depth: Value;
}

/** In place of 0, or a colour that fades under many layers would become a subnormal number, which is slow. */
const FAINTEST = 1e-20;

export const rowOf = (graph: Graph, plane: number): Value =>
  graph.word(TARGET.planes + plane * 4).iadd(graph.y.imul(graph.word(TARGET.pitch)));

export const colorOf = (graph: Graph, isOpaque: boolean): Value[] =>
  [0, 1, 2, 3].map((plane) =>
    isOpaque && plane === PLANES.alpha ? graph.constant(1) : rowOf(graph, plane).loadRow(),
  );

function mixed(blend: Blend, source: readonly Value[], target: readonly Value[]): Value[] {
  const { graph } = source[0];
  if (blend === 'subtract') return target.map((old, c) => (c < 3 ? source[c].from(old).atLeast(0) : old));
  const [ofSource, ofTarget] = BLEND_FACTORS[blend];
  const clear = target[3].from(1);
  const colors = [0, 1, 2].map((c) => {
    const factors: Record<BlendFactor, Value> = {
      zero: graph.constant(0),
      one: graph.constant(1),
      // Where the target is clear there is nothing to darken, and the sprite shows as it is.
      dst: target[c].add(clear),
      'one-minus-src': source[c].min(1).from(1),
      'one-minus-src-alpha': source[3].min(1).from(1),
    };
    // As in an 8-bit target, light stops at 1 before blending and after. In a plain sum, after is enough.
    const light = ofSource === 'one' ? source[c] : source[c].min(1);
    return light.mul(factors[ofSource]).add(target[c].mul(factors[ofTarget])).min(1);
  });
  // Light hides nothing, so alpha rises only as far as it must to carry the pixel's colour: black stays clear.
  const alpha =
    blend === 'add' || blend === 'screen' ? target[3] : target[3].add(source[3].min(1).mul(clear));
  return [...colors, colors.reduce((most, color) => most.max(color), alpha)];
}

export function blendStores(
  blend: Blend,
  { color, cover, discard, depth }: Fragment,
  { isOpaque, hasDepth }: Target,
): Store[] {
  const { graph } = cover;
  const nearest = rowOf(graph, PLANES.depth).loadRow();
  const isKept = hasDepth ? discard.not().and(depth.atMost(nearest)) : discard.not();
  const share = isKept.select(cover, 0);
  const source = color.map((channel) => channel.mul(share).atLeast(FAINTEST));
  const target = colorOf(graph, isOpaque);
  const storesOf = (planes: Value[]): Store[] =>
    planes
      .map((value, plane) => ({ address: rowOf(graph, plane), value }))
      .filter((_, plane) => !isOpaque || plane !== PLANES.alpha);
  if (blend === 'distort')
    return storesOf(target.map((old, plane) => old.mix(color[plane], share.atLeast(0))));
  if (blend !== 'opaque') return storesOf(mixed(blend, source, target));

  const isWritten = graph.constant(FAINTEST).less(source.reduce((most, channel) => most.max(channel)));
  const written = [...source.slice(0, 3).map((channel) => channel.min(1)), 1, depth];
  return storesOf([...target, nearest].map((old, plane) => isWritten.select(written[plane], old)));
}
