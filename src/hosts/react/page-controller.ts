import type { ParamValue } from '../../plan/params.js';
import type { IsSolid } from '../../runtime/cells.js';
import type { EffectSource } from '../../runtime/world.js';
import type { PlayOptions } from '../web/options.js';
import { play } from '../web/play.js';
import type { Player } from '../web/player.js';
import { Controller, type Run } from './controller.js';
import { withOrigin } from './failures.js';
import { COMMON_PROPS, pick, type CommonProps, LOADING } from './props.js';
import { isSame } from './same.js';

export interface PlayerProps extends CommonProps, Omit<PlayOptions, 'params' | 'onError'> {
  /** The effect has started. It is called again for each new `src`. */
  onLoad?: (player: Player) => void;
}

const RESTARTING = ['backend', 'seed', ...LOADING] as const;
/** The player has a setter for each. */
const LIVE = ['paused', 'background', 'camera', 'reducedMotion'] as const;

export const PLAYER_PROPS = [...COMMON_PROPS, ...RESTARTING, ...LIVE, 'isSolid', 'onLoad'];

/** Plays on a canvas. `play` itself leaves the former player there until the new effect has proved sound. */
export class PageController extends Controller<PlayerProps, Player> {
  private canvas: HTMLCanvasElement | undefined;

  readonly setCanvas = (canvas: HTMLCanvasElement | null): void => {
    this.canvas = canvas ?? this.canvas;
  };

  protected recipe(): object {
    const { props, canvas } = this;
    return [props.src, pick(props, RESTARTING), Boolean(props.isSolid), canvas];
  }

  protected settings(): object {
    return { background: this.props.background };
  }

  protected async open(
    src: EffectSource,
    params: Record<string, ParamValue>,
  ): Promise<Run<Player> | undefined> {
    const { props } = this;
    let live = pick(props, LIVE);
    const isSolid: IsSolid = (...cell) => this.props.isSolid?.(...cell) ?? false;
    const player = await play(this.canvas as HTMLCanvasElement, src, {
      ...pick(props, RESTARTING),
      ...live,
      params,
      isSolid: props.isSolid && isSolid,
      onError: (error) => this.tell(error),
    }).catch((error: unknown) => {
      throw withOrigin(error, src);
    });

    const { instance, effect, world } = player;
    // A later `src` was waiting for the canvas, and has taken it already.
    if (effect.isDisposed) return undefined;
    let awaited: Promise<void> | undefined;
    const awaitEnd = (): void => {
      if (awaited === instance.finished) return;
      void (awaited = instance.finished).then(() =>
        this.attempt(() => effect.isDisposed || this.props.onFinish?.()),
      );
    };

    return {
      handle: player,
      instance,
      sync: (haveParamsChanged) => {
        if (effect.isDisposed) return;
        const former = live;
        live = pick(this.props, LIVE);
        const changed = LIVE.filter((key) => !isSame(former[key], live[key]));
        for (const key of changed)
          this.attempt(() => Object.assign(player, { [key]: key === 'paused' ? !!live[key] : live[key] }));
        if ((haveParamsChanged || changed.length) && (player.paused || player.reducedMotion)) player.draw();
      },
      announce: () => {
        awaitEnd();
        world.on('wake', awaitEnd);
        this.props.onLoad?.(player);
      },
      end: player.dispose,
    };
  }
}
