import { useDeferredValue, type ReactElement } from 'react';
import { DropTarget } from '../features/catalogs/drop-target';
import { ImportProgress } from '../features/catalogs/import-progress';
import { front } from '../store/catalog/front';
import { CatalogContext, useCatalogInUse } from '../store/catalog/use-catalog';
import { ScreenContext } from '../store/visit/screen';
import { Assistant } from './assistant';
import { Failure } from './failure';
import { Header } from './header';
import { Loading } from './loading';
import { Notices } from './notices';
import { useOfflineCopy } from './use-offline-copy';
import { useShop } from './use-shop';

export function Shop(): ReactElement {
  const { catalog, screen, failure } = useShop();
  // The first screen is drawn in slices, because none of its code is warm yet.
  const isShown = useDeferredValue(screen !== null, false) && screen !== null;
  useOfflineCopy(isShown);
  const standIn = failure ? <Failure {...failure} /> : <Loading />;
  return (
    <CatalogContext value={useCatalogInUse(catalog)}>
      <ScreenContext value={screen}>
        <Header source={catalog?.source} hasTools={isShown} />
        {isShown ? <Assistant key={catalog?.id} /> : standIn}
        <Notices>
          <ImportProgress />
        </Notices>
        {!front.isClosed && <DropTarget />}
      </ScreenContext>
    </CatalogContext>
  );
}
