import { cpu, createWorld } from 'iskra';
import { rasterize } from 'iskra/raster';
import { PNG } from 'pngjs';
import { expect, it } from 'vitest';
import {
  asset,
  builtIn,
  constant,
  curve,
  doc,
  guidOf,
  HEAD,
  imported,
  near,
  on,
  played,
  ref,
  rgba,
  system,
} from './unity-files.js';
import { fbx } from './unity-fbx-files.js';

const [MATERIAL, TEXTURE, SHADER, MESH] = [1, 2, 3, 4].map(guidOf);
const [RED, GREEN, GREY] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [127, 127, 127, 255],
];

function png(width, ...texels) {
  const image = new PNG({ width, height: texels.length / width });
  image.data.set(texels.flat());
  return PNG.sync.write(image);
}

function withMaterial(
  m_Shader,
  {
    floats = {},
    colors = {},
    image = png(1, GREY),
    meta = {},
    files = {},
    renderer = {},
    keywords = '',
    ...settings
  } = {},
) {
  const listed = (values) => Object.entries(values).map(([name, value]) => ({ [name]: value }));
  const map = { m_Texture: ref(2800000, TEXTURE) };
  const m_SavedProperties = {
    m_TexEnvs: listed({ _MainTex: map, _BaseMap: map }),
    m_Floats: listed(floats),
    m_Colors: listed(colors),
  };
  const material = doc(21, 2100000, 'Material', {
    m_Name: 'Glow',
    m_Shader,
    m_ShaderKeywords: keywords,
    m_SavedProperties,
  });
  const TextureImporter = { textureSettings: { filterMode: 0 }, ...meta };
  return imported(system({ renderer: { m_Materials: [ref(2100000, MATERIAL)], ...renderer }, ...settings }), {
    ...asset('Glow.mat', MATERIAL, HEAD + material),
    ...asset('Art/glow.png', TEXTURE, image, { TextureImporter }),
    ...files,
  });
}

/** Red, green and blue at these places along the x axis, over black. */
async function seen({ effect, loadOptions }, seconds = 0.1, places = [0]) {
  const world = createWorld(cpu({ wasm: false }));
  world.spawn(await world.load(effect, loadOptions));
  world.update(seconds);
  const { data } = rasterize(world.sprites(), {
    width: 40,
    height: 40,
    view: { center: [0, 0], height: 4 },
    background: [0, 0, 0, 1],
  });
  world.dispose();
  return places.flatMap((x) => [0, 1, 2].map((channel) => data[4 * (20 * 40 + 20 + 10 * x) + channel] / 255));
}

const URP_UNLIT = ref(4800000, '0406db5a14f94604a8c57ccfbc9f3b46');
const LINEAR = {
  'ProjectSettings/ProjectSettings.asset': HEAD + doc(129, 1, 'PlayerSettings', { m_ActiveColorSpace: 1 }),
};

it.each([
  [
    'the legacy tint, doubled',
    builtIn(200),
    { colors: { _TintColor: rgba(1, 0.5, 0.25, 0.25) } },
    [0.5, 0.25, 0.125],
  ],
  // Twice 0.214 is 0.686 in sRGB.
  ['that tint in linear light', builtIn(203), { files: LINEAR }, [0.344, 0.344, 0.344]],
  ['no tint on mobile', builtIn(10720), { colors: { _TintColor: rgba(1, 0, 0) } }, [0.5, 0.5, 0.5]],
  ['alpha from grey', builtIn(10721), { meta: { alphaUsage: 2 } }, [0.25, 0.25, 0.25]],
  [
    'emission',
    builtIn(211),
    { floats: { _Mode: 2 }, keywords: '_EMISSION', colors: { _EmissionColor: rgba(0.25, 0, 0) } },
    [0.75, 0.5, 0.5],
  ],
  [
    'the colour mode',
    builtIn(211),
    { floats: { _Mode: 4, _ColorMode: 4 }, main: { startColor: { maxColor: rgba(0.2, 0.1, 0) } } },
    [0.5, 0.25, 0],
  ],
  [
    "URP's base colour",
    URP_UNLIT,
    { floats: { _Surface: 1, _Blend: 2 }, colors: { _BaseColor: rgba(0, 1, 2) } },
    [0, 0.5, 1],
  ],
])('shows %s', async (_, shader, settings, color) => {
  const result = await withMaterial(shader, settings);
  expect(result.losses).toEqual([]);
  expect(await seen(result)).toEqual(near(color));
});

it('keeps the blend and the soft edges', async () => {
  expect((await withMaterial(builtIn(200), { floats: { _InvFade: 2 } })).emitter.draw).toMatchObject({
    blend: 'add',
    material: [{ type: 'soft', value: 0.5 }],
  });
});

it('keeps the texture and the blend of a custom shader, and says so', async () => {
  const code =
    'Shader "My/Fire" { SubShader {\n // Blend One Zero\n Blend [_Src] One\n sampler2D _MainTex; } }';
  const { emitter, losses } = await withMaterial(ref(4800000, SHADER), {
    floats: { _Src: 5 },
    files: asset('Fire.shader', SHADER, code),
  });
  expect(emitter.draw).toEqual({ texture: 'glow.png', filter: 'nearest', blend: 'add' });
  expect(losses).toMatchObject([{ key: 'Glow.m_Shader', reason: expect.stringContaining('My/Fire') }]);
});

it('reports a material that is absent, and still plays', async () => {
  const { lost, isEmpty } = await imported(system({ renderer: { m_Materials: [ref(2100000, MATERIAL)] } }));
  expect([lost, isEmpty]).toEqual([['Sparks.m_Materials[0]'], false]);
});

it('draws a wide texture as a square', async () => {
  const { effect, loadOptions } = await withMaterial(builtIn(10721), {
    image: png(4, RED, RED, RED, RED),
    main: { startSize: constant(4) },
  });
  const world = createWorld(cpu({ wasm: false }));
  world.spawn(await world.load(effect, loadOptions));
  world.update(0.1);
  expect(
    rasterize(world.sprites(), { width: 4, height: 4, view: { center: [0, 0], height: 4 } }).data[3],
  ).toBe(255);
});

it("puts the texture's left edge at the head of a streak", async () => {
  const rightwards = { m_LocalRotation: { x: 0, y: 1, z: 0, w: 1 } };
  const result = await withMaterial(builtIn(10721), {
    image: png(2, RED, GREEN),
    renderer: { m_RenderMode: 1 },
    transform: rightwards,
    main: { startSpeed: constant(1) },
  });
  expect(await seen(result, 1, [1.5, 0.5, -0.5])).toEqual([0, 0, 0, 1, 0, 0, 0, 1, 0]);
});

const frameOverTime = curve(0.9999, [0, 0, 1], [1, 1, 1]);
const sprites = [
  { internalID: 7, rect: { x: 0, y: 0, width: 1, height: 1 } },
  { internalID: 8, rect: { x: 0, y: 1, width: 1, height: 1 } },
];
it.each([
  ['a grid', { tilesX: 2, tilesY: 2 }, 3],
  ['a grid twice over', { tilesX: 2, tilesY: 2, cycles: 2 }, 4],
  ['one row', { tilesX: 2, tilesY: 2, animationType: 1, rowMode: 0, rowIndex: 1 }, 2],
  ['sprites', { mode: 1, sprites: [{ sprite: ref(8, TEXTURE) }, { sprite: ref(7, TEXTURE) }] }, 3],
])('plays %s', async (_, sheet, seconds) => {
  const meta = { spriteMode: 2, spriteSheet: { sprites } };
  const result = await withMaterial(builtIn(10721), {
    image: png(2, RED, RED, GREEN, RED),
    meta,
    UVModule: on({ frameOverTime, ...sheet }),
  });
  expect(await seen(result, seconds)).toEqual([0, 1, 0]);
});

const floats = (...numbers) => Buffer.from(new Float32Array(numbers).buffer).toString('hex');
const m_VertexData = {
  m_VertexCount: 3,
  m_Channels: [{ dimension: 3 }],
  _typelessdata: floats(0, -1, 0, 0, 1, 0, 2, 0, 0),
};
it.each([
  ['Fin.asset', HEAD + doc(43, 4300000, 'Mesh', { m_IndexBuffer: '000001000200', m_VertexData })],
  // Unity mirrors a model in x.
  ['Fin.obj', 'v 0 -1 0\nv 0 1 0\nv -2 0 0\nf 1 2 3\n'],
  // In centimetres.
  ['Fin.fbx', fbx([0, -100, 0, 0, 100, 0, -200, 0, 0], [0, 1, ~2])],
])('draws the mesh %s', async (path, contents) => {
  const renderer = { m_RenderMode: 4, m_RenderAlignment: 2, m_Mesh: ref(4300000, MESH) };
  const result = await withMaterial(builtIn(10721), {
    image: png(1, RED),
    renderer,
    files: asset(path, MESH, contents),
  });
  expect(result.losses).toEqual([]);
  expect(await seen(result, 0.1, [1, -1])).toEqual([1, 0, 0, 0, 0, 0]);
});

it.each([
  ['shows all of what is opaque', { _Mode: 0 }, 1],
  ['keeps what passes the cutoff', { _Mode: 1, _Cutoff: 0.2 }, 1],
  ['cuts out what does not', { _Mode: 1, _Cutoff: 0.3 }, 0],
])('%s', async (_, floats, red) => {
  const result = await withMaterial(builtIn(211), { floats, image: png(1, [255, 0, 0, 64]) });
  expect(await seen(result)).toEqual([red, 0, 0]);
});

it('plays sprites from several files', async () => {
  const sprites = [TEXTURE, MESH].map((guid) => ({ sprite: ref(21300000, guid) }));
  const files = asset('green.png', MESH, png(1, GREEN));
  const result = await withMaterial(builtIn(10721), {
    image: png(1, RED),
    files,
    UVModule: on({ mode: 1, sprites, frameOverTime }),
  });
  expect([result.losses, await seen(result, 1), await seen(result, 4)]).toEqual([[], [1, 0, 0], [0, 1, 0]]);
});

it('gives each particle one of several meshes', async () => {
  const renderer = { m_RenderMode: 4, m_RenderAlignment: 2, m_Mesh: builtIn(10202), m_Mesh1: builtIn(10208) };
  const { emitter, losses } = await imported(system({ renderer }));
  expect([emitter.attributes, emitter.draw.map(({ mesh }) => mesh), losses]).toEqual([
    { meshIndex: { pick: [0, 1] } },
    ['cube', 'capsule.glb'],
    [],
  ]);
});

it("emits along z from a sprite's opaque pixels", async () => {
  const files = asset('half.png', TEXTURE, png(2, [0, 0, 0, 0], RED), {
    TextureImporter: { spritePixelsToUnits: 1 },
  });
  const ShapeModule = on({ type: 19, m_Sprite: ref(21300000, TEXTURE) });
  const result = await imported(system({ ShapeModule, main: { startSpeed: constant(2) } }), files);
  const [x, , z] = (await played(result, 1)).Sparks[0].position;
  expect([x > 0 && x <= 1, z]).toEqual([true, expect.closeTo(-2)]);
});
