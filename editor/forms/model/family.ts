import { isRecord } from 'iskra/tools';

export interface Member {
  readonly index: number;
  readonly name: string;
  /** False where the name follows from its place in the list. */
  readonly isNamed: boolean;
  readonly isCells: boolean;
  /** As `from` has them. */
  readonly parentName?: string;
  readonly event?: string;
}

const textOr = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

/** The emitters of a file, however broken it is. */
export function membersOf(data: unknown): Member[] {
  const emitters = isRecord(data) && Array.isArray(data.emitters) ? data.emitters : [];
  return emitters.map((emitter: unknown, index) => {
    const { name, type, from } = isRecord(emitter) ? emitter : ({} as Record<string, unknown>);
    return {
      index,
      name: textOr(name) ?? `emitter${index + 1}`,
      isNamed: typeof name === 'string',
      isCells: type === 'cells',
      ...(isRecord(from) && { parentName: textOr(from.emitter), event: textOr(from.on) }),
    };
  });
}

/** Nearest first. A cycle is followed once. */
function ancestorsOf(members: readonly Member[], member: Member): Member[] {
  const line = [member];
  for (const { parentName } of line) {
    const parent = parentName === undefined ? undefined : members.find(({ name }) => name === parentName);
    if (parent && !line.includes(parent)) line.push(parent);
  }
  return line.slice(1);
}

export function descendantsOf(members: readonly Member[], member: Member): Member[] {
  return members.filter((other) => ancestorsOf(members, other).includes(member));
}

/** How far each row is indented. A child is so only right below its parent, or below that one's family. */
export function indentsOf(members: readonly Member[]): number[] {
  let line: Member[] = [];
  return members.map((member) => {
    line = [...line.slice(0, line.findIndex(({ name }) => name === member.parentName) + 1), member];
    return line.length - 1;
  });
}

/** Those that would make neither a cycle nor a child of cells. */
export function possibleParents(members: readonly Member[], member: Member): Member[] {
  const below = descendantsOf(members, member);
  return members.filter((other) => other !== member && !other.isCells && !below.includes(other));
}

/** `smoke`, or else `smoke2`, `smoke3` and so on. */
export function uniqueName(wanted: string, taken: readonly string[]): string {
  const stem = wanted.replace(/\d+$/, '');
  let name = wanted;
  for (let n = 2; taken.includes(name); n++) name = `${stem}${n}`;
  return name;
}
