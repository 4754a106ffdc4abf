import { setDiagnostics } from '@codemirror/lint';
import type { Text } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import { computed } from '@preact/signals';
import type { EffectIssue } from 'iskra';
import { CircleAlert, CircleCheck, TriangleAlert } from 'lucide-preact';
import { issues, warnings } from '../state.js';

/** The text, word, number or sign that an issue points at. */
function rangeOf(doc: Text, { line = 1, column = 1 }: EffectIssue): { from: number; to: number } {
  const { from: start, text } = doc.line(Math.min(line, doc.lines));
  const at = Math.min(column - 1, text.length);
  const token = /^(?:"(?:[^"\\]|\\.){0,200}"(?=\s*(?:[:,\]}/]|$))|[-#]?[\p{L}\d_.]+|.?)/u.exec(
    text.slice(at),
  )![0];
  return { from: start + at, to: start + at + token.length };
}

/** The mistakes, and then the warnings. */
export const remarks = computed(() => [
  ...issues.value.map((issue) => ({ ...issue, severity: 'error' as const })),
  ...warnings.value.map((issue) => ({ ...issue, severity: 'warning' as const })),
]);

export function underline(view: EditorView, found: typeof remarks.value): void {
  const diagnostics = found
    .filter(({ line }) => line !== undefined)
    .map((issue) => ({
      ...rangeOf(view.state.doc, issue),
      severity: issue.severity,
      message: issue.message,
    }));
  view.dispatch(setDiagnostics(view.state, diagnostics));
}

export function goToIssue(view: EditorView, issue: EffectIssue): void {
  const { from, to } = rangeOf(view.state.doc, issue);
  view.focus();
  view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true, userEvent: 'select' });
}

export const countOf = (found: readonly EffectIssue[], noun = 'error'): string =>
  found.length === 1 ? `1 ${noun}` : `${found.length || 'No'} ${noun}s`;

const ICONS = { error: CircleAlert, warning: TriangleAlert, none: CircleCheck };

export function Mistakes({ onChoose }: { onChoose: (issue: EffectIssue) => void }) {
  const worst = remarks.value.at(0)?.severity ?? 'none';
  const Icon = ICONS[worst];
  return (
    <section class={`mistakes ${worst}`} aria-label="Errors">
      <p role="status">
        <Icon size={14} aria-hidden />
        {worst === 'warning' ? countOf(warnings.value, 'warning') : countOf(issues.value)}
      </p>
      <ul>
        {remarks.value.map((issue) => (
          <li>
            <button type="button" onClick={() => onChoose(issue)}>
              {issue.message}
              <code>{[issue.line && `Line ${issue.line}`, issue.path].filter(Boolean).join(' · ')}</code>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
