// The kinds of export, and which of them this browser can write.
import { signal } from '@preact/signals';
import { configOf } from './video/codecs.js';

export const FORMATS = {
  png: { label: 'Picture (PNG)', suffix: '.png', mostFps: 240 },
  gif: { label: 'Animation (GIF)', suffix: '.gif', mostFps: 50 },
  webp: { label: 'Animation with alpha (WebP)', suffix: '.webp', mostFps: 80 },
  mp4: { label: 'Video (MP4)', suffix: '.mp4', mostFps: 240 },
  webm: { label: 'Video with alpha (WebM)', suffix: '.webm', mostFps: 240 },
  mov: { label: 'Video for editing (ProRes)', suffix: '.mov', mostFps: 240 },
  // With a suffix, or the atlas would have the effect's own name.
  sheet: { label: 'Sprite sheet', suffix: '-sheet.png', mostFps: 240 },
};

export type Kind = keyof typeof FORMATS;

export const isVideo = (kind: Kind): kind is 'mp4' | 'webm' | 'mov' => ['mp4', 'webm', 'mov'].includes(kind);

/** The rest is left to the command line. */
export const writable = signal<readonly Kind[]>(['png', 'gif', 'sheet']);

const TRIAL = { width: 1280, height: 720, fps: 30 };

export async function probeFormats(): Promise<void> {
  const canvas = Object.assign(document.createElement('canvas'), { width: 1, height: 1 });
  const found: Kind[] = ['png', 'gif', 'sheet'];
  if (canvas.toDataURL('image/webp').startsWith('data:image/webp')) found.push('webp');
  for (const kind of ['mp4', 'webm'] as const) if (await configOf(kind, TRIAL)) found.push(kind);
  writable.value = found;
}
