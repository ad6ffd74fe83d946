import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { UnclearColumnsError, type ColumnChoices } from '../../../catalog/model/file-reading';
import type { Settings } from '../../../catalog/model/settings-schema';
import { describeOpenFailure, openCatalog } from '../../../store/catalog/open-catalog';
import type { CatalogSource } from '../../../store/catalog/source';
import type { FileToCheck } from '../../../store/importing/import-store';
import type { CatalogFacts } from '../../../worker/contract';

export interface Preview extends ColumnChoices {
  /** Absent if the settings make no catalog, and then `fault` says why. */
  facts?: CatalogFacts;
  fault?: string;
}

function firstPreview(fileToCheck: FileToCheck): Preview {
  const { catalog } = fileToCheck;
  return catalog
    ? { ...catalog.report, facts: catalog }
    : { ...fileToCheck.choices, fault: fileToCheck.reason };
}

async function preview(
  source: CatalogSource,
  fallback: ColumnChoices,
  signal: AbortSignal,
): Promise<Preview> {
  try {
    const facts = await openCatalog(source, { signal });
    facts.engine.stop();
    return { ...facts.report, facts };
  } catch (error) {
    const { columns, meanings, questions } = error instanceof UnclearColumnsError ? error.choices : fallback;
    return { columns, meanings, questions, fault: describeOpenFailure(error) };
  }
}

/** Reads the file again for each change, in a worker of its own that the next change ends. */
export function usePreview(
  fileToCheck: FileToCheck,
  draft: Settings | undefined,
): Preview & { reading: boolean } {
  const { source } = fileToCheck;
  const first = firstPreview(fileToCheck);
  const { data = first, isFetching } = useQuery({
    queryKey: ['preview', source.key, draft],
    queryFn: ({ signal }) => preview({ ...source, settings: draft }, first, signal),
    enabled: draft !== undefined,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return { ...(draft ? data : first), reading: isFetching };
}
