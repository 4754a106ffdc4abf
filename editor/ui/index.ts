export { Boundary } from './boundary.js';
export { Button, IconButton } from './button.js';
export { Dialog } from './dialog.js';
export { Menu, type MenuItem } from './menu.js';
export { Segmented } from './segmented.js';
export { type Option, Select } from './select.js';
export { addShortcut, keyNameOf, type Shortcut, useShortcut } from './shortcuts.js';
export { toast } from './toast.js';
