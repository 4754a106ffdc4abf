import { BUILTIN_TEXTURES, builtinTexture, textureOf, type BuiltinTexture, type DrawFile } from 'iskra/tools';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { oneStep, setValue, valueAt } from '../../document/document.js';
import { drawPathOf } from '../../document/draw-paths.js';
import { heldImages } from '../../files/images.js';
import { TextInput } from '../controls/text-input.js';
import { Row } from './row.js';
import type { Binding } from './binding.js';
import './texture-view.css';

/** The built-ins that are a row of frames. */
const COLUMNS = new Map([
  ['flames', 4],
  ['puffs', 4],
]);
/** A data URI may be megabytes long. */
const LONGEST_SHOWN = 2000;

const isBuiltin = (name: string): name is BuiltinTexture => BUILTIN_TEXTURES.some((other) => other === name);

const reveal = (shelf: HTMLElement | null): void => shelf?.scrollIntoView({ block: 'nearest' });

function Thumbnail({ name }: { name: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!isBuiltin(name) || !canvas.current) return;
    const { width, height, data } = builtinTexture(name);
    Object.assign(canvas.current, { width: width / (COLUMNS.get(name) ?? 1), height });
    canvas.current
      .getContext('2d', { willReadFrequently: true })
      ?.putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
  }, [name]);
  return isBuiltin(name) ? <canvas ref={canvas} /> : <span aria-hidden>…</span>;
}

export function TextureView({ binding }: { binding: Binding }) {
  const { path, name } = binding;
  const [isOpen, setOpen] = useState(false);
  const owner = path.slice(0, -1);
  const draw =
    path[2] === 'draw' && owner.length === drawPathOf(path).length
      ? ((valueAt(owner) ?? {}) as DrawFile)
      : undefined;
  const value =
    (valueAt(path) as string | undefined) ??
    (draw?.type === 'mesh' ? 'its own' : draw && textureOf(draw)) ??
    '';
  const isLong = value.length > LONGEST_SHOWN;

  /** A built-in brings its own grid of frames, or has none. */
  const choose = (texture: string) =>
    oneStep(() => {
      setValue(path, texture);
      if (
        !draw ||
        !isBuiltin(texture) ||
        ['ribbon', 'trail', 'beam', 'links', 'mesh'].includes(draw.type ?? '')
      )
        return;
      const columns = COLUMNS.get(texture);
      if (!columns || !COLUMNS.has(value) || !draw.flipbook)
        setValue([...owner, 'flipbook'], columns && { columns });
    });

  const held = [...heldImages.value].flatMap(([texture, { pixels }]) => (pixels ? texture : []));
  const offered = new Set([...BUILTIN_TEXTURES, ...held]);
  const shelf = isOpen && (
    <div ref={reveal} class="texture-shelf" role="group" aria-label={`${name} choices`}>
      {[...offered].map((texture) => (
        <button
          key={texture}
          type="button"
          title={texture}
          aria-pressed={texture === value}
          onClick={() => choose(texture)}
        >
          <Thumbnail name={texture} />
          <small>{texture}</small>
        </button>
      ))}
    </div>
  );
  return (
    <Row binding={binding} below={shelf}>
      <button
        type="button"
        class="texture-button"
        aria-label={`Choose ${name}`}
        title="Choose a built-in"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <Thumbnail name={value} />
      </button>
      <TextInput
        label={name}
        value={isLong ? '' : value}
        placeholder={isLong ? 'embedded image' : 'name or path'}
        onChange={(text) => setValue(path, text.trim() || undefined)}
      />
    </Row>
  );
}
