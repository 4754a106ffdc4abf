// Runs the conformance suite of test/conformance, the same files that `npm test` runs.
import { startTests } from '@vitest/runner';
import { getNames, getSuites, getTests } from '@vitest/runner/utils';
import { conformance } from '../../../test/conformance/suite.js';

/** A phone may take long over one case's shaders. */
const TIMEOUT_MS = 120_000;

/** Without the file's name and the back end's, which lead. */
const titleOf = (task) => getNames(task).slice(2).join(' › ') || 'the suite';
const failureOf = (task) => ({ title: titleOf(task), message: task.result.errors[0].message });

/** Lets the page draw and take clicks. A timer would be slowed to one a second in a hidden tab. */
const breathe = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });

/** Runs the cases whose titles hold `match`, and counts them in `result` as it goes. */
export async function runCases({ name, createBackend, forbidErrors }, result, { match, signal, onProgress }) {
  const runner = {
    config: {
      root: '/',
      setupFiles: [],
      tags: [],
      sequence: { hooks: 'stack', setupFiles: 'list' },
      maxConcurrency: 1,
      testTimeout: TIMEOUT_MS,
      hookTimeout: TIMEOUT_MS,
    },
    importFile() {
      forbidErrors?.();
      conformance({ name, createBackend });
    },
    onCollected(files) {
      for (const test of getTests(files)) if (!titleOf(test).includes(match)) test.mode = 'skip';
      result.total = getTests(files).filter(({ mode }) => mode === 'run').length;
    },
    async onBeforeRunTask(test) {
      if (signal.aborted) test.mode = 'skip';
      if (test.mode !== 'run') return;
      onProgress(titleOf(test));
      await breathe();
    },
    onAfterRunTask(test) {
      if (test.result.state === 'pass') result.passed++;
      if (test.result.state === 'fail') result.failures.push(failureOf(test));
    },
  };
  const suites = getSuites(await startTests([name], runner));
  result.failures.push(...suites.filter((suite) => suite.result?.errors?.length).map(failureOf));
}
