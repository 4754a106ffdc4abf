import { ChartArea, Clock, Rows2, Rows3, Scale } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { oneStep, setValue, valueAt } from '../../document/document.js';
import type { MenuItem } from '../../ui/index.js';
import { focusField } from '../controls/focus.js';
import { NumberInput } from '../controls/number-input.js';
import { Row } from '../fields/row.js';
import type { Binding } from '../fields/binding.js';
import { writeKey } from '../model/companions.js';
import { isColorValue } from '../model/convert.js';
import type { ValueField } from '../model/field.js';
import { paramDefaults } from '../model/params.js';
import {
  isComponents,
  isCurve,
  isIntegral,
  isPick,
  isProduct,
  isRange,
  isSum,
  modeOf,
  type Term,
  type Value,
} from '../model/value.js';
import { CurveEditor, EasingSelect } from './curve-editor.js';
import { ModeMenu } from './mode-menu.js';
import { Components, Integrand, Operands, partOf, Parts, PickEntries } from './parts.js';
import { gradientOf, useTrace } from './plot.js';
import { TermInput } from './term-input.js';

/** A longer expression gets the panel's whole width. */
const SHORT_EXPRESSION = 22;

const endsOf = (binding: Binding<ValueField>) => [
  partOf(binding, 'Min', ['min']),
  partOf(binding, 'Max', ['max']),
];

function PlainRange({ binding, min, max }: { binding: Binding<ValueField>; min: number; max: number }) {
  const { field } = binding;
  const ends = endsOf(binding);
  // An end that meets the other takes it along, so that the range never turns inside out.
  const setEnds = (low: number, high: number) =>
    oneStep(() => [low, high].forEach((x, i) => x !== valueAt(ends[i].path) && setValue(ends[i].path, x)));
  const end = (i: number, onChange: (x: number) => void) => (
    <NumberInput
      label={ends[i].name}
      value={[min, max][i]}
      limits={field}
      onChange={onChange}
      onText={field.modes.includes('expression') ? (text) => setValue(ends[i].path, text) : undefined}
    />
  );
  return (
    <>
      {end(0, (x) => setEnds(x, Math.max(x, max)))}
      <span class="note">to</span>
      {end(1, (x) => setEnds(Math.min(x, min), x))}
    </>
  );
}

/** The colours that an expression gives along a life, if they are known. */
function Tint({ value }: { value: Value }) {
  const tint = gradientOf(useTrace(value, paramDefaults.value, 24));
  return tint === 'none' ? null : <span class="tint checkered" style={{ '--tint': tint }} />;
}

/** A key that takes a value of any mode. */
export function ValueView({ binding }: { binding: Binding<ValueField> }) {
  const { path, field, name } = binding;
  const [showsParts, setShowsParts] = useState(false);
  const written = valueAt(path) as Value | undefined;
  const value = written ?? (field.fallback as Value | undefined);
  const more: MenuItem[] = [...(binding.actions ?? [])];
  const row = {
    binding,
    actions: <ModeMenu binding={binding} value={value} isSet={written !== undefined} more={more} />,
  };
  const withParts = (note: string, parts: ComponentChildren) => (
    <Row {...row} below={parts}>
      <span class="note">{note}</span>
    </Row>
  );
  const offerParts = (noun: string, icon: MenuItem['icon']) =>
    more.push({
      label: `Edit each ${noun}`,
      icon,
      hint: 'Each has a mode of its own',
      onSelect: () => setShowsParts(true),
    });

  if (value !== undefined && isCurve(value)) {
    const over = [...path, 'over'];
    if (value.over === undefined)
      more.push({
        label: 'Run over something else',
        icon: Clock,
        hint: 'Such as the speed, in place of the life',
        onSelect: () => (setValue(over, 'life'), focusField(over)),
      });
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
    return withParts(`One of ${value.pick.length}`, <PickEntries binding={binding} value={value} />);
  }

  if (value !== undefined && isRange(value)) {
    const { min, max } = value;
    if (typeof min !== 'number' || typeof max !== 'number' || showsParts)
      return withParts('Between', <Parts parts={endsOf(binding)} />);
    if (field.modes.includes('expression')) offerParts('end', Rows2);
    return (
      <Row {...row}>
        <PlainRange {...{ binding, min, max }} />
      </Row>
    );
  }

  if (value !== undefined && (isProduct(value) || isSum(value)))
    return withParts(isSum(value) ? 'Sum of' : 'Product of', <Operands binding={binding} value={value} />);

  if (value !== undefined && isIntegral(value)) {
    more.push({
      label: 'Remove the integral',
      icon: ChartArea,
      onSelect: () => setValue(path, value.integral),
    });
    return withParts('Integral of', <Integrand binding={binding} />);
  }

  if (Array.isArray(written)) {
    if (isComponents(written) || showsParts)
      return withParts('By component', <Components binding={binding} value={written} />);
    if (field.modes.includes('pick')) offerParts('component', Rows3);
  }

  const set = (next: Term) => writeKey(path, next);
  const isExpression = value !== undefined && modeOf(value) === 'expression';
  const isWide = isExpression && (value as string).length > SHORT_EXPRESSION;
  const scrubbed = typeof value === 'number' ? { value, limits: field, onChange: set } : undefined;
  return (
    <Row {...row} scrubbed={scrubbed} isWide={isWide}>
      {isWide && isColorValue(field, value) && <Tint value={value} />}
      <TermInput
        label={name}
        path={path}
        field={field}
        value={value as Term | undefined}
        onChange={set}
        onClear={binding.isRequired ? undefined : () => writeKey(path, undefined)}
      />
    </Row>
  );
}
