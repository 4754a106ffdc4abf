import { batch } from '@preact/signals';
import { CloudFog, Moon, Mountain, Sparkles, Sun } from 'lucide-preact';
import { useEffect, useRef } from 'preact/hooks';
import { IconButton, Menu, Segmented } from '../../ui/index.js';
import { chooseModel, removeModel, restoreModel } from './model-choice.js';
import {
  hasBloom,
  hasFigure,
  hasFog,
  hasGround,
  isDay,
  isGroundLowered,
  isIn3d,
  model,
  obstacle,
  wants3d,
} from './settings.js';

export function StageChoice() {
  return (
    <div class="preview-island" title={obstacle.value}>
      <Segmented
        label="Stage"
        value={isIn3d.value ? '3d' : 'flat'}
        options={[
          { value: 'flat', label: 'Flat' },
          { value: '3d', label: '3D', disabled: Boolean(obstacle.value) },
        ]}
        onChange={(stage) => (wants3d.value = stage === '3d')}
      />
    </div>
  );
}

function takeModel(input: HTMLInputElement): void {
  const files = [...input.files!];
  // So that the same file can be chosen again.
  input.value = '';
  if (files.length > 0) void chooseModel(files);
}

const GROUNDS = [
  { label: 'Ground at y = 0', isShown: true, isLowered: false },
  { label: 'Ground under the view', isShown: true, isLowered: true },
  { label: 'No ground', isShown: false },
];

/** The light, the air and what stands on the 3D stage. */
export function SceneTools() {
  const picker = useRef<HTMLInputElement>(null);
  useEffect(() => void restoreModel(), []);
  const grounds = GROUNDS.map(({ label, isShown, isLowered = isGroundLowered.value }) => ({
    label,
    checked: isShown === hasGround.value && isLowered === isGroundLowered.value,
    onSelect: () => batch(() => ([hasGround.value, isGroundLowered.value] = [isShown, isLowered])),
  }));
  const things = [
    {
      label: hasFigure.value ? 'Hide the figure' : 'Show the figure',
      hint: '1.8 m tall. A square of the ground is 1 m',
      onSelect: () => (hasFigure.value = !hasFigure.value),
    },
    {
      label: 'Load a model…',
      hint: 'A .glb, or a .gltf with its files',
      onSelect: () => picker.current!.click(),
    },
    ...(model.value?.missing.length
      ? [
          {
            label: 'Add its images…',
            hint: model.value.missing.join(', '),
            onSelect: () => picker.current!.click(),
          },
        ]
      : []),
    ...(model.value ? [{ label: `Remove ${model.value.name}`, onSelect: removeModel }] : []),
  ];
  return (
    <div class="preview-island" role="group" aria-label="Scene">
      <IconButton icon={Moon} label="Night" pressed={!isDay.value} onClick={() => (isDay.value = false)} />
      <IconButton icon={Sun} label="Day" pressed={isDay.value} onClick={() => (isDay.value = true)} />
      <hr />
      <IconButton
        icon={CloudFog}
        label="Fog"
        pressed={hasFog.value}
        onClick={() => (hasFog.value = !hasFog.value)}
      />
      <IconButton
        icon={Sparkles}
        label="Bloom"
        pressed={hasBloom.value}
        onClick={() => (hasBloom.value = !hasBloom.value)}
      />
      <Menu label="Scenery" icon={Mountain} iconOnly items={[...grounds, 'separator', ...things]} />
      <input
        ref={picker}
        type="file"
        aria-label="Model"
        multiple
        hidden
        onChange={(event) => takeModel(event.currentTarget)}
      />
    </div>
  );
}
