import type { ReactElement, ReactNode } from 'react';

export function HeaderBar({ children }: { children?: ReactNode }): ReactElement {
  return (
    <header className="sticky top-0 z-20 h-14 border-b border-line bg-card">
      <div className="page-width flex h-full items-center gap-1 sm:gap-3">{children}</div>
    </header>
  );
}
