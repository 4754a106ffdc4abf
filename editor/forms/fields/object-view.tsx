import type { ComponentChildren } from 'preact';
import { formatPath } from '../../../src/messages/errors.js';
import { oneStep, setValue, valueAt } from '../../document/document.js';
import { Select } from '../../ui/index.js';
import { optionOf, type ObjectField, type VariantsField } from '../model/field.js';
import { retyped, starterOfType } from '../model/fit.js';
import { labelOf } from '../model/prose.js';
import { additions, AddMenu, KeyRows, keysOf, type Key } from './keys.js';
import { Mistakes } from './mistakes.js';
import { SlotActions } from './row.js';
import type { InstanceStorage } from './slot.js';

interface CardProps {
  slot: InstanceStorage;
  owner: string;
  keys: readonly Key[];
  heading: ComponentChildren;
}

function Card({ slot, owner, keys, heading }: CardProps) {
  return (
    <div class="card" role="group" aria-label={slot.name} data-path={formatPath(slot.path)}>
      <div class="card-head">
        {heading}
        <SlotActions slot={slot} />
        <AddMenu owner={owner} items={additions(keys)} />
      </div>
      <KeyRows keys={keys} />
      <Mistakes path={slot.path} />
    </div>
  );
}

export function ObjectView({ slot }: { slot: InstanceStorage<ObjectField> }) {
  const { path, field, name, label } = slot;
  const heading = slot.heading ?? <span title={field.description}>{label}</span>;
  return (
    <Card
      slot={slot}
      owner={name}
      keys={keysOf(path, field, name)}
      heading={<span class="inputs card-title">{heading}</span>}
    />
  );
}

function moduleAt({ path, field }: InstanceStorage<VariantsField>) {
  const value = (valueAt(path) ??
    field.fallback ??
    starterOfType(field, [...field.options.keys()][0])) as Record<string, unknown>;
  return {
    value,
    type: (value.type ?? field.untyped) as string,
    option: optionOf(field, value) as ObjectField,
  };
}

export function moduleKeys(slot: InstanceStorage<VariantsField>): Key[] {
  const { type, option } = moduleAt(slot);
  return keysOf(slot.path, option, labelOf(type));
}

export function TypeSelect({ slot }: { slot: InstanceStorage<VariantsField> }) {
  const { path, field, name } = slot;
  const { value, type, option } = moduleAt(slot);

  // Key by key, so that the comments of those that stay are kept.
  function retype(next: string) {
    const changed = retyped(field, value, next);
    oneStep(() => {
      for (const key of new Set([...Object.keys(changed), ...Object.keys(value)])) {
        if (changed[key] !== valueAt([...path, key])) setValue([...path, key], changed[key]);
      }
    });
  }

  const options = [...field.options.keys()].map((other) => ({ value: other, label: labelOf(other) }));
  return (
    <span class="inputs" title={option.description}>
      <Select label={`${name} type`} value={type} options={options} onChange={retype} />
    </span>
  );
}

/** A shape, a force or a collider: whatever the registry holds. */
export function ModuleView({ slot }: { slot: InstanceStorage<VariantsField> }) {
  return (
    <Card
      slot={slot}
      owner={labelOf(moduleAt(slot).type)}
      keys={moduleKeys(slot)}
      heading={<TypeSelect slot={slot} />}
    />
  );
}
