import {
  BufferGeometry,
  Color,
  CustomBlending,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  OneFactor,
  OneMinusSrcAlphaFactor,
  SRGBColorSpace,
  type Camera,
  type Material,
  type Object3D,
  type PerspectiveCamera,
  type Scene,
} from 'three';
import type { Backend } from '../../runtime/backend.js';
import type { IsSolid } from '../../runtime/cells.js';
import type { Instance } from '../../runtime/instance.js';
import { isDataPrepass, passOfAttachment } from './painters/mrt.js';
import type { Glow } from './glow.js';
import { DepthMask } from './ordering/depth-mask.js';
import { DrawList } from './ordering/effect-draws.js';
import { fogOf } from './painters/fog.js';
import { attachmentsOf, checkInternals, isCompiling, shorterSide, skipNextDraw } from './internals.js';
import { lightsFor } from './lights/layer-lights.js';
import type { Painter, Shot } from './painters/painter.js';
import { isShadowMaterial } from './pass-internals.js';
import { MASK_AS_COLOR, MASK_AS_DEPTH, passLike, type Pass } from './painters/passes.js';
import type { Renderer } from './renderer.js';
import { rootOf } from './root-of.js';
import { hasOpaqueTurn, Parts, Sequence, Wanted } from './ordering/sequence.js';
import { forgetLayer, giveTurns, MASK_TURN, OPAQUE_TURN, Turn } from './ordering/turns.js';
import { LayerWorld } from './world.js';

const modelView = new Matrix4();
const color = new Color();
const BLACK = new Color(0);

/** It is never compiled. It has three sort the layer as transparent, and holds the settings that the layer obeys. */
const standInMaterial = (): MeshBasicMaterial & Glow =>
  Object.assign(
    new MeshBasicMaterial({
      transparent: true,
      depthWrite: false,
      forceSinglePass: true,
      blending: CustomBlending,
      blendSrc: OneFactor,
      blendDst: OneMinusSrcAlphaFactor,
    }),
    // As a parameter, it would draw a warning before r175.
    { allowOverride: false },
    { emissive: new Color(0), emissiveIntensity: 1, mrtNode: null },
  );

/** The painter's own back end, or one that only draws what `simulator` simulates. */
const backendOf = ({ backend, copies }: Painter, simulator?: Backend): Backend =>
  copies.preparing(simulator ? backend.drawing(simulator) : backend);

/** An empty mesh that draws its world in the turns that it has in three's render list. */
export class Layer extends Mesh<BufferGeometry, MeshBasicMaterial & Partial<Glow>> {
  /** Its coordinates are the layer's own. */
  readonly world: LayerWorld;
  /** @internal */
  readonly isIskraLayer = true;
  /** @internal */
  readonly drawList: DrawList;
  /** @internal */
  readonly depthMask = new DepthMask();
  /** A program may put another in its place for a pass. */
  private readonly ownMaterial = this.material;
  /** For the turns that the layer has to itself. */
  private readonly alone = new Sequence();
  private readonly shot = {
    options: {
      view: modelView.elements,
      projection: modelView.elements,
      sizeScale: 0.5,
      pixelRatio: 0.5,
      pixels: 0.5,
      tint: [0.5, 0.5, 0.5, 0.5],
      depthTest: true,
      depthWrite: false,
      squareCells: true,
      fog: undefined as Shot['options']['fog'],
      lights: undefined as Shot['options']['lights'],
      lightView: modelView.elements,
    },
    material: this.material,
    pass: undefined as Pass | undefined,
    near: 0.5 as number | undefined,
    far: 0.5 as number | undefined,
    isReversed: false as boolean | undefined,
  };

  /** @internal */
  constructor(
    private readonly renderer: Renderer,
    private readonly painter: Painter,
    simulator: Backend | undefined,
    isSolid: IsSolid | undefined,
  ) {
    checkInternals(renderer);
    super(new BufferGeometry(), standInMaterial());
    this.world = new LayerWorld(backendOf(painter, simulator), this, isSolid);
    this.drawList = new DrawList(this.world);
    giveTurns(renderer, this);
    this.name = 'iskra';
    this.frustumCulled = false;
    this.castShadow = true;
    this.alone.layers.push(this);
  }

  /** @internal Prepares an effect that is compiled already, for `world.adopt`. */
  backendFor(simulator?: Backend): Backend {
    return {
      prepare: async (plan, resources) => {
        await this.world.prepareLights(plan);
        return backendOf(this.painter, simulator).prepare(plan, resources);
      },
    };
  }

  /** @internal Settles when its effects have been built again after the last loss of the context. */
  get restored(): Promise<void> | undefined {
    return this.painter.backend.restored;
  }

  /** @internal An opaque material in the place of the layer's own does not make its particles so. */
  get writesDepth(): boolean {
    return (this.material.transparent ? this.material : this.ownMaterial).depthWrite;
  }

  /** The layer culls its world with the cameras that draw it. Default: true. */
  get autoCull(): boolean {
    return this.world.culler.isOn;
  }

  set autoCull(isOn: boolean) {
    this.world.culler.switch(isOn);
  }

  /** How many copies of the scene's depth or colour all layers of this renderer have made so far. */
  get sceneCopies(): number {
    return this.painter.copies.count;
  }

  /** Has an instance follow an object's position, rotation and scale at each update. Gives a function that detaches it. */
  override attach(instance: Instance, object: Object3D): () => void;
  /** As on any `Object3D`: adds a child, and keeps its place in the world. */
  override attach(child: Object3D): this;
  override attach(subject: Instance | Object3D, object?: Object3D): this | (() => void) {
    if ((subject as Object3D | undefined)?.isObject3D) return super.attach(subject as Object3D);
    return this.world.attach(subject as Instance, object as Object3D);
  }

  override clone(): never {
    throw new Error('a layer cannot be cloned: call createLayer for another');
  }

  /** Leaves its parent, and frees the world and all that it holds on the GPU. */
  override dispose(): void {
    this.world.dispose();
    this.removeFromParent();
    this.painter.backend.dispose();
    this.painter.copies.dispose();
    this.geometry.dispose();
    this.ownMaterial.dispose();
    forgetLayer(this.renderer, this);
    // An Object3D has it only in the latest versions.
    super.dispose?.();
  }

  /** @internal */
  override onBeforeRender(
    renderer: Renderer,
    scene: Scene,
    camera: Camera,
    _geometry: unknown,
    _material: unknown,
    turn: unknown,
  ): void {
    if (renderer !== this.renderer)
      throw new Error('a layer is drawn only by the renderer that was given to createLayer');
    giveTurns(renderer, this);
    this.painter.copies.noteTurn(this, turn, scene);
    if (!isCompiling(renderer)) this.take(turn, scene, camera);
    skipNextDraw(renderer);
  }

  /** @internal `WebGLRenderer` draws its shadow maps with no render list. */
  override onBeforeShadow(
    renderer: Renderer,
    _object: unknown,
    _camera: unknown,
    shadowCamera: Camera,
    _geometry: unknown,
    depthMaterial: Material,
  ): void {
    if (renderer !== this.renderer || 'backend' in renderer) return;
    this.drawLike(depthMaterial, shadowCamera, this.castShadow);
    skipNextDraw(renderer);
  }

  /** Draws what belongs to a turn. A renderer that does not sort gives the layer only one, with no `turn`. */
  private take(turn: unknown, { overrideMaterial }: Scene, camera: Camera): void {
    const override = overrideMaterial ?? (passLike(this.material) && this.material);
    if (turn instanceof Turn) {
      if (!overrideMaterial) turn.take(camera);
    } else if (!override) {
      if (turn === MASK_TURN) this.drawAlone(camera, Parts.blended, MASK_AS_DEPTH);
      else if (turn !== OPAQUE_TURN) this.drawAlone(camera, Parts.all);
      else if (hasOpaqueTurn(this) && !isDataPrepass(this.renderer)) this.drawAlone(camera, Parts.opaque);
    } else if (this.depthMask.isOfChosen(override, camera)) {
      this.drawAlone(camera, Parts.all, MASK_AS_COLOR);
    } else if (turn !== MASK_TURN) {
      this.drawLike(
        override,
        camera,
        isShadowMaterial(override) ? this.castShadow : !('backend' in this.renderer),
      );
    }
  }

  /** Has the opaque particles do what `material` has a mesh do. */
  private drawLike(material: Material, camera: Camera, isWanted: boolean): void {
    const pass = isWanted && hasOpaqueTurn(this) && passLike(material, camera);
    if (pass) this.drawAlone(camera, Parts.opaque, pass);
  }

  private drawAlone(camera: Camera, parts: number, pass?: Pass): void {
    this.alone.plan(camera, Wanted.inTurn, parts, pass);
    this.alone.draw(camera, 0, pass);
  }

  /** @internal */
  showTo(camera: Camera, pass?: Pass): void {
    if ('isArrayCamera' in camera)
      throw new Error(
        'a layer cannot be drawn with an ArrayCamera on WebGPURenderer: render once for each camera',
      );
    const { options } = this.shot;
    this.aim(camera);
    options.pixels = shorterSide(this.renderer);
    this.world.cullFor(options, camera);
    // A shadow map may be drawn in the middle of a picture, whose lights have to stay.
    if (!pass) options.lights = lightsFor(this.world, rootOf(this), camera);
  }

  /** @internal */
  paint(camera: Camera, pass?: Pass): void {
    const { renderer, painter, drawList, material, shot } = this;
    // First, since getting the depth may draw opaque particles, which aims their layers.
    painter.copies.optionsFor(drawList);
    this.aim(camera);
    shot.pass = pass;
    painter.paint(drawList, shot);
    const isOnlyColor = pass || drawList.part === 'distortion' || !('backend' in renderer);
    const attachments = isOnlyColor ? 0 : attachmentsOf(renderer);
    for (let i = 1; i < attachments; i++)
      if ((shot.pass = passOfAttachment(renderer, material, i))) painter.paint(drawList, shot);
  }

  /** The result is reused. */
  private aim(camera: Camera): Shot {
    const { material, shot } = this;
    const { options } = shot;
    const { near, far, reversedDepth } = camera as Partial<PerspectiveCamera>;
    (material.color ?? BLACK).getRGB(color, SRGBColorSpace);
    color.toArray(options.tint);
    options.tint[3] = material.opacity;
    options.view = modelView.multiplyMatrices(camera.matrixWorldInverse, this.matrixWorld).elements;
    options.projection = camera.projectionMatrix.elements;
    options.sizeScale = modelView.getMaxScaleOnAxis();
    options.pixelRatio = this.renderer.getPixelRatio();
    // A layer that selective bloom has darkened must not glow with the fog's colour.
    const isDarkened = material !== this.ownMaterial && color.equals(BLACK);
    options.fog = material.fog && !isDarkened ? fogOf(this.renderer, rootOf(this)) : undefined;
    options.lightView = camera.matrixWorldInverse.elements;
    options.depthTest = material.depthTest;
    options.depthWrite = this.writesDepth;
    shot.near = near;
    shot.far = far;
    shot.isReversed = reversedDepth;
    return shot;
  }
}
