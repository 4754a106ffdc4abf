// Lets vitest run its browser tests in the browsers of launch.js. Such a test can neither click nor take a screenshot.
import { defineBrowserProvider } from '@vitest/browser';
import { BROWSERS, launch } from './launch.js';

function providerFactory(project) {
  const { name } = project.config.browser;
  let running;
  return {
    name: 'stock',
    supportsParallelism: false,
    getCommandsContext: () => ({}),
    async openPage(_, url) {
      running?.close();
      running = await launch(name, url);
      void running.ended.then((output) => console.error(`${name} ended by itself:\n${output}`));
    },
    close() {
      running?.close();
      running = undefined;
    },
  };
}

export const stockBrowsers = () =>
  defineBrowserProvider({ name: 'stock', supportedBrowser: BROWSERS, providerFactory });
