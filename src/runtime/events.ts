import type { EffectPlan, EventType } from '../plan/plan.js';
import { quote, unknownName } from '../messages/wording.js';

/** An event as a back end finds it: `index` is wrapped to 32 bits, and `time` includes the prewarm. */
export interface Occurrence {
  readonly type: EventType;
  readonly index: number;
  readonly time: number;
  readonly position: [number, number, number];
  readonly velocity: [number, number, number];
}

/** Throws unless the named emitter, or else any, asks for events of this type. */
export function checkTells(
  { members, emitters }: EffectPlan,
  type: EventType,
  name: string | undefined,
): void {
  const asked = members.filter((member) => name === undefined || member.name === name);
  if (name !== undefined && asked.length === 0) {
    throw new RangeError(
      unknownName(
        'emitter',
        String(name),
        members.map((member) => member.name),
      ),
    );
  }
  if (asked.some((member) => !member.cells && emitters[member.emitter].events?.types.includes(type))) return;
  const subject =
    name === undefined ? 'no emitter of this effect has' : `the emitter ${quote(name)} does not have`;
  throw new RangeError(`${subject} ${quote(type)} in its "events", so there is nothing to listen to`);
}
