import { messageOf } from 'iskra/tools';
import { AnimationMixer, LoadingManager, type Material, type Mesh, type Object3D, type Texture } from 'three';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { GLTFLoader, type GLTF } from 'three/addons/loaders/GLTFLoader.js';

const NOTHING = 'data:,';

const nameIn = (uri: string): string => uri.split(/[/\\]/).at(-1)!;

function reasonOf(error: unknown): string {
  const message = messageOf(error).replace(/^THREE\.\w+: /, '');
  if (error instanceof SyntaxError || error instanceof RangeError) return 'it is not a whole glTF file';
  const packing = /DRACO|KTX2/.exec(message)?.[0];
  return packing ? `it is compressed with ${packing}; export it without that` : message;
}

const isModelFile = ({ name }: File): boolean => /\.gl(b|tf)$/i.test(name);

/** Reads nothing but the given files: whatever else the model names is not fetched. It can do without images. */
async function parse(main: File, files: readonly File[]): Promise<{ gltf: GLTF; missing: string[] }> {
  const urls = new Map(
    files.flatMap((file) => {
      const url = URL.createObjectURL(file);
      return [file.name, encodeURI(file.name), encodeURIComponent(file.name)].map((name) => [name, url]);
    }),
  );
  const [missing, broken] = [new Set<string>(), new Set<string>()];
  const manager = new LoadingManager(undefined, undefined, (url) => broken.add(url)).setURLModifier((uri) => {
    const url = /^(data|blob):/.test(uri) ? uri : urls.get(nameIn(uri));
    if (!url) missing.add(nameIn(uri));
    return url ?? NOTHING;
  });
  const loader = new GLTFLoader(manager).setMeshoptDecoder(MeshoptDecoder);
  const [outcome] = await Promise.allSettled([loader.parseAsync(await main.arrayBuffer(), '')]);
  for (const url of urls.values()) URL.revokeObjectURL(url);
  if (outcome.status === 'rejected')
    throw new Error(
      missing.size > 0
        ? `it needs ${[...missing].join(', ')}; choose them together`
        : reasonOf(outcome.reason),
    );
  broken.delete(NOTHING);
  if (broken.size > 0) throw new Error('one of its images cannot be read');
  if (!outcome.value.scene) throw new Error('it has no scene');
  return { gltf: outcome.value, missing: [...missing] };
}

/** The user's own glTF model. It stands in the effect's coordinates, and plays its first animation. */
export class Model {
  readonly object: Object3D;
  readonly materials = new Set<Material>();
  private readonly meshes: Mesh[] = [];
  private readonly mixer: AnimationMixer;

  private constructor(
    readonly name: string,
    { scene, animations }: GLTF,
    readonly files: readonly File[],
    /** The images that it names and was not given. */
    readonly missing: readonly string[],
  ) {
    this.object = scene;
    scene.traverse((part) => {
      if (!(part as Mesh).isMesh) return;
      part.castShadow = part.receiveShadow = true;
      this.meshes.push(part as Mesh);
      for (const material of [(part as Mesh).material].flat()) this.materials.add(material);
    });
    this.mixer = new AnimationMixer(scene);
    if (animations.length > 0) this.mixer.clipAction(animations[0]).play();
  }

  /** A `.glb`, or a `.gltf` with the files that it names. Images alone go to the `shown` model, if it lacks any. */
  static async read(chosen: readonly File[], shown?: Model): Promise<Model> {
    const files = shown?.missing.length && !chosen.some(isModelFile) ? [...shown.files, ...chosen] : chosen;
    const main = files.find(isModelFile);
    if (!main) throw new Error('A model is a .glb or a .gltf file.');
    const { gltf, missing } = await parse(main, files).catch((error) => {
      throw new Error(`${main.name} cannot be shown: ${messageOf(error)}`);
    });
    return new Model(main.name, gltf, files, missing);
  }

  poseAt(seconds: number): void {
    this.mixer.setTime(seconds);
  }

  /** Frees what it holds on the GPU. */
  dispose(): void {
    for (const { geometry } of this.meshes) geometry.dispose();
    for (const material of this.materials) {
      for (const value of Object.values(material) as (Texture | null)[])
        if (value?.isTexture && !value.isRenderTargetTexture) value.dispose();
      material.dispose();
    }
  }
}
