import { memo, type ReactElement } from 'react';
import { LibraryButton } from '../features/catalogs/catalogs-button';
import { ShareButton } from '../features/visit/share-button';
import { VisitControls } from '../features/visit/visit-controls';
import { front } from '../store/catalog/front';
import type { CatalogSource } from '../store/catalog/source';
import { Brand } from './brand';
import { HeaderBar } from './header-bar';
import { Tools } from './tools';

interface Props {
  source?: CatalogSource;
  /** Whether there is a screen for the tools to work on. */
  hasTools: boolean;
}

export const Header = memo(function Header({ source, hasTools }: Props): ReactElement {
  return (
    <HeaderBar>
      <Brand />
      {!front.isClosed && <LibraryButton name={source?.name} />}
      <div className="-mr-2.5 ml-auto flex shrink-0 items-center sm:gap-1">
        {hasTools && (
          <>
            <Tools />
            <VisitControls />
            <ShareButton />
          </>
        )}
      </div>
    </HeaderBar>
  );
});
