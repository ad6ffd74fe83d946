import { memo, type ReactElement } from 'react';
import { front } from '../features/catalog/front';
import type { Source } from '../features/catalog/source';
import { LibraryButton } from '../features/library/library-button';
import { ShareButton } from '../features/share/share-button';
import { Tools } from '../features/tools/tools';
import { VisitControls } from '../features/visit/visit-controls';
import { Brand } from './brand';
import { HeaderBar } from './header-bar';

interface Props {
  source?: Source;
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
