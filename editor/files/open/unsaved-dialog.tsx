import { Button, Dialog } from '../../ui/index.js';
import { ask } from '../ask.js';

export const askAboutUnsavedWork = (name: string) =>
  ask<'save' | 'discard' | undefined>((answer) => (
    <Dialog
      title="Save your changes?"
      class="file-dialog"
      onClose={() => answer(undefined)}
      actions={
        <>
          <Button variant="danger" onClick={() => answer('discard')}>
            Discard changes
          </Button>
          <Button onClick={() => answer(undefined)}>Cancel</Button>
          <Button variant="primary" autofocus onClick={() => answer('save')}>
            Save
          </Button>
        </>
      }
    >
      <p>
        <b>{name}</b> has unsaved changes, and another effect is about to take its place.
      </p>
    </Dialog>
  ));
