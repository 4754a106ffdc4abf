import { signal } from '@preact/signals';
import type { EffectIssue, ParamValue, Pixels } from 'iskra';
import type { EffectFile } from 'iskra/tools';

/** An emitter's index, or -1 for the effect itself. */
export const selected = signal(0);

/** The names of the emitters shown alone. Never written to the file. */
export const soloed = signal<ReadonlySet<string>>(new Set());

/** Where the params' sliders stand. Never written to the file. */
export const paramValues = signal<Record<string, ParamValue>>({});

export const seed = signal(1);

/** The playhead, in seconds. */
export const time = signal(0);

/** The mistakes in the document's text. */
export const issues = signal<readonly EffectIssue[]>([]);

/** What is doubtful in a text that has no mistake. It plays all the same. */
export const warnings = signal<readonly EffectIssue[]>([]);

/** The last effect that loaded. */
export const goodEffect = signal<EffectFile | undefined>(undefined);

/** Counts the effects opened, so that a pane can start afresh with each. */
export const opened = signal(0);

/** The images of the last effect that loaded, by the names that it uses. */
export const loadedTextures = signal<ReadonlyMap<string, Pixels>>(new Map());
