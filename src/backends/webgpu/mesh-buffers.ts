import type { Instance } from '../../codegen/shaders/fetch-sprite.js';
import type { Mesh } from '../../render/batches.js';
import type { Resource } from '../gpu/device.js';
import { BufferUsage } from './flags.js';

export interface WebGpuMesh extends Resource {
  readonly layout: GPUVertexBufferLayout[];
  bind(pass: GPURenderPassEncoder | GPURenderBundleEncoder): void;
}

export function uploadMesh(device: GPUDevice, { attributes, mesh }: Instance): WebGpuMesh {
  const upload = (data: Float32Array | Uint32Array, usage: number): GPUBuffer => {
    const buffer = device.createBuffer({ size: data.byteLength, usage: usage | BufferUsage.copyTarget });
    device.queue.writeBuffer(buffer, 0, data as Float32Array<ArrayBuffer>);
    return buffer;
  };
  const vertices = upload((mesh as Mesh).vertices, BufferUsage.vertex);
  const indices = upload((mesh as Mesh).indices, BufferUsage.index);
  return {
    layout: [
      {
        arrayStride: attributes.length * 16,
        attributes: attributes.map((_, i) => ({ shaderLocation: i, offset: i * 16, format: 'float32x4' })),
      },
    ],
    bind(pass) {
      pass.setVertexBuffer(0, vertices);
      pass.setIndexBuffer(indices, 'uint32');
    },
    dispose() {
      vertices.destroy();
      indices.destroy();
    },
  };
}
