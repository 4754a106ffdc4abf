import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import iskra from 'iskra/plugin';
import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { scratch } from '../cli/scratch.js';
import { useChromium } from '../web/chromium.js';
import { effectText, png, project } from './project.js';

const openPage = useChromium();

const MAIN = `
  import { cpu, createWorld } from 'iskra';
  import fire from './effects/fire.json?iskra';
  globalThis.sizes = [];
  async function show(effect) {
    const world = createWorld(cpu());
    world.spawn(await world.load(effect));
    world.update(0.1);
    const [{ width, height }] = world.sprites();
    sizes.push(width[0] + 'x' + height[0]);
  }
  import.meta.hot.accept('./effects/fire.json?iskra', (next) => show(next.default));
  show(fire);`;

async function serve(root: string): Promise<string> {
  const server = await createServer({
    root,
    base: '/game/',
    configFile: false,
    logLevel: 'silent',
    plugins: [iskra.vite()],
    resolve: { alias: { iskra: resolve('dist/entries/index.js') } },
    optimizeDeps: { noDiscovery: true },
    server: { host: '127.0.0.1', port: 0, preTransformRequests: false, fs: { allow: [root, resolve('.')] } },
  });
  onTestFinished(() => server.close());
  return (await server.listen()).resolvedUrls!.local[0];
}

test("under Vite's server, an edit to the effect or its texture arrives with no reload and no compiler", async () => {
  const html = '<link rel="icon" href="data:,"><script type="module" src="/main.js"></script>';
  const folder = project({ 'main.js': MAIN, 'index.html': html });
  const page = await openPage();
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto(await serve(folder));
  const sizes = () => expect.poll(() => page.evaluate('globalThis.sizes'), { timeout: 20_000 });

  await sizes().toEqual(['2x4']);
  writeFileSync(join(folder, 'effects/fire.json'), effectText('3'));
  await sizes().toEqual(expect.arrayContaining(['2x4', '3x6']));
  writeFileSync(join(folder, 'art/my spark.png'), png(1, 3));
  await sizes().toEqual(expect.arrayContaining(['2x4', '3x6', '3x9']));
  expect(fetched.filter((url) => url.includes('/dist/compiler/'))).toEqual([]);
});

test('the query opens no file that the server would refuse', async () => {
  const outside = scratch({ 'private.json': effectText('2', 'soft') });
  const response = await fetch(`${await serve(project())}@fs${outside}/private.json?import&iskra`);
  expect(await response.text()).not.toContain('emitters');
});
