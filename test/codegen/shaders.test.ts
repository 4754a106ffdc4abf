// The shaders of three presets, kept as files so that a change to the code generator can be reviewed as a diff.
// After a change that is meant, write them again: npx vitest run test/codegen --update
import { expect, test } from 'vitest';
import { drawShaders, GLSL, kernelShaders } from '../../src/codegen/glsl.js';
import { childKernel } from '../../src/codegen/shaders/child-kernel.js';
import { birthKernel, stepKernel } from '../../src/codegen/shaders/kernels.js';
import { drawSource } from '../../src/codegen/shaders/sprites.js';
import { drawShader, kernelShader, WGSL } from '../../src/codegen/wgsl.js';
import { loadEffect } from '../../src/loading/load.js';
import { meshOf } from '../../src/plan/models.js';
import { textureUploader } from '../../src/backends/gpu/textures.js';

const stages = ({ vertex, fragment }) => `// Vertex shader\n${vertex}\n\n// Fragment shader\n${fragment}`;

const LANGUAGES = {
  glsl: {
    dialect: GLSL,
    kernel: (source) => stages(kernelShaders(source)),
    draw: (source) => stages(drawShaders(source)),
  },
  wgsl: { dialect: WGSL, kernel: kernelShader, draw: drawShader },
};

function indent(text: string) {
  let depth = 0;
  const lines = text.split('\n').map((line) => {
    const own = depth - +line.trim().startsWith('}');
    depth += line.split('{').length - line.split('}').length;
    return ('  '.repeat(own) + line.trim()).trimEnd();
  });
  return lines.join('\n').replace(/\n{3,}/g, '\n\n');
}

async function shadersOf(preset: string, { dialect, kernel, draw: drawText }) {
  const { plan, textures } = await loadEffect(`presets/${preset}.json`, {}, { yDown: false });
  const upload = textureUploader({ createTexture() {} }, () => {});
  const parts = [];
  for (const emitter of plan.emitters) {
    const { name, subEmitter, step, draw, sprite } = emitter;
    const birth = subEmitter
      ? childKernel(dialect, emitter, subEmitter, plan.emitters[subEmitter.parent])
      : birthKernel(dialect, emitter);
    parts.push(`// ==== ${name}: birth ====`, kernel(birth));
    if (step) parts.push(`// ==== ${name}: step ====`, kernel(stepKernel(dialect, emitter, step)));
    if (!draw) continue;
    const bindings = draw.programs.textures;
    const { textureWords } = await upload(
      bindings,
      bindings.map(({ name }) => textures.get(name)),
      draw.frames,
    );
    const mesh = meshOf(draw.programs, textures);
    const source = await drawSource(dialect, {
      label: name,
      program: sprite,
      ...draw,
      mesh,
      textureWords,
      emitter,
    });
    parts.push(`// ==== ${name}: drawing ====`, drawText(source));
  }
  return `${indent(parts.join('\n\n')).trim()}\n`;
}

const cases = ['teardrop-fire', 'implosion', 'sparks'].flatMap((preset) =>
  Object.keys(LANGUAGES).map((language) => [preset, language]),
);

test.each(cases)('%s prints as the %s on file', async (preset, language) => {
  await expect(await shadersOf(preset, LANGUAGES[language])).toMatchFileSnapshot(
    `shaders/${preset}.${language}`,
  );
});
