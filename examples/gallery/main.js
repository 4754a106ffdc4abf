import * as presetExports from 'iskra/presets';
import { play } from 'iskra/web';
import { kindOf, SCENE_PITCH } from './preset-kind.ts';
import { checkBackends, disableBackend, showBackend } from './backends.js';
import { showCount } from './count.js';
import { byId, create } from './dom.js';
import { groundPath } from './ground.js';
import { listPresets, markCurrent, stepInList } from './list.js';
import { Orbit } from './orbit.js';
import { paramControls } from './params.js';

const REPLAY_PAUSE_MS = 600;
/** A view that names no width is taken to be made for a picture of this shape. */
const USUAL_ASPECT = 4 / 3;
const ORIGIN = [0, 0];
const presets = new Map(Object.entries(presetExports).map(([key, effect]) => [effect.name ?? key, effect]));
const stage = byId('stage');

const choice = { name: '', backend: undefined, params: {}, paused: false, reducedMotion: undefined };
let source = ORIGIN;
let player;
let showing = new AbortController();

const isStill = () => player?.paused || player?.reducedMotion;
const redraw = () => (isStill() || player?.instance.isFinished) && player.draw();
const orbit = new Orbit(stage, redraw);

function showError(error) {
  Object.assign(byId('error'), { hidden: !error, textContent: error?.message ?? '' });
}

function showPauseButton() {
  byId('pause').textContent = isStill() ? 'Play' : 'Pause';
}

function setParam(name, value) {
  choice.params[name] = value;
  player?.instance.set(name, value);
  showChange();
}

/** Births keep the params and the place of their time, so a still picture shows a change only if it is played anew. */
function showChange() {
  if (isStill()) player.instance.seek(player.instance.time);
  redraw();
}

async function replayWhenFinished({ instance }, signal) {
  while (!signal.aborted) {
    await instance.finished;
    await new Promise((resolve) => setTimeout(resolve, REPLAY_PAUSE_MS));
    if (!signal.aborted && instance.isFinished && !isStill()) instance.seek(0);
  }
}

/** Characters live on a flat grid, so a drag moves their source in place of the camera. */
function dragSource({ effect: { view }, instance }, canvas, signal) {
  const move = ({ buttons, clientX, clientY }) => {
    if (!buttons) return;
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const rowsPerPixel = view.height / height;
    const x = view.center[0] + (clientX - left - width / 2) * rowsPerPixel * 2;
    source = [x, view.center[1] - (clientY - top - height / 2) * rowsPerPixel];
    instance.moveTo(source);
    showChange();
  };
  stage.addEventListener('pointermove', move, { signal });
}

/** Shows the whole view on a stage of any shape, over the ground if the effect stands on it. */
function orbitingCamera(name, view) {
  const fillsStage = Object.values(presets.get(name).params ?? {}).some(({ viewSize }) => viewSize);
  const whole = { ...view, width: view.width ?? (fillsStage ? 0 : view.height * USUAL_ASPECT) };
  const hasGround = kindOf(name) === 'scene' && view.center[1] > 0;
  let drawn;
  return ({ width, height }) => {
    const camera = orbit.camera(whole, width / height);
    const pose = String([camera.view, width / height]);
    if (hasGround && pose !== drawn) byId('ground').setAttribute('d', groundPath(camera, view));
    drawn = pose;
    return camera;
  };
}

/** Plays the chosen preset from `time`, on a new canvas, as one cannot change its kind of context. */
async function show(time) {
  showing.abort();
  const { signal } = (showing = new AbortController());
  player?.dispose();
  player = undefined;
  showError();
  for (const id of ['count', 'emitters']) byId(id).replaceChildren();
  const canvas = create('canvas');
  stage.replaceChildren(canvas);
  byId('ground').setAttribute('d', '');
  const isOnGrid = kindOf(choice.name) === 'cells';
  stage.classList.toggle('grid', isOnGrid);

  const { name, ...options } = choice;
  // Whatever collides with the map lands on the lower edge of the view.
  let floor = -Infinity;
  Object.assign(options, { isSolid: (_, y) => y < floor, onError: showError });
  const started = await play(canvas, presets.get(name), options).catch((error) => {
    if (signal.aborted) return;
    if (!options.backend || !/is not available/.test(error.message)) return showError(error);
    disableBackend(options.backend, error.message);
    choice.backend = undefined;
    show(time);
  });
  if (!started || signal.aborted) return started?.dispose();
  player = started;

  const { view } = player.effect;
  floor = Math.min(0, Math.ceil(view.center[1] - view.height / 2));
  if (isOnGrid) dragSource(player, canvas, signal);
  else player.camera = orbitingCamera(name, view);
  byId('hint').textContent = isOnGrid
    ? 'Drag to move the source'
    : 'Drag to orbit · scroll or pinch to zoom · double-click to reset';
  showBackend(player.backend);
  player.instance.teleport(source);
  if (time) player.instance.seek(time);
  player.draw();
  showPauseButton();
  showCount(player, signal);
  replayWhenFinished(player, signal);
}

function showPresetOfAddress() {
  const wanted = location.hash.slice(1);
  const name = [wanted, 'teardrop-fire', ...presets.keys()].find((name) => presets.has(name));
  const { description = '', params = {} } = presets.get(name);
  Object.assign(choice, { name, params: {}, paused: false });
  source = ORIGIN;
  markCurrent(name);
  byId('title').textContent = name;
  byId('description').textContent = description;
  byId('params').replaceChildren(...paramControls(params, setParam));
  orbit.restingPitch = kindOf(name) === 'scene' ? SCENE_PITCH : 0;
  orbit.reset();
  show();
}

listPresets(presets);
checkBackends();
byId('previous').addEventListener('click', () => stepInList(-1));
byId('next').addEventListener('click', () => stepInList(1));
byId('backends').addEventListener('change', ({ target }) => {
  choice.backend = target.value;
  show(player?.instance.time);
});
byId('pause').addEventListener('click', () => {
  if (!player) return;
  player.paused = choice.paused = !isStill();
  // A viewer who presses Play wants motion, whatever their usual preference.
  if (!player.paused) player.reducedMotion = choice.reducedMotion = false;
  showPauseButton();
});
byId('restart').addEventListener('click', () => {
  if (!player) return;
  player.instance.seek(0);
  // Time 0 is an empty picture. So it plays on or, under reduced motion, finds its still frame again.
  player.paused = choice.paused = false;
  showPauseButton();
});
addEventListener('hashchange', showPresetOfAddress);
showPresetOfAddress();
