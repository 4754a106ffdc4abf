import { formatPath, isRecord } from 'iskra/tools';
import { Ellipsis, Plus } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { CellsFile } from 'iskra';
import { insertItem, setValue, type Path } from '../../document/document.js';
import { IconButton, Menu } from '../../ui/index.js';
import { Swatch } from '../controls/color-input.js';
import { focusSoon } from '../controls/focus.js';
import { TextInput } from '../controls/text-input.js';
import { hexOf } from '../model/color.js';
import type { ListField, ObjectField } from '../model/field.js';
import { componentsOf, isHex, isNumbers } from '../model/value.js';
import { FieldView } from './field-view.js';
import { Entries, entryActions, itemsAt } from './list-view.js';
import { Mistakes } from './mistakes.js';
import { Paged } from './paged.js';
import { clear, bindingIn, type Binding } from './binding.js';
import './levels-view.css';

type Level = CellsFile['levels'][number];

/** A level with more sequences gets the plain form, which has pages. */
const MOST_CHIPS = 64;

function isLevel(level: unknown): level is Level {
  if (!isRecord(level)) return false;
  const { color, glyphs = [], ...unknown } = level;
  const isColor = isHex(color) || (isNumbers(color) && color.length === 4);
  return (
    isColor &&
    Array.isArray(glyphs) &&
    glyphs.length <= MOST_CHIPS &&
    glyphs.every((text) => typeof text === 'string') &&
    Object.keys(unknown).length === 0
  );
}

interface GlyphsProps {
  name: string;
  path: Path;
  own: readonly string[] | undefined;
  inherited: readonly string[];
}

/** One chip for each sequence. Emptying a chip removes it. */
function Glyphs({ name, path, own, inherited }: GlyphsProps) {
  function add(event: Event) {
    const chips = (event.currentTarget as Element).parentElement;
    if (own) insertItem(path, own.length, '*');
    else setValue(path, inherited.length > 0 ? inherited : ['*']);
    focusSoon(() => chips?.querySelector('input:last-of-type'));
  }
  const enter = (i: number, text: string) =>
    text ? setValue([...path, i], text) : clear(own?.length === 1 ? path : [...path, i]);
  return (
    <div class="glyphs">
      {own?.map((sequence, i) => (
        <TextInput
          key={i}
          class="code"
          label={`${name} glyphs ${i + 1}`}
          value={sequence}
          onChange={(text) => enter(i, text)}
        />
      )) ?? (
        <span class="code inherited" title="Those of the level before">
          {inherited.join(' ')}
        </span>
      )}
      <IconButton class="on-demand" icon={Plus} label={`Add glyphs to ${name}`} onClick={add} />
    </div>
  );
}

/** The levels from hot to cold, each with its glyphs in its colour. */
export function LevelsView({ binding }: { binding: Binding<ListField> }) {
  const [wanted, choose] = useState(0);
  const levels = itemsAt(binding.path);
  if (levels.length === 0 || !levels.every(isLevel)) return <Entries binding={binding} />;
  const chosen = Math.min(wanted, levels.length - 1);

  const level = (i: number) => {
    const [path, name, { color, glyphs }] = [[...binding.path, i], `Level ${i}`, levels[i]];
    const inherited = levels.slice(0, i).findLast((before) => before.glyphs)?.glyphs ?? [];
    return (
      <div key={i} data-path={formatPath(path)}>
        <div
          class={`level ${i === chosen ? 'chosen' : ''}`}
          style={{ '--ink': hexOf((componentsOf(color) ?? []).slice(0, 3)) }}
          onFocusIn={() => choose(i)}
          onClick={() => choose(i)}
        >
          <span class="note">{i}</span>
          <Swatch
            label={`${name} swatch`}
            value={color}
            onChange={(next) => setValue([...path, 'color'], next)}
          />
          <Glyphs name={name} path={[...path, 'glyphs']} own={glyphs} inherited={inherited} />
          <Menu
            iconOnly
            class="on-demand"
            icon={Ellipsis}
            label={`${name} actions`}
            items={entryActions(binding, i)}
          />
        </div>
        <Mistakes path={path} isDeep />
      </div>
    );
  };
  const color = bindingIn(
    [...binding.path, chosen],
    binding.field.item as ObjectField,
    'color',
    `Level ${chosen}`,
  );
  return (
    <>
      <Paged count={levels.length} render={level} />
      <FieldView binding={{ ...color, label: `Colour of ${chosen}`, isPart: true }} />
    </>
  );
}
