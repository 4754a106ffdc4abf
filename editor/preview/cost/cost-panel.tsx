import { useLayoutEffect, useState } from 'preact/hooks';
import { selected } from '../../state.js';
import { lanes } from '../effect/facts.js';
import { Meter } from './meter.js';
import type { Cost } from './probe.js';
import './cost-panel.css';

const COLUMNS = [
  { label: 'Particles', title: 'Alive at the playhead' },
  { label: 'CPU ms', title: 'A frame of this emitter alone, simulated on the CPU. Drawing is not included' },
  {
    label: 'Overdraw',
    title: 'How many times its particles fill this picture, clear and hidden pixels included',
  },
];

const figure = (value: number): string => (value > 0 && value < 0.005 ? '<0.01' : value.toFixed(2));

function Cells({ cost }: { cost: Cost | string | undefined }) {
  if (typeof cost !== 'object')
    return (
      <td colSpan={COLUMNS.length} title={cost}>
        {cost ? 'Not measured' : '…'}
      </td>
    );
  return (
    <>
      <td>{cost.particles.toLocaleString('en')}</td>
      <td>{figure(cost.milliseconds)}</td>
      <td>{cost.overdraw === undefined ? '–' : `${figure(cost.overdraw)}×`}</td>
    </>
  );
}

/** Nothing is measured unless this is mounted. */
export function CostPanel() {
  const [meter] = useState(() => new Meter());
  useLayoutEffect(() => () => meter.dispose(), [meter]);
  return (
    <div class="preview-island cost-panel" role="region" aria-label="Cost" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">Emitter</th>
            {COLUMNS.map(({ label, title }) => (
              <th scope="col" title={title}>
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lanes.value.map(({ name, parent }, place) => (
            <tr class={place === selected.value ? 'selected' : ''}>
              <th scope="row">{parent ? `${name}*` : name}</th>
              <Cells cost={meter.costs.value.get(name)} />
            </tr>
          ))}
        </tbody>
      </table>
      {lanes.value.some(({ parent }) => parent) && <p>* Its time includes its parents' simulation.</p>}
      {meter.isSample.value && <p>These are the figures of a sample of the particles.</p>}
    </div>
  );
}
