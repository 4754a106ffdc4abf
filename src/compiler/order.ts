// The order in which an effect's emitters are drawn.
import { EARLY_BLENDS } from '../plan/opaque.js';
import type { StoredPlan } from '../plan/stored.js';

type Parts = Pick<StoredPlan, 'members' | 'emitters'>;

/** Light adds up the same in any order. */
function interleavedOf(emitters: Parts['emitters']): number[] {
  const sorted = emitters.flatMap(({ draw }, i) =>
    draw?.sort === 'depth' && draw.blend !== 'opaque' ? i : [],
  );
  return sorted.length > 1 && sorted.some((i) => emitters[i].draw?.blend !== 'add') ? sorted : [];
}

/** As in the file, except that the `EARLY_BLENDS` come first, then those that are `behind`, and those that interleave join the last of them. */
export function orderOf(
  { members, emitters }: Parts,
  behind: readonly unknown[],
): Pick<StoredPlan, 'order' | 'interleaved'> {
  const interleaved = interleavedOf(emitters);
  const last = members
    .map((member) => !member.cells && interleaved.includes(member.emitter))
    .lastIndexOf(true);
  const places = members.map((member, i) => {
    if (member.cells) return i;
    if (interleaved.includes(member.emitter)) return last;
    return ~EARLY_BLENDS.indexOf(emitters[member.emitter]?.draw?.blend) || (behind[i] ? -0.5 : i);
  });
  return { order: [...members.keys()].sort((a, b) => places[a] - places[b]), interleaved };
}
