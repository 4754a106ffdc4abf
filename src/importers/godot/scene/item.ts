import type { Loss } from '../../conversion.js';
import { type Document, fieldOf, propertiesOf, type Section } from '../text/document.js';
import { Call, isFloat, numbersOf, SyntaxFault, type Variant, VariantReader } from '../text/variant.js';
import type { ExternalFile, Project } from './project.js';

/** A section that sets properties. A node of an instanced scene has several, and the last one wins. */
export interface Layer {
  readonly document: Document;
  readonly section: Section;
}

interface Place {
  readonly document: Document;
  readonly offset: number;
}

/** Resources that hold resources, as a mesh does a material and that a texture. It also ends a cycle. */
const MAX_DEPTH = 12;

const LINE_END = /[^\S\r\n]*([;\r\n]|$)/y;

const isReference = (value: Variant | undefined): value is Call =>
  value instanceof Call && (value.name === 'SubResource' || value.name === 'ExtResource');

/** A node or a resource. Godot saves only what differs from a default, so each getter takes that default. */
export class Item {
  private readonly places = new Map<string, Place>();
  private readonly values = new Map<string, Variant>();
  readonly isGodot3: boolean;
  /** The same for each use of one resource. */
  readonly identity: object;

  constructor(
    readonly project: Project,
    readonly type: string,
    /** The way to it, for losses and errors. */
    readonly label: string,
    layers: readonly Layer[],
    /** Where a resource is a file of its own. */
    readonly file?: ExternalFile,
    private readonly depth = 0,
  ) {
    this.isGodot3 = layers[0]?.document.format === 2;
    this.identity = file ?? layers[0]?.section ?? this;
    for (const { document, section } of layers)
      for (const [key, offset] of propertiesOf(document, section)) this.places.set(key, { document, offset });
  }

  get keys(): string[] {
    return [...this.places.keys()];
  }

  lose(key: string, kind: Loss['kind'], reason: string): void {
    this.project.conversion.lose(key ? `${this.label}.${key}` : this.label, kind, reason);
  }

  /** Only what differs from a default is saved, so a key that the importer does not know is a loss. */
  loseUnknown(known: RegExp): void {
    for (const key of this.keys)
      if (
        !known.test(key) &&
        !/^(resource_|metadata\/|__meta__|_sections_unfolded|script$)/.test(key) &&
        this.value(key)
      )
        this.lose(key, 'dropped', 'Iskra does not convert this setting');
  }

  refuse(key: string, message: string, offset?: number): never {
    const place = this.places.get(key)!;
    return this.project.refuse(place.document, `${this.label}.${key}`, message, offset ?? place.offset);
  }

  /** Undefined for a property that is absent or null. */
  value(key: string): Exclude<Variant, null> | undefined {
    const place = this.places.get(key);
    if (place && !this.values.has(key)) this.values.set(key, this.parse(key, place));
    return this.values.get(key) ?? undefined;
  }

  number(key: string, fallback = 0): number {
    const value = this.value(key) ?? fallback;
    return isFloat(value) ? value : this.refuse(key, 'expected a finite number that fits a 32-bit float');
  }

  flag(key: string, fallback = false): boolean {
    const value = this.value(key) ?? fallback;
    const isFlag = typeof value === 'boolean' || typeof value === 'number';
    return isFlag ? Boolean(value) : this.refuse(key, 'expected true or false');
  }

  /** A string, a StringName or a NodePath. */
  text(key: string): string | undefined {
    const value = this.value(key);
    const text = value instanceof Call ? value.args[0] : value;
    return typeof text === 'string' ? text : undefined;
  }

  isVector2(key: string): boolean {
    const value = this.value(key);
    return value instanceof Call && value.name === 'Vector2';
  }

  /** A packed array, flat. */
  numbers(key: string, fallback: readonly number[] = []): readonly number[] {
    const value = this.value(key);
    return value === undefined ? fallback : (numbersOf(value) ?? this.refuse(key, 'expected finite numbers'));
  }

  /** A vector or a colour, as long as its default, which fills what it lacks. */
  vector(key: string, fallback: readonly number[]): number[] {
    const numbers = this.numbers(key, fallback);
    return fallback.map((each, i) => numbers[i] ?? each);
  }

  /** One in another file is there once `link` has run. A picture or a binary file has no properties. */
  resource(key: string, reference: Variant | undefined = this.value(key)): Item | undefined {
    if (!isReference(reference)) return undefined;
    if (this.depth >= MAX_DEPTH) this.refuse(key, 'resources hold one another in a cycle, or too deep');
    const { document } = this.places.get(key)!;
    const section = this.sectionOf(key, reference);
    const file = this.project.opened(section);
    const held = file?.document;
    const type = (held && fieldOf(held.header, 'type')) ?? fieldOf(section, 'type') ?? '';
    const layers = reference.name === 'SubResource' ? [{ document, section }] : [];
    if (held?.resource) layers.push({ document: held, section: held.resource });
    return new Item(this.project, type, `${this.label}.${key}`, layers, file, this.depth + 1);
  }

  /** Reads the files that the properties lead to, so that all else need not wait. */
  async link(keys = this.keys, seen = new Set<Section>()): Promise<void> {
    for (const key of keys) {
      const place = this.places.get(key);
      if (!place || key === 'script' || key.startsWith('metadata/')) continue;
      // A packed array may be huge, and refers to nothing.
      if (place.document.text[place.offset] === 'P') continue;
      for (const reference of referencesIn(this.value(key))) {
        const section = this.sectionOf(key, reference);
        if (seen.has(section)) continue;
        seen.add(section);
        if (reference.name === 'ExtResource') await this.project.open(place.document, section);
        await this.resource(key, reference)!.link(undefined, seen);
      }
    }
  }

  private sectionOf(key: string, { name, args: [id] }: Call): Section {
    const { external, internal } = this.places.get(key)!.document;
    const sections = name === 'SubResource' ? internal : external;
    const section = typeof id === 'object' ? undefined : sections.get(String(id));
    return section ?? this.refuse(key, `the file has no ${name} with this id`);
  }

  private parse(key: string, { document: { text }, offset }: Place): Variant {
    try {
      const reader = new VariantReader(text, offset);
      const value = reader.value();
      LINE_END.lastIndex = reader.at;
      if (LINE_END.test(text)) return value;
      const isComma = reader.peek() === ',';
      const message = isComma
        ? 'a number has a decimal point, not a comma'
        : 'expected the line to end after the value';
      throw new SyntaxFault(message, reader.at);
    } catch (error) {
      if (!(error instanceof SyntaxFault)) throw error;
      return this.refuse(key, error.message, error.offset);
    }
  }
}

function referencesIn(value: Variant | undefined): Call[] {
  if (isReference(value)) return [value];
  if (value instanceof Map) return [...value.values()].flatMap(referencesIn);
  return Array.isArray(value) ? value.flatMap(referencesIn) : [];
}
