import { useEffect, useRef, useState } from 'preact/hooks';
import { Dialog } from '../ui/index.js';
import { GALLERY_GROUPS, isFound } from '../../examples/gallery/preset-kind.js';
import { PRESET_NAMES, presetEffect } from './presets.js';
import { drawThumbnails, thumbnails } from './thumbnails.js';
import './gallery.css';

const cardsIn = (list: HTMLElement) => [...list.querySelectorAll('button')];

/** The nearest card in the row above or below. Rows differ in length, so this goes by where they are. */
function cardBeyond(cards: HTMLElement[], from: HTMLElement, direction: number): HTMLElement | undefined {
  const { left, top } = from.getBoundingClientRect();
  const places = cards.map((card) => {
    const box = card.getBoundingClientRect();
    return { card, along: (box.top - top) * direction, across: Math.abs(box.left - left) };
  });
  return places.filter(({ along }) => along > 0).sort((a, b) => a.along - b.along || a.across - b.across)[0]
    ?.card;
}

function moveFocus(event: KeyboardEvent): void {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const [cards, from] = [cardsIn(event.currentTarget as HTMLElement), event.target as HTMLButtonElement];
  (/Up|Down/.test(event.key) ? cardBeyond(cards, from, step) : cards[cards.indexOf(from) + step])?.focus();
}

/** Those in sight first. */
function namesToDraw(list: HTMLElement): string[] {
  const { top } = list.getBoundingClientRect();
  const inOrAfterSight = cardsIn(list).filter((card) => card.getBoundingClientRect().bottom > top);
  return [...inOrAfterSight.map(({ value }) => value), ...PRESET_NAMES];
}

function Card({ name, onChoose }: { name: string; onChoose(name: string): void }) {
  const { description } = presetEffect(name);
  return (
    <button type="button" value={name} aria-label={name} title={description} onClick={() => onChoose(name)}>
      <span>{thumbnails.value[name] && <img src={thumbnails.value[name]} alt="" />}</span>
      <strong>{name}</strong>
      <small>{description}</small>
    </button>
  );
}

/** `onChoose` gets no name if the user chooses none. */
export function Gallery({ onChoose }: { onChoose(name: string | undefined): void }) {
  const list = useRef<HTMLDivElement>(null);
  const [search, setSearch] = useState('');
  useEffect(() => drawThumbnails(() => (list.current ? namesToDraw(list.current) : [])), []);
  const groups = GALLERY_GROUPS.map(({ title, names }) => ({
    title,
    names: names.filter((name) => isFound(search, name, presetEffect(name))),
  })).filter(({ names }) => names.length > 0);

  function toCards(event: KeyboardEvent): void {
    if (event.key !== 'ArrowDown' && event.key !== 'Enter') return;
    event.preventDefault();
    cardsIn(list.current!)[0]?.focus();
  }

  return (
    <Dialog title="Start from a preset" class="gallery" width={1080} onClose={() => onChoose(undefined)}>
      <input
        type="search"
        aria-label="Search the presets"
        placeholder={`Search ${PRESET_NAMES.length} presets`}
        onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        onKeyDown={toCards}
      />
      <div ref={list} class="gallery-list" onKeyDown={moveFocus}>
        {groups.map(({ title, names }) => (
          <section key={title} aria-label={title}>
            <h3 class="section-title">{title}</h3>
            {names.map((name) => (
              <Card key={name} name={name} onChoose={onChoose} />
            ))}
          </section>
        ))}
        {groups.length === 0 && <p>No preset has those words.</p>}
      </div>
    </Dialog>
  );
}
