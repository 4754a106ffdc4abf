// TypeScript's DOM library has WebGPU's interfaces, but not its flags.
declare const GPUBufferUsage: Record<'COPY_DST' | 'MAP_READ', number>;
declare const GPUTextureUsage: Record<'COPY_SRC' | 'RENDER_ATTACHMENT', number>;
declare const GPUMapMode: Record<'READ', number>;
