// The few keys that have a better control than their schema alone would give them.
import { setValue, valueAt } from '../../document/document.js';
import { Select } from '../../ui/index.js';
import { TextInput } from '../controls/text-input.js';
import { placeOf, writeKey } from '../model/companions.js';
import { parentNames } from '../model/starter.js';
import { BlendView, MapView } from './draw-views.js';
import type { View } from './field-view.js';
import { GridView, MeshView } from './file-views.js';
import { Row } from './row.js';
import type { Binding } from './binding.js';
import { TextureView } from './texture-view.js';

function ParentView({ binding }: { binding: Binding }) {
  const value = (valueAt(binding.path) ?? '') as string;
  const options = [...new Set([...parentNames(binding.path), value])].map((name) => ({
    value: name,
    label: name,
  }));
  return (
    <Row binding={binding}>
      <Select
        label={binding.name}
        value={value}
        options={options}
        onChange={(name) => writeKey(binding.path, name)}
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

/** By the key's place in its emitter. */
const VIEWS: [RegExp, View][] = [
  [/^draw blend$/, BlendView],
  [/^draw (texture$|maps )|shape image$/, TextureView],
  [/^draw material (map|normalMap)$/, MapView],
  [/(^draw|shape) mesh$/, MeshView],
  [/^(forces|colliders) field$/, GridView],
  [/^from emitter$/, ParentView],
];

export function specialView({ path, field }: Binding): View | undefined {
  if (field.kind === 'list')
    return path.at(-1) === 'rows' && isTexts(valueAt(path) ?? []) ? PictureView : undefined;
  if (field.kind !== 'text' && field.kind !== 'choice') return undefined;
  const place = placeOf(path.slice(2));
  return VIEWS.find(([pattern]) => pattern.test(place))?.[1];
}
