import type { ReactElement } from 'react';

/** The outline of the screen to come. */
export function Loading(): ReactElement {
  return (
    <main className="page-width flex gap-10 pt-8">
      <div className="h-96 w-72 animate-pulse rounded-2xl bg-line/60 max-lg:hidden" />
      <div className="flex flex-1 flex-col gap-5">
        <h1 className="h-16 text-2xl font-semibold tracking-tight text-muted">OpenOptions the catalog…</h1>
        <div className="h-72 animate-pulse rounded-2xl bg-line/60" />
        <div className="h-96 animate-pulse rounded-2xl bg-line/60" />
      </div>
    </main>
  );
}
