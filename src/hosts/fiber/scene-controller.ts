import type { Object3D } from 'three';
import type { ParamValue } from '../../plan/params.js';
import type { Instance } from '../../runtime/instance.js';
import type { EffectSource } from '../../runtime/world.js';
import type { FollowingInstance } from '../adapter/instance.js';
import { Controller } from '../react/controller.js';
import { COMMON_PROPS, pick, LOADING } from '../react/props.js';
import { rootOf } from '../three/root-of.js';
import { canvasStoreOf, containerOf, rendererOf, type FiberStore } from './internals.js';
import { SceneRun, timeScaleOf, type SceneProps } from './scene-run.js';
import { Stage } from './stage.js';

const SPAWNING = ['seed', 'height', 'prewarm'] as const;

export const SCENE_PROPS = [
  ...COMMON_PROPS,
  ...LOADING,
  ...SPAWNING,
  'timeScale',
  'paused',
  'linger',
  'onLoad',
];

/** With the store of the nearest canvas or portal. */
export type StoredProps = SceneProps & { readonly store: FiberStore };

/** Plays in the scene that a component's group is in. */
export class SceneController extends Controller<StoredProps, Instance> {
  anchor!: Object3D;
  hasAnchor = false;

  readonly setAnchor = (group: Object3D | null): void => {
    this.hasAnchor = Boolean(group);
    this.anchor = group ?? this.anchor;
  };

  protected recipe(): object {
    const { props } = this;
    return [
      props.src,
      pick(props, LOADING),
      pick(props, SPAWNING),
      this.findScene(),
      rendererOf(props.store),
    ];
  }

  protected settings(): object {
    return { timeScale: timeScaleOf(this.props) };
  }

  protected async open(
    src: EffectSource,
    params: Record<string, ParamValue>,
    isWanted: () => boolean,
  ): Promise<SceneRun | undefined> {
    const { props } = this;
    const stage = Stage.of(canvasStoreOf(props.store), this.findScene());
    const load = stage.loads.borrow(src, pick(props, LOADING));
    let instance: Instance | undefined;
    let run: SceneRun | undefined;
    try {
      const [effect, layer] = await Promise.all([load.effect, stage.layer]);
      if (!isWanted()) return undefined;
      instance = layer.world.spawn(effect, {
        ...pick(props, SPAWNING),
        params,
        timeScale: timeScaleOf(props),
      });
      return (run = new SceneRun(this, stage, layer, load, instance as FollowingInstance));
    } finally {
      if (!run) {
        instance?.dispose();
        stage.loads.giveBack(load);
      }
    }
  }

  /** A portal may lead to a scene of its own, or to an object in the canvas's. */
  private findScene(): Object3D {
    const top = this.anchor && rootOf(this.anchor);
    return top && 'isScene' in top ? top : rootOf(containerOf(this.props.store));
  }
}
