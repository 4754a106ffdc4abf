import { acceptCompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap } from '@codemirror/commands';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { nextDiagnostic } from '@codemirror/lint';
import { search, searchKeymap } from '@codemirror/search';
import { EditorState } from '@codemirror/state';
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { assistance } from './assistance.js';
import { decorations } from './decorations.js';
import { language } from './language.js';
import { selection } from './selection.js';
import { sync } from './sync.js';

// Tab does not indent, so it leads out of the text as out of any control.
const keys = [
  { key: 'Tab', run: acceptCompletion },
  { key: 'F8', run: nextDiagnostic },
  ...closeBracketsKeymap,
  ...defaultKeymap,
  ...searchKeymap,
];

export function createView(parent: HTMLElement): EditorView {
  return new EditorView({
    parent,
    extensions: [
      sync,
      selection,
      language,
      decorations,
      assistance,
      lineNumbers(),
      highlightActiveLine(),
      highlightActiveLineGutter(),
      highlightSpecialChars(),
      bracketMatching(),
      closeBrackets(),
      indentOnInput(),
      search({ top: true }),
      keymap.of(keys),
      EditorState.tabSize.of(2),
      EditorView.lineWrapping,
      EditorView.darkTheme.of(true),
      EditorView.contentAttributes.of({ 'aria-label': 'Effect file' }),
    ],
  });
}
