import { CircleAlert, Gauge, Hourglass, Move, TriangleAlert } from 'lucide-preact';
import { computed } from '@preact/signals';
import { filesToAllow } from '../files/assets/read.js';
import { issues } from '../state.js';
import { Button } from '../ui/index.js';
import { lanes } from './effect/facts.js';
import { revision } from './effect/load.js';
import { showsAll } from './settings.js';
import { allowSeek, heldSeek, isWithheld } from './stage/stall.js';
import { fault, liveCount, simulators, thinnedFrom } from './stage/status.js';
import { source } from './stage/recording.js';
import { ORIGIN } from './view/vectors.js';

const NAMES: Record<string, string> = {
  wasm: 'CPU',
  interpreter: 'CPU',
  cells: 'CPU',
  webgl2: 'WebGL2',
  webgpu: 'WebGPU',
};
const roughly = new Intl.NumberFormat('en', { notation: 'compact', compactDisplay: 'long' });

const count = computed(() => liveCount.value.toLocaleString('en'));
const awaitsDrag = computed(
  () => source.value === ORIGIN && lanes.value.some(({ needsMotion }) => needsMotion),
);

const LONGEST_NAMES = 120;

function errorNotice(): string {
  if (revision.value) return 'The file has an error. This is the last version that worked.';
  const missing = filesToAllow.value.join(', ').slice(0, LONGEST_NAMES);
  return missing
    ? `Nothing can be shown, because the link came without ${missing}. Drop that on the page.`
    : 'The file has an error.';
}

function Notices() {
  return (
    <div class="preview-notices" role="status">
      {fault.value && (
        <p class="preview-island danger">
          <CircleAlert size={14} aria-hidden />
          {fault.value}
        </p>
      )}
      {issues.value.length > 0 && (
        <p class="preview-island warning">
          <TriangleAlert size={14} aria-hidden />
          {errorNotice()}
        </p>
      )}
      {isWithheld.value && (
        <p class="preview-island warning">
          <Hourglass size={14} aria-hidden />
          The preview is off, because the page stalled when it last started.
          <Button onClick={() => (isWithheld.value = false)}>Turn it on</Button>
        </p>
      )}
      {heldSeek.value !== undefined && (
        <p class="preview-island warning">
          <Hourglass size={14} aria-hidden />
          This moment is not shown: to simulate up to it would stall the page.
          <Button onClick={allowSeek}>Show it anyway</Button>
        </p>
      )}
      {thinnedFrom.value !== undefined && !showsAll.value && (
        <p class="preview-island">
          <Gauge size={14} aria-hidden />
          {`Showing a sample of up to ${roughly.format(thinnedFrom.value)} particles.`}
          <Button onClick={() => (showsAll.value = true)}>Show all</Button>
        </p>
      )}
      {showsAll.value && (
        <p class="preview-island">
          <Gauge size={14} aria-hidden />
          Showing every particle.
          <Button onClick={() => (showsAll.value = false)}>Show a sample</Button>
        </p>
      )}
      {awaitsDrag.value && (
        <p class="preview-island">
          <Move size={14} aria-hidden />
          Drag the source to see what it leaves behind.
        </p>
      )}
    </div>
  );
}

/** The live count, and anything that the user should know about the picture. */
export function Readout() {
  return (
    <div class="preview-readout">
      <Notices />
      <p class="preview-island preview-count" data-simulators={simulators.value.join(' ')}>
        <output aria-label="Living particles" aria-live="off">
          {count}
        </output>
        alive
        <span title="What simulates the particles">
          {[...new Set(simulators.value.map((name) => NAMES[name]))].join(' + ')}
        </span>
      </p>
    </div>
  );
}
