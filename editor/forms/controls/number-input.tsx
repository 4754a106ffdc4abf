import { toast } from '../../ui/index.js';
import type { Limits } from '../model/field.js';
import { paceOf, parseNumber, snap, stepOf, tidy, UNLIMITED, within } from '../model/numbers.js';
import { startDrag } from './drag.js';
import { TextInput } from './text-input.js';

export interface Scrubbed {
  value: number;
  limits?: Limits;
  onChange(value: number): void;
}

const PIXELS_PER_STEP = 3;

/** Changes a number as the pointer moves sideways. A click with no move goes to the input beside it. */
export function scrub(
  down: PointerEvent,
  { value, limits = UNLIMITED, onChange }: Scrubbed,
  input?: HTMLInputElement | null,
) {
  const step = stepOf(value, limits);
  let [exact, last, shown] = [value, 0, value];
  startDrag(down, {
    move(dx, _, event) {
      const pace = paceOf(event);
      exact = within(exact + ((dx - last) / PIXELS_PER_STEP) * step * pace, { ...limits, isWhole: false });
      last = dx;
      const next = within(snap(exact, step * Math.min(pace, 1)), limits);
      if (next !== shown) onChange((shown = next));
    },
    end(hasMoved) {
      if (hasMoved) return;
      input?.focus();
      input?.select();
    },
  });
}

export interface NumberInputProps extends Omit<Scrubbed, 'value'> {
  label: string;
  value: number | undefined;
  /** A letter inside it, such as the axis. */
  prefix?: string;
  placeholder?: string;
  /** Takes what is typed and is no number. */
  onText?(text: string): void;
  onClear?(): void;
}

export function NumberInput(props: NumberInputProps) {
  const { label, value, limits = UNLIMITED, prefix, placeholder, onChange, onText, onClear } = props;

  function enter(text: string) {
    const number = parseNumber(text);
    if (number !== undefined) {
      const allowed = within(number, limits);
      if (allowed !== number) toast(`${label} cannot be ${number}, so it is ${allowed}.`, 'warning');
      onChange(allowed);
    } else if (!text.trim()) onClear?.();
    else if (onText) onText(text.trim());
    else toast(`${label} takes a number.`, 'warning');
  }

  function stepByKey(event: KeyboardEvent, typed: string): boolean {
    const sign = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const from = parseNumber(typed) ?? value ?? 0;
    if (sign) onChange(within(tidy(from + sign * stepOf(from, limits) * paceOf(event), 12), limits));
    return sign !== undefined;
  }

  const finite = (limit: number) => (Number.isFinite(limit) ? limit : undefined);
  return (
    <span
      class="number-input"
      data-prefix={prefix}
      onPointerDown={(event) => {
        const input = event.currentTarget.querySelector('input');
        const isTyping = event.target === input && document.activeElement === input;
        if (!isTyping) scrub(event, { value: value ?? 0, limits, onChange }, input);
      }}
    >
      <TextInput
        label={label}
        value={value === undefined ? '' : `${tidy(value, 9)}`}
        placeholder={placeholder}
        onChange={enter}
        onKeyDown={stepByKey}
        attributes={{
          role: 'spinbutton',
          'aria-valuenow': value,
          'aria-valuemin': finite(limits.least),
          'aria-valuemax': finite(limits.most),
        }}
      />
    </span>
  );
}

interface NumbersInputProps {
  label: string;
  value: readonly number[];
  letters?: string;
  /** For each component. */
  limits?: readonly Limits[];
  onChange(value: number[]): void;
}

export function NumbersInput({ label, value, letters = 'xyzw', limits, onChange }: NumbersInputProps) {
  return (
    <span class="inputs" data-count={value.length}>
      {value.map((x, i) => (
        <NumberInput
          label={`${label} ${letters[i]}`}
          prefix={letters[i]}
          limits={limits?.[i]}
          value={x}
          onChange={(next) => onChange(value.with(i, next))}
        />
      ))}
    </span>
  );
}
