import { ArrowDown, ArrowUp, Copy, Plus } from 'lucide-preact';
import {
  duplicateItem,
  insertItem,
  moveItem,
  oneStep,
  removeEntry,
  setValue,
  valueAt,
  type Path,
} from '../../document/document.js';
import { IconButton, type MenuItem } from '../../ui/index.js';
import { focusField } from '../controls/focus.js';
import { settle, takesModule } from '../model/companions.js';
import type { ListField } from '../model/field.js';
import { starterOf, starterOfType } from '../model/fit.js';
import { hintOf, labelOf } from '../model/prose.js';
import { askForField, isFieldKind } from './field-files.js';
import { FieldView } from './field-view.js';
import { AddMenu } from './keys.js';
import { Paged } from './paged.js';
import { Row, BindingActions } from './row.js';
import { removal, type Binding } from './binding.js';

type Props = { binding: Binding<ListField> };

export const itemsAt = (path: Path) => (valueAt(path) ?? []) as unknown[];
const singular = (plural: string): string =>
  plural.replace(/(?<=ert)ices$/, 'ex').replace(/(?<=ch)es$|s$/, '');

export function entryActions({ path, field }: Binding<ListField>, index: number): MenuItem[] {
  const { length } = itemsAt(path);
  const move = (by: number) => () => {
    moveItem(path, index, index + by);
    focusField([...path, index + by]);
  };
  const remove = () =>
    oneStep(() => {
      removeEntry([...path, index]);
      settle(path);
    });
  return [
    {
      label: 'Duplicate',
      icon: Copy,
      disabled: length >= field.most || !takesModule(path, valueAt([...path, index, 'type']) as string),
      onSelect: () => duplicateItem(path, index),
    },
    { label: 'Move up', icon: ArrowUp, disabled: index === 0, onSelect: move(-1) },
    { label: 'Move down', icon: ArrowDown, disabled: index === length - 1, onSelect: move(1) },
    { ...removal(remove), disabled: length <= field.least },
  ];
}

export function AddEntry({ binding: { path, field, name } }: Props) {
  const items = itemsAt(path);
  const { item } = field;
  function add(value: unknown) {
    oneStep(() => {
      insertItem(path, items.length, value);
      settle(path);
    });
    focusField([...path, items.length]);
  }
  if (item.kind !== 'variants') {
    const first = () => (starterOf(field, `${path.at(-1)}`) as unknown[])[0];
    return (
      <IconButton
        icon={Plus}
        label={`Add to ${name}`}
        disabled={items.length >= field.most}
        onClick={() => add(items.at(-1) ?? first())}
      />
    );
  }
  const types = [...item.options].map(([type, option]) => ({
    label: labelOf(type),
    hint: hintOf(option),
    disabled: !takesModule(path, type),
    async onSelect() {
      if (!isFieldKind(type)) return add(starterOfType(item, type));
      const field = await askForField(type);
      if (field) add({ ...starterOfType(item, type), field });
    },
  }));
  return <AddMenu owner={name} items={types} />;
}

export function Entries({ binding }: Props) {
  const { path, field, label } = binding;
  const entry = (i: number) => {
    // Lists of numbers count from 0, as a mesh's triangles count its vertices.
    const name = `${singular(label)} ${field.item.kind === 'numbers' ? i : i + 1}`;
    return (
      <FieldView
        key={i}
        binding={{
          path: [...path, i],
          field: field.item,
          label: name,
          name,
          isRequired: true,
          actions: entryActions(binding, i),
        }}
      />
    );
  };
  return <Paged count={itemsAt(path).length} render={entry} />;
}

function ChoicesView({ binding, names }: Props & { names: readonly string[] }) {
  const chosen = itemsAt(binding.path);
  const toggle = (name: string) =>
    setValue(
      binding.path,
      chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name],
    );
  return (
    <Row binding={binding}>
      {names.map((name) => (
        <label class="flag">
          <input type="checkbox" checked={chosen.includes(name)} onChange={() => toggle(name)} />
          {labelOf(name)}
        </label>
      ))}
    </Row>
  );
}

export function ListView({ binding }: Props) {
  const { item } = binding.field;
  if (item.kind === 'choice' && itemsAt(binding.path).every((name) => item.names.includes(name as string))) {
    return <ChoicesView binding={binding} names={item.names} />;
  }
  return (
    <Row
      binding={binding}
      isOwner
      actions={<AddEntry binding={binding} />}
      below={
        <div class={item.kind === 'object' || item.kind === 'variants' ? '' : 'nested'}>
          <Entries binding={binding} />
        </div>
      }
    >
      <span class="grows" />
      <BindingActions binding={binding} />
    </Row>
  );
}
