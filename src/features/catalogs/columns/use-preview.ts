import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ColumnChoices, UnclearColumnsError } from '../../../catalog/model/file-reading';
import type { Settings } from '../../../catalog/model/settings-schema';
import type { CatalogFacts } from '../../../worker/contract';
import { explainOpening, openCatalog } from '../../../store/catalog/open-catalog';
import type { Source } from '../../../store/catalog/source';
import type { Subject } from '../../../store/importing/import-store';

export interface Preview extends ColumnChoices {
  /** Absent if the settings make no catalog, and then `fault` says why. */
  facts?: CatalogFacts;
  fault?: string;
}

function firstPreview(subject: Subject): Preview {
  const { catalog } = subject;
  return catalog ? { ...catalog.report, facts: catalog } : { ...subject.choices, fault: subject.reason };
}

async function preview(source: Source, fallback: ColumnChoices, signal: AbortSignal): Promise<Preview> {
  try {
    const facts = await openCatalog(source, { signal });
    facts.engine.stop();
    return { ...facts.report, facts };
  } catch (error) {
    const { columns, meanings } = error instanceof UnclearColumnsError ? error.choices : fallback;
    return { columns, meanings, fault: explainOpening(error) };
  }
}

/** Reads the file again for each change, in a worker of its own that the next change ends. */
export function usePreview(subject: Subject, draft: Settings | undefined): Preview & { reading: boolean } {
  const { source } = subject;
  const first = firstPreview(subject);
  const { data = first, isFetching } = useQuery({
    queryKey: ['preview', source.key, draft],
    queryFn: ({ signal }) => preview({ ...source, settings: draft }, first, signal),
    enabled: draft !== undefined,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return { ...data, reading: isFetching };
}
