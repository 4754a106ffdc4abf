// Each drawing of a list but the first is a pass: a hidden child, of which every particle has one, born with it and with
// the very same values. So it follows `emit`, a cap, `quality` and sleep, and a back end needs to know nothing of it.
import { figure } from '../../../messages/wording.js';
import { MAX_EMITTERS } from '../../../plan/limits.js';
import type { Member } from '../../../plan/plan.js';
import type { Stored } from '../../../plan/stored.js';
import { isConstant, type Node, type Scalar } from '../../ir/graph.js';
import type { Program } from '../../ir/program.js';
import { float, mapOutputs, type Outputs } from '../../record.js';
import { drawsOf } from '../../schema/draw.js';
import { checkSize, type Context } from '../context.js';
import { lowerSprite } from '../draw/sprite.js';
import type { Lowered, SubEmitterLink } from '../lowered.js';
import { NO_SCHEDULE } from '../spawn/schedule.js';
import { highWordOf } from './index-words.js';
import { Inheritance, inlineParent } from './inheritance.js';
import { eventSpawnSource } from './spawn-source.js';

/** A pass shares its parent's graph, and takes its whole birth from the parent's record. */
class WholeBirth extends Inheritance {
  private values: Node[] = [];

  constructor(private readonly context: Context) {
    super(context.graph, context.params);
  }

  override neededFor(roots: readonly Scalar[]): Outputs {
    this.values = [...new Set(roots)].filter((value): value is Node => !isConstant(value));
    return Object.fromEntries(this.values.map((value, i) => [i, { type: value.type, value }]));
  }

  override resolve(outputs: Outputs, fromParent: Program): Outputs {
    const imported = inlineParent(this.context.graph, fromParent);
    return mapOutputs(outputs, (value) =>
      isConstant(value) ? value : imported(fromParent.outputs[this.values.indexOf(value)].value),
    );
  }
}

function linkTo(owner: Lowered): SubEmitterLink {
  const { passed } = eventSpawnSource(owner, 'birth');
  const link: Omit<SubEmitterLink, 'spawn' | 'event'> = {
    inheritance: new WholeBirth(owner.context),
    spawnSources: [{ base: 0, width: 1, rounds: 1, countsExcess: false, unbounded: undefined }],
    stride: 1,
    isCapped: false,
    high: highWordOf(owner),
    order: {},
    due: { share: float(1), passed0: float(passed), count0: float(1) },
    travel: undefined,
  };
  // The rest serves only to lower a birth, and this one is lowered already.
  return link as SubEmitterLink;
}

export function lowerPasses(owner: Lowered): Lowered[] {
  const { context } = owner;
  return drawsOf(context.file).flatMap(([{ type }], number) => {
    if (number === 0 || type === 'none') return [];
    const sprite = lowerSprite(owner, number);
    checkSize(context.graph);
    return {
      ...owner,
      context: { ...context, file: { space: context.file.space } },
      isPass: true,
      parent: owner,
      subEmitter: linkTo(owner),
      schedule: NO_SCHEDULE,
      sprite,
      light: undefined,
    };
  });
}

/** Puts each pass after its owner, under the same name, in two lists that have an entry for each emitter of the file. */
export function insertPasses(
  members: Stored<Member>[],
  bounded: (Lowered | { readonly plan: unknown })[],
  lowered: readonly Lowered[],
  report: Context['report'],
): void {
  for (let emitter = lowered.length - 1; emitter >= 0; emitter--) {
    const { isPass, parent, sprite } = lowered[emitter];
    if (!isPass || !parent) continue;
    const place = bounded.indexOf(parent) + 1;
    members.splice(place, 0, { name: parent.context.name, emitter, isPass });
    bounded.splice(place, 0, { ...parent, sprite });
  }
  if (members.length > MAX_EMITTERS) {
    const message = `there are ${figure(members.length)} emitters, if each entry of a "draw" list counts as one; the limit is ${MAX_EMITTERS}`;
    report({ path: ['emitters'], message });
  }
}
