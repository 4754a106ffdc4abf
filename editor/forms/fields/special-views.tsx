// The few keys that have a better control than their schema alone would give them.
import { data, setValue, valueAt } from '../../document/document.js';
import { Select } from '../../ui/index.js';
import { TextInput } from '../controls/text-input.js';
import { membersOf, possibleParents } from '../model/family.js';
import type { View } from './field-view.js';
import { Row } from './row.js';
import type { InstanceStorage } from './slot.js';
import { TextureView } from './texture-view.js';

function parentNames({ path }: InstanceStorage): string[] {
  const members = membersOf(data.value);
  return possibleParents(members, members[path[1] as number]).map(({ name }) => name);
}

function ParentView({ slot }: { slot: InstanceStorage }) {
  const value = (valueAt(slot.path) ?? '') as string;
  const options = [...new Set([...parentNames(slot), value])].map((name) => ({ value: name, label: name }));
  return (
    <Row slot={slot}>
      <Select
        label={slot.name}
        value={value}
        options={options}
        onChange={(name) => setValue(slot.path, name)}
      />
    </Row>
  );
}

function PictureView({ slot }: { slot: InstanceStorage }) {
  const rows = (valueAt(slot.path) ?? []) as string[];
  return (
    <Row slot={slot}>
      <TextInput
        class="code picture"
        lines="many"
        label={slot.name}
        value={rows.join('\n')}
        onChange={(text) => setValue(slot.path, text.split('\n'))}
      />
    </Row>
  );
}

const isTexts = (value: unknown): boolean =>
  Array.isArray(value) && value.every((row) => typeof row === 'string');

export function specialView({ path, field }: InstanceStorage): View | undefined {
  const key = path.at(-1);
  if (field.kind === 'text' && (key === 'texture' || key === 'image')) return TextureView;
  if (field.kind === 'text' && key === 'emitter' && path.at(-2) === 'from') return ParentView;
  return field.kind === 'list' && key === 'rows' && isTexts(valueAt(path) ?? []) ? PictureView : undefined;
}

/** What a key starts with, where that depends on the rest of the file. */
export function specialStarter(slot: InstanceStorage): object | 'unavailable' | undefined {
  if (slot.path.length !== 3 || slot.path[2] !== 'from') return undefined;
  const [emitter] = parentNames(slot);
  return emitter === undefined ? 'unavailable' : { emitter, on: 'follow' };
}
