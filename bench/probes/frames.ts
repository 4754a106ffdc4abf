import type { Contender, Workload } from '../contenders/contender.js';
import { contenders, type ContenderName } from '../contenders/index.js';
import { reachSteadyState } from '../contenders/steady-state.js';
import { serve } from '../harness/serve.js';

const SAMPLE_MS = 200;
const MIN_FRAMES = 3;

let contender: Contender;
let alive: number;

const methods = {
  async start(name: ContenderName, workload: Workload): Promise<void> {
    const create = await contenders[name]();
    contender = await create(workload);
    alive = reachSteadyState(contender, workload);
  },

  /** A mean over several frames, so that an engine pays for its garbage. */
  nanosecondsPerParticle(): number {
    // Another contender has had the caches since the last sample.
    contender.frame();
    const start = performance.now();
    let frames = 0;
    for (; frames < MIN_FRAMES || performance.now() - start < SAMPLE_MS; frames++) contender.frame();
    return ((performance.now() - start) * 1e6) / (frames * alive);
  },
};

export type FramesProbe = typeof methods;
serve(methods);
