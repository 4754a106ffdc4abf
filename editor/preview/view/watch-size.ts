import { size } from './camera.js';

/** Keeps `size` that of an element, also on a move to another screen. Gives the function that stops it. */
export function watchSize(element: HTMLElement): () => void {
  let resolution: MediaQueryList;
  const measure = (): void => {
    const [width, height] = [element.clientWidth || 1, element.clientHeight || 1];
    const { width: oldWidth, height: oldHeight, pixelRatio } = size.peek();
    if (width !== oldWidth || height !== oldHeight || pixelRatio !== devicePixelRatio)
      size.value = { width, height, pixelRatio: devicePixelRatio };
    resolution?.removeEventListener('change', measure);
    resolution = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    resolution.addEventListener('change', measure);
  };
  const observer = new ResizeObserver(measure);
  observer.observe(element);
  measure();
  return () => {
    observer.disconnect();
    resolution.removeEventListener('change', measure);
  };
}
