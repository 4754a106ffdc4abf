import { cpu, type Backend } from 'iskra';
import type { Camera } from 'iskra/raster';
import { createLayer, type Layer } from 'iskra/three';
import type { Painter, World } from 'iskra/tools';
import {
  ACESFilmicToneMapping,
  HalfFloatType,
  PerspectiveCamera,
  Vector2,
  WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { UnrealBloomPass } from 'three/addons/postprocessing/UnrealBloomPass.js';
import { isSolid } from '../effect/floor.js';
import type { Drawer } from '../stage/simulation-proxy.js';
import { pose } from '../view/camera.js';
import { depthRangeOf, type Size } from '../view/pose.js';
import { Scenery } from './scenery.js';
import { hasBloom } from './settings.js';

const SHADOW_SIDE = { fast: 2048, slow: 512 };
/** Only what is brighter than white glows, so a sunlit scene stays crisp. */
const BLOOM = { radius: 0.45, threshold: 1, knee: 0.6 };
/** three rounds a size down, which must not cost a pixel. */
const SLACK = 0.01;
const SAMPLES = 4;
const POLL_MS = 2;

/** Draws the 3D stage: one renderer, scene and layer, which outlast every edit. */
export class ScenePainter implements Omit<Painter, 'name'>, Drawer {
  readonly backend: Backend;
  readonly world: World;
  listener: Painter['listener'];
  private readonly gl: WebGL2RenderingContext;
  private readonly scenery: Scenery;
  private readonly camera = new PerspectiveCamera();
  private readonly target: WebGLRenderTarget;
  private readonly bloom = new UnrealBloomPass(new Vector2(1, 1), 0, BLOOM.radius, BLOOM.threshold);
  private readonly output = new OutputPass();
  private sized = '';

  private constructor(
    private readonly renderer: WebGLRenderer,
    private readonly layer: Layer,
    simulatesOnGpu: boolean,
    isFast: boolean,
  ) {
    this.gl = renderer.getContext() as WebGL2RenderingContext;
    this.backend = layer.backendFor(simulatesOnGpu ? undefined : cpu());
    this.world = layer.world;
    // An emulated GPU would spend a quarter of a frame on smooth edges.
    this.target = new WebGLRenderTarget(1, 1, { type: HalfFloatType, samples: isFast ? SAMPLES : 0 });
    this.scenery = new Scenery(renderer, SHADOW_SIDE[isFast ? 'fast' : 'slow']);
    this.scenery.scene.add(layer);
    // The count is of all particles, seen or not.
    layer.autoCull = false;
    renderer.toneMapping = ACESFilmicToneMapping;
    renderer.shadowMap.enabled = true;
    this.output.renderToScreen = true;
    this.bloom.materialHighPassFilter.uniforms.smoothWidth.value = BLOOM.knee;
    renderer.domElement.addEventListener('webglcontextlost', () => this.onLost());
  }

  static async open(
    canvas: HTMLCanvasElement,
    simulatesOnGpu: boolean,
    isFast: boolean,
  ): Promise<ScenePainter> {
    const renderer = new WebGLRenderer({ canvas, depth: false, preserveDrawingBuffer: true });
    return new ScenePainter(renderer, await createLayer(renderer, { isSolid }), simulatesOnGpu, isFast);
  }

  get isLost(): boolean {
    return this.gl.isContextLost();
  }

  drawing(simulator: Backend): Backend {
    return this.layer.backendFor(simulator);
  }

  paint(_world: World, camera: Camera, viewport: Size & { readonly pixelRatio: number }): void {
    const { renderer, scenery, bloom, target } = this;
    const { width, height, pixelRatio } = viewport;
    this.resize(width, height, pixelRatio);
    this.aim(camera);
    scenery.update();

    renderer.setRenderTarget(target);
    renderer.render(scenery.scene, this.camera);
    bloom.strength = scenery.hour.bloom;
    if (hasBloom.peek()) bloom.render(renderer, target, target, 0, false);
    this.output.render(renderer, target, target, 0, false);
  }

  async finished(): Promise<void> {
    const { gl } = this;
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
    while (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED)
      await new Promise((resume) => setTimeout(resume, POLL_MS));
    gl.deleteSync(fence);
  }

  dispose(): void {
    for (const part of [this.layer, this.scenery, this.bloom, this.output, this.target, this.renderer])
      part.dispose();
  }

  private onLost(): void {
    // Freed now, in silence. The restored context would refuse to delete them, with a warning for each.
    for (const part of [this.target, this.bloom]) part.dispose();
    this.scenery.forgetReflections();
    const repaint = (): void =>
      void Promise.resolve(this.layer.restored).then(
        () => this.listener?.restored(),
        (error) => this.isLost || this.listener?.failed(error),
      );
    // Added only now, so that it runs after the layer's own listener has begun to build the effect again.
    this.renderer.domElement.addEventListener('webglcontextrestored', repaint, { once: true });
  }

  private resize(width: number, height: number, pixelRatio: number): void {
    const sized = [width, height, pixelRatio].join();
    if (sized === this.sized) return;
    this.sized = sized;
    this.renderer.setDrawingBufferSize(
      (width + SLACK) / pixelRatio,
      (height + SLACK) / pixelRatio,
      pixelRatio,
    );
    this.target.setSize(width, height);
    this.bloom.setSize(width, height);
  }

  /** The editor's camera is the one source, so that outlines and handles lie on what they stand for. */
  private aim({ view, projection }: Camera): void {
    const { camera } = this;
    [camera.near, camera.far] = depthRangeOf(pose.peek());
    camera.matrix.fromArray(view).invert().decompose(camera.position, camera.quaternion, camera.scale);
    camera.projectionMatrixInverse.copy(camera.projectionMatrix.fromArray(projection)).invert();
  }
}
