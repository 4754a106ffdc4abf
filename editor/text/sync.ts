// Keeps CodeMirror's text and the document's the same, both ways.
import { indentUnit } from '@codemirror/language';
import { Annotation, Compartment, type Extension, type Transaction } from '@codemirror/state';
import { EditorView, keymap, type ViewUpdate } from '@codemirror/view';
import { redo, text, typeText, undo } from '../document/document.js';
import { indentUnitOf } from '../document/style.js';
import { difference } from './difference.js';

/** A pause this long ends an undo step. */
const PAUSE_MS = 700;

const fromDocument = Annotation.define<true>();
const indentation = new Compartment();

let run = { lastTime: -Infinity };

const isKeystroke = (transaction: Transaction) =>
  ['input.type', 'delete.backward', 'delete.forward'].some((event) => transaction.isUserEvent(event));

function sendToDocument({ state, transactions, docChanged, selectionSet }: ViewUpdate): void {
  if (transactions.some((transaction) => transaction.annotation(fromDocument))) return;
  if (!docChanged && !selectionSet) return;
  const isTyping = docChanged && transactions.every(isKeystroke);
  if (!isTyping || performance.now() - run.lastTime > PAUSE_MS) run = { lastTime: -Infinity };
  if (isTyping) run.lastTime = performance.now();
  if (docChanged) typeText(state.doc.toString(), run);
}

/** Shows the document's text, with the cursor and the scroll where they were. */
export function showText(view: EditorView, next: string): void {
  const shown = view.state.doc.toString();
  if (next === shown) return;
  const changes = difference(shown, next);
  const { head } = view.state.selection.main;
  const isSwallowed = head > changes.from && head < changes.to;
  const unit = /^(?: +|\t+)/.exec(indentUnitOf(next))![0];
  view.dispatch({
    changes,
    selection: isSwallowed ? { anchor: Math.min(head, changes.from + changes.insert.length) } : undefined,
    effects: unit === view.state.facet(indentUnit) ? [] : indentation.reconfigure(indentUnit.of(unit)),
    annotations: fromDocument.of(true),
  });
}

/** Steps through the document's history, and takes the cursor to what changed. */
const travel = (step: () => void) => (view: EditorView) => {
  const before = view.state.doc.toString();
  step();
  const { from, to, insert } = difference(before, text.peek());
  if (to > from || insert)
    view.dispatch({ selection: { anchor: from + insert.length }, scrollIntoView: true, userEvent: 'select' });
  return true;
};

export const sync: Extension = [
  indentation.of([]),
  EditorView.updateListener.of(sendToDocument),
  keymap.of([
    { key: 'Mod-z', run: travel(undo), shift: travel(redo) },
    { key: 'Mod-y', run: travel(redo) },
  ]),
  // Undo and Redo in the browser's own menus.
  EditorView.domEventHandlers({
    beforeinput: ({ inputType }, view) =>
      inputType.startsWith('history') && travel(inputType === 'historyUndo' ? undo : redo)(view),
  }),
];
