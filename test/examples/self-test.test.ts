import { expect, test } from 'vitest';
import { useChromium } from '../web/chromium.js';
import { useExamples } from './server.js';

const newPage = useChromium();
const addressOf = useExamples();

const ONE_CASE = 'gallery/self-test/?match=runs every emitter itself';

async function run(page) {
  await page.getByRole('button', { name: 'Run the self-test' }).click();
  await page.getByText(/^Finished/).waitFor({ timeout: 50_000 });
  return page.getByLabel('Report').inputValue();
}

test('it runs a case on each back end, gives a report to copy, and sends nothing', async () => {
  const page = await newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
  const requests = [];
  page.context().on('request', (request) => requests.push(`${request.method()} ${request.url()}`));
  page.on('websocket', (socket) => requests.push(socket.url()));
  await page.goto(addressOf(ONE_CASE));
  await page.getByLabel('Benchmark').uncheck();
  const report = await run(page);

  for (const title of ['WebGPU', 'WebGL2', 'WebAssembly', 'Interpreter'])
    expect(report).toContain(`${title}: 1 of 1 passed\n`);
  expect(report).toContain(await page.evaluate(() => navigator.userAgent));
  expect(report).toMatch(/Adapter: .*swiftshader.*\(software\)\n.*maxBufferSize \d+/i);
  expect(report).toMatch(/MAX_TEXTURE_SIZE \d+/);
  await page.getByRole('button', { name: 'Copy' }).click();
  await page.getByRole('button', { name: 'Copied' }).waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(report);

  // After the page itself it asks only for its own scripts and styles, by addresses that carry no data.
  const files = requests.slice(1).map((request) => request.replace(addressOf(''), ''));
  expect(files).toContain('GET bundled/gallery/self-test/main.js');
  expect(files.filter((file) => !/^GET [\w/-]+\.(js|css)$/.test(file))).toEqual([]);
});

test('it tells of a GPU that computes wrongly and of one that is absent, and times the CPU', async () => {
  const page = await newPage();
  await page.addInitScript(() => {
    GPU.prototype.requestAdapter = async () => null;
    WebGL2RenderingContext.prototype.drawArrays = () => {};
    WebGL2RenderingContext.prototype.drawArraysInstanced = () => {};
    // A clock that runs fast makes a short benchmark.
    const now = performance.now.bind(performance);
    performance.now = () => now() * 20;
  });
  await page.goto(addressOf('gallery/self-test/?match=adds up forces of the same type'));
  await page.getByRole('checkbox', { name: 'Interpreter' }).uncheck();
  const report = await run(page);
  expect(report).toContain('WebGPU: not available\n  This browser offers no adapter');
  expect(report).toMatch(
    /WebGL2: 0 of 1 passed, 2 failed\n.*\n {2}FAILED forces › adds up.*: .+\n {2}FAILED benchmark/,
  );
  expect(report).toMatch(/WebAssembly: 1 of 1 passed\n.*\n {2}10,000 particles: [\d.]+ ms a frame/);
  expect(report).toContain('Interpreter: not run');
});
