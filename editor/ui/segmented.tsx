import { useId } from 'preact/hooks';
import type { ChoiceProps } from './select.js';
import './segmented.css';

/** A few choices side by side. They are real radio buttons, so the arrow keys work. */
export function Segmented<T extends string | number>(props: ChoiceProps<T>) {
  const { label, value, options, onChange, disabled, id, class: extra = '' } = props;
  const name = useId();
  return (
    <div id={id} class={`segmented ${extra}`} role="radiogroup" aria-label={label}>
      {options.map(({ icon: Icon, ...option }) => (
        <label key={option.value} title={Icon && option.label}>
          <input
            type="radio"
            name={name}
            aria-label={option.label}
            checked={option.value === value}
            disabled={disabled || option.disabled}
            onChange={() => onChange(option.value)}
          />
          {Icon ? <Icon size={14} aria-hidden /> : option.label}
        </label>
      ))}
    </div>
  );
}
