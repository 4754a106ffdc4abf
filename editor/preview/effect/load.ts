import { batch, computed, effect, signal } from '@preact/signals';
import { EffectError, type EffectIssue, type LoadOptions, type Pixels } from 'iskra';
import { messageOf } from '../../../src/entries/loading/files.js';
import { loadEffect } from '../../../src/entries/loading/load.js';
import type { CompiledEffect } from '../../../src/runtime/effect.js';
import { text } from '../../document/document.js';
import { goodEffect, issues, loadOptions, opened } from '../../state.js';
import { isSolid } from './floor.js';

/** The last text that had no mistake, compiled. */
export interface Edition {
  readonly compiled: CompiledEffect;
  /** Grows with every edit. */
  readonly serial: number;
  /** The value of `opened` that it belongs to. */
  readonly opening: number;
}

export const edition = signal<Edition | undefined>(undefined);

const started = signal(0);
const answered = signal(0);
/** The present text has not yet been judged. */
export const isLoading = computed(() => answered.value < started.value);

/** The last edition's textures, good for as long as the same options say where they come from. */
let kept: { options: LoadOptions; opening: number; textures: ReadonlyMap<string, Pixels> } | undefined;

/** A data URI takes the text through the reader of files, which gives each mistake its line and column. */
function compile(source: string, options: LoadOptions, opening: number): Promise<CompiledEffect> {
  const known = kept?.options === options && kept.opening === opening ? kept.textures : [];
  const textures = { ...Object.fromEntries(known), ...options.textures };
  const uri = `data:,${encodeURIComponent(source.replace(/\p{Surrogate}/gu, '\ufffd'))}`;
  return loadEffect(uri, { ...options, textures }, { yDown: false, isSolid });
}

function issuesOf(error: unknown): EffectIssue[] {
  if (!(error instanceof EffectError)) return [{ path: '', message: messageOf(error), line: 1, column: 1 }];
  return error.issues.map(({ path, message, line, column }) => ({ path, message, line, column }));
}

/**
 * Loads run side by side, so a texture that never arrives holds up no later edit. One that is overtaken
 * still shows unless a later one already does, which keeps a drag moving.
 */
async function load(source: string, options: LoadOptions, opening: number): Promise<void> {
  const serial = (started.value = started.peek() + 1);
  const outcome = await compile(source, options, opening).catch(issuesOf);
  batch(() => {
    if (!Array.isArray(outcome) && serial > (edition.value?.serial ?? 0)) {
      kept = { options, opening, textures: outcome.textures };
      edition.value = { compiled: outcome, serial, opening };
      goodEffect.value = outcome.file;
    }
    if (serial !== started.value) return;
    answered.value = serial;
    if (Array.isArray(outcome)) issues.value = outcome;
    else if (issues.value.length) issues.value = [];
  });
}

/** Compiles the text whenever it changes. Gives the function that stops it. */
export const followText = (): (() => void) =>
  effect(() => void load(text.value, loadOptions.value, opened.value));
