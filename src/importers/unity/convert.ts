import type { EffectFile } from '../../compiler/schema/effect.js';
import { compose, multiply } from '../../math/matrix.js';
import { FILE_VERSION, MAX_EMITTERS } from '../../plan/limits.js';
import type { Conversion } from '../conversion.js';
import { MAX_PREWARM } from '../shared/limits.js';
import { type Converted, emitterOf } from './emitter.js';
import { type Placed, systemsOf, TOO_MANY } from './families.js';
import { Project } from './files/project.js';
import { CLASS, UnityFile } from './files/unity-file.js';
import { Materials } from './materials/material.js';
import { canEmit } from './modules/emission.js';
import { MIRROR } from './scene/frame.js';
import { groupsOf } from './scene/groups.js';
import { Hierarchy } from './scene/hierarchy.js';
import { type Prefab, readPrefabs } from './scene/prefabs.js';
import { Scope } from './scene/scope.js';
import type { System } from './system.js';

/** Nested prefabs multiply, so a small file can hold any number. */
const MOST_SYSTEMS = 20_000;

function refuseEmpty({ count }: Prefab, absent: readonly string[], conversion: Conversion): never {
  if (count(CLASS.visualEffect) > 0)
    conversion.refuse(
      '',
      'its effects are VFX Graphs, which Iskra does not import; only a Particle System can be',
    );
  const advice =
    absent.length > 0
      ? `, but a prefab in it cannot be read (${absent[0]}); import it from within its project`
      : '; open the prefab or the scene that has one';
  conversion.refuse('', `this Unity file has no Particle System${advice}`);
}

/** A game object lists its components, so one that is missing shows that the file has lost its end. */
function checkWhole(file: UnityFile, { object }: Placed): void {
  const { gameObject } = object;
  if (gameObject?.scope.prefab.file !== file) return;
  for (const entry of gameObject.fields().list('m_Component')) {
    const id = entry.reference(Object.keys(entry.tree)[0])?.id;
    if (id && !file.documents.has(id))
      file.fail(`the file is cut short: it lacks the component ${id}`, gameObject.document.offset);
  }
}

/** An effect is prewarmed as a whole, so the systems that need less wait. */
function prewarm(systems: readonly System[]): number {
  const needOf = (system: System): number =>
    system.isPrewarmed ? Math.min(system.duration, MAX_PREWARM) : 0;
  const longest = Math.max(...systems.map(needOf));
  for (const system of systems) if (!system.link) system.wait = longest - needOf(system);
  return longest;
}

async function emittersOf(systems: readonly System[]): Promise<Converted[]> {
  const isOn = (system: System): boolean => !!system.fields.module('EmissionModule') && canEmit(system);
  // Where nothing emits as it is saved, a script switches the emission on.
  const isScripted = !systems.some((system) => !system.link && isOn(system));
  const converted: Converted[] = [];
  for (const system of systems) {
    const isSeen = system.mode !== 'none' && !!system.renderer.list('m_Materials').at(0)?.reference();
    const emits = isOn(system) || (isScripted && isSeen && canEmit(system));
    // A system that only holds others is left out.
    if (emits || isSeen || system.children.length > 0 || systems.length === 1)
      converted.push(await emitterOf(system, emits));
  }
  if (converted.length === 0) converted.push(await emitterOf(systems[0], false));
  return converted.sort((a, b) => a.order.map((rank, i) => rank - b.order[i]).find(Boolean) ?? 0);
}

export async function convert(text: string, conversion: Conversion): Promise<EffectFile> {
  const file = new UnityFile(text, (message, offset) => conversion.refuse('', message, offset));
  const project = new Project(conversion);
  const absent: string[] = [];
  const prefab = await readPrefabs(file, project, absent);
  if (prefab.count(CLASS.particleSystem) > MOST_SYSTEMS)
    conversion.refuse('', `it has more than ${MOST_SYSTEMS} particle systems; import its prefabs one by one`);
  const [root, hierarchy] = [new Scope(prefab, conversion), new Hierarchy()];
  const all = root
    .all(CLASS.particleSystem)
    .map((object) => ({ object, node: hierarchy.nodeOf(object) }))
    .filter(({ node }) => !node.isRemoved);
  if (all.length === 0) refuseEmpty(prefab, absent, conversion);
  for (const placed of all) checkWhole(file, placed);
  if (absent.length > 0) {
    const others = absent.length > 1 ? `, and ${absent.length - 1} more cannot be read` : '';
    conversion.lose('m_SourcePrefab', 'dropped', `${absent[0]}${others}; any systems in there are missing`);
  }
  if (prefab.count(CLASS.visualEffect) > 0)
    conversion.lose('VisualEffect', 'dropped', 'a VFX Graph is not imported');

  const groups = groupsOf(all, file.all(CLASS.renderSettings).length > 0);
  const chosen = conversion.choose([...groups.keys()]).map((name) => groups.get(name)!);
  const members = chosen.flatMap((group) => group.members);
  if (members.length > 2 * MAX_EMITTERS) conversion.refuse('', TOO_MANY);
  const origin = chosen.length === 1 && groups.size > 1 ? chosen[0].root.matrix.slice(12, 15) : [0, 0, 0];
  const toEffect = multiply(MIRROR, compose(origin.map((x) => -x)));

  const settings = await project.settings();
  const materials = new Materials(project, settings);
  const systems = systemsOf(members, { project, settings, materials, root, hierarchy, toEffect });
  const seconds = prewarm(systems);
  const emitters = (await emittersOf(systems)).map(({ emitter }) => emitter);
  return { version: FILE_VERSION, prewarm: seconds || undefined, emitters };
}
