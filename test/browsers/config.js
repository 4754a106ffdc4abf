import { stockBrowsers } from '../../scripts/browsers/provider.js';
import { browserProject, provide } from '../../vitest.config.js';

const CONFORMANCE = 'test/gpu/conformance-*.browser.test.ts';
const PICTURES = [
  'test/gpu/{draw-types,drawing,materials,order,presets,strips,textures}.browser.test.ts',
  'test/web/pictures.browser.test.ts',
];

// Apart from `npm test`, since these browsers are a large download, and only run so on Linux.
export default {
  ...browserProject,
  test: {
    ...browserProject.test,
    name: undefined,
    provide,
    include: [CONFORMANCE, ...PICTURES],
    exclude: [],
    browser: {
      ...browserProject.test.browser,
      provider: stockBrowsers(),
      instances: [
        { browser: 'firefox' },
        { browser: 'webkit', provide: { lacksWebgpu: true }, exclude: ['**/*-webgpu.*'] },
      ],
    },
  },
};
