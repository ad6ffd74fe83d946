import { useState, type ReactElement, type ReactNode } from 'react';

/** Its content can be long, so it is drawn only while it is open. */
export function Collapsible({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <details className="border-t border-line" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="rounded py-3.5 text-sm font-semibold marker:text-muted">{title}</summary>
      {open && children}
    </details>
  );
}
