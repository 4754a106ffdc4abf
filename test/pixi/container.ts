import { cpu } from 'iskra';
import { createLayer, type Layer } from 'iskra/pixi';
import {
  AlphaFilter,
  BlurFilter,
  ColorMatrixFilter,
  Container,
  Graphics,
  Matrix,
  Rectangle,
  RenderTexture,
  Sprite,
  Texture,
  type Application,
} from 'pixi.js';
import { beforeAll, describe, expect, test } from 'vitest';
import { dot, mismatch, shoot, useApp, type Api } from './stage.js';

/** Has no symmetry, and a clear rim, so that the way that edges are smoothed plays no part. */
function flag(): Texture {
  const canvas = Object.assign(document.createElement('canvas'), { width: 16, height: 16 });
  const context = canvas.getContext('2d')!;
  ['#ff0000', '#00ff00', '#4060ff', '#ffffff80'].forEach((color, i) => {
    context.fillStyle = color;
    context.fillRect(2 + (i % 2) * 6, 2 + (i >> 1) * 6, 6, 6);
  });
  return Texture.from(canvas);
}

const box = (x: number, y: number, width: number, height: number, color = 0xffffff) =>
  new Graphics().rect(x, y, width, height).fill(color);
const sheet = (x: number, y: number, width: number, height: number, more = {}) =>
  new Sprite({ texture: Texture.WHITE, x, y, width, height, ...more });

type Arrange = (subject: Container, parent: Container, app: Application) => unknown;

function throughTexture(options: object, render: object = {}): Arrange {
  return (_, parent, { stage, renderer }) => {
    const target = RenderTexture.create({ width: 64, height: 64, ...options });
    renderer.render({ container: parent, target, ...render });
    parent.visible = false;
    stage.addChild(new Sprite({ texture: target, width: 64, height: 64 }));
  };
}

const ARRANGEMENTS: Record<string, Arrange> = {
  'a position': () => {},
  'rotation and pivot': (it) => Object.assign(it, { rotation: 0.7, pivot: { x: 3, y: -2 } }),
  'a quarter turn': (it) => (it.angle = 90),
  'uneven and negative scale': (it) => it.scale.set(-2, 1.25),
  "skew, and a parent's transform": (it, parent) => {
    it.skew.set(0.3, 0);
    parent.updateTransform({ x: 5, y: -20, rotation: 0.3, scaleX: 1.2, scaleY: 1.5 });
  },
  'alpha and tint, with those of a parent': (it, parent) => {
    Object.assign(it, { alpha: 0.8, tint: 0xffc080 });
    Object.assign(parent, { alpha: 0.7, tint: 0xc0ffff });
  },
  'siblings before and after, with blend modes of their own': (_, parent) => {
    parent.addChildAt(sheet(28, 24, 8, 24, { tint: 0x004040, blendMode: 'add' }), 0);
    parent.addChild(sheet(28, 30, 20, 4, { tint: 0x404000, blendMode: 'add' }), box(38, 24, 3, 24, 0x800080));
  },
  zIndex: (it, parent) => {
    parent.addChild(box(28, 24, 8, 24, 0x000080));
    it.zIndex = 1;
  },
  'a render group above': (it, parent) =>
    Object.assign(parent, { isRenderGroup: true, x: 9, rotation: 0.2, alpha: 0.6, tint: 0xff8080 }),
  'being a render group': (it) => Object.assign(it, { isRenderGroup: true, rotation: 1, alpha: 0.6 }),
  'a stencil mask': (it, parent) => {
    it.mask = parent.addChild(box(0, 0, 38, 64));
    parent.addChild(sheet(50, 50, 4, 4));
  },
  'an inverse mask': (it, parent) => it.setMask({ mask: parent.addChild(box(0, 0, 38, 64)), inverse: true }),
  'nested masks': (it, parent, { stage }) => {
    it.mask = parent.addChild(box(0, 0, 39, 64));
    parent.mask = stage.addChild(box(0, 0, 64, 38));
  },
  'an alpha mask': (it, parent) => (it.mask = parent.addChild(sheet(20, 20, 18, 30, { alpha: 0.5 }))),
  'a colour filter': (it) => {
    const filter = new ColorMatrixFilter();
    filter.hue(120, false);
    it.filters = [filter];
  },
  'a blur on a turned parent': (_, parent) =>
    Object.assign(parent, {
      rotation: 0.2,
      filters: [new BlurFilter({ strength: 2, quality: 1, padding: 8 })],
    }),
  'a filter with an area': (it) =>
    Object.assign(it, {
      filters: [new AlphaFilter({ alpha: 0.5 })],
      filterArea: new Rectangle(-6, -6, 12, 20),
    }),
  'a mask in a filter': (it, parent) => {
    it.mask = parent.addChild(box(0, 0, 38, 64));
    parent.filters = [new AlphaFilter({ alpha: 0.5 })];
  },
  cacheAsTexture: (_, parent) => parent.cacheAsTexture(true),
  'a render texture': throughTexture({}),
  'a multisampled render texture of resolution 2': throughTexture({ antialias: true, resolution: 2 }),
  'a filter in a render texture that is larger than the screen': (it, parent, app) => {
    it.filters = [new AlphaFilter()];
    throughTexture({ width: 128, height: 128 }, { transform: new Matrix().scale(2, 2).translate(20, 20) })(
      it,
      parent,
      app,
    );
  },
};

const UNTOUCHED = {
  rotation: 0,
  scale: 1,
  pivot: 0,
  skew: { x: 0, y: 0 },
  alpha: 1,
  tint: 0xffffff,
  zIndex: 0,
  isRenderGroup: false,
  mask: null,
  filters: null,
  filterArea: undefined,
};

const FEW = ['rotation and pivot', 'a stencil mask', 'a colour filter'];
const SETUPS = [
  { name: 'as it comes', cases: Object.keys(ARRANGEMENTS) },
  { name: 'with antialias and resolution 2', options: { antialias: true, resolution: 2 }, cases: FEW },
  { name: 'with cpu()', backend: cpu(), cases: FEW },
];

export function describeContainer(api: Api) {
  describe.each(SETUPS)('$name, a layer acts as a Sprite under', ({ options, backend, cases }) => {
    const shared = useApp(api, options);
    const texture = flag();
    let layer: Layer;
    beforeAll(async () => {
      layer = await createLayer(shared.app.renderer, { backend });
      const effect = await layer.world.load(dot({}, { texture: 'flag' }), { textures: { flag: texture } });
      layer.world.spawn(effect, { position: [4, 4] });
      layer.world.update(0.01);
    });

    test.each(cases)('%s', (name) => {
      const { app } = shared;
      Object.assign(layer, UNTOUCHED).setMask({ mask: null, inverse: false });
      const twin = new Container({ children: [new Sprite({ texture, x: -4, y: -4 })] });
      const [actual, wanted] = [layer, twin].map((subject) => {
        app.stage = new Container();
        const parent = app.stage.addChild(new Container({ children: [subject] }));
        subject.position.set(32);
        ARRANGEMENTS[name](subject, parent, app);
        return shoot(app);
      });
      expect(mismatch(actual, wanted)).toBeLessThan(0.02);
    });
  });
}
