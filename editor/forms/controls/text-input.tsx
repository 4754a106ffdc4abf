import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { keyNameOf } from '../../ui/index.js';
import { useCompletion, type WordsAfter } from './completion.js';
import { fitHeight } from './fit-height.js';

export interface TextInputProps {
  label: string;
  value: string;
  /** Called on Enter, or when the focus leaves. Escape drops what was typed. */
  onChange(text: string): void;
  /** Called after Enter, Escape or a loss of focus, changed or not. */
  onDone?(): void;
  /** `wrap` grows to show a long line. In `many`, Enter starts a new one. */
  lines?: 'wrap' | 'many';
  /** Turns on completion. */
  wordsAfter?: WordsAfter;
  placeholder?: string;
  class?: string;
  onKeyDown?(event: KeyboardEvent, typed: string): boolean;
  attributes?: Record<string, string | number | undefined>;
}

export function TextInput({
  label,
  value,
  onChange,
  onDone,
  lines,
  wordsAfter,
  onKeyDown,
  attributes,
  ...rest
}: TextInputProps) {
  const [, redraw] = useState<string>();
  // Not state, since Enter and the blur that follows it must not both enter it.
  const draft = useRef<string | undefined>(undefined);
  const setDraft = (text?: string) => redraw((draft.current = text));
  const completion = useCompletion(wordsAfter, setDraft);

  function finish(isKept: boolean) {
    const typed = draft.current;
    setDraft(undefined);
    completion.close();
    if (isKept && typed !== undefined && typed !== value) onChange(typed);
    onDone?.();
  }

  // A press elsewhere enters the text first. The forms are then drawn anew before the press reaches its
  // control, so a drag starts from what was typed.
  useLayoutEffect(() => {
    if (draft.current === undefined) return;
    const enterIfElsewhere = ({ target }: Event) => {
      if (target !== document.activeElement && !(target as Element).closest('.completion')) finish(true);
    };
    addEventListener('pointerdown', enterIfElsewhere, true);
    return () => removeEventListener('pointerdown', enterIfElsewhere, true);
  });

  const Tag = (lines ? 'textarea' : 'input') as 'input';
  return (
    <>
      <Tag
        {...rest}
        {...attributes}
        {...completion.attributes}
        aria-label={label}
        {...(lines && { rows: 1, ref: (field: HTMLElement | null) => fitHeight(field) })}
        spellcheck={false}
        autocomplete="off"
        value={draft.current ?? value}
        onInput={({ currentTarget }) => (setDraft(currentTarget.value), completion.open(currentTarget))}
        onBlur={() => finish(true)}
        onKeyDown={(event) => {
          if (event.isComposing) return;
          if (completion.takeKey(event)) return (event.preventDefault(), event.stopPropagation());
          const isShortcut = event.ctrlKey || event.metaKey;
          // So that Save and Undo act on what is in sight.
          if (/^Mod\+(Shift\+)?[SZ]$/.test(keyNameOf(event))) return finish(true);
          if (event.key === 'Escape') finish(false);
          else if (event.key === 'Enter' && (lines !== 'many' || isShortcut)) finish(true);
          else if (onKeyDown?.(event, draft.current ?? value)) setDraft(undefined);
          else return;
          event.preventDefault();
          event.stopPropagation();
        }}
      />
      {completion.list}
    </>
  );
}
