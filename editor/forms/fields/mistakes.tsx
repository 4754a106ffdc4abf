import type { EffectIssue } from 'iskra';
import { formatPath } from 'iskra/tools';
import type { Path } from '../../document/document.js';
import { issues, warnings } from '../../state.js';

const MOST_SHOWN = 3;

function issuesAt(all: readonly EffectIssue[], path: Path, isDeep: boolean): EffectIssue[] {
  if (all.length === 0) return [];
  const own = formatPath(path);
  return all.filter(
    (issue) =>
      issue.path === own || (isDeep && issue.path.startsWith(own) && '.['.includes(issue.path[own.length])),
  );
}

/** The mistakes at a path and, if `isDeep`, those under it. */
export const mistakesAt = (path: Path, isDeep = true): EffectIssue[] => issuesAt(issues.value, path, isDeep);

/** Marks a folded section or an emitter's row, where something under one of the paths needs a look. */
export function MistakeDot({ paths }: { paths: readonly Path[] }) {
  const holds = (all: readonly EffectIssue[]) => paths.some((path) => issuesAt(all, path, true).length > 0);
  if (holds(issues.value)) return <span class="mistake-dot" role="img" title="Has an error" />;
  return holds(warnings.value) ? <span class="mistake-dot warning" role="img" title="Has a warning" /> : null;
}

/** With the warnings. */
export function Mistakes({ path, isDeep = false }: { path: Path; isDeep?: boolean }) {
  const list = (all: readonly EffectIssue[], classes: string) =>
    [...new Set(issuesAt(all, path, isDeep).map(({ message }) => message))]
      .slice(0, MOST_SHOWN)
      .map((message) => (
        <p class={classes} role="status">
          {message}
        </p>
      ));
  return (
    <>
      {list(issues.value, 'field-mistake')}
      {list(warnings.value, 'field-mistake warning')}
    </>
  );
}
