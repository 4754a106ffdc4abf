import { countColumn, Prec, type Range } from '@codemirror/state';
import {
  Decoration,
  type DecorationSet,
  EditorView,
  ViewPlugin,
  type ViewUpdate,
  WidgetType,
} from '@codemirror/view';
import { getNodePath, type Node } from 'jsonc-parser';
import { endOf } from '../document/tree.js';
import { isKey, outlineOf, takesExpression } from './outline.js';

class Chip extends WidgetType {
  constructor(
    private readonly className: string,
    private readonly label: string,
    private readonly color = '',
  ) {
    super();
  }

  override eq(other: Chip): boolean {
    return other.label === this.label && other.color === this.color;
  }

  toDOM(): HTMLElement {
    const chip = Object.assign(document.createElement('span'), { className: this.className });
    chip.textContent = this.label;
    chip.style.color = this.color;
    return chip;
  }
}

const PARTS = /(#\w*)|(\d[\d.]*|\.\d+)|([\p{L}_][\p{L}\d_]*(?=\())|([\p{L}_][\p{L}\d_]*)|([^\s\p{L}\d_#"])/gu;
const MARKS = ['color', 'number', 'function', 'name', 'sign'].map((kind) =>
  Decoration.mark({ class: `text-${kind}` }),
);
const COLOR = /^#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i;

function* stringsIn(node: Node, from: number, to: number): Generator<Node> {
  if (node.offset > to || endOf(node) < from) return;
  if (node.type === 'string' && !isKey(node)) yield node;
  for (const child of node.children ?? []) yield* stringsIn(child, from, to);
}

/** Colours the parts of expressions, and puts a swatch before each colour. */
function* expressionParts({ state: { doc }, viewport }: EditorView): Generator<Range<Decoration>> {
  const { root, data } = outlineOf(doc);
  for (const node of root ? stringsIn(root, viewport.from, viewport.to) : []) {
    if (!COLOR.test(node.value) && !takesExpression(getNodePath(node), data)) continue;
    for (const { 0: part, index, ...groups } of doc.sliceString(node.offset, endOf(node)).matchAll(PARTS)) {
      const at = node.offset + index;
      yield MARKS[MARKS.findIndex((_, i) => groups[i + 1])].range(at, at + part.length);
      if (COLOR.test(part))
        yield Decoration.widget({ widget: new Chip('text-swatch', '', part), side: 1 }).range(at);
    }
  }
}

/** Keeps the rest of a wrapped line under its start. */
function* hangingIndents({ state: { doc, tabSize }, viewport }: EditorView): Generator<Range<Decoration>> {
  for (let at = viewport.from; at <= viewport.to; at = doc.lineAt(at).to + 1) {
    const { from, text } = doc.lineAt(at);
    const columns = countColumn(/^\s*/.exec(text)![0], tabSize) + 2;
    yield Decoration.line({ attributes: { style: `--hang: ${columns}ch` } }).range(from);
  }
}

/** A word, a short list or an operator with its term; with the key before it, and the brackets round it. */
const PHRASE =
  /(?:[{[] ?){0,3}(?:"\w+": (?:[{[] ?){0,3})?(?:(?:[-\d.]+, ){1,2}(?:[-\d.]+|"#\w+")\]|[-+*/] \S+|\S+)(?: ?[\]},]){0,4}/g;
/** Columns. A longer phrase might not fit the pane at all. */
const LONGEST_PHRASE = 24;
const UNBROKEN = Decoration.mark({ class: 'text-phrase' });

/** Lines wrap between phrases, so that a value stays with its key and an operator with its term. */
const phrases = EditorView.outerDecorations.of(({ state: { doc }, visibleRanges }) =>
  Decoration.set(
    visibleRanges.flatMap(({ from, to }) =>
      [...doc.sliceString(from, to).matchAll(PHRASE)]
        .filter(([phrase]) => phrase.length <= LONGEST_PHRASE)
        .map(({ 0: phrase, index }) => UNBROKEN.range(from + index, from + index + phrase.length)),
    ),
  ),
);

const inSight = ViewPlugin.define(
  (view) => {
    const draw = (): DecorationSet =>
      Decoration.set([...expressionParts(view), ...hangingIndents(view)], true);
    return {
      decorations: draw(),
      update({ docChanged, viewportChanged }: ViewUpdate) {
        if (docChanged || viewportChanged) this.decorations = draw();
      },
    };
  },
  { decorations: ({ decorations }) => decorations },
);

/** An embedded picture would fill the pane, so it shows as its size. */
const embeddedFiles = EditorView.decorations.compute(['doc'], ({ doc }) =>
  Decoration.set(
    Array.from(
      doc.toString().matchAll(/(;base64,)([\w+/=]{200}[\w+/=]*)/g),
      ({ 1: head, 2: body, index }) => {
        const widget = new Chip('text-embedded', `${((body.length * 0.75) / 1000).toFixed(1)} kB`);
        return Decoration.replace({ widget }).range(index + head.length, index + head.length + body.length);
      },
    ),
  ),
);

// Marks of a higher precedence lie inside the others, and so their colour wins.
export const decorations = [Prec.highest(inSight), phrases, embeddedFiles];
