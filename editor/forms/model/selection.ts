// The selection, solo and the sliders are not in the file, so they must follow what happens to it.
import { effect } from '@preact/signals';
import { data, travels } from '../../document/document.js';
import { opened, paramValues, selected, soloed } from '../../state.js';
import { membersOf } from './family.js';

/** What a name is called now. One that alone has changed, in its place, was renamed. */
export function successorOf(
  name: string,
  before: readonly string[],
  now: readonly string[],
): string | undefined {
  if (now.includes(name)) return name;
  const isRenamed = before.length === now.length && before.every((old, i) => old === name || old === now[i]);
  return isRenamed ? now[before.indexOf(name)] : undefined;
}

export function followEmitters(): () => void {
  let last = { names: [] as string[], opened: opened.peek(), travels: travels.peek() };
  return effect(() => {
    const before = last;
    const names = membersOf(data.value).map(({ name }) => name);
    last = { names, opened: opened.value, travels: travels.value };
    if (last.opened !== before.opened) {
      selected.value = 0;
      soloed.value = new Set();
      paramValues.value = {};
      return;
    }
    // An edit in the forms or the text selects for itself.
    const index = selected.peek();
    const isMoved = last.travels !== before.travels && names[index] !== before.names[index];
    if (isMoved && names.includes(before.names[index])) selected.value = names.indexOf(before.names[index]);
    else if (names.length > 0 && index >= names.length) selected.value = names.length - 1;
    // A solo of a removed emitter would hide all the rest.
    const solos = [...soloed.peek()];
    if (solos.some((name) => !names.includes(name)))
      soloed.value = new Set(solos.flatMap((name) => successorOf(name, before.names, names) ?? []));
  });
}
