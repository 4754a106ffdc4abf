import { type Project, unlessAbsent } from '../files/project.js';
import { CLASS, type Document, type UnityFile } from '../files/unity-file.js';

/** A file, with the prefabs that it has instances of. */
export interface Prefab {
  readonly file: UnityFile;
  /** By the instance's document. A model, or a prefab that could not be read, has none. */
  readonly sources: ReadonlyMap<Document, Prefab | undefined>;
  /** How many objects of a class it has, with those of its instances. */
  count(classId: number): number;
}

/** `m_ParentPrefab` is its name before Unity 2018.3. */
const SOURCE = /m_(?:SourcePrefab|ParentPrefab): *\{[^{}]{0,80}guid: *(\w+)/;
/** The IDs that Unity gives to the transforms of a model, which has no systems to miss. */
const OF_MODEL = /fileID: (?:400\d{3}|-8679921383154817045), guid: \w+,\s+type: 3/;
const DEEPEST = 64;

/** Reads the prefabs that a file nests, and theirs. `absent` gets the reason for each that cannot be read. */
export function readPrefabs(root: UnityFile, project: Project, absent: string[]): Promise<Prefab> {
  const byGuid = new Map<string, Prefab | undefined>();

  async function read(guid: string, depth: number): Promise<Prefab | undefined> {
    const path = await project.pathOf({ id: '', guid }, 'prefab');
    return /\.prefab$/i.test(path) ? link(await project.file(path), depth) : undefined;
  }

  async function link(file: UnityFile, depth: number): Promise<Prefab> {
    if (depth > DEEPEST) file.fail(`prefabs are nested more than ${DEEPEST} deep`, 0);
    const sources = new Map<Document, Prefab | undefined>();
    for (const instance of file.all(CLASS.prefabInstance)) {
      const guid = SOURCE.exec(instance.text)?.[1].toLowerCase();
      if (!guid) continue;
      if (!byGuid.has(guid)) {
        // So a prefab that holds itself ends here.
        byGuid.set(guid, undefined);
        const skip = (why: string): undefined => void (OF_MODEL.test(instance.text) || absent.push(why));
        byGuid.set(guid, await unlessAbsent(() => read(guid, depth + 1), skip));
      }
      sources.set(instance, byGuid.get(guid));
    }
    const counts = new Map<number, number>();
    const count = (classId: number): number => {
      if (!counts.has(classId)) {
        const nested = [...sources.values()].reduce((sum, each) => sum + (each?.count(classId) ?? 0), 0);
        counts.set(classId, file.all(classId).length + nested);
      }
      return counts.get(classId)!;
    };
    return { file, sources, count };
  }

  return link(root, 0);
}
