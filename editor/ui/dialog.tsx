import { X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './button.js';
import './dialog.css';

interface DialogProps {
  title: string;
  /** Called on Escape, the cross or a click outside. Without it, only the dialog's own buttons end it. */
  onClose?: () => void;
  /** The buttons along the bottom. */
  actions?: ComponentChildren;
  /** In pixels. */
  width?: number;
  class?: string;
  children?: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, actions, width = 440, class: extra = '', children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    // Closing, unlike removal, gives the focus back to where it was.
    return () => dialog.close();
  }, []);

  return (
    <dialog
      ref={ref}
      class={`dialog ${extra}`}
      style={{ width: `${width}px` }}
      aria-labelledby={titleId}
      onCancel={(event) => {
        event.preventDefault();
        onClose?.();
      }}
      // A second Escape closes a dialog whatever its cancel handler says.
      onClose={({ currentTarget }) => currentTarget.isConnected && currentTarget.showModal()}
      onPointerDown={(event) => event.target === event.currentTarget && onClose?.()}
    >
      <h2 id={titleId} class="dialog-title">
        {title}
      </h2>
      <div class="dialog-body">{children}</div>
      {actions && <div class="dialog-actions">{actions}</div>}
      {onClose && <IconButton class="dialog-close" icon={X} label="Close" onClick={onClose} />}
    </dialog>
  );
}
