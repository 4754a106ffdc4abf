// The keys that name a mesh or a field: a built-in, a file to choose, or any path.
import { BUILTIN_MESHES, isMeshName } from 'iskra/tools';
import { Box, FolderOpen, Grid3x3, type LucideIcon } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { valueAt } from '../../document/document.js';
import { heldAssets } from '../../files/assets/assets.js';
import type { FileSlot } from '../../files/drop/file-slot.js';
import { receiveFor } from '../../files/drop/use-assets.js';
import { pickFiles } from '../../files/pick-files.js';
import { listFolder } from '../../files/server.js';
import { Menu } from '../../ui/index.js';
import { TextInput } from '../controls/text-input.js';
import { writeKey } from '../model/companions.js';
import type { Binding } from './binding.js';
import { fieldFilesOf } from './field-files.js';
import { Row } from './row.js';

type Props = { binding: Binding };

/** The names of the files in the page and in the effect's folder. */
export function useFileNames(): string[] {
  const [inFolder, setInFolder] = useState<readonly string[]>([]);
  useEffect(() => void listFolder().then(setInFolder, () => setInFolder([])), []);
  return [...new Set([...heldAssets.value.keys(), ...inFolder])];
}

export const browseFor = (slot: FileSlot): void => pickFiles((files) => receiveFor(slot, files));

interface NameProps extends Props {
  icon: LucideIcon;
  kind: FileSlot['kind'];
  names: readonly string[];
}

function NameView({ binding, icon, kind, names }: NameProps) {
  const { path, name, field, isRequired } = binding;
  const value = (valueAt(path) ?? field.fallback ?? '') as string;
  const slot: FileSlot = { name, kind, give: (file) => writeKey(path, file) };
  const items = [
    { label: 'Browse…', icon: FolderOpen, onSelect: () => browseFor(slot) },
    ...names.map((label) => ({ label, onSelect: () => slot.give(label) })),
  ];
  return (
    <Row binding={binding} fileSlot={slot}>
      <Menu iconOnly icon={icon} label={`Choose ${name}`} items={items} />
      <TextInput
        label={name}
        value={value}
        placeholder="name or path"
        onChange={(text) => writeKey(path, text.trim() || (isRequired ? value : undefined))}
      />
    </Row>
  );
}

export function MeshView({ binding }: Props) {
  const files = useFileNames().filter(isMeshName);
  return (
    <NameView binding={binding} icon={Box} kind="mesh" names={[...files, ...Object.keys(BUILTIN_MESHES)]} />
  );
}

export function GridView({ binding }: Props) {
  const kind = valueAt([...binding.path.slice(0, -1), 'type']);
  const [names, setNames] = useState<readonly string[]>([]);
  useEffect(() => void fieldFilesOf(kind).then(setNames), [kind, heldAssets.value]);
  return <NameView binding={binding} icon={Grid3x3} kind="field" names={names} />;
}
