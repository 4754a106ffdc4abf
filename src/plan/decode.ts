import { HOUR } from '../math/time.js';
import type { Binding } from './bound-tables.js';
import { PART, RANGES } from './bounds.js';
import { check, list, number, oneOf, optional, text, whole, finite } from './checks.js';
import type * as Cells from './decode-cells.js';
import type * as Children from './decode-children.js';
import { Decoder } from './decoder.js';
import { featuresOf } from './features.js';
import { PARAM_BLOCKS, SPAN } from './layout.js';
import { LIGHT } from './light-outputs.js';
import { MAX_EMITTERS, MAX_OPERATIONS, MAX_PARTICLES, MAX_PLAN_CODE, SHORTEST_REPEAT } from './limits.js';
import { READING_OUTPUTS, spriteOutputs } from './outputs.js';
import type { EffectPlan, EmitterPlan, Member, SchedulePlan } from './plan.js';
import { numbered } from './program.js';
import { codeIn, type Stored, type StoredPlan } from './stored.js';
import { decodeDraw } from './decode-draw.js';

const NO_FAMILY: Children.FamilyParts = {
  subEmitter: undefined,
  children: [],
  counters: 0,
  segment: undefined,
  events: undefined,
  travel: undefined,
};

const limit = (stored: number): number => number(stored, -Infinity, Infinity);

function decodeSchedule(stored: Stored<SchedulePlan>, { amount }: Decoder): SchedulePlan {
  return {
    delay: number(stored.delay),
    rate: optional(stored.rate, amount),
    perDistance: optional(stored.perDistance, amount),
    duration: optional(stored.duration, amount),
    bursts: list(stored.bursts, ({ time, count, every, lag }) => ({
      time: number(time),
      count: amount(count),
      lag: optional(lag, amount),
      every: optional(every, (seconds) => number(seconds, SHORTEST_REPEAT)),
    })),
  };
}

function decodeEmitter(
  stored: Stored<EmitterPlan>,
  decoder: Decoder,
  [family, childSizes]: ReturnType<typeof Children.decodeFamily> = [NO_FAMILY, undefined],
): EmitterPlan {
  const words = list(stored.words, (type) => oneOf(type, ['f32', 'u32'] as const), MAX_OPERATIONS);
  const record = words.length;
  const atBirth = childSizes ?? { span: SPAN.params + decoder.paramWords, argument: 1 };
  const draw = optional(stored.draw, (plan) => decodeDraw(plan, decoder.ySign));
  const maxParticles = optional(stored.maxParticles, (most) => whole(most, 0, MAX_PARTICLES));
  const { longest, bound, exact } = stored.lifetime;
  check(exact || childSizes || maxParticles === undefined);
  // Only a reading may leave the height out.
  check(!draw || 'size1' in stored.sprite.outputs);
  return {
    name: text(stored.name),
    isLocal: Boolean(stored.isLocal),
    closedForm: Boolean(stored.closedForm),
    birthsRead: { ...stored.birthsRead },
    maxParticles,
    population: number(stored.population, 0, MAX_PARTICLES),
    schedule: decodeSchedule(stored.schedule, decoder),
    lifetime: {
      longest: number(longest),
      bound: optional(bound, (program) => decoder.evaluator(program, { argument: decoder.paramWords })),
      exact: optional(exact, (program) => decoder.evaluator(program, atBirth, true)),
    },
    draw,
    ...family,
    words,
    indexWord: whole(stored.indexWord, 0, record - 1),
    birth: decoder.program(stored.birth, atBirth, numbered('', record), words),
    step: optional(stored.step, (program) => decoder.update(program, { record, argument: 1 }, 'isBorn')),
    liveness: decoder.program(stored.liveness, { record }, ['alive', 'broken']),
    sprite: decoder.program(
      stored.sprite,
      { record, argument: draw && draw.points > 1 ? 1 : 0 },
      draw ? spriteOutputs(draw, !!childSizes) : ['alive'],
    ),
    reading: decoder.program(stored.reading, { record }, READING_OUTPUTS),
    light: optional(stored.light, (program) =>
      decoder.program(program, { record }, ['alive', ...numbered('', LIGHT.words)]),
    ),
  };
}

/** The decoders of the parts that few plans have. It takes any plan, so it fails only if a fetch does. */
export function fetchDecoders(
  stored: Partial<StoredPlan> | undefined,
): Promise<[typeof Children | undefined, typeof Cells | undefined]> {
  const declared = [stored?.features].flat();
  return Promise.all([
    declared.includes('children') ? import('./decode-children.js') : undefined,
    declared.includes('cells') ? import('./decode-cells.js') : undefined,
  ]);
}

/**
 * Checks a stored plan and links its programs. It throws if the plan is damaged, and what it gives holds nothing
 * that was not checked.
 */
export async function decodePlan(stored: StoredPlan, yDown: boolean, binding?: Binding): Promise<EffectPlan> {
  const features = featuresOf(stored);
  check(
    list(stored.features, text).join() === features.join() &&
      codeIn([stored.emitters, stored.members]) <= MAX_PLAN_CODE,
  );
  const [children, cells] = await fetchDecoders(stored);

  let paramWords = 0;
  const params = new Map(
    list(stored.params, ([name, param]) => {
      const [initial, min, max] = [
        list(param.default, finite, 4),
        list(param.min, limit, 6),
        list(param.max, limit),
      ];
      check(initial.length && min.length >= initial.length && max.length === min.length);
      return [text(name), { offset: (paramWords += min.length) - min.length, default: initial, min, max }];
    }),
  );
  if (stored.sweeps) paramWords *= PARAM_BLOCKS.count;
  const data = list(stored.data, (value) => Math.fround(value));
  const decoder = new Decoder(paramWords, binding?.data ?? data, yDown ? -1 : 1, binding);
  // Each emitter of the file may have an event proxy.
  const emitters = list(
    stored.emitters,
    (emitter, place) =>
      decodeEmitter(emitter, decoder, children?.decodeFamily(stored.emitters, place, decoder)),
    2 * MAX_EMITTERS,
  );

  const taken = new Set<number>();
  const placeOf = (place: number): number => whole(place, 0, emitters.length - 1);
  const decodeMember = (member: Stored<Member>): Member => {
    const name = text(member.name);
    if (!member.cells) {
      check(taken.size < taken.add(member.emitter).size);
      return { name, emitter: placeOf(member.emitter) };
    }
    const parent = optional(member.parent, placeOf);
    check(cells && (parent === undefined || emitters[parent].segment));
    return { name, cells: cells.decodeCells(member.cells, decoder, parent !== undefined), parent };
  };

  const members = list(stored.members, decodeMember, MAX_EMITTERS);

  const textures = list(stored.textures, ({ name, usedBy, assumed }) => ({
    name: text(name),
    usedBy: list(usedBy, text),
    assumed: { ...assumed },
  }));
  check(
    emitters.every(
      ({ draw }) =>
        !draw ||
        [...draw.programs.textures.map(({ name }) => name), draw.programs.mesh ?? []]
          .flat()
          .every((used) => textures.some(({ name }) => name === used)),
    ),
  );
  return {
    features,
    params,
    paramWords,
    prewarm: number(stored.prewarm, 0, HOUR),
    readsTime: Boolean(stored.readsTime),
    members: members.filter((_, place) => !stored.members[place].isPass),
    order: list(stored.order, (place) => members[whole(place, 0, members.length - 1)], members.length),
    interleaved: list(stored.interleaved, placeOf),
    emitters,
    bounds: {
      longest: number(stored.bounds.longest),
      program: decoder.program(
        stored.bounds.program,
        { uniforms: 0, argument: 2 * (RANGES.params + paramWords) },
        ['value', ...numbered('', members.length * PART.words)],
      ),
    },
    textures,
    data,
    tables: binding?.tables,
  };
}
