import { isEffectName, MAX_NAME_BYTES } from 'iskra/tools';
import { useId, useState } from 'preact/hooks';
import { Button, Dialog } from '../../ui/index.js';
import { ask } from '../ask.js';
import { isEncodingUnknown, openFile } from '../open-file.js';
import { save, saveAsNew, saveByDownload, settleEncoding } from './save.js';
import { isServed } from '../server.js';
import { inTurn } from '../tasks.js';

/** Says what stands in the way, if anything does. */
async function saveAs(name: string): Promise<string | undefined> {
  if (/^\.|[/\\:*?"<>|]/.test(name))
    return 'A name cannot start with a dot, or hold any of / \\ : * ? " < > |';
  if (new TextEncoder().encode(name).length > MAX_NAME_BYTES)
    return `The name is too long. A disk takes ${MAX_NAME_BYTES} Latin letters at most, and fewer of others.`;
  const isSameFile = name === openFile.peek().name && (!isServed || openFile.peek().isBound);
  if (isEncodingUnknown.peek()) {
    if (isSameFile) return `${name} is not UTF-8, so it stays as it is. Choose another name.`;
    if (!(await settleEncoding())) return undefined;
  }
  if (!isServed) {
    openFile.value = { ...openFile.peek(), name };
    await saveByDownload();
  } else if (isSameFile) await save();
  else if (!(await saveAsNew(name))) return `There is a ${name} already. Choose another name.`;
}

function SaveAsDialog({ close }: { close(): void }) {
  const [name, setName] = useState(openFile.peek().name);
  const [problem, setProblem] = useState<string>();
  const form = useId();
  const onSubmit = (event: Event) => {
    event.preventDefault();
    const whole = isEffectName(name.trim()) ? name.trim() : `${name.trim()}.json`;
    inTurn(`save ${whole}`, async () => {
      const problem = await saveAs(whole);
      if (problem) setProblem(problem);
      else close();
    });
  };
  return (
    <Dialog
      title="Save as"
      class="file-dialog"
      onClose={close}
      actions={
        <>
          <Button onClick={() => close()}>Cancel</Button>
          <Button variant="primary" type="submit" form={form}>
            Save
          </Button>
        </>
      }
    >
      <form id={form} onSubmit={onSubmit}>
        <label>
          File name
          <input required value={name} onInput={({ currentTarget }) => setName(currentTarget.value)} />
        </label>
        {problem && <p role="alert">{problem}</p>}
      </form>
    </Dialog>
  );
}

export const askForName = () => ask((close) => <SaveAsDialog close={close} />);
