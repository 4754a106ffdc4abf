import { CURVE_EASINGS, hasSlopes } from 'iskra/tools';
import { ChevronLeft, ChevronRight, Ellipsis, Plus, Trash2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { data, insertItem, setValue, type Path } from '../../document/document.js';
import { wordsAt } from '../../text/vocabulary.js';
import { Menu, Select } from '../../ui/index.js';
import { NumberInput } from '../controls/number-input.js';
import { TextInput } from '../controls/text-input.js';
import { Row } from '../fields/row.js';
import { isColorValue } from '../model/convert.js';
import { keyAt, lifeBeside, lifeBetween } from '../model/curve-keys.js';
import type { ValueField } from '../model/field.js';
import { paramDefaults } from '../model/params.js';
import { labelOf } from '../model/prose.js';
import { withKey, type Curve, type Key } from '../model/value.js';
import { CurveGraph, type KeyEdits } from './curve-graph.js';
import { TermInput } from './term-input.js';
import './curve-editor.css';

interface CurveProps {
  label: string;
  path: Path;
  field: ValueField;
  value: Curve;
}

const SIDES = ['in', 'out'];
const EASING_OPTIONS = CURVE_EASINGS.map((name) => ({ value: name, label: labelOf(name) }));

export function EasingSelect({ label, path, value }: CurveProps) {
  if (hasSlopes(value) && !value.easing) return <span class="note">With slopes</span>;
  return (
    <Select
      label={`${label} easing`}
      value={value.easing ?? 'linear'}
      options={EASING_OPTIONS}
      onChange={(name) => setValue([...path, 'easing'], name === 'linear' ? undefined : name)}
    />
  );
}

/** What the curve runs over, where that is not the life. */
function OverRow({ label, path, field, value }: CurveProps) {
  // Where a key is worked out at birth, there is no life to go back to.
  const isRequired = !field.modes.includes('curve');
  const description = 'An expression that the curve runs over, from 0 to 1.';
  const [over, name] = [[...path, 'over'], `${label} over`];
  return (
    <Row
      binding={{
        path: over,
        field: { kind: 'text', description },
        label: 'Over',
        name,
        isRequired,
        isPart: true,
      }}
    >
      <TextInput
        class="code expression"
        lines="wrap"
        label={name}
        value={value.over ?? ''}
        wordsAfter={(before) => wordsAt(path, data.peek(), before)}
        onChange={(text) => setValue(over, text.trim() || (isRequired ? value.over : undefined))}
      />
    </Row>
  );
}

/** The graph, and under it the exact place and value of the chosen point. */
export function CurveEditor({ label, path, field, value }: CurveProps) {
  const [wanted, select] = useState(0);
  const { curve } = value;
  const chosen = Math.min(wanted, curve.length - 1);
  const key = curve[chosen];
  const [life, term, ...slopes] = key;
  const keys = [...path, 'curve'];

  const edits: KeyEdits = {
    select,
    set: (index, key) => setValue([...keys, index], key),
    add(index, key) {
      insertItem(keys, index, key);
      select(index);
    },
    remove(index) {
      if (curve.length > 1) setValue([...keys, index], undefined);
      select(Math.max(index - 1, 0));
    },
  };

  function addBeside() {
    const { index, key } = keyAt(value, lifeBeside(value, chosen), paramDefaults.value);
    edits.add(index, key);
  }

  return (
    <div class="curve-editor">
      {value.over !== undefined && <OverRow {...{ label, path, field, value }} />}
      <CurveGraph {...{ label, value, chosen, edits }} limits={field} isColor={isColorValue(field, value)} />
      <div class="inputs curve-point">
        <NumberInput
          label={`${label} point's life`}
          prefix="at"
          value={life}
          limits={{ least: 0, most: 1 }}
          onChange={(next) => edits.set(chosen, withKey(key, lifeBetween(value, chosen, next), term))}
        />
        <TermInput
          path={path}
          label={`${label} point's value`}
          field={field}
          value={term}
          onChange={(next) => edits.set(chosen, withKey(key, life, next))}
        />
        <Menu
          iconOnly
          icon={Ellipsis}
          label={`${label} points`}
          items={[
            { label: 'Add a point', icon: Plus, onSelect: addBeside },
            {
              label: 'Remove this point',
              icon: Trash2,
              disabled: curve.length === 1,
              onSelect: () => edits.remove(chosen),
            },
            'separator',
            {
              label: 'Previous point',
              icon: ChevronLeft,
              disabled: chosen === 0,
              onSelect: () => select(chosen - 1),
            },
            {
              label: 'Next point',
              icon: ChevronRight,
              disabled: chosen === curve.length - 1,
              onSelect: () => select(chosen + 1),
            },
          ]}
        />
      </div>
      {slopes.length > 0 && (
        <div class="inputs curve-point">
          {slopes.flatMap((slope, side) =>
            [slope].flat().map((x, component, all) => (
              <NumberInput
                label={`${label} point's ${SIDES[side]} slope${all.length > 1 ? ` ${'xyzw'[component]}` : ''}`}
                prefix={component === 0 ? SIDES[side] : undefined}
                value={x}
                limits={{ least: -Infinity, most: Infinity }}
                onChange={(next) => {
                  const changed = all.length > 1 ? all.with(component, next) : next;
                  edits.set(chosen, [
                    life,
                    term,
                    ...(slopes as unknown[]).with(side, changed),
                  ] as unknown as Key);
                }}
              />
            )),
          )}
        </div>
      )}
    </div>
  );
}
