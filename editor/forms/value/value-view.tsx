import { Plus, Rows2, Scale } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { insertItem, oneStep, setValue, valueAt } from '../../document/document.js';
import { Button, type MenuItem } from '../../ui/index.js';
import { NumberInput } from '../controls/number-input.js';
import { Paged } from '../fields/paged.js';
import { Row } from '../fields/row.js';
import { clear, removal, type Binding } from '../fields/binding.js';
import { isColorValue } from '../model/convert.js';
import type { ValueField } from '../model/field.js';
import { paramDefaults } from '../model/params.js';
import { isCurve, isPick, isRange, modeOf, type RandomPick, type Term, type Value } from '../model/value.js';
import { CurveEditor, EasingSelect } from './curve-editor.js';
import { ModeMenu } from './mode-menu.js';
import { gradientOf, traceOf } from './plot.js';
import { TermInput } from './term-input.js';

/** A longer expression gets the panel's whole width. */
const SHORT_EXPRESSION = 22;

/** An end of a range, or an entry of a pick. */
function partOf(
  { path, field, name }: Binding<ValueField>,
  label: string,
  ...keys: (string | number)[]
): Binding<ValueField> {
  const modes = field.modes.filter((mode) => mode !== 'range' && mode !== 'pick');
  return {
    path: [...path, ...keys],
    label,
    name: `${name} ${label.toLowerCase()}`,
    isRequired: true,
    field: { ...field, modes },
  };
}

function PickEntries({
  binding,
  value: { pick, weights },
}: {
  binding: Binding<ValueField>;
  value: RandomPick;
}) {
  const { path } = binding;
  const remove = (i: number) =>
    oneStep(() => {
      clear([...path, 'pick', i]);
      if (weights) setValue([...path, 'weights'], weights.toSpliced(i, 1));
    });
  const add = () =>
    oneStep(() => {
      insertItem([...path, 'pick'], pick.length, pick.at(-1));
      if (weights) setValue([...path, 'weights'], [...pick.map((_, i) => weights[i] ?? 1), 1]);
    });

  const entry = (i: number) => {
    const part = partOf(binding, `Entry ${i + 1}`, 'pick', i);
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
    return (
      <ValueView
        key={i}
        binding={{
          ...part,
          heading,
          isPart: true,
          actions: [{ ...removal(part.path), disabled: pick.length === 1, onSelect: () => remove(i) }],
        }}
      />
    );
  };
  return (
    <div class="nested">
      <Paged count={pick.length} render={entry} />
      <Button class="add" variant="ghost" icon={Plus} aria-label={`Add to ${binding.name}`} onClick={add}>
        Add entry
      </Button>
    </div>
  );
}

/** A key that takes a constant, a range, a curve, a pick or an expression. */
export function ValueView({ binding }: { binding: Binding<ValueField> }) {
  const { path, field, name } = binding;
  const [showsEnds, setShowsEnds] = useState(false);
  const written = valueAt(path) as Value | undefined;
  const value = written ?? (field.fallback as Value | undefined);
  const more: MenuItem[] = [...(binding.actions ?? [])];
  const row = {
    binding,
    actions: <ModeMenu binding={binding} value={value} isSet={written !== undefined} more={more} />,
  };
  const input = (part: Binding<ValueField>, term: Term | undefined) => (
    <TermInput
      label={part.name}
      path={path}
      field={field}
      value={term}
      onChange={(next) => setValue(part.path, next)}
      onClear={part.isRequired ? undefined : () => setValue(path, undefined)}
    />
  );

  if (value !== undefined && isCurve(value)) {
    const curve = { label: name, path, field, value };
    return (
      <Row {...row} below={<CurveEditor {...curve} />}>
        <EasingSelect {...curve} />
      </Row>
    );
  }

  if (value !== undefined && isPick(value)) {
    const weights = value.weights ? undefined : value.pick.map(() => 1);
    more.push({
      label: weights ? 'Add weights' : 'Remove weights',
      icon: Scale,
      onSelect: () => setValue([...path, 'weights'], weights),
    });
    return (
      <Row {...row} below={<PickEntries binding={binding} value={value} />}>
        <span class="note">One of {value.pick.length}</span>
      </Row>
    );
  }

  if (value !== undefined && isRange(value)) {
    const { min, max } = value;
    const ends = [partOf(binding, 'Min', 'min'), partOf(binding, 'Max', 'max')];
    if (typeof min === 'number' && typeof max === 'number' && !showsEnds) {
      more.push({
        label: 'Edit each end',
        icon: Rows2,
        hint: 'An end has a mode of its own',
        onSelect: () => setShowsEnds(true),
      });
      // An end that meets the other takes it along, so that the range never turns inside out.
      const setEnds = (low: number, high: number) =>
        oneStep(() =>
          [low, high].forEach((x, i) => x !== valueAt(ends[i].path) && setValue(ends[i].path, x)),
        );
      const end = (i: number, onChange: (x: number) => void) => (
        <NumberInput
          label={ends[i].name}
          value={[min, max][i]}
          limits={field}
          onChange={onChange}
          onText={(text) => setValue(ends[i].path, text)}
        />
      );
      return (
        <Row {...row}>
          {end(0, (x) => setEnds(x, Math.max(x, max)))}
          <span class="note">to</span>
          {end(1, (x) => setEnds(Math.min(x, min), x))}
        </Row>
      );
    }
    return (
      <Row
        {...row}
        below={
          <div class="nested">
            {ends.map((end) => (
              <ValueView binding={{ ...end, isPart: true }} />
            ))}
          </div>
        }
      >
        <span class="note">Between</span>
      </Row>
    );
  }

  const isExpression = value !== undefined && modeOf(value) === 'expression';
  const isWide = isExpression && (value as string).length > SHORT_EXPRESSION;
  const tint = isWide && isColorValue(field, value) && gradientOf(traceOf(value, paramDefaults.value, 24));
  const scrubbed =
    typeof value === 'number'
      ? { value, limits: field, onChange: (x: number) => setValue(path, x) }
      : undefined;
  return (
    <Row {...row} scrubbed={scrubbed} isWide={isWide}>
      {tint && tint !== 'none' && <span class="tint checkered" style={{ '--tint': tint }} />}
      {input(binding, value)}
    </Row>
  );
}
