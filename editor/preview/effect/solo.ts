import type { CellEmitter } from '../../../src/runtime/cells.js';
import type { CompiledEffect } from '../../../src/runtime/effect.js';

/** Hides all emitters but the named ones. The hidden still simulate, so their children are born as ever. */
export function solo(compiled: CompiledEffect, names: ReadonlySet<string>): CompiledEffect {
  const { plan } = compiled;
  if (!plan.members.some(({ name }) => names.has(name))) return compiled;
  const emitters = [...plan.emitters];
  const members = plan.members.map((member) => {
    if (names.has(member.name)) return member;
    if (member.cells)
      return { ...member, cells: { ...(member.cells as CellEmitter), collect: () => undefined } };
    emitters[member.emitter] = { ...emitters[member.emitter], draw: undefined };
    return member;
  });
  return { ...compiled, plan: { ...plan, emitters, members } };
}
