// The few keys that have a better control than their schema alone would give them.
import { data, setValue, valueAt } from '../../document/document.js';
import { Select } from '../../ui/index.js';
import { TextInput } from '../controls/text-input.js';
import { membersOf, possibleParents } from '../model/family.js';
import type { View } from './field-view.js';
import { Row } from './row.js';
import type { Binding } from './binding.js';
import { TextureView } from './texture-view.js';

function parentNames({ path }: Binding): string[] {
  const members = membersOf(data.value);
  return possibleParents(members, members[path[1] as number]).map(({ name }) => name);
}

function ParentView({ binding }: { binding: Binding }) {
  const value = (valueAt(binding.path) ?? '') as string;
  const options = [...new Set([...parentNames(binding), value])].map((name) => ({
    value: name,
    label: name,
  }));
  return (
    <Row binding={binding}>
      <Select
        label={binding.name}
        value={value}
        options={options}
        onChange={(name) => setValue(binding.path, name)}
      />
    </Row>
  );
}

function PictureView({ binding }: { binding: Binding }) {
  const rows = (valueAt(binding.path) ?? []) as string[];
  return (
    <Row binding={binding}>
      <TextInput
        class="code picture"
        lines="many"
        label={binding.name}
        value={rows.join('\n')}
        onChange={(text) => setValue(binding.path, text.split('\n'))}
      />
    </Row>
  );
}

const isTexts = (value: unknown): boolean =>
  Array.isArray(value) && value.every((row) => typeof row === 'string');

export function specialView({ path, field }: Binding): View | undefined {
  const key = path.at(-1);
  if (field.kind === 'text' && (key === 'texture' || key === 'image')) return TextureView;
  if (field.kind === 'text' && key === 'emitter' && path.at(-2) === 'from') return ParentView;
  return field.kind === 'list' && key === 'rows' && isTexts(valueAt(path) ?? []) ? PictureView : undefined;
}

/** What a key starts with, where that depends on the rest of the file. */
export function specialStarter(binding: Binding): object | 'unavailable' | undefined {
  if (binding.path.length !== 3 || binding.path[2] !== 'from') return undefined;
  const [emitter] = parentNames(binding);
  return emitter === undefined ? 'unavailable' : { emitter, on: 'follow' };
}
