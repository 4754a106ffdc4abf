// The keys of `draw` whose choices or default the schema does not hold.
import { data, valueAt } from '../../document/document.js';
import { drawPathOf } from '../../document/draw-paths.js';
import { mapsOf } from '../../text/vocabulary.js';
import { Select } from '../../ui/index.js';
import { neededBlend, writeKey } from '../model/companions.js';
import type { ChoiceField } from '../model/field.js';
import type { Binding } from './binding.js';
import { ChoiceView } from './plain-views.js';
import { Row } from './row.js';
import { Thumbnail } from './thumbnail.js';

type Props = { binding: Binding };

const inDraw = ({ path }: Binding, ...keys: string[]): unknown => valueAt([...drawPathOf(path), ...keys]);

export function BlendView({ binding }: Props) {
  const fallback = inDraw(binding, 'type') === 'mesh' ? 'opaque' : 'alpha';
  const field = binding.field as ChoiceField;
  const [needed, written] = [neededBlend(binding.path), valueAt(binding.path) ?? fallback];
  const names = field.names.filter((name) => !needed || name === needed || name === written);
  return <ChoiceView binding={{ ...binding, field: { ...field, names, fallback } }} />;
}

export function MapView({ binding }: Props) {
  const value = (valueAt(binding.path) ?? '') as string;
  const isNoise = binding.field.unset !== 'none';
  const texture = value ? inDraw(binding, 'maps', value) : isNoise && 'noise';
  const options = [...new Set(['', ...mapsOf(binding.path, data.value), value])].map((name) => ({
    value: name,
    label: name || (isNoise ? 'Built-in noise' : 'None'),
  }));
  return (
    <Row binding={binding}>
      {typeof texture === 'string' && (
        <span class="texture-button">
          <Thumbnail name={texture} />
        </span>
      )}
      <Select
        label={binding.name}
        value={value}
        options={options}
        onChange={(name) => writeKey(binding.path, name || undefined)}
      />
    </Row>
  );
}
