import { Option } from 'commander';
import type { Field } from '../../fields/field.js';
import { quote } from '../../messages/wording.js';
import { expected } from './parse.js';

/** Paths by the names that the effect uses. */
export type FieldFiles = Readonly<Record<string, string>>;

function parseFieldFile(text: string, files: FieldFiles = {}): FieldFiles {
  const [, name, path] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (!name) return expected('name=file, such as ground=terrain.field');
  return { ...files, [name]: path };
}

export const fieldOption = (): Option =>
  new Option('--field <name=file>', 'gives a field from a .field or an .fga; may be repeated').argParser(
    parseFieldFile,
  );

export async function readFields(
  files: FieldFiles,
  onRead: (file: URL) => void,
): Promise<Record<string, Field>> {
  const [{ messageOf, readNamed }, { parseField }] = await Promise.all([
    import('../../loading/files.js'),
    import('../../loading/assets/field-file.js'),
  ]);
  const read = async ([name, path]: [string, string]): Promise<[string, Field]> => {
    try {
      return [name, parseField((await readNamed(path, { onRead })).bytes)];
    } catch (cause) {
      throw new Error(`cannot read ${quote(path)}, the field ${quote(name)}: ${messageOf(cause)}`, { cause });
    }
  };
  return Object.fromEntries(await Promise.all(Object.entries(files).map(read)));
}
