import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SCENE } from '../../src/codegen/shaders/scene.js';
import { layOutBlock } from '../../src/codegen/shaders/std140.js';
import { createContext, createDevice } from './devices.js';

type Block = Parameters<typeof layOutBlock>[0];

const gl = createContext();
const device = await createDevice();

const membersOf = (block: Block) =>
  Object.entries(block).map(([name, member]) => {
    const [type, length] = typeof member === 'string' ? [member] : member;
    return { name, type, length };
  });

const blockOf = (members: unknown[]) =>
  Object.fromEntries(members.map((member, i) => [`m${i}`, member])) as Block;

/** Each member's offset and array stride, and the block's size, as WebGL's driver reports them. */
function askDriver(block: Block) {
  const members = membersOf(block);
  const lines = members.map(({ name, type, length }) => `${type} ${name}${length ? `[${length}]` : ''};`);
  const program = gl.createProgram();
  for (const [kind, source] of [
    [
      gl.VERTEX_SHADER,
      `layout(std140) uniform Block { ${lines.join(' ')} }; void main() { gl_Position = vec4(0); }`,
    ],
    [gl.FRAGMENT_SHADER, 'void main() {}'],
  ] as const) {
    const shader = gl.createShader(kind)!;
    gl.shaderSource(shader, `#version 300 es\n${source}`);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    gl.deleteShader(shader);
  }
  gl.linkProgram(program);
  expect(gl.getProgramParameter(program, gl.LINK_STATUS)).toBe(true);
  const indices = gl.getUniformIndices(
    program,
    members.map(({ name }) => name),
  )!;
  const offsets: number[] = [...gl.getActiveUniforms(program, indices, gl.UNIFORM_OFFSET)];
  const strides: number[] = [...gl.getActiveUniforms(program, indices, gl.UNIFORM_ARRAY_STRIDE)];
  const size: number = gl.getActiveUniformBlockParameter(program, 0, gl.UNIFORM_BLOCK_DATA_SIZE);
  gl.deleteProgram(program);
  return { offsets, strides, size };
}

function expectDriverAgrees(block: Block) {
  const { size, members } = layOutBlock(block);
  const driver = askDriver(block);
  expect(Object.keys(block).map((name) => members[name].offset)).toEqual(driver.offsets);
  membersOf(block).forEach(({ name, length }, i) => {
    if (length) expect(members[name].stride, name).toBe(driver.strides[i]);
  });
  // Drivers differ in whether they count the padding after the last member.
  expect(size).toBe(Math.ceil(driver.size / 16) * 16);
}

describe('webgl2', () => {
  it.each([
    [
      ['float', 'vec3', 'mat4', ['float', 3], 'bool', 'int'],
      [0, 16, 32, 96, 144, 148],
    ],
    [
      ['float', 'vec3', 'float'],
      [0, 16, 28],
    ],
  ])('%j lies at %j', (members, offsets) => {
    expect(askDriver(blockOf(members)).offsets).toEqual(offsets);
    expectDriverAgrees(blockOf(members));
  });

  it('the shared block lies as the driver says', () => expectDriverAgrees(SCENE));

  it('random blocks lie as the driver says', () => {
    const type = fc.constantFrom('float', 'int', 'uint', 'bool', 'vec2', 'vec3', 'vec4', 'mat4');
    const member = fc.oneof(
      { arbitrary: type, weight: 3 },
      { arbitrary: fc.tuple(type, fc.integer({ min: 1, max: 5 })), weight: 1 },
    );
    const blocks = fc.array(member, { minLength: 1, maxLength: 12 }).map(blockOf);
    fc.assert(fc.property(blocks, expectDriverAgrees), { numRuns: 100 });
  });
});

describe('webgpu', () => {
  const WGSL = {
    float: 'f32',
    int: 'i32',
    uint: 'u32',
    bool: 'u32',
    vec2: 'vec2f',
    vec3: 'vec3f',
    vec4: 'vec4f',
    mat4: 'mat4x4f',
  };
  const FIRST_WORD: Record<string, string> = { vec2: '.x', vec3: '.x', vec4: '.x', mat4: '[0].x' };

  /** WebGPU has no reflection, so a shader reads each member from a buffer whose every word tells its offset. */
  async function askShader(block: Block): Promise<number[]> {
    const members = membersOf(block);
    const fields = members.map(
      ({ name, type, length }) => `${name}: ${length ? `array<${WGSL[type]}, ${length}>` : WGSL[type]},`,
    );
    const reads = members.map(
      ({ name, type, length }, i) =>
        `found[${i}] = bitcast<f32>(block.${name}${length ? '[0]' : ''}${FIRST_WORD[type] ?? ''});`,
    );
    const code = `struct Block { ${fields.join(' ')} }
      @group(0) @binding(0) var<uniform> block: Block;
      @group(0) @binding(1) var<storage, read_write> found: array<f32>;
      @compute @workgroup_size(1) fn main() { ${reads.join(' ')} }`;
    const compute = { module: device.createShaderModule({ code }) };
    const pipeline = await device.createComputePipelineAsync({ layout: 'auto', compute });

    const { UNIFORM, STORAGE, COPY_DST, COPY_SRC, MAP_READ } = GPUBufferUsage;
    const { size } = layOutBlock(block);
    const [uniform, found, staging] = [UNIFORM | COPY_DST, STORAGE | COPY_SRC, MAP_READ | COPY_DST].map(
      (usage) => device.createBuffer({ size, usage }),
    );
    device.queue.writeBuffer(
      uniform,
      0,
      Float32Array.from({ length: size / 4 }, (_, i) => 4 * i),
    );
    const entries = [uniform, found].map((buffer, binding) => ({ binding, resource: { buffer } }));
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginComputePass();
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
    pass.dispatchWorkgroups(1);
    pass.end();
    encoder.copyBufferToBuffer(found, 0, staging, 0, size);
    device.queue.submit([encoder.finish()]);
    await staging.mapAsync(GPUMapMode.READ);
    return [...new Float32Array(staging.getMappedRange(), 0, members.length)];
  }

  // WGSL packs arrays of scalars more tightly than std140, so only blocks without them are shared.
  it.each([
    ['the shared block', SCENE],
    ['a scalar after a vec3', blockOf(['float', 'vec3', 'float', 'vec2', ['vec4', 3], 'uint', 'mat4'])],
  ])('%s lies where a shader finds it', async (_, block) => {
    const { members } = layOutBlock(block);
    expect(await askShader(block)).toEqual(Object.keys(block).map((name) => members[name].offset));
  });
});
