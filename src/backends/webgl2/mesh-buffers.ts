import type { Instance } from '../../codegen/shaders/fetch-sprite.js';
import type { Mesh } from '../../render/batches.js';
import type { Resource } from '../gpu/device.js';
import { setBuffer, StateGuard } from './host-state.js';

export interface GlMesh extends Resource {
  readonly vertexArray: WebGLVertexArrayObject;
}

export function uploadMesh(gl: WebGL2RenderingContext, { attributes, mesh }: Instance): GlMesh {
  const { vertices, indices } = mesh as Mesh;
  const vertexArray = gl.createVertexArray();
  const buffers = [gl.createBuffer(), gl.createBuffer()];
  StateGuard.during(gl, (guard) => {
    guard.takeOverDrawing(vertexArray);
    guard.keep(gl.ARRAY_BUFFER_BINDING, setBuffer, gl.ARRAY_BUFFER);
    [gl.ARRAY_BUFFER, gl.ELEMENT_ARRAY_BUFFER].forEach((target, i) => {
      gl.bindBuffer(target, buffers[i]);
      gl.bufferData(target, i ? indices : vertices, gl.STATIC_DRAW);
    });
    for (const location of attributes.keys()) {
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, 4, gl.FLOAT, false, attributes.length * 16, location * 16);
    }
  });
  return {
    vertexArray,
    dispose() {
      gl.deleteVertexArray(vertexArray);
      for (const buffer of buffers) gl.deleteBuffer(buffer);
    },
  };
}
