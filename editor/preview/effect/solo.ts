import type { LoadedFile } from 'iskra/tools';

/** Hides all emitters but the named ones. The hidden still simulate, so their children are born as ever. */
export function solo(compiled: LoadedFile, names: ReadonlySet<string>): LoadedFile {
  const { plan } = compiled;
  if (!plan.members.some(({ name }) => names.has(name))) return compiled;
  const emitters = [...plan.emitters];
  const cellEmitters = plan.members.map((member, place) => {
    const cells = compiled.cellEmitters[place];
    if (names.has(member.name)) return cells;
    if (!member.cells) emitters[member.emitter] = { ...emitters[member.emitter], draw: undefined };
    return cells && { ...cells, collect: () => undefined };
  });
  return { ...compiled, plan: { ...plan, emitters }, cellEmitters };
}
