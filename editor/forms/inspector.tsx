import { isRecord } from 'iskra/tools';
import { data, valueAt, type Path } from '../document/document.js';
import { opened, selected } from '../state.js';
import { isMisfit, MisfitView } from './fields/field-view.js';
import { keysOf } from './fields/keys.js';
import { Mistakes } from './fields/mistakes.js';
import { GroupView } from './group-view.js';
import { effectField, emitterField, type ObjectField } from './model/field.js';
import { membersOf } from './model/family.js';
import { covering, EFFECT_GROUPS, EMITTER_GROUPS, type Group } from './model/layout.js';

interface GroupsProps {
  path: Path;
  field: ObjectField;
  groups: readonly Group[];
  /** The key that the list of emitters edits. */
  listed: string;
}

function Groups({ path, field, groups, listed }: GroupsProps) {
  const keys = keysOf(path, field, '');
  const names = keys
    .filter((key) => key.path.at(-1) !== listed || isMisfit(key))
    .map((key) => key.path.at(-1) as string);
  return (
    <>
      <Mistakes path={path} />
      {[listed, 'version'].map((key) => (
        <Mistakes path={[...path, key]} />
      ))}
      {covering(groups, names).map((group) => (
        <GroupView key={group.title} group={group} keys={keys} />
      ))}
    </>
  );
}

function EmitterForm({ index, name }: { index: number; name: string }) {
  const binding = { path: ['emitters', index], field: emitterField, label: name, name };
  if (isMisfit(binding))
    return (
      <div class="section-body">
        <MisfitView binding={binding} />
      </div>
    );
  const type = (valueAt([...binding.path, 'type']) ?? emitterField.untyped) as string;
  return (
    <Groups
      path={binding.path}
      field={emitterField.options.get(type) as ObjectField}
      groups={EMITTER_GROUPS[type] ?? []}
      listed="name"
    />
  );
}

/** The form of the selected emitter, or of the effect itself. */
export function Inspector() {
  const member = membersOf(data.value)[selected.value];
  if (!isRecord(data.value)) return null;
  return (
    <div
      key={`${opened.value}.${member?.index}`}
      class="forms inspector"
      role="region"
      aria-label={`Settings of ${member?.name ?? 'the effect'}`}
    >
      <h2 class="inspector-title">
        <span>{member?.name ?? 'The whole effect'}</span>
        {member && <small>{member.isCells ? 'Cells' : 'Particles'}</small>}
      </h2>
      {member ? (
        <EmitterForm index={member.index} name={member.name} />
      ) : (
        <Groups path={[]} field={effectField} groups={EFFECT_GROUPS} listed="emitters" />
      )}
    </div>
  );
}
