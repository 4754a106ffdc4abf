import {
  ArrowLeftRight,
  Asterisk,
  ChartArea,
  Dices,
  Hash,
  RotateCcw,
  Rows3,
  Sigma,
  Spline,
  SquareFunction,
  type LucideIcon,
} from 'lucide-preact';
import { Menu, type MenuItem } from '../../ui/index.js';
import { clear, type Binding } from '../fields/binding.js';
import { writeKey } from '../model/companions.js';
import { convert, sizeOf, sizesOf, withSize, type Size } from '../model/convert.js';
import type { Mode, ValueField } from '../model/field.js';
import { starterOf } from '../model/fit.js';
import { paramDefaults } from '../model/params.js';
import { holdsMode, modeOf, type Value } from '../model/value.js';

const MODES: Record<Mode, { label: string; icon: LucideIcon; hint: string }> = {
  constant: { label: 'Constant', icon: Hash, hint: 'The same for every particle' },
  range: { label: 'Range', icon: ArrowLeftRight, hint: 'Drawn between two ends' },
  curve: { label: 'Curve', icon: Spline, hint: 'Changes as a particle ages' },
  pick: { label: 'Pick', icon: Dices, hint: 'Drawn from a list' },
  expression: { label: 'Expression', icon: SquareFunction, hint: 'A formula, which may use params' },
  product: { label: 'Product', icon: Asterisk, hint: 'Several values, multiplied' },
  sum: { label: 'Sum', icon: Sigma, hint: 'Several values, added' },
  integral: { label: 'Integral', icon: ChartArea, hint: 'What a change per second adds up to' },
  components: { label: 'Components', icon: Rows3, hint: 'A value for each component' },
};

const SIZE_LABELS: Record<Size, string> = {
  1: 'One number',
  2: 'Two numbers',
  3: 'Three numbers',
  4: 'Four numbers',
  hex: 'Hex colour',
};

interface ModeMenuProps {
  binding: Binding<ValueField>;
  value: Value | undefined;
  isSet: boolean;
  more: readonly MenuItem[];
}

export function ModeMenu({ binding, isSet, more, ...props }: ModeMenuProps) {
  const { path, field, name } = binding;
  const value = props.value ?? (starterOf(field, `${path.at(-1)}`) as Value);
  const [mode, size] = [modeOf(value), sizeOf(value)];
  const isPlain = !holdsMode(value, 'product', 'sum', 'integral', 'components');
  // An integral cannot hold another.
  const offered = field.modes.filter(
    (other) => other !== 'integral' || other === mode || !holdsMode(value, other),
  );
  const modes = offered.map((other) => ({
    ...MODES[other],
    checked: other === mode,
    onSelect: () => writeKey(path, convert(value, other, field, paramDefaults.value)),
  }));
  const sizes = (size && isPlain ? sizesOf(field) : []).map((other) => ({
    label: SIZE_LABELS[other],
    checked: other === size,
    onSelect: () => writeKey(path, withSize(value, other)),
  }));
  const reset = {
    label: 'Reset',
    icon: RotateCcw,
    hint: field.unset && `To ${field.unset}`,
    disabled: !isSet,
    onSelect: () => clear(path),
  };
  const groups = [
    modes.length > 1 ? modes : [],
    sizes.length > 1 ? sizes : [],
    [...more, ...(binding.isRequired ? [] : [reset])],
  ];
  const items = groups
    .filter(({ length }) => length > 0)
    .flatMap((group) => ['separator' as const, ...group]);
  if (items.length === 0) return null;
  return (
    <Menu
      iconOnly
      class={`mode-menu ${mode}`}
      icon={MODES[mode].icon}
      label={`${name} mode`}
      items={items.slice(1)}
    />
  );
}
