import { cpu } from 'iskra';
import { expect, it } from 'vitest';
import { squares } from '../gpu/scenery.js';
import { expectColor, onEachRenderer, stage } from './stage.js';

onEachRenderer((kind) => {
  it.each(['GPU', 'CPU'])('shows an opaque colour as it is written, simulated on the %s', async (where) => {
    const { play, shoot } = await stage(kind, {}, where === 'CPU' ? { backend: cpu() } : {});
    const fx = await play(squares({ color: '#cb70ff' }));
    expectColor(shoot().at(), [203, 112, 255]);
    const api = kind === 'WebGPURenderer' ? 'webgpu' : 'webgl2';
    expect(fx.effect.emitters[0].backend).toMatch(where === 'CPU' ? /cpu|wasm/ : api);
  });
});
