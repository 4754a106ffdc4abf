import { figure } from '../../../messages/wording.js';
import type { Conversion } from '../../conversion.js';
import { Fields } from '../files/fields.js';
import { modify } from './modifications.js';
import type { Prefab } from './prefabs.js';
import { CLASS, type Document } from '../files/unity-file.js';
import type { Tree } from '../files/yaml.js';

/** Nested prefabs multiply, so a small file can hold any number of colliders or wind zones. */
const MOST_OBJECTS = 100_000;

/** A reference that a modification brought in points into the file that holds the modification. */
const foreignScopes = new WeakMap<object, Scope>();

/** A game object or a component, as one instance of its file has it. */
export class SceneObject {
  isRemoved = false;
  readonly modifications: [path: string, value: unknown][] = [];
  private tree?: Tree;

  constructor(
    readonly document: Document,
    readonly scope: Scope,
  ) {}

  /** `name` starts the keys of its losses and errors. */
  fields(name = ''): Fields {
    const { prefab, conversion } = this.scope;
    if (!this.tree) {
      this.tree = prefab.file.parse(this.document);
      for (const [path, value] of this.modifications) modify(this.tree, path, value, conversion);
    }
    return new Fields(this.tree, name, {
      lose: conversion.lose,
      refuse: (key, message) =>
        this.scope.owner
          ? prefab.file.fail(`${key}: ${message}`, this.document.offset)
          : conversion.refuse(key, message, this.document.offset),
    });
  }

  /** The object that a reference among its fields points to, if that is in the scene. */
  follow(pointer: Fields): SceneObject | undefined {
    const reference = pointer.reference();
    if (!reference || reference.guid) return undefined;
    return (foreignScopes.get(pointer.tree) ?? this.scope).get(reference.id);
  }

  get gameObject(): SceneObject | undefined {
    return this.follow(this.fields().child('m_GameObject'));
  }

  /** Another component of its game object. Either may have been added to an instance of a prefab. */
  sibling(...classIds: number[]): SceneObject | undefined {
    const { gameObject } = this;
    if (!gameObject) return undefined;
    const among = (scope: Scope, id = ''): SceneObject | undefined => {
      const found = scope.prefab.file.componentsOf(id).find(({ classId }) => classIds.includes(classId));
      return found && scope.get(found.id);
    };
    const found =
      among(this.scope, this.fields().reference('m_GameObject')?.id) ??
      among(gameObject.scope, gameObject.document.id);
    return found?.isRemoved ? undefined : found;
  }
}

/** The objects of the imported file, or of one instance of a prefab in it. They are parsed as they are asked for. */
export class Scope {
  private readonly objects = new Map<string, SceneObject | undefined>();
  private readonly instances = new Map<Document, Scope>();

  constructor(
    readonly prefab: Prefab,
    readonly conversion: Conversion,
    /** The `PrefabInstance` that this is. */
    readonly owner?: SceneObject,
  ) {}

  get(id: string): SceneObject | undefined {
    if (!this.objects.has(id)) {
      this.objects.set(id, undefined);
      this.objects.set(id, this.find(id));
    }
    return this.objects.get(id);
  }

  /** With those of its instances. */
  all(classId: number): SceneObject[] {
    if (this.prefab.count(classId) > MOST_OBJECTS)
      this.conversion.refuse(
        '',
        `more than ${figure(MOST_OBJECTS)} objects of a kind act on its particles; import its prefabs one by one`,
      );
    const own = this.prefab.file.all(classId).flatMap(({ id }) => this.get(id) ?? []);
    const nested = [...this.prefab.sources].flatMap(([instance, source]) =>
      source?.count(classId) ? this.instance(instance, source).all(classId) : [],
    );
    return [...own, ...nested].filter(({ isRemoved }) => !isRemoved);
  }

  private find(id: string): SceneObject | undefined {
    const { file, sources } = this.prefab;
    const document = file.documents.get(id);
    if (!document) return this.owner && this.findNested(BigInt(id));
    const object = new SceneObject(document, this);
    if (!document.isStripped) return object;
    const fields = object.fields();
    const instanceId = (fields.reference('m_PrefabInstance') ?? fields.reference('m_PrefabInternal'))?.id;
    const original =
      fields.reference('m_CorrespondingSourceObject') ?? fields.reference('m_PrefabParentObject');
    const instance = file.documents.get(instanceId ?? '');
    if (instance?.classId !== CLASS.prefabInstance || instance.isStripped) return undefined;
    const source = sources.get(instance);
    // The instance itself stands for all the objects of a model, which is not read.
    if (!source) return this.get(instance.id);
    return original && this.instance(instance, source).get(original.id);
  }

  /** An object of a nested prefab has the exclusive or of its own ID and its instance's. */
  private findNested(id: bigint): SceneObject | undefined {
    for (const [instance, source] of this.prefab.sources) {
      const inner = source && innerId(source, id ^ BigInt(instance.id));
      if (source && inner) return this.instance(instance, source).get(inner);
    }
    return undefined;
  }

  private instance(document: Document, source: Prefab): Scope {
    let scope = this.instances.get(document);
    if (scope) return scope;
    const owner = new SceneObject(document, this);
    scope = new Scope(source, this.conversion, owner);
    this.instances.set(document, scope);
    const changes = owner.fields().child('m_Modification');
    const isSize = (change: Fields): number => Number(change.text('propertyPath').endsWith('.Array.size'));
    const depth = (change: Fields): number => change.text('propertyPath').split('.Array.').length;
    // A list gets its size before its entries.
    const ordered = changes
      .list('m_Modifications')
      .sort((a, b) => depth(a) - depth(b) || isSize(b) - isSize(a));
    for (const change of ordered) {
      const target = change.reference('target');
      const { tree: pointer } = change.child('objectReference');
      foreignScopes.set(pointer, this);
      const value = change.text('value') || pointer;
      if (target) scope.get(target.id)?.modifications.push([change.text('propertyPath'), value]);
    }
    for (const pointer of [...changes.list('m_RemovedComponents'), ...changes.list('m_RemovedGameObjects')]) {
      const removed = scope.get(pointer.reference()?.id ?? '0');
      if (removed) removed.isRemoved = true;
    }
    return scope;
  }
}

/** Bounds the search in prefabs that nest each other many times over. */
const MOST_SEARCHED = 10_000;

/** The ID under which a prefab has the object with these low 63 bits, at any depth. */
function innerId(prefab: Prefab, bits: bigint, budget = { left: MOST_SEARCHED }): string | undefined {
  const id = BigInt.asUintN(63, bits);
  const own = [id, id - 2n ** 63n].map(String).find((each) => prefab.file.documents.has(each));
  if (own) return own;
  for (const [instance, source] of prefab.sources) {
    if (budget.left-- <= 0) break;
    if (source && innerId(source, id ^ BigInt(instance.id), budget)) return String(id);
  }
  return undefined;
}
