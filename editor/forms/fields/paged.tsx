import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/index.js';

interface PagedProps {
  count: number;
  size?: number;
  render(index: number): ComponentChildren;
}

/** Draws a long list a page at a time, and turns to an entry that has just been added at its end. */
export function Paged({ count, size = 12, render }: PagedProps) {
  const [state, setState] = useState({ page: 0, count });
  const last = Math.max(Math.ceil(count / size) - 1, 0);
  const page = count === state.count + 1 ? last : Math.min(state.page, last);
  if (count !== state.count) setState({ page, count });
  const [start, end] = [page * size, Math.min((page + 1) * size, count)];
  const turn = (by: number) => () => setState({ page: (page + by + last + 1) % (last + 1), count });
  return (
    <>
      {Array.from({ length: end - start }, (_, i) => render(start + i))}
      {last > 0 && (
        <div class="pager">
          <Button variant="ghost" onClick={turn(-1)}>
            Previous
          </Button>
          <span class="note">
            {start + 1}–{end} of {count.toLocaleString('en')}
          </span>
          <Button variant="ghost" onClick={turn(1)}>
            Next
          </Button>
        </div>
      )}
    </>
  );
}
