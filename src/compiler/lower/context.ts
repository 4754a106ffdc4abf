import type { EmitterFile } from '../schema/emitter.js';
import { MAX_OPERATIONS } from '../../plan/limits.js';
import type { Finding } from '../../messages/errors.js';
import type { Graph } from '../ir/graph.js';
import type { Vector } from '../ir/library/vector.js';
import { figure, Mistake, unknownName } from '../../messages/wording.js';
import { ONLY_IN_MATERIAL, PIXEL_NAMES } from '../language/lower.js';
import type { ParticleScope, Place } from '../modules/keys.js';
import type { Frame } from './frame.js';
import type { Words } from './inputs.js';
import { Images } from './images.js';
import type { Params } from '../../plan/params.js';
import { lazy } from '../lazy.js';
import type { Viewpoint } from './world-params.js';

const worldParams = lazy(() => import('./world-params.js'));
const imageNames = lazy(() => import('./image-names.js'));

/** What every part of the lowering of one emitter shares. */
export interface Context {
  readonly graph: Graph;
  readonly file: EmitterFile;
  readonly name: string;
  readonly place: Place;
  readonly params: Params;
  /** The frame of its `transform`, within the effect's. */
  readonly pose?: Frame | undefined;
  /** The uniforms have `PARAM_BLOCKS`, since params move some collider of the effect. */
  readonly sweeps?: boolean;
  readonly images: Images;
  /** The emitter is a hidden one, whose particles mark its parent's events. See children/event-proxy.ts. */
  readonly isEventProxy: boolean;
  /** Its `from` has a mistake, so uses of `parent` cannot be checked. */
  readonly hasLostParent: boolean;
  /** A descendant's cap, or its numbering of cells, depends on every particle of this emitter. So `quality` spares it. */
  readonly isSpared?: boolean;
  report(finding: Finding): void;
}

/** Aborts the lowering of an emitter, since each remaining key would only make it larger. */
export class TooComplex extends Error {
  constructor() {
    super(`the emitter needs more operations than the limit of ${figure(MAX_OPERATIONS)}`);
  }
}

/** A draw type's own work, which the file has not asked for and which the limit leaves out. */
const FREE_DRAWING = 10_000;

export function checkSize(graph: Graph): void {
  if (graph.size - Math.min(graph.drawingSize, FREE_DRAWING) > MAX_OPERATIONS) throw new TooComplex();
}

/** A silent mistake, for a value that fails only because it uses another whose mistake is reported already. */
export const silentMistake = (): Mistake => new Mistake('');

export interface Vocabulary extends Pick<ParticleScope, 'random' | 'progress'>, Viewpoint {
  /** Lazy, since at birth one value may use another. */
  readonly names: ReadonlyMap<string, () => Vector>;
  /** Whether a name is of any use here, and so may be suggested. Default: all are. */
  offers?(name: string): boolean;
  readonly paramWords: Words;
  readonly paramOffset: number;
}

type ScopeContext = Pick<Context, 'graph' | 'params' | 'report'> &
  Partial<Pick<Context, 'file' | 'pose' | 'hasLostParent' | 'images'>>;

export function createScope(context: ScopeContext, vocabulary: Vocabulary): ParticleScope {
  const { names, paramWords, paramOffset } = vocabulary;
  const checked = <T>(value: T): T => (checkSize(context.graph), value);
  const allNames = (): string[] => [...names.keys(), ...context.params.keys(), 'PI'];
  const offered = (): string[] =>
    allNames().filter((name) => !names.has(name) || (vocabulary.offers?.(name) ?? true));
  return {
    names: allNames,
    lookUp(name, others = []) {
      const param = context.params.get(name);
      const value = names.get(name)?.();
      if (value) return checked(value);
      if (param) {
        const words = paramWords.vector(paramOffset + param.offset, param.min.length);
        return checked(param.isWorld ? worldParams().seenFrom(context, words, vocabulary) : words);
      }
      if (/^image(Aspect|Cover)$/.test(name)) return [imageNames().imageValue(name, context)];
      if (name.startsWith('parent.') && context.hasLostParent) throw silentMistake();
      if (/^parent\b/.test(name) && !context.file?.from)
        throw new Mistake('"parent" is only for an emitter with "from"');
      // Where `parent` is defined but its members are not, looking it up throws the reason.
      if (name.startsWith('parent.')) names.get('parent')?.();
      if (PIXEL_NAMES.includes(name))
        throw new Mistake(`${unknownName('name', name, [])}: ${ONLY_IN_MATERIAL}`);
      throw new Mistake(unknownName('name', name, [...new Set([...others, ...offered(), 'PI'])]));
    },
    narrowTo: (config) =>
      context.file?.colliders?.some(
        (each) => each === config && (each as { space?: string }).space === 'world',
      )
        ? createScope(context, { ...vocabulary, isInWorld: true })
        : undefined,
    random: (per, stream) => checked(vocabulary.random(per, stream)),
    progress: () => checked(vocabulary.progress()),
    report(path, { message, offset }, isWarning) {
      if (message) context.report({ path, message, offset, isWarning });
    },
  };
}
