import { X } from 'lucide-preact';
import { valueAt } from '../../document/document.js';
import { IconButton } from '../../ui/index.js';
import { asWritten } from '../model/field.js';
import { fits } from '../model/fit.js';
import { ValueView } from '../value/value-view.js';
import { DictionaryView } from './dictionary-view.js';
import { JsonInput } from './json-input.js';
import { ListView } from './list-view.js';
import { ModuleView, ObjectView } from './object-view.js';
import { ChoiceView, FlagView, NumbersView, NumberView, TextView } from './plain-views.js';
import { Row } from './row.js';
import { clear, type Binding } from './binding.js';
import { specialView } from './special-views.js';

/** What no control can show is shown as it is written, to be mended or removed. */
export function MisfitView({ binding }: { binding: Binding }) {
  return (
    <Row
      binding={binding}
      actions={<IconButton icon={X} label={`Remove ${binding.name}`} onClick={() => clear(binding.path)} />}
    >
      <JsonInput binding={binding} />
    </Row>
  );
}

const VIEWS = {
  value: ValueView,
  number: NumberView,
  numbers: NumbersView,
  choice: ChoiceView,
  flag: FlagView,
  text: TextView,
  list: ListView,
  dictionary: DictionaryView,
  object: ObjectView,
  variants: ModuleView,
  json: MisfitView,
};

export type View = (props: { binding: Binding }) => ReturnType<typeof Row>;

export function isMisfit({ path, field }: Pick<Binding, 'path' | 'field'>): boolean {
  const value = valueAt(path);
  return value !== undefined && !fits(field, value);
}

/** The form of any key, chosen by its schema. */
export function FieldView(props: { binding: Binding }) {
  const binding = { ...props.binding, field: asWritten(props.binding.field, valueAt(props.binding.path)) };
  const View = isMisfit(binding) ? MisfitView : (specialView(binding) ?? (VIEWS[binding.field.kind] as View));
  return <View binding={binding} />;
}
