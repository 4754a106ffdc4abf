import { statSync } from 'node:fs';
import {
  type Backend,
  cpu,
  createWorld,
  type Effect,
  type Instance,
  type World,
  type WorldOptions,
} from '../entries/index.js';
import type { ChoreographyFlags } from './options/choreography.js';
import { reportLosses } from './import/report-losses.js';
import { loadAny, type Loaded, type LoadFlags } from './load-any.js';
import type { Params } from './options/parse.js';
import { presetNames, presetPath } from './presets.js';
import { note, reportWarnings } from './report.js';
import { constantsOf, type Script, scriptOf } from '../bake/choreography/options.js';
import { checkMemory } from '../loading/memory-limit.js';
import { componentsOf } from '../plan/params.js';

/** A world that holds one instance of one effect. */
export interface Stage extends Loaded {
  world: World;
  instance: Instance;
  script: Script | undefined;
}

export interface StageOptions extends LoadFlags, ChoreographyFlags {
  seed: number;
  param?: Params;
  /** How many seconds will be played, where that is known. */
  time?: number;
  /** The name of a back end on the CPU, or any back end. */
  backend: 'cpu' | 'wasm' | 'interpreter' | Backend;
}

const isFile = (path: string) => statSync(path, { throwIfNoEntry: false })?.isFile();

/** The file that an argument means. A bare word is a preset, unless a file here has that name. */
export function effectPath(argument: string): string {
  if (/[./\\]/.test(argument) || isFile(argument)) return argument;
  // After `iskra new campfire`, "campfire" may well be meant as the copy.
  const copy = `${argument}.json`;
  if (!isFile(copy)) return presetPath(argument, 'preset or file');
  if (!presetNames().includes(argument))
    throw new Error(`there is no preset or file "${argument}"; did you mean "${copy}"?`);
  note(`"${argument}" is the preset; for the file here, write "${copy}"`);
  return presetPath(argument);
}

export const backendFor = (choice: StageOptions['backend']): Backend =>
  typeof choice === 'string' ? cpu({ wasm: choice !== 'interpreter' }) : choice;

/** `cpu()` falls back to the interpreter, which is not what `--backend wasm` asks for. */
export function checkBackend({ emitters }: Effect, choice: StageOptions['backend']): void {
  if (choice === 'wasm' && emitters.some(({ backend }) => backend === 'interpreter'))
    throw new Error('WebAssembly with SIMD does not run here; leave out --backend to use the interpreter');
}

export async function loadStage(
  path: string,
  { seed, param, backend, time, ...flags }: StageOptions,
  worldOptions?: WorldOptions,
): Promise<Stage> {
  const world = createWorld(backendFor(backend), worldOptions);
  const loaded = await loadAny(world, path, flags);
  checkBackend(loaded.effect, backend);
  const params = constantsOf(param);
  checkMemory({ plan: loaded.effect.plan }, { params, seconds: time });
  const instance = world.spawn(loaded.effect, { seed, params });
  const script = scriptOf({ ...flags, params: param, areFlags: true });
  if (script) {
    const { Path } = await import('../bake/choreography/path.js');
    new Path(loaded.effect.plan, script, params, time ?? 0, time ?? 0).checkMemory();
    (await import('../bake/choreography/apply.js')).applyChoreography(instance, script);
  }
  return { ...loaded, world, instance, script };
}

export async function openStage(argument: string, options: StageOptions): Promise<Stage> {
  const stage = await loadStage(effectPath(argument), options);
  reportLoaded(argument, stage, options.param);
  return stage;
}

/** Prints an effect's warnings, what its import lost, and the params that are out of range. */
export function reportLoaded(argument: string, { effect, imported }: Loaded, params?: Params): void {
  reportWarnings(argument, effect.warnings);
  reportLosses(argument, imported);
  noteClampedParams(effect, params);
}

function noteClampedParams(effect: Effect, params: Params = {}): void {
  for (const [name, value] of Object.entries(constantsOf(params))) {
    for (const [key, outwards] of [
      ['min', -1],
      ['max', 1],
    ] as const) {
      const limit = effect.params[name][key];
      const bounds = limit === undefined ? undefined : componentsOf(limit);
      const isBeyond =
        bounds && componentsOf(value)?.some((x, i) => outwards * (x - (bounds[i] ?? bounds[0])) > 0);
      if (isBeyond) note(`--param ${name} is held to its ${key}, ${limit}`);
    }
  }
}
