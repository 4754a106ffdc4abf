import { options } from 'preact';
import { isLoading, revision } from '../effect/load.js';
import { drawnRevision } from './status.js';

/** Far more than an edit takes to be drawn, unless it waits for another task, such as the reading of a file. */
const MOST_MICROTASKS = 500;

const isEditPending = (): boolean => isLoading.peek() || revision.peek()?.serial !== drawnRevision.peek();

/**
 * Renders the components after an edit's picture has gone to the GPU, so that the two work side by side. They wait only
 * for microtasks, so no event ever meets a form that is out of date. Gives the function that stops it.
 */
export function drawPictureFirst(): () => void {
  options.debounceRendering = (render) => {
    let left = MOST_MICROTASKS;
    const attempt = (): void => (isEditPending() && left-- > 0 ? queueMicrotask(attempt) : render());
    queueMicrotask(attempt);
  };
  return () => delete options.debounceRendering;
}
