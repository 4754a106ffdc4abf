import { useEffect } from 'preact/hooks';
import { signal } from '@preact/signals';
import { Dialog } from '../ui/index.js';
import { PRESET_NAMES, presetEffect } from './presets.js';
import { BakeWorker } from '../export/bake-worker.js';

const SIZE = { width: 320, height: 240, pixelRatio: 240 / 480, duration: 1 };

/** The address of each preset's picture, once it is drawn. */
const thumbnails = signal<Record<string, string>>({});

/** Draws those that are still missing, until the returned function is called. */
function drawThumbnails(): () => void {
  const worker = new BakeWorker();
  const drawAll = async () => {
    for (const name of PRESET_NAMES.filter((name) => !thumbnails.peek()[name])) {
      const [{ bytes }] = await worker.bake('thumbnail', {
        effect: presetEffect(name),
        stem: name,
        options: SIZE,
      });
      const url = URL.createObjectURL(new Blob([bytes], { type: 'image/png' }));
      thumbnails.value = { ...thumbnails.peek(), [name]: url };
    }
  };
  drawAll()
    .catch(reportError)
    .finally(() => worker.stop());
  return () => worker.stop();
}
import './gallery.css';

const COLUMNS = 6;
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -COLUMNS, ArrowDown: COLUMNS };

function moveFocus(event: KeyboardEvent): void {
  if (!(event.key in STEPS)) return;
  event.preventDefault();
  const cards = [...(event.currentTarget as HTMLElement).querySelectorAll('button')];
  cards[cards.indexOf(event.target as HTMLButtonElement) + STEPS[event.key]]?.focus();
}

function Card({ name, onChoose }: { name: string; onChoose(name: string): void }) {
  const { description } = presetEffect(name);
  return (
    <button type="button" aria-label={name} title={description} onClick={() => onChoose(name)}>
      <span>{thumbnails.value[name] && <img src={thumbnails.value[name]} alt="" />}</span>
      <strong>{name}</strong>
      <small>{description}</small>
    </button>
  );
}

/** `onChoose` gets no name if the user chooses none. */
export function Gallery({ onChoose }: { onChoose(name: string | undefined): void }) {
  useEffect(drawThumbnails, []);
  return (
    <Dialog title="Start from a preset" width={1080} onClose={() => onChoose(undefined)}>
      <div class="gallery" style={{ '--columns': COLUMNS }} onKeyDown={moveFocus}>
        {PRESET_NAMES.map((name) => (
          <Card key={name} name={name} onChoose={onChoose} />
        ))}
      </div>
    </Dialog>
  );
}
