// The battle's controls, and `world.stats`.
import { MOST_TANKS } from './armies.js';

const { format } = new Intl.NumberFormat('en', { maximumFractionDigits: 1 });
const FIGURES = {
  awake: 'Awake',
  asleep: 'Asleep',
  particles: 'Particles',
  drawCalls: 'Draw calls',
  megabytes: 'Memory, MB',
  dropped: 'Dropped births',
  milliseconds: 'Main thread, ms',
};

const HTML = `
  <label>Tanks <output></output><input name="count" type="range" min="20" max="${MOST_TANKS}" step="20"></label>
  <label>Quality <output></output><input name="quality" type="range" min="0" max="1" step="0.05" value="1"></label>
  <label>Cull what is off screen <input name="culls" type="checkbox" checked></label>
  <button name="cut" type="button">Cut to another place</button>
  <table>${Object.entries(FIGURES)
    .map(([id, label]) => `<tr><th>${label}<td id="${id}">0`)
    .join('')}</table>
  <details>
    <summary>Each emitter</summary>
    <table><thead><tr><th>Emitter<th>Particles<th>Draws<th>kB<tbody id="emitters"></table>
  </details>`;

export function createPanel(onCut) {
  const form = document.querySelector('#panel');
  form.innerHTML = HTML;
  const { count, quality, culls, cut } = form.elements;
  count.value = new URLSearchParams(location.search).get('count') ?? 1000;
  cut.onclick = onCut;
  const settings = {};
  form.oninput = () => {
    Object.assign(settings, { count: +count.value, quality: +quality.value, culls: culls.checked });
    for (const input of [count, quality]) input.previousElementSibling.value = input.value;
  };
  form.oninput();

  function showEmitters(emitters) {
    const body = form.querySelector('#emitters');
    emitters.forEach(({ effect, name, particles, drawCalls, bytes }, i) => {
      const row = body.rows[i] ?? body.insertRow();
      [`${effect} ${name}`, format(particles), drawCalls, format(Math.round(bytes / 1000))].forEach(
        (text, column) => ((row.cells[column] ?? row.insertCell()).textContent = text),
      );
    });
  }

  let milliseconds = 0;
  /** `spent` is the time that the frame's calls took. */
  function show(stats, spent) {
    milliseconds += 0.05 * (spent - milliseconds);
    const figures = { ...stats, megabytes: stats.bytes / 1e6, milliseconds };
    for (const id of Object.keys(FIGURES)) document.getElementById(id).textContent = format(figures[id]);
    if (form.querySelector('details').open) showEmitters(stats.emitters);
  }

  return { settings, show };
}
