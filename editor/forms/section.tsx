import { signal } from '@preact/signals';
import { ChevronRight } from 'lucide-preact';
import type { ComponentChildren } from 'preact';

/** By title, so that a section stays folded from one emitter to the next. */
const folded = signal<ReadonlySet<string>>(new Set());

export function setFolded(title: string, isFolded: boolean): void {
  if (folded.peek().has(title) === isFolded) return;
  const others = [...folded.peek()].filter((other) => other !== title);
  folded.value = new Set(isFolded ? [...others, title] : others);
}

interface SectionProps {
  title: string;
  description?: string;
  /** Shown beside the title while it is folded. */
  foldedMark?: ComponentChildren;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

export function Section({ title, description, foldedMark, actions, children }: SectionProps) {
  const isOpen = !folded.value.has(title);
  return (
    <section class="section" aria-label={title}>
      <div class="section-head">
        <h3>
          <button
            type="button"
            aria-expanded={isOpen}
            title={description}
            onClick={() => setFolded(title, isOpen)}
          >
            <ChevronRight size={12} aria-hidden />
            {title}
            {!isOpen && foldedMark}
          </button>
        </h3>
        <div class="section-actions" onClick={() => setFolded(title, false)}>
          {actions}
        </div>
      </div>
      {isOpen && <div class="section-body">{children}</div>}
    </section>
  );
}
