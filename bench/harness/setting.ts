import os from 'node:os';
import { packageFolder } from './paths.js';
import { peers, readManifest } from './peers.js';

/** What a reader needs to judge a run, or to repeat it. */
export interface Setting {
  date: string;
  hardware: string;
  system: string;
  versions: Record<string, string>;
  rounds: number;
}

export const processor = os.cpus()[0]?.model.trim() ?? 'Unknown processor';

export function describeSetting(rounds: number): Setting {
  return {
    date: new Date().toISOString(),
    hardware: `${processor}, ${os.availableParallelism()} cores, ${Math.round(os.totalmem() / 2 ** 30)} GiB`,
    system: `${os.type()} ${os.arch()}, load average ${os.loadavg()[0].toFixed(1)} at the start`,
    versions: {
      iskra: readManifest(packageFolder).version,
      node: process.versions.node,
      v8: process.versions.v8,
      ...peers,
    },
    rounds,
  };
}
