import { quote } from '../../../messages/wording.js';
import { type Document, fieldOf, type Section } from '../text/document.js';
import { Call } from '../text/variant.js';
import type { Layer } from './item.js';
import type { Project } from './project.js';

/** All instances of a scene share its nodes, until one of them overrides a node or adds to it. */
export interface SceneNode {
  readonly type: string;
  readonly layers: Layer[];
  readonly children: Map<string, SceneNode>;
  /** The scene that made it, which alone may change it. */
  readonly owner: Document;
}

const MAX_NESTING = 64;
const SCENE_FILE = /(^uid:|\.(tscn|escn|scn|res)$)/i;

const copyFor = (owner: Document, { type, layers, children }: SceneNode): SceneNode => ({
  type,
  layers: [...layers],
  children: new Map(children),
  owner,
});

/** Builds a scene's tree, with the scenes that it instances or inherits. */
export class SceneBuilder {
  private readonly built = new Map<Document, SceneNode>();
  private readonly open = new Set<Document>();

  constructor(private readonly project: Project) {}

  async build(document: Document): Promise<SceneNode> {
    if (this.built.has(document)) return this.built.get(document)!;
    this.open.add(document);
    const blank = (type = ''): SceneNode => ({ type, layers: [], children: new Map(), owner: document });
    let root: SceneNode | undefined;
    for (const section of document.nodes) {
      const name = fieldOf(section, 'name') ?? '';
      const type = fieldOf(section, 'type');
      let parent = root;
      for (const step of (fieldOf(section, 'parent') ?? '.').split('/')) {
        if (!parent || step === '.') continue;
        // The nodes of a model are not known, so a blank one stands for each.
        const child: SceneNode = parent.children.get(step) ?? blank();
        const own = child.owner === document ? child : copyFor(document, child);
        parent.children.set(step, own);
        parent = own;
      }
      let base = type ? undefined : parent?.children.get(name);
      if (section.fields.has('instance')) base = await this.instance(document, section, name);
      const node = !base ? blank(type) : base.owner === document ? base : copyFor(document, base);
      node.layers.push({ document, section });
      if (parent) parent.children.set(name, node);
      else root = node;
    }
    this.open.delete(document);
    this.built.set(document, (root ??= blank()));
    return root;
  }

  private async instance(owner: Document, section: Section, name: string): Promise<SceneNode | undefined> {
    const refuse = (message: string): never => this.project.refuse(owner, name, message, section.offset);
    const reference = section.fields.get('instance');
    const id = reference instanceof Call ? reference.args[0] : null;
    const external = typeof id === 'object' ? undefined : owner.external.get(String(id));
    if (!external) return refuse('the file has no ExtResource for the scene of this node');
    // A model has no particles.
    if (!SCENE_FILE.test(fieldOf(external, 'path') ?? '')) return undefined;
    const file = await this.project.open(owner, external);
    if (!file.document) {
      this.project.conversion.lose(name, 'dropped', `any particles of its scene are left out: ${file.fault}`);
      return undefined;
    }
    if (this.open.has(file.document)) refuse(`the scene ${quote(file.name)} contains itself`);
    if (this.open.size >= MAX_NESTING) refuse(`scenes are nested more than ${MAX_NESTING} deep`);
    return this.build(file.document);
  }
}
