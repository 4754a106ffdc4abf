import * as presetExports from 'iskra/presets';
import { play } from 'iskra/web';
import { showCount } from './count.js';
import { byId, create } from './dom.js';
import { Orbit } from './orbit.js';
import { paramControls } from './params.js';

const REPLAY_PAUSE_MS = 600;
const presets = new Map(Object.entries(presetExports).map(([key, effect]) => [effect.name ?? key, effect]));
const stage = byId('stage');

const choice = { name: '', backend: undefined, params: {}, paused: false, reducedMotion: undefined };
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
  // Births keep the params of their time, so a still picture shows a change only if it is played anew.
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
function dragSource({ effect: { view }, instance }, signal) {
  const move = ({ buttons, offsetX, offsetY }) => {
    if (!buttons) return;
    const rowsPerPixel = view.height / stage.clientHeight;
    const x = view.center[0] + (offsetX - stage.clientWidth / 2) * rowsPerPixel * 2;
    instance.moveTo([x, view.center[1] - (offsetY - stage.clientHeight / 2) * rowsPerPixel]);
  };
  stage.addEventListener('pointermove', move, { signal });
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

  const { name, ...options } = choice;
  // Whatever collides with the map lands on the lower edge of the view.
  let floor = -Infinity;
  Object.assign(options, { isSolid: (_, y) => y < floor, onError: showError });
  const started = await play(canvas, presets.get(name), options).catch((error) => {
    if (!signal.aborted) showError(error);
  });
  if (!started || signal.aborted) return started?.dispose();
  player = started;

  const { view, emitters } = player.effect;
  floor = Math.min(0, Math.ceil(view.center[1] - view.height / 2));
  const isOnGrid = emitters.some(({ backend }) => backend === 'cells');
  if (isOnGrid) dragSource(player, signal);
  else player.camera = ({ width, height }) => orbit.camera(view, width / height);
  stage.classList.toggle('grid', isOnGrid);
  byId('hint').textContent = isOnGrid
    ? 'Drag to move the source'
    : 'Drag to orbit · scroll to zoom · double-click to reset';
  document.querySelector(`[name=backend][value=${player.backend}]`).checked = true;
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
  for (const link of byId('presets').children) link.ariaCurrent = String(link.textContent === name);
  byId('title').textContent = name;
  byId('description').textContent = description;
  byId('params').replaceChildren(...paramControls(params, setParam));
  orbit.reset();
  show();
}

byId('presets').append(...[...presets.keys()].map((name) => create('a', { href: `#${name}` }, name)));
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
  player?.instance.teleport([0, 0]);
  player?.instance.seek(0);
  redraw();
});
addEventListener('hashchange', showPresetOfAddress);
showPresetOfAddress();
