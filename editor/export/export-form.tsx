import { MAX_IMAGE_SIDE } from 'iskra/tools';
import { Select } from '../ui/index.js';
import { BACKGROUNDS, change, type ExportSettings, kind, rateOf, settings } from './export-settings.js';
import { FORMATS, type Kind, writable } from './formats.js';
import { hasPixelSizes } from './present-job.js';

const BACKGROUND_OPTIONS = (Object.keys(BACKGROUNDS) as ExportSettings['background'][]).map((value) => ({
  value,
  label: value,
}));

const FRAMINGS = [
  { value: 'preview', label: 'As in the preview' },
  { value: 'effect', label: "The effect's view" },
  { value: 'fit', label: 'Fit everything' },
] as const;

const PAGE_SIDES = [512, 1024, 2048, 4096, 8192].map((value) => ({ value, label: `${value} pixels` }));

const present = () => settings.value[kind.value];

interface FieldProps {
  label: string;
  setting: 'width' | 'height' | 'start' | 'duration' | 'shutter' | 'pixelRatio';
  min: number;
  max?: number;
  step?: number;
  disabled?: boolean;
  /** With one, the field may be empty. */
  placeholder?: string;
  title?: string;
}

function Field({ label, setting, step, ...rest }: FieldProps) {
  return (
    <label>
      {label}
      <input
        type="number"
        required={!rest.placeholder}
        step={step ?? 'any'}
        {...rest}
        defaultValue={present()[setting]}
        onChange={({ currentTarget: input }) =>
          input.validity.valid && change({ [setting]: input.value ? input.valueAsNumber : undefined })
        }
      />
    </label>
  );
}

function RateField() {
  const { mostFps } = FORMATS[kind.value];
  const check = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const fps = rateOf(input.value);
    const wanted = `Give a rate from 1 to ${mostFps}, such as 24 or 30000/1001.`;
    input.setCustomValidity(fps >= 1 && fps <= mostFps ? '' : wanted);
  };
  return (
    <label>
      Frames a second
      <input
        type="text"
        title="A number, or a fraction such as 30000/1001"
        defaultValue={present().rate}
        onInput={check}
        onChange={({ currentTarget: input }) => input.validity.valid && change({ rate: input.value })}
      />
    </label>
  );
}

function Tick({ setting, children }: { setting: 'loop' | 'trim'; children: string }) {
  const isOn = present()[setting];
  return (
    <label class="tick">
      <input type="checkbox" checked={isOn} onChange={() => change({ [setting]: !isOn })} />
      {children}
    </label>
  );
}

function Expression(props: { label: string; setting: 'position' | 'rotation'; example: string }) {
  return (
    <label class="wide">
      {props.label}
      <input
        type="text"
        spellcheck={false}
        placeholder={`Such as ${props.example}`}
        defaultValue={present()[props.setting]}
        onChange={({ currentTarget }) => change({ [props.setting]: currentTarget.value })}
      />
    </label>
  );
}

export function FormatChoice() {
  const options = (Object.keys(FORMATS) as Kind[]).map((value) => ({
    value,
    label: FORMATS[value].label + (writable.value.includes(value) ? '' : ', by command'),
  }));
  return (
    <label class="wide">
      Format
      <Select label="Format" value={kind.value} options={options} onChange={(next) => (kind.value = next)} />
    </label>
  );
}

export function MainFields() {
  const { background, loop, framing } = present();
  const [isSheet, isStill, isMp4] = ['sheet', 'png', 'mp4'].map((name) => name === kind.value);
  // An MP4 has even sides, and no alpha.
  const side = { min: isMp4 ? 2 : 1, max: MAX_IMAGE_SIDE, step: isMp4 ? 2 : 1 };
  return (
    <>
      <Field label={isSheet ? 'Frame width' : 'Width'} setting="width" {...side} />
      <Field label={isSheet ? 'Frame height' : 'Height'} setting="height" {...side} />
      <label>
        Framing
        <Select
          label="Framing"
          value={framing}
          options={FRAMINGS}
          onChange={(next) => change({ framing: next })}
        />
      </label>
      <label>
        Background
        <Select
          label="Background"
          value={background}
          options={BACKGROUND_OPTIONS.filter(({ value }) => !isMp4 || value !== 'Transparent')}
          onChange={(next) => change({ background: next })}
        />
      </label>
      <Field label={isStill ? 'Time (s)' : 'Start (s)'} setting="start" min={0} disabled={loop} />
      {!isStill && (
        <>
          <Field label="Duration (s)" setting="duration" min={0.01} />
          <RateField />
          <Tick setting="loop">Loop with no seam</Tick>
        </>
      )}
      {isSheet && (
        <>
          <label>
            Largest page
            <Select
              label="Largest page"
              value={present().maxSize}
              options={PAGE_SIDES}
              onChange={(maxSize) => change({ maxSize })}
            />
          </label>
          <Tick setting="trim">Trim the frames</Tick>
        </>
      )}
    </>
  );
}

export function MoreFields() {
  return (
    <>
      <Field
        label="Motion blur (degrees)"
        setting="shutter"
        min={0}
        max={360}
        title="The shutter's angle. 180 is usual for film"
      />
      {kind.value === 'png' && present().shutter > 0 && <RateField />}
      {hasPixelSizes() && (
        <Field
          label="Pixel ratio"
          setting="pixelRatio"
          min={0.001}
          max={1000}
          placeholder="As in the preview"
        />
      )}
      <Expression label="Path of the source" setting="position" example="vec2(cos(PI*time), sin(PI*time))" />
      <Expression label="Its rotation (degrees)" setting="rotation" example="180*time" />
    </>
  );
}
