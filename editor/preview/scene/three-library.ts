// Bundled apart from the page, which fetches it for the 3D stage. The build leads the page's imports of three here,
// so an add-on that the stage imports has to be listed.
import * as three from 'three';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { UnrealBloomPass } from 'three/addons/postprocessing/UnrealBloomPass.js';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

declare global {
  var iskraThree: object | undefined;
}

globalThis.iskraThree = {
  ...three,
  GLTFLoader,
  MeshoptDecoder,
  mergeGeometries,
  OutputPass,
  UnrealBloomPass,
};
