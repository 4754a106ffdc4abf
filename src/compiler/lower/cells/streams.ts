import { createScope, TooComplex } from '../context.js';
import { Words } from '../inputs.js';
import { UNIFORMS } from '../../../plan/layout.js';
import { BUILT_IN_NAMES } from '../names.js';
import { usualAmount, storeAmount } from '../spawn/schedule.js';
import type { CellsFile } from '../../schema/cells.js';
import { MAX_PARTICLES } from '../../../plan/limits.js';
import { Graph, Stage } from '../../ir/graph.js';
import { figure, Mistake, quote } from '../../../messages/wording.js';
import { Keys } from '../../modules/keys.js';
import type { StoredAmount } from '../../../plan/stored.js';
import type { CellContext } from './context.js';

const DEFAULT_STREAMS = 3;

/** `beatsAlive`: how many rounds of births can be alive together. */
export function compileStreams(
  file: CellsFile,
  context: CellContext,
  beatsAlive: number,
): StoredAmount | undefined {
  if (file.streams === 0) return undefined;
  const graph = new Graph(context.data);
  const place = { path: context.path, stream: '' };
  const unseen = (what: string): never => {
    throw new Mistake(`streams sees only params, not ${what}`);
  };
  const scope = createScope(
    // Looking up a name needs no setting, and no more of the file than this.
    { ...context, graph, file: { from: file.from } },
    {
      names: new Map([...BUILT_IN_NAMES].map((name) => [name, () => unseen(quote(name))])),
      offers: () => false,
      paramWords: new Words(graph, 'uniforms', Stage.instance),
      paramOffset: UNIFORMS.params,
      random: () => unseen('random values'),
      progress: () => unseen('curves'),
    },
  );
  const keys = new Keys({ streams: file.streams }, place, scope);
  try {
    const streams = keys.number('streams', DEFAULT_STREAMS);
    const alive = Math.floor(usualAmount(streams, context.params)) * beatsAlive;
    if (alive > MAX_PARTICLES) {
      const message = `up to ${figure(alive)} particles would be alive; the limit for an emitter is ${figure(MAX_PARTICLES)}`;
      keys.refuse(['streams'], message);
    }
    return storeAmount(streams);
  } catch (error) {
    if (!(error instanceof TooComplex)) throw error;
    keys.refuse(['streams'], error.message);
    return undefined;
  }
}
