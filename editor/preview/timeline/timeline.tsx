import { Dices, Eraser, Pause, Play, Repeat, SkipBack, StepBack, StepForward } from 'lucide-preact';
import { useRef, useState } from 'preact/hooks';
import type { ReadonlySignal } from '@preact/signals';
import { computed } from '@preact/signals';
import { seed, time } from '../../state.js';
import { IconButton, Select } from '../../ui/index.js';
import { drags, forgetRecording, shots } from '../stage/recording.js';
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

/** Holds still while it has the focus, so that a running clock can be typed over. Enter and Esc both leave it. */
function NumberEntry({ label, shown, onEnter }: NumberEntryProps) {
  const [held, setHeld] = useState<string>();
  const isEdited = useRef(false);
  const text = held ?? shown.value;
  const isValid = (typed: string) => typed.trim() !== '' && Number.isFinite(Number(typed));

  function onKeyDown({ key, currentTarget }: KeyboardEvent & { currentTarget: HTMLInputElement }) {
    if (key === 'Escape') isEdited.current = false;
    if (key === 'Escape' || (key === 'Enter' && isValid(currentTarget.value))) currentTarget.blur();
  }

  function onBlur({ currentTarget: { value } }: { currentTarget: HTMLInputElement }) {
    if (isEdited.current && isValid(value)) onEnter(Number(value));
    isEdited.current = false;
    setHeld(undefined);
  }

  return (
    <input
      type="text"
      inputMode="decimal"
      aria-label={label}
      aria-invalid={!isValid(text)}
      style={{ '--digits': text.length }}
      value={text}
      onFocus={({ currentTarget }) => (setHeld(currentTarget.value), currentTarget.select())}
      onInput={({ currentTarget }) => ((isEdited.current = true), setHeld(currentTarget.value))}
      onKeyDown={onKeyDown}
      onBlur={onBlur}
    />
  );
}

const hasRecording = computed(() => shots.value.length > 0 || drags.value.length > 0);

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
          {hasRecording.value && (
            <IconButton icon={Eraser} label="Clear the shots and drags" onClick={forgetRecording} />
          )}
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
