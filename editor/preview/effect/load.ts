import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { EffectError, type EffectIssue, type LoadOptions } from 'iskra';
import { loadEffect, messageOf, type LoadedFile } from 'iskra/tools';
import { isParsed, text } from '../../document/document.js';
import { tokensOf } from '../../document/tree.js';
import { loadOptions } from '../../files/assets/assets.js';
import { readTexture } from '../../files/assets/read.js';
import { goodEffect, issues, loadedTextures, opened, warnings } from '../../state.js';
import { isSolid } from './floor.js';

/** The last text that had no mistake, compiled. */
export interface Revision {
  readonly compiled: LoadedFile;
  /** Grows with every edit. */
  readonly serial: number;
  /** The value of `opened` that it belongs to. */
  readonly opening: number;
}

export const revision = signal<Revision | undefined>(undefined);

const started = signal(0);
const answered = signal(0);
/** The present text has neither loaded nor failed yet. */
export const isLoading = computed(() => answered.value < started.value);

/** An effect with more compiles for so long that typing would stall, so its edits wait for a pause. */
const MANY_EMITTERS = 24;
const PAUSE_MS = 500;

/** What the last revision was made from. Its textures can be reused as long as the options are the same. */
let kept:
  { options: LoadOptions; opening: number; serial: number; tokens: string; compiled: LoadedFile } | undefined;

/** A data URI takes the text through the reader of files, which gives each mistake its line and column. */
function compile(source: string, options: LoadOptions): Promise<LoadedFile> {
  const uri = `data:,${encodeURIComponent(source.replace(/\p{Surrogate}/gu, '\ufffd'))}`;
  return loadEffect(uri, { ...options, readTexture, allowsMissingFields: true }, { yDown: false, isSolid });
}

function issuesOf(error: unknown): EffectIssue[] {
  if (!(error instanceof EffectError)) return [{ path: '', message: messageOf(error), line: 1, column: 1 }];
  return error.issues.map(({ path, message, line, column }) => ({ path, message, line, column }));
}

function answer(serial: number, found: readonly EffectIssue[], doubts: readonly EffectIssue[] = []): void {
  if (serial !== started.value) return;
  answered.value = serial;
  if (found.length > 0 || issues.value.length > 0) issues.value = found;
  if (doubts.length > 0 || warnings.value.length > 0) warnings.value = doubts;
}

/**
 * Loads run side by side, so a texture that never arrives holds up no later edit. One that is overtaken
 * still shows unless a later one already does, which keeps a drag moving.
 */
async function load(source: string, options: LoadOptions, opening: number): Promise<void> {
  const serial = (started.value = started.peek() + 1);
  const tokens = tokensOf(source);
  const present = kept?.options === options && kept.opening === opening ? kept : undefined;
  // A change of layout moves the line that a warning points at.
  if (present && isParsed.peek() && tokens === present.tokens && !present.compiled.warnings?.length) {
    present.serial = serial;
    return untracked(() => answer(serial, []));
  }
  if (present && present.compiled.plan.emitters.length > MANY_EMITTERS) {
    await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    if (serial !== started.peek()) return;
  }
  const textures = { ...Object.fromEntries(present?.compiled.textures ?? []), ...options.textures };
  const outcome = await compile(source, { ...options, textures }).catch(issuesOf);
  batch(() => {
    const isOpen = opening === opened.peek();
    if (Array.isArray(outcome)) {
      // Another file's effect must not stand in for this one.
      if (isOpen && revision.peek()?.opening !== opening) revision.value = goodEffect.value = undefined;
      return answer(serial, outcome);
    }
    if (isOpen && serial > (kept?.serial ?? 0)) {
      kept = { options, opening, serial, tokens, compiled: outcome };
      revision.value = { compiled: outcome, serial, opening };
      goodEffect.value = outcome.file;
      loadedTextures.value = outcome.textures;
    }
    answer(serial, [], outcome.warnings);
  });
}

/** Compiles the text whenever more than its layout and comments change. Gives the function that stops it. */
export const followText = (): (() => void) =>
  effect(() => void (opened.value > 0 && load(text.value, loadOptions.value, opened.value)));
