// Runs the WebGPU tests in plain Node, through the Dawn that bench/ installs. Arguments go to vitest.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { reportFailure } from '../dist/cli/report.js';
import { requestDawnDevice } from '../dist/cli/simulate/dawn.js';
import { runOnSwiftShader } from '../dist/cli/simulate/swiftshader.js';

const path = (relative) => fileURLToPath(new URL(`../${relative}`, import.meta.url));
const runNode = (args) => spawnSync(process.execPath, args, { stdio: 'inherit' }).status ?? 1;

async function runTests() {
  if (process.env.NODE_PATH !== path('bench/node_modules')) {
    // Node reads it only as it starts.
    process.env.NODE_PATH = path('bench/node_modules');
    return runNode(process.argv.slice(1));
  }
  const device = await requestDawnDevice();
  if (!device) return runOnSwiftShader(process.argv.slice(1));
  const { description, isFallbackAdapter } = device.adapterInfo;
  console.log(`Adapter: ${description}${isFallbackAdapter ? ' (software)' : ''}`);
  device.destroy();
  const vitest = [path('node_modules/vitest/vitest.mjs'), 'run', '--config', path('test/gpu/dawn/config.js')];
  return runNode([...vitest, ...process.argv.slice(2)]);
}

process.exitCode = await runTests().catch((error) => (reportFailure(error), 1));
