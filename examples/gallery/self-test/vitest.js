// Stands for the package `vitest` in this page: its own runner and matchers, without the server behind them.
import {
  chai,
  GLOBAL_EXPECT,
  JestAsymmetricMatchers,
  JestChaiExpect,
  JestExtend,
  setState,
} from '@vitest/expect';

export {
  afterAll,
  afterEach,
  beforeAll,
  beforeEach,
  describe,
  it,
  onTestFinished,
  test,
} from '@vitest/runner';

for (const plugin of [JestExtend, JestChaiExpect, JestAsymmetricMatchers]) chai.use(plugin);

export const expect = Object.assign((value, message) => chai.expect(value, message), chai.expect);
globalThis[GLOBAL_EXPECT] = expect;
setState({}, expect);

/** Tries the matcher again and again, until it passes or the time is up. */
expect.poll = (read, { interval = 50, timeout = 1000 } = {}) => {
  async function retry(matcher, ...wanted) {
    for (const end = performance.now() + timeout; ;) {
      try {
        return expect(await read())[matcher](...wanted);
      } catch (error) {
        if (performance.now() > end) throw error;
      }
      await new Promise((resolve) => setTimeout(resolve, interval));
    }
  }
  return new Proxy({}, { get: (_, matcher) => retry.bind(null, matcher) });
};

/** The page sets none of the options of a test run. */
export const inject = () => undefined;
