import { batch, computed, signal } from '@preact/signals';
import type { View } from 'iskra';
import { CELL_ASPECT, heightShown } from 'iskra/tools';
import { clamp } from '../../clamp.js';
import { isOnGrid } from '../effect/facts.js';
import { isIn3d } from '../scene/settings.js';
import { renderer } from '../settings.js';
import { cameraOf, perspectiveOf, poseOf, type Pose, type Size } from './pose.js';
import { Projection } from './projection.js';
import { scaled, sum } from './vectors.js';

const MOST_ZOOM = 1000;
/** On a grid, the rows that fit: past these a character is a wall, or less than a pixel. */
const ROWS = [4, 240];
/** A fitted view may grow this much before its effect meets the edge. */
const MARGIN_OF_FIT = 1.1;
const DEGREES_A_PIXEL = 0.4;
/** The 3D stage is first seen a little from the side and from above, with room for what stands around the effect. */
const STAGE_SHOT = { yaw: 20, pitch: 10, room: 1.25 };

/** The preview's size in CSS pixels, and the device pixels in one. */
export const size = signal<Size & { readonly pixelRatio: number }>({ width: 1, height: 1, pixelRatio: 1 });

function firstPoseOf(view: View): Pose {
  const { yaw, pitch, room } = STAGE_SHOT;
  return isIn3d.value ? { ...poseOf(view), yaw, pitch, height: view.height * room } : poseOf(view);
}

/** The effect's own view. */
export const homeView = signal<View>({ center: [0, 0], height: 2 });
const home = computed(() => firstPoseOf(homeView.value));
const chosen = signal(home.value);

/** Characters lie in a plane, and a terminal looks straight at it. */
export const canOrbit = computed(() => isIn3d.value || (!isOnGrid.value && renderer.value !== 'terminal'));

/** How far the camera draws back so that the view's width fits. */
const widening = computed(() => {
  const aspect = ((isOnGrid.value ? CELL_ASPECT : 1) * size.value.width) / size.value.height;
  return heightShown(homeView.value, aspect) / homeView.value.height;
});

export const pose = computed<Pose>(() => {
  const wanted = chosen.value.height * widening.value;
  if (canOrbit.value) return { ...chosen.value, height: wanted };
  const height = isOnGrid.value ? clamp(wanted, ROWS[0], ROWS[1]) : wanted;
  return { ...chosen.value, height, yaw: 0, pitch: 0 };
});

/** The effect's view as the user has panned and zoomed it, whatever the preview's proportions. */
export const chosenView = computed<View>(() => {
  const { target, height } = chosen.value;
  const { width } = homeView.value;
  return { center: [target[0], target[1]], height, width: width && (width * height) / homeView.value.height };
});

/** The height of the effect's own view. */
export const homeHeight = computed(() => homeView.value.height);

export const zoom = computed(() => (home.value.height * widening.value) / pose.value.height);

export const camera = computed(() => {
  if (isIn3d.value) return perspectiveOf(pose.value, size.value);
  const { width, height, pixelRatio } = size.value;
  return cameraOf(pose.value, { width: width * pixelRatio, height: height * pixelRatio }, isOnGrid.value);
});

/** In CSS pixels. */
export const projection = computed(() => new Projection(camera.value, size.value));

export function frame(view: View): void {
  batch(() => {
    homeView.value = view;
    chosen.value = home.value;
  });
}

/** Frames `view` if it reaches out of the picture, unless the user has moved the camera. */
export function keepInFrame(view: View): void {
  const [present, wanted] = [home.peek(), firstPoseOf(view)];
  const offset = Math.max(...wanted.target.map((x, axis) => Math.abs(x - present.target[axis])));
  if (chosen.peek() === present && wanted.height + 2 * offset > MARGIN_OF_FIT * present.height) frame(view);
}

/** The picture follows by so many pixels. */
export function pan(right: number, down: number): void {
  const { target } = chosen.value;
  chosen.value = { ...chosen.value, target: sum(target, projection.value.move(target, -right, -down)) };
}

/** What shows at the given pixel stays there. */
export function zoomBy(factor: number, x = size.value.width / 2, y = size.value.height / 2): void {
  const { target, height: before } = pose.value;
  const [low, high] = isOnGrid.value ? ROWS : [home.value.height / MOST_ZOOM, home.value.height * MOST_ZOOM];
  const height = clamp(before / factor, low, high);
  const pivot = projection.value.pointAt([x, y], target);
  const share = height / before;
  chosen.value = {
    ...chosen.value,
    height: height / widening.value,
    target: sum(scaled(target, share), scaled(pivot, 1 - share)),
  };
}

/** The effect turns as if it were dragged by so many pixels. */
export function orbit(right: number, down: number): void {
  if (!canOrbit.value) return;
  const { yaw, pitch } = chosen.value;
  chosen.value = {
    ...chosen.value,
    yaw: (yaw - right * DEGREES_A_PIXEL) % 360,
    pitch: clamp(pitch + down * DEGREES_A_PIXEL, -90, 90),
  };
}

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
