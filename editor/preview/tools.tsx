import { Cpu, Gauge, Hand, Monitor, Rotate3d, Scan, Shapes, SquareTerminal, Zap } from 'lucide-preact';
import type { Mode } from 'iskra/terminal';
import { Button, IconButton, Menu, Segmented, type Option } from '../ui/index.js';
import { canFire } from './effect/facts.js';
import { RideTools } from './ride/ride-tools.js';
import { SceneTools, StageChoice } from './scene/scene-tools.js';
import { isIn3d, rendererInUse, SCENE_RENDERERS } from './scene/settings.js';
import {
  background,
  BACKGROUNDS,
  dragTool,
  refusals,
  renderer,
  RENDERERS,
  showsCost,
  showsGuides,
  terminalMode,
  type Renderer,
} from './settings.js';
import { resetView } from './stage/opening.js';
import { fire } from './stage/recording.js';
import { canOrbit, zoom } from './view/camera.js';

const ABOUT = {
  webgpu: { icon: Monitor, hint: 'Compute shaders' },
  webgl2: { icon: Monitor, hint: 'On the GPU, in any browser' },
  canvas: { icon: Cpu, hint: 'WASM and the rasteriser, as when baking' },
  terminal: { icon: SquareTerminal, hint: 'Characters, as in iskra play' },
};

const MODES: Option<Mode>[] = [
  { value: 'half', label: 'Blocks' },
  { value: 'braille', label: 'Braille' },
  { value: 'ascii', label: 'ASCII' },
];

function refusalOf(name: Renderer): string | undefined {
  return isIn3d.value && SCENE_RENDERERS[name] !== name ? 'it is for the flat stage' : refusals.value[name];
}

function RendererMenu() {
  const items = (Object.keys(RENDERERS) as Renderer[]).map((name) => ({
    label: RENDERERS[name],
    icon: ABOUT[name].icon,
    hint: refusalOf(name) ? `Not available: ${refusalOf(name)}` : ABOUT[name].hint,
    disabled: Boolean(refusalOf(name)),
    checked: name === rendererInUse.value,
    onSelect: () => (renderer.value = name),
  }));
  const name = rendererInUse.value ?? 'canvas';
  return (
    <div class="preview-island" role="group" aria-label="Back end">
      <Menu label={RENDERERS[name]} icon={ABOUT[name].icon} items={items} class="has-chevron" />
      {name === 'terminal' && (
        <Segmented
          label="Terminal mode"
          value={terminalMode.value}
          options={MODES}
          onChange={(mode) => (terminalMode.value = mode)}
        />
      )}
    </div>
  );
}

function Backgrounds() {
  const isCustom = !Object.values(BACKGROUNDS).includes(background.value);
  return (
    <div class="preview-island swatches" role="group" aria-label="Background">
      {Object.entries(BACKGROUNDS).map(([name, color]) => {
        const label = `${name[0].toUpperCase()}${name.slice(1)} background`;
        return (
          <button
            type="button"
            class={`preview-swatch ${name}`}
            style={{ '--color': color }}
            aria-label={label}
            title={label}
            aria-pressed={background.value === color}
            onClick={() => (background.value = color)}
          />
        );
      })}
      <label
        class={`preview-swatch custom ${isCustom ? 'chosen' : ''}`}
        style={isCustom ? { '--color': background.value } : {}}
        title="Background colour"
      >
        <input
          type="color"
          aria-label="Background colour"
          value={isCustom ? background.value : '#30455c'}
          onClick={(event) => (background.value = event.currentTarget.value)}
          onInput={(event) => (background.value = event.currentTarget.value)}
        />
      </label>
    </div>
  );
}

function ViewTools() {
  const orbits = canOrbit.value && dragTool.value === 'orbit';
  return (
    <div class="preview-island" role="group" aria-label="View">
      <IconButton icon={Hand} label="Pan" pressed={!orbits} onClick={() => (dragTool.value = 'pan')} />
      <IconButton
        icon={Rotate3d}
        label="Orbit"
        title={canOrbit.value ? 'Orbit (or drag with the right button)' : 'Characters have no depth to orbit'}
        pressed={orbits}
        disabled={!canOrbit.value}
        onClick={() => (dragTool.value = 'orbit')}
      />
      <hr />
      <IconButton
        icon={Shapes}
        label="Outlines"
        title="Outlines of shapes and colliders (G)"
        pressed={showsGuides.value}
        onClick={() => (showsGuides.value = !showsGuides.value)}
      />
      <Button
        icon={Scan}
        variant="ghost"
        class="preview-zoom"
        aria-label="Reset the view"
        title="Reset the view and the source (F)"
        onClick={resetView}
      >
        {`${Number((zoom.value * 100).toPrecision(zoom.value < 1 ? 2 : 3))}%`}
      </Button>
    </div>
  );
}

/** What floats over the picture. */
export function Tools() {
  return (
    <div class="preview-tools">
      <StageChoice />
      <RendererMenu />
      {canFire.value && (
        <Button
          icon={Zap}
          variant="primary"
          title="Emit at the source (E), or click in the picture"
          onClick={() => fire()}
        >
          Emit
        </Button>
      )}
      <span class="preview-spacer" />
      <ViewTools />
      {isIn3d.value ? <SceneTools /> : <Backgrounds />}
    </div>
  );
}

/** What floats over the picture's lower right corner. */
export function TuningTools() {
  return (
    <div class="preview-tools lower">
      <RideTools />
      <div class="preview-island">
        <IconButton
          icon={Gauge}
          label="Cost"
          title="The cost of each emitter"
          pressed={showsCost.value}
          onClick={() => (showsCost.value = !showsCost.value)}
        />
      </div>
    </div>
  );
}
