import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Word } from '../../text/vocabulary.js';
import { placePopover } from '../../ui/menu.js';
import './completion.css';

/** The words that may follow a text. */
export type WordsAfter = (before: string) => readonly Word[];

interface Offer {
  readonly input: HTMLInputElement;
  /** The stretch that a word replaces. */
  readonly from: number;
  readonly to: number;
  readonly words: readonly Word[];
  /** -1 while what is typed is already a word, so that Enter still enters the field. */
  readonly active: number;
}

function offerAt(input: HTMLInputElement, wordsAfter: WordsAfter, isAsked: boolean): Offer | undefined {
  const to = input.selectionEnd ?? 0;
  const before = input.value.slice(0, to);
  const typed = /[\p{L}\d_#]*$/u.exec(before)![0];
  if (/^[\d#]/.test(typed) || !(typed || isAsked || before.endsWith('.'))) return undefined;
  const from = to - typed.length;
  const words = wordsAfter(before.slice(0, from)).filter(({ label }) =>
    label.toLowerCase().startsWith(typed.toLowerCase()),
  );
  const isWhole = words.some(({ label, type }) => label === typed && type === 'variable');
  return words.length > Number(isWhole) ? { input, from, to, words, active: isWhole ? -1 : 0 } : undefined;
}

function WordList({ id, offer, onTake }: { id: string; offer: Offer; onTake(word: Word): void }) {
  const popover = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    popover.current!.togglePopover(true);
    placePopover(popover.current!, offer.input.getBoundingClientRect());
    popover.current!.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' });
  }, [offer]);
  const info = offer.words[offer.active]?.info;
  return (
    // A press here must leave the focus in the field.
    <div
      ref={popover}
      popover="manual"
      class="menu completion"
      onMouseDown={(press) => press.preventDefault()}
    >
      <div id={id} role="listbox" aria-label="Completions" tabIndex={-1}>
        {offer.words.map((word, i) => (
          <div
            id={`${id}-${i}`}
            role="option"
            aria-selected={i === offer.active}
            onClick={() => onTake(word)}
          >
            {word.label}
            <i class={word.type}>{word.detail}</i>
          </div>
        ))}
      </div>
      {info && <small>{info}</small>}
    </div>
  );
}

/** Offers words at a field's cursor. `onEdit` hears of the field's text when one is taken. */
export function useCompletion(wordsAfter: WordsAfter | undefined, onEdit: (text: string) => void) {
  const id = useId();
  const [offer, setOffer] = useState<Offer>();
  const close = () => setOffer(undefined);
  const open = (input: HTMLInputElement, isAsked = false) =>
    wordsAfter && setOffer(offerAt(input, wordsAfter, isAsked));

  function take({ label, type }: Word) {
    const { input, from, to } = offer!;
    const needsBrackets = type === 'function' && input.value[to] !== '(';
    input.setRangeText(needsBrackets ? `${label}()` : label, from, to);
    const cursor = from + label.length + Number(needsBrackets);
    input.setSelectionRange(cursor, cursor);
    onEdit(input.value);
    close();
  }

  /** Says whether the key was the list's. */
  function takeKey({ key, ctrlKey, shiftKey, currentTarget }: KeyboardEvent): boolean {
    if (wordsAfter && ctrlKey && key === ' ') return (open(currentTarget as HTMLInputElement, true), true);
    if (!offer) return false;
    const { words, active } = offer;
    const takes = active >= 0 && (key === 'Enter' || (key === 'Tab' && !shiftKey));
    if (key === 'ArrowDown') setOffer({ ...offer, active: (active + 1) % words.length });
    else if (key === 'ArrowUp') setOffer({ ...offer, active: (active > 0 ? active : words.length) - 1 });
    else if (takes) take(words[active]);
    else close();
    return takes || ['ArrowDown', 'ArrowUp', 'Escape'].includes(key);
  }

  const attributes = wordsAfter && {
    'aria-autocomplete': 'list' as const,
    'aria-controls': offer && id,
    'aria-activedescendant': offer && offer.active >= 0 ? `${id}-${offer.active}` : undefined,
    onPointerDown: close,
  };
  return {
    open,
    close,
    takeKey,
    attributes,
    list: offer && <WordList id={id} offer={offer} onTake={take} />,
  };
}
