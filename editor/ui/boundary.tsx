import type { ComponentChildren } from 'preact';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import { Button } from './button.js';
import './boundary.css';

interface BoundaryProps {
  /** What failed, such as "The preview". */
  name: string;
  /** It is tried again whenever this changes. */
  retryOn: { readonly value: unknown };
  children: ComponentChildren;
}

function Failure({
  name,
  retryOn,
  error,
  retry,
}: Omit<BoundaryProps, 'children'> & { error: unknown; retry(): void }) {
  const [first] = useState(retryOn.value);
  const isChanged = retryOn.value !== first;
  useEffect(() => void (isChanged && retry()), [isChanged]);
  return (
    <div class="boundary" role="alert">
      <p>
        {name} failed: {String(error)}
      </p>
      <p>Your work is safe, and you can still save it.</p>
      <Button onClick={retry}>Try again</Button>
    </div>
  );
}

/** Keeps an error in one pane from stopping the rest of the page, and with it Save and Undo. */
export function Boundary({ children, ...props }: BoundaryProps) {
  const [error, retry] = useErrorBoundary((thrown) => reportError(thrown));
  return error ? <Failure {...props} error={error} retry={retry} /> : <>{children}</>;
}
