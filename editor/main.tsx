// First, so that each component's styles come after the theme's.
import './ui/theme.css';
import { render } from 'preact';
import { App } from './app.js';
import { startFiles } from './files/index.js';
import { runShortcut } from './ui/shortcuts.js';

addEventListener('keydown', runShortcut);
render(<App />, document.body.appendChild(document.createElement('div')));
void startFiles();
