import { setValue, valueAt } from '../../document/document.js';
import { Select } from '../../ui/index.js';
import { keepFocusNearby } from '../controls/focus.js';
import { NumberInput, NumbersInput } from '../controls/number-input.js';
import { TextInput } from '../controls/text-input.js';
import { writeKey } from '../model/companions.js';
import type { ChoiceField, NumberField, NumbersField } from '../model/field.js';
import { starterOf } from '../model/fit.js';
import { labelOf } from '../model/prose.js';
import { setType } from '../model/change-type.js';
import { BindingActions, Row } from './row.js';
import type { Binding } from './binding.js';

/** What is written, or else the default. */
const shownAt = <T,>({ path, field }: Binding) => (valueAt(path) ?? field.fallback) as T | undefined;

export function NumberView({ binding }: { binding: Binding<NumberField> }) {
  const { path, field, name, isRequired } = binding;
  const value = shownAt<number>(binding);
  const onChange = (next: number) => writeKey(path, next);
  return (
    <Row binding={binding} scrubbed={{ value: value ?? 0, limits: field, onChange }}>
      <NumberInput
        label={name}
        value={value}
        limits={field}
        placeholder={field.unset}
        onChange={onChange}
        onClear={isRequired ? undefined : () => writeKey(path, undefined)}
      />
    </Row>
  );
}

/** The lists whose entries are whole numbers, and no coordinates. */
const LETTERS_OF_COUNTS = new Map<unknown, string>([
  ['triangles', 'abc'],
  ['frames', 'xywh'],
]);
const COUNTING = { least: 0, most: Infinity, isWhole: true };

export function NumbersView({ binding }: { binding: Binding<NumbersField> }) {
  const { path, field, name } = binding;
  const value = shownAt<number[]>(binding) ?? (starterOf(field) as number[]);
  const letters = LETTERS_OF_COUNTS.get(path.at(-2));
  // An optional last number is shown as 0, and written once it is anything else.
  const filled = Array.from({ length: field.most }, (_, i) => value[i] ?? 0);
  const onChange = (next: number[]) =>
    setValue(path, next.slice(0, Math.max(value.length, next.findLastIndex(Boolean) + 1)));
  return (
    <Row binding={binding}>
      <NumbersInput
        label={name}
        letters={letters}
        limits={letters ? filled.map(() => COUNTING) : undefined}
        value={filled}
        onChange={onChange}
      />
    </Row>
  );
}

export function ChoiceView({ binding }: { binding: Binding<ChoiceField> }) {
  const { path, field, name, typeOf } = binding;
  const value = shownAt<string>(binding) ?? '';
  const options = field.names.map((choice) => ({ value: choice, label: labelOf(choice) }));
  const choose = (choice?: string) =>
    typeOf ? setType(path.slice(0, -1), typeOf, choice) : writeKey(path, choice);
  const reset = () => (keepFocusNearby(), choose());
  return (
    <Row binding={binding} actions={<BindingActions binding={binding} onClear={reset} />}>
      <Select
        label={name}
        value={value}
        options={value ? options : [{ value, label: 'Choose', disabled: true }, ...options]}
        onChange={choose}
      />
    </Row>
  );
}

export function FlagView({ binding }: { binding: Binding }) {
  return (
    <Row binding={binding}>
      <span class="flag">
        <input
          type="checkbox"
          aria-label={binding.name}
          checked={shownAt<boolean>(binding) ?? false}
          onChange={(event) => writeKey(binding.path, event.currentTarget.checked)}
        />
      </span>
    </Row>
  );
}

export function TextView({ binding }: { binding: Binding }) {
  const { path, name, field, isRequired } = binding;
  return (
    <Row binding={binding}>
      <TextInput
        lines="wrap"
        label={name}
        value={shownAt<string>(binding) ?? ''}
        placeholder={field.unset}
        onChange={(text) => setValue(path, text || isRequired ? text : undefined)}
      />
    </Row>
  );
}
