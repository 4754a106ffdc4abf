import { ChevronDown, type LucideIcon } from 'lucide-preact';
import './select.css';

export interface Option<T> {
  value: T;
  label: string;
  /** Shown in place of the label, in a `Segmented`. */
  icon?: LucideIcon;
  disabled?: boolean;
}

export interface ChoiceProps<T> {
  /** Its name for a screen reader. */
  label: string;
  value: T;
  options: readonly Option<T>[];
  onChange: (value: T) => void;
  disabled?: boolean;
  id?: string;
  class?: string;
}

export function Select<T extends string | number>(props: ChoiceProps<T>) {
  const { label, value, options, onChange, disabled, id, class: extra = '' } = props;
  return (
    <span class={`select ${extra}`}>
      <select
        id={id}
        aria-label={label}
        value={value}
        disabled={disabled}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex].value)}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value} disabled={option.disabled}>
            {option.label}
          </option>
        ))}
      </select>
      <ChevronDown size={12} aria-hidden />
    </span>
  );
}
