import { Plus } from 'lucide-preact';
import { isRecord } from '../../../src/compiler/modules/schema.js';
import { setValue, valueAt, type Path } from '../../document/document.js';
import { Menu, type MenuItem } from '../../ui/index.js';
import { focusField } from '../controls/focus.js';
import type { ObjectField } from '../model/field.js';
import { starterOf } from '../model/fit.js';
import { firstSentence } from '../model/prose.js';
import { FieldView } from './field-view.js';
import { mistakesAt } from './mistakes.js';
import { Paged } from './paged.js';
import { slotIn, type InstanceStorage } from './slot.js';
import { specialStarter } from './special-views.js';

export interface Key extends InstanceStorage {
  /** Shown even while it is unset. */
  readonly isCommon: boolean;
}

/** How many of an object's first keys count as common, where no list says which. */
const FIRST_KEYS = 2;
/** These are what tells the objects that have them apart, and have controls of their own. */
const IMPLIED_KEYS = ['type', 'version'];

/** A slot for each key that the object may have as it is now, and for each unknown one that it has. */
export function keysOf(path: Path, field: ObjectField, owner: string, common?: readonly string[]): Key[] {
  const value = valueAt(path);
  const written = Object.keys(isRecord(value) ? value : {}).filter((key) => !IMPLIED_KEYS.includes(key));
  const slots = [...new Set([...field.fields.keys(), ...written])].map((key, i) => {
    const slot = slotIn(path, field, key, owner);
    const isPlain = !['list', 'object', 'dictionary'].includes(slot.field.kind);
    return {
      ...slot,
      isCommon: common ? common.includes(key) : (i < FIRST_KEYS && isPlain) || key === 'max',
    };
  });
  const type = valueAt([...path, 'type']) ?? field.fields.get('type')?.fallback;
  const dependents = slots.filter((slot) => slot.field.onlyFor && valueAt(slot.path) !== undefined);
  return slots
    .filter((slot) => dependents.includes(slot) || (slot.field.onlyFor?.includes(type as string) ?? true))
    .map((slot) => (slot.path.at(-1) === 'type' ? { ...slot, dependents } : slot));
}

const isShown = ({ path, isCommon, isRequired }: Key): boolean =>
  isCommon || isRequired || valueAt(path) !== undefined || mistakesAt(path).length > 0;

export function KeyRows({ keys }: { keys: readonly Key[] }) {
  const shown = keys.filter(isShown);
  return (
    <Paged
      size={32}
      count={shown.length}
      render={(i) => <FieldView key={shown[i].path.join()} slot={shown[i]} />}
    />
  );
}

/** A menu entry for each key that is folded away. */
export function additions(keys: readonly Key[]): MenuItem[] {
  return keys
    .filter((key) => !isShown(key))
    .map((slot) => {
      const starter = specialStarter(slot) ?? starterOf(slot.field, `${slot.path.at(-1)}`);
      return {
        label: slot.label,
        hint: firstSentence(slot.field.description),
        disabled: starter === 'unavailable',
        onSelect() {
          setValue(slot.path, starter);
          focusField(slot.path);
        },
      };
    });
}

export function AddMenu({ owner, items }: { owner: string; items: readonly MenuItem[] }) {
  return items.length > 0 ? <Menu iconOnly icon={Plus} label={`Add to ${owner}`} items={items} /> : null;
}
