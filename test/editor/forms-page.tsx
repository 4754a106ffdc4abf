// The forms with no preview beside them, and their document within a test's reach.
import '../../editor/ui/theme.css';
import { options, render } from 'preact';
import * as file from '../../editor/document/document.js';
import { EmitterList, Inspector, Params } from '../../editor/forms/index.js';
import * as state from '../../editor/state.js';

Object.assign(window, { file, state, options });
render(
  <header style="width: 304px">
    <EmitterList />
    <Params />
    <Inspector />
  </header>,
  document.body,
);
