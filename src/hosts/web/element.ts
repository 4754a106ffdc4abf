import type { Playback } from './element-playback.js';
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
    readonly #root = this.attachShadow({ mode: 'open' });
    #playback: Playback | undefined;
    #isQueued = false;

    get player(): Player | undefined {
      return this.#playback?.player;
    }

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
      if (!this.#playback) {
        // On demand, since every page that imports the entry gets this class.
        const { Playback } = await import('./element-playback.js');
        this.#playback ??= new Playback(this, this.#root, RESTARTING, (error) => this.#fail(error));
        return this.#update();
      }
      return this.#playback.update();
    }

    #stop(): void {
      this.#playback?.stop();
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
