import type { Value } from '../../compiler/modules/values/schema.js';
import type { Matrix } from '../../math/matrix.js';
import { tidy } from '../shared/numbers.js';
import type { Fields } from './files/fields.js';
import type { Project, ProjectSettings } from './files/project.js';
import { CLASS } from './files/unity-file.js';
import type { Materials } from './materials/material.js';
import { curveIn } from './modules/min-max-curve.js';
import { Frame } from './scene/frame.js';
import type { Hierarchy, Node } from './scene/hierarchy.js';
import type { SceneObject, Scope } from './scene/scope.js';

/** What the systems of one file share. */
export interface Scene {
  readonly project: Project;
  readonly settings: ProjectSettings;
  readonly materials: Materials;
  readonly root: Scope;
  readonly hierarchy: Hierarchy;
  /** From Unity's world to the effect. */
  readonly toEffect: Matrix;
}

/** How a sub-emitter is started. */
export interface Link {
  readonly parent: System;
  /** Its entry in the parent's `SubModule`. */
  readonly entry: Fields;
  readonly on: 'follow' | 'collision' | 'death';
}

const INHERITED = { color: 1, size: 2, rotation: 4, lifetime: 8, duration: 16 };
const MODES = ['billboard', 'stretched', 'horizontal', 'vertical', 'mesh', 'none'] as const;
const ALIGNMENTS = ['view', 'world', 'local', 'facing', 'velocity'] as const;

/** A particle system that is being made into one emitter. */
export class System {
  readonly fields: Fields;
  readonly main: Fields;
  readonly rendererObject: SceneObject | undefined;
  readonly renderer: Fields;
  readonly isRendered: boolean;
  readonly mode: (typeof MODES)[number];
  readonly alignment: (typeof ALIGNMENTS)[number];
  readonly frame: Frame;
  /** Seconds of its simulation in one of the effect's. */
  readonly speed: number;
  /** Of one cycle, in the effect's seconds. */
  readonly duration: number;
  readonly isLooping: boolean;
  readonly isLocal: boolean;
  readonly children: System[] = [];
  readonly attributes: Record<string, Value> = {};
  /** What its children inherit, as expressions. */
  readonly inheritable = { color: 'parent.color', size: 'parent.size' };
  /** Seconds that it waits for other systems to prewarm. */
  wait = 0;
  usesCycle = false;

  constructor(
    readonly name: string,
    readonly object: SceneObject,
    readonly node: Node,
    readonly scene: Scene,
    readonly link?: Link,
  ) {
    const fields = (this.fields = object.fields(name));
    this.main = fields.child('InitialModule');
    this.rendererObject = object.sibling(CLASS.particleRenderer);
    this.renderer = this.rendererObject?.fields(name) ?? fields.child('Renderer');
    // A script draws a system in a canvas, and switches its renderer off.
    this.isRendered = !!this.rendererObject && (this.renderer.flag('m_Enabled', true) || !!node.rect);
    this.mode = this.isRendered ? this.renderer.choice('m_RenderMode', MODES) : 'none';
    this.alignment = this.renderer.choice('m_RenderAlignment', ALIGNMENTS);
    this.speed = Math.max(1e-3, fields.number('simulationSpeed', fields.number('speed', 1)));
    this.duration = Math.max(0.01, fields.number('lengthInSec', 5) / this.speed);
    this.isLooping = fields.flag('looping', true) && (link?.on ?? 'follow') === 'follow';
    // Before Unity 5.5 this was a flag. Since then it is the simulation space, whose first value is local.
    const isFlag = fields.has('speed') && !fields.has('moveWithCustomTransform');
    this.isLocal = !link && isFlag === (fields.number('moveWithTransform') === 1);
    const scaling = fields.choice(
      'scalingMode',
      ['hierarchy', 'local', 'shape'],
      fields.has('speed') ? 2 : 1,
    );
    const keepsAxes = this.mode === 'mesh' || this.alignment === 'local';
    this.frame = new Frame(node, scaling, scene.toEffect, keepsAxes);
  }

  get isPrewarmed(): boolean {
    return !this.link && this.isLooping && this.fields.flag('prewarm');
  }

  /** The longest that a particle lives, in the effect's seconds. */
  get longestLife(): number {
    return Math.max(0, curveIn(this.main, 'startLifetime', 5).most / this.speed);
  }

  inherits(property: keyof typeof INHERITED): boolean {
    return ((this.link?.entry.number('properties') ?? 0) & INHERITED[property]) !== 0;
  }

  /** What the curves of births run over: the share of its duration that has passed. */
  readonly cycleLife = (): string => {
    this.usesCycle = true;
    return 'cycleLife';
  };

  /** What the curves of a "by speed" module run over. */
  bySpeed(module: Fields, key = 'range'): () => string {
    const range = module.child(key);
    const perUnit = this.speed / this.frame.scale;
    const [from, to] = [range.number('x') * perUnit, range.number('y', 1) * perUnit];
    const speed = from ? `(length(velocity) - ${tidy(from)})` : 'length(velocity)';
    return () => `${speed} / ${tidy(Math.max(to - from, 1e-4))}`;
  }
}
