// A force or a collider that reads a field needs a file of its own kind.
import { checkField, FIELD_KINDS, type FieldKind, isFieldName, parseField } from 'iskra/tools';
import { Grid3x3 } from 'lucide-preact';
import { ask } from '../../files/ask.js';
import { FileList } from '../../files/dialog-parts.js';
import { heldAssets } from '../../files/assets/assets.js';
import { listFolder, readFile } from '../../files/server.js';
import { Button, Dialog } from '../../ui/index.js';

/** What a field is called at first where the program is to give it. */
const GIVEN_NAME = 'level';

export const isFieldKind = (type: unknown): type is FieldKind => Object.hasOwn(FIELD_KINDS, type as string);

async function kindOf(name: string): Promise<FieldKind> {
  return checkField(parseField((heldAssets.peek().get(name) ?? (await readFile(name)))!.bytes));
}

/** Those in the page and in the effect's folder. */
export async function fieldFilesOf(kind: unknown): Promise<string[]> {
  const all = new Set([...heldAssets.peek().keys(), ...(await listFolder().catch(() => []))]);
  const names = [...all].filter(isFieldName);
  const kinds = await Promise.all(names.map((name) => kindOf(name).catch(() => {})));
  return names.filter((_, i) => kinds[i] === kind);
}

/** Gives nothing if the user cancels. */
export async function askForField(kind: FieldKind): Promise<string | undefined> {
  const names = await fieldFilesOf(kind);
  return ask<string>((answer) => (
    <Dialog
      title="Which field?"
      class="file-dialog"
      width={480}
      onClose={() => answer()}
      actions={
        <>
          <Button onClick={() => answer(GIVEN_NAME)}>My program gives it</Button>
          <Button onClick={() => answer()}>Cancel</Button>
        </>
      }
    >
      <p>
        This needs {FIELD_KINDS[kind].noun}. {names.length > 0 ? 'Choose one below, or cancel' : 'Cancel,'}{' '}
        and drop its file on the page.
        {kind !== 'vectorField' && ' "iskra field" makes such a file from a mesh.'}
      </p>
      <FileList names={names} iconOf={() => Grid3x3} onChoose={answer} />
    </Dialog>
  ));
}
