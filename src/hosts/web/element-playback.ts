import { optionsOf } from './element-attributes.js';
import { playUntil } from './open-player.js';
import type { Player } from './player.js';

/** Keeps a player in step with the attributes of an `<iskra-effect>`. */
export class Playback {
  player: Player | undefined;
  /** Ends what is playing or loading. */
  private run: AbortController | undefined;
  /** The restarting attributes of what is playing or loading. */
  private playing: string | undefined;
  private paramNames: string[] = [];

  constructor(
    private readonly element: HTMLElement & { src: string },
    private readonly root: ShadowRoot,
    private readonly restarting: readonly string[],
    private readonly fail: (error: unknown) => void,
  ) {}

  async update(): Promise<void> {
    const { element } = this;
    const wanted = JSON.stringify(this.restarting.map((name) => element.getAttribute(name)));
    if (wanted === this.playing) return this.applyLiveAttributes();

    this.stop();
    this.playing = wanted;
    const { signal } = (this.run = new AbortController());
    // Each start has a new canvas, as one cannot change its kind of context.
    const canvas = document.createElement('canvas');
    canvas.part.add('canvas');
    this.root.replaceChildren(canvas);
    const options = optionsOf(element);
    const onError = (error: unknown): undefined => void (signal.aborted || this.fail(error));
    const player = await playUntil(signal, canvas, element.src, { ...options, onError }).catch(onError);
    if (!player) return;
    if (signal.aborted) return player.dispose();
    this.player = player;
    this.paramNames = Object.keys(options.params ?? {});
    // They may have changed during the load.
    this.applyLiveAttributes();
    element.dispatchEvent(new Event('load'));
  }

  stop(): void {
    this.player?.dispose();
    this.run?.abort();
    this.player = this.run = this.playing = undefined;
  }

  private applyLiveAttributes(): void {
    const { player } = this;
    if (!player) return;
    const { params = {}, paused = false, background } = optionsOf(this.element);
    for (const name of this.paramNames)
      if (!Object.hasOwn(params, name)) player.instance.set(name, player.effect.params[name].default);
    for (const [name, value] of Object.entries(params)) player.instance.set(name, value);
    this.paramNames = Object.keys(params);
    player.paused = paused;
    player.background = background;
  }
}
