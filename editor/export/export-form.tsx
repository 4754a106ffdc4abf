import { MAX_IMAGE_SIDE } from 'iskra/tools';
import { Segmented, Select } from '../ui/index.js';
import { BACKGROUNDS, change, type ExportSettings, kind, settings } from './export-settings.js';

const KINDS = [
  { value: 'png', label: 'PNG' },
  { value: 'gif', label: 'GIF' },
  { value: 'sheet', label: 'Sprite sheet' },
] as const;

const BACKGROUND_OPTIONS = (Object.keys(BACKGROUNDS) as ExportSettings['background'][]).map((value) => ({
  value,
  label: value,
}));

const SIDE = { min: 1, max: MAX_IMAGE_SIDE, step: 1 };

interface FieldProps {
  label: string;
  setting: 'width' | 'height' | 'start' | 'duration' | 'fps';
  min: number;
  max?: number;
  step?: number;
  disabled?: boolean;
}

function Field({ label, setting, step, ...rest }: FieldProps) {
  return (
    <label>
      {label}
      <input
        key={kind.value}
        type="number"
        required
        step={step ?? 'any'}
        {...rest}
        defaultValue={settings.value[kind.value][setting]}
        onChange={({ currentTarget: input }) =>
          input.validity.valid && change({ [setting]: input.valueAsNumber })
        }
      />
    </label>
  );
}

export function ExportForm() {
  const { background, loop } = settings.value[kind.value];
  const isSheet = kind.value === 'sheet';
  return (
    <>
      <Segmented
        class="wide"
        label="Format"
        value={kind.value}
        options={KINDS}
        onChange={(next) => (kind.value = next)}
      />
      <Field label={isSheet ? 'Frame width' : 'Width'} setting="width" {...SIDE} />
      <Field label={isSheet ? 'Frame height' : 'Height'} setting="height" {...SIDE} />
      <label>
        Background
        <Select
          label="Background"
          value={background}
          options={BACKGROUND_OPTIONS}
          onChange={(next) => change({ background: next })}
        />
      </label>
      <Field
        label={kind.value === 'png' ? 'Time (s)' : 'Start (s)'}
        setting="start"
        min={0}
        disabled={loop}
      />
      {kind.value !== 'png' && (
        <>
          <Field label="Duration (s)" setting="duration" min={0.01} />
          <Field label="Frames a second" setting="fps" min={1} max={isSheet ? 240 : 50} />
          <label class="wide tick">
            <input type="checkbox" checked={loop} onChange={() => change({ loop: !loop })} />
            Loop with no seam
          </label>
        </>
      )}
    </>
  );
}
