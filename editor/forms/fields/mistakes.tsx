import type { EffectIssue } from 'iskra';
import { formatPath } from '../../../src/effect/errors.js';
import type { Path } from '../../document/document.js';
import { issues } from '../../state.js';

const MOST_SHOWN = 3;

/** The mistakes at a path and, if `isDeep`, those under it. */
export function mistakesAt(path: Path, isDeep = true): EffectIssue[] {
  if (issues.value.length === 0) return [];
  const own = formatPath(path);
  return issues.value.filter(
    (issue) =>
      issue.path === own || (isDeep && issue.path.startsWith(own) && '.['.includes(issue.path[own.length])),
  );
}

export function Mistakes({ path, isDeep = false }: { path: Path; isDeep?: boolean }) {
  const messages = new Set(mistakesAt(path, isDeep).map(({ message }) => message));
  return (
    <>
      {[...messages].slice(0, MOST_SHOWN).map((message) => (
        <p class="field-mistake" role="status">
          {message}
        </p>
      ))}
    </>
  );
}
