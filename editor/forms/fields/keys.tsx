import { isRecord } from 'iskra/tools';
import { Plus } from 'lucide-preact';
import { valueAt, type Path } from '../../document/document.js';
import { Menu, type MenuItem } from '../../ui/index.js';
import { focusField } from '../controls/focus.js';
import { writeKey } from '../model/companions.js';
import type { ObjectField } from '../model/field.js';
import { hintOf } from '../model/prose.js';
import { starterAt } from '../model/starter.js';
import { FieldView } from './field-view.js';
import { mistakesAt } from './mistakes.js';
import { Paged } from './paged.js';
import { bindingIn, type Binding } from './binding.js';
import { pixelsOf } from './thumbnail.js';

export interface Key extends Binding {
  /** Shown even while it is unset. */
  readonly isCommon: boolean;
}

/** How many of an object's first keys count as common, where no list says which. */
const FIRST_KEYS = 2;
const ALWAYS_COMMON = ['max', 'map'];
/** These are what tells the objects that have them apart, and have controls of their own. */
const IMPLIED_KEYS = ['type', 'version'];

/** A binding for each key that the object may have as it is now, and for each unknown one that it has. The common ones come first. */
export function keysOf(path: Path, field: ObjectField, owner: string, common?: readonly string[]): Key[] {
  const value = valueAt(path);
  const written = Object.keys(isRecord(value) ? value : {}).filter((key) => !IMPLIED_KEYS.includes(key));
  const listed = common?.filter((key) => field.fields.has(key)) ?? [];
  const bindings = [...new Set([...listed, ...field.fields.keys(), ...written])].map((key, i) => {
    const binding = bindingIn(path, field, key, owner);
    const isPlain = !['list', 'object', 'dictionary'].includes(binding.field.kind);
    return {
      ...binding,
      isCommon: common ? common.includes(key) : (i < FIRST_KEYS && isPlain) || ALWAYS_COMMON.includes(key),
    };
  });
  const type = valueAt([...path, 'type']) ?? field.fields.get('type')?.fallback;
  return bindings
    .filter(
      ({ path, field: { onlyFor } }) =>
        valueAt(path) !== undefined || (onlyFor?.includes(type as string) ?? true),
    )
    .map((binding) => (binding.path.at(-1) === 'type' ? { ...binding, typeOf: field } : binding));
}

const isShown = ({ path, isCommon, isRequired }: Key): boolean =>
  isCommon || isRequired || valueAt(path) !== undefined || mistakesAt(path).length > 0;

export function KeyRows({ keys }: { keys: readonly Key[] }) {
  const shown = keys.filter(isShown);
  return (
    <Paged
      size={32}
      count={shown.length}
      render={(i) => <FieldView key={shown[i].path.join()} binding={shown[i]} />}
    />
  );
}

/** A menu entry for each key that is folded away. */
export function additions(keys: readonly Key[]): MenuItem[] {
  return keys
    .filter((key) => !isShown(key))
    .map((binding) => {
      const starter = starterAt(binding.path, binding.field, pixelsOf);
      return {
        label: binding.label,
        hint: hintOf(binding.field),
        disabled: starter === undefined,
        onSelect() {
          writeKey(binding.path, starter);
          focusField(binding.path);
        },
      };
    });
}

export function AddMenu({ owner, items }: { owner: string; items: readonly MenuItem[] }) {
  return items.length > 0 ? <Menu iconOnly icon={Plus} label={`Add to ${owner}`} items={items} /> : null;
}
