import { create } from '../dom.js';
import { formatTime } from './report.js';

const STATES = { waiting: 'Ready', running: 'Running', stopped: 'Stopped', absent: 'Not available' };

/** Shows one back end's result. `show` brings it up to date. */
export function createCard({ title, name }) {
  const choice = create('input', { type: 'checkbox', checked: true });
  const badge = create('span', { className: 'badge' });
  const device = create('p', { className: 'device' });
  const [count, outOf] = [create('strong'), create('span')];
  const progress = create('progress', { ariaLabel: `Cases run on ${title}`, value: 0 });
  const [figures, failures] = [create('dl'), create('ul')];
  const element = create(
    'article',
    { id: name },
    create('div', { className: 'top' }, create('label', {}, choice, title), badge),
    device,
    create('p', { className: 'count' }, count, outOf),
    progress,
    figures,
    failures,
  );

  function show(result, isBusy) {
    const { state, passed, total } = result;
    const failed = result.failures.length;
    element.dataset.state = failed ? 'failed' : state;
    choice.disabled = isBusy || state === 'absent';
    badge.textContent = failed ? `${failed} failed` : (STATES[state] ?? (total ? 'Passed' : 'No cases'));
    device.textContent = device.title = result.reason ?? result.adapter ?? '';
    count.textContent = total ? passed : '–';
    outOf.textContent = total ? ` of ${total} passed` : '';
    Object.assign(progress, { max: total || 1, value: passed + failed });
    figures.replaceChildren(
      ...result.figures.flatMap(({ alive, milliseconds }) => [
        create('dt', {}, `${alive.toLocaleString('en')} particles`),
        create('dd', { title: `A frame, ${result.work}` }, formatTime(milliseconds)),
      ]),
    );
    if (failures.children.length === failed) return;
    failures.replaceChildren(
      ...result.failures.map(({ title, message }) => create('li', {}, title, create('small', {}, message))),
    );
  }
  return { element, choice, show };
}
