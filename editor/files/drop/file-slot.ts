// A key in the forms that takes a file of the user's, dropped on its row or picked for it.
import { isAssetName, isFieldName, isMeshName } from 'iskra/tools';

export interface FileSlot {
  /** The key's name, for the user. */
  readonly name: string;
  readonly kind: 'image' | 'mesh' | 'field';
  /** Writes the key, given the name by which the effect knows the file. */
  give(file: string): void;
}

const slots = new WeakMap<Element, FileSlot>();

/** Makes a `ref` for the element that takes the drops. */
export const slotRef = (slot: FileSlot | undefined) => (element: Element | null) => {
  if (element && slot) slots.set(element, slot);
  else if (element) slots.delete(element);
};

export function slotAt(target: EventTarget | null): FileSlot | undefined {
  if (!(target instanceof Element)) return undefined;
  return slots.get(target) ?? slotAt(target.parentElement);
}

function kindOf({ name, type }: File): FileSlot['kind'] | undefined {
  if (isMeshName(name)) return 'mesh';
  if (isFieldName(name)) return 'field';
  return isAssetName(name) || type.startsWith('image/') ? 'image' : undefined;
}

/** The one that the slot takes. An image that comes with a mesh or an effect belongs to that. */
export function fileFor({ kind }: FileSlot, files: readonly File[]): File | undefined {
  if (kind === 'image' && files.some((file) => kindOf(file) !== kind)) return undefined;
  return files.find((file) => kindOf(file) === kind);
}
