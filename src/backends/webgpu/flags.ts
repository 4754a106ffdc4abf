// WebGPU's flag objects are globals that Node has only if a program installs them. Their values are fixed by the spec.

export const BufferUsage = {
  mapRead: 1,
  copySource: 4,
  copyTarget: 8,
  index: 16,
  vertex: 32,
  uniform: 64,
  storage: 128,
  indirect: 256,
} as const;
export const TextureUsage = { copyTarget: 2, binding: 4 } as const;
export const ShaderStage = { vertex: 1, fragment: 2, compute: 4 } as const;
export const MAP_READ = 1;

/** The largest alignment that a device may ask of a dynamic offset. */
export const OFFSET_ALIGNMENT = 256;
