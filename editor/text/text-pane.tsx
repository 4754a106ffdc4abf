import { text } from '../document/document.js';

export function TextPane() {
  return <pre>{text}</pre>;
}
