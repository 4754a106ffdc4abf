import { fork, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import { builtProbesFolder } from './paths.js';
import type { Methods, Reply, Request } from './serve.js';

export interface Probe<M extends Methods> {
  /** One call at a time. Arguments and results travel as JSON. */
  call<K extends keyof M & string>(method: K, ...args: Parameters<M[K]>): Promise<Awaited<ReturnType<M[K]>>>;
  stop(): void;
}

const running = new Set<ChildProcess>();

/** Runs `probes/<name>.ts` in a process of its own, so that no two contenders share a JIT or a heap. */
export function startProbe<M extends Methods>(
  name: string,
  label = name,
  env: NodeJS.ProcessEnv = {},
): Probe<M> {
  const child = fork(join(builtProbesFolder, `${name}.js`), {
    env: { ...process.env, ...env },
    execArgv: ['--expose-gc'],
    // The peers print banners.
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  running.add(child);
  child.once('exit', () => running.delete(child));

  return {
    call: (method, ...args) =>
      new Promise((resolve, reject) => {
        const fail = (cause: string) => reject(new Error(`${label}: ${cause}`));
        const onExit = (code: number | null, signal: string | null) =>
          fail(`its process ended with ${signal ?? `status ${code}`}`);
        child.once('exit', onExit);
        child.once('message', (reply: Reply) => {
          child.off('exit', onExit);
          if ('error' in reply) fail(reply.error);
          else resolve(reply.value as never);
        });
        child.send({ method, args } satisfies Request, (error) => error && fail(error.message));
      }),
    stop: () => void child.kill(),
  };
}

export function stopProbes(): void {
  for (const child of running) child.kill();
}
