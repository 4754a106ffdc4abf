// The selected emitter follows the cursor, and the text follows the selected emitter.
import { type EditorState, type Extension, RangeSet, StateEffect, StateField } from '@codemirror/state';
import { EditorView, gutterLineClass, GutterMarker } from '@codemirror/view';
import { isParsed } from '../document/document.js';
import { endOf, nodeAt } from '../document/tree.js';
import { selected } from '../state.js';
import { outlineOf, spotAt } from './outline.js';

const emitterNode = ({ doc }: EditorState, index: number) => nodeAt(outlineOf(doc).root, ['emitters', index]);

/** An emitter's index, -1 in the effect's own keys, and undefined between them. */
function partAtCursor({ doc, selection }: EditorState): number | undefined {
  const [key, index] = spotAt(outlineOf(doc), selection.main.head)?.path ?? [];
  if (key === 'emitters') return typeof index === 'number' ? index : undefined;
  return key === undefined ? undefined : -1;
}

const select = StateEffect.define<number>();
const selectedIndex = StateField.define({
  create: () => -1,
  update: (index, { effects }) => effects.findLast((effect) => effect.is(select))?.value ?? index,
});

const stripe = new (class extends GutterMarker {
  override elementClass = 'text-selected';
})();

function stripes(state: EditorState): RangeSet<GutterMarker> {
  const node = emitterNode(state, state.field(selectedIndex));
  const lines = [];
  for (
    let at = node?.offset ?? 0;
    node && at < Math.min(endOf(node), state.doc.length);
    at = state.doc.lineAt(at).to + 1
  )
    lines.push(stripe.range(state.doc.lineAt(at).from));
  return RangeSet.of(lines);
}

/** Marks an emitter's lines, and scrolls to them unless the cursor chose it. */
export function showSelected(view: EditorView, index: number): void {
  view.dispatch({ effects: select.of(index) });
  if (view.hasFocus && partAtCursor(view.state) === index) return;
  const anchor = emitterNode(view.state, index)?.offset ?? 0;
  view.dispatch({
    selection: { anchor },
    effects: EditorView.scrollIntoView(anchor, { y: 'start', yMargin: 28 }),
  });
}

export const selection: Extension = [
  selectedIndex,
  gutterLineClass.compute(['doc', selectedIndex], stripes),
  EditorView.updateListener.of(({ transactions, state }) => {
    const isByUser = transactions.some((one) => one.isUserEvent('select') || one.isUserEvent('input'));
    if (isByUser && isParsed.peek()) selected.value = partAtCursor(state) ?? selected.peek();
  }),
];
