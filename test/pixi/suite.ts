import { describeAttach } from './attach.js';
import { describeContainer } from './container.js';
import { describeDistortion } from './distortion.js';
import { describeDrawing } from './drawing.js';
import { describeLifetime } from './lifetime.js';
import { describeLoading } from './loading.js';
import { describeLooks } from './looks.js';
import { describeMeshes } from './meshes.js';
import { describeSceneKeys } from './scene-keys.js';
import type { Api } from './stage.js';

/** Each API has a page of its own: Pixi shares its batch shader between renderers, and they need different ones. */
export function describePixi(api: Api) {
  describeContainer(api);
  // It is the same code on both.
  if (api === 'webgl') describeAttach(api);
  describeDrawing(api);
  describeLooks(api);
  describeMeshes(api);
  describeDistortion(api);
  describeSceneKeys(api);
  describeLoading(api);
  describeLifetime(api);
}
