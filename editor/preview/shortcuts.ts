import { addShortcut, type Shortcut } from '../ui/index.js';
import { canFire } from './effect/facts.js';
import { showsGuides } from './settings.js';
import { resetView } from './stage/opening.js';
import { fire } from './stage/recording.js';
import { isLooping, rewind, step, togglePlay } from './timeline/transport.js';
import { zoomBy } from './view/camera.js';

const ZOOM_STEP = Math.SQRT2;

const GROUPS: Record<string, Omit<Shortcut, 'group'>[]> = {
  Timeline: [
    { keys: 'Space', label: 'Play or pause', run: togglePlay },
    { keys: ',', label: 'Step back', run: () => step(-1) },
    { keys: '.', label: 'Step forward', run: () => step(1) },
    { keys: 'Home', label: 'Go to the start', run: rewind },
    { keys: 'L', label: 'Loop', run: () => (isLooping.value = !isLooping.value) },
  ],
  Preview: [
    { keys: 'Arrows', label: 'Pan, or move the source' },
    { keys: 'Shift+Arrows', label: 'Orbit' },
    { keys: '+', label: 'Zoom in', run: () => zoomBy(ZOOM_STEP) },
    { keys: '=', label: 'Zoom in', run: () => zoomBy(ZOOM_STEP) },
    { keys: '-', label: 'Zoom out', run: () => zoomBy(1 / ZOOM_STEP) },
    { keys: 'F', label: 'Reset the view', run: resetView },
    { keys: 'G', label: 'Outlines', run: () => (showsGuides.value = !showsGuides.value) },
    { keys: 'E', label: 'Emit', run: () => canFire.value && fire() },
  ],
};

/** Gives the functions that unbind them. */
export const bindShortcuts = (): (() => void)[] =>
  Object.entries(GROUPS).flatMap(([group, members]) =>
    members.map((member) => addShortcut({ ...member, group })),
  );
