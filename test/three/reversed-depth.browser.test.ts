import { expect, it } from 'vitest';
import { lookAtWalls, onEachRenderer, RED, WHITE } from './stage.js';

// In a file of its own: three reverses a camera that all its renderers share, and the others then show nothing.
onEachRenderer((kind) => {
  it('hides behind a wall and shows before one, with a reversed depth buffer', async () => {
    expect(await lookAtWalls(kind, { reversedDepthBuffer: true })).toEqual([RED, WHITE]);
  });
});
