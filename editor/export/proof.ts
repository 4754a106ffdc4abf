import { useEffect, useState } from 'preact/hooks';
import { BakeWorker, EmptyExport } from './bake-worker.js';
import { kind, settings } from './export-settings.js';
import type { Job, Output } from './jobs.js';
import { findFullest, presentJob, shrunk, withOptions, withPixelRatio } from './present-job.js';

const PROOF_SIDE = 360;

/** What a trial of the present settings has shown. */
export interface Proof {
  readonly isPending?: boolean;
  /** One small frame from the middle. */
  readonly picture?: Output;
  readonly pixelRatio?: number;
  readonly failure?: string;
  /** Nothing would show. `fullest` is a time at which something does. */
  readonly empty?: { readonly fullest: number | undefined };
}

async function prove(job: Job, worker: BakeWorker): Promise<Proof> {
  try {
    const whole = await withPixelRatio(job, worker);
    const { duration, fps = 1, pixelRatio } = whole.options;
    const middle = Math.floor((duration * fps) / 2);
    const small = withOptions(shrunk(whole, PROOF_SIDE), { frames: [middle, middle + 1] });
    return { picture: (await worker.bake('png', small))[0], pixelRatio };
  } catch (error) {
    if (!(error instanceof EmptyExport)) throw error;
    return { empty: { fullest: await findFullest(job, worker) } };
  }
}

/** While a trial is under way, only the last picture stays. */
export function useProof(): Proof {
  const [proof, setProof] = useState<Proof>({ isPending: true });
  useEffect(() => {
    const worker = new BakeWorker();
    setProof(({ picture }) => ({ picture, isPending: true }));
    prove(presentJob(), worker).then(setProof, ({ message }: Error) => setProof({ failure: message }));
    return () => worker.stop();
  }, [settings.value[kind.value]]);
  return proof;
}
