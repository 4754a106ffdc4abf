import { decodeText } from '../../../compiler/text/decode-text.js';
import { Lines } from '../../../compiler/text/lines.js';
import { quote } from '../../../messages/wording.js';
import type { Conversion } from '../../conversion.js';
import { type Document, fieldOf, readDocument, type Section } from '../text/document.js';
import { SyntaxFault } from '../text/variant.js';

/** What an `[ext_resource]` leads to. */
export interface ExternalFile {
  /** As Godot names it. */
  readonly name: string;
  /** For `readAsset`. */
  readonly path: string;
  readonly bytes?: Uint8Array;
  readonly document?: Document;
  /** Why a scene or a resource has no `document`. */
  readonly fault?: string;
}

const TEXT_RESOURCE = /\.(tscn|tres|escn)$/i;
const UID_HOLDER = /\.(tscn|tres|import|uid)$/i;
/** A file has its own uid before any that it refers to. */
const UID_REACH = 600;

const extensionOf = (path: string): string => /\.\w+$/.exec(path)?.[0].toLowerCase() ?? '';
const withoutSidecar = (path: string): string => path.replace(/\.(import|uid)$/i, '');

function normalized(path: string): string {
  const parts: string[] = [];
  for (const part of path.split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part && part !== '.') parts.push(part);
  }
  return parts.join('/');
}

/** The files of a Godot project, each read once and only when it is needed. */
export class Project {
  private readonly files = new Map<string, Promise<ExternalFile>>();
  private readonly linked = new Map<Section, ExternalFile>();
  private readonly uids = new Map<string, Promise<Map<string, string>>>();

  constructor(readonly conversion: Conversion) {}

  /** Refuses the import at a place in any of its files. */
  refuse(
    { path, text }: Pick<Document, 'path' | 'text'>,
    key: string,
    message: string,
    offset: number,
  ): never {
    if (path === undefined) return this.conversion.refuse(key, message, offset);
    const { line } = new Lines(text).placeOf(offset);
    return this.conversion.refuse(key, `in ${quote(path)}, line ${line}: ${message}`);
  }

  /** The file of an `[ext_resource]` that `open` has read. */
  opened(section: Section): ExternalFile | undefined {
    return this.linked.get(section);
  }

  /** Goes by the path, and by the uid where the file has moved. */
  async open(owner: Document, section: Section): Promise<ExternalFile> {
    const name = fieldOf(section, 'path') ?? '';
    const uid = name.startsWith('uid://') ? name : fieldOf(section, 'uid');
    let file = await this.read(name, this.pathOf(name, owner));
    const moved = !file.bytes && uid && (await this.pathsByUid(extensionOf(name))).get(uid);
    if (moved) file = await this.read(name, moved);
    this.linked.set(section, file);
    return file;
  }

  /** A value in `project.godot`, as text. */
  async setting(name: string): Promise<string | undefined> {
    const { bytes } = await this.read('project.godot', this.pathOf('res://project.godot'));
    const lines = bytes ? decodeText(bytes).text.split(/[\r\n]/) : [];
    return lines.find((line) => line.startsWith(`${name}=`))?.slice(name.length + 1);
  }

  private pathOf(name: string, owner?: Document): string {
    if (name.startsWith('res://')) return normalized(this.conversion.projectFolder + name.slice(6));
    return normalized(`${owner?.path === undefined ? '' : `${owner.path}/../`}${name}`);
  }

  private read(name: string, path: string): Promise<ExternalFile> {
    if (!this.files.has(path)) this.files.set(path, this.load(name, path));
    return this.files.get(path)!;
  }

  private async load(name: string, path: string): Promise<ExternalFile> {
    let bytes: Uint8Array | undefined;
    const failed = (cause: string): ExternalFile => ({ name, path, bytes, fault: `${quote(name)} ${cause}` });
    try {
      bytes = await this.conversion.readAsset(path);
    } catch (error) {
      return failed(`cannot be read (${(error as Error).message})`);
    }
    if (!bytes) return failed('is not in the project');
    if (!TEXT_RESOURCE.test(path)) return failed('is not in a text format; save it as a .tres or a .tscn');
    const { text } = decodeText(bytes);
    try {
      return { name, path, bytes, document: readDocument(text, path) };
    } catch (error) {
      if (!(error instanceof SyntaxFault)) throw error;
      return failed(`is damaged at line ${new Lines(text).placeOf(error.offset).line}: ${error.message}`);
    }
  }

  /** Of the files with one extension, or of all. */
  private pathsByUid(extension: string): Promise<Map<string, string>> {
    const scan = async (): Promise<Map<string, string>> => {
      const paths = new Map<string, string>();
      for (const path of await this.conversion.listProject()) {
        if (!UID_HOLDER.test(path) || (extension && extensionOf(withoutSidecar(path)) !== extension))
          continue;
        const bytes = await this.conversion.readAsset(path).catch(() => undefined);
        const start = new TextDecoder().decode(bytes?.subarray(0, UID_REACH));
        const uid = /uid:\/\/\w+/.exec(TEXT_RESOURCE.test(path) ? start.split(']')[0] : start)?.[0];
        if (uid) paths.set(uid, withoutSidecar(path));
      }
      return paths;
    };
    if (!this.uids.has(extension)) this.uids.set(extension, scan());
    return this.uids.get(extension)!;
  }
}
