// Bundled apart from the page, which holds it as text.
import { type Job, JOBS, type Report } from './jobs.js';

const report = (message: Report) => postMessage(message);

onmessage = ({ data: { kind, effect, stem, options } }: MessageEvent<Job>) =>
  JOBS[kind](effect, stem, {
    ...options,
    onProgress: (done, total) => report({ type: 'progress', share: done / total }),
    onNote: (text) => report({ type: 'note', text }),
  }).then(
    (outputs) => report({ type: 'done', outputs }),
    ({ message }: Error) => report({ type: 'failed', message }),
  );
