/** Smoke with all that a game would give it. Its pixels need more values than a shader can pass. */
export const LIT_SMOKE = {
  texture: 'puffs',
  flipbook: { columns: 4, blend: true },
  maps: { holes: 'noise', wisps: 'smoke' },
  material: [
    { type: 'dissolve', value: 'life', map: 'holes', edge: 0.1, edgeColor: '#ff8800' },
    { type: 'mask', map: 'wisps', scroll: [0.1, 0.2] },
    { type: 'lit', translucency: 0.6, emissive: 'life', normalMap: 'holes', normalScale: 0.3 },
    { type: 'soft', value: 0.3 },
    { type: 'additive', value: 'life' },
  ],
};
