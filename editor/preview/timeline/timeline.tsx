import { Dices, Pause, Play, Repeat, SkipBack, StepBack, StepForward } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { ReadonlySignal } from '@preact/signals';
import { computed } from '@preact/signals';
import { seed, time } from '../../state.js';
import { IconButton, Select } from '../../ui/index.js';
import { Tracks } from './tracks.js';
import { isLooping, isPlaying, rewind, seek, speed, step, togglePlay } from './transport.js';
import './timeline.css';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4].map((value) => ({ value, label: `${value}×` }));
const SEEDS = 10_000;

const timeText = computed(() => time.value.toFixed(2));
const seedText = computed(() => String(seed.value));

interface NumberEntryProps {
  label: string;
  shown: ReadonlySignal<string>;
  onEnter(value: number): void;
}

/** Holds still while it has the focus, so that a running clock can be typed over. */
function NumberEntry({ label, shown, onEnter }: NumberEntryProps) {
  const [typed, setTyped] = useState<string>();
  const isValid = (text: string) => text.trim() !== '' && Number.isFinite(Number(text));
  return (
    <input
      type="text"
      inputMode="decimal"
      aria-label={label}
      aria-invalid={typed !== undefined && !isValid(typed)}
      value={typed ?? shown.value}
      onFocus={({ currentTarget }) => (setTyped(currentTarget.value), currentTarget.select())}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      onChange={({ currentTarget: { value } }) => isValid(value) && onEnter(Number(value))}
      onBlur={() => setTyped(undefined)}
    />
  );
}

const shuffle = () =>
  (seed.value = (Math.abs(Math.trunc(seed.value)) + 1 + Math.floor(Math.random() * (SEEDS - 1))) % SEEDS);

export function Timeline() {
  return (
    <section class="timeline" aria-label="Timeline">
      <div class="transport">
        <div>
          <label class="transport-time">
            <NumberEntry label="Time" shown={timeText} onEnter={seek} />s
          </label>
          <Select
            label="Playback speed"
            value={speed.value}
            options={SPEEDS}
            onChange={(value) => (speed.value = value)}
          />
        </div>
        <div>
          <IconButton icon={SkipBack} label="Go to the start" onClick={rewind} />
          <IconButton icon={StepBack} label="Step back" onClick={() => step(-1)} />
          <IconButton
            class="transport-play"
            icon={isPlaying.value ? Pause : Play}
            label={isPlaying.value ? 'Pause' : 'Play'}
            onClick={togglePlay}
          />
          <IconButton icon={StepForward} label="Step forward" onClick={() => step(1)} />
          <IconButton
            icon={Repeat}
            label="Loop"
            pressed={isLooping.value}
            onClick={() => (isLooping.value = !isLooping.value)}
          />
        </div>
        <div>
          <label class="transport-seed">
            Seed
            <NumberEntry label="Seed" shown={seedText} onEnter={(value) => (seed.value = value)} />
          </label>
          <IconButton icon={Dices} label="Another seed" onClick={shuffle} />
        </div>
      </div>
      <Tracks />
    </section>
  );
}
