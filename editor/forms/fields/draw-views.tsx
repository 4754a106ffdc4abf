// The keys of `draw` whose choices or default the schema does not hold.
import { BUILTIN_MESHES } from 'iskra/tools';
import { Box } from 'lucide-preact';
import { setValue, valueAt } from '../../document/document.js';
import { drawPathOf } from '../../document/draw-paths.js';
import { Menu, Select } from '../../ui/index.js';
import { TextInput } from '../controls/text-input.js';
import type { ChoiceField } from '../model/field.js';
import type { Binding } from './binding.js';
import { ChoiceView } from './plain-views.js';
import { Row } from './row.js';

type Props = { binding: Binding };

const drawKey = ({ path }: Binding, key: string): unknown => valueAt([...drawPathOf(path), key]);

/** The maps of the emitter that a key lies in. */
export const mapNames = (binding: Binding): string[] => Object.keys(drawKey(binding, 'maps') ?? {});

export function BlendView({ binding }: Props) {
  const fallback = drawKey(binding, 'type') === 'mesh' ? 'opaque' : 'alpha';
  return <ChoiceView binding={{ ...binding, field: { ...(binding.field as ChoiceField), fallback } }} />;
}

export function MeshView({ binding }: Props) {
  const { path, name, field } = binding;
  const items = Object.keys(BUILTIN_MESHES).map((mesh) => ({
    label: mesh,
    onSelect: () => setValue(path, mesh),
  }));
  return (
    <Row binding={binding}>
      <Menu iconOnly icon={Box} label={`Choose ${name}`} items={items} />
      <TextInput
        label={name}
        value={(valueAt(path) ?? field.fallback ?? '') as string}
        placeholder="name or path"
        onChange={(text) => setValue(path, text.trim() || undefined)}
      />
    </Row>
  );
}

export function MapView({ binding }: Props) {
  const value = (valueAt(binding.path) ?? '') as string;
  const options = [...new Set(['', ...mapNames(binding), value])].map((name) => ({
    value: name,
    label: name || 'Built-in noise',
  }));
  return (
    <Row binding={binding}>
      <Select
        label={binding.name}
        value={value}
        options={options}
        onChange={(name) => setValue(binding.path, name || undefined)}
      />
    </Row>
  );
}
