import type { Backend } from '../runtime/backend.js';
import { World, type WorldOptions } from '../runtime/world.js';
import { snapshot } from '../loading/snapshot.js';
import { loadEffect } from '../loading/load.js';
import { CULLING } from '../runtime/culling/index.js';

/** A world on a back end, such as `createWorld(cpu())`. */
export function createWorld(backend: Backend, options: WorldOptions = {}): World {
  if (typeof backend?.prepare !== 'function')
    throw new TypeError('createWorld takes a back end, such as cpu()');

  return new World(
    backend,
    options,
    (source, loadOptions, host) => loadEffect(...snapshot(source, loadOptions), host),
    CULLING,
  );
}

export { cpu, type CpuOptions } from '../backends/cpu/index.js';
export { choreograph, type Choreography } from '../runtime/choreography/choreograph.js';
export type { EventType } from '../plan/plan.js';
export type { CellsFile } from '../compiler/schema/cells.js';
export type { EmitterFile } from '../compiler/schema/emitter.js';
export { EffectError, type EffectIssue } from '../messages/errors.js';
export type { EffectFile } from '../compiler/schema/public-types.js';
export type { CompiledEffect } from '../plan/compiled-effect.js';
export type { ParamFile, ParamValue } from '../plan/params.js';
export type { Value } from '../compiler/modules/values/schema.js';
export type { Backend, BackendName } from '../runtime/backend.js';
export type { Bounds } from '../runtime/culling/bounds.js';
export type { CullingCamera } from '../runtime/culling/frustums.js';
export type { CellBatch, IsSolid } from '../runtime/cells.js';
export type { Effect, EmitterInfo } from '../runtime/effect.js';
export type { EmitOptions } from '../runtime/emit.js';
export type { Instance, ParticleEvent } from '../runtime/instance.js';
export type { MeshSource } from '../runtime/load-options.js';
export type { AnyParticle, CellParticle, EmitterReading, Particle, Reading } from '../runtime/reading.js';
export type { SpawnOptions } from '../runtime/spawn.js';
export type { EmitterStats, Stats, WorldStats } from '../runtime/stats.js';
export type { Blend, Pixels, SpriteBatch, View } from '../render/batches.js';
export type { EffectSource, LoadOptions, World, WorldOptions } from '../runtime/world.js';
export type { Field } from '../fields/field.js';
