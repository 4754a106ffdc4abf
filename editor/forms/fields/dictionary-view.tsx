import { Plus } from 'lucide-preact';
import { oneStep, setValue, valueAt } from '../../document/document.js';
import { IconButton, toast } from '../../ui/index.js';
import { focusField } from '../controls/focus.js';
import { TextInput } from '../controls/text-input.js';
import { uniqueName } from '../model/family.js';
import type { DictionaryField } from '../model/field.js';
import { starterOf } from '../model/fit.js';
import { namesInUse, removeNamed, renameEntry } from '../model/rename.js';
import { FieldView } from './field-view.js';
import { Paged } from './paged.js';
import { Row, BindingActions } from './row.js';
import { clear, removal, type Binding } from './binding.js';

type Props = { binding: Binding<DictionaryField> };

export function NamedEntries({ binding }: Props) {
  const names = Object.keys(valueAt(binding.path) ?? {});
  const entry = (i: number) => {
    const [name, path] = [names[i], [...binding.path, names[i]]];
    function rename(text: string) {
      const reason = renameEntry(path, text.trim());
      if (reason) toast(reason, 'warning');
    }
    const heading = (
      <TextInput class="code entry-name" label={`Name of ${name}`} value={name} onChange={rename} />
    );
    const actions = [removal(() => removeNamed(path))];
    return (
      <FieldView
        key={i}
        binding={{ path, field: binding.field.item, label: name, name, heading, actions, isRequired: true }}
      />
    );
  };
  return <Paged count={names.length} render={entry} />;
}

export function DictionaryView({ binding }: Props) {
  function add() {
    const [name, starter] =
      binding.path.at(-1) === 'maps' ? ['map', 'noise'] : ['value', starterOf(binding.field.item)];
    const path = [...binding.path, uniqueName(name, namesInUse(binding.path))];
    setValue(path, starter);
    focusField(path);
  }
  const removeAll = () =>
    oneStep(() => {
      for (const name of Object.keys(valueAt(binding.path) ?? {})) removeNamed([...binding.path, name]);
      clear(binding.path);
    });
  return (
    <Row
      binding={binding}
      isOwner
      actions={<IconButton icon={Plus} label={`Add to ${binding.name}`} onClick={add} />}
      below={
        <div class="nested">
          <NamedEntries binding={binding} />
        </div>
      }
    >
      <span class="grows" />
      <BindingActions binding={binding} onClear={removeAll} />
    </Row>
  );
}
