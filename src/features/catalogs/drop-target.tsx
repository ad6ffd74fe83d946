import { FileUp } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { startImport } from '../../store/importing/start-import';

/** Takes a file dropped anywhere on the page, and says whether one is being held over it. */
function useFileDrop(onFile: (file: File) => void): boolean {
  // Entering a child fires before leaving its parent, so the drag is over only when the count returns to 0.
  const [depth, setDepth] = useState(0);

  const onDrag = useEffectEvent((event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'dragenter') setDepth((entered) => entered + 1);
    if (event.type === 'dragleave') setDepth((entered) => Math.max(entered - 1, 0));
    if (event.type !== 'drop') return;
    setDepth(0);
    const file = event.dataTransfer.files[0];
    if (file) onFile(file);
  });

  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const) {
      window.addEventListener(type, (event) => onDrag(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  return depth > 0;
}

export function DropTarget(): ReactElement | null {
  if (!useFileDrop(startImport)) return null;
  return (
    <div className="pointer-events-none fixed inset-0 z-40 bg-page/95 p-6">
      <div className="grid h-full place-content-center justify-items-center gap-2 rounded-3xl border-2 border-dashed border-accent text-center">
        <FileUp className="size-8 text-accent" aria-hidden />
        <p className="text-xl font-semibold tracking-tight">Drop a catalog to open it</p>
        <p className="text-muted">It is read in your browser and is not uploaded.</p>
      </div>
    </div>
  );
}
