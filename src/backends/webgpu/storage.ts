// Storage buffers. In compatibility mode a vertex shader may have none, and reads a copy of each in a texture.
import { TEXELS_PER_ROW } from '../../codegen/wgsl.js';
import { figure } from '../../messages/wording.js';
import { allocated, checked } from './faults.js';
import { BufferUsage, TextureUsage } from './flags.js';

/** The table, the records and the list of the living. */
const READ_BY_A_DRAW = 3;
const BYTES_PER_ROW = TEXELS_PER_ROW * 16;

/** Browsers from before compatibility mode have neither. */
type StageLimits = Partial<Record<`maxStorageBuffersIn${'Vertex' | 'Fragment'}Stage`, number>>;

const copies = new WeakMap<GPUBuffer, GPUTexture>();

export function drawsFromTextures({ limits }: GPUDevice): boolean {
  const { maxStorageBuffersInVertexStage: inVertex, maxStorageBuffersInFragmentStage: inFragment } =
    limits as StageLimits;
  return Math.min(inVertex ?? Infinity, inFragment ?? Infinity) < READ_BY_A_DRAW;
}

/** The most bytes in one buffer, and the name of the limit that says so. */
export function storageLimit(device: GPUDevice): { bytes: number; name: string } {
  const { limits } = device;
  const textureBytes = drawsFromTextures(device) ? limits.maxTextureDimension2D * BYTES_PER_ROW : Infinity;
  return [
    { bytes: limits.maxStorageBufferBindingSize, name: 'maxStorageBufferBindingSize' },
    { bytes: limits.maxBufferSize, name: 'maxBufferSize' },
    { bytes: textureBytes, name: 'maxTextureDimension2D' },
  ].reduce((a, b) => (b.bytes < a.bytes ? b : a));
}

export function createStorage(device: GPUDevice, size: number, otherUsage = 0): GPUBuffer {
  const { bytes, name } = storageLimit(device);
  if (size > bytes)
    throw new RangeError(
      `an effect needs a buffer of ${figure(size)} bytes, which is past this device's ${name}`,
    );
  const usage = BufferUsage.storage | BufferUsage.copySource | BufferUsage.copyTarget | otherUsage;
  return allocated(device, `${figure(size)} bytes of particles`, () => device.createBuffer({ size, usage }));
}

export function destroyStorage(buffer: GPUBuffer | undefined): void {
  if (!buffer) return;
  buffer.destroy();
  copies.get(buffer)?.destroy();
}

/** Throws if the buffer or its copy found no memory. */
export function checkStorage(buffer: GPUBuffer): void {
  checked(copies.get(checked(buffer)) ?? buffer);
}

/** The texture that `copyToTexture` fills. */
export function textureOf(device: GPUDevice, buffer: GPUBuffer): GPUTexture {
  const texture =
    copies.get(buffer) ??
    allocated(device, `${figure(buffer.size)} bytes of particles`, () =>
      device.createTexture({
        size: [Math.min(buffer.size / 16, TEXELS_PER_ROW), Math.ceil(buffer.size / BYTES_PER_ROW)],
        format: 'rgba32uint',
        usage: TextureUsage.binding | TextureUsage.copyTarget,
      }),
    );
  copies.set(buffer, texture);
  return texture;
}

export function copyToTexture(device: GPUDevice, encoder: GPUCommandEncoder, buffer: GPUBuffer): void {
  const texture = textureOf(device, buffer);
  const [rows, rest] = [Math.floor(buffer.size / BYTES_PER_ROW), buffer.size % BYTES_PER_ROW];
  if (rows)
    encoder.copyBufferToTexture({ buffer, bytesPerRow: BYTES_PER_ROW }, { texture }, [TEXELS_PER_ROW, rows]);
  if (rest)
    encoder.copyBufferToTexture({ buffer, offset: rows * BYTES_PER_ROW }, { texture, origin: [0, rows] }, [
      rest / 16,
      1,
    ]);
}
