import { data, type Path } from '../../document/document.js';
import { wordsAt } from '../../text/vocabulary.js';
import { ColorInput } from '../controls/color-input.js';
import { NumberInput, NumbersInput } from '../controls/number-input.js';
import { TextInput } from '../controls/text-input.js';
import type { ValueField } from '../model/field.js';
import { parseNumber } from '../model/numbers.js';
import { isHex, type Term } from '../model/value.js';

interface TermInputProps {
  label: string;
  /** The key's place, which decides what an expression may name. */
  path: Path;
  field: ValueField;
  value: Term | undefined;
  onChange(term: Term): void;
  onClear?(): void;
}

/** A constant or an expression. Typing the one into the input of the other changes it over. */
export function TermInput({ label, path, field, value, onChange, onClear }: TermInputProps) {
  const onText = field.modes.includes('expression') ? onChange : undefined;
  if (value === undefined || typeof value === 'number') {
    return (
      <NumberInput
        {...{ label, value, onChange, onText, onClear }}
        limits={field}
        placeholder={field.unset ?? 'none'}
      />
    );
  }
  if (isHex(value) || (typeof value !== 'string' && field.color === 'always' && value.length === 4)) {
    return <ColorInput {...{ label, value, onChange, onText }} />;
  }
  if (typeof value !== 'string') return <NumbersInput {...{ label, value, onChange }} />;
  const enter = (text: string) => (text.trim() ? onChange(parseNumber(text) ?? text.trim()) : onClear?.());
  return (
    <TextInput
      class="code expression"
      lines="wrap"
      label={label}
      value={value}
      onChange={enter}
      wordsAfter={(before) => wordsAt(path, data.peek(), before)}
    />
  );
}
