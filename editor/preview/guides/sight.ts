import { computed } from '@preact/signals';
import { camera, size } from '../view/camera.js';
import { Projection } from '../view/projection.js';

/** The preview's, in CSS pixels. */
export const projection = computed(() => new Projection(camera.value, size.value));

export const AXIS_COLORS = ['#f0656b', '#5fbf6a', '#5aa2f5'];
