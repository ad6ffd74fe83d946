import { useMutation, useQuery } from '@tanstack/react-query';
import { isImported } from '../../store/catalog/source';
import { deleteCatalog, listCatalogs } from '../../store/catalog/stored-catalogs';
import { checkColumns } from '../../store/importing/import-store';
import { switchToImported, switchToShop } from '../../store/importing/importing';
import type { StoredCatalog } from '../../store/storage/formats';
import { deleteRecordsOf } from '../../store/storage/local-records';
import { useVisitStore } from '../../store/visit/visit-store';

export interface CatalogEntry {
  key: string;
  name: string;
  detail: string;
  inUse: boolean;
  /** Switches to it or, if it is in use, shows its columns. A compiled catalog has none to show. */
  open?: () => void;
  remove?: () => void;
}

export interface CatalogList {
  entries: CatalogEntry[];
  trouble: string | undefined;
}

function describe({ bytes, keptAt }: StoredCatalog): string {
  const [unit, size] = bytes.size < 1e6 ? ['kB', 1e3] : ['MB', 1e6];
  const time = new Date(keptAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return `${(bytes.size / size).toLocaleString(undefined, { maximumSignificantDigits: 2 })} ${unit} · ${time}`;
}

export function useCatalogList(onLeave: () => void): CatalogList {
  const catalog = useVisitStore((store) => store.catalog);
  const stored = useQuery({ queryKey: ['catalogs'], queryFn: listCatalogs, staleTime: 0, gcTime: 0 });
  const removal = useMutation({
    mutationFn: async (key: string) => {
      await deleteCatalog(key);
      if (key === catalog?.source.key) await switchToShop();
      deleteRecordsOf(key);
    },
    onSettled: () => stored.refetch(),
  });

  function opener(inUse: boolean, switchOver: () => Promise<void>): Pick<CatalogEntry, 'inUse' | 'open'> {
    const open = (): void => {
      onLeave();
      if (inUse && catalog) checkColumns({ source: catalog.source, catalog });
      else void switchOver();
    };
    return { inUse, open: inUse && catalog?.report.columns.length === 0 ? undefined : open };
  }

  const shop = catalog && !isImported(catalog.source) ? catalog.source : undefined;
  const imported = (stored.data ?? []).map((each) => ({
    key: each.key,
    name: each.name,
    detail: describe(each),
    ...opener(each.key === catalog?.source.key, () => switchToImported(each)),
    remove: () => removal.mutate(each.key),
  }));
  const own = { key: 'shop', name: shop?.name ?? 'This site’s catalog', detail: 'Comes with this site' };
  return {
    entries: [{ ...own, ...opener(shop !== undefined, switchToShop) }, ...imported],
    trouble:
      stored.isError || removal.isError
        ? 'This browser’s storage is blocked, so files are not kept.'
        : undefined,
  };
}
