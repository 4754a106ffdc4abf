// Bundled apart from the page, which holds it as text.
import { EmptyBakeError } from 'iskra/bake';
import { type Job, type JobKind, JOBS, type Report } from './jobs.js';

const report = (message: Report) => postMessage(message);

onmessage = ({ data: { kind, ...job } }: MessageEvent<Job & { kind: JobKind }>) =>
  JOBS[kind]({
    ...job,
    options: {
      ...job.options,
      onProgress: (done, total) => report({ type: 'progress', share: done / total }),
      onNote: (text) => report({ type: 'note', text }),
    },
  }).then(
    (result) => report({ type: 'done', result }),
    (error: Error) =>
      report({ type: 'failed', message: error.message, isEmpty: error instanceof EmptyBakeError }),
  );
