import type { ReactElement, ReactNode } from 'react';
import { front } from '../features/catalog/front';
import type { Source } from '../features/catalog/source';
import { LibraryButton } from '../features/library/library-button';
import { Brand } from './brand';
import { HeaderBar } from './header-bar';

export function Header({ source, children }: { source?: Source; children?: ReactNode }): ReactElement {
  return (
    <HeaderBar>
      <Brand />
      {!front.isClosed && <LibraryButton name={source?.name} />}
      <div className="-mr-2.5 ml-auto flex shrink-0 items-center sm:gap-1">{children}</div>
    </HeaderBar>
  );
}
