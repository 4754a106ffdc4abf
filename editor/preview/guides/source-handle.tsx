import { followDrag } from '../../ui/pointer.js';
import { takeNudge } from '../arrows.js';
import { showsGuides } from '../settings.js';
import { ride, source, sourceNow } from '../stage/recording.js';
import { projection } from '../view/camera.js';
import { sum } from '../view/vectors.js';

/** A riding instance is too quick to catch, so the ring stays where the path is anchored. */
const placeOfRing = () => (ride.value ? source : sourceNow).value;

function onPointerDown(press: PointerEvent & { currentTarget: Element }): void {
  if (press.button !== 0) return;
  const start = placeOfRing();
  followDrag(press, ({ clientX, clientY }) => {
    source.value = sum(start, projection.value.move(start, clientX - press.clientX, clientY - press.clientY));
  });
}

function onKeyDown(event: KeyboardEvent): void {
  const arrow = takeNudge(event);
  if (arrow) source.value = sum(source.value, projection.value.move(source.value, arrow[0], arrow[1]));
}

export function SourceHandle() {
  const pixel = projection.value.pixelOf(placeOfRing());
  if (!pixel) return null;
  const [x, y] = pixel;
  return (
    <div
      class={`source-handle ${showsGuides.value ? '' : 'faint'}`}
      style={{ translate: `${x}px ${y}px` }}
      role="application"
      tabIndex={0}
      aria-label="Source"
      title="Drag the source, or move it with the arrow keys"
      onPointerDown={onPointerDown}
      onKeyDown={onKeyDown}
    />
  );
}
