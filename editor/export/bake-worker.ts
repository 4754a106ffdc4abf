import workerCode from 'embedded:worker';
import type { Job, JobKind, Report, Result } from './jobs.js';

export interface Listeners {
  onProgress?(share: number): void;
  onNote?(text: string): void;
}

/** No frame would show anything. */
export class EmptyExport extends Error {}

let workerUrl: string | undefined;

/** Bakes off the page's thread, one job at a time. */
export class BakeWorker {
  private worker?: Worker;

  bake<Kind extends JobKind>(
    kind: Kind,
    job: Job,
    { onProgress, onNote }: Listeners = {},
  ): Promise<Result<Kind>> {
    return new Promise((resolve, reject) => {
      workerUrl ??= URL.createObjectURL(new Blob([workerCode], { type: 'text/javascript' }));
      const worker = (this.worker ??= new Worker(workerUrl));
      worker.onerror = ({ message }) => reject(new Error(message ?? 'the browser would not start a worker'));
      worker.onmessage = ({ data: report }: MessageEvent<Report>) => {
        if (report.type === 'progress') onProgress?.(report.share);
        else if (report.type === 'note') onNote?.(report.text);
        else if (report.type === 'done') resolve(report.result as Result<Kind>);
        else reject(new (report.isEmpty ? EmptyExport : Error)(report.message));
      };
      worker.postMessage({ kind, ...job });
    });
  }

  /** At once, even in the middle of a frame. The job under way never settles. */
  stop(): void {
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    this.worker = undefined;
  }
}
