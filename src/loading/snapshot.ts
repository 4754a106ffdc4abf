// Loading takes time, and the caller may change its objects meanwhile. So each entry copies them at the call.
import { MAX_FILE_DEPTH, MAX_FILE_VALUES } from '../plan/limits.js';
import type { TextSource } from '../plan/texts.js';
import { BUILTIN_TEXTURES } from '../images/builtin-names.js';
import type { LoadOptions, TextureSource } from '../runtime/load-options.js';
import type { Pixels } from '../render/batches.js';
import type { EffectSource } from '../runtime/world.js';
import { copyImage, isBrowserImage } from './assets/browser-image.js';

type Textures = NonNullable<LoadOptions['textures']>;

/** Not `slice` of the array itself, which for Node's Buffer shares the bytes. */
const copyBytes = <Bytes>(bytes: Bytes): Bytes => Uint8Array.prototype.slice.call(bytes) as Bytes;

/** A deep copy that keeps every mistake, even a cycle, for the checks to name. It adds each string to `strings`. */
export function copyData<Data>(data: Data, strings?: Set<string>): Data {
  const copies = new Map<object, object>();
  const copy = (value: unknown, depth: number): unknown => {
    if (typeof value === 'string') strings?.add(value);
    if (typeof value !== 'object' || !value || depth > MAX_FILE_DEPTH + 1) return value;
    if (value instanceof URL) return new URL(value);
    if (ArrayBuffer.isView(value)) return value instanceof DataView ? value : copyBytes(value);
    if (!/Object|Array|Module/.test(Object.prototype.toString.call(value).slice(8))) return value;
    // It will be refused, and a list of holes can be of any length.
    if (depth && (value as unknown[]).length > MAX_FILE_VALUES) return value;
    if (copies.has(value)) return copies.get(value);
    // Spreading keeps a key called `__proto__` as a key.
    const result = (Array.isArray(value) ? value.slice() : { ...value }) as Record<string, unknown>;
    copies.set(value, result);
    // A plan has long lists, whose keys are slow to ask for.
    for (const key of Array.isArray(value) ? value.keys() : Object.keys(result))
      result[key] = copy(result[key], depth + 1);
    return result;
  };
  return copy(data, 0) as Data;
}

function copyTexture(texture: TextureSource): TextureSource {
  if (isBrowserImage(texture)) return copyImage(texture);
  const { width, height, data, premultiplied, text } = (texture ?? {}) as Pixels & TextSource;
  return data?.length
    ? {
        ...(texture as Pixels),
        width,
        height,
        data: copyData(data),
        ...(premultiplied && { premultiplied: copyData(premultiplied) }),
      }
    : text
      ? { ...(texture as TextSource) }
      : texture;
}

/** Copies the textures of these names. With no names it copies all, but one that a getter makes only once it is read. */
function copyTextures(textures: Textures, names?: Set<string>): Textures {
  const properties = Object.getOwnPropertyDescriptors(textures);
  for (const [name, property] of Object.entries(properties)) {
    if (names && !names.has(name)) continue;
    const get = (): TextureSource => copyTexture(textures[name]);
    try {
      properties[name] = { enumerable: true, ...(!names && property.get ? { get } : { value: get() }) };
    } catch {
      // It throws again when it is loaded, where the mistake gets its place in the effect.
    }
  }
  return Object.defineProperties({}, properties);
}

/** The effect and the options as they are now. Of the options, `data` names those to copy in depth. */
export function snapshot<Options extends LoadOptions>(
  source: EffectSource,
  options: Options,
  data: readonly (keyof Options)[] = [],
): [EffectSource, Options] {
  const names =
    typeof source === 'string' || source instanceof URL ? undefined : new Set<string>(BUILTIN_TEXTURES);
  // The compiler refuses a loaded effect or an instance, of which a copy would be one of its whole world.
  const effect = (source as { dispose?: unknown } | undefined)?.dispose ? source : copyData(source, names);
  const copy = { ...options };
  for (const key of ['baseUrl', 'root', 'meshes', 'fields', ...data] as (keyof Options)[])
    copy[key] = copyData(copy[key]);
  copy.textures &&= copyTextures(copy.textures, names);
  return [effect, copy];
}
