import { formatPath } from 'iskra/tools';
import type { ComponentChildren } from 'preact';
import { insertItem, oneStep, valueAt, wrapInList, type Path } from '../document/document.js';
import type { MenuItem } from '../ui/index.js';
import { focusField } from './controls/focus.js';
import { NamedEntries } from './fields/dictionary-view.js';
import { isMisfit, MisfitView } from './fields/field-view.js';
import { additions, AddMenu, KeyRows, keysOf, type Key } from './fields/keys.js';
import { LevelsView } from './fields/levels-view.js';
import { AddEntry, Entries } from './fields/list-view.js';
import { MistakeDot, Mistakes } from './fields/mistakes.js';
import { moduleKeys, TypeSelect } from './fields/object-view.js';
import { Row } from './fields/row.js';
import type { Binding } from './fields/binding.js';
import { asWritten } from './model/field.js';
import type { Group } from './model/layout.js';
import { AddParam } from './params.js';
import { Section } from './section.js';

interface Contents {
  keys?: Key[];
  rows?: ComponentChildren;
  adder?: ComponentChildren;
  /** Offered before the keys that can be added. */
  extras?: MenuItem[];
}

const TAPER = {
  curve: [
    [0, 1],
    [1, 0],
  ],
};

const secondDrawing = (path: Path): MenuItem => ({
  label: 'Another drawing',
  hint: 'Draws each particle again, such as with a trail.',
  onSelect() {
    oneStep(() => {
      wrapInList(path);
      insertItem(path, 1, { type: 'trail', widthAlong: TAPER });
    });
    focusField([...path, 1]);
  },
});

/** What a key puts in the section that it opens into. */
function contentsOf(opened: Binding, { title, common }: Group): Contents {
  const whole = { ...opened, field: asWritten(opened.field, valueAt(opened.path)) };
  const { field, path } = whole;
  if (isMisfit(whole)) return { rows: <MisfitView binding={{ ...whole, isPart: true }} /> };
  switch (field.kind) {
    case 'object':
      return { keys: keysOf(path, field, title, common), extras: field.asList && [secondDrawing(path)] };
    case 'variants': {
      const binding = { ...whole, field };
      return {
        keys: moduleKeys(binding),
        rows: (
          <Row binding={{ ...binding, label: 'Type', isPart: true }} isOwner>
            <TypeSelect binding={binding} />
          </Row>
        ),
      };
    }
    case 'list': {
      const binding = { ...whole, field };
      return {
        rows: path.at(-1) === 'levels' ? <LevelsView binding={binding} /> : <Entries binding={binding} />,
        adder: <AddEntry binding={binding} />,
      };
    }
    case 'dictionary':
      return {
        rows: <NamedEntries binding={{ ...whole, field }} />,
        adder: <AddParam label="Define a param" />,
      };
    default:
      return { keys: [{ ...whole, isCommon: true }] };
  }
}

/** One section of the inspector, from those of an object's keys that the group names. */
export function GroupView({ group, keys }: { group: Group; keys: readonly Key[] }) {
  const find = (name?: string) => keys.find(({ path }) => path.at(-1) === name);
  const opened = find(group.opens);
  const { keys: inner = [], rows, adder, extras = [] } = opened ? contentsOf(opened, group) : {};
  const named = (group.keys ?? [])
    .flatMap((name) => find(name) ?? [])
    .map((key) => ({ ...key, isCommon: group.common?.includes(key.path.at(-1) as string) ?? false }));
  const all = [...inner, ...named];
  return (
    <Section
      title={group.title}
      description={opened?.field.description}
      foldedMark={<MistakeDot paths={[opened ?? [], named].flat().map(({ path }) => path)} />}
      actions={adder ?? <AddMenu owner={group.title} items={[...extras, ...additions(all)]} />}
    >
      {rows && <div data-path={opened && formatPath(opened.path)}>{rows}</div>}
      <KeyRows keys={all} />
      {opened && (
        <Mistakes
          path={opened.path}
          isDeep={isMisfit({ ...opened, field: asWritten(opened.field, valueAt(opened.path)) })}
        />
      )}
    </Section>
  );
}
