/** A modal dialog in a shadow root, or in an older browser, is told of only by taking the focus. */
const COVERINGS = ['toggle', 'focusin', 'fullscreenchange'];

/**
 * Modal dialogs, popovers and fullscreen elements lie in the top layer, over every z-index, with the latest uppermost.
 * This makes a canvas a popover, until `signal` aborts. `cover` notes that something may have come over it, and
 * `raise` then shows it anew.
 */
export function topLayerOf(canvas: HTMLCanvasElement, signal: AbortSignal): { cover(): void; raise(): void } {
  let isCovered = false;
  const cover = (event?: Event): void => {
    isCovered ||= !!canvas.popover && event?.target !== canvas;
  };
  if ('popover' in HTMLElement.prototype) {
    canvas.popover = 'manual';
    // The page's rules for its dialogs' backdrops would apply to this one.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('html>canvas[popover]::backdrop{display:none!important}');
    document.adoptedStyleSheets.push(sheet);
    signal.addEventListener('abort', () => {
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet);
    });
    for (const type of COVERINGS) addEventListener(type, cover, { capture: true, signal });
  }
  return {
    cover,
    raise() {
      if (!isCovered) return;
      isCovered = false;
      canvas.togglePopover(false);
      canvas.showPopover();
    },
  };
}
