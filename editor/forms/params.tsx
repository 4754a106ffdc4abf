import type { ParamValue } from 'iskra';
import { Ellipsis, Pencil, Pin, Plus, RotateCcw } from 'lucide-preact';
import { useLayoutEffect } from 'preact/hooks';
import { oneStep } from '../document/document.js';
import { selected } from '../state.js';
import { Button, Menu } from '../ui/index.js';
import { ColorInput } from './controls/color-input.js';
import { focusField } from './controls/focus.js';
import { NumberInput, scrub, type Scrubbed } from './controls/number-input.js';
import { Paged } from './fields/paged.js';
import { removal } from './fields/binding.js';
import { grainOf } from './model/curve-keys.js';
import type { Limits } from './model/field.js';
import {
  addParam,
  followParams,
  makeDefault,
  NEW_PARAMS,
  params,
  triedValue,
  tryValue,
  type Param,
} from './model/params.js';
import { tidy, within } from './model/numbers.js';
import { removeNamed } from './model/rename.js';
import { resized, termOf } from './model/value.js';
import { Section, setFolded } from './section.js';
import './params.css';

function define(name: string): void {
  selected.value = -1;
  setFolded('Param definitions', false);
  focusField(['params', name]);
}

export function AddParam({ label }: { label: string }) {
  const kinds = Object.keys(NEW_PARAMS) as (keyof typeof NEW_PARAMS)[];
  return (
    <Menu
      iconOnly
      icon={Plus}
      label={label}
      items={kinds.map((kind) => ({ label: kind, onSelect: () => define(addParam(kind)) }))}
    />
  );
}

/** Where a param has no limit, its slider reaches some way past the default. */
function trackOf({ least, most }: Limits, initial: number) {
  const reach = Math.abs(initial) || 1;
  const low = Number.isFinite(least) ? least : initial > 0 ? 0 : initial - reach;
  return { low, high: Math.max(Number.isFinite(most) ? most : initial + reach, low + 1e-6) };
}

function Slider({
  label,
  prefix,
  initial,
  ...number
}: Required<Scrubbed> & { label: string; prefix?: string; initial: number }) {
  const track = trackOf(number.limits, initial);
  const step = grainOf(track);
  const share = (number.value - track.low) / (track.high - track.low);
  return (
    <span class="inputs slider">
      <input
        type="range"
        aria-label={label}
        // The steps count from `min`, and should fall on round numbers.
        min={tidy(Math.floor(tidy(track.low / step)) * step)}
        max={tidy(Math.ceil(tidy(track.high / step)) * step)}
        step={step}
        value={number.value}
        style={{ '--share': share }}
        onInput={(event) => number.onChange(within(event.currentTarget.valueAsNumber, number.limits))}
      />
      <NumberInput label={`${label} value`} prefix={prefix} {...number} />
    </span>
  );
}

function ParamRow({ param: { name, description, initial, limits } }: { param: Param }) {
  const tried = triedValue(name);
  const value = tried ?? initial;
  const set = (next: ParamValue) => tryValue(name, next);
  const numbers = typeof value === 'string' ? [] : resized([value].flat(), limits.length);
  const sliders = numbers.map((x, i) => ({
    value: x,
    limits: limits[i],
    onChange: (next: number) => set(termOf(numbers.with(i, next))),
  }));
  const isSingle = sliders.length === 1;
  return (
    <div class={`row param ${tried === undefined ? '' : 'tried'}`}>
      <span
        class={`row-label ${isSingle ? 'scrubs' : ''}`}
        title={[name, description].join('\n').trim()}
        onPointerDown={(event) => isSingle && scrub(event, sliders[0])}
      >
        {name}
      </span>
      <div class="param-controls">
        {typeof value === 'string' && <ColorInput label={name} value={value} onChange={set} />}
        {sliders.map((slider, i) => (
          <Slider
            {...slider}
            label={isSingle ? name : `${name} ${'xyzw'[i]}`}
            prefix={isSingle ? undefined : 'xyzw'[i]}
            initial={Number([initial].flat()[i]) || 0}
          />
        ))}
      </div>
      <Menu
        iconOnly
        class={tried === undefined ? 'on-demand' : ''}
        icon={Ellipsis}
        label={`Param ${name} actions`}
        items={[
          {
            label: 'Make this the default',
            icon: Pin,
            hint: 'A slider alone does not change the file',
            disabled: tried === undefined,
            onSelect: () => makeDefault(name),
          },
          {
            label: 'Back to the default',
            icon: RotateCcw,
            disabled: tried === undefined,
            onSelect: () => tryValue(name, undefined),
          },
          'separator',
          { label: 'Edit its definition', icon: Pencil, onSelect: () => define(name) },
          removal(() => removeNamed(['params', name])),
        ]}
      />
    </div>
  );
}

/** The sliders, which do what a game's `set` does. */
export function Params() {
  useLayoutEffect(followParams, []);
  const all = params.value;
  const tried = all.filter(({ name }) => triedValue(name) !== undefined);
  return (
    <div class="forms params">
      <Section
        title="Params"
        description="Values that a game changes while the effect plays."
        actions={
          <>
            {tried.length > 0 && (
              <Button
                variant="ghost"
                class="keep-params"
                icon={Pin}
                title="These values are only being tried. Make them the defaults, so that they are saved."
                onClick={() => oneStep(() => tried.forEach(({ name }) => makeDefault(name)))}
              >
                Keep in the file
              </Button>
            )}
            <AddParam label="Add a param" />
          </>
        }
      >
        <Paged count={all.length} render={(i) => <ParamRow key={all[i].name} param={all[i]} />} />
      </Section>
    </div>
  );
}
