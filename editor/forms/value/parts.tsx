// The rows of a value that is made of others. Each is a value in its turn, with a mode of its own.
import { Plus } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { insertItem, oneStep, setValue } from '../../document/document.js';
import { Button } from '../../ui/index.js';
import { NumberInput } from '../controls/number-input.js';
import { removal, type Binding } from '../fields/binding.js';
import { Paged } from '../fields/paged.js';
import { sizeOf } from '../model/convert.js';
import type { ValueField } from '../model/field.js';
import { UNLIMITED } from '../model/numbers.js';
import { isProduct, partsOf, type RandomPick, type Value } from '../model/value.js';
import { ValueView } from './value-view.js';

type ValueBinding = Binding<ValueField>;
type Props<V = Value> = { binding: ValueBinding; value: V };

const CHANNELS = ['Red', 'Green', 'Blue', 'Alpha'];
/** Leaves out what the description says of the whole. */
const NO_DEFAULT = { fallback: undefined, unset: undefined, example: undefined };

export function partOf(
  { path, field, name }: ValueBinding,
  label: string,
  keys: (string | number)[],
  changes?: Partial<ValueField>,
): ValueBinding {
  // A range of seconds, which cannot be a pick, has plain numbers for its ends.
  const modes = field.modes.includes('pick') ? field.modes : field.modes.filter((mode) => mode !== 'range');
  return {
    path: [...path, ...keys],
    label,
    name: `${name} ${label.toLowerCase()}`,
    isRequired: true,
    isPart: true,
    field: { ...field, modes, ...changes },
  };
}

export function Parts({ parts }: { parts: readonly ValueBinding[] }) {
  return (
    <div class="nested">
      {parts.map((part) => (
        <ValueView key={part.label} binding={part} />
      ))}
    </div>
  );
}

interface PartListProps {
  binding: ValueBinding;
  noun: string;
  count: number;
  render(index: number): ComponentChildren;
  onAdd(): void;
}

function PartList({ binding, noun, count, render, onAdd }: PartListProps) {
  return (
    <div class="nested">
      <Paged count={count} render={render} />
      <Button class="add" variant="ghost" icon={Plus} aria-label={`Add to ${binding.name}`} onClick={onAdd}>
        Add {noun}
      </Button>
    </div>
  );
}

export function PickEntries({ binding, value: { pick, weights } }: Props<RandomPick>) {
  const { path } = binding;
  const remove = (i: number) =>
    oneStep(() => {
      setValue([...path, 'pick', i], undefined);
      if (weights) setValue([...path, 'weights'], weights.toSpliced(i, 1));
    });
  const add = () =>
    oneStep(() => {
      insertItem([...path, 'pick'], pick.length, pick.at(-1));
      if (weights) setValue([...path, 'weights'], [...pick.map((_, i) => weights[i] ?? 1), 1]);
    });

  const entry = (i: number) => {
    const part = partOf(binding, `Entry ${i + 1}`, ['pick', i]);
    const setWeight = (next: number) =>
      setValue(
        [...path, 'weights'],
        pick.map((_, j) => (j === i ? next : (weights?.[j] ?? 1))),
      );
    const heading = weights && (
      <NumberInput
        label={`${part.name} weight`}
        prefix="×"
        value={weights[i]}
        limits={{ least: 0, most: Infinity }}
        onChange={setWeight}
      />
    );
    const actions = [{ ...removal(() => remove(i)), disabled: pick.length === 1 }];
    return <ValueView key={i} binding={{ ...part, heading, actions }} />;
  };
  return <PartList binding={binding} noun="entry" count={pick.length} render={entry} onAdd={add} />;
}

/** The factors of a product, or the terms of a sum. One number serves all components. */
export function Operands({ binding, value }: Props) {
  const { path, field } = binding;
  const operands = partsOf(value);
  const [key, label, neutral] = isProduct(value) ? ['multiply', 'Factor', 1] : ['add', 'Term', 0];
  const operand = (i: number) => {
    const isNumeric = field.color === 'always' && ![4, 'hex'].includes(sizeOf(operands[i]) ?? 0);
    const part = partOf(binding, `${label} ${i + 1}`, [key, i], {
      ...NO_DEFAULT,
      ...(key === 'add' && UNLIMITED),
      sizes: [...new Set([1, ...field.sizes])],
      color: isNumeric ? 'maybe' : field.color,
    });
    // The last one that is left stands for the whole, if it can.
    const rest = operands.toSpliced(i, 1);
    const remove = () =>
      rest.length === 1 && sizeOf(rest[0]) === sizeOf(value)
        ? setValue(path, rest[0])
        : setValue(part.path, undefined);
    return (
      <ValueView
        key={i}
        binding={{ ...part, actions: [{ ...removal(remove), disabled: rest.length === 0 }] }}
      />
    );
  };
  const add = () => insertItem([...path, key], operands.length, neutral);
  return (
    <PartList
      binding={binding}
      noun={label.toLowerCase()}
      count={operands.length}
      render={operand}
      onAdd={add}
    />
  );
}

export function Components({ binding, value }: Props<readonly Value[]>) {
  const labels = binding.field.color === 'always' ? CHANNELS : [...'XYZW'];
  const one = { ...NO_DEFAULT, sizes: [1], color: 'never' } as const;
  return <Parts parts={value.map((_, i) => partOf(binding, labels[i], [i], one))} />;
}

export function Integrand({ binding }: { binding: ValueBinding }) {
  const modes = binding.field.modes.filter((mode) => mode !== 'integral');
  return (
    <Parts parts={[partOf(binding, 'Per second', ['integral'], { ...NO_DEFAULT, ...UNLIMITED, modes })]} />
  );
}
