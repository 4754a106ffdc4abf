import { optionsOf } from './element-attributes.js';
import { playUntil } from './play.js';
import type { Player } from './player.js';

const TAG = 'iskra-effect';
/** A change to one of these starts the effect over. The others act on it as it plays. */
const RESTARTING = ['src', 'backend', 'seed'];
const LIVE = ['params', 'paused', 'background'];

const STYLE = `
  :host { display: block; position: relative; contain: size; contain-intrinsic-size: 300px 150px }
  :host([hidden]) { display: none }
  canvas, pre { position: absolute; inset: 0; width: 100%; height: 100%; box-sizing: border-box }
  pre { margin: 0; padding: 1em; overflow: auto; white-space: pre-wrap; font: 12px/1.4 monospace;
        color: #ffb4a8; background: #201010 }`;

/** `<iskra-effect src="…">`. It fires `load` once it plays, and `error`. */
export interface EffectElement extends HTMLElement {
  src: string;
  paused: boolean;
  /** From `load` until the element leaves the page, starts over or fails. */
  readonly player: Player | undefined;
}

declare global {
  interface HTMLElementTagNameMap {
    [TAG]: EffectElement;
  }
}

/** Does nothing where there is no page, as in a server-side build. */
export function defineEffectElement(): void {
  if (!globalThis.customElements || customElements.get(TAG)) return;

  class IskraEffect extends HTMLElement implements EffectElement {
    static readonly observedAttributes = [...RESTARTING, ...LIVE];
    player: Player | undefined;
    readonly #root = this.attachShadow({ mode: 'open' });
    /** Ends what is playing or loading. */
    #run: AbortController | undefined;
    /** The restarting attributes of what is playing or loading. */
    #playing: string | undefined;
    #paramNames: string[] = [];
    #isQueued = false;

    get src(): string {
      return this.getAttribute('src') ?? '';
    }

    set src(src: string) {
      this.setAttribute('src', src);
    }

    get paused(): boolean {
      return this.hasAttribute('paused');
    }

    set paused(paused: boolean) {
      this.toggleAttribute('paused', Boolean(paused));
    }

    connectedCallback(): void {
      // A constructed sheet, unlike a <style>, passes a Content-Security-Policy. It belongs to one document.
      const sheet = new (this.ownerDocument.defaultView ?? window).CSSStyleSheet();
      sheet.replaceSync(STYLE);
      this.#root.adoptedStyleSheets = [sheet];
      this.#queue();
    }

    disconnectedCallback(): void {
      this.#queue();
    }

    attributeChangedCallback(): void {
      this.#queue();
    }

    /** Changes made together, and a move within the page, count as one. */
    #queue(): void {
      if (this.#isQueued) return;
      this.#isQueued = true;
      queueMicrotask(() => {
        this.#isQueued = false;
        this.#update().catch((error) => this.#fail(error));
      });
    }

    async #update(): Promise<void> {
      if (!this.isConnected || !this.src) return this.#stop();
      const wanted = JSON.stringify(RESTARTING.map((name) => this.getAttribute(name)));
      if (wanted === this.#playing) return this.#applyLiveAttributes();

      this.#stop();
      this.#playing = wanted;
      const { signal } = (this.#run = new AbortController());
      // Each start has a new canvas, as one cannot change its kind of context.
      const canvas = document.createElement('canvas');
      canvas.part.add('canvas');
      this.#root.append(canvas);
      const options = optionsOf(this);
      const onError = (error: unknown): undefined => void (signal.aborted || this.#fail(error));
      const player = await playUntil(signal, canvas, this.src, { ...options, onError }).catch(onError);
      if (!player) return;
      if (signal.aborted) return player.dispose();
      this.player = player;
      this.#paramNames = Object.keys(options.params ?? {});
      // They may have changed during the load.
      this.#applyLiveAttributes();
      this.dispatchEvent(new Event('load'));
    }

    #applyLiveAttributes(): void {
      const { player } = this;
      if (!player) return;
      const { params = {}, paused = false, background } = optionsOf(this);
      for (const name of this.#paramNames)
        if (!Object.hasOwn(params, name)) player.instance.set(name, player.effect.params[name].default);
      for (const [name, value] of Object.entries(params)) player.instance.set(name, value);
      this.#paramNames = Object.keys(params);
      player.paused = paused;
      player.background = background;
    }

    #stop(): void {
      this.player?.dispose();
      this.#run?.abort();
      this.player = this.#run = this.#playing = undefined;
      this.#root.replaceChildren();
    }

    #fail(error: unknown): void {
      this.#stop();
      const message = error instanceof Error ? error.message : String(error);
      const notice = Object.assign(document.createElement('pre'), { textContent: message, role: 'alert' });
      notice.part.add('error');
      this.#root.append(notice);
      this.dispatchEvent(new ErrorEvent('error', { error, message }));
    }
  }
  customElements.define(TAG, IskraEffect);
}
