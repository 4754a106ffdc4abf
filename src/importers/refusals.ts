// Relatives of the formats that are imported. Each gets a message that says what it is and what to do.
import { latin1 } from '../images/bytes.js';
import { isLfsPointer, LFS_POINTER } from './project/lfs.js';

export const BINARY_UNITY =
  'in Unity, set Edit > Project Settings > Editor > Asset Serialization to Force Text, and save it again';

const VFX_GRAPH = "which is not imported; only effects made with Unity's Particle System are";

/** A serialised file has big-endian sizes, and then the version of the editor that wrote it. */
export function isBinaryUnity(bytes: Uint8Array, name = ''): boolean {
  const start = latin1(bytes, 0, 128);
  return start.startsWith('\0\0') && (/\d\.\d+\.\d+[abfpx]\d/.test(start) || /\.(prefab|unity)$/i.test(name));
}

export function refusalOfBytes(bytes: Uint8Array, name?: string): string | undefined {
  const start = latin1(bytes, 0, 8);
  if (isLfsPointer(bytes)) return `this is ${LFS_POINTER}`;
  if (/^RS[RC]C/.test(start))
    return 'this is a binary Godot scene or resource (.scn or .res); open the scene in Godot, and save it as text, a .tscn';
  if (start.startsWith('GDPC'))
    return "this is the pack of an exported Godot game; import a .tscn of the game's project";
  if (/^Unity(FS|Web|Raw)\0/.test(start))
    return 'this is a Unity asset bundle; import the .prefab that it was built from';
  if (isBinaryUnity(bytes, name)) return `this is a binary-serialised Unity file; ${BINARY_UNITY}`;
}

export function refusalOfText(text: string): string | undefined {
  const start = text.slice(0, 1024).trimStart();
  if (start.startsWith('fileFormatVersion:'))
    return 'this is a Unity .meta file, which only describes the file beside it; import a .prefab or a .unity scene';
  if (start.startsWith('[gd_resource'))
    return 'this is a Godot resource (.tres), which has no particle node; import the .tscn scene that uses it';
  if (!start.includes('!u!') || text.includes('!u!198 ')) return undefined;
  if (/^VisualEffect(Resource|Asset):|\bVFX(Graph|UI)\b/m.test(text))
    return `this is a Unity VFX Graph, ${VFX_GRAPH}`;
  // An instance of a prefab may bring a Particle System with it.
  if (text.includes('!u!1001 ')) return undefined;
  if (/^VisualEffect:/m.test(text)) return `its effects are made with Unity's VFX Graph, ${VFX_GRAPH}`;
  if (text.includes('!u!21 ') && !text.includes('!u!1 '))
    return 'this is a Unity material (.mat), which has no particles; import the .prefab or the .unity scene that uses it';
}
