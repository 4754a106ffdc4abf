import { isRecord } from 'iskra/tools';
import {
  data,
  duplicateItem,
  insertItem,
  moveItem,
  oneStep,
  setValue,
  valueAt,
} from '../../document/document.js';
import { selected, soloed } from '../../state.js';
import { descendantsOf, membersOf, uniqueName, type Member } from './family.js';
import { NEW_CELLS, NEW_CHILD, NEW_PARTICLES } from './new-emitters.js';

const LIST = ['emitters'];

const members = (): Member[] => membersOf(data.peek());
const freeName = (wanted: string): string =>
  uniqueName(
    wanted,
    members().map(({ name }) => name),
  );

/** Each name that is written reads the whole text again. */
const MOST_PINNED = 16;

/**
 * An emitter with no name is named by its place, and its children and its randomness go by that name. So it is
 * written down before the emitter moves: for all of a few, and for the parents among many.
 */
function pinNames(first: number, last = Infinity): void {
  const all = members();
  const unnamed = all.filter(
    ({ index, isNamed }) =>
      !isNamed && index >= first && index <= last && isRecord(valueAt([...LIST, index])),
  );
  for (const { index, name } of unnamed) {
    if (unnamed.length <= MOST_PINNED || all.some(({ parentName }) => parentName === name))
      setValue([...LIST, index, 'name'], name);
  }
}

function insert(index: number, emitter: object): void {
  oneStep(() => {
    pinNames(index);
    insertItem(LIST, index, emitter);
    selected.value = index;
  });
}

export function addParticles(): void {
  insert(members().length, { ...NEW_PARTICLES, name: freeName(NEW_PARTICLES.name) });
}

export function addCells(): void {
  insert(members().length, { ...NEW_CELLS, name: freeName(NEW_CELLS.name) });
}

/** The first place below an emitter and all its descendants, which the list shows indented under it. */
function placeAfterFamily(parent: number): number {
  const all = members();
  return 1 + Math.max(parent, ...descendantsOf(all, all[parent]).map(({ index }) => index));
}

export function addChild(parent: number): void {
  const { name } = members()[parent];
  insert(placeAfterFamily(parent), {
    name: freeName(`${name}-child`),
    from: { emitter: name, on: 'death' },
    ...NEW_CHILD,
  });
}

export function duplicateEmitter(index: number): void {
  oneStep(() => {
    const name = freeName(members()[index].name);
    const place = placeAfterFamily(index);
    pinNames(index + 1);
    duplicateItem(LIST, index);
    setValue([...LIST, index + 1, 'name'], name);
    if (place > index + 1) moveItem(LIST, index + 1, place);
    selected.value = place;
  });
}

export function moveEmitter(from: number, to: number): void {
  if (to === from || to < 0 || to >= members().length) return;
  oneStep(() => {
    pinNames(Math.min(from, to), Math.max(from, to));
    moveItem(LIST, from, to);
    selected.value = to;
  });
}

/** Its descendants go with it, since they have nothing else to be born from. */
export function removeEmitter(index: number): void {
  const all = members();
  const gone = all
    .filter((member) => member.index === index)
    .flatMap((member) => [member, ...descendantsOf(all, member)]);
  const places = gone.map((member) => member.index).sort((a, b) => b - a);
  oneStep(() => {
    pinNames(Math.min(...places) + 1);
    for (const place of places) setValue([...LIST, place], undefined);
    soloed.value = new Set([...soloed.peek()].filter((name) => !gone.some((member) => member.name === name)));
    selected.value = Math.min(...places, all.length - places.length - 1);
  });
}

/** Gives the reason if the name cannot be had. */
export function renameEmitter(index: number, name: string): string | undefined {
  const all = members();
  const old = all[index].name;
  if (name === old) return undefined;
  if (!name) return 'An emitter needs a name.';
  if (all.some((other) => other.name === name)) return `Another emitter is already called "${name}".`;
  // Of two with one name, `from` means the first.
  const isMeant = all.findIndex((other) => other.name === old) === index;
  oneStep(() => {
    setValue([...LIST, index, 'name'], name);
    for (const child of all)
      if (isMeant && child.parentName === old) setValue([...LIST, child.index, 'from', 'emitter'], name);
    soloed.value = new Set([...soloed.peek()].map((solo) => (solo === old ? name : solo)));
  });
  return undefined;
}

export function toggleSolo(name: string): void {
  const names = new Set(soloed.peek());
  if (!names.delete(name)) names.add(name);
  soloed.value = names;
}
