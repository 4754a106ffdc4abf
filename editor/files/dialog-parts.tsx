import type { LucideIcon } from 'lucide-preact';
import { baseName, folderOf } from './names.js';

interface FileListProps {
  names: readonly string[];
  iconOf(name: string): LucideIcon;
  onChoose(name: string): void;
}

export function FileList({ names, iconOf, onChoose }: FileListProps) {
  const row = (name: string) => {
    const Icon = iconOf(name);
    return (
      <li key={name}>
        <button type="button" aria-label={name} onClick={() => onChoose(name)}>
          <Icon size={15} aria-hidden />
          <span>
            {baseName(name)}
            {folderOf(name) && <small>{folderOf(name)}</small>}
          </span>
        </button>
      </li>
    );
  };
  return <ul class="file-list">{names.map(row)}</ul>;
}

const MOST_LINES = 200;
const LONGEST_LINE = 200;

/** Some lines of a text, by their indices, with their numbers. */
export function NumberedLines({ lines, shown }: { lines: readonly string[]; shown: readonly number[] }) {
  return (
    <>
      {shown.slice(0, MOST_LINES).map((i) => (
        <div key={i}>
          <span>{i + 1}</span>
          {lines[i].trim().slice(0, LONGEST_LINE)}
        </div>
      ))}
      {shown.length > MOST_LINES && `and ${shown.length - MOST_LINES} more lines`}
    </>
  );
}
