import { parseHexColor } from 'iskra/tools';
import { useEffect, useRef } from 'preact/hooks';
import { beginGesture } from '../../document/document.js';
import { toast } from '../../ui/index.js';
import { hexOf } from '../model/color.js';
import { tidy } from '../model/numbers.js';
import { componentsOf, resized } from '../model/value.js';
import { NumberInput, NumbersInput } from './number-input.js';
import { TextInput } from './text-input.js';

type Color = string | readonly number[];

interface ColorProps {
  label: string;
  /** A change comes back in the same form: text, or four numbers. */
  value: Color;
  onChange(value: Color): void;
}

const PERCENT = { least: 0, most: 100, isWhole: true };
/** Red, green and blue may pass 1, for a bloom. */
const CHANNELS = [Infinity, Infinity, Infinity, 1].map((most) => ({ least: 0, most }));
const channelsOf = (value: Color): number[] => resized(componentsOf(value) ?? [1], 4);

/** The browser's own picker. All that is tried in it is one undo step. */
export function Swatch({ label, value, onChange }: ColorProps) {
  const endGesture = useRef<(() => void) | undefined>(undefined);
  const finish = () => (endGesture.current = void endGesture.current?.());
  useEffect(() => finish, []);
  const channels = channelsOf(value);
  const opaque = hexOf(channels.slice(0, 3));

  function pick(hex: string) {
    endGesture.current ??= beginGesture();
    const picked = [
      ...channelsOf(hex)
        .slice(0, 3)
        .map((x) => tidy(x, 3)),
      channels[3],
    ];
    onChange(typeof value === 'string' ? hexOf(picked) : picked);
  }

  return (
    <span class="swatch checkered" style={{ '--opaque': opaque, '--color': hexOf(channels) }}>
      <input
        type="color"
        aria-label={label}
        value={opaque}
        onInput={(event) => pick(event.currentTarget.value)}
        onChange={finish}
        onBlur={finish}
      />
    </span>
  );
}

interface ColorInputProps extends ColorProps {
  /** Is offered what is typed before it is read as a colour, and says whether it took it. */
  takeText?(text: string): boolean;
  /** Shown in place of the digits, for a key that is left out and has no fixed default. */
  unset?: string;
}

export function ColorInput({ takeText, unset, ...props }: ColorInputProps) {
  const { label, value, onChange } = props;
  const channels = channelsOf(value);

  function enter(text: string) {
    if (takeText?.(text.trim())) return;
    const hex = text.trim().replace(/^#?/, '#');
    const typed = parseHexColor(hex);
    const hasAlpha = hex.length === 5 || hex.length === 9;
    if (typed) onChange(hexOf(hasAlpha ? typed : typed.with(3, channels[3])));
    else toast('A colour is written as #rrggbb.', 'warning');
  }

  return (
    <span class="inputs color-input">
      <Swatch {...props} />
      {typeof value === 'string' ? (
        <>
          <TextInput
            class="hex"
            label={`${label} hex`}
            value={unset ? '' : hexOf(channels.slice(0, 3)).slice(1)}
            placeholder={unset}
            onChange={enter}
          />
          <NumberInput
            label={`${label} opacity`}
            prefix="%"
            limits={PERCENT}
            value={Math.round(channels[3] * 100)}
            onChange={(percent) => onChange(hexOf(channels.with(3, percent / 100)))}
          />
        </>
      ) : (
        <NumbersInput label={label} letters="rgba" limits={CHANNELS} value={value} onChange={onChange} />
      )}
    </span>
  );
}
