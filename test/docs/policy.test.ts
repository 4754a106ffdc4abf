import { expect, test } from 'vitest';
import { SAFETY_HEADERS } from '../../src/cli/edit/guard.js';
import { codeOf } from './manual.js';

/** A page's own files are the host's choice. The rest is what the editor's code needs. */
function needsOf(policy: string): string[] {
  const directives = policy.split(';').map((directive) => directive.trim().split(/\s+/));
  return directives
    .flatMap(([name, ...sources]) => sources.map((source) => `${name} ${source}`))
    .filter((need) => !/ ('self'|'none')$/.test(need))
    .sort();
}

test('the policy for a static host allows what that of `iskra edit` does', () => {
  const advised = needsOf(codeOf('docs/editor.md#hosting-it-as-a-static-site text'));
  expect(advised).toEqual(needsOf(SAFETY_HEADERS['Content-Security-Policy']));
});
