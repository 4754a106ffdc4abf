import { Plus } from 'lucide-preact';
import { setValue, valueAt } from '../../document/document.js';
import { IconButton, toast } from '../../ui/index.js';
import { focusField } from '../controls/focus.js';
import { TextInput } from '../controls/text-input.js';
import { uniqueName } from '../model/family.js';
import type { DictionaryField } from '../model/field.js';
import { starterOf } from '../model/fit.js';
import { namesInUse, renameEntry } from '../model/rename.js';
import { FieldView } from './field-view.js';
import { Paged } from './paged.js';
import { Row, SlotActions } from './row.js';
import { removal, type InstanceStorage } from './slot.js';

type Props = { slot: InstanceStorage<DictionaryField> };

export function NamedEntries({ slot }: Props) {
  const names = Object.keys(valueAt(slot.path) ?? {});
  const entry = (i: number) => {
    const [name, path] = [names[i], [...slot.path, names[i]]];
    function rename(text: string) {
      const reason = renameEntry(path, text.trim());
      if (reason) toast(reason);
    }
    const heading = (
      <TextInput class="code entry-name" label={`Name of ${name}`} value={name} onChange={rename} />
    );
    const actions = [removal(names.length === 1 ? slot.path : path)];
    return (
      <FieldView
        key={i}
        slot={{ path, field: slot.field.item, label: name, name, heading, actions, isRequired: true }}
      />
    );
  };
  return <Paged count={names.length} render={entry} />;
}

export function DictionaryView({ slot }: Props) {
  function add() {
    const path = [...slot.path, uniqueName('value', namesInUse(slot.path))];
    setValue(path, starterOf(slot.field.item));
    focusField(path);
  }
  return (
    <Row
      slot={slot}
      isOwner
      actions={<IconButton icon={Plus} label={`Add to ${slot.name}`} onClick={add} />}
      below={
        <div class="nested">
          <NamedEntries slot={slot} />
        </div>
      }
    >
      <span class="grows" />
      <SlotActions slot={slot} />
    </Row>
  );
}
