import { signal } from '@preact/signals';
import { CircleAlert, CircleCheck, X } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './button.js';
import './toast.css';

interface Toast {
  message: string;
  kind: 'info' | 'warning' | 'error';
}

const SHOWN_MS = 3500;
const toasts = signal<readonly Toast[]>([]);

const dismiss = (gone: Toast) => (toasts.value = toasts.peek().filter((other) => other !== gone));

/** Says something in passing. A warning is for what was refused or left out. An error stays until it is dismissed. */
export function toast(message: string, kind: Toast['kind'] = 'info'): void {
  const shown = { message, kind };
  toasts.value = [...toasts.peek().filter((other) => other.message !== message), shown];
  if (kind !== 'error') setTimeout(() => dismiss(shown), SHOWN_MS);
}

export function Toasts() {
  const ref = useRef<HTMLDivElement>(null);
  // Showing it anew lifts it over any dialog opened since.
  useLayoutEffect(() => {
    ref.current!.togglePopover(false);
    ref.current!.togglePopover(true);
  }, [toasts.value]);

  return (
    <div ref={ref} class="toasts" popover="manual" aria-live="polite">
      {toasts.value.map((shown) => {
        const isError = shown.kind === 'error';
        const Icon = shown.kind === 'info' ? CircleCheck : CircleAlert;
        return (
          <div key={shown.message} class={`toast ${shown.kind}`} role={isError ? 'alert' : undefined}>
            <Icon size={15} aria-hidden />
            <span>{shown.message}</span>
            {isError && <IconButton icon={X} label="Dismiss" onClick={() => dismiss(shown)} />}
          </div>
        );
      })}
    </div>
  );
}
