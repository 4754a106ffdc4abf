// First, so that each component's styles come after the theme's.
import './ui/theme.css';
import { render } from 'preact';
import { App } from './app.js';
import { startFiles } from './files/open/start.js';
import { listenForShortcuts } from './ui/shortcuts.js';

listenForShortcuts();
render(<App />, document.body.appendChild(document.createElement('div')));
void startFiles();
