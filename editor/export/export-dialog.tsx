import { Copy, Download } from 'lucide-preact';
import { useEffect, useId, useMemo, useRef, useState } from 'preact/hooks';
import { download } from '../files/download.js';
import { needsSaving, openFile } from '../files/open-file.js';
import { lanes } from '../preview/effect/facts.js';
import { revision } from '../preview/effect/load.js';
import { isIn3d } from '../preview/scene/settings.js';
import { shots } from '../preview/stage/recording.js';
import { issues } from '../state.js';
import { Button, Dialog } from '../ui/index.js';
import { BakeWorker, EmptyExport, type Listeners } from './bake-worker.js';
import { commandOf } from './command.js';
import { copy } from './copy.js';
import { FormatChoice, MainFields, MoreFields } from './export-form.js';
import { change, kind, settings } from './export-settings.js';
import { FORMATS, isVideo, probeFormats, writable } from './formats.js';
import type { Output } from './jobs.js';
import { hasPixelSizes, presentJob, withPixelRatio } from './present-job.js';
import { type Proof, useProof } from './proof.js';
import { presentShots } from './shots.js';
import { loadMuxer } from './video/load-muxer.js';
import './export-dialog.css';

async function makeExport(worker: BakeWorker, listeners: Listeners): Promise<Output[]> {
  const format = kind.peek();
  if (format === 'mov') throw new Error('no browser encodes ProRes');
  const job = await withPixelRatio(presentJob(), worker);
  if (!isVideo(format)) return worker.bake(format, job, listeners);
  const [mux, encoded] = await Promise.all([loadMuxer(), worker.bake(format, job, listeners)]);
  return [{ name: `${job.stem}.${format}`, bytes: await mux(encoded) }];
}

function Picture({ output: { name, bytes }, label }: { output: Output; label: string }) {
  const extension = name.slice(name.lastIndexOf('.') + 1);
  const url = useMemo(() => URL.createObjectURL(new Blob([bytes], { type: `image/${extension}` })), [bytes]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return <img src={url} alt={label} />;
}

const rounded = (seconds: number): number => Number(seconds.toFixed(3));

function EmptyNotice({ fullest, onMove }: { fullest: number | undefined; onMove(start: number): void }) {
  const { start, duration, loop } = settings.value[kind.value];
  const isStill = kind.value === 'png';
  const when = isStill
    ? `at ${start} s`
    : loop
      ? 'in this loop'
      : `from ${start} to ${rounded(start + duration)} s`;
  const isWithin = fullest !== undefined && !isStill && fullest > start && fullest < start + duration;
  const advice = lanes.value.some(({ needsMotion }) => needsMotion)
    ? 'Give the source a path, under More.'
    : 'Try another framing, background or size.';
  return (
    <div class="export-empty" role="alert">
      Nothing shows {when}.{' '}
      {fullest === undefined || isWithin || (isStill && rounded(fullest) === start) ? (
        advice
      ) : (
        <Button onClick={() => onMove(rounded(isStill ? fullest : Math.max(0, fullest - duration / 2)))}>
          Go to the fullest moment, {rounded(fullest)} s
        </Button>
      )}
    </div>
  );
}

function Command({ proof }: { proof: Proof }) {
  const block = useRef<HTMLPreElement>(null);
  const { stem, options, effect } = presentJob();
  const awaitsRatio = proof.isPending && options.pixelRatio === undefined && hasPixelSizes();
  const names = {
    input: openFile.value.name,
    output: stem + FORMATS[kind.value].suffix,
    rate: settings.value[kind.value].rate,
    isStill: kind.value === 'png',
  };
  return (
    <div class="export-command">
      <p>
        {writable.value.includes(kind.value)
          ? 'The same on the command line:'
          : 'This browser cannot write this format, but the command line can:'}
      </p>
      <pre ref={block} tabIndex={0} role="region" aria-label="Command">
        {awaitsRatio
          ? '…'
          : commandOf({ ...options, pixelRatio: options.pixelRatio ?? proof.pixelRatio }, names)}
      </pre>
      <p>
        <Button icon={Copy} disabled={awaitsRatio} onClick={() => copy(block.current!)}>
          Copy
        </Button>
        {needsSaving.value && 'Save the effect first. '}
        {isVideo(kind.value) && 'It needs ffmpeg. '}
        {effect !== revision.value?.compiled.file && 'It fires every shot at the source.'}
      </p>
    </div>
  );
}

function shotsText(): string {
  const { length } = shots.value;
  if (presentShots().length === 0) return '';
  if (length === 0) return 'This effect waits for Emit, so it is fired once, at 0 s.';
  return `It has the ${length === 1 ? 'shot' : `${length} shots`} that you fired.`;
}

function OpenDialog({ onClose }: { onClose(): void }) {
  const worker = useMemo(() => new BakeWorker(), []);
  const [share, setShare] = useState<number>();
  const [outputs, setOutputs] = useState<Output[]>([]);
  const [notes, setNotes] = useState<string[]>([]);
  const [failure, setFailure] = useState<string>();
  // Fields keep what is typed in them, so they are made anew when something else changes a setting.
  const [moves, setMoves] = useState(0);
  const [form, proof, isBusy] = [useId(), useProof(), share !== undefined];
  const canWrite = writable.value.includes(kind.value);
  useEffect(() => (void probeFormats(), () => worker.stop()), []);
  useEffect(forgetResult, [settings.value, kind.value]);

  function forgetResult() {
    setOutputs([]);
    setNotes([]);
    setFailure(undefined);
  }

  async function start(event: Event) {
    event.preventDefault();
    if (isBusy || !canWrite) return;
    forgetResult();
    setShare(0);
    const onNote = (text: string) => setNotes((earlier) => [...earlier, text]);
    try {
      const made = await makeExport(worker, { onProgress: setShare, onNote });
      for (const { name, bytes } of made) download(name, bytes);
      setOutputs(made);
    } catch (error) {
      worker.stop();
      setFailure(error instanceof EmptyExport ? 'nothing would show' : (error as Error).message);
    }
    setShare(undefined);
  }

  function cancel() {
    worker.stop();
    setShare(undefined);
  }

  function moveStart(start: number) {
    change({ start, loop: false });
    setMoves(moves + 1);
  }

  const shown = outputs.find(({ name }) => /\.(png|gif|webp)$/.test(name)) ?? proof.picture;
  const problem = failure ?? proof.failure;
  return (
    <Dialog
      title="Export"
      class="export-dialog"
      width={740}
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
          <Button variant="primary" type="submit" form={form} aria-disabled={isBusy || !canWrite}>
            Export
          </Button>
        </>
      }
    >
      <div class="export-columns">
        <div>
          <div class="export-proof" aria-busy={proof.isPending && shown === proof.picture}>
            {shown && <Picture output={shown} label={shown === proof.picture ? 'One frame' : 'The export'} />}
            {!shown && proof.isPending && <p>Drawing…</p>}
            {proof.empty && <EmptyNotice fullest={proof.empty.fullest} onMove={moveStart} />}
          </div>
          <p>Every emitter is drawn. {shotsText()}</p>
          {isIn3d.value && <p>The 3D stage's scenery, light, fog, bloom and tone mapping are left out.</p>}
          {issues.value.length > 0 && (
            <p class="note">The text has an error, so this is the last good effect.</p>
          )}
          {notes.map((note) => (
            <p class="note">Note: {note}</p>
          ))}
          {problem && <p role="alert">Cannot export: {problem}</p>}
        </div>
        <form id={form} onSubmit={start}>
          <fieldset disabled={isBusy}>
            <FormatChoice />
            <MainFields key={`${kind.value} ${moves}`} />
          </fieldset>
          <details onInvalidCapture={({ currentTarget }) => (currentTarget.open = true)}>
            <summary>More</summary>
            <fieldset disabled={isBusy}>
              <MoreFields key={kind.value} />
            </fieldset>
            {canWrite && <Command proof={proof} />}
          </details>
          {!canWrite && <Command proof={proof} />}
        </form>
      </div>
    </Dialog>
  );
}

/** It closes if a file that does not load takes the effect's place. */
export function ExportDialog({ onClose }: { onClose(): void }) {
  const hasEffect = revision.value !== undefined;
  useEffect(() => void (hasEffect || onClose()), [hasEffect]);
  return hasEffect ? <OpenDialog onClose={onClose} /> : null;
}
