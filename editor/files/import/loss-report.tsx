import { Button, Dialog } from '../../ui/index.js';
import { ask } from '../ask.js';
import { EffectChoice } from './effect-choice.js';
import type { Imported } from './foreign.js';

function summaryOf(count: number): string {
  if (count === 0) return 'Nothing was lost.';
  return `${count === 1 ? 'One thing' : `${count} things`} could not be carried over exactly.`;
}

/** A key may wrap between its parts. */
const breakable = (key: string) => key.split(/(?<=[./_])|(?=\[)/).map((part) => [part, <wbr />]);

/** Gives the effects to open instead, if the user picks others. */
export const showLossReport = (
  name: string,
  { format, losses, isEmpty, effects, gaps }: Imported,
  taken = effects,
) =>
  ask<readonly string[] | void>((close) => (
    <Dialog
      title="Import report"
      class="file-dialog"
      width={losses.length > 0 ? 680 : 440}
      onClose={() => close()}
      actions={
        <Button variant="primary" autofocus onClick={() => close()}>
          Start editing
        </Button>
      }
    >
      <p>
        <b>{name}</b> was imported from {format}, and is itself left as it is. {summaryOf(losses.length)}
        {isEmpty && ' The effect is empty by design: it makes no particles.'}
      </p>
      {gaps.length > 0 && <p>Drop the images that it lacks on the page, and each goes to its emitter.</p>}
      {effects.length > 1 && <EffectChoice names={effects} taken={taken} onPick={close} />}
      {losses.length > 0 && (
        <table class="losses">
          <thead>
            <tr>
              <th>Key</th>
              <th>Loss</th>
              <th>Why</th>
            </tr>
          </thead>
          <tbody>
            {losses.map(({ key, kind, reason }) => (
              <tr key={key + reason}>
                <td>
                  <code>{breakable(key)}</code>
                </td>
                <td class={kind}>{kind}</td>
                <td>{reason}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Dialog>
  ));
