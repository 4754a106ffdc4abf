import { folded } from '../../messages/wording.js';
import { MAX_SCENE_BYTES } from '../conversion.js';
import { indexBy, groupBy } from '../shared/collections.js';
import { baseName, type NearbyFiles } from '../textures/folder.js';
import { Guids } from './guids.js';
import { isLfsPointer, LFS_POINTER } from './lfs.js';
import { pathFrom, sharedStart, wayTo } from './paths.js';

type Bytes = Uint8Array | undefined;

/** The files of a project. A path starts from its root, as `Assets/Fire.mat` does, and never holds `..`. */
export interface ProjectFiles {
  /** That of the file to import. */
  readonly path: string;
  /** `undefined` where there is no such file. */
  readFile(path: string): Bytes | Promise<Bytes>;
  /** Every path that `readFile` has. It is called once at most, and only on need. */
  listFiles(): readonly string[] | Promise<readonly string[]>;
  /** @internal The start of a file that is only looked at, and does not go into the effect. */
  readHead?(path: string): Bytes | Promise<Bytes>;
  /** @internal Ends "the texture … " for one that is not found. */
  readonly absence?: string;
}

/** Without a project, the files beside the source are all that there is. */
function projectOf(nearby: NearbyFiles): ProjectFiles {
  return {
    path: 'source',
    absence: 'is not beside the file',
    listFiles: () => nearby.listFiles?.() ?? [],
    async readFile(path) {
      // The program expects no other folder than `images/`, unless it lists one.
      if (!/^(images\/)?[^/]+$/.test(path) && !(await nearby.listFiles?.())?.includes(path)) return undefined;
      const bytes = await nearby.readFile?.(path);
      if (bytes) nearby.onUse?.(path);
      return bytes;
    },
  };
}

/** Reads a project by paths that start from the source's folder. */
export class Project {
  private readonly files: ProjectFiles;
  private readonly folder: readonly string[];
  private listing?: Promise<readonly string[]>;
  private ways?: Promise<readonly string[]>;
  private byFoldedPath?: Map<string, string>;
  private byName?: Map<string, string[]>;
  private guids?: Promise<Guids>;

  constructor(options: NearbyFiles & { project?: ProjectFiles }) {
    this.files = options.project ?? projectOf(options);
    const path = pathFrom([], String(this.files.path).replaceAll(':', '\uf03a'));
    if (!path)
      throw new TypeError('the "path" of a project leads from its root to the file, and not out of it');
    this.folder = path.replaceAll('\uf03a', ':').split('/').slice(0, -1);
  }

  get absence(): string {
    return this.files.absence ?? 'is not in the project';
  }

  async read(way: string): Promise<Bytes> {
    const path = pathFrom(this.folder, way);
    if (!path) return undefined;
    const bytes = await this.readPath(path);
    if (bytes) return bytes;
    // Projects come from systems that ignore letter case.
    const listed = (this.byFoldedPath ??= indexBy(await this.paths(), folded)).get(folded(path));
    return listed && listed !== path ? this.readPath(listed) : undefined;
  }

  /** A file of the same name elsewhere: the one whose folders are most alike, and then the nearest. */
  async readNamesake(way: string): Promise<Bytes> {
    this.byName ??= groupBy(await this.paths(), (path) => folded(baseName(path)));
    const tail = (path: string): string[] => folded(path).split(/[/\\]/).reverse();
    const likeness = (path: string): number => sharedStart(tail(way), tail(path));
    const [best] = this.nearestFirst(this.byName.get(folded(baseName(way))) ?? []).sort(
      (a, b) => likeness(b) - likeness(a),
    );
    return best ? this.readPath(best) : undefined;
  }

  list(): Promise<readonly string[]> {
    return (this.ways ??= this.paths().then((paths) => paths.map((path) => wayTo(this.folder, path))));
  }

  /** See `Conversion.projectFolder`. */
  async findFolder(): Promise<string> {
    const { folder } = this;
    for (let depth = folder.length; depth > 0; depth--) {
      const mark = [...folder.slice(0, depth), 'project.godot'].join('/');
      if (folder[depth] === 'Assets' || (await this.readHead(mark).catch(() => undefined)))
        return '../'.repeat(folder.length - depth);
    }
    return '../'.repeat(folder.length);
  }

  async byGuid(guid: string): Promise<string | undefined> {
    this.guids ??= this.paths().then((paths) => {
      const metas = paths.filter((path) => /\.meta$/i.test(path));
      return new Guids(this.nearestFirst(metas), (path) => this.readHead(path));
    });
    const path = await (await this.guids).find(guid);
    return path && wayTo(this.folder, path);
  }

  private paths(): Promise<readonly string[]> {
    return (this.listing ??= Promise.resolve(this.files.listFiles()));
  }

  private nearestFirst(paths: readonly string[]): string[] {
    return paths
      .map((path) => ({ path, shared: sharedStart(this.folder, path.split('/')) }))
      .sort((a, b) => b.shared - a.shared)
      .map(({ path }) => path);
  }

  private async readHead(path: string): Promise<Bytes> {
    return this.files.readHead ? this.files.readHead(path) : this.files.readFile(path);
  }

  private async readPath(path: string): Promise<Bytes> {
    const bytes = await this.files.readFile(path);
    if (bytes && isLfsPointer(bytes)) throw new Error(`it is ${LFS_POINTER}`);
    if (bytes && bytes.length > MAX_SCENE_BYTES)
      throw new Error(`it is over ${MAX_SCENE_BYTES / 2 ** 20} MB`);
    return bytes;
  }
}
