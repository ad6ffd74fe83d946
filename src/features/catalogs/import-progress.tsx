import type { ReactElement } from 'react';
import { useImportStore } from '../../store/importing/import-store';
import { Button } from '../../ui/button';
import { leaving } from '../../ui/take-focus';

export function ImportProgress(): ReactElement | null {
  const reading = useImportStore((store) => store.reading);
  if (!reading) return null;
  return (
    <div className="flex animate-arrive items-center gap-4 rounded-2xl border border-edge bg-card py-3 pr-3 pl-4 text-sm shadow-xl">
      <label className="min-w-0 flex-1">
        <span className="block truncate font-semibold">Reading {reading.name}…</span>
        <progress value={reading.share} aria-live="off" className="mt-2 meter w-full" />
      </label>
      <Button size="small" onClick={leaving(reading.cancel)}>
        Cancel
      </Button>
    </div>
  );
}
