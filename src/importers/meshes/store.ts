import { quote } from '../../messages/wording.js';
import type { MeshSource } from '../../runtime/load-options.js';
import type { Conversion, MeshRequest } from '../conversion.js';
import type { Project } from '../project/project.js';
import { OutputNames } from '../textures/file-name.js';
import { baseName } from '../textures/folder.js';

export interface Mesh {
  readonly arrays: MeshSource;
  /** The same as a `.glb`. */
  readonly file: Uint8Array;
}

/** Finds the meshes of one effect, and keeps each under a file name of its own. */
export class MeshStore {
  readonly kept = new Map<string, Mesh>();
  private readonly written = new OutputNames();
  private readonly read = new Map<string, Promise<Mesh>>();

  constructor(
    private readonly project: Project,
    private readonly lose: Conversion['lose'],
  ) {}

  async mesh(request: MeshRequest): Promise<string> {
    const { key, path, name = path, matrix, standIn = 'cube' } = request;
    try {
      const id = `${path}\0${matrix}`;
      const making = (path && this.read.get(id)) || this.make(request);
      this.read.set(id, making);
      const mesh = await making;
      const fileName = this.written.add(name || 'mesh', 'glb', mesh.file);
      this.kept.set(fileName, mesh);
      return fileName;
    } catch (error) {
      const subject = name ? `the mesh ${quote(baseName(path ?? name))}` : 'the mesh';
      const reason = `${subject} cannot be read (${(error as Error).message})`;
      this.lose(key, 'approximated', `${reason}; the built-in ${quote(standIn)} takes its place`);
      return standIn;
    }
  }

  private async make(request: MeshRequest): Promise<Mesh> {
    const [{ arraysOf }, { encodeGlb }] = await Promise.all([import('./arrays.js'), import('./glb.js')]);
    const arrays = await arraysOf(request, this.project);
    return { arrays, file: await encodeGlb(arrays) };
  }
}
