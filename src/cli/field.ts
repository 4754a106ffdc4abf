import { closeSync, openSync, readSync } from 'node:fs';
import { basename } from 'node:path';
import { bakeDistanceField, type DistanceFieldOptions } from '../fields/baking/distance-field.js';
import { bakeHeightfield, type HeightfieldOptions } from '../fields/baking/heightfield.js';
import { TriangleList, type Triangles } from '../fields/baking/triangles.js';
import { encodeField, isFieldFile } from '../fields/field-file.js';
import type { Field } from '../fields/field.js';
import { messageOf, readNamed, readResource } from '../loading/files.js';
import { readMeshFile } from '../loading/assets/mesh-file.js';
import { transformPoint, determinant } from '../math/matrix.js';
import { pointAt } from '../math/vector.js';
import type { Part } from '../meshes/part.js';
import { printable } from '../messages/wording.js';
import type { AccessFlags } from './options/access.js';
import { showProgress } from './progress.js';
import { note } from './report.js';
import { checkDestination } from './write/destination.js';
import { writeOutput } from './write/output.js';

export interface FieldFlags extends AccessFlags, DistanceFieldOptions, HeightfieldOptions {
  output: string;
  heightfield?: boolean;
  force?: boolean;
}

const PROGRESS_STEPS = 1000;

function trianglesOf(parts: readonly Part[]): Triangles {
  const indicesOf = ({ indices, positions }: Part): ArrayLike<number> =>
    indices ?? new Uint32Array(positions.length / 3).map((_, i) => i);
  const list = new TriangleList(parts.reduce((sum, part) => sum + Math.floor(indicesOf(part).length / 3), 0));
  for (const part of parts) {
    const indices = indicesOf(part);
    const points = Float32Array.from(part.positions);
    for (let vertex = 0; part.matrixAt && 3 * vertex + 2 < points.length; vertex++)
      points.set(transformPoint(part.matrixAt(vertex), pointAt(points, vertex)), 3 * vertex);
    list.add('a mesh', points, indices, !!part.matrixAt && determinant(part.matrixAt(indices[0])) < 0);
  }
  return list.triangles;
}

/** It adds each file that it reads to `inputs`. */
async function readModel(
  path: string,
  { root, allowNetwork }: AccessFlags,
  inputs: URL[],
): Promise<Triangles> {
  const access = { root, allowNetwork, onRead: (file: URL) => inputs.push(file) };
  try {
    const { bytes, url } = await readNamed(path, access);
    const key = `geometry:${basename(path).replaceAll(':', '')}`;
    const readTexture = async (file: string, name: string): Promise<Uint8Array> =>
      name === key ? bytes : readResource(file, { ...access, effectUrl: url });
    return trianglesOf(await readMeshFile(key, { readTexture }, (warning) => note(`${path}: ${warning}`)));
  } catch (error) {
    throw new Error(`cannot make a field from ${path}: ${messageOf(error)}`, { cause: error });
  }
}

function holdsField(path: string): boolean {
  const [file, start] = [openSync(path, 'r'), new Uint8Array(16)];
  try {
    // A shell leaves an empty file where it sends the output.
    return readSync(file, start) === 0 || isFieldFile(start);
  } finally {
    closeSync(file);
  }
}

function describe({ size, min, max }: Field, { output, heightfield }: FieldFlags): string {
  const point = (corner: readonly number[]): string => `(${corner.map((x) => +x.toPrecision(4)).join(', ')})`;
  const collider = `{ "type": "${heightfield ? 'heightfield' : 'sdf'}", "field": ${JSON.stringify(basename(output))} }`;
  return [
    `Wrote ${output}: ${size.join(' × ')} samples, from ${point(min)} to ${point(max)}`,
    'An emitter in an effect beside it collides with it by:',
    `  "colliders": [${collider}]`,
  ]
    .map(printable)
    .join('\n');
}

export async function field(model: string, flags: FieldFlags): Promise<void> {
  const { output, force, heightfield } = flags;
  const inputs: URL[] = [];
  const triangles = await readModel(model, flags, inputs);
  const objection = (path: string): string | undefined =>
    force || holdsField(path) ? undefined : 'it exists, and is not a field; add --force to replace it';
  const { isStream } = checkDestination(output, { inputs, objection });

  let done = 0;
  const onProgress = (share: number): void => void (done = Math.floor(share * PROGRESS_STEPS));
  const hideProgress = showProgress(PROGRESS_STEPS, () => done);
  const bake = heightfield ? bakeHeightfield : bakeDistanceField;
  const baked = await bake(triangles, { ...flags, onProgress }).finally(hideProgress);
  await writeOutput(output, encodeField(baked), { inputs, objection });
  if (!isStream && output !== '/dev/stdout') console.log(describe(baked, flags));
}
