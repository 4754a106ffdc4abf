import { Trash2 } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import type { Path } from '../../document/document.js';
import type { MenuItem } from '../../ui/index.js';
import { keepFocusNearby } from '../controls/focus.js';
import { writeKey } from '../model/companions.js';
import type { Field, ObjectField } from '../model/field.js';
import { labelOf } from '../model/prose.js';

/** Binds a control to a place in the file, and gives its label. */
export interface Binding<F extends Field = Field> {
  readonly path: Path;
  readonly field: F;
  readonly label: string;
  /** The label with enough of its owner's to tell it from others, for a screen reader. */
  readonly name: string;
  readonly isRequired?: boolean;
  /** Shown in place of the label. */
  readonly heading?: ComponentChildren;
  /** For the entry of a list or a dictionary: removing it, and the like. */
  readonly actions?: readonly MenuItem[];
  /** For a `type`: the object whose type it is. */
  readonly typeOf?: ObjectField;
  /** Its owner shows its mistakes. */
  readonly isPart?: boolean;
}

const UNKNOWN: Field = { kind: 'json', description: 'The file format has no such key.' };

export function bindingIn(path: Path, { fields, required }: ObjectField, key: string, owner = ''): Binding {
  const label = fields.has(key) ? labelOf(key) : key;
  const name = owner ? `${owner} ${label.toLowerCase()}` : label;
  return {
    path: [...path, key],
    field: fields.get(key) ?? UNKNOWN,
    label,
    name,
    isRequired: required.includes(key),
  };
}

export function clear(path: Path): void {
  keepFocusNearby();
  writeKey(path, undefined);
}

export const removal = (remove: () => void): MenuItem => ({
  label: 'Remove',
  icon: Trash2,
  onSelect() {
    keepFocusNearby();
    remove();
  },
});
