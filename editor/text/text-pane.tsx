import type { EditorView } from '@codemirror/view';
import { effect, type ReadonlySignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { text } from '../document/document.js';
import { isTextShown } from '../layout.js';
import { opened, selected } from '../state.js';
import { addShortcut } from '../ui/index.js';
import { goToIssue, Mistakes, remarks, underline } from './mistakes.js';
import { showSelected } from './selection.js';
import { showText } from './sync.js';
import { createView } from './view.js';
import './text-pane.css';

const HANDLED_BY_THE_TEXT = {
  'Ctrl+Space': 'Complete',
  'Mod+F': 'Find and replace',
  'Mod+/': 'Comment out',
  F8: 'Go to the next error',
};

function connect(view: EditorView): (() => void)[] {
  // The signals' effects run in no set order, and the others need the text to be up to date.
  const follow = <T,>(signal: ReadonlySignal<T>, show: (value: T) => void) =>
    signal.subscribe((value) => {
      showText(view, text.peek());
      show(value);
    });
  return [
    effect(() => showText(view, text.value)),
    follow(remarks, (found) => underline(view, found)),
    follow(selected, (index) => showSelected(view, index)),
    follow(opened, () => view.dispatch({ selection: { anchor: 0 }, scrollIntoView: true })),
    addShortcut({ keys: 'Mod+J', label: 'Go to the text', group: 'Text', run: () => enter(view) }),
    ...Object.entries(HANDLED_BY_THE_TEXT).map(([keys, label]) =>
      addShortcut({ keys, label, group: 'Text' }),
    ),
  ];
}

function enter(view: EditorView): void {
  isTextShown.value = true;
  // By then the pane is rendered; a hidden one takes no focus.
  setTimeout(() => view.focus());
}

export function TextPane() {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | null>(null);

  useLayoutEffect(() => {
    view.current = createView(host.current!);
    const stops = connect(view.current);
    return () => {
      for (const stop of stops) stop();
      view.current!.destroy();
    };
  }, []);

  return (
    <>
      <div ref={host} class="text-pane" />
      <Mistakes onChoose={(issue) => goToIssue(view.current!, issue)} />
    </>
  );
}
