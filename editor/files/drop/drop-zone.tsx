import { FileDown } from 'lucide-preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { fileFor, slotAt } from './file-slot.js';
import { receive } from './receive.js';
import { receiveFor } from './use-assets.js';
import { filesOfDrop } from './dropped-files.js';
import './drop-zone.css';

const EVENTS = ['dragenter', 'dragover', 'dragleave', 'drop'] as const;

/** The whole window takes files, and says so while they hover. */
export function DropZone() {
  const [isHovered, setHovered] = useState(false);
  const [slotName, setSlotName] = useState<string>();

  useLayoutEffect(() => {
    let entered = 0;
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      // Or the browser would show the file, and the text pane would paste it.
      event.preventDefault();
      event.stopPropagation();
      const slot = slotAt(event.target);
      if (event.type === 'dragover') setSlotName(slot?.name);
      if (event.type === 'dragenter') entered++;
      if (event.type === 'dragleave') entered = Math.max(0, entered - 1);
      if (event.type === 'drop') {
        entered = 0;
        const files = [...event.dataTransfer.files];
        if (slot && fileFor(slot, files)) receiveFor(slot, files);
        else receive(files, filesOfDrop(event.dataTransfer));
      }
      setHovered(entered > 0);
    };
    for (const type of EVENTS) addEventListener(type, onDrag, true);
    return () => EVENTS.forEach((type) => removeEventListener(type, onDrag, true));
  }, []);

  if (!isHovered) return null;
  return (
    <div class="drop-zone">
      <FileDown size={32} aria-hidden />
      <strong>
        {slotName
          ? `Drop a file to use it as ${slotName}`
          : "Drop an effect or a project's folder to open it, or an image, a mesh or a field to use it"}
      </strong>
      <span>
        Iskra, Unity, Godot, three.quarks, Babylon.js, Pixi, Particle Designer and libGDX effects · PNG, JPEG,
        WebP, AVIF, SVG and TGA · GLB, glTF and OBJ · .field and FGA
      </span>
    </div>
  );
}
