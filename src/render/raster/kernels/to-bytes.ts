import { Graph, ROUNDER } from '../../../codegen/spans/graph.js';
import { schedule, type Run } from '../../../codegen/spans/schedule.js';
import { TARGET } from '../layout.js';
import type { Workspace } from '../workspace.js';
import { colorOf } from './blend.js';
import { areaOf, viewportOf } from './shape.js';

const known: Run[] = [];

/** Writes the band as bytes with straight alpha, to the address that is its job. */
export function toBytesKernel(workspace: Workspace, isOpaque: boolean): Run {
  if (known[+isOpaque]) return known[+isOpaque];
  const graph = new Graph();
  const [width] = viewportOf(graph);
  const top = graph.word(TARGET.top);
  const color = colorOf(graph, isOpaque);
  const alpha = color[3].mul(255);
  const scale = alpha.less(0.5).select(0, graph.constant(255).div(color[3]));
  // A half rounds up.
  const bytes = [...color.slice(0, 3).map((channel) => channel.mul(scale)), alpha].map((x) =>
    x.add(0.5).floor().add(ROUNDER),
  );
  const value = bytes.map((byte, i) => byte.and(0xff).shl(i * 8)).reduce((word, part) => word.or(part));
  const address = graph.job.iadd(graph.y.toFloat().sub(top).toInteger().imul(width.toInteger().shl(2)));
  const area = areaOf(top, graph.word(TARGET.bottom), graph.constant(0), width);
  return (known[+isOpaque] = workspace.compile([schedule({ area, stores: [{ address, value }] })])[0]);
}
