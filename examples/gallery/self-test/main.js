import { byId } from '../dom.js';
import { runBenchmark } from './benchmark.js';
import { createCard } from './card.js';
import { runCases } from './cases.js';
import { reportOf } from './report.js';
import { SUBJECTS } from './subjects.js';

const match = new URLSearchParams(location.search).get('match') ?? '';
const blank = () => ({ state: 'waiting', total: 0, passed: 0, failures: [], figures: [] });
const results = SUBJECTS.map((subject) => ({ ...subject, ...blank() }));
const cards = SUBJECTS.map(createCard);
let run;

function show(status) {
  cards.forEach((card, i) => card.show(results[i], Boolean(run)));
  byId('status').textContent = status;
  byId('run').textContent = run ? 'Stop' : 'Run the self-test';
  byId('copy').textContent = 'Copy the report';
  byId('report').value = reportOf(results, match);
}

/** Notes what the device is, or why there is none. */
async function open(result, onLoss) {
  try {
    const opened = await result.open(onLoss);
    const { adapter, limits, features } = opened;
    Object.assign(result, { adapter, limits, features });
    return { ...opened, name: result.name };
  } catch (error) {
    Object.assign(result, { state: 'absent', reason: error.message });
  }
}

async function test(result) {
  const fail = (title, message) => result.failures.push({ title, message });
  const ending = new AbortController();
  const subject = await open(result, (message) => ending.abort(void fail('the device was lost', message)));
  if (!subject) return;
  result.state = 'running';
  const { signal: stop } = run;
  stop.addEventListener('abort', () => ending.abort());
  if (stop.aborted) ending.abort();
  const { signal } = ending;
  const uncaught = ({ message, reason }) => fail('an uncaught error', message ?? String(reason));
  for (const type of ['error', 'unhandledrejection']) addEventListener(type, uncaught, { signal });

  const options = { match, signal, onProgress: (title) => show(`${result.title} › ${title}`) };
  await runCases(subject, result, options);
  if (byId('benchmark').checked) await runBenchmark(subject, result, options);
  result.state = signal.aborted ? 'stopped' : 'done';
  ending.abort();
  await subject.close?.();
}

function summary() {
  const sum = (count) => results.reduce((total, result) => total + count(result), 0);
  const [passed, failed] = [sum(({ passed }) => passed), sum(({ failures }) => failures.length)];
  return `${run.signal.aborted ? 'Stopped' : 'Finished'}: ${passed.toLocaleString('en')} passed, ${failed} failed.`;
}

async function testAll() {
  run = new AbortController();
  const present = results.filter(({ state }) => state !== 'absent');
  for (const result of present) Object.assign(result, blank());
  show('Starting');
  for (const result of present) {
    if (run.signal.aborted || !cards[results.indexOf(result)].choice.checked) continue;
    await test(result).catch(({ message }) => {
      result.state = 'stopped';
      result.failures.push({ title: 'the run', message });
    });
  }
  const status = summary();
  run = undefined;
  show(status);
}

async function copyReport() {
  byId('report').select();
  try {
    await navigator.clipboard.writeText(byId('report').value);
    byId('copy').textContent = 'Copied';
  } catch {
    // A page over plain http has no clipboard.
    byId('copy').textContent = 'Selected: copy it by hand';
  }
}

byId('cards').append(...cards.map(({ element }) => element));
byId('copy').addEventListener('click', copyReport);
byId('run').addEventListener('click', () => (run ? run.abort() : testAll()));
show('Looking at this device');
for (const result of results) await (await open(result, () => {}))?.close?.();
byId('run').disabled = false;
show('It takes a few minutes. Keep this tab in front, or the figures will be off.');
