import { expect, test, vi } from 'vitest';
import { iskra, oneParticle } from '../../cli/run.js';
import { scratch } from '../../cli/scratch.js';
import { expectNear } from '../../conformance/numbers.js';

const onLinux = test.runIf(process.platform === 'linux');

test.each(['', '--fps 30'])('--backend webgpu prints the particles of the CPU, and exits: %j', (options) => {
  const run = (backend: string) => iskra(`simulate teardrop-fire --time 0.2 --backend ${backend} ${options}`);
  const { status, stdout } = run('webgpu');
  expect(status).toBe(0);
  // Sizes are up to 50 pixels.
  expectNear(JSON.parse(stdout), JSON.parse(run('cpu').stdout), 0.01);
});

test('an emitter that runs on the CPU is named', () => {
  const { status, stderr } = iskra('simulate ascii-flame --time 1 --backend webgpu');
  expect(status).toBe(0);
  expect(stderr).toContain('runs on the CPU (cells)');
});

test('a mistake in the file is bad input', () => {
  const folder = scratch({ 'a.json': oneParticle({ sise: 1 }) });
  const { status, stdout, stderr } = iskra('simulate a.json --time 1 --backend webgpu', folder);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toContain('emitters[0].sise');
});

test.runIf(process.env.VK_ICD_FILENAMES?.includes('swiftshader'))(
  'with no GPU it says that it runs in software',
  () => {
    vi.stubEnv('VK_ICD_FILENAMES', undefined);
    const { status, stdout, stderr } = iskra('simulate implosion --time 0.1 --backend webgpu');
    vi.unstubAllEnvs();
    expect(status).toBe(0);
    expect(stderr).toContain('runs in software');
    expect(JSON.parse(stdout).emitters[0].born).toBe(150);
  },
);

onLinux('a named driver that gives no adapter is reported, not replaced', () => {
  vi.stubEnv('VK_ICD_FILENAMES', `${scratch()}/absent.json`);
  const { status, stdout, stderr } = iskra('simulate implosion --time 0.1 --backend webgpu');
  vi.unstubAllEnvs();
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toContain('WebGPU finds no adapter with VK_ICD_FILENAMES=');
});
