import type { EmitterFile } from './schema/emitter.js';
import { formatPath, MAX_FINDINGS, type Finding } from '../messages/errors.js';
import { MAX_EFFECT_OPERATIONS, MAX_PLAN_CODE } from '../plan/limits.js';
import type { EffectFile } from './schema/effect.js';
import type { Image } from './modules/shapes/shape.js';
import { Allowance, TooLarge } from './ir/allowance.js';
import { Data } from './ir/data.js';
import { Graph } from './ir/graph.js';
import { figure } from '../messages/wording.js';
import { TooComplex, type Context } from './lower/context.js';
import { lowerBounds } from './lower/bounds/effect.js';
import { lowerEmitter, transformed } from './lower/emitter.js';
import { collisions } from './lower/motion/stepped.js';
import { buildTree } from './lower/tree.js';
import type * as OnDemand from './lower/on-demand.js';
import { fetchAllCode, withLazyCode } from './lazy.js';
import { linkEmitters } from './link.js';
import { layOutParams } from './lower/params.js';
import { featuresOf } from '../plan/features.js';
import type { EmitterPlan, Member } from '../plan/plan.js';
import { codeIn, type StoredPlan, type Stored } from '../plan/stored.js';
import { Images } from './lower/images.js';
import { readsTime } from './schema/time-expressions.js';
import { imagesOf } from './schema/images.js';
import { shortestSingle, plain } from './flatten.js';
import type { CellPlan } from '../plan/cells.js';
import type { Lowered } from './lower/lowered.js';
import { orderOf } from './order.js';

/** Stops compiling once the limit on findings is reached. Each further one would search every name for a suggestion. */
class EnoughFindings extends Error {}

/** Emitters. A part of the compiler that is found missing has all those before it lowered again. */
const MOST_RESTARTED = 6;

interface Compiled {
  readonly plan: StoredPlan;
  readonly findings: Finding[];
  readonly warnings: Finding[];
}

/**
 * Compiles a file that has passed the schema check, with the images that it names. The plan is valid only if there
 * are no findings.
 */
export async function compileEffect(
  file: EffectFile,
  textures: ReadonlyMap<string, Image>,
): Promise<Compiled> {
  const isPlain = file.emitters.every(
    (emitter) => emitter.type !== 'cells' && !emitter.from && !emitter.events && !Array.isArray(emitter.draw),
  );
  const onDemand = isPlain ? undefined : await import('./lower/on-demand.js');
  if (file.emitters.length > MOST_RESTARTED) await fetchAllCode();
  return withLazyCode(() => compile(file, textures, onDemand));
}

function compile(
  file: EffectFile,
  textures: ReadonlyMap<string, Image>,
  onDemand?: typeof OnDemand,
): Compiled {
  // A key may be lowered more than once, but is reported once.
  const findings = new Map<string, Finding>();
  const warnings = new Map<string, Finding>();
  const report = (finding: Finding): void => {
    const kept = finding.isWarning ? warnings : findings;
    if (kept.size < MAX_FINDINGS) kept.set(formatPath(finding.path) + finding.message, finding);
  };

  const params = layOutParams(file.params ?? {}, report);
  if ([0, 1, 2].some((axis) => (file.bounds?.min[axis] ?? 0) > (file.bounds?.max[axis] ?? 0)))
    report({ path: ['bounds', 'min'], message: 'min is greater than max' });
  const { names, parents, order } = buildTree(file, report, onDemand?.findParents);
  const sweeps =
    file.emitters.some((emitter) => 'colliders' in emitter) && collisions().sweepsWith(file, params);
  const allowance = new Allowance();
  const data = new Data(allowance, [...imagesOf(file).keys()]);
  const refuseSize = (extent: string): void =>
    report({
      path: ['emitters'],
      message: `${extent} need more operations than the limit of ${figure(MAX_EFFECT_OPERATIONS)} for an effect; use fewer emitters, forces, colliders or params, or shorter curves and expressions`,
    });
  const images = new Images(textures);
  const own: (Lowered | undefined)[] = [];
  const proxies: Lowered[] = [];
  const cells: { plan: Stored<CellPlan>; follows: Lowered | undefined }[] = [];

  const isSpared = (i: number): boolean =>
    file.emitters.some(
      (child, j) =>
        parents[j] === i && (child.type === 'cells' || child.maxParticles !== undefined || isSpared(j)),
    );

  const lower = (i: number): void => {
    const emitter = file.emitters[i];
    const place = { path: ['emitters', i], stream: '' };
    const contextOf = (file: EmitterFile, isEventProxy = false): Context => {
      const hasLostParent = file.from !== undefined && parent === undefined;
      return {
        graph: new Graph(data),
        file,
        name: names[i],
        place,
        params,
        pose: file.transform && transformed().poseOf(file.transform),
        sweeps,
        report(finding) {
          report(finding);
          if (findings.size >= MAX_FINDINGS) throw new EnoughFindings();
        },
        images,
        isEventProxy,
        hasLostParent,
        isSpared: isSpared(i),
      };
    };
    const parent = parents[i] === undefined ? undefined : own[parents[i]];
    const member = onDemand
      ? onDemand.lowerMember(emitter, parent, contextOf, proxies, {
          name: names[i],
          path: place.path,
          params,
          data,
          report,
        })
      : lowerEmitter(contextOf(emitter as EmitterFile));
    if ('plan' in member) cells[i] = member;
    else own[i] = member;
  };
  for (const i of order) {
    try {
      // Each emitter has bounds and a span of its own for every param.
      allowance.spend(params.size / 4);
      lower(i);
    } catch (error) {
      if (error instanceof EnoughFindings) break;
      if (error instanceof TooLarge) {
        refuseSize(`the first ${order.indexOf(i) + 1} of the ${order.length} emitters`);
        break;
      }
      if (!(error instanceof TooComplex)) throw error;
      report({ path: ['emitters', i], message: error.message });
    }
  }

  const lowered = findings.size ? [] : [...own.filter((emitter) => emitter !== undefined), ...proxies];
  const followed = new Set(cells.flatMap(({ follows }) => follows ?? []));
  // Linking writes each graph once more, which is free. Only what children copy from their parents is new.
  data.allowance = undefined;
  let emitters: Stored<EmitterPlan>[] = [];
  try {
    emitters = linkEmitters(lowered, followed, onDemand, allowance);
    if (codeIn([emitters, cells.map(({ plan }) => plan)]) > MAX_PLAN_CODE) throw new TooLarge();
  } catch (error) {
    if (!(error instanceof TooLarge)) throw error;
    refuseSize('the emitters');
  }

  const bounded = findings.size ? [] : names.map((_, i) => cells[i] ?? (own[i] as Lowered));
  const members = names.map((name, i): Stored<Member> => {
    if (!cells[i]) return { name, emitter: lowered.indexOf(own[i] as Lowered) };
    const { plan, follows } = cells[i];
    return { name, cells: plan, parent: follows && lowered.indexOf(follows) };
  });
  if (!findings.size) onDemand?.insertPasses(members, bounded, lowered, report);
  const drawing = orderOf(
    { members, emitters },
    bounded.map((each) => (each as Partial<Lowered>).sprite?.keys.config.behind),
  );
  const plan: StoredPlan = {
    features: featuresOf({ emitters, members, sweeps }),
    sweeps: sweeps || undefined,
    params: [...params].map(([name, { default: initial, min, max }]) => [
      name,
      { default: initial, min, max },
    ]),
    prewarm: file.prewarm ?? 0,
    readsTime: !findings.size && file.emitters.some(readsTime),
    members,
    emitters,
    ...drawing,
    bounds: lowerBounds(
      file.bounds,
      drawing.order.flatMap((place) => bounded[place] ?? []),
      params,
    ),
    textures: [...imagesOf(file)].map(([name, paths]) => ({
      name,
      usedBy: paths.map(formatPath),
      assumed: images.assumedOf(name),
    })),
    data: data.values.map(shortestSingle),
    marches: data.marches.size ? [...data.marches.values()] : undefined,
  };
  return { plan: plain(plan), findings: [...findings.values()], warnings: [...warnings.values()] };
}
