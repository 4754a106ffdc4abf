import { setDiagnostics } from '@codemirror/lint';
import type { Text } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import type { EffectIssue } from 'iskra';
import { CircleAlert, CircleCheck } from 'lucide-preact';
import { issues } from '../state.js';

/** The text, word, number or sign that an issue points at. */
function rangeOf(doc: Text, { line = 1, column = 1 }: EffectIssue): { from: number; to: number } {
  const { from: start, text } = doc.line(Math.min(line, doc.lines));
  const at = Math.min(column - 1, text.length);
  const token = /^(?:"(?:[^"\\]|\\.){0,200}"(?=\s*(?:[:,\]}/]|$))|[-#]?[\p{L}\d_.]+|.?)/u.exec(
    text.slice(at),
  )![0];
  return { from: start + at, to: start + at + token.length };
}

export function underline(view: EditorView, found: readonly EffectIssue[]): void {
  const diagnostics = found
    .filter(({ line }) => line !== undefined)
    .map((issue) => ({
      ...rangeOf(view.state.doc, issue),
      severity: 'error' as const,
      message: issue.message,
    }));
  view.dispatch(setDiagnostics(view.state, diagnostics));
}

export function goToIssue(view: EditorView, issue: EffectIssue): void {
  const { from, to } = rangeOf(view.state.doc, issue);
  view.focus();
  view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true, userEvent: 'select' });
}

export const countOf = (found: readonly EffectIssue[]): string =>
  found.length === 1 ? '1 mistake' : `${found.length || 'No'} mistakes`;

export function Mistakes({ onChoose }: { onChoose: (issue: EffectIssue) => void }) {
  const found = issues.value;
  const Icon = found.length > 0 ? CircleAlert : CircleCheck;
  return (
    <section class={found.length > 0 ? 'mistakes has-some' : 'mistakes'} aria-label="Mistakes">
      <p role="status">
        <Icon size={14} aria-hidden />
        {countOf(found)}
      </p>
      <ul>
        {found.map((issue) => (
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
