import { useState } from 'preact/hooks';
import { Button, Dialog } from '../../ui/index.js';
import { ask } from '../ask.js';

interface EffectChoiceProps {
  names: readonly string[];
  /** Those that are ticked at first. */
  taken: readonly string[];
  onPick(names: readonly string[]): void;
}

/** The effects of a file, to open one of them or several. */
export function EffectChoice({ names, taken, onPick }: EffectChoiceProps) {
  const [ticked, setTicked] = useState(new Set(taken));
  const toggle = (name: string) =>
    setTicked(new Set(names.filter((each) => ticked.has(each) !== (each === name))));
  return (
    <section>
      <h3 class="section-title">Effects in this file</h3>
      <ul class="file-list">
        {names.map((name) => (
          <li key={name}>
            <label>
              <input type="checkbox" checked={ticked.has(name)} onChange={() => toggle(name)} />
              <span>{name}</span>
            </label>
            <Button variant="ghost" aria-label={`Open only ${name}`} onClick={() => onPick([name])}>
              Only this
            </Button>
          </li>
        ))}
      </ul>
      <Button disabled={ticked.size === 0} onClick={() => onPick([...ticked])}>
        Open the ticked ones
      </Button>
    </section>
  );
}

/** For a file whose effects cannot be opened together. */
export const askForEffects = (names: readonly string[], reason: string) =>
  ask<readonly string[] | undefined>((answer) => (
    <Dialog title="Pick effects" class="file-dialog" width={560} onClose={() => answer(undefined)}>
      <p>{reason}</p>
      <EffectChoice names={names} taken={[]} onPick={answer} />
    </Dialog>
  ));
