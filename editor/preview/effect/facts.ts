import { computed } from '@preact/signals';
import { paramValues } from '../../state.js';
import { resolveParams, type ParamNumbers } from './constants.js';
import { revision } from './load.js';
import { lanesOf } from './lanes.js';

// What follows from the last good effect and the sliders.

export const params = computed<ParamNumbers>(() =>
  resolveParams(revision.value?.compiled.plan.params ?? new Map(), paramValues.value),
);

export const lanes = computed(() => (revision.value ? lanesOf(revision.value.compiled, params.value) : []));

/** It has cell emitters, so a unit is a character, and there is no depth to orbit. */
export const isOnGrid = computed(
  () => revision.value?.compiled.plan.members.some(({ cells }) => cells) ?? false,
);

/** Some emitter has no births but those of `emit`. */
export const canFire = computed(() => lanes.value.some(({ waits }) => waits));
