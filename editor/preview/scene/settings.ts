import { computed, signal } from '@preact/signals';
import type { View } from 'iskra';
import { remembered } from '../../remembered.js';
import { isOnGrid } from '../effect/facts.js';
import { refusals, renderer, type Renderer } from '../settings.js';
import type { Model } from './model.js';

// The 3D stage. None of it is written to the file.

export const wants3d = remembered<boolean>('stage3d', false);
export const isDay = remembered<boolean>('day', false);
export const hasFog = remembered<boolean>('fog', false);
export const hasBloom = remembered<boolean>('bloom', true);
export const hasFigure = remembered<boolean>('figure', true);
export const hasGround = remembered<boolean>('ground', true);
/** To the bottom of the effect's view, from y = 0. */
export const isGroundLowered = signal(false);
export const model = signal<Model | undefined>(undefined);

export const SCENE_SETTINGS = [isDay, hasFog, hasBloom, hasFigure, hasGround, isGroundLowered, model];

/** Why the 3D stage cannot be shown. */
export const obstacle = computed(() =>
  isOnGrid.value ? 'Characters have no depth' : refusals.value.webgl2 && 'The 3D stage needs WebGL2',
);

export const isIn3d = computed(() => wants3d.value && !obstacle.value);

/** The 3D stage always draws with WebGL2, so only these can simulate for it. */
export const SCENE_RENDERERS: Record<Renderer, Renderer> = {
  webgpu: 'webgl2',
  webgl2: 'webgl2',
  canvas: 'canvas',
  terminal: 'canvas',
};

/** The chosen back end, or the nearest to it that the stage has. */
export const rendererInUse = computed(
  () => renderer.value && (isIn3d.value ? SCENE_RENDERERS[renderer.value] : renderer.value),
);

/** An effect that is framed around its origin, or below it, does not stand on the ground. */
export const reachesUnderground = ({ center }: View): boolean => center[1] <= 0;
