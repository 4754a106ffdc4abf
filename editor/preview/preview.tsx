import { computed } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { opened } from '../state.js';
import { CostPanel } from './cost/cost-panel.js';
import { followText, isLoading } from './effect/load.js';
import { Compass, Guides } from './guides/guides.js';
import { SourceHandle } from './guides/source-handle.js';
import { Readout } from './readout.js';
import { followPath } from './ride/ride.js';
import { RideOutline } from './ride/ride-tools.js';
import { background, BACKGROUNDS, showsCost, showsGuides } from './settings.js';
import { bindShortcuts } from './shortcuts.js';
import { drawPictureFirst } from './stage/picture-first.js';
import { Stage } from './stage/stage.js';
import { drawnRevision, isSettling } from './stage/status.js';
import { probeRenderers } from './stage/surface.js';
import { Tools, TuningTools } from './tools.js';
import { gestures } from './view/gestures.js';
import { watchSize } from './view/camera.js';
import './preview.css';

const isBusy = computed(() => opened.value === 0 || isLoading.value || isSettling.value);

export function Preview() {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const stops = [
      watchSize(holder.current!),
      followText(),
      followPath(),
      drawPictureFirst(),
      ...bindShortcuts(),
    ];
    const stage = new Stage(holder.current!);
    void probeRenderers();
    return () => {
      for (const stop of stops) stop();
      stage.dispose();
    };
  }, []);

  return (
    <section class="preview" aria-label="Preview">
      <div
        class="preview-viewport"
        role="application"
        tabIndex={0}
        aria-label="Picture"
        aria-description="The arrow keys pan, and with Shift they orbit. Plus and minus zoom, and F resets."
        {...gestures}
      >
        <div
          ref={holder}
          class={`preview-picture ${background.value === BACKGROUNDS.checker ? 'checker' : ''}`}
          aria-busy={isBusy}
          data-revision={drawnRevision}
        />
        {showsGuides.value && <Guides />}
        {showsGuides.value && <RideOutline />}
        <Compass />
        <SourceHandle />
      </div>
      <Tools />
      <TuningTools />
      {showsCost.value && <CostPanel />}
      <Readout />
    </section>
  );
}
