// Completion and hover documentation.
import { autocompletion, type CompletionSource, pickedCompletion } from '@codemirror/autocomplete';
import { hoverTooltip } from '@codemirror/view';
import type { Text } from '@codemirror/state';
import { endOf } from '../document/tree.js';
import { outlineOf, spotAt, takesExpression } from './outline.js';
import { describe, suggestionsAt } from './suggestions.js';
import { wordsAt } from './vocabulary.js';

/** A description, in which backticks mark code. */
function note(description: string, title?: string): HTMLElement {
  const element = (tag: string, textContent = '') =>
    Object.assign(document.createElement(tag), { textContent });
  const box = element('div');
  box.className = 'text-note';
  if (title) box.append(element('b', title));
  box.append(...description.split('`').map((part, i) => (i % 2 ? element('code', part) : part)));
  return box;
}

const complete: CompletionSource = ({ state, pos, explicit }) => {
  if (!explicit && !/["\p{L}\d_.]/u.test(state.sliceDoc(pos - 1, pos))) return null;
  const found = suggestionsAt(state.doc.toString(), pos);
  if (!found) return null;
  return {
    from: found.typedFrom,
    options: found.options.map(({ insert: [start, end], info, ...option }, i) => ({
      ...option,
      // The schema's order is more use than the alphabet's.
      sortText: String(i).padStart(4),
      info: info === undefined ? undefined : () => note(info),
      apply(view, completion, typedFrom, typedTo) {
        // More may have been typed since the list was made.
        const [from, to] = [typedFrom - (found.typedFrom - found.from), typedTo + (found.to - pos)];
        const comma = found.commaAt === undefined ? [] : [{ from: found.commaAt, insert: ',' }];
        view.dispatch({
          changes: [...comma, { from, to, insert: start + end }],
          selection: { anchor: from + comma.length + start.length },
          userEvent: 'input.complete',
          annotations: pickedCompletion.of(completion),
          scrollIntoView: true,
        });
      },
    })),
  };
};

interface Explanation {
  pos: number;
  end: number;
  title?: string;
  info?: string;
}

function explain(doc: Text, offset: number): Explanation | undefined {
  const outline = outlineOf(doc);
  const spot = spotAt(outline, offset);
  if (!spot || spot.node.children) return undefined;
  const { node, path, isKey } = spot;
  if (!isKey && node.type === 'string' && takesExpression(path, outline.data)) {
    const before = doc.sliceString(node.offset, offset);
    const pos = offset - /[\p{L}\d_]*$/u.exec(before)![0].length;
    const name = /^[\p{L}\d_]*/u.exec(doc.sliceString(pos, endOf(node)))![0];
    const word = wordsAt(path, outline.data, doc.sliceString(node.offset, pos)).find(
      ({ label }) => label === name,
    );
    const title = word?.type === 'function' ? name + word.detail : name;
    return (
      word && { pos, end: pos + name.length, title, info: word.info ?? `One of this file's ${word.detail}s.` }
    );
  }
  const title = path.findLast((key) => typeof key === 'string');
  return { pos: node.offset, end: endOf(node), title, info: describe(path, outline.data) };
}

export const assistance = [
  autocompletion({
    override: [complete],
    icons: false,
    activateOnCompletion: ({ type }) => type === 'property',
  }),
  hoverTooltip(
    ({ state }, offset) => {
      const { pos = 0, end, title, info } = explain(state.doc, offset) ?? {};
      return info ? { pos, end, above: true, create: () => ({ dom: note(info, title) }) } : null;
    },
    { hideOnChange: true },
  ),
];
