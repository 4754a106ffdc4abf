import type { LucideIcon } from 'lucide-preact';
import type { ButtonHTMLAttributes } from 'preact';
import './button.css';

type Attributes = Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'class' | 'icon' | 'label' | 'role'> & {
  class?: string;
};

export interface ButtonProps extends Attributes {
  icon?: LucideIcon;
  variant?: 'normal' | 'primary' | 'ghost' | 'danger';
}

export function Button({
  icon: Icon,
  variant = 'normal',
  class: extra = '',
  children,
  ...rest
}: ButtonProps) {
  return (
    <button type="button" class={`button ${variant} ${extra}`} {...rest}>
      {Icon && <Icon size={14} aria-hidden />}
      {children}
    </button>
  );
}

interface IconButtonProps extends Attributes {
  icon: LucideIcon;
  /** Its name for a screen reader, and its tooltip. */
  label: string;
  /** Makes it a toggle. */
  pressed?: boolean;
}

export function IconButton({ icon: Icon, label, pressed, class: extra = '', ...rest }: IconButtonProps) {
  return (
    <button
      type="button"
      class={`button ghost icon-button ${extra}`}
      aria-label={label}
      aria-pressed={pressed}
      title={label}
      {...rest}
    >
      <Icon size={15} aria-hidden />
    </button>
  );
}
