import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { toast } from '../ui/index.js';

const questions = signal<readonly ComponentChildren[]>([]);

/** A dialog that throws counts as closed. Left unanswered, it would hold up every later save. */
function Question({ onFailure, children }: { onFailure(): void; children: ComponentChildren }) {
  const [error] = useErrorBoundary((thrown) => {
    reportError(thrown);
    toast(`A dialog failed: ${thrown}`, 'error');
    onFailure();
  });
  return error ? null : <div style={{ display: 'contents' }}>{children}</div>;
}

/** Shows a dialog until it calls `answer`. */
export function ask<T = void>(
  dialog: (answer: (value?: T) => void) => ComponentChildren,
): Promise<T | undefined> {
  return new Promise((resolve) => {
    const answer = (value?: T) => {
      questions.value = questions.peek().filter((other) => other !== question);
      resolve(value);
    };
    const question = (
      <Question key={Math.random()} onFailure={answer}>
        {dialog(answer)}
      </Question>
    );
    questions.value = [...questions.peek(), question];
  });
}

export const isAsking = (): boolean => questions.peek().length > 0;

export function Questions() {
  return <>{questions.value}</>;
}
