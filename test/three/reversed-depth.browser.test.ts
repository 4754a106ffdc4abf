import { OrthographicCamera } from 'three';
import { expect, it } from 'vitest';
import { squares } from '../gpu/scenery.js';
import { lookAtWalls, onEachRenderer, RED, stage, WHITE } from './stage.js';

// In a file of its own: three reverses a camera that all its renderers share, and the others then show nothing.
onEachRenderer((kind) => {
  it('hides behind a wall and shows before one, with a reversed depth buffer', async () => {
    expect(await lookAtWalls(kind, { reversedDepthBuffer: true })).toEqual([RED, WHITE]);
  });

  it('is drawn alone in its scene, through an orthographic camera that no material has met', async () => {
    const { renderer, scene, play, read } = await stage(kind, { reversedDepthBuffer: true });
    await play(squares({}));
    renderer.render(scene, new OrthographicCamera(-16, 16, 16, -16, 1, 100).translateZ(10));
    expect(read().at()).toEqual(WHITE);
  });
});
