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
  const wordsAfter = (before: string) => wordsAt(path, data.peek(), before);
  const isName = (text: string) =>
    wordsAfter('').some(({ label, type }) => label === text && type === 'variable');
  const isUnsetColor = value === undefined && field.color === 'always';
  if ((value === undefined && !isUnsetColor) || typeof value === 'number') {
    return (
      <NumberInput
        {...{ label, value, onChange, onText, onClear }}
        limits={field}
        placeholder={field.unset ?? 'none'}
      />
    );
  }
  if (
    value === undefined ||
    isHex(value) ||
    (typeof value !== 'string' && field.color === 'always' && value.length === 4)
  ) {
    // A lone word that names nothing is a colour, or a mistyped one.
    const takeText = (text: string) => {
      const isExpression = onText !== undefined && (isName(text) || !/^#?\w*$/.test(text));
      if (isExpression) onText(text);
      return isExpression;
    };
    return (
      <ColorInput
        {...{ label, onChange, takeText }}
        value={value ?? '#ffffff'}
        unset={isUnsetColor ? (field.unset ?? 'none') : undefined}
      />
    );
  }
  if (typeof value !== 'string')
    return <NumbersInput {...{ label, value, onChange }} limits={value.map(() => field)} />;
  function enter(typed: string) {
    const text = typed.trim();
    if (!text) onClear?.();
    else if (field.color === 'always' && isHex(`#${text}`) && !isName(text)) onChange(`#${text}`);
    else onChange(parseNumber(text) ?? text);
  }
  return (
    <TextInput
      class="code expression"
      lines="wrap"
      label={label}
      value={value}
      onChange={enter}
      wordsAfter={wordsAfter}
    />
  );
}
