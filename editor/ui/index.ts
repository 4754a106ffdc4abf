export { Button, type ButtonProps, IconButton, type IconButtonProps } from './button.js';
export { Dialog, type DialogProps } from './dialog.js';
export { Menu, type MenuItem, type MenuProps } from './menu.js';
export { Segmented } from './segmented.js';
export { type ChoiceProps, type Option, Select } from './select.js';
export { addShortcut, type Shortcut, useShortcut } from './shortcuts.js';
export { toast } from './toast.js';
