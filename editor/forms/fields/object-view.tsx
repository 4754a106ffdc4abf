import { formatPath } from 'iskra/tools';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { oneStep, setValue, valueAt } from '../../document/document.js';
import { Select } from '../../ui/index.js';
import { settle, takesModule } from '../model/companions.js';
import { optionOf, type ObjectField, type VariantsField } from '../model/field.js';
import { retyped, starterOfType } from '../model/fit.js';
import { commonKeysAt } from '../model/layout.js';
import { labelOf } from '../model/prose.js';
import { swapSettings } from '../model/change-type.js';
import { askForField, isFieldKind } from './field-files.js';
import { additions, AddMenu, KeyRows, keysOf, type Key } from './keys.js';
import { Mistakes } from './mistakes.js';
import { BindingActions } from './row.js';
import type { Binding } from './binding.js';

interface CardProps {
  binding: Binding;
  owner: string;
  keys: readonly Key[];
  heading: ComponentChildren;
}

function Card({ binding, owner, keys, heading }: CardProps) {
  return (
    <div class="card" role="group" aria-label={binding.name} data-path={formatPath(binding.path)}>
      <div class="card-head">
        {heading}
        <BindingActions binding={binding} />
        <AddMenu owner={owner} items={additions(keys)} />
      </div>
      <KeyRows keys={keys} />
      <Mistakes path={binding.path} />
    </div>
  );
}

export function ObjectView({ binding }: { binding: Binding<ObjectField> }) {
  const { path, field, name, label } = binding;
  const heading = binding.heading ?? <span title={field.description}>{label}</span>;
  return (
    <Card
      binding={binding}
      owner={name}
      keys={keysOf(path, field, name, commonKeysAt(path))}
      heading={<span class="inputs card-title">{heading}</span>}
    />
  );
}

function moduleAt({ path, field }: Binding<VariantsField>) {
  const value = (valueAt(path) ??
    field.fallback ??
    starterOfType(field, [...field.options.keys()][0])) as Record<string, unknown>;
  return {
    value,
    type: (value.type ?? field.untyped) as string,
    option: optionOf(field, value) as ObjectField,
  };
}

export function moduleKeys(binding: Binding<VariantsField>): Key[] {
  const { type, option } = moduleAt(binding);
  return keysOf(binding.path, option, labelOf(type));
}

export function TypeSelect({ binding }: { binding: Binding<VariantsField> }) {
  const { path, field, name } = binding;
  const { value, type, option } = moduleAt(binding);

  const [, redraw] = useState({});

  async function retype(next: string) {
    const file = isFieldKind(next) ? { field: await askForField(next) } : undefined;
    // Drawing the menu again puts it back to the type that stays.
    if (file && !file.field) return redraw({});
    const changed: Record<string, unknown> = {
      ...(swapSettings(path, type, next, value) ?? retyped(field, value, next)),
      ...file,
    };
    // Key by key, so that the comments of those that stay are kept.
    oneStep(() => {
      for (const key of new Set([...Object.keys(changed), ...Object.keys(value)])) {
        if (changed[key] !== valueAt([...path, key])) setValue([...path, key], changed[key]);
      }
      settle([...path, 'type']);
    });
  }

  const options = [...field.options.keys()].map((other) => ({
    value: other,
    label: labelOf(other),
    disabled: other !== type && !takesModule(path.slice(0, -1), other, path.at(-1) as number),
  }));
  return (
    <span class="inputs" title={option.description}>
      <Select label={`${name} type`} value={type} options={options} onChange={retype} />
    </span>
  );
}

/** A shape, a force or a collider: whatever the registry holds. */
export function ModuleView({ binding }: { binding: Binding<VariantsField> }) {
  return (
    <Card
      binding={binding}
      owner={labelOf(moduleAt(binding).type)}
      keys={moduleKeys(binding)}
      heading={<TypeSelect binding={binding} />}
    />
  );
}
