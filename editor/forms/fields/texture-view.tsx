import { BUILTIN_TEXTURES, isImageName, textureOf, type DrawFile } from 'iskra/tools';
import { FolderOpen } from 'lucide-preact';
import { useRef, useState } from 'preact/hooks';
import { valueAt } from '../../document/document.js';
import type { FileSlot } from '../../files/drop/file-slot.js';
import { keepFocusNearby } from '../controls/focus.js';
import { TextInput } from '../controls/text-input.js';
import { placeOf } from '../model/companions.js';
import { setTexture } from '../model/texture.js';
import { browseFor, useFileNames } from './file-views.js';
import { BindingActions, Row } from './row.js';
import type { Binding } from './binding.js';
import { Thumbnail } from './thumbnail.js';
import './texture-view.css';

/** Each one on the shelf is read and decoded. */
const MOST_FILES = 24;
/** A data URI may be megabytes long. */
const LONGEST_SHOWN = 2000;

const reveal = (shelf: HTMLElement | null): void => shelf?.scrollIntoView({ block: 'nearest' });

const slotOf = ({ path, name }: Binding): FileSlot => ({
  name,
  kind: 'image',
  give: (file) => setTexture(path, file),
});

interface ShelfProps {
  binding: Binding;
  value: string;
  onKeyDown(event: KeyboardEvent): void;
}

function Shelf({ binding, value, onKeyDown }: ShelfProps) {
  const { path, name, field } = binding;
  const offered = [...useFileNames().filter(isImageName).slice(0, MOST_FILES), ...BUILTIN_TEXTURES];
  return (
    <div ref={reveal} class="texture-shelf" role="group" aria-label={`${name} choices`} onKeyDown={onKeyDown}>
      <button type="button" title="An image from your disk" onClick={() => browseFor(slotOf(binding))}>
        <FolderOpen size={20} aria-hidden />
        <small>Browse…</small>
      </button>
      {offered.map((texture) => (
        <button
          key={texture}
          type="button"
          title={texture}
          aria-pressed={texture === value}
          onClick={() => setTexture(path, texture)}
        >
          <Thumbnail name={texture} isOffered />
          <small>{texture}</small>
        </button>
      ))}
      {'asObject' in field && (
        <button type="button" title="Letters or emoji" onClick={() => setTexture(path, { text: 'Hi' })}>
          <span aria-hidden>Aa</span>
          <small>a text</small>
        </button>
      )}
    </div>
  );
}

export function TextureView({ binding }: { binding: Binding }) {
  const { path, name, isRequired } = binding;
  const [isOpen, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  function closeOnEscape({ key }: KeyboardEvent) {
    if (key !== 'Escape') return;
    setOpen(false);
    opener.current?.focus();
  }
  const draw =
    placeOf(path) === 'emitters draw texture' ? ((valueAt(path.slice(0, -1)) ?? {}) as DrawFile) : undefined;
  const isMesh = draw?.type === 'mesh';
  const value =
    (valueAt(path) as string | undefined) ?? (draw && !isMesh ? textureOf(draw) : undefined) ?? '';
  const isLong = value.length > LONGEST_SHOWN;
  const remove = () => (keepFocusNearby(), setTexture(path, undefined));
  const actions = draw && <BindingActions binding={binding} onClear={remove} />;
  return (
    <Row
      binding={binding}
      actions={actions}
      fileSlot={slotOf(binding)}
      below={isOpen && <Shelf binding={binding} value={value} onKeyDown={closeOnEscape} />}
    >
      <button
        ref={opener}
        type="button"
        class="texture-button"
        aria-label={`Choose ${name}`}
        title="Choose a built-in or a file"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
        onKeyDown={closeOnEscape}
      >
        <Thumbnail name={value} />
      </button>
      <TextInput
        label={name}
        value={isLong ? '' : value}
        placeholder={isLong ? 'embedded image' : isMesh ? 'its own' : 'name or path'}
        onChange={(text) => setTexture(path, text.trim() || (isRequired ? value : undefined))}
      />
    </Row>
  );
}
