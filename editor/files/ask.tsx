import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';

const questions = signal<readonly ComponentChildren[]>([]);

/** Shows a dialog until it calls `answer`. */
export function ask<T = void>(dialog: (answer: (value: T) => void) => ComponentChildren): Promise<T> {
  return new Promise((resolve) => {
    const question = (
      <div key={Math.random()} style={{ display: 'contents' }}>
        {dialog((value) => {
          questions.value = questions.peek().filter((other) => other !== question);
          resolve(value);
        })}
      </div>
    );
    questions.value = [...questions.peek(), question];
  });
}

export const isAsking = (): boolean => questions.peek().length > 0;

export function Questions() {
  return <>{questions.value}</>;
}
