// A WebGL2 program with its own scene and camera. Iskra draws into its framebuffer, behind and before its post.
import { createWorld } from 'iskra';
import { teardropFire } from 'iskra/presets';
import { webgl2 } from 'iskra/webgl2';

const canvas = document.querySelector('canvas');
const gl = canvas.getContext('webgl2');
if (!gl) {
  canvas.replaceWith('This browser has no WebGL2.');
  throw new Error('no WebGL2');
}

// Column-major, into clip space with z from -1 to 1.
const [focal, near, far] = [3, 0.1, 20];
const view = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -0.5, -3, 1];
// prettier-ignore
const projection = [
  focal * canvas.height / canvas.width, 0, 0, 0,
  0, focal, 0, 0,
  0, 0, (far + near) / (near - far), -1,
  0, 0, 2 * far * near / (near - far), 0,
];

const VERTEX = `#version 300 es
  uniform mat4 view, projection;
  out float across;
  void main() {
    across = float(gl_VertexID & 1);
    gl_Position = projection * view * vec4(0.3 * across - 0.15, 1.6 * float(gl_VertexID >> 1) - 0.3, 0, 1);
  }`;
const FRAGMENT = `#version 300 es
  precision mediump float;
  in float across;
  out vec4 color;
  void main() { color = vec4(vec3(0.25, 0.32, 0.45) * (0.4 + 0.6 * sin(3.14 * across)), 1); }`;

const post = gl.createProgram();
for (const [type, source] of [
  [gl.VERTEX_SHADER, VERTEX],
  [gl.FRAGMENT_SHADER, FRAGMENT],
]) {
  const shader = gl.createShader(type);
  gl.shaderSource(shader, source);
  gl.compileShader(shader);
  gl.attachShader(post, shader);
}
gl.linkProgram(post);
gl.useProgram(post);
gl.uniformMatrix4fv(gl.getUniformLocation(post, 'view'), false, view);
gl.uniformMatrix4fv(gl.getUniformLocation(post, 'projection'), false, projection);

const backend = webgl2(gl);
const world = createWorld(backend);
const flame = world.spawn(await world.load(teardropFire), { position: [0, 0, -0.5] });
flame.seek(1);

let last;
requestAnimationFrame(function frame(now) {
  const dt = Math.min((now - (last ?? now)) / 1000, 0.1);
  last = now;
  const angle = 0.6 * (world.time + dt);
  flame.moveTo([0.5 * Math.sin(angle), 0, -0.5 * Math.cos(angle)]);
  world.update(dt);

  gl.viewport(0, 0, canvas.width, canvas.height);
  gl.clearColor(0.02, 0.02, 0.04, 1);
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
  gl.enable(gl.DEPTH_TEST);
  gl.useProgram(post);
  gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  backend.draw(world, { view, projection });
  requestAnimationFrame(frame);
});
