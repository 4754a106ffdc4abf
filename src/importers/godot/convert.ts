import type { EffectFile } from '../../compiler/schema/effect.js';
import type { EmitterFile } from '../../compiler/schema/emitter.js';
import { compose, type Matrix } from '../../math/matrix.js';
import { figure } from '../../messages/wording.js';
import { FILE_VERSION, MAX_EMITTERS } from '../../plan/limits.js';
import type { Conversion } from '../conversion.js';
import { Names } from '../shared/names.js';
import { emitterOf } from './emitter.js';
import { looksOf } from './look/look.js';
import { Textures } from './look/textures.js';
import { loseAnimations } from './scene/animations.js';
import { groupsOf, parentsOf } from './scene/groups.js';
import { type Placed, placeNodes, SYSTEM } from './scene/place.js';
import { Project } from './scene/project.js';
import { SceneBuilder } from './scene/tree.js';
import { childBirths, ownBirths, prewarmOf } from './spawn.js';
import { isNode2D, readSystem, type System } from './system.js';
import { fieldOf, readDocument } from './text/document.js';
import { SyntaxFault } from './text/variant.js';

/** As for Godot's `Sprite3D`. */
const METRES_PER_PIXEL = 0.01;

async function readNodes(text: string, project: Project): Promise<Placed[]> {
  try {
    const document = readDocument(text);
    const name = (document.nodes[0] && fieldOf(document.nodes[0], 'name')) ?? '';
    return placeNodes(await new SceneBuilder(project).build(document), name, project);
  } catch (error) {
    if (!(error instanceof SyntaxFault)) throw error;
    return project.conversion.refuse('', error.message, error.offset);
  }
}

/** From the scene, with y up, to the effect. `origin` is the node that goes there. */
function toEffectOf(system: Placed, isMixed: boolean, origin?: Placed): Matrix {
  const is2D = isNode2D(system);
  const scale = is2D && isMixed ? METRES_PER_PIXEL : 1;
  if (scale !== 1)
    system.item.lose(
      '',
      'approximated',
      'the scene also has 3D particles, so 100 pixels are a metre in the xy plane',
    );
  const [x, y, z] = (is2D ? origin?.matrix2D : origin?.matrix3D)?.slice(12) ?? [0, 0, 0];
  return compose([-x * scale, (is2D ? y : -y) * scale, -z], undefined, [scale, scale, scale]);
}

/** The systems of the effects that the user wants, and the parent of each sub-emitter. */
async function chooseSystems(
  nodes: Placed[],
  conversion: Conversion,
): Promise<Map<System, System | undefined>> {
  const all = nodes.filter(({ item }) => SYSTEM.test(item.type));
  if (all.length === 0)
    conversion.refuse(
      '',
      'this Godot scene has no particles; import one with a GPUParticles or a CPUParticles node',
    );
  const parents = parentsOf(all);
  const groups = groupsOf(all, parents);
  const chosen = conversion.choose([...groups.keys()]).map((name) => groups.get(name)!);
  const wanted = new Set(chosen.flatMap((group) => group.systems));
  if (wanted.size > MAX_EMITTERS) {
    const count = `${figure(wanted.size)} particle systems, and an effect may have ${MAX_EMITTERS}`;
    conversion.refuse(
      '',
      `the scene has ${count}; pick some with --effect, or import the scenes that it instances`,
    );
  }
  await loseAnimations(nodes, [...wanted]);
  const isMixed = new Set([...wanted].map(isNode2D)).size > 1;
  const systems = new Map<Placed | undefined, System>();
  for (const placed of all.filter((each) => wanted.has(each))) {
    const system = await readSystem(
      placed,
      toEffectOf(placed, isMixed, chosen.length === 1 ? chosen[0].top : undefined),
    );
    if (system) systems.set(placed, system);
  }
  if (systems.size === 0)
    conversion.refuse('', 'no particle node of this scene has a process material, so it has no particles');
  return new Map([...systems.values()].map((system) => [system, systems.get(parents.get(system.placed))]));
}

export async function convert(text: string, conversion: Conversion): Promise<EffectFile> {
  const nodes = await readNodes(text, new Project(conversion));
  const parents = await chooseSystems(nodes, conversion);
  const systems = [...parents.keys()];
  const prewarm = Math.max(0, ...systems.filter((system) => !parents.get(system)).map(prewarmOf));
  const [names, textures] = [new Names(), new Textures(conversion)];
  const made = new Map<System, { emitter: EmitterFile; layer: number }>();
  for (const [system, parent] of parents) {
    const looks = await looksOf(system, textures);
    const emitter = {
      name: names.unique(nameOf(system.placed)),
      ...(await emitterOf(system, looks, nodes, parent)),
    };
    made.set(system, {
      emitter,
      layer: system.is2D ? system.placed.zIndex : (looks[0]?.surface.priority ?? 0),
    });
  }
  // 2D is drawn over 3D.
  systems.sort((a, b) => Number(a.is2D) - Number(b.is2D) || made.get(a)!.layer - made.get(b)!.layer);
  const emitters = systems.map((system) => {
    const [{ name, ...rest }, parent] = [made.get(system)!.emitter, parents.get(system)];
    return {
      name,
      ...(parent ? childBirths(system, parent, made.get(parent)!.emitter) : ownBirths(system, prewarm)),
      ...rest,
    };
  });
  return { version: FILE_VERSION, prewarm: prewarm || undefined, emitters };
}

/** A node that is still named after its class says less than its parent. */
const nameOf = ({ name, parent }: Placed): string => (SYSTEM.test(name) && parent ? parent.name : name);
