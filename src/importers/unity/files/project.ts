import { decodeText } from '../../../compiler/text/decode-text.js';
import { Lines } from '../../../compiler/text/lines.js';
import { quote } from '../../../messages/wording.js';
import type { Conversion } from '../../conversion.js';
import { Fields, type Reference } from './fields.js';
import { UnityFile } from './unity-file.js';
import { type Fail, parseTree } from './yaml.js';

/** The GUIDs of the two files that hold Unity's own shaders, materials, textures and meshes. */
export const isBuiltIn = ({ guid }: Reference): boolean => /^0{16}[ef]0{15}$/.test(guid ?? '');

/** An asset that is absent or unreadable. It is a loss, where a fault in the imported file is an error. */
export class AssetError extends Error {}

/** Gives what `read` gives, or what `otherwise` makes of the reason why it could not. */
export async function unlessAbsent<T>(read: () => Promise<T>, otherwise: (why: string) => T): Promise<T> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof AssetError)) throw error;
    return otherwise(error.message);
  }
}

/** The name that a .meta file gives to the file ID of a sprite or a mesh, in the table of its version. */
export function nameOfObject(id: string, settings: Fields): string | undefined {
  const entry = settings
    .list('internalIDToNameTable')
    .find((each) => Object.values(each.child('first').tree).includes(id));
  return entry?.text('second') ?? (settings.child('fileIDToRecycleName').text(id) || undefined);
}

export interface ProjectSettings {
  /** It renders in linear light. */
  readonly isLinear: boolean;
  /** Some level of quality has them. */
  readonly hasSoftParticles: boolean;
}

export const shown = (path: string): string => quote(path.slice(path.lastIndexOf('/') + 1));

function failIn(path: string, text: string): Fail {
  return (message, offset) => {
    throw new AssetError(`${shown(path)}, line ${new Lines(text).placeOf(offset).line}: ${message}`);
  };
}

/** The other files of a Unity project. Each is read once. */
export class Project {
  private readonly files = new Map<string, Promise<UnityFile>>();

  constructor(readonly conversion: Conversion) {}

  async pathOf({ guid = '' }: Reference, noun: string): Promise<string> {
    const path = await this.conversion.assetByGuid(guid);
    if (path === undefined)
      throw new AssetError(
        `no .meta file has the ${noun}'s GUID, ${quote(guid)}: it ${this.conversion.absence}`,
      );
    return path;
  }

  async bytes(path: string): Promise<Uint8Array> {
    let bytes: Uint8Array | undefined;
    try {
      bytes = await this.conversion.readAsset(path);
    } catch (error) {
      throw new AssetError(`${shown(path)} cannot be read (${(error as Error).message})`, { cause: error });
    }
    if (!bytes) throw new AssetError(`${shown(path)} is absent`);
    return bytes;
  }

  async text(path: string): Promise<string> {
    return decodeText(await this.bytes(path)).text;
  }

  file(path: string): Promise<UnityFile> {
    const read = async (): Promise<UnityFile> => {
      const text = await this.text(path);
      const file = new UnityFile(text, failIn(path, text));
      if (file.documents.size > 0) return file;
      throw new AssetError(`${shown(path)} is not Unity's text; set Asset Serialization to Force Text`);
    };
    if (!this.files.has(path)) this.files.set(path, read());
    return this.files.get(path)!;
  }

  /** The object with this ID in an asset, or else its first of this class. */
  async object(path: string, classId: number, id = ''): Promise<Fields> {
    const file = await this.file(path);
    const document = file.documents.get(id) ?? file.all(classId)[0];
    if (document?.classId !== classId) throw new AssetError(`${shown(path)} is another kind of asset`);
    return this.fieldsOf(file.parse(document), path);
  }

  /** The settings in an asset's .meta file. Where it is unreadable, all have their defaults. */
  importSettings(path: string, importer: string): Promise<Fields> {
    const read = async (): Promise<unknown> => {
      const text = await this.text(`${path}.meta`);
      return parseTree(text, 0, failIn(path, text))[importer];
    };
    return unlessAbsent(read, () => ({})).then((tree) => this.fieldsOf(tree, path));
  }

  /** What is not there has Unity's old default. */
  async settings(): Promise<ProjectSettings> {
    const textOf = (name: string): Promise<string> =>
      unlessAbsent(
        () => this.text(`${this.conversion.projectFolder}ProjectSettings/${name}.asset`),
        () => '',
      );
    const quality = await textOf('QualitySettings');
    return {
      isLinear: /^ +m_ActiveColorSpace: 1\b/m.test(await textOf('ProjectSettings')),
      hasSoftParticles: !quality.includes('softParticles: 0') || quality.includes('softParticles: 1'),
    };
  }

  private fieldsOf(tree: unknown, path: string): Fields {
    return new Fields(tree, '', {
      refuse(key, message) {
        throw new AssetError(`${shown(path)}: ${key}: ${message}`);
      },
      lose: (key, kind, reason) =>
        this.conversion.lose(`${path.slice(path.lastIndexOf('/') + 1)}.${key}`, kind, reason),
    });
  }
}
