import { check, list, oneOf, optional, whole } from './checks.js';
import type { Decoder } from './decoder.js';
import { TRAVEL } from './layout.js';
import { MAX_CHAIN, MAX_PARTICLES } from './limits.js';
import { CHILD_BLOCK, EVENT_TYPES, type EmitterPlan, type ScanPlan, type SubEmitterPlan } from './plan.js';
import type { InputSizes } from './decode-program.js';
import { numbered } from './program.js';
import type { Stored } from './stored.js';

type StoredEmitter = Stored<EmitterPlan>;

/** The parts of an emitter that tie it to its parent, its children and its listeners. */
export type FamilyParts = Pick<
  EmitterPlan,
  'subEmitter' | 'children' | 'counters' | 'segment' | 'events' | 'travel'
>;

const SEGMENT_OUTPUTS = [
  ...['index', 'indexHigh', 'birthOffset', 'end', 'isLast'],
  ...[...numbered('from', 2), ...numbered('to', 2)],
];

/** Each link of a chain may have an event proxy before it, and a cell emitter's may end it. */
const MAX_DEPTH = 2 * MAX_CHAIN + 1;

function depthOf(emitters: readonly StoredEmitter[], place: number, below = 0): number {
  check(below <= MAX_DEPTH);
  const link = emitters[place].subEmitter;
  return link ? depthOf(emitters, whole(link.parent, 0, emitters.length - 1), below + 1) : below;
}

/** One for each source of a child's births, one for the path segments, and one for each type of event. */
function countersOf(emitters: readonly StoredEmitter[], place: number): number {
  const { segment, events } = emitters[place];
  return emitters.reduce(
    (sum, { subEmitter }) => sum + (subEmitter?.parent === place ? subEmitter.spawnSources.length : 0),
    (segment ? 1 : 0) + (events?.types.length ?? 0),
  );
}

/** Gives the family's parts of the emitter at `place`, and what its birth program may read. */
export function decodeFamily(
  emitters: readonly StoredEmitter[],
  place: number,
  decoder: Decoder,
): [FamilyParts, InputSizes | undefined] {
  const own = emitters[place];
  depthOf(emitters, place);
  const uniformsOf = ({ travel }: StoredEmitter): number => decoder.uniforms + (travel ? TRAVEL.words : 0);
  const scan = (stored: Stored<ScanPlan>, of: StoredEmitter, counters: number, names: string[]): ScanPlan => {
    const record = of.words.length + countersOf(emitters, emitters.indexOf(of));
    const outputs = [...numbered('passed', counters), 'isNew', ...names];
    return {
      firstCounter: whole(stored.firstCounter, of.words.length, record - counters),
      program: decoder.program(stored.program, { record, uniforms: uniformsOf(of) }, outputs),
    };
  };

  let birthSizes: InputSizes | undefined;
  const subEmitter = optional(own.subEmitter, (link): SubEmitterPlan => {
    const parent = emitters[link.parent];
    const sizes = (birthSizes = { parent: parent.words.length, uniforms: uniformsOf(parent), argument: 1 });
    let stride = 0;
    const spawnSources = list(link.spawnSources, (source) => {
      const [base, width, rounds] = [
        stride,
        whole(source.width, 1, MAX_PARTICLES),
        whole(source.rounds, 1, MAX_PARTICLES),
      ];
      const unbounded = oneOf(source.unbounded, [undefined, 'width', 'rounds'] as const);
      check(!unbounded || (unbounded === 'width' ? width : rounds) === CHILD_BLOCK);
      stride = whole(base + width * rounds, 0, MAX_PARTICLES);
      return { base, width, rounds, countsExcess: Boolean(source.countsExcess), unbounded };
    });
    check(!link.admission === (own.maxParticles === undefined));
    return {
      parent: link.parent,
      spawnSources,
      stride,
      blockShift: 32 - Math.clz32(stride - 1),
      isCapped: Boolean(link.isCapped),
      due: scan(link.due, parent, spawnSources.length, ['share', ...numbered('count', spawnSources.length)]),
      admission: optional(link.admission, ({ offset, lifetime }) => ({
        offset: decoder.evaluator(offset, sizes, true),
        lifetime: decoder.evaluator(lifetime, sizes, true),
      })),
    };
  });

  const parts: FamilyParts = {
    subEmitter,
    children: emitters.flatMap((other, i) => (other.subEmitter?.parent === place ? i : [])),
    counters: countersOf(emitters, place),
    segment: optional(own.segment, (stored) => scan(stored, own, 1, SEGMENT_OUTPUTS)),
    events: optional(own.events, (stored) => {
      const types = list(stored.types, (type) => oneOf(type, EVENT_TYPES), EVENT_TYPES.length);
      const names = types.flatMap((type) => [
        `${type}Offset`,
        ...numbered(`${type}Position`, 3),
        ...numbered(`${type}Velocity`, 3),
      ]);
      return { types, ...scan(stored, own, types.length, ['index', 'indexHigh', ...names]) };
    }),
    travel: optional(own.travel, (stored) =>
      decoder.update(stored, { record: own.words.length, uniforms: uniformsOf(own) }),
    ),
  };
  return [parts, birthSizes];
}
