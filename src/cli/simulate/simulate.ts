import { once } from 'node:events';
import { note } from '../report.js';
import { openStage, type Stage, type StageOptions } from '../stage.js';
import { requestDawnDevice } from './dawn.js';
import { readingJson } from './reading-json.js';
import { runOnSwiftShader } from './swiftshader.js';

interface SimulateOptions extends StageOptions {
  time: number;
  fps?: number;
}

type Arguments = SimulateOptions | (Omit<SimulateOptions, 'backend'> & { backend: 'webgpu' });

export async function simulate(argument: string, options: Arguments): Promise<void> {
  if (options.backend !== 'webgpu') return print(await openStage(argument, options), options);

  const device = await requestDawnDevice();
  if (!device) {
    process.exitCode = runOnSwiftShader([...process.execArgv, ...process.argv.slice(1)]);
    return;
  }
  try {
    const { webgpu } = await import('../../entries/webgpu.js');
    const stage = await openStage(argument, { ...options, backend: webgpu(device) });
    for (const { name, backend } of stage.effect.emitters) {
      if (backend !== 'webgpu') note(`emitter "${name}" runs on the CPU (${backend})`);
    }
    await print(stage, options);
  } finally {
    device.destroy();
  }
}

async function print(stage: Stage, options: Arguments): Promise<void> {
  if (options.fps) playUntil(stage, options.time, options.fps);
  else stage.instance.seek(options.time);

  for (const chunk of readingJson(await stage.instance.read())) {
    if (!process.stdout.write(chunk)) await once(process.stdout, 'drain');
  }
}

/** Each step is the gap between two frame times, so that the steps add up to `end` exactly. */
function playUntil({ world }: Stage, end: number, fps: number): void {
  for (let frame = 1, now = 0; now < end; frame++) {
    const next = Math.min(frame / fps, end);
    world.update(next - now);
    now = next;
  }
}
