import { Download } from 'lucide-preact';
import { useEffect, useId, useMemo, useState } from 'preact/hooks';
import { download } from '../files/download.js';
import { issues } from '../state.js';
import { Button, Dialog } from '../ui/index.js';
import { ExportForm } from './export-form.js';
import { presentJob, settings, kind } from './export-settings.js';
import type { Output } from './jobs.js';
import { BakeWorker } from './bake-worker.js';
import './export-dialog.css';

const PROOF_SIDE = 360;

function Picture({ output: { name, bytes }, label }: { output: Output; label: string }) {
  const url = useMemo(
    () => URL.createObjectURL(new Blob([bytes], { type: `image/${name.slice(-3)}` })),
    [bytes],
  );
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return <img src={url} alt={label} />;
}

/** One small frame with the present settings, to show the framing and the background. */
function useProof(): Output | undefined {
  const [proof, setProof] = useState<Output>();
  const chosen = settings.value[kind.value];
  useEffect(() => {
    const [worker, job] = [new BakeWorker(), presentJob()];
    const scale = Math.min(1, PROOF_SIDE / Math.max(chosen.width, chosen.height));
    const [width, height] = [chosen.width, chosen.height].map((side) => Math.ceil(side * scale));
    const start = chosen.start + (job.kind === 'png' ? 0 : chosen.duration / 2);
    worker
      .bake({ ...job, kind: 'png', options: { ...job.options, width, height, start, pixelRatio: scale } })
      // The export itself reports what is wrong.
      .then(
        ([output]) => setProof(output),
        () => setProof(undefined),
      );
    return () => worker.stop();
  }, [chosen]);
  return proof;
}

export function ExportDialog({ onClose }: { onClose(): void }) {
  const worker = useMemo(() => new BakeWorker(), []);
  const [share, setShare] = useState<number>();
  const [outputs, setOutputs] = useState<Output[]>([]);
  const [notes, setNotes] = useState<string[]>([]);
  const [failure, setFailure] = useState<string>();
  const [form, proof, isBusy] = [useId(), useProof(), share !== undefined];
  useEffect(() => () => worker.stop(), []);
  useEffect(forgetResult, [settings.value, kind.value]);

  function forgetResult() {
    setOutputs([]);
    setNotes([]);
    setFailure(undefined);
  }

  async function start(event: Event) {
    event.preventDefault();
    if (isBusy) return;
    forgetResult();
    setShare(0);
    const onNote = (text: string) => setNotes((earlier) => [...earlier, text]);
    try {
      const made = await worker.bake(presentJob(), { onProgress: setShare, onNote });
      for (const { name, bytes } of made) download(name, bytes);
      setOutputs(made);
    } catch (error) {
      setFailure(`Cannot export: ${(error as Error).message}`);
    }
    setShare(undefined);
  }

  function cancel() {
    worker.stop();
    setShare(undefined);
  }

  const shown = outputs[0] ?? proof;
  return (
    <Dialog
      title="Export"
      class="export-dialog"
      width={700}
      onClose={onClose}
      actions={
        <>
          <div class="export-status" aria-live="polite">
            {isBusy && <progress value={share || undefined} aria-label="Progress" />}
            {outputs.map(({ name, bytes }) => (
              <Button key={name} variant="ghost" icon={Download} onClick={() => download(name, bytes)}>
                {name} · {Math.ceil(bytes.length / 1024).toLocaleString('en')} KB
              </Button>
            ))}
          </div>
          {isBusy && <Button onClick={cancel}>Cancel</Button>}
          <Button variant="primary" type="submit" form={form} aria-disabled={isBusy}>
            Export
          </Button>
        </>
      }
    >
      <div class="export-columns">
        <div class="export-proof">
          {shown && <Picture output={shown} label={shown === proof ? 'One frame' : 'The export'} />}
        </div>
        <form id={form} onSubmit={start}>
          <fieldset disabled={isBusy}>
            <ExportForm />
          </fieldset>
          <p>The picture shows the effect's own view, with every emitter.</p>
          {issues.value.length > 0 && (
            <p class="note">The text has a mistake, so this is the last good effect.</p>
          )}
          {notes.map((note) => (
            <p class="note">Note: {note}</p>
          ))}
          {failure && <p role="alert">{failure}</p>}
        </form>
      </div>
    </Dialog>
  );
}
